"""A guess at the first cards that a player will win, which come to lie under the known ones.

They matter as soon as the shorter stack has been played through: they fight the wars that start in its
last places, and the rounds just after.
"""

from operator import add

from warcli.game.cards import RANKS
from warcli.model.card_odds import CardOdds, matchup
from warcli.model.constants import GUESS_DOUBT
from warcli.model.material import Material
from warcli.model.position import Cards

_MANY = 1000  # cards to draw from, so that one guessed place says nothing of another


def with_winnings(
    own: Cards, other: Cards, places: int, material: Material, winner_first: bool | None
) -> Cards:
    """The own stack, filled up to so many places. `winner_first` is None if pots are shuffled.

    The coming rounds fill the pots in order, each by its probability of being won. If the next three are won
    with 0.5, 1 and 0.5, the first pot is half the first round's and half the second's. Wars are left out.
    """
    missing = places - own.size
    if missing <= 0:
        return own
    guessed: list[CardOdds] = []
    pot = _Pot()
    for mine, theirs in zip(own.odds, other.odds, strict=False):
        unused = won = matchup(mine, theirs).win
        while unused > 1e-9:
            used = min(pot.room, unused)
            pot.add(mine, theirs, used / won)
            unused, pot.room = unused - used, pot.room - used
            if pot.room < 1e-9:
                guessed += pot.cards(material.any_card, winner_first)
                pot = _Pot()
        if len(guessed) >= missing:
            break
    else:
        guessed += pot.cards(material.any_card, winner_first)
    guessed += [material.any_card] * (missing - len(guessed))
    return Cards(own.odds + guessed, [*own.groups, *range(len(guessed))])


def bottom_cards(
    own: list[CardOdds], other: list[CardOdds], bottom: CardOdds, material: Material
) -> list[CardOdds]:
    """The own `bottom` card, now and after each of these rounds: it is from the pot that was won last."""
    bottoms = [bottom]
    for mine, theirs in zip(own, other, strict=False):
        pot = _Pot()
        pot.add(mine, theirs, 1.0)
        stays = max(0.0, 1 - sum(pot.winning))
        ranks = zip(bottoms[-1].probabilities, pot.winning, pot.beaten, strict=True)
        bottoms.append(
            _guess([stays * old + (one + two) / 2 for old, one, two in ranks], 0, material.any_card)
        )
    return bottoms


class _Pot:
    """Two cards that will be won, as the probabilities of their ranks. `room` is what those lack of 1."""

    def __init__(self) -> None:
        self.winning, self.beaten, self.room = [0.0] * len(RANKS), [0.0] * len(RANKS), 1.0

    def add(self, own: CardOdds, other: CardOdds, weight: float) -> None:
        winning, beaten, own_below, other_below = self.winning, self.beaten, own.below, other.below
        for rank in own.ranks:
            winning[rank] += weight * own.probabilities[rank] * other_below[rank]
        for rank in other.ranks:
            beaten[rank] += weight * other.probabilities[rank] * (own_below[-1] - own_below[rank + 1])

    def cards(self, any_card: CardOdds, winner_first: bool | None) -> list[CardOdds]:
        if winner_first is None:
            return [_guess(list(map(add, self.winning, self.beaten)), 2 * self.room, any_card)] * 2
        pair = [_guess(self.winning, self.room, any_card), _guess(self.beaten, self.room, any_card)]
        return pair if winner_first else pair[::-1]


def _guess(weights: list[float], unknown: float, any_card: CardOdds) -> CardOdds:
    total = (sum(weights) + unknown) / (1 - GUESS_DOUBT)
    unknown += GUESS_DOUBT * total
    ranks = zip(weights, any_card.probabilities, strict=True)
    return CardOdds([(weight + unknown * usual) / total for weight, usual in ranks], any_card.worth, _MANY)

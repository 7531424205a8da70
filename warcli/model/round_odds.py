"""The odds of the round that starts at each place, whatever the sizes of the stacks are by then.

Both players lay the same number of cards, so place `t` of one stack meets place `t` of the other, and a
tie there puts the next places face down. The cards that are still to be won are guessed: they come to lie
under the known ones, and fight the wars that start in the last places of the shorter stack.
"""

from collections.abc import Callable, Sequence
from itertools import accumulate, zip_longest
from operator import add
from typing import NamedTuple

from warcli.game.cards import RANKS
from warcli.model.card_odds import CardOdds, drawn_from, matchup, matchup_after_no_tie, mixture, wins
from warcli.model.constants import (
    GUESS_DOUBT,
    LEAST_SECOND_WAR,
    LIKELY_TIE,
    MOST_PLACES,
    PLACES_AFTER_SHORTER,
)
from warcli.model.material import Material
from warcli.model.position import Cards, Position


class WarOdds(NamedTuple):
    """The first or second war of a round. Every figure is weighted by its probability."""

    starts: float
    win: float  # by its deciding cards; what is neither won nor lost goes on to the second war
    lose: float
    gain: float  # the worth that is won, less the worth that is lost
    # The rest is for the sizes at which a stack is too short to fight it in full.
    win_if_own_short: float
    win_if_other_short: float
    win_if_both_short: float
    own_pile: float  # the worth of what each side would lay in full
    other_pile: float


class RoundOdds(NamedTuple):
    win: float  # `win`, `lose` and `gain` are for the round without a war
    lose: float
    gain: float  # the worth that is won, less the worth that is lost
    wars: Sequence[WarOdds]

    @property
    def tie(self) -> float:
        return self.wars[0].starts if self.wars else 0.0


# Takes a war's first and last place and the two cards that lie in the last, and gives the two that decide it.
Deciders = Callable[[int, int, CardOdds, CardOdds], tuple[CardOdds, CardOdds]]

_NO_WAR = WarOdds._make([0.0] * len(WarOdds._fields))
_MANY = 1000  # a guessed card is drawn from this many, so that it says nothing about another


def horizon(position: Position) -> int:
    """How many places are forecast."""
    shorter = min(position.own.size, position.other.size)
    return min(shorter + PLACES_AFTER_SHORTER, MOST_PLACES, position.rounds_left)


def round_odds(position: Position, places: int, deciders: Deciders | None = None) -> list[RoundOdds]:
    """The odds at the first `places` places. `deciders` corrects who decides the next and likely wars."""
    material, to_decider = position.material, position.material.war_places - 1
    own_order, other_order = position.winner_first or (None, None)
    own = _Side(
        with_winnings(position.own, position.other, places + to_decider, material, own_order),
        to_decider,
        material.any_card,
    )
    other = _Side(
        with_winnings(position.other, position.own, places + to_decider, material, other_order),
        to_decider,
        material.any_card,
    )
    own_last, other_last = [position.own.odds[-1]], [position.other.odds[-1]]
    if material.last_card:
        own_last = bottom_cards(own.odds[: places - 1], other.odds, own_last[0], material)
        other_last = bottom_cards(other.odds[: places - 1], own.odds, other_last[0], material)

    def war_at(place: int, end: int, starts: float, tie_worth: float) -> WarOdds:
        """The war whose deciding cards lie at `end`."""
        mine, own_rest, own_share = own.pile(place, end, tie_worth)
        theirs, other_rest, other_share = other.pile(place, end, tie_worth)
        is_next_or_likely = place == 0 or starts >= LIKELY_TIE
        if deciders and is_next_or_likely:
            mine, theirs = deciders(place, end, mine, theirs)
        win, tie, lose, takes, tied, gives = matchup(mine, theirs)
        is_second_war = end > place + to_decider
        seldom_ties_again = starts < 1 and starts * tie < LEAST_SECOND_WAR
        if is_second_war or seldom_ties_again:  # a further tie is then not followed, and counts as even odds
            win, lose, takes, gives = win + tie / 2, lose + tie / 2, takes + tied / 2, gives + tied / 2
        if material.last_card:
            own_short, other_short = wins(own_last[place], theirs), wins(mine, other_last[place])
        else:
            own_short, other_short = 0.0, 1.0
        both_short = wins(own_last[place], other_last[place]) if place < len(own_last) else 0.5
        return WarOdds(
            starts,
            starts * win,
            starts * lose,
            starts * (win * other_rest + other_share * takes - lose * own_rest - own_share * gives),
            starts * own_short,
            starts * other_short,
            starts * both_short,
            starts * (own_rest + own_share * mine.mean),
            starts * (other_rest + other_share * theirs.mean),
        )

    rounds = []
    for place, mine, theirs in zip(range(places), own.odds, other.odds, strict=False):
        are_pairs = mine.cards == 2 and theirs.cards == 2
        if are_pairs and own.is_second_of_two(place) and other.is_second_of_two(place):
            win, tie, lose, takes, tied, gives = matchup_after_no_tie(mine, theirs)
        else:
            win, tie, lose, takes, tied, gives = matchup(mine, theirs)
        wars = []
        if tie:
            wars.append(first := war_at(place, place + to_decider, tie, tied / tie))
            if (again := tie - first.win - first.lose) > 1e-12:
                wars.append(war_at(place, place + 2 * to_decider, again, tied / tie))
        rounds.append(RoundOdds(win, lose, takes - gives, wars))
    return rounds


def blend(one: RoundOdds, another: RoundOdds, weight: float) -> RoundOdds:
    """A round that is `one` with the probability `weight`, and else `another`."""
    rest = 1 - weight
    wars = [
        WarOdds._make([weight * a + rest * b for a, b in zip(first, second, strict=True)])
        for first, second in zip_longest(one.wars, another.wars, fillvalue=_NO_WAR)
    ]
    win, lose = weight * one.win + rest * another.win, weight * one.lose + rest * another.lose
    return RoundOdds(win, lose, weight * one.gain + rest * another.gain, wars)


class _Side:
    """A stack with its guessed winnings, and then enough unknown cards for a second war."""

    def __init__(self, cards: Cards, unknown: int, any_card: CardOdds) -> None:
        self.odds = cards.odds + [any_card] * unknown
        self._groups = [*cards.groups, *range(-unknown, 0)]
        self._worth_above = list(accumulate([odds.mean for odds in self.odds], initial=0.0))

    def is_second_of_two(self, place: int) -> bool:
        return place > 0 and self._groups[place] is self._groups[place - 1] and not self.odds[place].pool

    def pile(self, start: int, end: int, tie_worth: float) -> tuple[CardOdds, float, float]:
        """The deciding card, and the pile's worth as `rest + share * the deciding card's worth`.

        Knowing one card of a bag says little about the pile if the bag's other cards lie in it too. With `m`
        of a bag's `n` cards in the pile, the share `(n - m) / (n - 1)` of that card's excess over the mean
        counts.
        """
        groups, top, decider = self._groups[start : end + 1], self.odds[start], self.odds[end]
        rest = self._worth_above[end + 1] - self._worth_above[start]
        if top.cards > 1:
            rest += (tie_worth - top.mean) * (top.cards - groups.count(groups[0])) / (top.cards - 1)
        if decider.cards == 1:
            return decider, rest, 0.0
        share = (decider.cards - groups.count(groups[-1])) / (decider.cards - 1)
        return decider, rest - share * decider.mean, share


def with_winnings(
    own: Cards, other: Cards, places: int, material: Material, winner_first: bool | None
) -> Cards:
    """The own stack, filled to `places` with guessed winnings. `winner_first` is None for shuffled pots.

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


def exchanged_worth(position: Position) -> float:
    """What is gained by giving a random card for a random card: the difference between the stacks' means."""
    worth = position.own.worth
    return (1 - worth) / position.other.size - worth / position.own.size


def rounds_after_trade(position: Position, unmoved: list[RoundOdds]) -> list[RoundOdds]:
    """The odds at each place after a trade. `unmoved` are the odds as the cards lie now.

    The received card goes on top, and the cards above the given one move down a place. So in a stack of
    20, place 5 holds the card from place 4 with the probability 15/20. The given card is followed only where
    it lands on top of the other stack, or on a place that decides a war.
    """
    own, other, given = position.own, position.other, position.own.any_card()
    rest = own.without_bottom()
    if own.size > 1 and position.material.last_card:  # the bottom card stays there, unless it is given
        rest.odds[-1] = _either(own.odds[-2], own.odds[-1], 1 / own.size)

    def deciders(place: int, end: int, mine: CardOdds, theirs: CardOdds) -> tuple[CardOdds, CardOdds]:
        """The cards that decide a war, given that the own card at `place` has moved down to it.

        The given card then came from `place` or further down. If it came from `end` or further down, the card
        at `end` has moved too. In a stack of 20, with a tie at 2 that is decided at 6, that is 14 ways of 18.
        """
        if end < own.size:
            has_moved_too = (own.size - end) / (own.size - place)
            mine = _either(own.odds[end - 1], own.odds[end], has_moved_too)
        if end < other.size:
            theirs = _either(given, theirs, 1 / other.size)
        return mine, theirs

    top_taken = position._replace(own=rest.with_top(other.odds[0]), other=other.without_top().with_top(given))
    if other.size == 1:
        return round_odds(top_taken, len(unmoved), deciders)
    pooled = _with_top_bag_as_pool(other)
    lower_taken = position._replace(own=rest.with_top(pooled.without_top().any_card()), other=pooled)
    moved = round_odds(lower_taken, min(own.size, len(unmoved)), deciders)
    first = blend(round_odds(top_taken, 1)[0], moved[0], 1 / other.size)
    later = [blend(moved[place], unmoved[place], 1 - place / own.size) for place in range(1, len(moved))]
    return [first, *later, *unmoved[len(moved) :]]


def _either(one: CardOdds, another: CardOdds, probability: float) -> CardOdds:
    """`one` with this probability, and else `another`."""
    if one is another:
        return one
    return mixture([(probability, one), (1 - probability, another)], one.cards + another.cards + 1, one.pool)


def _with_top_bag_as_pool(other: Cards) -> Cards:
    """The received card may come from the same bag as the top card, which it then meets."""
    top = other.odds[0]
    if top.pool or top.cards == 1:
        return other
    pooled, places = drawn_from(top), zip(other.odds, other.groups, strict=True)
    return Cards([pooled if group is other.groups[0] else odds for odds, group in places], other.groups)

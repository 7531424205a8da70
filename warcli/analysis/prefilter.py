"""A quick look at the next round, which saves evaluating the many in which no lifeline is of any use.

Its gains are rough, and nobody is shown them.
"""

from math import sqrt

from warcli.analysis import constants
from warcli.analysis.card_odds import matchup
from warcli.analysis.material import material_for
from warcli.analysis.stacks import Stack
from warcli.game.knowledge import Bag
from warcli.game.rules import Allowance, Lifeline, Seat
from warcli.game.view import View

SWAP, TRADE, SHUFFLE = Lifeline


def worth_evaluating(view: View, seat: Seat) -> bool:
    """False only where flipping is all but sure to be best."""
    look = QuickLook(view, seat)
    threshold = look.threshold(constants.PREFILTER_GAIN)
    for lifeline, gain in look.gains().items():
        if gain > (constants.PREFILTER_SWAP_FACTOR * threshold if lifeline is SWAP else threshold):
            return True
    return look.may_be_doomed()


class QuickLook:
    """What one player's lifelines would gain at once."""

    def __init__(self, view: View, seat: Seat) -> None:
        stacks, rules = view.knowledge.stacks, view.rules
        self._own, self._other = own, other = stacks[seat], stacks[1 - seat]
        self._held, self._refills = view.lifelines(seat), rules.lifelines is Allowance.REFILL
        self._material = material = material_for(view.cards, rules)
        self._rounds_left = rules.max_rounds - view.rounds
        self._one_of = one_of = material.one_of
        if len(own) <= len(other):
            worth = sum([one_of(bag.ranks).mean for bag in own])
        else:
            worth = 1 - sum([one_of(bag.ranks).mean for bag in other])
        self._worth = worth = 0.01 if worth < 0.01 else 0.99 if worth > 0.99 else worth
        self._chance = chance = material.chance(len(own), worth, self._rounds_left)
        self._slope = material.steepness * chance * (1 - chance) / (worth * (1 - worth))
        self._somebody_short = len(own) < material.war_places or len(other) < material.war_places

    def threshold(self, in_even_game: float) -> float:
        """It falls with the worth of a kept lifeline: in a one-sided game, and near the round limit."""
        scale = 2 * sqrt(self._chance * (1 - self._chance)) * self._material.lifeline_scale(self._rounds_left)
        return in_even_game * scale * (constants.PREFILTER_REFILL_FACTOR if self._refills else 1)

    def gains(self) -> dict[Lifeline, float]:
        own, other = self._own, self._other
        now, gains = self._gain(own[0], own, other), {}
        for lifeline in self._held:
            if lifeline is SWAP:
                gains[SWAP] = self._gain(own[-1], own, other) - now
            elif lifeline is SHUFFLE:
                gains[SHUFFLE] = self._gain_with_any_of(own) - now
            else:
                gains[TRADE] = self._gain_with_any_of(other[1:] or own) - now + self._rest_of_trade()
        return gains

    def may_be_doomed(self) -> bool:
        """Whether the next round may be sure to lose the game, however little there was left to lose."""
        size, own, other = len(self._own), self._own[0].ranks, self._other[0].ranks
        if self._rounds_left == 1:
            return True
        return (
            size < 2 * self._material.war_places
            and own[-1] <= other[0]
            and (size == 1 or own[0] == other[-1])
        )

    def _gain(self, top: Bag, own: Stack, other: Stack, place: int = 0) -> float:
        """From the round in which `top`, lying in the own stack's first place, meets the other's `place`."""
        material, one_of = self._material, self._one_of
        _, tie, _, takes, _, gives = matchup(one_of(top.ranks), one_of(other[place].ranks))
        gain, places = self._slope * (takes - gives), material.war_places
        if not tie or (tie < constants.PREFILTER_TIE and not self._somebody_short):
            return gain
        if self._somebody_short and len(self._own) != len(self._other) and not material.last_card:
            return gain + tie * (1 - self._chance if len(self._own) > len(self._other) else -self._chance)
        mine = [one_of(bag.ranks) for bag in (top, *own[1:places])]
        theirs = [one_of(bag.ranks) for bag in other[place : place + places]]
        deciders = matchup(mine[-1], theirs[-1])
        won, if_won, if_lost = deciders.win + deciders.tie / 2, 1 - self._chance, self._chance
        if len(other) > places:
            if_won = min(if_won, self._slope * sum([odds.mean for odds in theirs]))
        if len(own) > places:
            if_lost = min(if_lost, self._slope * sum([odds.mean for odds in mine]))
        return gain + tie * (won * if_won - (1 - won) * if_lost)

    def _gain_with_any_of(self, places: Stack) -> float:
        """A random top card about breaks even, unless a tie ends the game."""
        if not self._somebody_short:
            return 0.0
        top = Bag([card for bag in dict.fromkeys(places) for card in bag.cards])
        return self._gain(top, self._own, self._other)

    def _rest_of_trade(self) -> float:
        """The exchange, and the second round, in which the own top card then most likely plays."""
        own, other = self._own, self._other
        # Heuristic: the exchange could be made later too, so count half of it.
        gain = self._slope * ((1 - self._worth) / len(other) - self._worth / len(own)) / 2
        if len(own) < 2 or len(other) < 2:
            return gain
        moved = self._gain(own[0], own, other, 1)
        # A loss in the second round can still be dodged then, so only a gain that is given up counts.
        stays = max(0, self._gain(own[1], own[1:], other, 1)) if moved > 0.004 else 0
        return gain + (1 - 1 / len(own)) * (1 - 1 / len(other)) * (moved - stays)

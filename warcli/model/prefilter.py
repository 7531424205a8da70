"""A quick look at the next round, which saves evaluating the many in which no lifeline is of any use.

Its gains are rough, and nobody is shown them.
"""

from math import sqrt
from operator import attrgetter

from warcli.game.cards import RANKS
from warcli.game.knowledge import Bag, Stack
from warcli.game.rules import P1, P2, Allowance, Lifeline, Rules, Seat
from warcli.game.view import View
from warcli.model import constants
from warcli.model.material import material_for

_DEFAULT = Rules()
_HALF_DECK = _DEFAULT.deck // 2
_RANKS = attrgetter("ranks")


def worth_evaluating(view: View, seat: Seat) -> list[Lifeline]:
    """The lifelines that may well be better than a flip. In most rounds there are none."""
    if may_be_doomed(view, seat):
        return view.lifelines(seat)
    if not view.lifelines(seat) or _is_too_early(view):
        return []
    look = QuickLook(view, seat)
    gains, enough = look.gains(), _enough(view, look)
    most = max(gains.values())
    if look.somebody_short:  # any tie may end the game, and the quick look cannot tell the lifelines apart
        return list(gains) if most > constants.PREFILTER_SHARE_IF_SHORT * enough else []
    if most <= constants.PREFILTER_SHARE_AT_ONCE * enough:
        return []
    later = look.later_gain()
    return [each for each, gain in gains.items() if gain - constants.LATER_GAIN_LOST[each] * later > enough]


def _is_too_early(view: View) -> bool:
    """Whether both top cards are among many that were never seen, with the end of the game far away."""
    stacks, unseen = view.knowledge.stacks, view.knowledge.shared
    are_tops_unseen = stacks[P1][0] is unseen and stacks[P2][0] is unseen
    if not (unseen and are_tops_unseen and len(unseen.cards) > len(RANKS)):
        return False
    can_both_fight_twice = min(view.sizes) >= 2 * (view.rules.war_cards + 2)
    return can_both_fight_twice and view.rules.max_rounds - view.rounds > constants.ENDGAME_ROUNDS


def _enough(view: View, look: "QuickLook") -> float:
    """What a lifeline must seem to gain for an evaluation to be worth its time."""
    enough = constants.PREFILTER_GAIN * look.threshold_scale
    enough *= 0.5 + look.chance  # a player who is behind has more to gain, and so looks more often
    enough *= sqrt(sqrt(min(view.sizes) / _HALF_DECK))  # a short stack is quick to forecast
    if view.rules.war_cards > _DEFAULT.war_cards:  # a shorter game leaves time to look at more of its rounds
        enough *= _DEFAULT.war_cards / view.rules.war_cards
    if view.rules.lifelines is Allowance.REFILL:
        enough *= constants.PREFILTER_REFILL_FACTOR
    return enough


def may_be_doomed(view: View, seat: Seat) -> bool:
    """Whether the next round may be sure to lose the game, however little there was left to lose."""
    is_last_round = view.rules.max_rounds - view.rounds == 1
    can_fight_twice = view.sizes[seat] >= 2 * (view.rules.war_cards + 2)
    if is_last_round or can_fight_twice:
        return is_last_round
    own, other = view.knowledge.stacks[seat][0].ranks, view.knowledge.stacks[1 - seat][0].ranks
    cannot_be_higher, cannot_be_lower = own[-1] <= other[0], own[0] >= other[-1]
    return cannot_be_higher and (view.sizes[seat] == 1 or cannot_be_lower)


class QuickLook:
    """What one player's lifelines would gain at once, in the static chance."""

    def __init__(self, view: View, seat: Seat) -> None:
        stacks = view.knowledge.stacks
        self._own, self._other = own, other = stacks[seat], stacks[1 - seat]
        self._held = view.lifelines(seat)
        self._material = material = material_for(view.cards, view.rules)
        rounds_left = view.rules.max_rounds - view.rounds
        shorter = own if len(own) <= len(other) else other
        worth = material.worth_of(shorter)
        worth = 0.01 if worth < 0.01 else 0.99 if worth > 0.99 else worth
        self._worth = worth = worth if shorter is own else 1 - worth
        self.chance = chance = material.chance(len(own), worth, rounds_left)
        self.somebody_short = len(shorter) < material.war_places
        # A threshold falls with the worth of a kept lifeline: in a one-sided game, and near the round limit.
        self.threshold_scale = 2 * sqrt(chance * (1 - chance)) * material.lifeline_scale(rounds_left)
        self._slope = material.steepness * chance * (1 - chance) / (worth * (1 - worth))

    def gains(self) -> dict[Lifeline, float]:
        own, other = self._own, self._other
        now = self._gain(own[0])
        gains: dict[Lifeline, float] = {}
        for lifeline in self._held:
            match lifeline:
                case Lifeline.SWAP:
                    gains[lifeline] = self._gain(own[-1]) - now
                case Lifeline.TRADE:
                    gains[lifeline] = self._gain_with_any(other) - now + self._rest_of_trade()
                case Lifeline.SHUFFLE:
                    gains[lifeline] = self._gain_with_any(own) - now
        if self.somebody_short:  # with few cards, those at stake can seem worth more than is left to win
            return {lifeline: min(gain, 1 - self.chance - now) for lifeline, gain in gains.items()}
        return gains

    def later_gain(self) -> float:
        """The gain from the rounds after the next, as the cards lie, to the end of the shorter stack."""
        places = range(1, min(len(self._own), len(self._other)))
        return sum([self._gain(self._own[place], place, place) for place in places])

    def _gain(self, top: Bag, own_place: int = 0, other_place: int = 0) -> float:
        """The gain from a round at these places, if the player lays `top`. An unlikely war breaks even."""
        tie, worth = self._material.tie_and_gain(top.ranks, self._other[other_place].ranks)
        may_end_the_game = self.somebody_short and tie > 0
        if tie < constants.LIKELY_TIE and not may_end_the_game:
            return self._slope * worth
        return self._slope * worth + tie * self._war_gain(top, own_place, other_place)

    def _gain_with_any(self, places: Stack) -> float:
        """A random card from these places about breaks even on top, but for a tie that ends the game."""
        if not self.somebody_short:
            return 0.0
        ranks, met = b"".join(map(_RANKS, dict.fromkeys(places))), self._other[0].ranks
        return sum(map(ranks.count, met)) / len(ranks) / len(met) * self._war_gain(self._own[0], 0, 0)

    def _war_gain(self, top: Bag, own_place: int, other_place: int) -> float:
        own, other, material, places = self._own, self._other, self._material, self._material.war_places
        if_won, if_lost = 1 - self.chance, self.chance
        shorter_stack_loses = self.somebody_short and len(own) != len(other) and not material.last_card
        if shorter_stack_loses:
            return if_won if len(own) > len(other) else -if_lost
        mine = [top, *own[own_place + 1 : own_place + places]]
        theirs = other[other_place : other_place + places]
        if len(other) > places:
            if_won = min(if_won, self._slope * material.worth_of(theirs))
        if len(own) > places:
            if_lost = min(if_lost, self._slope * material.worth_of(mine))
        won = material.wins(mine[-1].ranks, theirs[-1].ranks)
        return won * if_won - (1 - won) * if_lost

    def _rest_of_trade(self) -> float:
        """What a trade gains by the exchange, and by most likely moving the top card to the second round."""
        own, other = len(self._own), len(self._other)
        # The exchange could be made later too, so only half of it counts.
        gain = self._slope * ((1 - self._worth) / other - self._worth / own) / 2
        if own < 2 or other < 2:
            return gain
        moved = self._gain(self._own[0], 0, 1)
        # A loss in the second round can still be dodged then, so only a gain that is given up counts.
        stays = max(0, self._gain(self._own[1], 1, 1)) if moved > 0 else 0
        return gain + (1 - 1 / own) * (1 - 1 / other) * (moved - stays)

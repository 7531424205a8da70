"""What the coming rounds are likely to win or lose, worked out from bags without sampling.

Both players always lay the same number of cards, so place `t` of one stack meets place `t` of the
other, and a tie there puts the next places face down. Gains are in shares of a win.
"""

from collections.abc import Iterable
from typing import NamedTuple

from warcli.analysis.meetings import Meetings
from warcli.analysis.stacks import Stack, war_needs
from warcli.analysis.wars import SingleWar, single_war
from warcli.analysis.winnings import first_winnings
from warcli.game.knowledge import Bag
from warcli.game.rules import Rules

_BEYOND = 6  # places after the shorter stack's last; further ones are too blurred to add anything
_ALIVE = 3  # a stack that expects to hold fewer cards than this may have run out
_LIKELY_AGAIN = 0.13  # a second war that is less likely is not followed up
_UNLIKELY_WAR = 0.12  # two unknown cards tie about half as often


class Outlook(NamedTuple):
    """One round."""

    war_chance: float
    war_gain: float  # both gains are weighted by their chance
    plain_gain: float

    @property
    def gain(self) -> float:
        return self.war_gain + self.plain_gain


def blend(weighted: Iterable[tuple[float, Outlook]]) -> Outlook:
    """The outlook of a round that is one of these, each with its chance."""
    chance = war = plain = 0.0
    for weight, (war_chance, war_gain, plain_gain) in weighted:
        chance += weight * war_chance
        war += weight * war_gain
        plain += weight * plain_gain
    return Outlook(chance, war, plain)


class Odds:
    """The outlooks of one player, with stacks of these sizes in whatever order.

    `chance` is that player's chance of winning, which a war that cannot be fought puts at stake.
    """

    def __init__(self, rules: Rules, meetings: Meetings, sizes: tuple[int, int], chance: float) -> None:
        self._meetings = meetings
        self._meet = meetings.meet
        self._sizes = sizes
        self._chance = chance
        self._wars: dict[tuple[Bag | None, ...], SingleWar] = {}
        self.war_places = rules.war_cards + 2
        self._needed = war_needs(rules, sizes[0] + sizes[1])
        self.somebody_short = sizes[0] < self._needed or sizes[1] < self._needed

    def outlook(self, own: Stack, other: Stack, place: int = 0) -> Outlook:
        """The round that starts at a place."""
        mine, theirs = own[place], other[place]
        tie, _, _, takes, gives = self._meet(mine.ranks, theirs.ranks, mine is theirs)
        return Outlook(tie, tie and tie * self._after_tie(own, other, place, 0), takes - gives)

    def glance(self, own: Stack, other: Stack, place: int = 0) -> float:
        """That round's gain for much less work: a war that is unlikely and can be fought counts as even."""
        mine, theirs = own[place], other[place]
        tie, _, _, takes, gives = self._meet(mine.ranks, theirs.ranks, mine is theirs)
        if tie < _UNLIKELY_WAR and not (tie and self.somebody_short):
            return takes - gives
        return tie * self._after_tie(own, other, place, 0) + takes - gives

    def with_winnings(self, own: Stack, other: Stack, most: int) -> tuple[Stack, Stack]:
        """Both stacks with what is likely to come under them, until a little after the shorter one's last."""
        places = min(min(self._sizes) + _BEYOND, most) + 2
        return self._filled(own, other, places), self._filled(other, own, places)

    def outlooks(self, own: Stack, other: Stack, most: int) -> list[Outlook]:
        """The rounds that could start at each place of the stacks that `with_winnings` gave."""
        known = min(self._sizes)
        outlooks, won = [], 0.0
        for place in range(min(known + _BEYOND, len(own), len(other), most)):
            mine, theirs = own[place], other[place]
            tie, _, wins, takes, gives = self._meet(mine.ranks, theirs.ranks, mine is theirs)
            tie = tie and tie * _given_no_tie_before(own, other, place, tie)
            outlook = Outlook(tie, tie and tie * self._after_tie(own, other, place, won), takes - gives)
            if place >= known and (left := min(self._sizes[0] + won, self._sizes[1] - won)) < _ALIVE:
                outlook = blend([(max(0, left) / _ALIVE, outlook)])
            outlooks.append(outlook)
            won += 2 * wins - 1
        return outlooks

    def gains(self, outlooks: list[Outlook]) -> list[float]:
        """Each place's gain, times the chance that a round starts there and no war has laid it face down."""
        returning = [0.0] * (len(outlooks) + self.war_places)
        gains, reached = [], 1.0
        for place, (war_chance, war_gain, plain_gain) in enumerate(outlooks):
            reached += returning[place]
            gains.append(reached * (war_gain + plain_gain))
            returning[place + self.war_places] = reached * war_chance
            reached *= 1 - war_chance
        return gains

    def war_won(self, own: Stack, other: Stack, place: int) -> float:
        """The chance of winning a war that starts at a place and is fought, with its likely sequel."""
        if not self._meet(own[place].ranks, other[place].ranks, own[place] is other[place]).tie:
            return 0.5
        return self._war(own, other, place, *self._sizes, again=True)[1]

    def _filled(self, stack: Stack, other: Stack, places: int) -> Stack:
        if (pairs := (places - len(stack)) // 2) <= 0:
            return stack
        return stack + first_winnings(stack, other, pairs, self.war_places, self._meetings)

    def _after_tie(self, own: Stack, other: Stack, place: int, won: float) -> float:
        """The gain if the cards at a place tie, by when `own` expects to have `won` so many cards."""
        own_size, other_size = self._sizes[0] + won, self._sizes[1] - won
        if own_size < other_size:
            short, stake = self._needed - own_size, -self._chance
        else:
            short, stake = self._needed - other_size, 1 - self._chance
        if short >= 1:
            return stake
        fought, _ = self._war(own, other, place, own_size, other_size, True)
        # Between 0 and 1 the stack may or may not be too short by then.
        return fought + short * (stake - fought) if short > 0 else fought

    def _war(
        self, own: Stack, other: Stack, place: int, own_size: float, other_size: float, again: bool
    ) -> tuple[float, float]:
        """The gain from a war that starts at a place, and the chance of winning it."""
        end = place + self.war_places
        mine, theirs = own[place:end], other[place:end]
        if end > len(own) or end > len(other) or own_size < len(mine) or other_size < len(theirs):
            mine, theirs = self._fitted(mine, own_size), self._fitted(theirs, other_size)
        laid = (*mine, None, *theirs)
        if laid not in self._wars:  # most of them lie in the stacks whichever choice is weighed
            self._wars[laid] = single_war(mine, theirs, self._meetings)
        gain, won, tie, prize, risk = self._wars[laid]
        if not again or tie <= _LIKELY_AGAIN:
            return gain, won
        own_size, other_size = own_size - self.war_places + 1, other_size - self.war_places + 1
        if min(own_size, other_size) >= self.war_places:
            more, wins = self._war(own, other, end - 1, own_size, other_size, False)
            return gain + tie * more + (wins - 0.5) * (prize + risk), won + tie * (wins - 0.5)
        if self._needed and abs(own_size - other_size) >= 1:
            wins = own_size > other_size
            return gain + tie * (wins - self._chance) - (prize - risk) / 2, won + tie * (wins - 0.5)
        return gain, won

    def _fitted(self, laid: Stack, size: float) -> Stack:
        """As many places as a stack of this size lays in a war, whether fewer are known or more."""
        count = max(1, min(self.war_places, round(size)))
        return laid[:count] + [self._meetings.any_card] * (count - len(laid))


def _given_no_tie_before(own: Stack, other: Stack, place: int, tie: float) -> float:
    """How much likelier a tie is for the round's having been reached.

    Where two pairs lie side by side and share one rank, it ties in one of their places at most. If they
    share both, a tie in the second place follows only from one in the first.
    """
    mine, theirs = own[place], other[place]
    if (
        place
        and mine is own[place - 1]
        and theirs is other[place - 1]
        and len(mine.ranks) == len(theirs.ranks) == 2
    ):
        return 0 if mine.ranks == theirs.ranks else 1 / (1 - tie)
    return 1

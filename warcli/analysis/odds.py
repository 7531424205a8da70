"""What the coming rounds are likely to win or lose, worked out from bags without sampling.

Both players always lay the same number of cards, so place `t` of one stack meets place `t` of the
other, and a tie there puts the next places face down. Gains are in shares of a win.
"""

from collections.abc import Iterable
from typing import NamedTuple

from warcli.analysis.meetings import Meetings
from warcli.analysis.winnings import first_winnings
from warcli.game.knowledge import Bag
from warcli.game.rules import Rules, ShortWar

Stack = list[Bag]

_BEYOND = 4  # places after the shorter stack's last; further ones are too blurred to add anything
_ALIVE = 3  # a stack that expects to hold fewer cards than this may have run out
_LIKELY_AGAIN = 0.13  # a second war that is less likely is not followed up
_UNLIKELY_WAR = 0.12  # two unknown cards tie about half as often
_SMALL_BAG = 6  # in a larger one it hardly matters to the deciding card which card has tied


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


def war_needs(rules: Rules, cards: int) -> int:
    """A stack with fewer cards than this, out of so many in all, loses the game if its top card ties."""
    return min(rules.war_cards + 2, (cards + 1) // 2) if rules.short_war is ShortWar.LOSE else 0


class Odds:
    """The outlooks of one player, with stacks of these sizes in whatever order.

    `chance` is that player's chance of winning, which a war that cannot be fought puts at stake.
    """

    def __init__(self, rules: Rules, meetings: Meetings, sizes: tuple[int, int], chance: float) -> None:
        self._meetings = meetings
        self._meet = meetings.meet
        self._sizes = sizes
        self._chance = chance
        self.war_places = rules.war_cards + 2
        self._needed = war_needs(rules, sizes[0] + sizes[1])
        self.somebody_short = sizes[0] < self._needed or sizes[1] < self._needed

    def outlook(self, own: Stack, other: Stack, place: int = 0, won: float = 0) -> Outlook:
        """The round that starts at a place, by when `own` expects to have `won` so many cards."""
        mine, theirs = own[place], other[place]
        tie, _, _, takes, gives = self._meet(mine.ranks, theirs.ranks, mine is theirs)
        if not tie:
            return Outlook(0, 0, takes - gives)
        own_size, other_size = self._sizes[0] + won, self._sizes[1] - won
        if own_size < other_size:
            short, stake = self._needed - own_size, -self._chance
        else:
            short, stake = self._needed - other_size, 1 - self._chance
        if short < 1:  # between 0 and 1 the stack may or may not be too short by then
            fought, _ = self._war(own, other, place, own_size, other_size, True)
            stake = fought + short * (stake - fought) if short > 0 else fought
        return Outlook(tie, tie * stake, takes - gives)

    def glance(self, own: Stack, other: Stack, place: int = 0) -> float:
        """That round's gain for much less work: a war that is unlikely and can be fought counts as even."""
        mine, theirs = own[place], other[place]
        tie, _, _, takes, gives = self._meet(mine.ranks, theirs.ranks, mine is theirs)
        if tie < _UNLIKELY_WAR and not (tie and self.somebody_short):
            return takes - gives
        return self.outlook(own, other, place).gain

    def outlooks(self, own: Stack, other: Stack, most: int) -> list[Outlook]:
        """The rounds that could start at each place, until a little after the shorter stack's last."""
        known = min(self._sizes)
        if known + _BEYOND <= most + self.war_places:
            own, other = self._with_winnings(own, other), self._with_winnings(other, own)
        outlooks, won = [], 0.0
        for place in range(min(known + _BEYOND, len(own), len(other), most)):
            mine, theirs = own[place], other[place]
            tie, _, wins, takes, gives = self._meet(mine.ranks, theirs.ranks, mine is theirs)
            if tie and (more := _given_no_tie_before(own, other, place, tie)):
                war_chance, war_gain, _ = self.outlook(own, other, place, won)
                outlook = Outlook(more * war_chance, more * war_gain, takes - gives)
            else:
                outlook = Outlook(0, 0, takes - gives)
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

    def _with_winnings(self, stack: Stack, other: Stack) -> Stack:
        pairs = (min(self._sizes) + _BEYOND + 2 - len(stack)) // 2
        return (
            stack + first_winnings(stack, other, pairs, self.war_places, self._meetings)
            if pairs > 0
            else stack
        )

    def _war(
        self, own: Stack, other: Stack, place: int, own_size: float, other_size: float, again: bool
    ) -> tuple[float, float]:
        """The gain from a war that starts at a place, and the chance of winning it."""
        end = place + self.war_places
        mine, theirs = own[place:end], other[place:end]
        if end > len(own) or end > len(other) or own_size < len(mine) or other_size < len(theirs):
            mine, theirs = self._fitted(mine, own_size), self._fitted(theirs, other_size)
        same_bag = mine[0] is theirs[0]
        if (mine[0] is mine[-1] and _is_small(mine)) or (theirs[0] is theirs[-1] and _is_small(theirs)):
            # The deciding card comes from the same few as the card that ties.
            ties = self._meetings.ties(mine[0].ranks, theirs[0].ranks, same_bag)
            total, worth = sum(ties.values()), self._meetings.worth
            cases = [(chance / total, worth[rank], rank) for rank, chance in ties.items()]
        else:
            cases = [(1, self._meet(mine[0].ranks, theirs[0].ranks, same_bag).tie_worth, -1)]
        gain = won = 0.0
        for chance, tie_worth, tied in cases:
            own_ranks, risk, own_share = self._side(mine, tie_worth, tied)
            other_ranks, prize, other_share = self._side(theirs, tie_worth, tied)
            tie, _, wins, takes, gives = self._meet(own_ranks, other_ranks, False)
            gain += chance * (wins * prize + other_share * takes - (1 - wins) * risk - own_share * gives)
            won += chance * wins
            if again and tie > _LIKELY_AGAIN:  # so far a second tie has counted as even odds
                laid = self.war_places - 1
                if min(own_size, other_size) - laid >= self.war_places:
                    more, wins = self._war(
                        own, other, place + laid, own_size - laid, other_size - laid, False
                    )
                    gain += chance * tie * (more + (wins - 0.5) * (prize + risk))
                    won += chance * tie * (wins - 0.5)
                elif self._needed and abs(own_size - other_size) >= 1:
                    stake = -self._chance if own_size < other_size else 1 - self._chance
                    gain += chance * tie * (stake - (prize - risk) / 2)
                    won += chance * tie * (-0.5 if own_size < other_size else 0.5)
        return gain, won

    def _fitted(self, laid: Stack, size: float) -> Stack:
        """As many places as a stack of this size lays in a war, whether fewer are known or more."""
        count = max(1, min(self.war_places, round(size)))
        return laid[:count] + [self._meetings.any_card] * (count - len(laid))

    def _side(self, laid: Stack, tie_worth: float, tied: int) -> tuple[bytes, float, float]:
        """The ranks that could decide, and the pile's worth as a fixed part and a share of the decider's.

        A card that ties or decides is not face down, which matters most in a bag of two. `tied` is the
        rank that tied, or -1 for any.
        """
        top, decider = laid[0], laid[-1]
        ranks = decider.ranks
        if decider is top and tied >= 0:
            if len(laid) == 1:
                return bytes([tied]), 0, 1
            ranks = ranks.replace(bytes([tied]), b"", 1)
        fixed, beside_decider = tie_worth, 0
        for bag in laid[1:-1]:
            if bag is decider:
                beside_decider += 1
            else:
                size, worth, mean, _ = self._meetings.contents(bag.ranks)
                fixed += (worth - tie_worth) / (size - 1) if bag is top else mean
        if not beside_decider:
            return ranks, fixed, 1
        share = beside_decider / (len(ranks) - 1)
        return ranks, fixed + share * self._meetings.contents(ranks).worth, 1 - share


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


def _is_small(laid: Stack) -> bool:
    return len(laid) == 1 or len(laid[0].ranks) <= _SMALL_BAG

"""What happens on average when a card from one bag meets a card from another.

The same few bags meet again and again, so each answer is worked out once and kept under the bags' ranks.
"""

from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from functools import lru_cache
from itertools import accumulate
from typing import NamedTuple

from warcli.game.cards import Pile
from warcli.game.knowledge import Bag

# Answers. Keeping more is slower, since the garbage collector must walk them all, and stalls a turn to do it.
_KEPT = 2**10


class Meeting(NamedTuple):
    """One comparison, for the owner of the first card. In the last three a tie counts as half a win."""

    tie: float  # its chance
    tie_worth: float  # of a card that ties
    wins: float
    takes: float  # the other card's worth, times the chance of winning it
    gives: float  # the own card's worth, times the chance of losing it


class Meetings:
    """Answers for one table of what each rank is worth. A bag is given as its `ranks`, which are sorted."""

    def __init__(self, worth: Sequence[float], cards: Pile) -> None:
        self.worth = worth
        self.any_card = Bag(cards)  # stands in for a place about which nothing can be said
        self.pot = lru_cache(_KEPT)(self._pot)
        self.mean = lru_cache(_KEPT)(self._mean)
        self.meet = lru_cache(4 * _KEPT)(self._meet)
        self._lowest = lru_cache(_KEPT)(self._worth_of_lowest)

    def ties(self, own: bytes, other: bytes, same_bag: bool) -> dict[int, float]:
        """The chance of a tie in each rank in which there can be one."""
        pairs = len(own) * (len(other) - same_bag)
        return {
            rank: own.count(rank) * equal / pairs
            for rank in dict.fromkeys(own)
            if (equal := other.count(rank) - same_bag) > 0
        }

    def _mean(self, ranks: bytes) -> float:
        """What one of these cards is worth."""
        return self._lowest(ranks)[-1] / len(ranks)

    def _worth_of_lowest(self, ranks: bytes) -> list[float]:
        """What the lowest so many cards are worth together, from none to all."""
        return list(accumulate([self.worth[rank] for rank in ranks], initial=0.0))

    def _pot(self, own: bytes, other: bytes) -> list[tuple[int, float]]:
        """The chance that the own card is the higher one, split over the ranks that then lie in the pot."""
        pairs = 2 * len(own) * len(other)
        winners = [(rank, own.count(rank) * bisect_left(other, rank)) for rank in dict.fromkeys(own)]
        losers = [
            (rank, other.count(rank) * (len(own) - bisect_right(own, rank))) for rank in dict.fromkeys(other)
        ]
        return [(rank, ways / pairs) for rank, ways in winners + losers if ways]

    def _meet(self, own: bytes, other: bytes, same_bag: bool) -> Meeting:
        """Two places of the same bag cannot hold the same card."""
        if len(own) > len(other) + 2:  # the loop is over the own ranks, so a large bag goes second
            tie, tie_worth, losses, gives, takes = self._meet(other, own, same_bag)
            return Meeting(tie, tie_worth, 1 - losses, takes, gives)
        lowest = self._lowest(other)
        ties = wins = 0
        tied = takes = gives = 0.0
        for rank in dict.fromkeys(own):
            count, worth = own.count(rank), self.worth[rank]
            lower, not_higher = bisect_left(other, rank), bisect_right(other, rank)
            equal = count * (not_higher - lower - same_bag)
            ties += equal
            tied += equal * worth
            wins += count * lower
            takes += count * lowest[lower]
            gives += count * (len(other) - not_higher) * worth
        pairs = len(own) * (len(other) - same_bag)
        return Meeting(
            ties / pairs,
            tied / ties if ties else 0,
            (wins + ties / 2) / pairs,
            (takes + tied / 2) / pairs,
            (gives + tied / 2) / pairs,
        )

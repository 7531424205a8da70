"""What happens on average when a card from one bag meets a card from another.

The same few bags meet again and again, so each answer is worked out once and kept under the bags' ranks.
"""

from collections.abc import Sequence
from functools import lru_cache
from itertools import accumulate
from typing import NamedTuple

from warcli.game.cards import RANKS, Pile
from warcli.game.knowledge import Bag

# Answers. Keeping more is slower, since the garbage collector must walk them all, and stalls a turn to do it.
_KEPT = 2**10


class Contents(NamedTuple):
    """A bag's cards, counted and weighed."""

    size: int
    worth: float
    mean: float
    counts: dict[int, int]  # by rank


class Meeting(NamedTuple):
    """One comparison, for the owner of the first card. In the last three a tie counts as half a win."""

    tie: float  # its chance
    tie_worth: float  # of a card that ties
    wins: float
    takes: float  # the other card's worth, times the chance of winning it
    gives: float  # the own card's worth, times the chance of losing it


class Meetings:
    """Answers for one table of what each rank is worth. A bag is given as its `ranks`."""

    def __init__(self, worth: Sequence[float], cards: Pile) -> None:
        self.worth = worth
        self.any_card = Bag(cards)  # stands in for a place about which nothing can be said
        self.pot = lru_cache(_KEPT)(self._pot)
        self.contents = lru_cache(_KEPT)(self._contents)
        self.meet = lru_cache(4 * _KEPT)(self._meet)
        self._below = lru_cache(_KEPT)(self._count_below)

    def ties(self, own: bytes, other: bytes, same_bag: bool) -> dict[int, float]:
        """The chance of a tie in each rank in which there can be one."""
        theirs, pairs = self.contents(other).counts, len(own) * (len(other) - same_bag)
        return {
            rank: count * (theirs[rank] - same_bag) / pairs
            for rank, count in self.contents(own).counts.items()
            if theirs.get(rank, 0) > same_bag
        }

    def _contents(self, ranks: bytes) -> Contents:
        worth = sum(map(self.worth.__getitem__, ranks))
        counts = {rank: ranks.count(rank) for rank in sorted(set(ranks))}
        return Contents(len(ranks), worth, worth / len(ranks), counts)

    def _pot(self, own: bytes, other: bytes) -> list[tuple[int, float]]:
        """The chance that the own card is the higher one, split over the ranks that then lie in the pot."""
        mine, theirs, pairs = self._below(own)[0], self._below(other)[0], 2 * len(own) * len(other)
        winners = [(rank, count * theirs[rank]) for rank, count in self.contents(own).counts.items()]
        losers = [
            (rank, count * (len(own) - mine[rank + 1])) for rank, count in self.contents(other).counts.items()
        ]
        return [(rank, ways / pairs) for rank, ways in winners + losers if ways]

    def _count_below(self, ranks: bytes) -> tuple[list[int], list[float]]:
        """For each rank and one beyond the last, how many of the cards are lower, and their worth."""
        counts, worths = [0] * len(RANKS), [0.0] * len(RANKS)
        for rank, count in self.contents(ranks).counts.items():
            counts[rank], worths[rank] = count, count * self.worth[rank]
        return list(accumulate(counts, initial=0)), list(accumulate(worths, initial=0.0))

    def _meet(self, own: bytes, other: bytes, same_bag: bool) -> Meeting:
        """Two places of the same bag cannot hold the same card."""
        if len(own) > len(other) + 2:  # the loop is over the own ranks, so a large bag goes second
            tie, tie_worth, losses, gives, takes = self._meet(other, own, same_bag)
            return Meeting(tie, tie_worth, 1 - losses, takes, gives)
        below, worth_below = self._below(other)
        ties = wins = 0
        tied = takes = gives = 0.0
        for rank, count in self.contents(own).counts.items():
            equal, worth = count * (below[rank + 1] - below[rank] - same_bag), self.worth[rank]
            ties += equal
            tied += equal * worth
            wins += count * below[rank]
            takes += count * worth_below[rank]
            gives += count * (len(other) - below[rank + 1]) * worth
        pairs = len(own) * (len(other) - same_bag)
        return Meeting(
            ties / pairs,
            tied / ties if ties else 0,
            (wins + ties / 2) / pairs,
            (takes + tied / 2) / pairs,
            (gives + tied / 2) / pairs,
        )

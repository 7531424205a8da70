"""Ranks and chances as people say them."""

from collections import Counter
from collections.abc import Sequence

from warcli.game.cards import RANKS
from warcli.text import listed

MOST_NAMED = 3  # ranks that may lie in one place; of more, only the best is named

_COURT = {"J": "jack", "Q": "queen", "K": "king", "A": "ace"}
_NUMBERS = {2: "two", 3: "three", 4: "four"}
_ODDS = {0.1: "1 time in 10", 0.25: "1 time in 4", 1 / 3: "1 time in 3", 0.5: "half the time"}
_ODDS |= {2 / 3: "2 times in 3", 0.75: "3 times in 4", 0.9: "9 times in 10", 0.4: "2 times in 5"}
_ODDS |= {0.6: "3 times in 5", 1 / 6: "1 time in 6", 5 / 6: "5 times in 6"}
_EXACTLY = 1e-9


def rank_name(rank: int) -> str:
    return _COURT.get(RANKS[rank], RANKS[rank])


def one_of(ranks: Sequence[int]) -> str:
    """The card in a place that may hold these ranks: `7 or jack`."""
    if len(ranks) > MOST_NAMED:
        return f"unknown card ({rank_name(ranks[-1])} at best)"
    return listed(list(map(rank_name, ranks)), "or")


def all_of(ranks: Sequence[int]) -> str:
    """`two aces and queen`"""
    return listed(
        [
            rank_name(rank) if count == 1 else f"{_NUMBERS.get(count, count)} {rank_name(rank)}s"
            for rank, count in Counter(ranks).items()
        ]
    )


def is_certain(chance: float) -> bool:
    return chance > 1 - _EXACTLY


def percent(chance: float) -> str:
    """Never 0% or 100% for something that is not sure."""
    sure = chance < _EXACTLY or is_certain(chance)
    return f"{round(100 * chance) if sure else min(99, max(1, round(100 * chance)))}%"


def how_often(chance: float) -> str:
    if chance < _EXACTLY or is_certain(chance):
        return "every time" if chance > 0.5 else "never"
    return _ODDS[min(_ODDS, key=lambda odds: abs(odds - chance))]


def points(share: float) -> str:
    """A gain or loss, as a share of a win."""
    return f"{share:.0%}" if share >= 0.005 else "under 1%"

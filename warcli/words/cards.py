"""Ranks and chances as people say them."""

from collections import Counter
from collections.abc import Sequence

from warcli.coach.memory import MOST_NAMED
from warcli.game.cards import RANKS
from warcli.game.text import counted, listed

_COURT = {"J": "jack", "Q": "queen", "K": "king", "A": "ace"}
_NUMBERS = {2: "two", 3: "three", 4: "four"}
_LONG_ODDS = (3, 4, 5, 6, 8, 10, 15, 20, 30, 50, 70, 100)
_ODDS = [(1, 2), (2, 5), *((1, times) for times in _LONG_ODDS)]
NEARLY_SURE = 0.993  # beyond the longest odds that are named
_EXACTLY = 1e-9


def rank_name(rank: int) -> str:
    return _COURT.get(RANKS[rank], RANKS[rank])


def one_of(ranks: Sequence[int]) -> str:
    """The card in a place that may hold these ranks: `7 or jack`."""
    return "unknown card" if len(ranks) > MOST_NAMED else listed(list(map(rank_name, ranks)), "or")


def all_of(ranks: Sequence[int]) -> str:
    """`two aces and queen`"""
    return listed(
        [
            rank_name(rank) if count == 1 else f"{_NUMBERS.get(count, count)} {rank_name(rank)}s"
            for rank, count in Counter(ranks).items()
        ]
    )


def honours(ranks: list[int]) -> str:
    """`AAA K QQ`. More of a rank than one deck has are counted: `6A`."""
    counts = {RANKS[rank]: ranks.count(rank) for rank in ranks}
    return " ".join(name * count if count <= 4 else f"{count}{name}" for name, count in counts.items())


def is_certain(chance: float) -> bool:
    return chance > 1 - _EXACTLY


def whole_percent(chance: float) -> int:
    """Never 0 or 100 for something that is not sure."""
    sure = is_certain(chance) or is_certain(1 - chance)
    return round(100 * chance) if sure else min(99, max(1, round(100 * chance)))


def percent(chance: float) -> str:
    return f"{whole_percent(chance)}%"


def odds(chance: float) -> tuple[int, int]:
    """The nearest simple fraction: (3, 4) for 0.74, and (1, 70) for 0.014. Never all or none."""
    rarer = min(chance, 1 - chance)
    times, out_of = min(_ODDS, key=lambda each: abs(each[0] / each[1] - rarer))
    return (times if chance < 0.5 else out_of - times), out_of


def how_often(chance: float) -> str:
    if is_certain(chance) or is_certain(1 - chance):
        return "every time" if chance > 0.5 else "never"
    if not 1 - NEARLY_SURE < chance < NEARLY_SURE:
        return "almost surely" if chance > 0.5 else "very rarely"
    times, out_of = odds(chance)
    return "half the time" if out_of == 2 else f"{counted(times, 'time')} in {out_of}"


def points(count: int) -> str:
    """A difference between two chances, in whole percentage points."""
    return counted(count, "point") if count else "under 1 point"

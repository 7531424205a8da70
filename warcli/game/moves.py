"""How a swap and a trade move things in stacks: cards for the engine, beliefs for the players."""

from collections.abc import MutableSequence
from typing import TypeVar

T = TypeVar("T")


def swap(own: MutableSequence[T]) -> None:
    own[0], own[-1] = own[-1], own[0]


def trade(own: MutableSequence[T], other: MutableSequence[T], i: int, j: int) -> tuple[T, T]:
    """Give own item `i` for the other's item `j`, which goes on top. Returns what was given and got."""
    gave, got = own[i], other[j]
    del own[i]
    other[j] = gave
    own.insert(0, got)
    return gave, got

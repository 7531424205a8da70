"""How a swap and a trade move things in stacks: cards for the engine, and what is known of them."""

from collections.abc import MutableSequence
from typing import TypeVar

T = TypeVar("T")


def swap(own: MutableSequence[T]) -> None:
    own[0], own[-1] = own[-1], own[0]


def trade(
    own: MutableSequence[T], other: MutableSequence[T], own_place: int, other_place: int
) -> tuple[T, T]:
    """Exchange the items in these places, with the received one on top. Returns (given, received)."""
    gave, got = own[own_place], other[other_place]
    del own[own_place]
    other[other_place] = gave
    own.insert(0, got)
    return gave, got

"""Signals become one exception, so that files, workers and the terminal are tidied on the way out."""

import signal
from collections.abc import Iterator
from contextlib import contextmanager
from types import FrameType

from warcli import system


class Signalled(BaseException):
    def __init__(self, number: int) -> None:
        self.number = number


_postponed: list[int] | None = None


def _handle(number: int, frame: FrameType | None) -> None:
    if _postponed is None:
        raise Signalled(number)
    _postponed.append(number)


def raise_on_signals() -> None:
    for number in system.FATAL_SIGNALS:
        # `nohup` and a shell's `&` start us with some signals ignored, and mean it.
        if signal.getsignal(number) != signal.SIG_IGN:
            signal.signal(number, _handle)


@contextmanager
def uninterrupted() -> Iterator[None]:
    """Put off `Signalled` until the block is over."""
    global _postponed
    outer, caught = _postponed, list[int]()
    _postponed = caught
    try:
        yield
    finally:
        _postponed = outer
        if caught:
            _handle(caught[0], None)

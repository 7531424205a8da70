"""Signals become one exception, so that files, workers and the terminal are tidied on the way out.

The exception can come between any two steps, even as a `with` block begins or ends. So steps that must not
be parted are `uninterrupted`, and tidying that must not be missed also joins the `emergency_cleanup`.
"""

import signal
import sys
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from types import FrameType
from typing import NoReturn

from warcli import system

_SECONDS_TO_STOP = 5  # the limit for tidying up, because the last output may go to a pipe that nobody reads


class Signalled(BaseException):
    """A signal says to stop. Catching this allows some last output, but the process still dies of it."""


# What is done just before a signal ends the process. Each step must be harmless if it was done already.
emergency_cleanup = ExitStack()


def die_of(number: int) -> NoReturn:
    with uninterrupted():
        emergency_cleanup.close()
        system.die_of(number)


_reaction: Callable[[int], None] = die_of
_postponed: list[int] | None = None


def react_with(reaction: Callable[[int], None]) -> None:
    """From now on, this is what a signal that would end the process does instead."""
    global _reaction, _postponed
    _reaction, _postponed = reaction, None
    for number in system.FATAL_SIGNALS:
        # `nohup` and a shell's `&` start us with some signals ignored, and mean it.
        if signal.getsignal(number) != signal.SIG_IGN:
            signal.signal(number, _handle)


def _handle(number: int, frame: FrameType | None) -> None:
    if _postponed is None:
        _reaction(number)
    else:
        _postponed.append(number)


@contextmanager
def uninterrupted() -> Iterator[None]:
    """Put off the reaction to signals until the block is over."""
    global _postponed
    outer, caught = _postponed, list[int]()
    _postponed = caught
    try:
        yield
    finally:
        _postponed = outer
        for number in caught:
            _handle(number, None)


def run_interruptibly(command: Callable[[], int]) -> int:
    """A signal raises `Signalled` in the command, and ends the process whatever becomes of that."""
    received: list[int] = []

    def interrupt(number: int) -> None:
        received.append(number)
        if len(received) == 1:
            system.die_after(_SECONDS_TO_STOP, number)
        raise Signalled

    def die_if_signalled() -> None:
        if received:
            die_of(received[0])

    def on_lost_exception(lost: "sys.UnraisableHookArgs") -> None:
        die_if_signalled()  # it was raised in a finalizer, where Python would print it and go on
        sys.__unraisablehook__(lost)

    sys.unraisablehook = on_lost_exception
    try:
        react_with(interrupt)
        return command()
    finally:
        try:
            react_with(die_of)
        finally:
            die_if_signalled()

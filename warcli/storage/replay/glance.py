"""How far a game has got, from the two ends of its file alone. Nothing is checked."""

import os
import re
from contextlib import suppress
from typing import NamedTuple
from zlib import crc32

_ENOUGH = 8192  # bytes: more than a header, or the last round with all that can follow it
_ROUND = re.compile(rb"- \{round: (\d{1,6}),.*left: \[(\d{1,3}), (\d{1,3})\]\}")
_LIFELINE_OR_END = re.compile(rb"- \{(lifeline|end): .*\}")


class Glance(NamedTuple):
    header: str  # a fingerprint, by which a game is known again
    finished: bool
    rounds: int
    cards: tuple[int, int] | None  # None before the first round


def fingerprint(replay: bytes) -> str:
    header = replay[:_ENOUGH].replace(b"\r", b"").partition(b"\nactions:")[0]
    return f"{crc32(header):08x}"


def glance(path: str) -> Glance | None:
    """None unless there is a file to read, which begins and ends as `war` writes one."""
    with suppress(OSError, ValueError):
        if os.path.isfile(path):
            with open(path, "rb") as file:
                head = file.read(_ENOUGH)
                file.seek(max(0, os.fstat(file.fileno()).st_size - _ENOUGH))
                return _from_ends(head, file.read(_ENOUGH))
    return None


def _from_ends(head: bytes, tail: bytes) -> Glance | None:
    if not head.startswith(b"format:"):
        return None
    finished = False
    for line in reversed(tail.splitlines()):
        if line == b"actions:":
            return Glance(fingerprint(head), finished, 0, None)
        if found := _ROUND.fullmatch(line):
            rounds, first, second = map(int, found.groups())
            return Glance(fingerprint(head), finished, rounds, (first, second))
        if not (found := _LIFELINE_OR_END.fullmatch(line)):
            break
        finished = finished or found[1] == b"end"
    return None

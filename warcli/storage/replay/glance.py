"""How far a game has got, from the two ends of its file alone. Nothing is checked."""

import os
import re
from contextlib import suppress
from typing import NamedTuple
from zlib import crc32

_ENOUGH = 8192  # bytes: more than a header, or the last rounds with all their lifelines


class Glance(NamedTuple):
    header: str  # a fingerprint, by which a game is known again
    finished: bool
    rounds: int
    cards: tuple[int, int] | None  # None before the first round


def fingerprint(replay: bytes) -> str:
    header = replay[:_ENOUGH].replace(b"\r", b"").partition(b"\nactions:")[0]
    return f"{crc32(header):08x}"


def glance(path: str) -> Glance | None:
    """For a file as `war` writes it. None if there is no such file to read."""
    with suppress(OSError, ValueError):
        if os.path.isfile(path):
            with open(path, "rb") as file:
                head = file.read(_ENOUGH)
                file.seek(max(0, os.fstat(file.fileno()).st_size - _ENOUGH))
                tail = file.read(_ENOUGH)
            rounds = re.findall(rb"round: (\d{1,6}),.*left: \[(\d{1,3}), (\d{1,3})\]", tail)
            number, first, second = map(int, rounds[-1]) if rounds else (0, 0, 0)
            finished = bool(re.search(rb"\{end: .*\}", tail))
            return Glance(fingerprint(head), finished, number, (first, second) if rounds else None)
    return None

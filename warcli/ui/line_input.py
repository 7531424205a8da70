"""Line commands from standard input, as a person types them or as any editor saves them."""

import codecs
import io
import sys
from collections.abc import Iterator

from warcli import system

LONGEST_LINE = 1_000


def read_lines() -> Iterator[str]:
    """A longer line comes in pieces of `LONGEST_LINE` characters."""
    stdin = sys.stdin
    if isinstance(stdin, io.TextIOWrapper):
        # A script may have been saved by Windows, with a byte-order mark.
        marks = (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)
        utf_16 = not system.is_tty(stdin) and stdin.buffer.peek(2).startswith(marks)
        stdin.reconfigure(encoding="utf-16" if utf_16 else "utf-8-sig", errors="replace")
    while line := stdin.readline(LONGEST_LINE):
        yield line

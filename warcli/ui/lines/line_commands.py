"""Line commands from standard input."""

import io
import sys
from collections.abc import Iterator

from warcli import system
from warcli.game.errors import WarError
from warcli.ui.streams import say

_LONGEST_LINE = 1_000


class Mistake(Exception):
    """A command that is unknown or not allowed. It has changed nothing."""


class Commands:
    def __init__(self) -> None:
        self.is_typed = system.is_tty(sys.stdin)
        self.line = ""  # the last one, as it was written
        self._number = 0
        self._lines = enumerate(_read_lines(), start=1)

    def read(self) -> str | None:
        """The next command, in lower case and with single spaces. None for `quit` or the input's end."""
        self._number, self.line = next(self._lines, (0, "quit"))
        command = " ".join(self.line.lower().split()) if len(self.line) < _LONGEST_LINE else "too long"
        return None if command in ("quit", "q") else command

    def refuse(self, message: str) -> None:
        """A script's mistake ends the run. A person is told, and goes on."""
        if "\N{REPLACEMENT CHARACTER}" in self.line:
            message = "That is not UTF-8 text. Save the commands as UTF-8."
        if not self.is_typed:
            raise WarError(f"line {self._number} of the input: {message}")
        say(sys.stderr, message)


def _read_lines() -> Iterator[str]:
    """The lines of standard input. One that is too long comes in pieces of `_LONGEST_LINE` characters."""
    if isinstance(sys.stdin, io.TextIOWrapper):
        sys.stdin.reconfigure(encoding="utf-8-sig", errors="replace")
    while line := sys.stdin.readline(_LONGEST_LINE):
        yield line

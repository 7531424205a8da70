"""Playing by line commands, for scripts, screen readers and terminals that cannot draw."""

import codecs
import io
import sys
from collections.abc import Iterator
from typing import TextIO

from warcli.analysis.hints import hint
from warcli.errors import IllegalChoice, WarError
from warcli.game.events import FLIP, Event
from warcli.game.rules import MAX_ROUNDS, P1, P2, SEAT_NAMES, Lifeline, Seat
from warcli.match import Match
from warcli.terminal.style import say
from warcli.terminal.words.events import Narrator, rules_in_brief
from warcli.text import counted, parse_number, quoted

_LONGEST_LINE = 1_000
_COMMANDS = "flip [N], war, auto, swap, trade, shuffle, hint, help or quit"
_HELP = [
    "An empty line or 'flip' plays a round, and 'flip 5' plays five.",
    "'war' plays on through the next war, and 'auto' to the end.",
    "'swap', 'trade' and 'shuffle' use a lifeline, and 'hint' gives advice. For a friend, add 'p2'.",
    "'quit' leaves. The game is saved as you play.",
]


class LineGame:
    def __init__(self, match: Match, stream: TextIO) -> None:
        self._match = match
        self._stream = stream
        self._narrator = Narrator(match.setup)
        self._interactive = sys.stdin.isatty()

    def play(self) -> None:
        """Until the game or the input ends. A script's mistake raises; a person is told and plays on."""
        game, (first, second) = self._match.game, self._narrator.names
        so_far = f" after {counted(game.rounds, 'round')}" if game.rounds else ""
        say(self._stream, f"{first} against {second}. Cards{so_far}: {game.sizes[P1]} to {game.sizes[P2]}.")
        if self._interactive:
            say(self._stream, f"Enter plays a round. Or type {_COMMANDS}.")
        self._tell(self._match.begin())
        lines = enumerate(self._read_lines(), start=1)
        while not game.end:
            number, line = next(lines, (0, "quit"))
            if line.lower().split() == ["quit"]:
                return
            try:
                self._obey(line)
            except _Mistake as mistake:
                if not self._interactive:
                    raise WarError(f"line {number} of the input: {mistake}") from None
                say(sys.stderr, str(mistake))

    def _read_lines(self) -> Iterator[str]:
        stdin = sys.stdin
        if isinstance(stdin, io.TextIOWrapper):
            # A script may have been saved by Windows, with a byte-order mark.
            marks = (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)
            utf_16 = not self._interactive and stdin.buffer.peek(2).startswith(marks)
            stdin.reconfigure(encoding="utf-16" if utf_16 else "utf-8-sig", errors="replace")
        while True:
            if self._interactive:
                print("> ", end="", file=self._stream, flush=True)
            if not (line := stdin.readline(_LONGEST_LINE)):
                return
            yield line

    def _obey(self, line: str) -> None:
        match line.lower().split() if len(line) < _LONGEST_LINE else ["too long"]:
            case [] | ["flip"]:
                self._flip(1)
            case ["flip", count]:
                self._flip(_rounds(count))
            case ["war"]:
                self._flip(MAX_ROUNDS.stop, until_war=True)
            case ["auto"]:
                self._flip(MAX_ROUNDS.stop)
            case ["swap" | "trade" | "shuffle" as lifeline, *seat]:
                self._use(Lifeline(lifeline), _seat(seat))
            case ["hint", *seat]:
                self._hint(_seat(seat))
            case ["help"]:
                say(self._stream, *_HELP, *rules_in_brief(self._match.setup.rules))
            case _:
                raise _Mistake(f"{quoted(line.strip())} is not a command: use {_COMMANDS}.")

    def _flip(self, rounds: int, until_war: bool = False) -> None:
        game = self._match.game
        wars = game.wars
        for _ in range(rounds):
            self._tell(self._match.apply(FLIP))
            if game.end or (until_war and game.wars > wars):
                return

    def _use(self, lifeline: Lifeline, seat: Seat) -> None:
        try:
            self._tell(self._match.use(lifeline, seat))
        except IllegalChoice as error:
            raise _Mistake(self._narrator.refusal(lifeline, seat, error)) from None

    def _hint(self, seat: Seat) -> None:
        if seat not in self._match.people:
            raise _Mistake(f"No hint for {self._narrator.names[seat]}: the computer plays that seat.")
        say(self._stream, self._narrator.hint(hint(self._match.knowledge, seat), seat))

    def _tell(self, events: list[Event]) -> None:
        say(self._stream, *(line for event in events for line in self._narrator.tell(event)))


class _Mistake(Exception):
    """A command that is unknown or not allowed. It has changed nothing."""


def _rounds(text: str) -> int:
    try:
        return parse_number(text, range(1, sys.maxsize))
    except WarError:
        raise _Mistake(f"flip takes a number of rounds from 1 up, not {quoted(text)}.") from None


def _seat(words: list[str]) -> Seat:
    name = " ".join(words) or SEAT_NAMES[P1]
    if name not in SEAT_NAMES:
        raise _Mistake(f"{quoted(name)} is not a seat: use p1 or p2.")
    return SEAT_NAMES.index(name)

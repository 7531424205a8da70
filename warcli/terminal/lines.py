"""Playing by line commands, for scripts, screen readers and terminals that cannot draw."""

import codecs
import io
import sys
from collections.abc import Callable, Iterator

from warcli import system
from warcli.analysis.advice import deciders
from warcli.errors import IllegalChoice, WarError
from warcli.game.events import FLIP
from warcli.game.rules import MAX_ROUNDS, P1, SEAT_NAMES, Lifeline, Seat
from warcli.match import Match
from warcli.terminal.keys import LIFELINE_KEYS
from warcli.terminal.style import say
from warcli.terminal.tellers import Teller
from warcli.terminal.words.events import Narrator
from warcli.terminal.words.help import IDEA, about_saving, rules_in_brief
from warcli.terminal.words.memory import memory_in_words
from warcli.text import parse_number, quoted

_LONGEST_LINE = 1_000
_COMMANDS = "next, flip [N], war, auto, swap, trade, shuffle, memory, hint, help or quit"
_HELP = [
    "'next' plays on to your next decision. An empty line or 'flip' plays a round, and 'flip 5' plays five.",
    "'war' plays on through the next war, and 'auto' to the end.",
    "'swap', 'trade' and 'shuffle' use a lifeline, and 'hint' gives advice. For a friend, add 'p2'.",
    "'memory' says what is known of both stacks, and 'quit' leaves. The table's keys work as lines too.",
]


class LineGame:
    """Reads commands from standard input, and carries them out."""

    def __init__(self, match: Match, teller: Teller, resume_path: Callable[[], str | None]) -> None:
        self._match, self._view = match, match.view
        self._resume_path = resume_path
        self._teller = teller
        self._narrator = Narrator(self._view)
        self._interactive = system.is_tty(sys.stdin)

    def play(self) -> None:
        """Until the game or the input ends. A script's mistake raises; a person is told and plays on."""
        self._teller.opening([f"Enter plays a round. Or type {_COMMANDS}."] if self._interactive else [])
        self._teller.events(self._match.begin())
        lines = enumerate(self._read_lines(), start=1)
        while not self._view.end:
            self._teller.waiting(prompt=self._interactive)
            number, line = next(lines, (0, "quit"))
            if line.lower().split() in (["quit"], ["q"]):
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
        while line := stdin.readline(_LONGEST_LINE):
            yield line

    def _obey(self, line: str) -> None:
        match line.lower().split() if len(line) < _LONGEST_LINE else ["too long"]:
            case [] | ["flip"]:
                self._flip(1)
            case ["flip", count]:
                self._flip(_rounds(count))
            case ["next" | "n"]:
                self._flip(until_decision=True)
            case ["war" | "w" as word]:
                self._flip(until_war=True, until_decision=word == "w")
            case ["auto" | "a"]:
                self._flip()
            case ["swap" | "trade" | "shuffle" as lifeline, *seat]:
                self._use(Lifeline(lifeline), _seat(seat))
            case [key] if key in LIFELINE_KEYS:
                self._use(*LIFELINE_KEYS[key])
            case ["h"]:
                for person in self._view.people:
                    self._teller.hint(person)
            case ["hint", *seat]:
                self._hint(_seat(seat))
            case ["memory" | "m"]:
                self._teller.text(memory_in_words(self._view, self._narrator.names))
            case ["help" | "?"]:
                saving = about_saving(self._resume_path())
                self._teller.text([*_HELP, saving, *rules_in_brief(self._view.rules), *IDEA])
            case _:
                raise _Mistake(f"{quoted(line.strip())} is not a command: use {_COMMANDS}.")

    def _flip(
        self, rounds: int = MAX_ROUNDS.stop, until_war: bool = False, until_decision: bool = False
    ) -> None:
        view, wars = self._view, self._view.wars
        for _ in range(rounds):
            self._teller.events(self._match.apply(FLIP))
            seats = deciders(view) if until_decision else []
            for seat in seats:
                self._teller.decision(seat)
            if view.end or seats or (until_war and view.wars > wars):
                return

    def _use(self, lifeline: Lifeline, seat: Seat) -> None:
        try:
            self._teller.events(self._match.use(lifeline, seat))
        except IllegalChoice as error:
            raise _Mistake(self._narrator.refusal(lifeline, seat, error)) from None

    def _hint(self, seat: Seat) -> None:
        if seat not in self._view.people:
            raise _Mistake(f"No hint for {self._narrator.names[seat]}: the computer plays that seat.")
        self._teller.hint(seat)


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

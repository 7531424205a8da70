"""Playing by line commands, for scripts, screen readers and terminals that cannot draw."""

import sys
from collections.abc import Callable

from warcli import system
from warcli.coach.decisions import Decision, judge
from warcli.coach.stops import StopFinder
from warcli.game.errors import IllegalChoice, WarError
from warcli.game.events import FLIP
from warcli.game.match import Match
from warcli.game.rules import MAX_ROUNDS, P1, SEAT_NAMES, Lifeline, Seat
from warcli.game.text import parse_number, quoted
from warcli.ui.keys import LIFELINE_KEYS
from warcli.ui.line_input import LONGEST_LINE, read_lines
from warcli.ui.streams import say
from warcli.ui.tellers import Teller, memory_lines, verdict_lines
from warcli.words.events import Narrator
from warcli.words.help import IDEA, LESSONS, about_saving, rules_in_brief

_COMMANDS = "next, flip [N], war, auto, swap, trade, shuffle, memory, hint, compare, verdicts, help or quit"
_HELP = [
    "'next' plays on to your next decision. An empty line or 'flip' plays a round, and 'flip 5' plays five.",
    "'war' plays on through the next war, and 'auto' to the end.",
    "'swap', 'trade' and 'shuffle' use a lifeline, and 'hint' gives advice. For a friend, add 'p2'.",
    "'compare' gives the figures of your last decision, and 'verdicts' turns the verdicts off or on.",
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
        self._gives_verdicts = teller.for_people
        self._stops = StopFinder(self._view)
        self._deciders: list[Seat] = []
        self._announced = -1  # how many events had happened when the deciders were last told
        self._judged: list[Decision] = []

    def play(self) -> None:
        """Until the game or the input ends. A script's mistake raises; a person is told and plays on."""
        self._teller.opening([f"Enter plays a round. Or type {_COMMANDS}."] if self._interactive else [])
        self._teller.events(self._match.begin())
        lines = enumerate(read_lines(), start=1)
        while not self._view.end:
            self._announce()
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

    def _announce(self) -> None:
        """A program is told of no decisions, so it pays for finding them only if it asks for verdicts."""
        if self._announced != len(self._view.events) and (self._teller.for_people or self._gives_verdicts):
            self._announced, self._deciders = len(self._view.events), self._stops.deciders()
            for seat in self._deciders:
                self._teller.decision(seat)

    def _obey(self, line: str) -> None:
        match line.lower().split() if len(line) < LONGEST_LINE else ["too long"]:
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
                self._teller.text(memory_lines(self._view))
            case ["compare" | "c"]:
                lines = [
                    line for each in self._judged for line in verdict_lines(self._view, each, compared=True)
                ]
                self._teller.text(lines or ["There is no decision to compare yet."])
            case ["verdicts" | "v"]:
                self._gives_verdicts = not self._gives_verdicts
                self._teller.text([f"Verdicts are {'on' if self._gives_verdicts else 'off'}."])
            case ["help" | "?"]:
                saving = about_saving(self._resume_path())
                self._teller.text([*_HELP, saving, *rules_in_brief(self._view.rules), *IDEA, LESSONS])
            case _:
                raise _Mistake(f"{quoted(line.strip())} is not a command: use {_COMMANDS}.")

    def _flip(
        self, rounds: int = MAX_ROUNDS.stop, until_war: bool = False, until_decision: bool = False
    ) -> None:
        view, wars = self._view, self._view.wars
        if self._announced == len(view.events):
            self._record([judge(view, seat, None) for seat in self._deciders])
        for _ in range(rounds):
            self._teller.events(self._match.apply(FLIP))
            if view.end or (until_war and view.wars > wars) or (until_decision and self._stops.deciders()):
                return

    def _use(self, lifeline: Lifeline, seat: Seat) -> None:
        judged = [judge(self._view, seat, lifeline)] if lifeline in self._view.lifelines(seat) else []
        try:
            self._teller.events(self._match.use(lifeline, seat))
        except IllegalChoice as error:
            raise _Mistake(self._narrator.refusal(lifeline, seat, error)) from None
        self._record(judged)

    def _record(self, decisions: list[Decision]) -> None:
        self._judged = decisions or self._judged
        for decision in decisions if self._gives_verdicts else []:
            self._teller.text(verdict_lines(self._view, decision, compared=False))

    def _hint(self, seat: Seat) -> None:
        if seat not in self._view.people:
            raise _Mistake(f"No hint for {self._narrator.players[seat]}: the computer plays that seat.")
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

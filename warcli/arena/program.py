"""A program as a player: the lines that it gets, the answers that it may give, and its faults.

Its output is only ever read as the answer to a turn, so no fault depends on when the bytes arrive. A result
asks for no answer. So a game is confirmed only when the program answers the first turn of another: the next
real one, or else one that is put to it for that purpose. docs/programs.md describes the protocol.
"""

import time
from contextlib import suppress
from typing import NamedTuple

from warcli import system
from warcli.arena.protocol import json_lines, outcome_fields, turn_fields
from warcli.game.events import FLIP, Choice, Use
from warcli.game.rules import SEAT_NAMES, Allowance, Lifeline, Seat
from warcli.game.text import quoted
from warcli.game.view import View
from warcli.storage.replay.format import Fields, action_fields
from warcli.system.signals import emergency_cleanup, uninterrupted

_ANSWERS = ["flip", *Lifeline]
_LONGEST_ANSWER = 1_000  # bytes
_PIPE_BYTES = 2**16
_SECONDS_TO_EXIT = 1  # after it has closed its output, or we have closed its input


class Fault(NamedTuple):
    """Why a program stopped playing a game."""

    name: str
    seat: Seat
    round: int
    cause: str
    started: bool = True  # or else its command could not be run

    def message(self, seed: int) -> str:
        if not self.started:
            return f"cannot start {self.name}: {self.cause}."
        where = f"{SEAT_NAMES[self.seat]}, seed {seed}, round {self.round}"
        return f"fault by {self.name} ({where}): {self.cause}."


class Report:
    """How a program fared in one game. A fault may still be found until it is `final`."""

    def __init__(self, seat: Seat) -> None:
        self.seat = seat
        self.fault: Fault | None = None
        self.final = False


class _Broken(Exception):
    """The program has broken the protocol. The text is the fault's cause."""


class _WrongAnswer(_Broken):
    def __init__(self, answer: str) -> None:
        super().__init__(f"it answered {quoted(answer)}, not flip, swap, trade or shuffle")
        self.answer = answer


class _CannotStart(_Broken):
    pass


def _exited(code: int) -> str:
    return f"it was killed by signal {-code}" if code < 0 else f"it exited with code {code}"


class _Process:
    """One run of a program's command, which is sent lines and read line by line."""

    def __init__(self, command: list[str], timeout: float) -> None:
        try:
            self._child = system.Child(command)
        except OSError as error:
            raise _CannotStart(f"{quoted(command[0])}: {str(error.strerror).rstrip('.')}") from None
        self._timeout = timeout
        self._events_sent = 0  # of the game in play
        self._unread = b""
        self._exit_deadline = 0.0

    def ask(self, view: View, seat: Seat) -> Choice:
        self._send(view, turn_fields(view, seat, with_chance=False))
        answer = self._receive(self._timeout)
        if answer.lower() not in _ANSWERS:
            raise _WrongAnswer(answer)
        if answer.lower() == "flip":
            return FLIP
        if (lifeline := Lifeline(answer.lower())) not in view.lifelines(seat):
            raise _Broken(f"it answered {quoted(answer)}, but that lifeline is spent")
        return Use(lifeline, seat)

    def send_result(self, view: View) -> None:
        self._send(view, outcome_fields(view))
        self._events_sent = 0

    def spare_answer(self) -> str | None:
        """After `close_input`, an answer for which there was no turn. A farewell is not one."""
        with suppress(_Broken):
            if (line := self._receive(_SECONDS_TO_EXIT)).lower() in _ANSWERS:
                return line
        return None

    def close_input(self) -> None:
        self._exit_deadline = time.monotonic() + _SECONDS_TO_EXIT
        self._child.close_input()

    def wait(self) -> None:
        """After `close_input`, give it a moment to exit."""
        self._exit_cause(self._exit_deadline - time.monotonic())

    def kill(self) -> None:
        self._child.kill()

    def _send(self, view: View, last: Fields) -> None:
        """The actions that it has not seen go first. One write for all of them wakes it only once."""
        data = json_lines(*map(action_fields, view.events[self._events_sent :]), last).encode()
        self._events_sent = len(view.events)
        fits_a_pipe = len(data) <= _PIPE_BYTES
        try:
            while data:
                if not (taken := self._child.write(data, self._timeout)):
                    raise _Broken(self._exit_cause() or f"it did not read its input for {self._timeout:g} s")
                data = data[taken:]
        except BrokenPipeError:
            if not fits_a_pipe:  # otherwise it is a matter of timing, and the next answer shows the fault
                raise _Broken(self._exit_cause(_SECONDS_TO_EXIT) or "it closed its input") from None

    def _receive(self, seconds: float) -> str:
        """One line. The deadline is for all of it, so a trickle of bytes gains no time."""
        deadline = time.monotonic() + seconds
        while b"\n" not in self._unread:
            if not (room := _LONGEST_ANSWER - len(self._unread)):
                raise _Broken(f"it wrote {_LONGEST_ANSWER:,} bytes without ending the line")
            more = self._child.read(room, max(0, deadline - time.monotonic()))
            if more is None:
                advice = (
                    "End the answer with a newline" if self._unread else "Flush the output after each answer"
                )
                raise _Broken(self._exit_cause() or f"it did not answer within {seconds:g} s. {advice}")
            if not more:
                raise _Broken(self._exit_cause(_SECONDS_TO_EXIT) or "it closed its output")
            self._unread += more
        line, _, self._unread = self._unread.partition(b"\n")
        return line.decode("utf-8-sig", "replace").strip()

    def _exit_cause(self, seconds: float = 0) -> str | None:
        """How the process ended, as a fault's cause, if it does so within that time."""
        deadline = time.monotonic() + seconds
        while True:
            with uninterrupted():  # `subprocess` holds a lock here, which a signal's reaction would wait for
                code = self._child.exit_code()
            if code is not None:
                return _exited(code)
            if time.monotonic() >= deadline:
                return None
            time.sleep(0.002)


class Program:
    """A chooser that asks a process, which lives from game to game until it faults.

    For each game, call `begin_game`, seat it in a match, and call `end_game`. After the last, call `confirm`.
    """

    def __init__(self, name: str, command: list[str], timeout: float) -> None:
        self._name = name
        self._command = command
        self._timeout = timeout
        self._process: _Process | None = None
        self._unconfirmed: tuple[Report, View] | None = None  # the game whose result it was sent last
        self._is_proven = False  # it has got through a game without an answer to spare
        emergency_cleanup.callback(self.kill)

    def begin_game(self, seat: Seat) -> Report:
        self._report = Report(seat)
        try:
            self._running()
        except _Broken as broken:
            self._give_up(self._report, 1, broken)
        return self._report

    def __call__(self, view: View, seat: Seat) -> Choice:
        if self._report.fault:
            return FLIP
        answer = self._answer(view, seat)
        if previous := self._unconfirmed:
            self._unconfirmed = None
            previous[0].final = True
            if isinstance(broken := answer, _Broken):
                # A fresh process shows which game is to blame.
                answer = self._answer(view, seat)
                if str(answer) != str(broken):
                    self._blame_ending(*previous, broken)
        if isinstance(answer, _Broken):
            self._give_up(self._report, view.rounds + 1, answer)
            return FLIP
        return answer

    def end_game(self, view: View) -> None:
        """Send the result."""
        if self._report.fault:
            return
        try:
            self._running().send_result(view)
        except _Broken as broken:
            self._give_up(self._report, view.rounds, broken)
            return
        self._unconfirmed = self._report, view
        # A spare answer would pass for the next game's first, and without lifelines no answer would come.
        if not self._is_proven or view.rules.lifelines is Allowance.NONE:
            self.confirm()

    def confirm(self) -> None:
        """Make the last report final now. That ends the process, which is left in a game of one turn."""
        if not self._unconfirmed:
            return
        (report, view), self._unconfirmed = self._unconfirmed, None
        rules = view.rules
        if rules.lifelines is Allowance.NONE:
            rules = rules._replace(lifelines=Allowance.EACH)
        answer = self._answer(View(rules, view.players, view.cards, view.dealt), report.seat)
        if isinstance(answer, _Broken):
            self._blame_ending(report, view, answer)
        else:
            self.close_input()
            if spare := self._running().spare_answer():
                self._blame_ending(report, view, _WrongAnswer(spare))
            else:
                self._is_proven = True
            self.wait()
            self.kill()
        report.final = True

    def close_input(self) -> None:
        if self._process:
            self._process.close_input()

    def wait(self) -> None:
        """After `close_input`, give it a moment to exit."""
        if self._process:
            self._process.wait()

    def kill(self) -> None:
        with uninterrupted():
            process, self._process = self._process, None
            if process:
                process.kill()

    def _running(self) -> _Process:
        if not self._process:
            with uninterrupted():
                self._process = _Process(self._command, self._timeout)
        return self._process

    def _answer(self, view: View, seat: Seat) -> Choice | _Broken:
        try:
            return self._running().ask(view, seat)
        except _Broken as broken:
            self.kill()
            return broken

    def _give_up(self, report: Report, round_number: int, broken: _Broken) -> None:
        started = not isinstance(broken, _CannotStart)
        report.fault, report.final = Fault(self._name, report.seat, round_number, str(broken), started), True
        self.kill()

    def _blame_ending(self, report: Report, view: View, broken: _Broken) -> None:
        cause = str(broken)
        if cause == _exited(0):  # a program may play one game and leave
            return
        if isinstance(broken, _WrongAnswer):
            cause = f"it wrote {quoted(broken.answer)} without being asked"
        report.fault = Fault(self._name, report.seat, view.rounds, f"at the end of the game, {cause}")

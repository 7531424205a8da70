"""A program as a player: the lines that it gets, the answers that it may give, and its faults.

docs/tournaments.md describes the protocol.
"""

import time
from typing import NamedTuple

from warcli.arena.protocol import json_lines, outcome_fields, turn_fields
from warcli.game.errors import WarError
from warcli.game.events import FLIP, Choice, Use
from warcli.game.rules import SEAT_NAMES, Lifeline, Seat
from warcli.game.text import parse_word, quoted
from warcli.game.view import View
from warcli.storage.replay.format import Fields, action_fields
from warcli.system.process import Child
from warcli.system.signals import last_steps, uninterrupted

_LONGEST_ANSWER = 1_000  # bytes
_SECONDS_TO_EXIT = 1  # after it has closed a pipe, or we have


class Fault(NamedTuple):
    """Why a program stopped playing a game."""

    name: str
    seat: Seat
    round: int
    cause: str

    def message(self, seed: int) -> str:
        where = f"{SEAT_NAMES[self.seat]}, seed {seed}, round {self.round}"
        return f"fault by {self.name} ({where}): {self.cause}."


class _Broken(Exception):
    """The program has broken the protocol. The text is the fault's cause."""


class Program:
    """A chooser that asks a process, which lives from game to game until it faults.

    For each game, call `start`, seat it in a match, and call `end_game`.
    """

    def __init__(self, name: str, command: list[str], timeout: float) -> None:
        self._name = name
        self._command = command
        self._timeout = timeout
        self._child: Child | None = None
        self._events_sent = 0
        self._fault: Fault | None = None
        self._exit_deadline = 0.0
        last_steps.callback(self.kill)

    def start(self) -> None:
        """Start the process, unless it is running."""
        try:
            with uninterrupted():
                self._child = self._child or Child(self._command)
        except OSError as error:
            raise WarError(
                f"cannot start {self._name}: {quoted(self._command[0])}: {error.strerror}. "
                "Check the command, which is run without a shell."
            ) from None

    def __call__(self, view: View, seat: Seat) -> Choice:
        if not self._child:
            return FLIP
        try:
            if unasked := self._child.read(_LONGEST_ANSWER, 0):
                raise _Broken(f"it wrote {_shown(unasked)} without being asked")
            self._send(self._child, view, turn_fields(view, seat, with_chance=False))
            return _choice(self._receive(self._child), view, seat)
        except _Broken as broken:
            self._give_up(Fault(self._name, seat, view.rounds + 1, str(broken)))
            return FLIP

    def end_game(self, view: View, seat: Seat) -> Fault | None:
        """Send the result. Returns the game's fault, if there was one."""
        try:
            if self._child:
                self._send(self._child, view, outcome_fields(view))
        except _Broken as broken:
            self._give_up(Fault(self._name, seat, view.rounds, str(broken)))
        fault, self._fault, self._events_sent = self._fault, None, 0
        return fault

    def close_input(self) -> None:
        """Tell it that the run is over."""
        self._exit_deadline = time.monotonic() + _SECONDS_TO_EXIT
        if self._child:
            self._child.close_input()

    def wait(self) -> None:
        """After `close_input`, give it a moment to exit."""
        if self._child:
            _exit_of(self._child, self._exit_deadline - time.monotonic())

    def kill(self) -> None:
        with uninterrupted():
            child, self._child = self._child, None
            if child:
                child.kill()

    def _send(self, child: Child, view: View, last: Fields) -> None:
        """The actions that it has not seen go first. One write for all of them wakes it only once."""
        data = json_lines(*map(action_fields, view.events[self._events_sent :]), last).encode()
        self._events_sent = len(view.events)
        try:
            while data:
                if not (taken := child.write(data, self._timeout)):
                    raise _Broken(_exit_of(child) or f"it did not read its input for {self._timeout:g} s")
                data = data[taken:]
        except BrokenPipeError:
            raise _Broken(_exit_of(child, _SECONDS_TO_EXIT) or "it closed its input") from None

    def _receive(self, child: Child) -> bytes:
        """One line. The deadline is for all of it, so a trickle of bytes gains no time."""
        received, deadline = b"", time.monotonic() + self._timeout
        while b"\n" not in received:
            if len(received) >= _LONGEST_ANSWER:
                raise _Broken(f"it wrote {_LONGEST_ANSWER:,} bytes without ending the line")
            more = child.read(_LONGEST_ANSWER, max(0, deadline - time.monotonic()))
            if more is None:
                advice = "End the answer with a newline" if received else "Flush the output after each answer"
                raise _Broken(_exit_of(child) or f"it did not answer within {self._timeout:g} s. {advice}")
            if not more:
                raise _Broken(_exit_of(child, _SECONDS_TO_EXIT) or "it closed its output")
            received += more
        return received

    def _give_up(self, fault: Fault) -> None:
        self._fault = fault
        self.kill()


def _choice(received: bytes, view: View, seat: Seat) -> Choice:
    line, _, extra = received.partition(b"\n")
    answer = line.decode("utf-8-sig", "replace").strip()
    choice: Choice = FLIP
    if answer.lower() != "flip":
        try:
            choice = Use(parse_word(answer, Lifeline), seat)
        except WarError:
            raise _Broken(f"it answered {quoted(answer)}, not flip, swap, trade or shuffle") from None
        if choice.lifeline not in view.lifelines(seat):
            raise _Broken(f"it answered {quoted(answer)}, but that lifeline is spent")
    if extra:
        raise _Broken(f"it wrote {_shown(extra)} without being asked")
    return choice


def _shown(output: bytes) -> str:
    return quoted(output.partition(b"\n")[0].decode(errors="replace").strip())


def _exit_of(child: Child, seconds: float = 0) -> str | None:
    """How the process ended, as a fault's cause, if it does so within that time."""
    deadline = time.monotonic() + seconds
    while True:
        with uninterrupted():  # `subprocess` holds a lock here, which a reaction to a signal would wait for
            code = child.exit_code()
        if code is not None:
            return f"it was killed by signal {-code}" if code < 0 else f"it exited with code {code}"
        if time.monotonic() >= deadline:
            return None
        time.sleep(0.002)

"""A program as a player: the lines that it gets, the answers that it may give, and its faults.

Its output is only ever read as the answer to a turn, so no fault depends on when the bytes arrive.
docs/programs.md describes the protocol.
"""

import errno
import os
import sys
import time
from contextlib import suppress
from threading import Thread

from warcli import system
from warcli.arena.protocol import json_lines, outcome_fields, turn_fields
from warcli.game.errors import WarError
from warcli.game.events import FLIP, Choice, UseLifeline
from warcli.game.rules import Fault, Lifeline, Seat
from warcli.game.user_text import quoted
from warcli.game.view import View
from warcli.storage.replay.replay_format import Fields, action_fields
from warcli.system.signals import emergency_cleanup, uninterrupted

_ANSWERS = ["flip", *Lifeline]
_LONGEST_ANSWER = 1_000  # bytes
_LONGEST_ERROR_LINE = 4_000  # bytes, which two workers can write to one pipe without mixing them
_SECONDS_TO_EXIT = 1  # how long a program gets, after it has closed its output or we have closed its input
# If a program cannot be started for one of these reasons, that is no fault of its own.
_OUR_LIMITS = {
    errno.EMFILE: "the limit on open files is reached. Raise it with ulimit -n",
    errno.ENFILE: "the system's limit on open files is reached. Close other applications",
    errno.EAGAIN: "the limit on processes is reached. Raise it with ulimit -u",
    errno.ENOMEM: "there is not enough memory. Close other applications",
}


class _Broken(Exception):
    """The program has broken the protocol. The text is the fault's cause."""


class _Process:
    """One run of a program's command, which is sent lines and read line by line."""

    def __init__(self, name: str, command: list[str], timeout: float) -> None:
        """Start the command. If that fails, the `strerror` of the `OSError` says why."""
        self._timeout = timeout
        self._events_sent = 0  # how many of this game's events it has been sent
        self._unread = b""
        self._exit_deadline = 0.0
        ours, theirs = os.pipe()
        self._relay = Thread(target=_pass_on_stderr, args=(name, ours), daemon=True)
        try:
            self._relay.start()
            self._child = system.Child(command, stderr=theirs)
        except RuntimeError:  # the thread did not start, because threads count against the limit on processes
            raise OSError(errno.EAGAIN, os.strerror(errno.EAGAIN)) from None
        finally:
            os.close(theirs)

    def ask(self, view: View, seat: Seat) -> Choice:
        self._send(view, turn_fields(view, seat, with_chance=False))
        answer = self._receive(self._timeout)
        if answer.lower() not in _ANSWERS:
            raise _Broken(f"it answered {quoted(answer)}, not flip, swap, trade or shuffle")
        if answer.lower() == "flip":
            return FLIP
        if (lifeline := Lifeline(answer.lower())) not in view.lifelines(seat):
            raise _Broken(f"it answered {quoted(answer)}, but that lifeline is spent")
        return UseLifeline(lifeline, seat)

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
        """After `close_input`, give the process a moment to exit."""
        self._exit_cause(self._exit_deadline - time.monotonic())

    def kill(self) -> None:
        self._child.kill()
        self._relay.join(_SECONDS_TO_EXIT)  # its standard error must be copied before we report on it

    def _send(self, view: View, last: Fields) -> None:
        """Send the actions that it has not seen, and then `last`. One write wakes it only once."""
        data = json_lines(*map(action_fields, view.events[self._events_sent :]), last).encode()
        self._events_sent = len(view.events)
        with suppress(BrokenPipeError):  # reading its answer shows what has become of it
            while data:
                if not (taken := self._child.write(data, self._timeout)):
                    raise _Broken(self._exit_cause() or f"it did not read its input for {self._timeout:g} s")
                data = data[taken:]

    def _receive(self, seconds: float) -> str:
        """Read one line. The deadline is for all of it, so a trickle of bytes gains no time."""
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
                return f"it was killed by signal {-code}" if code < 0 else f"it exited with code {code}"
            if time.monotonic() >= deadline:
                return None
            time.sleep(0.002)


def _pass_on_stderr(name: str, pipe: int) -> None:
    """Copy a program's standard error to ours, with its name before each line, until the pipe closes."""
    label = f"{name}: ".encode(sys.stderr.encoding, "replace")
    with open(pipe, "rb") as lines:
        while line := lines.readline(_LONGEST_ERROR_LINE):
            with suppress(OSError):  # a program must not be held up because our standard error is gone
                os.write(2, label + line.removesuffix(b"\n") + b"\n")


class Program:
    """A chooser that asks a process, which lives from game to game until it faults.

    For each game, call `begin_game`, seat it in a match, and call `end_game`. Then `fault` is that game's.
    """

    def __init__(self, name: str, command: list[str], timeout: float) -> None:
        self.fault: Fault | None = None
        self.why_not_started: str | None = None  # kept out of the fault, as a replay holds no command
        self._name = name
        self._command = command
        self._timeout = timeout
        self._process: _Process | None = None
        self._is_left_over = False  # the process has not answered since the result of an earlier game
        self._is_checked = False  # whether it has finished a game without writing an extra answer
        emergency_cleanup.callback(self.kill)

    def begin_game(self) -> None:
        self.fault = self.why_not_started = None
        self._is_left_over = self._process is not None
        if not self._process:
            self._start()

    def __call__(self, view: View, seat: Seat) -> Choice:
        if not self._process:
            return FLIP
        is_left_over, self._is_left_over = self._is_left_over, False
        try:
            return self._process.ask(view, seat)
        except _Broken as broken:
            self.kill()
            if is_left_over:  # what it did after the last result is no fault in this game
                self._start()
            else:
                self.fault = Fault(view.rounds + 1, str(broken))
        return self(view, seat)

    def end_game(self, view: View) -> None:
        """Send the program the game's result."""
        if not self._process:
            return
        try:
            self._process.send_result(view)
        except _Broken:
            self.kill()
            return
        # A program that answers more than its turns runs ahead unnoticed. The end of its output shows it.
        if not self._is_checked:
            self._process.close_input()
            if spare := self._process.spare_answer():
                self.fault = Fault(view.rounds, f"it wrote {quoted(spare)} without being asked")
            self._is_checked = not spare
            self.wait()
            self.kill()

    def close_input(self) -> None:
        if self._process:
            self._process.close_input()

    def wait(self) -> None:
        """After `close_input`, give the process a moment to exit."""
        if self._process:
            self._process.wait()

    def kill(self) -> None:
        with uninterrupted():
            process, self._process = self._process, None
            if process:
                process.kill()

    def _start(self) -> None:
        try:
            with uninterrupted():
                self._process = _Process(self._name, self._command, self._timeout)
        except OSError as error:
            if error.errno in _OUR_LIMITS:
                advice = f"{_OUR_LIMITS[error.errno]}, or enter fewer programs"
                raise WarError(f"cannot run another program: {advice}.") from None
            self.fault = Fault(1, "it could not be started")
            self.why_not_started = f"{quoted(self._command[0])}: {str(error.strerror).rstrip('.')}"

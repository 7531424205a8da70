"""A full-screen terminal: pictures redrawn in place, keys as they are pressed, and all put back after."""

import os
import re
import signal
import time
from collections import deque
from collections.abc import Callable, Container
from contextlib import ExitStack, suppress
from typing import NamedTuple, TextIO

from warcli import system
from warcli.signals import last_steps, uninterrupted
from warcli.terminal.style import clip, for_stream, is_terminal

Picture = Callable[[int, int], list[str]]  # lines for so many columns and rows

_ENTER = "\x1b[?1049h\x1b[?25l\x1b[?7l"  # the alternate screen, no cursor, no wrapping
_LEAVE = "\x1b[?7h\x1b[?25h\x1b[?1049l"

# An escape sequence is one key, or the digits in F8's `ESC [ 1 9 ~` would spend lifelines.
_KEY = re.compile(r"\x1b\[\[?[0-?]*[ -/]*[@-~]|\x1bO.|\x1b[^\x1b]?|\r\n|.", re.DOTALL)
_UNFINISHED_KEY = re.compile(rb"\x1b(\[[0-?]*|O)?\Z")
_ARROWS = {"A": "up", "B": "down", "C": "right", "D": "left"}
_NAMES = {" ": "space", "\r": "enter", "\n": "enter", "\r\n": "enter", "\t": "tab", "\x04": "q"} | {
    f"\x1b{form}{letter}": name for form in "[O" for letter, name in _ARROWS.items()
}

_POLL = 0.05
# Terminals do not report that a key is held. Its repeats come quicker than this, and taps slower.
_REPEAT = 0.12


class Key(NamedTuple):
    name: str
    repeated: bool


def has_console(stream: TextIO) -> bool:
    if not is_terminal(stream):
        return False
    try:
        os.close(system.open_keyboard())
    except OSError:
        return False
    return True


class Console:
    def __init__(self, stream: TextIO) -> None:
        self._stream = stream
        self._picture: Picture = lambda columns, rows: []
        self._drawn_size = (0, 0)
        self._keys: deque[Key] = deque()
        self._last_key = ("", 0.0)
        self._job_signals: set[int] = set()
        self._idle = False
        self._taken = ExitStack()

    def __enter__(self) -> "Console":
        with ExitStack() as opened:
            self._keyboard = system.open_keyboard()
            opened.callback(os.close, self._keyboard)
            for number in system.JOB_SIGNALS:
                before = signal.signal(number, self._on_job_signal)
                opened.callback(signal.signal, number, before)
            opened.callback(self._give_back)
            last_steps.callback(self._give_back)
            self._take()
            self._opened = opened.pop_all()
        return self

    def __exit__(self, *_: object) -> None:
        with uninterrupted():
            self._opened.close()

    @property
    def size(self) -> tuple[int, int]:
        columns, rows = os.get_terminal_size(self._stream.fileno())
        return columns or 80, rows or 24

    def show(self, picture: Picture) -> None:
        self._picture = picture
        self._drawn_size = columns, rows = self.size
        lines = picture(columns, rows)[:rows]
        lines += [""] * (rows - len(lines))
        frame = "".join(f"\x1b[{row};1H{clip(line, columns - 1)}\x1b[K" for row, line in enumerate(lines, 1))
        self._write(for_stream(frame, self._stream))

    def peek(self, seconds: float = float("inf"), ignoring: Container[str] = ()) -> Key | None:
        """Wait this long at most for a key, and leave it there. Repeats of those `ignoring` are dropped."""
        deadline = time.monotonic() + seconds
        while True:
            self._keep_up()
            self._read(0 if self._keys else max(0, min(_POLL, deadline - time.monotonic())))
            while self._keys and self._keys[0].repeated and self._keys[0].name in ignoring:
                self._keys.popleft()
            if self._keys or time.monotonic() >= deadline:
                return self._keys[0] if self._keys else None

    def key(self) -> Key:
        self.peek()
        return self._keys.popleft()

    def _read(self, seconds: float) -> None:
        self._idle = True
        typed = system.read_keyboard(self._keyboard, seconds)
        self._idle = False
        if typed is None:
            return
        while _UNFINISHED_KEY.search(typed) and (more := system.read_keyboard(self._keyboard, 0.02)):
            typed += more
        now = time.monotonic()
        for code in _KEY.findall(typed.decode(errors="replace") or "q"):  # no terminal left: quit
            name = _NAMES.get(code, code.lower())
            last_name, last_time = self._last_key
            self._keys.append(Key(name, name == last_name and now - last_time < _REPEAT))
            self._last_key = name, now

    def _on_job_signal(self, number: int, _: object) -> None:
        """Act at once, ahead of the shell's prompt, unless that could cut into a frame."""
        self._job_signals.add(number)
        if self._idle:
            self._idle = False
            self._keep_up()

    def _keep_up(self) -> None:
        """Follow Ctrl-Z, `fg` and resizing."""
        if self._job_signals:
            self._give_back()
            system.obey_stop(self._job_signals)
            self._take()
            self._job_signals.clear()
        if self._drawn_size != self.size:
            self.show(self._picture)

    def _take(self) -> None:
        system.take_keyboard(self._keyboard, undo=self._taken)
        self._taken.callback(self._write, _LEAVE)
        self._write(_ENTER)
        self._drawn_size = (0, 0)

    def _give_back(self) -> None:
        with uninterrupted(), suppress(OSError):  # the window may be gone
            self._taken.close()

    def _write(self, text: str) -> None:
        self._stream.write(text)
        self._stream.flush()

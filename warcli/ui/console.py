"""A full-screen terminal: pictures redrawn in place, keys as they are pressed, and all put back after."""

import os
import signal
import sys
import time
from collections.abc import Callable
from contextlib import ExitStack, suppress
from typing import TextIO

from warcli import system
from warcli.system.signals import emergency_cleanup, uninterrupted
from warcli.ui.keyboard import Keyboard
from warcli.ui.streams import for_stream, is_terminal
from warcli.words.text_style import clip

Picture = Callable[[int, int], list[str]]  # takes the columns and rows of a window, and gives its lines

# Switch to the alternate screen, hide the cursor, stop wrapping lines, and have pastes marked.
_ENTER = "\x1b[?1049h\x1b[?25l\x1b[?7l\x1b[?2004h"
# The screen is cleared first, for terminals that have no alternate one, such as GNU screen by default.
_LEAVE = "\x1b[H\x1b[J\x1b[?2004l\x1b[?7h\x1b[?25h\x1b[?1049l"
_CTRL_L = b"\x0c"


def has_console(stream: TextIO) -> bool:
    if not is_terminal(stream):
        return False
    try:
        os.close(system.open_keyboard())
    except OSError:
        return False
    return True


class Console:
    """The terminal, for as long as a `with` block lasts."""

    def __init__(self, stream: TextIO) -> None:
        self.keys = Keyboard(self._read, time.monotonic, sys.stdin.encoding)
        self._stream = stream
        self._picture: Picture = lambda columns, rows: []
        self._drawn: list[str] = []
        self._drawn_size = (0, 0)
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
            emergency_cleanup.callback(self._give_back)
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
        size = columns, rows = self.size
        lines = picture(columns, rows)[:rows]
        lines += [""] * (rows - len(lines))
        # Only the rows that have changed are sent, which keeps a slow link from flickering.
        before = self._drawn if size == self._drawn_size else []
        changed = [(row, line) for row, line in enumerate(lines) if before[row : row + 1] != [line]]
        self._drawn, self._drawn_size = lines, size
        frame = "".join(f"\x1b[{row + 1};1H{clip(line, columns - 1)}\x1b[K" for row, line in changed)
        self._write(for_stream(frame, self._stream))

    def _read(self, seconds: float) -> bytes | None:
        self._keep_up()
        self._idle = True
        typed = system.read_keyboard(self._keyboard, seconds)
        self._idle = False
        if typed and _CTRL_L in typed:
            self._drawn_size = (0, 0)  # so that all rows are drawn again
        return typed

    def _on_job_signal(self, number: int, _: object) -> None:
        """Follow Ctrl-Z or `fg` at once, ahead of the shell's prompt, unless a frame is being written."""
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

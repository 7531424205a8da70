"""A sign of life during work that may turn out to be long."""

import sys
from threading import Event, Thread

from warcli.ui.streams import is_terminal

PATIENCE = 0.8  # seconds; starting the program has taken the rest of the first one


class WaitingSign:
    """Its `text` stands on a terminal's standard error from a second after `start`, until `stop`.

    A thread draws it, so the work need not pause. The cursor stays at the left, so a complaint overwrites it.
    """

    def __init__(self, text: str) -> None:
        self.text = text
        self._is_over = Event()
        self._thread: Thread | None = None

    def __enter__(self) -> "WaitingSign":
        self.start()
        return self

    def __exit__(self, *_: object) -> None:
        self.stop()

    def start(self) -> None:
        if is_terminal(sys.stderr):
            self._is_over.clear()
            self._thread = Thread(target=self._draw, daemon=True)
            self._thread.start()

    def stop(self) -> None:
        self._is_over.set()
        if self._thread:
            self._thread.join()

    def _draw(self) -> None:
        if self._is_over.wait(PATIENCE):
            return
        while not self._is_over.is_set():
            print(f"{self.text}\x1b[K\r", end="", file=sys.stderr, flush=True)
            self._is_over.wait(0.1)
        print("\x1b[K", end="", file=sys.stderr, flush=True)

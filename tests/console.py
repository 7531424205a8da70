"""A console with scripted keys and a clock of its own, so that no test depends on the machine's pace."""

from collections import deque

from warcli.ui.keys import Keyboard
from warcli.words.style import plain

_ALL_DONE = 200  # seconds after the last key, when the terminal is gone


class ScriptedConsole:
    """`script` has the seconds since the last bytes, and the next bytes."""

    def __init__(self, script, size=(80, 24)):
        self.size = size
        self.keys = Keyboard(self._read, lambda: self._now, "utf-8")
        self.pictures = []
        self.times = []  # at which each picture was shown
        self._now = 0
        self._script, due = deque(), 0
        for pause, data in script:
            due += pause
            self._script.append((due, data if isinstance(data, bytes) else data.encode()))
        self._gone = due + _ALL_DONE

    def show(self, picture):
        self.pictures.append(plain("\n".join(picture(*self.size))))
        self.times.append(self._now)

    def _read(self, seconds):
        if self._script and self._script[0][0] <= self._now + seconds:
            due, data = self._script.popleft()
            self._now = max(self._now, due)
            return data
        self._now += seconds
        return b"" if self._now > self._gone else None


def taps(*keys):
    """Each long after the last, when whatever that began is over."""
    return [(100, key) for key in keys]

"""A console with scripted keys and a clock of its own, so that no test depends on the machine's pace."""

from collections import deque
from datetime import date

from tests.storage.saved.games import store
from warcli.ui.keyboard import Keyboard
from warcli.ui.screens.navigator import Navigator
from warcli.words.text_style import plain

UP, DOWN, RIGHT, LEFT = (f"\x1b[{letter}" for letter in "ABCD")
ESC = "\x1b"
TODAY = date(2026, 12, 25)
_LONG = 15  # seconds, after which whatever a key began is over


class ScriptedConsole:
    """`script` has the seconds since the last bytes, and the next bytes. After it the terminal is gone."""

    def __init__(self, script, size=(80, 24)):
        self.size, self.now = size, 0
        self.keys = Keyboard(self._read, lambda: self.now, "utf-8")
        self.pictures = []
        self.times = []  # at which each picture was shown
        self.seen = []  # the picture in sight at each key, and at the end
        self._script, due = deque(), 0
        for pause, data in [*script, (_LONG, b"")]:
            due += pause
            self._script.append((due, data if isinstance(data, bytes) else data.encode()))

    @property
    def last(self):
        return self.pictures[-1]

    def show(self, picture):
        self.pictures.append(plain("\n".join(picture(*self.size))))
        self.times.append(self.now)

    def _read(self, seconds):
        if self._script[0][0] > self.now + seconds:
            self.now += seconds
            return None
        due, data = self._script.popleft() if len(self._script) > 1 else self._script[0]
        self.now = max(self.now, due)
        self.seen.append(self.last)
        return data


def taps(*keys):
    return [(_LONG, key) for key in keys]


def sit(script, setup=None, past=(), size=(80, 24), delay=None, today=lambda: TODAY):
    """`war play` at the table: from this game, or else from the start screen."""
    console = ScriptedConsole(taps(*script) if isinstance(script, str) else script, size)
    games = store()
    console.games = [games.play_on(setup, past)] if setup else []
    for game in console.games:
        game.is_fresh = True
    navigator = Navigator(games, console.games, delay, today)
    navigator.run(console)
    console.shared = navigator.to_share()
    for game in console.games:
        game.close()
    return console

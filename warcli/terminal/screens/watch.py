"""Watching a game at the table, forwards and backwards, or as paced lines where there is no terminal."""

import time
from collections.abc import Iterable, Iterator
from functools import partial
from itertools import chain
from typing import TextIO

from warcli.game.events import End, Event
from warcli.game.view import View
from warcli.terminal.console import Console, has_console
from warcli.terminal.style import say
from warcli.terminal.table.animation import BEAT, act_out, beats_after
from warcli.terminal.table.picture import draw_table
from warcli.terminal.table.table import Table
from warcli.terminal.words.events import Narrator
from warcli.terminal.words.help import unused_key

_STEP_KEYS = {"n": 1, "right": 1, "enter": 1, "b": -1, "left": -1, "backspace": -1}
_SPEED_KEYS = {"+": 2.0, "=": 2.0, "up": 2.0, "-": 0.5, "down": 0.5}
_SLOWEST, _FASTEST = 1 / 8, 64


def watch_game(
    game: View, stream: TextIO, delay: float | None, start: int = 0, to_come: Iterable[Event] = ()
) -> None:
    """Show a game's events, on a table where the first so many have happened already.

    If it is still being played, each step of `to_come` adds to those events.
    """
    beat = BEAT if delay is None else delay
    if not has_console(stream):
        narrator = Narrator(game)
        for event in chain(game.events[start:], to_come):
            say(stream, *narrator.tell(event))
            time.sleep(0 if isinstance(event, End) else beat)
        return
    with Console(stream) as console:
        watcher = _Watcher(console, game, start, iter(to_come), beat)
        finished = watcher.watch()
        columns, rows = console.size
    if finished:  # the last picture stays, to be read at leisure
        watcher.table.keys, watcher.table.status = {}, ""
        say(stream, "\n".join(draw_table(watcher.table, columns, rows)).strip("\n"), "")


def stepped(table: Table, game: View, key: str) -> Table | None:
    """The table one event on or back, if that is what the key is for."""
    if key not in _STEP_KEYS:
        return None
    seen = len(table.view.events)
    if _STEP_KEYS[key] > 0:
        for event in game.events[seen : seen + 1]:
            table.see(event)
        return table
    earlier = Table(game, max(0, seen - 1), table.keyed_seats)
    earlier.shows_memory = table.shows_memory
    return earlier


class _Watcher:
    """The table, with the speed and the pause that the keys have set."""

    def __init__(
        self, console: Console, game: View, start: int, to_come: Iterator[Event], beat: float
    ) -> None:
        self.table = Table(game, start, keyed_seats=[])
        self._console = console
        self._game = game
        self._to_come = to_come
        self._beat = beat
        self._speed = 1.0
        self._paused = False
        self._left = False

    def watch(self) -> bool:
        """False if the watcher left early."""
        beats = 2.0
        while not self._left:
            if not self._linger(beats):
                continue
            if not (coming := self._coming()):
                return True
            for scene, beats in act_out(coming, self.table.view, self.table.narrator.names):
                self.table.acting = scene
                if not self._linger(beats):
                    break
            else:
                self.table.see(coming)
                beats = beats_after(coming)
        return False

    def _coming(self) -> Event | None:
        seen, events = len(self.table.view.events), self._game.events
        while seen == len(events) and next(self._to_come, None):
            pass
        return events[seen] if seen < len(events) else None

    def _linger(self, beats: float) -> bool:
        """Stay on this picture for its time. False if a key has led away from it."""
        while True:
            table, pause = self.table, "go on" if self._paused else "pause"
            table.keys = {
                "Space": pause,
                "n": "step",
                "b": "back",
                "+": "faster",
                "-": "slower",
                "m": "memory",
                "q": "quit",
            }
            table.status = "paused" if self._paused else f"speed {self._speed:g}x"
            self._console.show(partial(draw_table, table))
            if not self._console.keys.peek(
                float("inf") if self._paused else beats * self._beat / self._speed
            ):
                return True
            key = self._console.keys.key()
            if _STEP_KEYS.get(key.name) == 1 and not self._coming():
                return True
            if key.name == "q":
                self._left = True
                return False
            if moved := stepped(table, self._game, key.name):
                self.table, self._paused = moved, True
                return False
            if key.name == "space":
                self._paused = not self._paused
            elif key.name == "m":
                table.shows_memory = not table.shows_memory
            elif key.name in _SPEED_KEYS:
                self._speed = min(_FASTEST, max(_SLOWEST, self._speed * _SPEED_KEYS[key.name]))
            else:
                table.notice = unused_key(key)

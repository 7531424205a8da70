"""Watching a game at the table, or as paced lines where there is no terminal."""

import time
from collections.abc import Iterable, Iterator
from typing import TextIO

from warcli.game.events import End, Event, Round
from warcli.game.setup import Setup
from warcli.terminal.console import Console, has_console
from warcli.terminal.style import say
from warcli.terminal.table.table import BEAT, Table, beats_after
from warcli.terminal.words.events import Narrator

_STEP_KEYS = ("n", "right", "enter")
_SPEED_KEYS = {"+": 2.0, "=": 2.0, "up": 2.0, "-": 0.5, "down": 0.5}
_SLOWEST, _FASTEST = 1 / 8, 64


def watch_game(
    setup: Setup, events: Iterable[Event], stream: TextIO, delay: float | None, before: Iterable[Event] = ()
) -> None:
    """Show `events`, on a table where those `before` have happened already."""
    beat = BEAT if delay is None else delay
    if not has_console(stream):
        narrator = Narrator(setup)
        for event in events:
            say(stream, *narrator.tell(event))
            time.sleep(0 if isinstance(event, End) else beat)
        return
    table = Table(setup, keyed_seats=[])
    for event in before:
        table.see(event)
    with Console(stream) as console:
        finished = _Watcher(console, table, beat).watch(events)
        columns, rows = console.size
    if finished:  # the last picture stays, to be read at leisure
        table.keys, table.status = {}, ""
        say(stream, "\n".join(table.picture(columns, rows)).rstrip(), "")


class _Watcher:
    def __init__(self, console: Console, table: Table, beat: float) -> None:
        self._console = console
        self._table = table
        self._beat = beat
        self._speed = 1.0
        self._paused = False

    def watch(self, events: Iterable[Event]) -> bool:
        """False if the watcher left early."""
        return all(self._linger(beats) for beats in self._steps(events))

    def _steps(self, events: Iterable[Event]) -> Iterator[float]:
        yield 2
        for event in events:
            if isinstance(event, Round) and event.is_war:
                for beats in self._table.fight(event):
                    if self._paused:  # a step is a whole round
                        break
                    yield beats
            self._table.see(event)
            yield beats_after([event])

    def _linger(self, beats: float) -> bool:
        """Stay on this picture for its time, or until a step. False to leave."""
        while True:
            pause = "go on" if self._paused else "pause"
            self._table.keys = {"Space": pause, "n": "step", "+": "faster", "-": "slower", "q": "quit"}
            self._table.status = "paused" if self._paused else f"speed {self._speed:g}x"
            self._console.show(self._table.picture)
            if not self._console.peek(float("inf") if self._paused else beats * self._beat / self._speed):
                return True
            key = self._console.key().name
            if key == "q":
                return False
            if key in _STEP_KEYS:
                self._paused = True
                return True
            self._paused ^= key == "space"
            self._speed = min(_FASTEST, max(_SLOWEST, self._speed * _SPEED_KEYS.get(key, 1)))

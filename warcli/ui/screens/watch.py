"""Watching a game at the table, forwards and backwards, or as paced lines where there is no terminal."""

import time
from collections.abc import Iterable, Iterator
from functools import partial
from itertools import chain
from typing import TextIO

from warcli.game.events import End, Event
from warcli.game.view import View
from warcli.ui.console import Console, has_console
from warcli.ui.keymap import Binding, action_for, legend
from warcli.ui.screens.look_back import STEP_BACK, STEP_ON, stepped
from warcli.ui.streams import say
from warcli.ui.table.animation import BEAT, act_out, beats_after
from warcli.ui.table.picture import draw_table
from warcli.ui.table.table import Table
from warcli.words.events import Narrator
from warcli.words.help import unused_key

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
            for scene, beats in act_out(coming, self.table.view, self.table.narrator.players):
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
            table, bindings = self.table, self._bindings()
            table.keys = legend(bindings)
            table.status = "paused" if self._paused else f"speed {self._speed:g}x"
            self._console.show(partial(draw_table, table))
            if not self._console.keys.peek(
                float("inf") if self._paused else beats * self._beat / self._speed
            ):
                return True
            key = self._console.keys.key()
            if not (action := action_for(bindings, key.name)):
                table.notice = unused_key(key.name, key.text)
            elif (goes_on := action()) is not None:
                return goes_on

    def _bindings(self) -> list[Binding[bool | None]]:
        """An action gives None to stay on the picture, or else what `_linger` is to give."""
        return [
            Binding(("space",), "go on" if self._paused else "pause", self._toggle_pause),
            Binding((*STEP_ON, "enter"), "step", partial(self._step, 1)),
            Binding(STEP_BACK, "back", partial(self._step, -1)),
            Binding(("+", "=", "up"), "faster", partial(self._speed_up, 2)),
            Binding(("-", "down"), "slower", partial(self._speed_up, 0.5)),
            Binding(("m",), "memory", self._toggle_memory),
            Binding(("q",), "quit", self._quit),
        ]

    def _step(self, events: int) -> bool:
        if events > 0 and not self._coming():
            return True
        self.table, self._paused = stepped(self.table, self._game, events), True
        return False

    def _toggle_pause(self) -> None:
        self._paused = not self._paused

    def _speed_up(self, factor: float) -> None:
        self._speed = min(_FASTEST, max(_SLOWEST, self._speed * factor))

    def _toggle_memory(self) -> None:
        self.table.shows_memory = not self.table.shows_memory

    def _quit(self) -> bool:
        self._left = True
        return False

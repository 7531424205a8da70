"""Watching a game at the table, forwards and backwards, or as paced lines where there is no terminal."""

import time
from collections.abc import Iterable, Iterator
from functools import partial
from itertools import chain, islice
from math import inf
from sys import maxsize
from typing import TextIO

from warcli.game.events import End, Event
from warcli.game.view import View
from warcli.storage.saved.notes import Notes
from warcli.ui.console import Console, has_console
from warcli.ui.screens.screen import QUIT, Binding, Screen, indented, run
from warcli.ui.screens.table_screen import TableScreen, TableSettings
from warcli.ui.streams import say
from warcli.ui.table.animation import USUAL_DELAY, Frame, act_out, time_to_read
from warcli.ui.table.table_drawing import draw_table, table_columns
from warcli.ui.table.table_state import Table, TableBuilder
from warcli.words.narrator import Narrator

_SLOWEST, _FASTEST = 1 / 8, 64
_JUMP = 20  # a page key moves by this many events


def watch_game(
    game: View, stream: TextIO, delay: float | None, start: int = 0, to_come: Iterable[Event] = ()
) -> bool:
    """Show a game's events from index `start` on. If it is still being played, `to_come` adds to them.

    Returns False if the watcher left before the end, and so must not be told how it ended.
    """
    if not has_console(stream):
        narrator = Narrator(game)
        for event in chain(game.events[start:], to_come):
            say(stream, *narrator.tell(event))
            time.sleep(0 if isinstance(event, End) else USUAL_DELAY if delay is None else delay)
        return True
    viewer = WatchScreen(game, start, TableSettings(delay, Notes(kept=False)), to_come=to_come)
    with Console(stream) as console:
        run(console, viewer.go_on() or viewer)
        columns, rows = console.size
    if viewer.is_at_the_end:  # the last picture stays, to be read at leisure
        inner = table_columns(columns, rows)
        say(
            stream,
            "\n".join(indented(draw_table(viewer.table(), "", inner, rows), inner, columns)).strip("\n"),
            "",
        )
    return viewer.is_at_the_end or bool(viewer.builder.view.end)


class WatchScreen(TableScreen):
    """A game to watch, paused at first. With a screen to go `back` to, it stays open at the game's end."""

    def __init__(
        self,
        game: View,
        events_seen: int,
        settings: TableSettings,
        back: Screen | None = None,
        to_come: Iterable[Event] = (),
    ) -> None:
        super().__init__(TableBuilder(game, events_seen, is_played=False), settings)
        self.is_at_the_end = False
        self._game, self._back, self._to_come = game, back, iter(to_come)
        self._speed = 1.0

    def go_on(self) -> Screen | None:
        return self.play(self._frames_to_the_end())

    def at_rest(self) -> Table:
        table, view = self.builder.at_rest(), self.builder.view
        return (
            table._replace(said=(self.builder.narrator.outcome(view.end, view.sizes),)) if view.end else table
        )

    def bindings(self) -> list[Binding]:
        back = [Binding(("enter",), "review", lambda: self._back)] if self._back else []
        return [
            Binding(
                ("space",),
                "pause" if self.frame else "play",
                partial(self._step, 0) if self.frame else self.go_on,
            ),
            Binding(("right", "n"), "step", partial(self._step, 1), shown_as="←→"),
            Binding(("left", "b", "backspace"), "", partial(self._step, -1)),
            Binding(("+", "=", "up"), "" if back else "speed", partial(self._speed_up, 2), shown_as="+-"),
            Binding(("-", "down"), "", partial(self._speed_up, 0.5)),
            Binding(("pagedown",), "", partial(self._step, _JUMP), f"{_JUMP} rounds on", shown_as="PgDn"),
            Binding(("pageup",), "", partial(self._step, -_JUMP), f"{_JUMP} rounds back", shown_as="PgUp"),
            Binding(("home",), "", partial(self._step, -maxsize), "the start"),
            Binding(("end",), "", partial(self._step, maxsize), "the end"),
            *self.more_key(),
            *back,
            self.help_key(),
        ]

    def seconds(self) -> float:
        return super().seconds() / self._speed if self.frame else inf

    def after_frames(self) -> Screen | None:
        return QUIT if self.is_at_the_end and not self._back else None

    def _frames_to_the_end(self) -> Iterator[Frame]:
        yield Frame(self.at_rest(), USUAL_DELAY)
        while event := self._coming():
            yield from act_out(event, self.builder)
            yield Frame(self.at_rest(), time_to_read(event) if self.settings.pace else 0)
        self.is_at_the_end = True

    def _coming(self) -> Event | None:
        seen, events = len(self.builder.view.events), self._game.events
        while seen == len(events) and next(self._to_come, None):
            pass
        return events[seen] if seen < len(events) else None

    def _step(self, events: int) -> Screen | None:
        """Go on by this many events, or back if it is negative, and pause there."""
        if events < 0:
            self.builder = TableBuilder(
                self._game, max(0, len(self.builder.view.events) + events), is_played=False
            )
        for event in islice(iter(self._coming, None), max(0, events)):
            self.builder.view.see(event)
        return self.play(iter(()))

    def _speed_up(self, factor: float) -> None:
        self._speed = min(_FASTEST, max(_SLOWEST, self._speed * factor))

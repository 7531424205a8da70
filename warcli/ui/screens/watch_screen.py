"""Watching a game at the table, forwards and backwards, or as paced lines where there is no terminal."""

import time
from collections.abc import Iterable, Iterator
from functools import partial
from itertools import chain, islice
from sys import maxsize
from typing import TextIO

from warcli.game.events import End, Event
from warcli.game.view import View
from warcli.storage.saved.record_file import RecordFile
from warcli.ui.console import Console, has_console
from warcli.ui.screens.screen import QUIT, Binding, Screen, back_key, indented, run
from warcli.ui.screens.table_screen import TableScreen, TableSettings
from warcli.ui.streams import say
from warcli.ui.table.animation import USUAL_DELAY, Frame, act_out, time_to_read
from warcli.ui.table.table_drawing import draw_table, table_columns
from warcli.ui.table.table_state import Table, TableBuilder
from warcli.words.help_text import how_to_play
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
    viewer = WatchScreen(game, start, TableSettings(delay, RecordFile(is_on_disk=False)), to_come=to_come)
    viewer.go_on()
    with Console(stream) as console:
        run(console, viewer)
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
        self.back = back_key(lambda: back)._replace(keys=("esc", "enter")) if back else None
        self._game, self._to_come = game, iter(to_come)
        self._speed = 1.0

    def go_on(self) -> None:
        self.play(self._frames_to_the_end())

    def at_rest(self) -> Table:
        table, view = self.builder.at_rest(), self.builder.view
        return (
            table._replace(said=(self.builder.narrator.outcome(view.end, view.sizes),)) if view.end else table
        )

    def bindings(self) -> list[Binding]:
        """Up and Down are left out, as a mouse wheel sends them. On macOS, Home and the like scroll."""

        def step(keys: tuple[str, ...], events: int, help: str = "") -> Binding:
            return Binding(keys, "", partial(self._step, events), help, repeats=True)

        def speed(keys: tuple[str, ...], factor: float) -> Binding:
            return Binding(keys, "", partial(self._speed_up, factor), repeats=True)

        pause = Binding(("space",), "pause", partial(self._step, 0))
        return [
            pause if self.frame else Binding(("space",), "play", self.go_on),
            step(("right", "n"), 1)._replace(label="step", shown_as="←→"),
            step(("left", "b", "backspace"), -1),
            speed(("+", "="), 2)._replace(label="" if self.back else "speed", shown_as="+-"),
            speed(("-",), 0.5),
            step(("f", "pagedown"), _JUMP, f"{_JUMP} rounds on"),
            step(("r", "pageup"), -_JUMP, f"{_JUMP} rounds back"),
            step(("s", "home"), -maxsize, "the start"),
            step(("e", "end"), maxsize, "the end"),
            *self.more_key(),
            self.help_key(how_to_play(self._game.rules)),
        ]

    def animation_keys(self) -> list[Binding]:
        """There are none, because all keys work while the game plays."""
        return []

    def seconds(self) -> float:
        return super().seconds() / self._speed

    def tick(self) -> Screen | None:
        super().tick()
        return QUIT if self.is_at_the_end and not self.back else None

    def _frames_to_the_end(self) -> Iterator[Frame]:
        yield Frame(self.at_rest(), USUAL_DELAY if self.settings.pace else 0)
        while event := self._coming():
            yield from act_out(event, self.builder)
            yield Frame(self.at_rest(), time_to_read(event) if self.settings.pace else 0)
        self.is_at_the_end = True

    def _coming(self) -> Event | None:
        seen, events = len(self.builder.view.events), self._game.events
        while seen == len(events) and next(self._to_come, None):
            pass
        return events[seen] if seen < len(events) else None

    def _step(self, events: int) -> None:
        """Go on by this many events, or back if it is negative, and pause there."""
        if events < 0:
            self.builder = TableBuilder(
                self._game, max(0, len(self.builder.view.events) + events), is_played=False
            )
        for event in islice(iter(self._coming, None), max(0, events)):
            self.builder.view.see(event)
        self.play(iter(()))

    def _speed_up(self, factor: float) -> None:
        self._speed = min(_FASTEST, max(_SLOWEST, self._speed * factor))

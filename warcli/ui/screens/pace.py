"""Showing events at the table: how long each stays, and what a key does meanwhile."""

from collections.abc import Callable
from functools import partial
from math import ceil
from typing import NamedTuple

from warcli.game.events import Event, Round, Used
from warcli.ui.console import Console
from warcli.ui.keys import Key
from warcli.ui.table.animation import BEAT, act_out, beats_after
from warcli.ui.table.picture import draw_table
from warcli.ui.table.table import Table

PLAYING_KEYS = ("space", "enter", "n")

_HURRIED_ROUNDS, _HURRIED_WAR = 2.5, 1.75  # seconds for all the rounds of a game's rest, and for its last war
_FRAME = 0.05  # seconds
_SKIP = {"any key": "skip"}


class Pace(NamedTuple):
    """A way of playing on. The numbers are shares of the usual time."""

    plain: float  # for a plain round
    other: float
    carried_on_by: str | None = None  # a key that skips a war, and lets the game run on


TO_DECISION, TO_WAR, AUTO = Pace(0.25, 0.5, "n"), Pace(0.5, 1), Pace(1, 1)


class Pacer:
    def __init__(self, console: Console, table: Table, delay: float | None) -> None:
        self._console = console
        self._table = table
        self._beat = BEAT if delay is None else delay
        # From a war, a lifeline of the computer's or a decision until a fresh key, a held key does not count.
        self._ignoring_repeats = False

    def ask(self, keys: dict[str, str]) -> Key:
        """Draw the table, and wait for a key."""
        self._ignoring_repeats |= bool(self._table.deciders)
        self._draw(keys)
        self._wait(float("inf"))
        self._ignoring_repeats = False
        return self._console.keys.key()

    def show(self, events: list[Event], pace: Pace = AUTO) -> str | None:
        """Put events on the table. Gives the key that skipped their animation, if one did."""
        skipped_by = None
        for index, event in enumerate(events):
            before = beats_after(events[index - 1]) if index else 0
            skipped_by = skipped_by or self._animate(event, self._beat * pace.other, before)
            self._table.see(event)
        return skipped_by

    def pause(self, last: Event, pace: Pace, keys: dict[str, str]) -> bool:
        """Whether a key came. One that stops `AUTO` does nothing else; any other is kept for its own job."""
        self._draw(keys)
        beats = beats_after(last)
        key = self._wait(beats * self._beat * (pace.other if beats > 1 else pace.plain))
        if key and pace is AUTO:
            self._console.keys.key()
        return key is not None

    def hurry(self, play_out: Callable[[], list[Event]]) -> None:
        """Show the rest of a game in about five seconds, with its last war acted out. A key skips it all."""
        self._table.clear()
        self._ignoring_repeats = True
        self._draw(_SKIP)
        events, skipped = play_out(), False
        last_war = next((each for each in reversed(events) if isinstance(each, Round) and each.is_war), None)
        each_frame = ceil(len(events) * _FRAME / _HURRIED_ROUNDS)
        seconds = min(self._beat, _HURRIED_ROUNDS * each_frame / len(events))
        for number, event in enumerate(events, start=1):
            if event is last_war and not skipped:
                beats = sum(
                    beats for _, beats in act_out(event, self._table.view, self._table.narrator.players)
                )
                skipped = self._animate(event, _HURRIED_WAR / beats, 0) is not None
            self._table.see(event)
            if number % each_frame == 0 and not skipped:
                self._draw(_SKIP)
                skipped = bool(self._wait(seconds) and self._console.keys.key())

    def linger_at_end(self) -> None:
        self._ignoring_repeats = True
        self._draw({})
        self._wait(4 * self._beat)

    def _animate(self, event: Event, beat: float, beats_before: float) -> str | None:
        """A key that skips what a player did not ask for does only that."""
        table = self._table
        scenes = list(act_out(event, table.view, table.narrator.players))
        if scenes and beats_before:  # the round before the computer's lifeline must be seen too
            scenes.insert(0, (table.scene, beats_before))
        asked_for = isinstance(event, Used) and event.by in table.view.people
        table.clear()
        for scene, beats in scenes:
            self._ignoring_repeats = True
            table.acting = scene
            self._draw(_SKIP)
            if self._wait(beats * beat):
                return None if asked_for else self._console.keys.key().name
        return None

    def _draw(self, keys: dict[str, str]) -> None:
        self._table.keys = keys
        self._console.show(partial(draw_table, self._table))

    def _wait(self, seconds: float) -> Key | None:
        return self._console.keys.peek(seconds, ignoring=PLAYING_KEYS if self._ignoring_repeats else ())

"""Playing at the table: what each key does, and at what pace."""

from collections.abc import Callable
from functools import partial

from warcli.analysis.advice import deciders
from warcli.errors import IllegalChoice
from warcli.game.events import FLIP, Event, Used
from warcli.match import Match
from warcli.terminal.console import Console
from warcli.terminal.keys import LIFELINE_KEYS, Key
from warcli.terminal.preferences import Preferences
from warcli.terminal.screens.help import page_through, show_help
from warcli.terminal.table.animation import BEAT, act_out, beats_after
from warcli.terminal.table.picture import draw_table, notice_fits
from warcli.terminal.table.table import Table
from warcli.terminal.words.advice import addressed, hint
from warcli.terminal.words.help import about_saving, unused_key

PLAYING_KEYS = ("space", "enter", "n")

# For each key that plays on: the share of their usual time that plain rounds and everything else get.
_PACES = {"n": (0.3, 0.6), "w": (0.5, 1), "a": (1, 1)}


class TableGame:
    """One game at the table."""

    def __init__(
        self,
        console: Console,
        match: Match,
        preferences: Preferences,
        resume_path: Callable[[], str | None],
        status: str = "",
    ) -> None:
        self._console = console
        self._match, self._view = match, match.view
        self._preferences = preferences
        self._resume_path = resume_path
        self._beat = BEAT if preferences.delay is None else preferences.delay
        self.table = Table(self._view, len(self._view.events), self._view.people)
        self.table.status, self.table.shows_memory = status, preferences.shows_memory
        # From a war, a lifeline of the computer's or a decision until a fresh key, a held key does not count.
        self._ignoring_repeats = False

    def play(self) -> None:
        """Until the game is over or the player leaves."""
        self._show(self._match.begin())
        while not self._view.end:
            self.table.deciders = deciders(self._view)
            self._ignoring_repeats |= bool(self.table.deciders)
            self._draw(self._legend())
            self._wait(float("inf"))
            key = self._console.keys.key()
            self._ignoring_repeats = False
            if key.name == "q":
                return
            self._obey(key)
        self._ignoring_repeats = True
        self._draw({})
        self._wait(6 * self._beat)

    def _legend(self) -> dict[str, str]:
        can_decide = any(map(self._view.lifelines, self._view.people))
        return {
            "n": "next decision" if can_decide else "to the end",
            "Space": "flip",
            "h": "hint",
            "m": "hide memory" if self.table.shows_memory else "show memory",
            "?": "help",
            "q": "quit",
        }

    def _obey(self, key: Key) -> None:
        table = self.table
        if key.name in ("space", "enter"):
            self._show(self._match.apply(FLIP))
        elif key.name in _PACES:
            self._play_on(key.name)
        elif key.name in LIFELINE_KEYS:
            try:
                self._show(self._match.use(*LIFELINE_KEYS[key.name]))
            except IllegalChoice as error:
                table.notice = [table.narrator.refusal(*LIFELINE_KEYS[key.name], error)]
        elif key.name == "h":
            self._hint()
        elif key.name == "m":
            table.shows_memory = self._preferences.shows_memory = not table.shows_memory
        elif key.name == "?":
            show_help(self._console, self._view.rules, [about_saving(self._resume_path())])
        else:
            table.notice = unused_key(key) or table.notice

    def _hint(self) -> None:
        view, table = self._view, self.table
        table.notice = [
            addressed(hint(view, seat)[1], view, table.narrator.names, seat) for seat in view.people
        ]
        if not notice_fits(table, *self._console.size):
            page_through(self._console, table.notice)
            table.notice = []

    def _play_on(self, key: str) -> None:
        """A key stops `a` and does nothing else. One that stops `n` or `w` is kept, and does its own job."""
        view, wars = self._view, self._view.wars
        plain_pace, pace = _PACES[key]
        while True:
            events = self._match.apply(FLIP)
            skipped_by = self._show(events, pace)
            if view.end or skipped_by not in (None, "n" if key == "n" else None):
                return
            if key != "a" and (deciders(view) or (key == "w" and view.wars > wars)):
                return
            self._draw({"any key": "stop"} if key == "a" else self._legend())
            beats = beats_after(events[-1])
            if self._wait(beats * self._beat * (pace if beats > 1 else plain_pace)):
                if key == "a":
                    self._console.keys.key()
                return

    def _show(self, events: list[Event], pace: float = 1) -> str | None:
        """Put events on the table. Gives the key that skipped their animation, if one did."""
        skipped_by = None
        for index, event in enumerate(events):
            skipped_by = skipped_by or self._animate(
                event, pace, beats_after(events[index - 1]) if index else 0
            )
            self.table.see(event)
        return skipped_by

    def _animate(self, event: Event, pace: float, beats_before: float) -> str | None:
        """A key that skips what a player did not ask for does only that."""
        scenes = list(act_out(event, self.table.view, self.table.narrator.names))
        if scenes and beats_before:  # the round before the computer's lifeline must be seen too
            scenes.insert(0, (self.table.scene, beats_before))
        asked_for = isinstance(event, Used) and event.by in self._view.people
        self.table.notice, self.table.deciders = [], []
        for scene, beats in scenes:
            self._ignoring_repeats = True
            self.table.acting = scene
            self._draw({"any key": "skip"})
            if self._wait(beats * self._beat * pace):
                return None if asked_for else self._console.keys.key().name
        return None

    def _draw(self, keys: dict[str, str]) -> None:
        self.table.keys = keys
        self._console.show(partial(draw_table, self.table))

    def _wait(self, seconds: float) -> Key | None:
        return self._console.keys.peek(seconds, ignoring=PLAYING_KEYS if self._ignoring_repeats else ())

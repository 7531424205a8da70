"""Playing at the table: what each key does, and at what pace."""

from warcli.analysis.hints import hint
from warcli.errors import IllegalChoice
from warcli.game.events import FLIP, Event, Round
from warcli.game.rules import SEATS, Lifeline
from warcli.match import Match
from warcli.terminal.console import Console, Key
from warcli.terminal.screens.start import end_screen, help_screen
from warcli.terminal.table.table import LIFELINE_KEYS, Table, beats_after

_FLIP_KEYS = ("space", "enter")
_LIFELINES = {
    key: (kind, seat) for seat in SEATS for key, kind in zip(LIFELINE_KEYS[seat], Lifeline, strict=True)
}
_KEYS = {"Space": "flip", "w": "next war", "a": "to the end", "h": "hint", "?": "help", "q": "quit"}


class TableGame:
    def __init__(self, console: Console, match: Match, beat: float, score: str) -> None:
        self._console = console
        self._match = match
        self._beat = beat
        self._table = Table(match.setup, match.people)
        self._table.status = score
        for event in match.history:
            self._table.see(event)
        # From the start of a war until a fresh key, the repeats of a held Space do not count.
        self._ignoring_repeats = False

    def play(self) -> None:
        """Until the game is over or the player leaves."""
        self._show(self._match.begin())
        helping = False
        while not self._match.game.end:
            self._table.keys = _KEYS
            self._console.show(help_screen(self._match.setup.rules) if helping else self._table.picture)
            self._wait(float("inf"))
            key = self._console.key().name
            self._ignoring_repeats = False
            helping = key == "?" and not helping
            if key == "q":
                return
            self._obey(key)
        self._table.keys = {}
        self._console.show(self._table.picture)
        self._wait(6 * self._beat)

    def wants_rematch(self, path: str | None, score: str) -> bool:
        self._console.show(
            end_screen(self._match.setup, self._match.history, self._table.log[-1], path, score)
        )
        while (key := self._console.key().name) not in ("r", "q"):
            pass
        return key == "r"

    def _obey(self, key: str) -> None:
        table, match = self._table, self._match
        if key in _FLIP_KEYS:
            self._show(match.apply(FLIP))
        elif key in ("w", "a"):
            self._play_on(to_the_end=key == "a")
        elif key == "h":
            table.notice = [table.narrator.hint(hint(match.knowledge, seat), seat) for seat in match.people]
        elif key in _LIFELINES:
            try:
                self._show(match.use(*_LIFELINES[key]))
            except IllegalChoice as error:
                table.notice = [table.narrator.refusal(*_LIFELINES[key], error)]

    def _play_on(self, to_the_end: bool) -> None:
        """A key stops `a` and does nothing else. One that stops `w` is kept, and does its own job."""
        while True:
            self._table.keys = {"any key": "stop"} if to_the_end else _KEYS
            wars = self._match.game.wars
            events = self._match.apply(FLIP)
            if (
                self._show(events)
                or self._match.game.end
                or (self._match.game.wars > wars and not to_the_end)
            ):
                return
            self._console.show(self._table.picture)
            if self._wait(beats_after(events) * self._beat * (1 if to_the_end else 0.5)):
                if to_the_end:
                    self._console.key()
                return

    def _show(self, events: list[Event]) -> bool:
        """Put events on the table. True if a key skipped a war's animation."""
        skipped = False
        for event in events:
            if isinstance(event, Round) and event.is_war:
                skipped = self._animate(event)
            self._table.see(event)
        return skipped

    def _animate(self, war: Round) -> bool:
        self._ignoring_repeats = True
        keys, self._table.keys = self._table.keys, {"any key": "skip"}
        for beats in self._table.fight(war):
            self._console.show(self._table.picture)
            if self._wait(beats * self._beat):
                self._console.key()
                return True
        self._table.keys = keys
        return False

    def _wait(self, seconds: float) -> Key | None:
        return self._console.peek(seconds, ignoring=_FLIP_KEYS if self._ignoring_repeats else ())

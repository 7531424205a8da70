"""The start screen: what was left unfinished, today's deal, a new game, and the last review."""

from datetime import date
from typing import NamedTuple

from warcli.game.rules import P1, P2, Level, Player, Rules, named_players
from warcli.saved.notes import Result
from warcli.saved.record import Found, Record
from warcli.terminal.console import Console
from warcli.terminal.layout import Panel, arrange, gap, inner_columns, wrapped
from warcli.terminal.screens.fields import Entry, Name, Row, Setting
from warcli.terminal.screens.help import show_help
from warcli.terminal.style import bold, clip, dim, key_legend, red
from warcli.terminal.words.help import unused_key
from warcli.text import counted, printable

MEAN_ROUNDS = {"3": 236, "5": 135, "10": 53, "25": 17}  # by war size, from `war sim`

_STYLES = {Level.EASY: "whimsical", Level.NORMAL: "counts cards", Level.HARD: "plans ahead"}
_PITCH = "Won cards come back nearly in order. See a war coming, and guard your aces."
_WIDEST = 76


class Continue(NamedTuple):
    path: str


class Daily(NamedTuple):
    names: list[str]


class NewGame(NamedTuple):
    players: tuple[Player, Player]
    war_cards: int


class LookBack(NamedTuple):
    game: Found


Pick = Continue | Daily | NewGame | LookBack


class StartScreen:
    """The menu, set as the record suggests."""

    def __init__(self, record: Record, today: date) -> None:
        self.notice: list[str] = []
        self._record, self._today = record, today
        last = record.last_settings
        level, war_cards = (last.level, str(last.war_cards)) if last else (Level.NORMAL, "3")
        lengths = {
            n: (f"about {rounds}", "sudden death" if n == "25" else "rounds")
            for n, rounds in MEAN_ROUNDS.items()
        }
        if war_cards not in lengths:  # it takes the place of the nearest
            del lengths[min(lengths, key=lambda size: abs(int(size) - int(war_cards)))]
            lengths = dict(
                sorted({**lengths, war_cards: ("as last time", "")}.items(), key=lambda item: int(item[0]))
            )
        levels = {str(each): self._standing(each) for each in Level if each in _STYLES or each is level}
        self._opponent = Setting(
            "Opponent", {"computer": (), "friend": ()}, "computer" if level else "friend"
        )
        self._level = Setting("Level", levels, level or Level.NORMAL)
        self._war_size = Setting("War size", lengths, war_cards)
        self._names = [Name("Your name", "Player 1"), Name("Their name", "Player 2")]
        for field, name in zip(self._names, last.names[: 1 if level else 2] if last else (), strict=False):
            field.text = "" if name == field.default else printable(name)

        self._continue = Entry("Continue", _progress(record.unfinished[0])) if record.unfinished else None
        self._daily = Entry("Today's deal", self._about_today())
        self._new = Entry("New game")
        self._review = Entry("Review your last game") if record.last_finished else None
        self._row: Row = self._continue or self._new

    def ask(self, console: Console) -> Pick | None:
        """None to leave."""
        while True:
            console.show(self.picture)
            key, rows = console.keys.key(), self._rows()
            self.notice = []
            if self._row.take(key):
                continue
            if key.name == "q":
                return None
            if key.name == "enter":
                return self._pick()
            if key.name in ("up", "down", "tab"):
                self._row = rows[(rows.index(self._row) + (-1 if key.name == "up" else 1)) % len(rows)]
            elif key.name == "?":
                show_help(console, Rules(int(self._war_size.value)), [])
            else:
                self.notice = unused_key(key)

    def picture(self, columns: int, rows: int) -> list[str]:
        inner, brief = inner_columns(columns, _WIDEST), columns < 80 or rows < 22
        panels, listed = [Panel(4, [f"♠ {red('♥')}  {bold('W A R')}  {red('♦')} ♣"])], self._rows()
        for index, row in enumerate(listed):
            distance = abs(index - listed.index(self._row))
            panels += [gap(20)] * isinstance(row, Entry)
            panels.append(Panel(3 + distance if distance else 0, row.lines(row is self._row, brief)))
        keys = {"Enter": "play", "arrows": "move", "?": "how to play", "q": "quit"}
        if isinstance(self._row, Name):
            keys = {"Enter": "play", "arrows": "move", "letters": "type a name"}
        told = (
            Panel(1, wrapped(list(map(bold, self.notice)), inner))
            if self.notice
            else Panel(21, wrapped([dim(_PITCH)], inner))
        )
        return arrange(
            [*panels, gap(22), told, gap(23), Panel(2, key_legend(keys, inner))], inner, columns, rows
        )

    def _rows(self) -> list[Row]:
        friend = self._opponent.value == "friend"
        settings: list[Row] = [*self._names, self._war_size] if friend else [self._level, self._war_size]
        return [
            row
            for row in (self._continue, self._daily, self._new, self._opponent, *settings, self._review)
            if row
        ]

    def _pick(self) -> Pick:
        record, names = self._record, [field.text.strip() for field in self._names]
        if self._row is self._continue:
            return Continue(record.unfinished[0].note.file)
        if self._row is self._daily:
            return Continue(begun.note.file) if (begun := self._first_try()) else Daily(names[:1])
        if self._row is self._review and record.last_finished:
            return LookBack(record.last_finished)
        level = None if self._opponent.value == "friend" else Level(self._level.value)
        return NewGame(named_players(names[: 1 if level else 2], level), int(self._war_size.value))

    def _first_try(self) -> Found | None:
        """Today's, if it is not over."""
        return next(
            (each for each in self._record.unfinished if each.note.daily == self._today and each.note.counts),
            None,
        )

    def _standing(self, level: Level) -> tuple[str, ...]:
        record, played = self._record, self._record.played(level)
        won = f"won {record.results[level, Result.WON]} of {played}" if played else ""
        return (
            (_STYLES.get(level, "never acts"), won) if record.results else (_STYLES.get(level, "never acts"),)
        )

    def _about_today(self) -> str:
        run, result = self._record.run_of_days(self._today), self._record.days.get(self._today)
        parts = [f"{self._today.day} {self._today:%B}", "begun" if self._first_try() else result or ""]
        return " · ".join(filter(None, [*parts, f"{counted(run, 'day')} in a row" if run else ""]))


def _progress(game: Found) -> str:
    note, now = game
    first, second = (clip(printable(name), 12) for name in note.names)
    who = f"against {note.level}" if note.level else f"{first} against {second}"
    cards = f", {counted(now.cards[P1], 'card')} to {now.cards[P2]}" if now.cards else ""
    return f"{who}, round {now.rounds:,}{cards}"

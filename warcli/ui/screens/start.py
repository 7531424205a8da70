"""The start screen: what was left unfinished, the daily deals, a new game, and the record."""

from collections.abc import Callable
from datetime import date
from enum import Enum, auto
from functools import partial
from typing import NamedTuple

from warcli.game.rules import Player, Rules
from warcli.game.text import counted, printable
from warcli.storage.saved.catalog import Catalog, Found
from warcli.storage.saved.record import read_record
from warcli.ui.console import Console
from warcli.ui.keymap import Binding, action_for, legend
from warcli.ui.layout import Panel, arrange, gap, inner_columns, wrapped
from warcli.ui.screens.days import EarlierDays
from warcli.ui.screens.fields import Entry, Name, Row, Setting
from warcli.ui.screens.help import page_through, show_help
from warcli.ui.screens.settings import Settings
from warcli.words.daily import (
    SQUARES_EXPLAINED,
    day_and_month,
    first_trys_line,
    standing,
    what_enter_does,
)
from warcli.words.help import unused_key
from warcli.words.record import ACCURACY_EXPLAINED, accuracy_and_trend, progress
from warcli.words.style import bold, dim, key_legend, red

_WIDEST = 76
_ABOUT_ROWS = 2  # kept free for what is said of the current row, so that the menu stands still
_LOOK_AT_THE_DATE = 1  # seconds
_ABOUT_NEW_GAME = (
    "The higher card takes both, and a tie is a war. Won cards come back nearly in order, so you can "
    "see a war coming and dodge it with a lifeline."
)
_ABOUT_PRACTICE = "Ten decisions from real games, each with its answer at once. A good way to begin."
_ABOUT_ACCURACY = "Wins are mostly luck, so this scores your choices: 100% is the best one every time."


class Continue(NamedTuple):
    path: str


class Daily(NamedTuple):
    day: date
    name: str


class NewGame(NamedTuple):
    players: tuple[Player, Player]
    rules: Rules


class LookBack(NamedTuple):
    game: Found


class Other(Enum):
    PRACTICE = auto()
    QUIT = auto()


Pick = Continue | Daily | NewGame | LookBack | Other
Action = Callable[[], Pick | None]  # None to stay on this screen


class StartScreen:
    """The menu, set as the record suggests."""

    def __init__(self, console: Console, catalog: Catalog, today: Callable[[], date]) -> None:
        self._console, self._catalog, self._today = console, catalog, today
        self._record = record = read_record(catalog)
        self._settings = Settings(record)
        self._daily, self._new = Entry("Today's deal"), Entry("New game", about=_ABOUT_NEW_GAME)
        self._show_today()
        self.notice = [printable(catalog.notes.problem)] if catalog.notes.problem else []

        # The entries above and below the new game, each with what Enter does there.
        self._above: dict[Row, Action] = {}
        self._below: dict[Row, Action] = {}
        if record.unfinished:
            entry = Entry("Continue", progress(record.unfinished), "Go on with the game that you left.")
            self._above[entry] = partial(Continue, record.unfinished.path)
        self._above[self._daily] = lambda: Daily(self._day.day, self._settings.own_name)
        self._above[
            Entry("Earlier deals", about="Play the deal of a day that you missed, against the hard level.")
        ] = self._pick_a_day
        score = f"last score {record.practice.right} of {record.practice.asked}" if record.practice else ""
        if not (score or record.scores):
            score = "new here? Start with this"
        self._above[Entry("Practice", score, _ABOUT_PRACTICE)] = lambda: Other.PRACTICE
        if record.scores:
            self._below[Entry("Your accuracy", accuracy_and_trend(record), _ABOUT_ACCURACY)] = self._explain
        if record.last_finished:
            entry = Entry("Review your last game", about="See each of your decisions, and try one again.")
            self._below[entry] = partial(LookBack, record.last_finished)
        self._row: Row = next(iter(self._above)) if record.unfinished else self._new

    def ask(self) -> Pick:
        while True:
            self._console.show(self.picture)
            while not self._console.keys.peek(_LOOK_AT_THE_DATE):
                if self._today() != self._day.day:
                    self._show_today()
                    self._console.show(self.picture)
            key = self._console.keys.key()
            self.notice = []
            if isinstance(self._row, Name) and self._row.take(key):
                continue
            action = action_for(self._bindings(), key.name)
            if action is None:
                self.notice = unused_key(key.name, key.text)
            elif (pick := action()) is not None:
                return pick

    def picture(self, columns: int, rows: int) -> list[str]:
        inner, brief = inner_columns(columns, _WIDEST), columns < 80 or rows < 20
        panels, listed = [Panel(5, [f"♠ {red('♥')}  {bold('W A R')}  {red('♦')} ♣"]), gap(33)], self._rows()
        for index, row in enumerate(listed):
            if row is self._new or row is next(iter(self._below), None):
                panels.append(gap(31))
            distance = abs(index - listed.index(self._row))
            panels.append(Panel(4 + distance if distance else 0, row.lines(row is self._row, brief)))
            if row is self._daily:
                shared = [f"    {line}" for line in wrapped(first_trys_line(self._day), inner - 4)]
                panels.append(Panel(20 if distance else 3, shared))
        about = wrapped([dim(self._row.about)], inner)
        # In a small window, what a setting means matters more than the rows that are far from it.
        told = Panel(6 if isinstance(self._row, Setting) else 22, about + [""] * (_ABOUT_ROWS - len(about)))
        if self.notice:
            told = Panel(1, wrapped(list(map(bold, self.notice)), inner))
        keys = Panel(2, key_legend(legend(self._bindings()), inner))
        return arrange([*panels, gap(30), told, gap(32), keys], inner, columns, rows)

    def _bindings(self) -> list[Binding[Pick | None]]:
        is_setting, is_name = isinstance(self._row, Setting), isinstance(self._row, Name)
        entry = (self._above | self._below).get(self._row)
        return [
            Binding(("enter",), "choose" if entry else "play", entry or self._new_game),
            Binding(("down", "tab"), "move", partial(self._move, 1), shown_as="↑↓"),
            Binding(("up",), "", partial(self._move, -1)),
            Binding(
                ("right", "space"), "change" if is_setting else "", partial(self._change, 1), shown_as="←→"
            ),
            Binding(("left",), "", partial(self._change, -1)),
            # In a name these are letters, but Ctrl-D and a closed window still arrive as `q`.
            Binding(("?",), "" if is_name else "how to play", self._help),
            Binding(("q",), "" if is_name else "quit", lambda: Other.QUIT),
        ]

    def _rows(self) -> list[Row]:
        return [*self._above, self._new, *self._settings.rows, *self._below]

    def _show_today(self) -> None:
        self._day = day = self._catalog.day(self._today())
        parts = [day_and_month(day.day), standing(day)]
        if run := self._record.run_of_days(day.day):
            parts.append(f"{counted(run, 'day')} in a row")
        self._daily.note = " · ".join(parts)
        if day.result:
            self._daily.about = f"Copy that line for a friend. {SQUARES_EXPLAINED} {what_enter_does(day)}"
        else:
            self._daily.about = (
                f"Everybody gets the same cards today, against the hard level. {what_enter_does(day)}"
            )

    def _move(self, step: int) -> Pick | None:
        rows = self._rows()
        self._row = rows[(rows.index(self._row) + step) % len(rows)]
        return None

    def _change(self, step: int) -> Pick | None:
        if isinstance(self._row, Setting):
            self._row.change(step)
        return None

    def _help(self) -> Pick | None:
        show_help(self._console, self._settings.rules, [])
        return None

    def _explain(self) -> Pick | None:
        page_through(self._console, ACCURACY_EXPLAINED)
        return None

    def _new_game(self) -> Pick:
        return NewGame(self._settings.players, self._settings.rules)

    def _pick_a_day(self) -> Pick | None:
        day = EarlierDays(self._catalog.day, self._day.day).ask(self._console)
        return Daily(day, self._settings.own_name) if day else None

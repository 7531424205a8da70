"""The deals of earlier days, and the warning before another try at a deal."""

from collections.abc import Callable
from datetime import date, timedelta
from functools import cache, partial

from warcli.storage.saved.catalog import Day
from warcli.ui.console import Console
from warcli.ui.keymap import Binding, action_for, legend
from warcli.ui.layout import Panel, arrange, gap, inner_columns, wrapped
from warcli.words.daily import (
    before_another_try,
    day_and_month,
    first_trys_line,
    standing,
    what_enter_does,
)
from warcli.words.style import bold, dim, key_legend, pad

_WIDEST = 76
_WEEK = 7
_DATE_COLUMNS = 26


class EarlierDays:
    """A list that starts with yesterday, and goes back a week to the page."""

    def __init__(self, look_up: Callable[[date], Day], today: date) -> None:
        self._look_up = cache(look_up)
        self._yesterday = today - timedelta(1)
        self._back = 0  # days before yesterday
        self._picked: date | None = None
        self._bindings = [  # an action says whether it closes the list
            Binding(("enter",), "play", self._pick),
            Binding(("down", "tab"), "day", partial(self._move, 1), shown_as="↑↓"),
            Binding(("up",), "", partial(self._move, -1)),
            Binding(("right",), "week", partial(self._move, _WEEK), shown_as="←→"),
            Binding(("left",), "", partial(self._move, -_WEEK)),
            Binding(("q", "m"), "back", lambda: True),
        ]

    def ask(self, console: Console) -> date | None:
        while True:
            console.show(self.picture)
            action = action_for(self._bindings, console.keys.key().name)
            if action and action():
                return self._picked

    def picture(self, columns: int, rows: int) -> list[str]:
        inner, top = inner_columns(columns, _WIDEST), self._back - self._back % _WEEK
        listed = [
            Panel(3 + abs(back - self._back) if back != self._back else 0, [self._row(back)])
            for back in range(top, top + _WEEK)
        ]
        current = self._day(self._back)
        about = f"{what_enter_does(current)} Only a deal begun on its own day adds to your days in a row."
        panels = [
            Panel(3, [bold("Earlier deals")]),
            gap(20),
            *listed,
            gap(20),
            Panel(2, wrapped(first_trys_line(current) or [""], inner)),
            Panel(10, wrapped([dim(about)], inner)),
            gap(21),
            Panel(1, key_legend(legend(self._bindings), inner)),
        ]
        return arrange(panels, inner, columns, rows)

    def _row(self, back: int) -> str:
        day = self._day(back)
        title = f"{day.day:%a} {day_and_month(day.day)} {day.day.year}"
        return pad(bold(f"▶ {title}") if back == self._back else f"  {title}", _DATE_COLUMNS) + dim(
            standing(day)
        )

    def _day(self, back: int) -> Day:
        return self._look_up(self._yesterday - timedelta(back))

    def _move(self, days: int) -> bool:
        self._back = max(0, self._back + days)
        return False

    def _pick(self) -> bool:
        self._picked = self._day(self._back).day
        return True


def wants_another_try(console: Console, day: Day) -> bool:
    bindings = [Binding(("enter",), "play it anyway", lambda: True), Binding(("q",), "back", lambda: False)]

    def picture(columns: int, rows: int) -> list[str]:
        inner = inner_columns(columns, _WIDEST)
        warning, *details = before_another_try(day)
        panels = [
            Panel(0, wrapped([bold(warning)], inner), at_least=1),
            gap(3),
            Panel(2, wrapped(details, inner)),
            gap(4),
            Panel(1, key_legend(legend(bindings), inner)),
        ]
        return arrange(panels, inner, columns, rows)

    console.show(picture)
    while True:
        if action := action_for(bindings, console.keys.key(ignoring=("enter",)).name):
            return action()

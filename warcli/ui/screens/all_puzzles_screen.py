"""All puzzles to choose from: the ladder by chapter, and the days by week."""

from collections.abc import Callable
from datetime import date
from functools import partial
from itertools import zip_longest

from warcli.puzzles.puzzle import CHAPTER, NUMBERS, Puzzle, puzzle_for
from warcli.storage.saved.record import Record
from warcli.storage.saved.saved_puzzle import SavedPuzzle
from warcli.ui.screens.screen import Binding, Screen, page_columns
from warcli.words import puzzle_text as words
from warcli.words.text_style import bold, cyan, dim, pad, spaced

_WEEK, _WEEKS_SHOWN = 7, 5
_LADDER_COLUMNS, _CALENDAR_COLUMNS = 36, 35


class AllPuzzlesScreen(Screen):
    """The days lie to the right of the ladder. A narrow window shows only the half that has the cursor."""

    def __init__(self, saved: SavedPuzzle, go_to: Callable[[Puzzle], Screen]) -> None:
        self._record_file, self._today, self._go_to = saved.record_file, saved.today, go_to
        self._number = saved.name if isinstance(saved.name, int) else NUMBERS[0]
        self._day = saved.name if isinstance(saved.name, date) else saved.today
        self._is_on_days = isinstance(saved.name, date)

    def picture(self, columns: int, rows: int) -> list[str]:
        inner, record = page_columns(columns), self._record_file.record
        ladder, calendar = self._ladder(record), self._calendar(record)
        chosen = bold(words.about_puzzle(puzzle_for(self._chosen)))
        if inner < _LADDER_COLUMNS + _CALENDAR_COLUMNS:
            ladder[0] = spaced(ladder[0], dim(words.TO_THE_DAYS), inner)
            half = (
                [*calendar, dim(words.TO_THE_LADDER), dim(words.ABOUT_MARKS)] if self._is_on_days else ladder
            )
            return self.page([chosen, *half], columns, rows)
        lines = [
            pad(left, _LADDER_COLUMNS) + right for left, right in zip_longest(ladder, calendar, fillvalue="")
        ]
        heading = pad(words.ladder_heading(record), _LADDER_COLUMNS + 1) + words.DAYS_HEADING
        whole = [bold(heading), "", *lines, "", chosen, dim(words.ABOUT_MARKS)]
        return self.page(whole if len(whole) < rows else [chosen, *lines], columns, rows)

    def bindings(self) -> list[Binding]:
        def arrow(key: str, across: int, down: int) -> Binding:
            return Binding((key,), "", partial(self._move, across, down), repeats=True)

        return [
            Binding(("enter", "space"), "play", lambda: self._go_to(puzzle_for(self._chosen))),
            arrow("left", -1, 0)._replace(label="choose", shown_as="←↑↓→"),
            arrow("right", 1, 0),
            arrow("up", 0, -1),
            arrow("down", 0, 1),
        ]

    @property
    def _chosen(self) -> int | date:
        return self._day if self._is_on_days else self._number

    def _move(self, across: int, down: int) -> None:
        if self._is_on_days and across < 0 and self._day.weekday() == 0:
            self._is_on_days = False
        elif self._is_on_days:
            day = self._day.toordinal() + across + _WEEK * down
            self._day = date.fromordinal(max(1, min(day, self._today.toordinal())))
        elif across > 0 and self._number % CHAPTER == 0:
            self._is_on_days = True
        elif (number := self._number + across + CHAPTER * down) in NUMBERS:
            self._number = number

    def _cell(self, name: int | date, text: str) -> str:
        return cyan(bold(f"[{text}]")) if name == self._chosen else f" {text} "

    def _day_cell(self, day: date, mark: str) -> str:
        begins_a_month = day.day == 1 and day != self._chosen
        return f"{day:%b}{mark} " if begins_a_month else self._cell(day, f"{day.day:>2}{mark}")

    def _ladder(self, record: Record) -> list[str]:
        lines = []
        for first in NUMBERS[::CHAPTER]:
            chapter = {number: record.progress(number) for number in range(first, first + CHAPTER)}
            cells = "".join(self._cell(number, words.state_mark(each)) for number, each in chapter.items())
            is_found = any(each.is_solved for each in chapter.values())
            lines.append(
                f"{first:>2} {cells}" + (dim(f"idea: {puzzle_for(first).ideas[0]}") if is_found else "")
            )
        return lines

    def _calendar(self, record: Record) -> list[str]:
        """Pages of weeks. The last ends with this week, so that it always has the recent days."""
        today, days_a_page = self._today.toordinal(), _WEEK * _WEEKS_SHOWN
        sunday = today - self._today.weekday() + _WEEK - 1
        sunday -= (sunday - self._day.toordinal()) // days_a_page * days_a_page
        days = list(map(date.fromordinal, range(max(1, sunday + 1 - days_a_page), min(sunday, today) + 1)))
        cells = [self._day_cell(day, words.state_mark(record.progress(day))) for day in days]
        weeks = ["".join(cells[monday : monday + _WEEK]) for monday in range(0, len(days), _WEEK)]
        return [f" {words.about_weeks(days[0], days[-1])}", dim(words.WEEKDAYS), *weeks]

"""What the notes add up to: wins against each level, the run of days, and the accuracy of recent games."""

from collections import Counter
from collections.abc import Sequence
from datetime import date, timedelta
from itertools import islice
from typing import NamedTuple

from warcli.coach.accuracy import accuracy
from warcli.game.rules import Level
from warcli.storage.saved.catalog import Catalog, Found
from warcli.storage.saved.format import GameNote, PracticeNote, Result, ReviewNote, State
from warcli.storage.saved.notes import Notes

ACCURACY_GAMES = 10  # that one figure of accuracy is taken over
_TREND_LENGTH = 20


class Record(NamedTuple):
    """All that the start screen remembers."""

    results: Counter[tuple[Level, Result]]
    days: set[date]  # whose first try was begun on the day, and finished
    trend: list[float]  # the accuracy as it stood after each of the last games with something to decide
    practice: PracticeNote | None
    last_settings: GameNote | None
    unfinished: Found | None
    last_finished: Found | None

    def played(self, level: Level) -> int:
        return sum(self.results[level, result] for result in Result)

    def run_of_days(self, today: date) -> int:
        """A run is not broken until a whole day has gone by."""
        last = today if today in self.days else today - timedelta(1)
        return next(run for run in range(len(self.days) + 1) if last - timedelta(run) not in self.days)


def read_record(catalog: Catalog) -> Record:
    catalog.catch_up()
    results, counted_days, on_time = Counter[tuple[Level, Result]](), set[date](), set[date]()
    for note, count in catalog.notes.results().items():
        if note.daily is None:
            results[note.level, note.result] += count
        elif note.daily not in counted_days:
            results[note.level, note.result] += 1
            counted_days.add(note.daily)
            if not note.late:
                on_time.add(note.daily)
    recent = list(catalog.games())
    finished = (catalog.find(note, finished=True) for note in recent if note.state is State.FINISHED)
    return Record(
        results,
        on_time,
        _trend(catalog.notes),
        next(catalog.notes.read(PracticeNote, "practice"), None),
        next((note for note in recent if not note.daily), None),
        next(filter(None, map(catalog.unfinished, recent)), None),
        next(filter(None, finished), None),
    )


def _trend(notes: Notes) -> list[float]:
    with_decisions = (each for each in notes.read(ReviewNote, "skill") if _accuracy([each]) is not None)
    newest = {each.game: each for each in islice(with_decisions, _TREND_LENGTH + ACCURACY_GAMES - 1)}
    games = list(newest.values())
    figures = [_accuracy(games[ago : ago + ACCURACY_GAMES]) for ago in range(min(len(games), _TREND_LENGTH))]
    return [figure for figure in reversed(figures) if figure is not None]


def _accuracy(games: Sequence[ReviewNote]) -> float | None:
    return accuracy(sum(game.skill for game in games), sum(game.loss for game in games))

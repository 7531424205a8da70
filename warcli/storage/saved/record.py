"""What the screens remember between runs: results, scores, practice and preferences.

A function that writes gives a line to show if it could not.
"""

from collections import Counter
from datetime import date, timedelta
from typing import NamedTuple

from warcli.game.rules import Level
from warcli.storage.saved.catalog import Catalog, Found
from warcli.storage.saved.format import GameNote, LessonsNote, Note, PracticeNote, Preferences, Result
from warcli.storage.saved.notes import Notes
from warcli.storage.saved.totals import read_totals


class Record(NamedTuple):
    """All that the start screen shows of earlier games."""

    results: Counter[tuple[Level, Result]]
    days: frozenset[date]  # whose first try was begun on the day, and finished
    scores: list[tuple[int, int]]  # (right, decisions) in each of the last games that had any, oldest first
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
    totals, recent = read_totals(catalog.notes), list(catalog.games())
    return Record(
        totals.results,
        totals.days,
        list(totals.scores),
        totals.practice,
        next((note for note in recent if not note.daily), None),
        next(filter(None, map(catalog.unfinished, recent)), None),
        next(filter(None, map(catalog.finished, recent)), None),
    )


def read_preferences(notes: Notes) -> Preferences:
    return read_totals(notes).preferences


def note_preferences(preferences: Preferences) -> str | None:
    return _write(preferences)


def note_practice(right: int, asked: int) -> str | None:
    """For a set that is over or was left early. One without any answer leaves the last score as it is."""
    return _write(PracticeNote(right, asked)) if asked else None


def has_had_lessons() -> bool:
    return read_totals(Notes()).lessons


def note_lessons_done() -> str | None:
    return _write(LessonsNote())


def _write(note: Note) -> str | None:
    notes = Notes()
    notes.write(note)
    return notes.problem

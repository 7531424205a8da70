"""Adding the notes up.

The totals are written as a note now and then. So only the notes after that one have to be read, however
many games came before.
"""

from collections import Counter
from collections.abc import Sequence
from datetime import date

from warcli.coach.decisions import Score
from warcli.game.rules import Allowance
from warcli.storage.saved.format import (
    GameNote,
    LessonsNote,
    Note,
    PracticeNote,
    Preferences,
    ResultNote,
    ReviewNote,
    Totals,
)
from warcli.storage.saved.notes import Notes

SCORED_GAMES = 20
LINES_BETWEEN_TOTALS = 400  # about 100 games

_NOTHING = Totals(0, Counter(), frozenset(), None, (), None, False, Preferences())


def read_totals(notes: Notes) -> Totals:
    return _add(*_last_totals_and_later_notes(notes))


def note_totals_if_due(notes: Notes) -> None:
    lines = notes.count_lines()  # first: if a note arrives meanwhile, these totals will be passed over
    before, later = _last_totals_and_later_notes(notes)
    if lines - before.lines > LINES_BETWEEN_TOTALS:
        notes.write(_add(before, later)._replace(lines=lines))


def _last_totals_and_later_notes(notes: Notes) -> tuple[Totals, list[Note]]:
    later: list[Note] = []
    for note in notes.newest_first():
        if isinstance(note, Totals):
            return note, later[::-1]
        later.append(note)
    return _NOTHING, later[::-1]


def _add(before: Totals, notes: Sequence[Note]) -> Totals:
    """The notes come oldest first."""
    results = _results_that_count(before, notes)
    reviews = {note.game: note.grades for note in notes if isinstance(note, ReviewNote) and note.grades}
    scores = map(Score.of, reviews.values())
    deals = [note.daily for note in notes if isinstance(note, GameNote | ResultNote)]
    newest = notes[::-1]
    return Totals(
        lines=before.lines,
        results=before.results + Counter((note.level, note.result) for note in results),
        days=before.days | {note.daily for note in results if note.daily and not note.late},
        last_deal=max(filter(None, [before.last_deal, *deals]), default=None),
        scores=(*before.scores, *scores)[-SCORED_GAMES:],
        practice=next((note for note in newest if isinstance(note, PracticeNote)), before.practice),
        lessons=before.lessons or any(isinstance(note, LessonsNote) for note in notes),
        preferences=next((note for note in newest if isinstance(note, Preferences)), before.preferences),
    )


def _results_that_count(before: Totals, notes: Sequence[Note]) -> list[ResultNote]:
    """The first for each game and for each day. Earlier releases also noted those of Classic War."""
    classic = {note.game for note in notes if isinstance(note, GameNote) and note.lifelines is Allowance.NONE}
    first: dict[date | str | int, ResultNote] = {}
    for index, note in enumerate(notes):
        if isinstance(note, ResultNote) and note.game not in classic and note.daily not in before.days:
            first.setdefault(note.daily or note.game or index, note)
    return list(first.values())

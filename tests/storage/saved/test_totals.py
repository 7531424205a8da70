"""The totals that are carried forward say what the notes before them say."""

import json
from datetime import timedelta
from pathlib import Path

import pytest

from tests.storage.saved.games import DAY, ONE_WIN, SHORT, begin, catalog, daily, flip, play, record
from warcli.coach.decisions import Grade
from warcli.game.rules import Level
from warcli.storage.saved import format as note_format
from warcli.storage.saved.format import (
    LessonsNote,
    PracticeNote,
    Preferences,
    Result,
    ResultNote,
    ReviewNote,
    Totals,
)
from warcli.storage.saved.notes import Notes, notes_path
from warcli.storage.saved.record import read_record
from warcli.storage.saved.totals import LINES_BETWEEN_TOTALS, note_totals_if_due, read_totals

pytestmark = pytest.mark.usefixtures("without_reviews")

LOSS = ResultNote(Level.EASY, Result.LOST, None, False, "")


def note_totals():
    """After enough lines for them to be due."""
    with open(notes_path(), "a") as file:
        file.write("junk\n" * (LINES_BETWEEN_TOTALS + 1))
    catalog().catch_up()
    assert isinstance(next(Notes().newest_first()), Totals)


def note_day(ago, late=False):
    day, game = DAY - timedelta(ago), str(ago)
    result = ResultNote(Level.HARD, Result.WON, day, late, game)
    Notes().write(result, ReviewNote(game, day, 0, 0, (Grade.BEST,) * ago + (Grade.MISSED,)))


def test_everything_is_carried_through_several_totals():
    Notes().write(LOSS, LessonsNote(), PracticeNote(1, 2), Preferences(more=True))
    for days in ([(9, False), (5, False), (4, True)], [(0, False), (2, False), (1, False)], []):
        for ago, late in days:
            note_day(ago, late)
        note_totals()
    Notes().write(LOSS)
    assert read_totals(Notes())[1:] == (
        {(Level.EASY, Result.LOST): 2, (Level.HARD, Result.WON): 6},
        {DAY - timedelta(ago) for ago in (9, 5, 2, 1, 0)},
        DAY,
        tuple((ago, ago + 1) for ago in (9, 5, 4, 0, 2, 1)),
        PracticeNote(1, 2),
        True,
        Preferences(more=True),
    )
    assert all(catalog().day(DAY - timedelta(ago)).review for ago in (9, 0))


def test_totals_are_not_noted_until_they_are_due():
    note_totals()
    Notes().write(*[LOSS] * (LINES_BETWEEN_TOTALS - 1))
    note_totals_if_due(Notes())
    assert len(list(Notes().read(Totals))) == 1


def test_a_first_try_is_found_behind_the_totals():
    play(daily(), rounds=1)
    note_totals()
    assert catalog().day(DAY).unfinished


def test_a_game_or_a_day_on_both_sides_of_the_totals_counts_once():
    game = flip(begin(setup=SHORT))
    note_totals()  # by another window, which sees the end first
    game.close()
    assert record().results == ONE_WIN
    note_day(0)
    note_totals()
    note_day(0)
    assert record().results.total() == 2


@pytest.mark.parametrize(("edit", "losses"), [(lambda lines: lines[1:], 1), (lambda lines: lines * 2, 4)])
def test_totals_are_passed_over_once_lines_before_them_are_removed_or_added(edit, losses):
    Notes().write(LOSS, LOSS)
    note_totals()
    path = Path(notes_path())
    path.write_text("".join(edit(path.read_text().splitlines(keepends=True))))
    assert record().results.total() == losses


@pytest.mark.parametrize("damage", [{"scores": [[0, 0]]}, {"days": [["soon"]]}, {"practice": 3}])
def test_damaged_totals_are_passed_over(damage):
    Notes().write(LOSS)
    note_totals()
    *before, totals = Path(notes_path()).read_text().splitlines()
    Path(notes_path()).write_text("\n".join([*before, json.dumps(json.loads(totals) | damage)]))
    assert not list(Notes().read(Totals)) and record().results.total() == 1


def test_the_start_screens_questions_parse_only_the_newest_lines(monkeypatch):
    model = play(begin(setup=SHORT)).note
    Notes().write(*(model._replace(game=str(number), header="") for number in range(1_000)))
    note_day(1)
    note_totals()
    play(begin(setup=SHORT)), play(begin(), rounds=1)
    parsed = []
    monkeypatch.setattr(
        "warcli.storage.saved.notes.decode", lambda line: parsed.append(line) or note_format.decode(line)
    )
    notes = catalog()
    found = read_record(notes)
    assert found.unfinished and found.last_finished and not notes.day(DAY).is_tried
    assert len(parsed) < 150

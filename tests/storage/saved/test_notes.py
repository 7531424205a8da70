"""The file of notes: its versions, and all that can be wrong with it."""

import json
import os
import shutil
import stat
from concurrent.futures import ProcessPoolExecutor
from datetime import timedelta
from pathlib import Path

import pytest

from tests.shell import ROOT, bash
from tests.storage.saved.games import DAY, begin, catalog, play, record
from tools.fuzz import check_notes
from warcli.game.rules import Allowance, Level
from warcli.storage.saved.format import (
    GameNote,
    Origin,
    PracticeNote,
    Result,
    ResultNote,
    State,
    decode,
    encode,
)
from warcli.storage.saved.notes import MOST_MEGABYTES, Notes, notes_path
from warcli.storage.saved.practice import has_had_lessons, note_lessons_done, note_practice

FIRST, SECOND = (ROOT / f"tests/data/notes-{version}/games.jsonl" for version in (1, 2))
WIN = ResultNote(Level.EASY, Result.WON, None, False, "")


def all_notes():
    return list(Notes().mentioning("note"))


def test_version_1_is_read_whole():
    shutil.copy(FIRST, notes_path())
    found = record()
    assert len(all_notes()) == len(FIRST.read_bytes().splitlines())
    assert {note.state for note in Notes().read(GameNote, "note")} == set(State)
    assert found.results == {(Level.PASSIVE, Result.WON): 1, (Level.HARD, Result.LOST): 1}
    assert (found.run_of_days(DAY), found.trend, catalog().day(DAY).result.result) == (1, [], Result.LOST)
    assert found.last_settings[4:8] == (("Åse", "李雷"), None, 10, Allowance.EACH)
    assert Path(notes_path()).read_bytes() == FIRST.read_bytes()


def test_version_2_is_read_whole():
    shutil.copy(SECOND, notes_path())
    found = record()
    assert len(all_notes()) == len(SECOND.read_bytes().splitlines())
    assert {note.origin for note in Notes().read(GameNote, "note")} == set(Origin)
    assert found.results == {
        (Level.PASSIVE, Result.WON): 1,
        (Level.HARD, Result.LOST): 1,
        (Level.HARD, Result.WON): 1,
    }
    assert found.days == {DAY} and catalog().day(DAY - timedelta(1)).result.late
    assert found.trend == pytest.approx([1, 0.744, 0.794], abs=0.001)
    assert catalog().day(DAY).review.grades == ("wasted", "best", "best")
    assert found.last_settings[4:8] == (("Åse", "李雷"), None, 10, Allowance.REFILL)
    assert found.practice == (3, 4) and has_had_lessons()


def test_notes_are_written_as_in_the_sample():
    for line in SECOND.read_bytes().splitlines():
        written, stored = (json.loads(each) | {"time": None} for each in (encode(decode(line)), line))
        assert list(written.items()) == list(stored.items())


def test_notes_are_only_appended():
    shutil.copy(FIRST, notes_path())
    play(begin())
    assert Path(notes_path()).read_bytes().startswith(FIRST.read_bytes())
    assert record().results[Level.PASSIVE, Result.WON] == 2


@pytest.mark.parametrize(
    "junk",
    [
        b'{"version": 1, "note": "res',
        b'{"version": 2, "note": "result", "level": "easy", "result": "won", "daily": null, "late": f',
        b"\xff\0\n",
        b'["result"]\n',
        b"[" * 10_000 + b'"result"\n',
        b'{"version": 3, "note": "result", "level": "easy", "result": "won", "daily": null}\n',
        b'{"version": 2, "note": "review", "game": "", "daily": null, "skill": NaN, "loss": 1, "grades": []}',
    ],
    ids=lambda junk: ascii(junk[:14]),
)
def test_junk_or_a_torn_line_costs_no_other_note(junk):
    Notes().write(WIN)
    with open(notes_path(), "ab") as file:
        file.write(junk)
    Notes().write(WIN)
    assert Notes().results() == {WIN: 2} and all_notes() == [WIN, WIN]


@pytest.mark.parametrize("sample", [FIRST, SECOND], ids=["1", "2"])
@pytest.mark.parametrize(
    "rewrite",
    [
        lambda line: f"{line}\r",
        lambda line: json.dumps(json.loads(line), sort_keys=True, separators=",:", ensure_ascii=False),
    ],
    ids=["editor", "jq"],
)
def test_notes_saved_by_another_program_say_the_same(sample, rewrite):
    shutil.copy(sample, notes_path())
    clean = record(), all_notes()
    text = "\n".join(map(rewrite, sample.read_text().splitlines()))
    Path(notes_path()).write_bytes(text.encode("utf-8-sig"))
    assert (record(), all_notes()) == clean


@pytest.mark.stress
def test_mutated_notes_never_stop_the_start_screen():
    assert set(map(check_notes, range(200))) == {"all read", "some passed over"}


def test_games_at_once_lose_no_note():
    with ProcessPoolExecutor(4) as pool:
        list(pool.map(Notes().write, [WIN] * 400, chunksize=20))
    assert Notes().results() == {WIN: 400}


@pytest.mark.parametrize(
    ("block", "cause"),
    [
        ("touch data", "its folder is a file"),
        ("mkdir -p data/games.jsonl", "not an ordinary file"),
        ("mkdir data; mkfifo data/games.jsonl", "not an ordinary file"),
    ],
)
def test_notes_that_cannot_be_written_are_named_and_stop_no_game(monkeypatch, block, cause):
    bash(block)
    monkeypatch.setenv("WAR_DATA_DIR", "data")
    assert play(begin()).match.view.end and not record().results
    assert "data/games.jsonl: cannot write" in note_practice(1, 1) and cause in note_lessons_done()


def test_notes_that_are_too_large_are_not_read_and_lose_no_result():
    with open(notes_path(), "wb") as file:
        file.truncate(400 * 10**6)
    play(begin())
    notes = Notes()
    assert not notes.results() and f"{notes_path()}: cannot read" in notes.problem
    assert f"over {MOST_MEGABYTES} MB" in notes.problem
    with open(notes_path(), "rb") as file:
        file.seek(400 * 10**6)
        assert b'"result": "won"' in file.read()
    os.remove(notes_path())


def test_a_new_data_folder_is_private(monkeypatch):
    monkeypatch.setenv("WAR_DATA_DIR", "share/war")
    Notes().write(WIN)
    assert stat.S_IMODE(os.stat("share/war").st_mode) == 0o700


def test_without_war_data_dir_the_systems_folder_is_used(monkeypatch):
    monkeypatch.delenv("WAR_DATA_DIR")
    monkeypatch.setattr("sys.platform", "linux")
    monkeypatch.setenv("HOME", "/home/ann")
    for chosen, folder in (("/data", "/data"), ("", "/home/ann/.local/share")):
        monkeypatch.setenv("XDG_DATA_HOME", chosen)
        assert notes_path() == f"{folder}/war/games.jsonl"


def test_practice_keeps_the_last_score_with_an_answer_and_whether_the_lessons_were_done():
    assert [note_practice(*score) for score in ((7, 10), (1, 3), (0, 0))] == [None] * 3
    assert record().practice == PracticeNote(right=1, asked=3) and not has_had_lessons()
    note_lessons_done()
    assert has_had_lessons()

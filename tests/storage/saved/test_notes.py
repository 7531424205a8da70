"""The file of notes: its versions, and all that can be wrong with it."""

import io
import json
import os
import shutil
import stat
import time
from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta
from pathlib import Path

import pytest

from tests.shell import PATIENCE, ROOT, bash
from tests.storage.saved.games import DAY, SHORT, begin, catalog, play, record
from tools.fuzz import check_notes
from warcli.game.rules import Allowance, Level
from warcli.storage.saved.format import (
    GameNote,
    Origin,
    Result,
    ResultNote,
    State,
    decode,
    encode,
)
from warcli.storage.saved.notes import MOST_MEGABYTES, Notes, notes_path
from warcli.storage.saved.record import has_had_lessons, note_lessons_done, note_practice

FIRST, SECOND = (ROOT / f"tests/data/notes-{version}/games.jsonl" for version in (1, 2))
WIN = ResultNote(Level.EASY, Result.WON, None, False, "")


def all_notes():
    return list(Notes().newest_first())


def test_version_1_is_read_whole():
    shutil.copy(FIRST, notes_path())
    found = record()
    assert len(all_notes()) == len(FIRST.read_bytes().splitlines())
    assert {note.state for note in Notes().read(GameNote)} == set(State)
    assert found.results == {(Level.PASSIVE, Result.WON): 1, (Level.HARD, Result.LOST): 1}
    assert (found.run_of_days(DAY), found.scores, catalog().day(DAY).result.result) == (1, [], Result.LOST)
    assert found.last_settings[4:8] == (("Åse", "李雷"), None, 10, Allowance.EACH)
    assert Path(notes_path()).read_bytes() == FIRST.read_bytes()


def test_version_2_is_read_whole():
    shutil.copy(SECOND, notes_path())
    found = record()
    assert len(all_notes()) == len(SECOND.read_bytes().splitlines())
    assert {note.origin for note in Notes().read(GameNote)} == set(Origin)
    assert found.results == {
        (Level.PASSIVE, Result.WON): 1,
        (Level.HARD, Result.LOST): 1,
        (Level.HARD, Result.WON): 1,
    }
    assert found.days == {DAY} and catalog().day(DAY - timedelta(1)).result.late
    assert found.scores == [(1, 1), (2, 3), (1, 1)]
    assert catalog().day(DAY).review.grades == ("wasted", "best", "best")
    assert found.last_settings[4:8] == (("Åse", "李雷"), None, 10, Allowance.REFILL)
    assert found.practice == (3, 4) and has_had_lessons()


def test_notes_are_written_with_every_key_of_the_sample():
    for line in SECOND.read_bytes().splitlines():
        written, sample = json.loads(encode(decode(line))), json.loads(line)
        assert written.keys() >= sample.keys()
        assert all(written[key] == sample[key] for key in sample.keys() - {"time", "inode"})


def test_notes_are_only_appended():
    shutil.copy(FIRST, notes_path())
    play(begin(setup=SHORT))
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
        b'{"version": 2, "note": "of a later release"}\n',
        b'{"version": 2, "note": "preferences", "more": 1, "coach": null}\n',
    ],
    ids=lambda junk: ascii(junk[:14]),
)
def test_junk_or_a_torn_line_costs_no_other_note(junk):
    Notes().write(WIN)
    with open(notes_path(), "ab") as file:
        file.write(junk)
    Notes().write(WIN)
    assert all_notes() == [WIN, WIN]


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
def test_mutated_notes_never_keep_the_record_from_being_read():
    assert set(map(check_notes, range(150))) == {"all read", "some passed over"}


def test_windows_that_write_at_once_lose_no_note_where_appending_is_not_atomic(monkeypatch):
    """As on Windows, a writer finds the end of the file in one step and writes there in another."""

    class SlowAppender(io.FileIO):
        def write(self, data):
            self.seek(0, os.SEEK_END)
            time.sleep(0.001)
            return super().write(data)

    def open_slowly(path, mode):
        return SlowAppender(path, "r+") if "a" in mode else open(path, mode)

    Path(notes_path()).touch()
    monkeypatch.setattr("warcli.storage.saved.notes.open", open_slowly, raising=False)
    monkeypatch.setattr("warcli.storage.files._LONGEST_WAIT", PATIENCE)
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(lambda _: Notes().write(WIN), range(40)))
    assert all_notes() == [WIN] * 40


def test_a_window_that_was_stopped_while_it_wrote_stops_no_other(monkeypatch):
    monkeypatch.setattr("warcli.storage.files._LONGEST_WAIT", 0.01)
    with Notes().locked():
        Notes().write(WIN)
    assert all_notes() == [WIN]


def test_notes_are_written_even_if_their_lock_cannot_be_opened():
    Path(notes_path()).with_name("games.lock").mkdir()
    Notes().write(WIN)
    assert all_notes() == [WIN]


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
    assert play(begin(setup=SHORT)).match.view.end and not record().results
    assert "data/games.jsonl: cannot write" in note_practice(1, 1) and cause in note_lessons_done()


def test_notes_that_are_too_large_are_not_read_and_lose_no_result():
    with open(notes_path(), "wb") as file:
        file.truncate(101 * 10**6)
    play(begin())
    notes = Notes()
    assert not list(notes.newest_first()) and f"{notes_path()}: cannot read" in notes.problem
    assert f"over {MOST_MEGABYTES} MB" in notes.problem
    with open(notes_path(), "rb") as file:
        file.seek(101 * 10**6)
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

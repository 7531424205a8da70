"""The file of notes: its versions, and all that can be wrong with it."""

import io
import json
import os
import shutil
import stat
import time
from concurrent.futures import ThreadPoolExecutor
from datetime import date, timedelta
from pathlib import Path

import pytest

from tests.shell import PATIENCE, ROOT, bash
from tests.storage.saved.games import DAY, SHORT, begin, offered, play, record, record_path, resume
from tools.fuzz import check_record
from warcli.game.rules import Level
from warcli.storage.safe_files import lock
from warcli.storage.saved.record import Preferences
from warcli.storage.saved.record_file import MOST_MEGABYTES, RecordFile

SAMPLES = {path.parent.name: path for path in sorted(ROOT.glob("tests/data/notes-*/games.jsonl"))}


def opened(sample):
    shutil.copy(SAMPLES[sample], record_path())
    record_file = RecordFile()
    assert record_file.record and not record_file.problem
    return record_file.record


def record_day(back=0):
    (record_file := RecordFile()).write("day", date=str(DAY - timedelta(back)))
    return record_file.problem


def test_version_1_is_read_whole():
    found = opened("notes-1")
    assert found.results == {("passive", "won"): 1, ("hard", "lost"): 1}
    assert (found.days, found.scores) == ({DAY}, [])
    assert found.preferences == Preferences(opponent="friend", war_cards=10, name="Åse", friend="李雷")
    assert found.unfinished["e6280bf3"] == ["/home/ann/games/replays/play-20261225-123436-3.yaml"]
    assert Path(record_path()).read_bytes() == SAMPLES["notes-1"].read_bytes()


def test_version_2_is_read_whole():
    found = opened("notes-2")
    assert found.results == {("passive", "won"): 1, ("hard", "lost"): 1, ("hard", "won"): 1}
    assert (found.days, found.scores) == ({DAY}, [(1, 1), (2, 3), (1, 1)])
    assert (found.practice, found.has_had_lessons, found.preferences.lifelines) == ((3, 4), True, "refill")


def test_notes_with_totals_show_what_their_own_release_showed():
    found = opened("notes-2-totals")
    assert (found.results["normal", "won"], found.played(Level.NORMAL)) == (3, 4)
    assert found.scores == [(1, 2), (1, 1), (1, 4), (3, 3), (2, 3)] and found.practice == (2, 3)
    assert found.days_in_a_row(date(2026, 12, 31)) == 1 and not found.preferences.coach


def test_a_game_that_old_notes_list_as_unfinished_is_continued_and_counts_once():
    sample = SAMPLES["notes-2-totals"]
    Path(record_path()).write_text(sample.read_text().replace("/home/ann/games", os.getcwd()))
    for _ in range(2):
        shutil.copy(sample.with_name("left.yaml"), "left.yaml")
        play(resume(offered() or "left.yaml"))
        assert record().played(Level.NORMAL) == 5


def test_a_result_that_an_earlier_release_noted_for_classic_war_does_not_count():
    Path(record_path()).write_text(SAMPLES["notes-2"].read_text().replace('"each"', '"none"'))
    assert not record().results


def test_version_3_is_read_whole():
    found = opened("notes-3")
    assert (found.results, found.scores, found.days) == ({("normal", "won"): 1}, [(2, 3)], {DAY})
    assert found.progress(1).has_star and len(found.progress(DAY).tries) == 2 and found.progress(2).is_hinted
    assert (found.practice, found.has_had_lessons, found.preferences.name) == ((7, 10), True, "Ann")
    assert set(found.unfinished) == found.ungraded == {"0a1b2c3d"} and found.hints_in("f4961032", "") == {
        (43, 0)
    }


def test_version_3_with_moves_and_hints_is_read_whole():
    found = opened("notes-3-moves")
    assert (found.progress(DAY).tries, found.progress(33).tries) == (["ffff", "sfsf"], ["s"])
    assert found.days == {DAY} and found.played(Level.PASSIVE) == 1
    assert found.hints_in("ec119a37", "") == {(43, 0)}


@pytest.mark.parametrize(
    ("junk", "cause"),
    [
        (b'{"version": 3, "note": "da', "not one whole JSON"),
        (b'{"version": 3, "note": "lessons"} {"version": 3}\n', "not one whole JSON"),
        (b"\0" * 50, "in UTF-8"),
        (b"[" * 100_000 + b"\n", "not one whole JSON"),
        (b'{"version": 4, "note": "day"}\n', "later release"),
        (b'{"version": 3, "note": "hint", "header": "0", "events": "4", "seat": 0}\n', "wrong value"),
        (b'{"version": 3, "note": "practice", "score": [1, 1e999]}\n', "wrong value"),
        (b'{"version": 3, "note": "preference", "key": "name", "value": 7}\n', "wrong value"),
    ],
    ids=["torn", "two", "NULs", "deep", "later", "hint", "huge", "type"],
)
def test_a_faulty_line_is_named_and_costs_no_other_note(junk, cause):
    record_day(0)
    with open(record_path(), "ab") as file:
        file.write(junk)
    problem = record_day(1)
    assert record().days_in_a_row(DAY) == 2
    assert problem.startswith(f"{record_path()}: line 2 ") and cause in problem
    assert ("Upgrade" if cause == "later release" else "Mend or delete") in problem


def test_totals_with_a_huge_number_stop_nothing():
    Path(record_path()).write_text(
        f'{{"version": 2, "note": "totals", "lines": 0, "results": [{"9" * 400}]}}'
    )
    assert not record_day() and record().days == {DAY}


@pytest.mark.parametrize(
    ("save", "cause"),
    [
        (lambda text: text.encode("utf-16"), "in UTF-8"),
        (lambda text: json.dumps(json.loads(text.splitlines()[0]), indent=2).encode(), "not one whole JSON"),
    ],
    ids=["UTF-16", "pretty-printed"],
)
def test_a_record_that_cannot_be_read_is_never_empty_in_silence(save, cause):
    Path(record_path()).write_bytes(save(SAMPLES["notes-2"].read_text()))
    record_file = RecordFile()
    assert (
        not record_file.record.results
        and record_path() in record_file.problem
        and cause in record_file.problem
    )


@pytest.mark.parametrize("sample", SAMPLES)
@pytest.mark.parametrize(
    "rewrite",
    [
        lambda line: f"{line}\r",
        lambda line: json.dumps(json.loads(line), sort_keys=True, separators=",:", ensure_ascii=False),
    ],
    ids=["editor", "jq"],
)
def test_notes_saved_by_another_program_say_the_same(sample, rewrite):
    clean = vars(opened(sample))
    text = "\n".join(map(rewrite, SAMPLES[sample].read_text().splitlines()))
    Path(record_path()).write_bytes(text.encode("utf-8-sig"))
    assert vars(record()) == clean


@pytest.mark.stress
def test_mutated_notes_never_keep_the_record_from_being_read():
    assert set(map(check_record, range(150))) == {"all read", "some passed over"}


def test_windows_that_write_at_once_lose_no_note_where_appending_is_not_atomic(monkeypatch):
    """As on Windows, a writer finds the end of the file in one step and writes there in another."""

    class SlowAppender(io.FileIO):
        def write(self, data):
            self.seek(0, os.SEEK_END)
            time.sleep(0.001)
            return super().write(data)

    def open_slowly(path, mode="r", **options):
        return SlowAppender(path, "r+") if "a" in mode else open(path, mode, **options)

    Path(record_path()).touch()
    monkeypatch.setattr("warcli.storage.saved.record_file.open", open_slowly, raising=False)
    monkeypatch.setattr("warcli.storage.safe_files._LONGEST_WAIT", PATIENCE)
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(record_day, range(40)))
    assert len(record().days) == 40


def test_a_window_that_was_stopped_while_it_wrote_stops_no_other(monkeypatch):
    monkeypatch.setattr("warcli.storage.safe_files._LONGEST_WAIT", 0.01)
    with lock(record_path().replace(".jsonl", ".lock")):
        record_day()
    assert record().days == {DAY}


def test_notes_are_written_even_if_their_lock_cannot_be_opened():
    Path(record_path()).with_name("games.lock").mkdir()
    record_day()
    assert record().days == {DAY}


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
    assert "data/games.jsonl: cannot write" in record_day() and cause in record_day()


def test_notes_that_are_too_large_are_not_read_and_lose_no_result():
    with open(record_path(), "wb") as file:
        file.truncate(101 * 10**6)
    play(begin())
    record_file = RecordFile()
    assert not record_file.record.results and f"{record_path()}: cannot read" in record_file.problem
    assert f"over {MOST_MEGABYTES} MB" in record_file.problem
    with open(record_path(), "rb") as file:
        file.seek(101 * 10**6)
        assert b'"result": "won"' in file.read()
    os.remove(record_path())


def test_a_new_data_folder_is_private(monkeypatch):
    monkeypatch.setenv("WAR_DATA_DIR", "share/war")
    record_day()
    assert stat.S_IMODE(os.stat("share/war").st_mode) == 0o700


def test_without_war_data_dir_the_systems_folder_is_used(monkeypatch):
    monkeypatch.delenv("WAR_DATA_DIR")
    monkeypatch.setattr("sys.platform", "linux")
    monkeypatch.setenv("HOME", "/home/ann")
    for chosen, folder in (("/data", "/data"), ("", "/home/ann/.local/share")):
        monkeypatch.setenv("XDG_DATA_HOME", chosen)
        assert record_path() == f"{folder}/war/games.jsonl"


def test_without_a_home_a_game_is_played_and_the_missing_record_is_named(monkeypatch):
    monkeypatch.delenv("WAR_DATA_DIR")
    monkeypatch.delenv("XDG_DATA_HOME", raising=False)
    monkeypatch.setattr("os.path.expanduser", lambda path: path)  # as it is without HOME or a password entry
    game = play(begin(SHORT))
    assert game.match.view.end and not os.listdir()
    assert "no home folder" in game.problem and "No record is kept" in RecordFile().problem


def test_on_windows_the_folder_gets_no_private_mode(monkeypatch):
    monkeypatch.setenv("WAR_DATA_DIR", "war")
    monkeypatch.setattr("sys.platform", "win32")
    record_day()
    os.mkdir("usual")
    assert os.stat("war").st_mode == os.stat("usual").st_mode

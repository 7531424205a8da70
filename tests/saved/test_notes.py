import json
import os
import shutil
from concurrent.futures import ProcessPoolExecutor
from datetime import date, timedelta
from pathlib import Path

import pytest

from tests.shell import ROOT, bash, war
from tools.fuzz import check_notes
from warcli.game.events import FLIP
from warcli.game.rules import Level, Rules, named_players
from warcli.game.setup import Setup
from warcli.replay.write.store import Destination
from warcli.saved import notes
from warcli.saved.game import Shelf, Stakes
from warcli.saved.notes import Notes, Result, ResultNote, State, notes_path
from warcli.saved.record import read_record
from warcli.saved.resume import latest_unfinished

SAMPLE = ROOT / "tests/data/notes-1/games.jsonl"
SHELF = Shelf(Destination(folder="replays"), noted=True)
WIN = ResultNote(Level.EASY, Result.WON, None)
DAY = date(2026, 12, 25)


def begin(counts=True):
    """A game that p1 wins in 90 rounds."""
    return SHELF.start(Setup(42, Rules(), named_players(["Ann"], Level.PASSIVE)), Stakes(counts))


def play(game, rounds=10_000):
    game.match.begin()
    while not game.match.view.end and (rounds := rounds - 1) >= 0:
        game.match.apply(FLIP)
    game.close()
    return game


def unfinished():
    return [found.note.file for found in read_record().unfinished]


def test_the_stored_sample_is_read_whole():
    shutil.copy(SAMPLE, notes_path())
    games, record = list(Notes().games()), read_record()
    assert len(games) + Notes().results().total() == len(SAMPLE.read_bytes().splitlines())
    assert {note.state for note in games} == set(State)
    assert record.results == {(Level.PASSIVE, Result.WON): 1, (Level.HARD, Result.LOST): 1}
    assert record.days == {DAY: Result.LOST}
    assert record.last_settings[4:7] == (("Åse", "李雷"), None, 10)


def test_notes_are_written_with_the_samples_keys_and_only_appended():
    shutil.copy(SAMPLE, notes_path())
    play(begin())
    old, new = SAMPLE.read_bytes(), Path(notes_path()).read_bytes()
    assert new.startswith(old)
    before, added = (
        {tuple(json.loads(line)) for line in text.splitlines()} for text in (old, new[len(old) :])
    )
    assert before == added


def test_a_game_counts_once_however_often_it_is_left():
    path = play(begin(), rounds=5).way_back
    assert unfinished() == [os.path.realpath(path)] and not read_record().results
    finished = play(SHELF.resume(play(SHELF.resume(path), rounds=5).way_back))
    finished.close()
    assert unfinished() == [] and read_record().results == {(Level.PASSIVE, Result.WON): 1}


def test_a_retry_and_a_game_that_does_not_count_stay_out_of_the_record():
    play(SHELF.retry_file(play(begin(counts=False)).way_back, 80))
    play(SHELF.retry_file(play(begin(), rounds=5).way_back, 3))
    assert not read_record().results and read_record().last_finished


def test_a_game_that_was_killed_is_offered_as_far_as_its_file_goes():
    game = begin()
    game.match.apply(FLIP)
    assert read_record().unfinished[0].now.rounds == 1
    game.close()


@pytest.mark.parametrize("mishap", [os.remove, lambda path: war(f"auto -o {path} --force")])
def test_a_replay_that_is_gone_or_replaced_is_not_offered(mishap):
    older, newer = (play(begin(), rounds).way_back for rounds in (1, 2))
    mishap(newer)
    warnings = []
    assert (
        unfinished()
        == [latest_unfinished("empty", warnings.append, with_notes=True)]
        == [os.path.realpath(older)]
    )
    assert len(warnings) == 1 and newer in warnings[0]


def test_a_moved_replay_still_counts_when_it_is_resumed():
    os.rename(play(begin(), rounds=5).way_back, "moved.yaml")
    play(SHELF.resume("moved.yaml"))
    assert read_record().results.total() == 1


def test_a_game_that_went_on_outside_the_folder_is_not_offered_from_its_old_file():
    old = play(begin(), rounds=5).way_back
    play(Shelf(Destination("new.yaml", "replays"), noted=True).resume(old), rounds=1)
    assert latest_unfinished("replays", [].append, with_notes=True) == os.path.realpath("new.yaml")


@pytest.mark.parametrize(
    "junk",
    [
        b'{"version": 1, "note": "res',
        b"\xff\0\n",
        b"[]\n",
        b"[" * 10_000 + b"\n",
        b'{"version": 2, "note": "result"}\n',
    ],
    ids=lambda junk: ascii(junk[:14]),
)
def test_junk_or_a_torn_line_costs_no_other_note(junk):
    notes.write(WIN)
    with open(notes_path(), "ab") as file:
        file.write(junk)
    notes.write(WIN)
    assert Notes().results() == {WIN: 2}


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-8"])
def test_notes_saved_by_an_editor_on_windows_say_the_same(encoding):
    shutil.copy(SAMPLE, notes_path())
    clean = read_record(), list(Notes().games())
    Path(notes_path()).write_bytes(SAMPLE.read_text().replace("\n", "\r\n").encode(encoding))
    assert (read_record(), list(Notes().games())) == clean


@pytest.mark.stress
def test_mutated_notes_never_stop_the_start_screen():
    assert set(map(check_notes, range(300))) == {"all read", "some passed over"}


def test_games_at_once_lose_no_note():
    with ProcessPoolExecutor(4) as pool:
        list(pool.map(notes.write, [WIN] * 400, chunksize=20))
    assert Notes().results() == {WIN: 400}


@pytest.mark.parametrize(
    "block", ["touch data", "mkdir -p data/games.jsonl", "mkdir data; mkfifo data/games.jsonl"]
)
def test_notes_that_cannot_be_written_never_stop_a_game(monkeypatch, block):
    bash(block)
    monkeypatch.setenv("WAR_DATA_DIR", "data")
    assert play(begin()).match.view.end and not read_record().results


def test_a_run_of_days_lasts_until_a_whole_day_is_missed():
    notes.write(*(ResultNote(Level.HARD, Result.LOST, DAY - timedelta(ago)) for ago in (4, 2, 1, 1, 0)))
    assert [read_record().run_of_days(DAY + timedelta(later)) for later in range(3)] == [3, 3, 0]


def test_a_first_try_is_used_up_by_playing_and_not_by_looking():
    tries = [play(SHELF.daily(DAY, []), rounds).stakes.counts for rounds in (0, 1, 1)]
    assert tries == [True, True, False]


def test_without_war_data_dir_the_systems_folder_is_used(monkeypatch):
    monkeypatch.delenv("WAR_DATA_DIR")
    monkeypatch.setattr("sys.platform", "linux")
    monkeypatch.setenv("HOME", "/home/ann")
    for chosen, folder in (("/data", "/data"), ("", "/home/ann/.local/share")):
        monkeypatch.setenv("XDG_DATA_HOME", chosen)
        assert notes_path() == f"{folder}/war/games.jsonl"


@pytest.mark.stress
def test_scripts_and_games_without_a_replay_note_nothing(terminal):
    bash("set -e; war auto -o a; war sim --games 1; war replay a; war review a; echo auto | war play --daily")
    assert terminal("war play --no-replay --seed 42").shows("Round 0").press(" q").ends() == 0
    assert not os.path.exists(notes_path())

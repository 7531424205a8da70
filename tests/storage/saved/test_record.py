"""Which games count, which are offered again, and what they add up to."""

import json
import os
import shutil
from pathlib import Path

import pytest

from tests.shell import EXAMPLE
from tests.storage.saved.games import (
    ONE_WIN,
    SHORT,
    WON,
    begin,
    daily,
    flip,
    kill,
    latest,
    play,
    record,
    store,
)
from warcli.game.deal import parse_deal
from warcli.game.errors import WarError
from warcli.game.rules import Allowance, Level, Rules
from warcli.storage.saved.format import GameNote, Origin, PracticeNote, Preferences, Result, ResultNote
from warcli.storage.saved.notes import Notes, notes_path
from warcli.storage.saved.record import (
    has_had_lessons,
    note_lessons_done,
    note_practice,
    note_preferences,
    read_preferences,
)

pytestmark = pytest.mark.usefixtures("without_reviews")


def test_a_game_counts_once_however_often_it_is_left():
    path = play(begin(), rounds=5).resume_path
    assert record().unfinished.path == os.path.realpath(path) and not record().results
    play(store().resume(play(store().resume(path), rounds=5).resume_path)).close()
    assert record().unfinished is None and record().results == ONE_WIN


def test_a_retry_and_a_game_that_does_not_count_stay_out_of_the_record():
    play(store().retry_file(play(begin(Origin.GIVEN)).resume_path, 80))
    play(store().retry_file(play(begin(), rounds=5).resume_path, 3))
    assert not record().results and record().last_finished


@pytest.mark.parametrize(("deal", "counted"), [(None, 1), (parse_deal("A A / 2"), 0)])
def test_a_rematch_counts_unless_its_deal_is_given(deal, counted, monkeypatch):
    monkeypatch.setattr("warcli.storage.saved.store.fresh_seed", lambda: 7)
    play(store().rematch(SHORT._replace(deal=deal)))
    assert record().results.total() == counted


def test_a_game_that_was_killed_is_offered_as_far_as_its_file_goes():
    kill(flip(begin(), rounds=1))
    assert record().unfinished.now.rounds == 1


def test_a_game_killed_after_its_last_round_counts_once():
    kill(flip(begin()))
    assert [record().results for _ in range(2)] == [ONE_WIN] * 2


def test_classic_war_is_continued_and_does_not_count():
    path = play(
        begin(setup=SHORT._replace(rules=Rules(lifelines=Allowance.NONE, max_rounds=7))), 2
    ).resume_path
    assert record().unfinished.path == os.path.realpath(path)
    play(store().resume(path))
    assert record().last_finished and not list(Notes().read(ResultNote))


def test_a_result_that_an_earlier_release_noted_for_classic_war_does_not_count():
    note = play(begin(), rounds=0).note._replace(lifelines=Allowance.NONE)
    Notes().write(ResultNote(Level.PASSIVE, Result.WON, None, False, note.game), note)
    assert not record().results


def test_an_end_that_two_windows_note_counts_once():
    game = flip(begin())
    assert record().results == ONE_WIN
    game.close()
    assert record().results == ONE_WIN


def test_a_finished_replay_that_does_not_verify_does_not_count():
    path = Path(kill(flip(begin())).resume_path)
    path.write_bytes(path.read_bytes().replace(b"winner: p1", b"winner: p2"))
    assert not record().results


def test_a_noted_game_that_a_script_finishes_in_another_file_counts():
    play(store("elsewhere.yaml", for_person=False).resume(play(begin(), rounds=5).resume_path))
    assert record().results == ONE_WIN and record().unfinished is None


def test_playing_on_without_a_replay_leaves_the_noted_game_as_it_was():
    path = play(begin(), rounds=5).resume_path
    play(store(folder=None).resume(path))
    assert not record().results and record().unfinished.now.rounds == 5


def test_the_file_that_a_game_left_behind_does_not_count_and_is_not_offered():
    old = play(begin(), rounds=5).resume_path
    play(store("new.yaml").resume(old), rounds=1)
    assert latest() == os.path.realpath("new.yaml")
    assert not play(store().resume(old)).note.origin.counts and not record().results
    play(store().resume("new.yaml"))
    assert record().results == ONE_WIN


def test_a_finished_game_that_is_cut_short_does_not_count_again():
    path = Path(play(begin()).resume_path)
    path.write_bytes(path.read_bytes().partition(b"- {round: 50")[0])
    assert not play(store().resume(str(path))).note.origin.counts
    assert record().results == ONE_WIN


@pytest.mark.parametrize("rename", [False, True])
def test_a_game_whose_moves_were_taken_back_does_not_count(rename):
    path = Path(play(begin(), rounds=5).resume_path)
    path.write_bytes(path.read_bytes().partition(b"- {round: 5")[0])
    assert not play(store().resume(str(path.rename("new.yaml") if rename else path))).note.counts


def test_a_scripts_retry_does_not_pass_for_its_original():
    original = play(begin(), rounds=5).resume_path
    retry = play(store(for_person=False).retry_file(original, 5), rounds=1).resume_path
    os.remove(original)
    assert not play(store().resume(retry)).note.counts


def test_a_game_that_is_renamed_and_given_its_old_name_again_counts_once():
    os.rename(old := play(begin(), rounds=5).resume_path, "new.yaml")
    os.rename(play(store().resume("new.yaml"), rounds=1).resume_path, old)
    play(store().resume(old))
    assert record().results == ONE_WIN


@pytest.mark.parametrize("setup", [WON, SHORT], ids=["the same deal", "another"])
def test_a_renamed_game_counts_after_a_new_game_has_taken_its_name(setup):
    os.rename(play(begin(output="game.yaml"), rounds=5).resume_path, "old.yaml")
    play(begin(Origin.GIVEN, setup, output="game.yaml"), rounds=6)
    play(store().resume("old.yaml"))
    assert record().results == ONE_WIN


def test_a_copy_of_a_game_does_not_count():
    shutil.copy(play(begin(), rounds=5).resume_path, "copy.yaml")
    play(store().resume("copy.yaml"))
    assert not record().results


@pytest.mark.parametrize("new", ["moved.yaml", "."])
def test_a_replay_that_was_moved_to_another_drive_still_counts(new):
    old = play(begin(), rounds=5).resume_path
    new = shutil.copy(old, new)
    os.remove(old)
    play(store().resume(new))
    assert record().results == ONE_WIN


def test_a_game_is_found_again_when_the_working_folder_is_renamed(monkeypatch):
    os.mkdir("games")
    monkeypatch.chdir("games")
    path = play(begin(), rounds=5).resume_path
    os.rename("../games", "../cards")
    assert record().unfinished.path == path


@pytest.mark.parametrize("mishap", [os.remove, lambda path: Path(path).write_text(EXAMPLE)])
def test_a_replay_that_is_gone_or_replaced_is_not_offered(mishap):
    older, newer = (play(begin(), rounds).resume_path for rounds in (1, 2))
    mishap(newer)
    warnings = []
    assert record().unfinished.path == latest("empty", warnings.append) == os.path.realpath(older)
    assert len(warnings) == 1 and newer in warnings[0]


@pytest.mark.parametrize("for_person", [True, False])
def test_a_retry_that_repeats_its_originals_moves_does_not_hide_it(for_person):
    games = store(for_person=for_person)
    original = play(games.start(WON, Origin.NEW), rounds=5).resume_path
    os.utime(original, (1000, 1000))
    play(games.retry_file(original, 3))
    assert latest() == os.path.realpath(original)


def noted_in_version_1(game, state):
    fields = {
        key: getattr(game.note, key) for key in ("file", "header", "rounds", "names", "level", "war_cards")
    }
    with open(notes_path(), "a") as file:
        print(
            json.dumps(
                {"version": 1, "note": "game", "state": state, "counts": True, "daily": None} | fields
            ),
            file=file,
        )
    return game.resume_path


def unnoted(rounds):
    return play(store(for_person=False).start(WON, Origin.NEW), rounds)


@pytest.mark.parametrize(("state", "results"), [("unfinished", ONE_WIN), ("moved", {}), ("finished", {})])
def test_of_the_games_in_version_1_only_an_unfinished_one_counts_when_it_ends(state, results):
    os.rename(noted_in_version_1(unnoted(5), state), "renamed.yaml")
    play(store().resume("renamed.yaml"))
    assert record().results == results


def test_a_game_whose_end_version_1_missed_counts_once():
    noted_in_version_1(unnoted(10_000), "unfinished")
    assert [record().results for _ in range(2)] == [ONE_WIN] * 2


def test_a_game_that_was_killed_at_its_end_and_renamed_counts_when_it_is_named():
    os.rename(kill(flip(begin())).resume_path, "renamed.yaml")
    with pytest.raises(WarError, match="finished"):
        store().resume("renamed.yaml")
    assert record().results == ONE_WIN


def test_scripts_and_games_without_a_replay_note_nothing():
    play(store(for_person=False).resume(play(daily(for_person=False), rounds=1).resume_path), rounds=1)
    play(begin(for_person=False))
    play(begin(folder=None))
    assert not os.listdir(os.path.dirname(notes_path()))


def test_practice_keeps_the_last_score_with_an_answer_and_whether_the_lessons_were_done():
    assert [note_practice(*score) for score in ((7, 10), (1, 3), (0, 0))] == [None] * 3
    assert record().practice == PracticeNote(right=1, asked=3) and not has_had_lessons()
    note_lessons_done()
    assert has_had_lessons()


def test_the_last_preferences_hold():
    assert read_preferences(Notes()) == Preferences(more=False, coach=True)
    for chosen in (Preferences(more=True), Preferences(coach=False)):
        assert note_preferences(chosen) is None and read_preferences(Notes()) == chosen


def test_a_script_notes_nothing_beside_a_persons_other_game():
    left = play(begin(), rounds=1)
    play(begin(setup=SHORT, for_person=False))
    assert {note.game for note in Notes().read(GameNote)} == {left.note.game}


def test_only_the_first_result_of_a_game_is_read():
    Notes().write(
        *(ResultNote(Level.PASSIVE, result, None, False, "a") for result in (Result.WON, Result.LOST))
    )
    assert record().results == ONE_WIN

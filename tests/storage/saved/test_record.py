"""Which games count, which are offered again, and what they add up to."""

import json
import os
import shutil
from pathlib import Path

import pytest

from tests.shell import bash, war
from tests.storage.saved.games import WON, begin, catalog, flip, kill, play, record, store
from warcli.coach.review import review
from warcli.game.deal import parse_deal
from warcli.game.errors import WarError
from warcli.game.rules import P1, Level
from warcli.storage.saved.format import Origin, Result, ReviewNote
from warcli.storage.saved.latest import latest_unfinished
from warcli.storage.saved.notes import Notes, notes_path

ONE_WIN = {(Level.PASSIVE, Result.WON): 1}


def latest(folder="replays", warn=lambda warning: None):
    return os.path.realpath(latest_unfinished(folder, catalog(), warn, look_elsewhere=True))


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
def test_a_rematch_counts_unless_its_deal_is_given(deal, counted):
    play(store().rematch(WON._replace(deal=deal)))
    assert record().results.total() == counted


def test_a_game_that_was_killed_is_offered_as_far_as_its_file_goes():
    kill(flip(begin(), rounds=1))
    assert record().unfinished.now.rounds == 1


def test_a_game_killed_after_its_last_round_counts_once_and_gets_its_review():
    view = kill(flip(begin())).match.view
    assert [record().results for _ in range(2)] == [ONE_WIN] * 2
    (noted,) = Notes().read(ReviewNote, "skill")
    assert (noted.skill, noted.loss) == (review(view).skill(P1), review(view).loss(P1))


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
    play(begin(), rounds=5)
    war("play --resume -o elsewhere.yaml", stdin="auto\n")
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


@pytest.mark.parametrize("mishap", [os.remove, lambda path: war(f"auto -o {path} --force")])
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


def note_reviews(*games):
    Notes().write(*(ReviewNote(os.urandom(8).hex(), None, *game, ()) for game in games))


def test_accuracy_adds_up_the_last_ten_games_before_it_divides():
    note_reviews((0, 0.3), (0.1, 0), *[(0.03, 0.01)] * 9)
    assert record().trend[:2] == [0, 0.25] and record().trend[-1] == pytest.approx(0.37 / 0.46, abs=1e-6)


def test_a_game_with_nothing_to_decide_does_not_change_the_accuracy():
    note_reviews((0.3, 0.1), *[(0, 0), (-0.2, 0.005)] * 10)
    assert record().trend == [0.75]


@pytest.mark.stress
def test_scripts_and_games_without_a_replay_note_nothing(terminal):
    bash("set -e; war auto -o a; war review a; echo | war play --daily; echo a | war play --resume")
    assert terminal("war play --no-replay").shows("q quit").press(" q").ends() == 0
    assert not os.path.exists(notes_path())

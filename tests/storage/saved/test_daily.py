"""A day's deal: its one first try, and the run of days."""

import json
import os
import shutil
from datetime import timedelta
from pathlib import Path

import pytest
import yaml

from tests.storage.saved.games import DAY, catalog, daily, flip, kill, play, record, store
from warcli.game.events import FLIP, Use
from warcli.game.rules import P1, P2, Level, Lifeline
from warcli.storage.saved.catalog import RECENT_GAMES
from warcli.storage.saved.format import Origin, Result, ResultNote
from warcli.storage.saved.latest import latest_unfinished
from warcli.storage.saved.notes import Notes, notes_path

YESTERDAY = DAY - timedelta(1)

pytestmark = pytest.mark.usefixtures("without_reviews")


def test_asking_for_the_deal_again_goes_on_with_the_first_try():
    path = play(daily(), rounds=3).resume_path
    again = daily()
    assert os.path.samefile(again.resume_path, path) and again.match.view.rounds == 3
    play(again)
    assert record().run_of_days(DAY) == 1 and len(os.listdir("replays")) == 1


def test_only_looking_is_no_try_and_leaves_nothing():
    play(daily(), rounds=0)
    assert not catalog().day(DAY).is_tried and record().unfinished is None and not os.listdir("replays")
    assert play(daily(), rounds=1).note.origin is Origin.FIRST_TRY


def test_a_file_that_was_named_stays_after_only_looking():
    play(daily(output="mine.yaml"), rounds=0)
    assert os.path.samefile(play(daily(), rounds=1).resume_path, "mine.yaml")


def test_a_second_window_has_another_try_which_does_not_hide_the_first():
    first, second = daily(), daily()
    assert (first.note.origin, second.note.origin) == (Origin.FIRST_TRY, Origin.ANOTHER_TRY)
    os.utime(play(first, rounds=1).resume_path, (1000, 1000))
    play(second)
    assert not record().results
    assert latest_unfinished("replays", catalog(), pytest.fail, look_elsewhere=True) == first.resume_path


@pytest.mark.parametrize("leave", [lambda game: play(game, 0), kill], ids=["left", "killed"])
@pytest.mark.parametrize("options", [{"output": "d.yaml"}, {"folder": None}], ids=["removed", "unsaved"])
def test_a_look_is_no_try_whatever_becomes_of_its_file(leave, options):
    leave(flip(daily(**options), rounds=0))
    Path("d.yaml").unlink(missing_ok=True)
    assert not catalog().day(DAY).is_tried
    assert play(daily(), rounds=1).note.origin is Origin.FIRST_TRY


def test_a_look_that_was_kept_is_another_try_once_the_deal_has_been_played_elsewhere():
    play(daily(output="d.yaml"), rounds=0)
    assert play(daily(folder=None), rounds=1).note.origin is Origin.FIRST_TRY
    assert play(store().resume("d.yaml"), rounds=0).is_start_of_another_try


def test_a_lifeline_of_the_computer_does_not_make_a_look_a_try():
    game = daily(folder=None)
    game.match.apply(Use(Lifeline.SWAP, P2))
    assert not catalog().day(DAY).is_tried


@pytest.mark.parametrize("move", [FLIP, Use(Lifeline.SWAP, P1)], ids=["round", "lifeline"])
def test_one_move_is_a_try_even_if_the_game_is_killed_and_its_file_removed(move):
    game = daily()
    game.match.apply(move)
    os.remove(kill(game).resume_path)
    assert play(daily(), rounds=0).is_start_of_another_try


def test_of_two_windows_that_have_only_looked_the_first_to_move_has_the_first_try():
    slower, quicker = daily(folder=None), daily()
    origins = [play(game, rounds=1).note.origin for game in (quicker, slower)]
    assert origins == [Origin.FIRST_TRY, Origin.ANOTHER_TRY]


def test_two_tries_whose_files_are_replaced_by_copies_stay_apart():
    first, second = (play(game, 2).resume_path for game in [daily(), daily()])
    for path in (first, second):  # as `sed -i` does it, so that the second may get the first's inode
        os.replace(shutil.copy(path, "new"), path)
    assert not play(store().resume(second), rounds=1).note.counts
    assert play(store().resume(first), rounds=1).note.counts


@pytest.mark.parametrize("output", ["d.yaml", "other.yaml"])
@pytest.mark.parametrize("rename", [False, True])
def test_a_scripts_game_does_not_pass_for_a_first_try_whose_file_was_removed(output, rename):
    os.remove(play(daily(output="d.yaml"), rounds=2).resume_path)
    play(daily(output=output, for_person=False), rounds=2)
    os.rename(output, path := "renamed.yaml" if rename else output)
    game = play(store().resume(path), rounds=1)
    assert game.note.origin is Origin.ANOTHER_TRY and record().unfinished.note == game.note


def test_a_script_does_not_pass_for_a_first_try_of_long_ago():
    first = play(daily(output="d.yaml"), rounds=2)
    os.remove("d.yaml")
    Notes().write(*(first.note._replace(game=str(n), daily=None, header="") for n in range(RECENT_GAMES)))
    play(daily(output="d.yaml", for_person=False), rounds=2)
    assert not play(store().resume("d.yaml"), rounds=0).note.counts


@pytest.mark.parametrize(("renamed", "counts"), [(0, True), (1, False)], ids=["first", "second"])
@pytest.mark.parametrize("other_is_removed", [False, True])
def test_a_renamed_try_is_told_from_the_other_by_its_rounds(renamed, counts, other_is_removed):
    paths = [play(game, rounds).resume_path for game, rounds in [(daily(), 3), (daily(), 2)]]
    os.rename(paths.pop(renamed), "renamed.yaml")
    if other_is_removed:
        os.remove(*paths)
    assert play(store().resume("renamed.yaml"), rounds=0).note.counts is counts


@pytest.mark.parametrize(("second_is_there", "counts"), [(True, True), (False, False)])
def test_a_renamed_file_that_could_be_either_try_does_not_count(second_is_there, counts):
    first, second = daily(), daily()
    os.rename(play(second, 2).resume_path, "second.yaml")
    if second_is_there:
        play(store().resume("second.yaml"), rounds=0)
    os.rename(play(first, 2).resume_path, "renamed.yaml")
    assert play(store().resume("renamed.yaml"), rounds=0).note.counts is counts


def test_a_copy_of_the_second_try_does_not_pass_for_a_first_whose_file_was_removed():
    first, second = daily(), daily()
    os.remove(play(first, 2).resume_path)
    shutil.copy(play(second, 3).resume_path, "copy.yaml")
    assert not play(store().resume("copy.yaml"), rounds=0).note.counts


@pytest.mark.parametrize(
    "edit",
    [
        lambda text: f"# mine\n{text}",
        lambda text: text.replace("rules:", "# mine\nrules:"),
        lambda text: text + "# - {end: all-cards}\n",
        lambda text: text + "- {rou",
        lambda text: json.dumps(yaml.safe_load(text)),
    ],
    ids=["comment at the top", "in the header", "at the end", "torn", "JSON"],
)
def test_a_first_try_goes_on_after_its_file_was_edited(edit):
    path = Path(play(daily(), rounds=3).resume_path)
    offered = record().unfinished
    path.write_text(edit(path.read_text()))
    assert record().unfinished == offered
    again = play(daily(), rounds=1).note
    assert (again.origin, again.rounds) == (Origin.FIRST_TRY, 4) and record().unfinished.note == again


@pytest.mark.parametrize("unsaved", [{"folder": None}, {"output": "-"}])
def test_a_first_try_goes_on_only_where_it_can_be_saved(unsaved):
    play(daily(), rounds=3)
    other = play(daily(**unsaved), rounds=1)
    assert (other.note.origin, other.note.rounds) == (Origin.ANOTHER_TRY, 1)
    assert catalog().day(DAY).unfinished.now.rounds == 3


def test_a_try_without_a_replay_is_a_try():
    tries = [play(daily(folder=folder)).note.origin for folder in (None, "replays", None)]
    assert (
        tries == [Origin.FIRST_TRY, Origin.ANOTHER_TRY, Origin.ANOTHER_TRY] and record().results.total() == 1
    )


@pytest.mark.parametrize("leave", [lambda game: play(game, 0), kill], ids=["left", "killed"])
def test_the_first_of_two_tries_is_known_again_in_a_renamed_folder(leave):
    names = [os.path.basename(leave(game).resume_path) for game in [flip(daily(), 2), flip(daily(), 2)]]
    os.rename("replays", "kept")
    assert catalog().day(DAY).first_try and not catalog().day(DAY).unfinished
    origins = [play(store().resume(f"kept/{name}"), rounds=1).note.origin for name in names]
    assert origins == [Origin.FIRST_TRY, Origin.ANOTHER_TRY]


def test_version_1_could_note_an_empty_file_as_a_first_try_beside_the_real_one():
    empty, real = (play(daily(for_person=False), rounds).note for rounds in (0, 3))
    Path(notes_path()).write_text(
        "".join(
            f'{{"version": 1, "note": "game", "file": "{note.file}", "header": "{note.header}", "rounds": 0, '
            f'"state": "unfinished", "names": ["A", "B"], "level": "hard", "war_cards": 5, "counts": true, '
            f'"daily": "{DAY}"}}\n'
            for note in (empty, real)
        )
    )
    again = play(daily(), rounds=1).note
    assert (again.rounds, again.file) == (4, real.file)
    assert play(store().resume(empty.file), rounds=9).note.origin is Origin.ANOTHER_TRY


def test_a_deal_counts_toward_the_run_only_if_it_was_begun_on_its_day():
    play(daily(YESTERDAY))
    play(daily(), rounds=1)
    play(store().daily(DAY, DAY + timedelta(1), []))
    assert record().results.total() == 2 and record().days == {DAY}


def test_a_run_of_days_lasts_until_a_whole_day_is_missed():
    Notes().write(
        *(ResultNote(Level.HARD, Result.LOST, DAY - timedelta(ago), False, "") for ago in (4, 2, 1, 1, 0))
    )
    assert [record().run_of_days(DAY + timedelta(later)) for later in range(3)] == [3, 3, 0]
    assert record().results.total() == 4


def test_a_script_always_begins_the_deal_and_is_not_offered_to_a_person():
    first = play(daily(), rounds=3)
    assert play(daily(for_person=False), rounds=1).match.view.rounds == 1
    assert record().unfinished.note == first.note == catalog().day(DAY).first_try


@pytest.mark.parametrize("same_name", [False, True])
def test_a_look_that_was_dropped_lays_no_claim_to_a_renamed_first_try(same_name):
    first = daily(output="first.yaml")
    dropped = play(daily(), rounds=0).note.file
    os.rename(kill(flip(first, rounds=1)).resume_path, path := dropped if same_name else "renamed.yaml")
    assert play(store().resume(path), rounds=0).note.counts


def test_a_look_that_was_kept_does_not_hide_a_try_of_one_lifeline():
    play(daily(output="look.yaml"), rounds=0)
    game = daily(folder=None)
    game.match.use(Lifeline.SWAP, P1)
    assert catalog().day(DAY).first_try == game.note


def test_a_scripts_game_is_not_offered_after_a_script_has_resumed_it():
    first = play(daily(), rounds=3)
    path = play(daily(for_person=False), rounds=1).resume_path
    play(store(for_person=False).resume(path), rounds=1)
    assert record().unfinished.note == first.note

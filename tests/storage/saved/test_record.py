"""Which games count, where a person's games go, and which one is offered again."""

import os
import re
import shutil
from datetime import timedelta
from pathlib import Path

import pytest

from tests.games import setup_of
from tests.shell import as_ordinary_user, bash, kinds, refusal, result, war
from tests.storage.saved.games import (
    DAY,
    ONE_WIN,
    SHORT,
    WON,
    begin,
    flip,
    kill,
    latest,
    offered,
    play,
    record,
    record_path,
    resume,
    retry,
    store,
)
from warcli.coach.review import review
from warcli.game.errors import WarError
from warcli.game.rules import P1, Allowance
from warcli.storage.saved import saved_game
from warcli.storage.saved.record_file import RecordFile
from warcli.storage.saved.resuming import read_game


def home():
    return Path(os.environ["WAR_DATA_DIR"], "replays")


def test_a_game_counts_once_however_often_it_is_left():
    path = play(begin(), 5).path
    play(resume(path), 5)
    assert not record().results
    play(resume(path))
    assert record().results == ONE_WIN and offered() is None


@pytest.mark.parametrize("options", [{"folder": None}, {"output": "other.yaml"}], ids=["none", "another"])
def test_a_game_counts_when_it_first_ends_in_whatever_file(options):
    path = play(begin(), 5).path
    play(resume(path, **options))
    assert record().results == ONE_WIN and offered() is None
    with pytest.raises(WarError, match="no unfinished game"):
        latest(home())
    play(resume(path))
    assert record().results == ONE_WIN


@pytest.mark.parametrize(("deal", "recorded"), [("A / K", "won"), ("K / A", "lost"), ("K / K", "draw")])
def test_a_game_counts_as_won_lost_or_drawn_as_it_ended(deal, recorded):
    play(begin(setup_of(1, deal=deal)))
    assert record().results == {("passive", recorded): 1}


def test_a_game_without_a_replay_counts():
    play(begin(folder=None))
    assert record().results == ONE_WIN and not home().exists()


def test_a_moved_file_counts_when_it_is_named():
    shutil.move(play(begin(), 5).path, "moved.yaml")
    assert offered() is None
    play(resume("moved.yaml"), 1)
    assert offered() == os.path.abspath("moved.yaml")
    play(resume("moved.yaml"))
    assert record().results == ONE_WIN


def test_an_end_that_two_windows_see_counts_once():
    shutil.copy(path := play(begin(SHORT), 5).path, "copy.yaml")
    for game in [resume(path), resume("copy.yaml")]:
        play(game)
    assert record().results == ONE_WIN


@pytest.mark.parametrize(
    "game",
    [
        lambda: begin(is_fresh=False),
        lambda: begin(setup_of(42, None)),
        lambda: begin(setup_of(42, lifelines=Allowance.NONE)),
        lambda: begin(for_person=False),
    ],
    ids=["a given seed", "a friend", "Classic War", "a script"],
)
def test_other_games_do_not_count(game):
    assert play(game()).match.view.end and not record().results and not record().scores


def test_a_retry_of_a_finished_game_is_offered_and_does_not_count():
    again = play(retry(play(begin()).path, 5), 1).path
    assert offered() == again
    play(resume(again))
    assert record().results == ONE_WIN


@pytest.mark.parametrize(("deal", "counted"), [(None, 1), ("A / K", 0)])
def test_a_rematch_counts_unless_its_deal_is_given(deal, counted, monkeypatch):
    monkeypatch.setattr(saved_game, "fresh_seed", lambda: 42)
    play(store().rematch(setup_of(1, deal=deal)))
    assert sum(record().results.values()) == counted


def test_a_killed_game_is_offered_and_one_killed_at_its_end_has_counted():
    path = kill(flip(begin(), 5)).path
    assert offered() == path
    kill(flip(resume(path)))
    assert record().results == ONE_WIN


def test_a_game_stays_ungraded_once_the_coach_was_off_and_still_counts():
    game = begin()
    game.coached.is_on = False
    play(resume(kill(flip(game, 2)).path))
    assert record().results == ONE_WIN and not record().scores


def test_the_latest_game_whose_file_is_still_there_is_offered():
    first, second, third = (play(begin(setup_of(seed)), 1).path for seed in (1, 2, 3))
    play(resume(first), 1)
    assert offered() == first
    os.remove(first)
    Path(third).write_text("something else")
    assert offered() == second


def test_a_script_notes_nothing_and_writes_where_it_runs():
    war("play --seed 1", stdin="coach\nauto\n")
    assert not os.listdir(os.environ["WAR_DATA_DIR"]) and len(os.listdir("replays")) == 1


def test_a_persons_game_goes_home_unless_something_says_otherwise(monkeypatch):
    assert Path(play(begin(), 1).path).parent == home() and not os.listdir()
    os.mkdir("replays")
    assert Path(play(begin(), 1).path).parent == Path("replays").resolve()
    monkeypatch.setenv("WAR_REPLAY_DIR", "mine")
    assert Path(play(begin(), 1).path).parent == Path("mine").resolve()


def test_a_game_without_a_move_leaves_no_file_unless_one_was_named():
    path = play(begin(), 5).path
    play(begin(setup_of(1)), 0), play(retry(path, 3), 0)
    assert list(home().iterdir()) == [Path(path)] and offered() == path
    play(begin(SHORT, output="named.yaml"), 0)
    play(resume("named.yaml"))
    assert record().results == ONE_WIN


def test_a_game_goes_on_when_its_default_file_can_no_longer_be_written(monkeypatch):
    def full_disk(*_):
        raise WarError("the disk is full")

    game = flip(begin(), 2)
    monkeypatch.setattr("warcli.storage.safe_files.Output.append", full_disk)
    assert play(game).match.view.end and game.path is None
    assert [game.take_news(), game.take_news()] == ["the disk is full", ""] and record().results == ONE_WIN


@pytest.mark.stress
def test_a_game_is_played_in_a_folder_that_cannot_be_written(terminal):
    os.mkdir("replays", 0o500)
    screen = terminal(" ".join([*as_ordinary_user(), "war play --vs friend --delay 0"]), columns=300)
    screen.shows("This game is not saved").tap(" ").shows("Round 1").tap("q").shows("Permission denied")
    assert screen.ends() == 0 and "--resume" not in screen.text


@pytest.mark.stress
def test_the_one_line_on_leaving_resumes_from_any_folder(terminal):
    screen = terminal("war play --seed 42 --level passive --delay 0", columns=300)
    screen.shows("turn a card").tap(" ").shows("take").tap("q").ends()
    (command,) = re.findall("war play --resume .*", screen.text)
    os.mkdir("elsewhere")
    assert not os.path.exists("replays")
    bash(command, stdin="flip\n", cwd="elsewhere")
    assert kinds(offered()) == [1, 2]
    terminal("war play --resume", columns=300).shows("Round 2")


def test_review_without_a_file_takes_the_last_game_that_ended():
    assert "not finished a game" in refusal("review")
    path = play(begin(SHORT)).path
    play(begin(WON), 1)
    assert result("review")["file"] == path
    play(begin(setup_of(1, max_rounds=1), folder=None))
    assert "not saved" in refusal("review")


def test_two_windows_do_not_undo_each_others_preferences():
    one, other = RecordFile(), RecordFile()
    assert one.record.preferences == other.record.preferences
    one.prefer(more=True), other.prefer(coach=False)
    assert record().preferences[:2] == (True, False)


def test_a_run_of_days_lasts_until_a_whole_day_is_missed():
    for back in (0, 1, 2, 4):
        RecordFile().write("day", date=str(DAY - timedelta(back)))
    assert [record().days_in_a_row(DAY + timedelta(later)) for later in range(3)] == [3, 3, 0]


def test_a_move_adds_nothing_to_the_notes():
    game = flip(begin(), 1)
    recorded = Path(record_path()).read_bytes()
    play(game, 20)
    assert Path(record_path()).read_bytes() == recorded


def test_an_answer_after_a_hint_stays_unscored_when_the_game_is_resumed_or_reviewed():
    game = flip(begin(setup_of(2)), 43)
    game.coached.hint(P1)
    path = play(resume(play(game, 0).path)).path
    hinted, by_the_file = (result("review", *files)["decisions"][0] for files in ([], [path]))
    assert (hinted["round"], hinted["scored"], by_the_file["scored"]) == (44, False, True)
    whole = review(read_game(path).view, [P1]).score(P1)
    assert record().scores == [(whole.right, whole.decisions - 1)]


def test_a_hint_in_a_later_game_from_the_same_seed_does_not_change_a_finished_games_score():
    play(begin(setup_of(2), is_fresh=False))
    before = result("review")
    again = flip(begin(setup_of(2), is_fresh=False), 43)
    again.coached.hint(P1)
    play(again, 1)
    assert result("review") == before


def test_each_of_two_finished_games_from_one_seed_keeps_its_own_hints():
    unaided = play(begin(setup_of(2), is_fresh=False))
    hinted = flip(begin(setup_of(2), is_fresh=False), 43)
    hinted.coached.hint(P1)
    play(hinted)
    (game_id,) = record().ended
    assert [record().hints_in(game_id, each.path) for each in (unaided, hinted)] == [set(), {(43, P1)}]


def test_a_hint_in_a_game_that_was_left_does_not_reach_a_later_game_from_the_same_seed():
    left = flip(begin(setup_of(2), is_fresh=False), 43)
    left.coached.hint(P1)
    play(left, 1)
    play(begin(setup_of(2), is_fresh=False))
    assert result("review")["decisions"][0]["scored"]


def test_one_window_sees_what_another_has_noted():
    one, other = RecordFile(), RecordFile()
    one.write("day", date=str(DAY - timedelta(2)))
    other.write("day", date=str(DAY - timedelta(1)))
    one.write("day", date=str(DAY))
    assert [each.record.days_in_a_row(DAY) for each in (one, other)] == [3, 3]

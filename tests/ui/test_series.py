"""The ways between the start screen, the table and the end screen."""

import io
import os
import re
from datetime import date

import pytest
from warcli.coach.practice.lessons import LESSONS
from warcli.ui.screens.end import EndChoice, TryAgain
from warcli.ui.screens.series import Series

from tests.console import ScriptedConsole, taps
from tests.screen import DOWN, LEFT, UP
from tests.shell import actions, war
from tests.storage.saved.games import DAY, WON, begin, catalog, daily, flip, play, record, store
from warcli.cli.leaving import Mode, report
from warcli.game.rules import P1, Level, Pickup, Rules
from warcli.storage.saved.format import Origin, Result, ReviewNote
from warcli.storage.saved.notes import Notes, notes_path

GAME = "war play --level passive --seed 42 --delay 0 -o game.yaml"
TO_TODAY = [UP, UP, UP]  # from the new game


def series(*keys, games=()):
    """The games that were played, and the pictures."""
    console, games = ScriptedConsole(taps(*keys)), list(games)
    Series(console, store(), games, delay=0, today=lambda: DAY).play()
    return games, console.pictures


@pytest.fixture
def end_screens(monkeypatch):
    """Makes the end screens give these choices, with no review. Gives the lines that they were to show."""

    def choose(*choices):
        to_come, shown = iter(choices), []

        class EndScreen:
            def __init__(self, view, facts, to_share):
                shown.append(facts)

            def ask(self, console):
                return next(to_come)

        monkeypatch.setattr("warcli.ui.screens.series.EndScreen", EndScreen)
        return shown

    return choose


def test_a_new_game_counts_and_its_end_screen_notes_the_review():
    (game,), pictures = series(*[DOWN] * 3, LEFT, "\r", "a", "m", "q")
    assert f"won {int(game.match.view.end.winner == P1)} of 1" in pictures[-1] and "[25]" in pictures[-1]
    assert [each.game for each in Notes().read(ReviewNote)] == [game.note.game]


def test_the_last_game_is_reviewed_from_the_start_screen_and_counts_no_more():
    play(begin())
    games, pictures = series(*TO_TODAY, UP, "\r", "q")
    assert games == [] and "Seed 42" in pictures[-1] and record().results.total() == 1


def test_the_score_counts_a_rematch_and_not_a_retry(end_screens, monkeypatch):
    monkeypatch.setattr("warcli.storage.saved.store.fresh_seed", lambda: WON.seed)
    shown = end_screens(TryAgain(88), EndChoice.REMATCH, EndChoice.QUIT)
    games, _ = series("a", "a", "a", games=[flip(begin(), rounds=88)])
    assert [facts[-1] for facts in shown] == ["Score in this match: Ann 1, CPU 0"] * 2 + [
        "Score in this match: Ann 2, CPU 0"
    ]
    assert len({game.resume_path for game in games}) == 3
    assert record().results == {(Level.PASSIVE, Result.WON): 2}


def test_an_untouched_rematch_is_dropped(end_screens):
    end_screens(EndChoice.REMATCH)
    (first, rematch), _ = series("a", "q", games=[flip(begin(), rounds=88)])
    assert rematch.is_dropped and os.listdir("replays") == [os.path.basename(first.resume_path)]


def test_todays_deal_ends_with_the_line_that_the_start_screen_keeps():
    (game,), pictures = series(*TO_TODAY, "\r", "a", "m", "q")
    lines = [re.search("War 2026.*", picture)[0] for picture in pictures[-2:]]
    assert lines[0] == lines[1] and lines[0].endswith("won" if game.match.view.end.winner == P1 else "lost")
    assert game.match.setup.seed == 20261225 and "1 day in a row" in pictures[-1]


def test_another_try_says_so_before_it_starts_and_can_be_declined():
    play(daily())
    games, pictures = series(*TO_TODAY, "\r", "q", *TO_TODAY, "\r", "\r", " ", "q")
    assert "will not count" in pictures[len(TO_TODAY) + 1] and "War 2026" in pictures[len(TO_TODAY) + 1]
    assert [(game.is_dropped, game.match.view.rounds) for game in games] == [(True, 0), (False, 1)]


def test_a_game_that_cannot_be_opened_is_named_on_the_start_screen():
    elsewhere = begin()
    games, pictures = series("\r", "q")
    assert games == [] and "another war process" in " ".join(pictures[-1].split())
    elsewhere.close()


@pytest.mark.parametrize(("rounds", "reviews"), [(100, 1), (1_001, 0)])
def test_on_the_way_out_a_long_game_counts_without_waiting_for_its_review(rounds, reviews):
    rules = Rules(0, Pickup.PLAYER_ORDER, max_rounds=rounds)
    game = flip(store().start(WON._replace(seed=0, rules=rules), Origin.NEW))
    report([game], catalog(), Mode.TABLE, as_json=False, stream=io.StringIO())
    assert (game.match.view.rounds, record().results.total()) == (rounds, 1)
    assert len(list(Notes().read(ReviewNote))) == reviews


@pytest.mark.stress
def test_a_game_is_continued_from_another_folder_and_a_chosen_seed_does_not_count(terminal, monkeypatch):
    assert terminal(GAME).shows("q quit").press(" q").ends() == 0
    os.mkdir("elsewhere")
    monkeypatch.chdir("elsewhere")
    assert os.getcwd() in war("play --resume", status=2).stderr  # a script gets the folder alone
    screen = terminal("war play").shows("Continue").press("\r").shows("CPU (passive)").press(" q")
    assert (screen.ends(), screen.is_restored, len(actions("../game.yaml"))) == (0, True, 2)
    assert terminal("war play --resume -v").press("auto\r").ends() == 0
    assert record().last_finished and not record().results and os.listdir() == []


@pytest.mark.stress
def test_the_daily_command_goes_on_with_the_first_try_and_then_warns(terminal):
    command = "war play --daily --delay 0"
    assert terminal(command).shows("CPU (hard)").press(" q").ends() == 0
    screen = terminal(command).shows("CPU (hard)").press("a").shows("r rematch").press("q")
    assert screen.ends() == 0 and screen.text.strip().splitlines()[-1].endswith(("won", "lost"))
    assert record().run_of_days(date.today()) == len(os.listdir("replays")) == 1
    screen = terminal(f"{command} -v").shows("will not count").press("auto\r")
    assert screen.ends() == 0 and "(not a first try)" in screen.text and record().results.total() == 1


@pytest.mark.stress
def test_notes_that_cannot_be_written_are_named_in_one_line(terminal):
    os.mkdir(notes_path())
    screen = terminal("war play -v --war-cards 25").press("auto\r")
    assert screen.ends() == 0 and screen.raw.count(notes_path().encode()) == 1


def test_practice_leads_back_to_the_start_screen_which_has_its_score(monkeypatch):
    monkeypatch.setattr("warcli.coach.practice.attempt.find_positions", lambda *_: [LESSONS[0].position()])
    _, pictures = series(UP, "\r", "s", "1", "q", "q")
    assert "last score" not in pictures[0] and "last score 1 of 1" in pictures[-1]

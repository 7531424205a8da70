"""The start screen and the list of earlier deals."""

import os
from datetime import timedelta

import pytest

from tests.console import ScriptedConsole, taps
from tests.screen import DOWN, LEFT, RIGHT, UP
from tests.storage.saved.games import DAY, begin, catalog, daily, play, store
from warcli.coach.decisions import Grade
from warcli.game.rules import Allowance, Level, Rules, named_players
from warcli.game.setup import Setup
from warcli.storage.saved.format import Origin, Result, ResultNote, ReviewNote
from warcli.storage.saved.notes import Notes, notes_path
from warcli.storage.saved.record import note_practice
from warcli.ui.screens.start import Continue, Daily, LookBack, NewGame, Other, StartScreen
from warcli.words.style import width

TO_EARLIER = [UP, UP]  # from the new game
TO_TODAY = [*TO_EARLIER, UP]


def ask(*keys, today=lambda: DAY, size=(80, 24)):
    console = ScriptedConsole(taps(*keys))
    console.size = size
    return StartScreen(console, catalog(), today).ask(), console.pictures


def note_day(day, result, *review):
    game = f"{day:%Y%m%d}"
    Notes().write(ResultNote(Level.HARD, result, day, False, game), ReviewNote(game, day, *review))


def test_enter_accepts_the_defaults():
    pick, (picture,) = ask("\r")
    assert pick == NewGame(named_players([], Level.NORMAL), Rules())
    assert all(text in picture for text in ("[computer]", "[normal]", "[3]", "236 rounds", "[three a game]"))


def test_leaving_leaves_no_file():
    assert ask("q")[0] is Other.QUIT and os.listdir() == [] and not os.path.exists(notes_path())


@pytest.mark.parametrize(
    ("keys", "level", "rules"),
    [
        ([DOWN, DOWN, RIGHT, DOWN, LEFT], Level.HARD, Rules(25)),
        ([DOWN, RIGHT, DOWN, DOWN, DOWN, " ", DOWN, RIGHT], None, Rules(5, lifelines=Allowance.REFILL)),
    ],
)
def test_settings_are_chosen_and_remembered(keys, level, rules):
    pick, _ = ask(*keys, "\r")
    assert pick == NewGame(named_players([], level), rules)
    os.remove(play(store().start(Setup(1, rules, pick.players), Origin.NEW), rounds=0).resume_path)
    assert ask("\r")[0] == pick


def test_friends_type_or_paste_their_names():
    pick, _ = ask(DOWN, RIGHT, DOWN, *"Qa ?x\x7f", DOWN, "\x1b[200~Åse 李\r\x1b[201~", "\r")
    assert [player.name for player in pick.players] == ["Qa ?", "Åse 李"]


def test_an_unfinished_game_comes_first_and_the_last_finished_one_last():
    finished, left = (os.path.realpath(play(begin(), rounds).resume_path) for rounds in (10_000, 2))
    pick, (picture,) = ask("\r")
    assert pick == Continue(left) and "against passive, round 3" in picture and "won 1 of 1" in picture
    pick, _ = ask(UP, "\r")
    assert isinstance(pick, LookBack) and pick.game.path == finished


def test_the_score_stands_with_its_trend_oldest_first():
    for ago, right in ((3, 0), (2, 1), (1, 2)):
        note_day(
            DAY - timedelta(ago),
            Result.LOST,
            0,
            0,
            (Grade.BEST, Grade.BEST, Grade.MISSED, Grade.MISSED)[2 - right : 4 - right],
        )
    assert "3 of 6 decisions right · trend ▁▅█" in ask("q")[1][0]


def test_todays_line_to_share_stays_after_another_game_and_without_its_replay():
    note_day(DAY, Result.WON, 0.3, 0.1, (Grade.BEST, Grade.MISSED))
    play(begin())
    picture = ask("q")[1][0]
    assert f"War {DAY}: 🟩🟥 accuracy 75%, won" in picture and "25 December · won · 1 day in a row" in picture


@pytest.mark.parametrize(("rounds", "standing"), [(0, "not played"), (1, "begun")])
def test_todays_deal_is_begun_only_after_a_move(rounds, standing):
    play(daily(), rounds)
    assert f"25 December · {standing}" in ask("q")[1][0]


def test_at_midnight_the_date_changes_with_the_deal():
    dates = iter([DAY] * 50)  # the screen looks once a second, and the first key comes after 100
    pick, pictures = ask(*TO_TODAY, "\r", today=lambda: next(dates, DAY + timedelta(1)))
    assert "25 December" in pictures[0] and "26 December" in pictures[1]
    assert pick == Daily(DAY + timedelta(1), "")


def test_an_earlier_day_is_picked_from_a_list_that_has_its_line_to_share():
    note_day(DAY - timedelta(2), Result.LOST, 0.1, 0.3, (Grade.FINE,))
    pick, pictures = ask(*TO_EARLIER, "\r", UP, DOWN, RIGHT, "\r")
    assert pick == Daily(DAY - timedelta(9), "") and "▶ Wed 16 December 2026    not played" in pictures[-1]
    assert "War 2026-12-23: 🟨 accuracy 25%, lost" in pictures[-2] and "will not count" in pictures[-2]


def test_practice_is_offered_with_its_last_score():
    note_practice(right=7, asked=10)
    pick, pictures = ask(UP, "\r")
    assert pick is Other.PRACTICE and "Practice        last score 7 of 10" in pictures[0]


def test_notes_that_cannot_be_read_are_named():
    os.mkdir(notes_path())
    assert f"{notes_path()}:" in "".join(ask("q")[1][0].split())


def test_everything_fits_80_by_24_and_a_small_window_keeps_the_current_row_and_the_keys():
    for ago in range(25):
        note_day(DAY - timedelta(ago), Result.WON, 0.3, 0.1, (Grade.BEST,) * 10)
    play(begin()), play(begin(), rounds=1)
    titles = ["Continue", "Today's deal", "Earlier deals", "Practice", "New game", "Opponent", "Level"]
    titles += ["War size", "Lifelines", "Your accuracy", "Review your last game"]
    for columns, rows in ((80, 24), (40, 12)):
        pictures = ask(*[DOWN] * (len(titles) - 1), "q", size=(columns, rows))[1]
        for title, picture in zip(titles, pictures, strict=True):
            lines = picture.split("\n")
            assert len(lines) <= rows and max(map(width, lines)) < columns and "q quit" in picture
            assert title in next(line for line in lines if "▶" in line)
            assert ("each war that you lose" in " ".join(picture.split())) == (title == "Lifelines")
            if columns == 80:
                assert all(text in picture for text in [*titles, "W A R", "🟩" * 10]) and "…" not in picture
                assert lines.index(next(line for line in lines if "W A R" in line)) == 0

"""The start screen, and where it leads."""

import os
from pathlib import Path

import pytest

from tests.console import DOWN, ESC, LEFT, RIGHT, UP, sit, taps
from tests.games import flat, setup_of
from tests.shell import result
from tests.storage.saved.games import begin, play, record, record_path
from warcli.game.rules import Allowance, Level, Rules
from warcli.storage.saved.record_file import RecordFile
from warcli.ui.screens import navigator


@pytest.fixture(autouse=True)
def chosen_seed(monkeypatch):
    monkeypatch.setattr(navigator, "fresh_seed", lambda: 2)


def begun(*keys):
    (game,) = sit(taps(*keys)).games
    return game.match.setup


def test_the_first_card_is_turned_within_two_keys():
    (game,) = sit("\r ").games
    assert game.match.view.rounds == 1 and game.match.setup == setup_of(2, Level.NORMAL)


def test_leaving_leaves_no_file():
    sit("q")
    assert not os.listdir()


def test_classic_war_is_one_row_and_is_offered_first_after_such_a_game():
    console = sit(taps(DOWN, " ", *"n" * 30, ESC), delay=0)
    assert console.games[0].match.setup.rules == Rules(lifelines=Allowance.NONE)
    assert "▶ Classic War" in console.last and "Review" not in console.last and "won" not in console.last


def test_settings_are_chosen_and_remembered():
    setup = begun(UP, RIGHT, UP, RIGHT, RIGHT, UP, UP, LEFT, "\r", "\r")
    assert (setup.rules, setup.players[1].level) == (Rules(10, lifelines=Allowance.REFILL), Level.EASY)
    assert all(each in sit("").last for each in ("[easy]", "[10 (2 min)]", "[they come back]"))


def test_friends_type_or_paste_their_names():
    setup = begun(
        *[DOWN] * 5,
        RIGHT,
        RIGHT,
        DOWN,
        "Q",
        "?",
        "x",
        "\x7f",
        DOWN,
        "\x1b[200~ Bo\n\x1b[201~",
        *[DOWN] * 3,
        "\r",
    )
    assert [(each.name, each.level) for each in setup.players] == [("Q?", None), ("Bo", None)]


def test_an_unfinished_game_comes_first():
    play(begin(), 5)
    console = sit("\r")
    assert "▶ Continue" in console.seen[0] and "round 6" in console.seen[0] and "Round 5" in console.last


def test_the_last_game_is_reviewed_and_counts_no_more():
    RecordFile().prefer(opponent="easy")
    play(begin(setup=setup_of(42, Level.EASY, war_cards=10)))
    console = sit(taps(*[DOWN] * 5, "\r"))
    assert "Round" in console.last and "Esc back" in console.last
    assert record().played(Level.EASY) == 1 and "of 1 game against easy" in console.seen[0]


def test_the_record_has_the_one_score_from_old_notes_too():
    Path(record_path()).write_bytes((Path(__file__).parents[2] / "data/notes-2/games.jsonl").read_bytes())
    assert "Your last 3 games: 4 of 5 decisions right. █▅█" in sit("").last


def test_a_game_that_cannot_be_saved_says_so_and_is_played():
    Path(record_path()).with_name("replays").touch()
    _, told, played = sit("\r ").seen
    assert "This game is not saved" in told and "take" in played


def test_notes_that_cannot_be_read_are_named():
    os.mkdir(record_path())
    assert "cannot read your record" in flat(sit("").last)


@pytest.mark.parametrize("size", [(80, 24), (40, 12)])
def test_the_current_row_and_the_keys_are_always_in_sight(size):
    play(begin(setup=setup_of(42, None, war_cards=10)))
    play(begin(setup=setup_of(42, None)), 3)
    for picture in sit(taps(*[DOWN] * 13), size=size).seen:
        assert "▶" in picture and "Enter" in picture and len(picture.splitlines()) <= size[1]


def test_a_friends_name_outlasts_a_game_against_the_computer():
    RecordFile().prefer(opponent="friend", name="Mum", friend="Rosie")
    sit(taps(*[DOWN] * 5, LEFT, "\r", "\r"))
    picture = sit(taps(*[DOWN] * 5, RIGHT, DOWN)).last
    assert "Mum_" in picture and "Rosie" in picture and "quit" not in picture


def test_a_name_can_be_typed_against_the_computer_and_each_length_has_its_minutes():
    console = sit(taps(UP, UP, LEFT, UP, "A", "l", *[DOWN] * 3, "\r"))
    assert "3 (6 min) 5 (4 min) 10 (2 min) [25 (1 min)]" in flat(console.seen[3])
    assert [each.name for each in console.games[0].match.setup.players] == ["Al", "CPU"]


def test_a_small_window_still_says_whose_game_continue_is():
    play(begin(setup=setup_of(1, None, names=["Grandmother", "Christopher"])), 1)
    assert "Grandmother against Christopher" in sit("", size=(60, 18)).last


def test_after_a_game_the_cursor_is_on_it_even_if_another_is_unfinished():
    play(begin(), 1)
    assert (
        "▶ Classic War" in sit("  " + ESC, setup_of(1, deal="A / K", lifelines=Allowance.NONE), delay=0).last
    )


@pytest.mark.stress
def test_a_bare_war_opens_it_at_a_terminal(terminal):
    assert terminal("war").shows("▶ War", "Today's puzzle").press("q").ends() == 0
    assert terminal("sh -c 'war | cat'").shows("Commands:").ends() == 0


def test_a_setting_is_kept_without_a_game_and_outlasts_classic_war():
    sit(taps(UP, RIGHT))
    sit(taps(DOWN, "\r"))
    assert record().preferences.rules == Rules(lifelines=Allowance.REFILL)
    assert "▶ Classic War" in sit("").last


def test_continue_and_review_follow_a_data_folder_that_was_renamed(monkeypatch):
    play(begin(setup=setup_of(42, war_cards=10)))
    play(begin(), 5)
    os.rename(os.environ["WAR_DATA_DIR"], "renamed")
    monkeypatch.setenv("WAR_DATA_DIR", "renamed")
    assert "Round 5" in sit("\r").last
    assert "Esc back" in sit(taps(*[DOWN] * 6, "\r")).last
    assert result("review")["file"].startswith(os.path.abspath("renamed"))

"""The start screen, the end screen, and the ways between them and the table."""

import os
import re
from datetime import date
from pathlib import Path

import pytest

from tests.screen import DOWN, LEFT, RIGHT, UP
from tests.shell import actions, result, war
from warcli.saved.notes import notes_path
from warcli.saved.record import read_record

WON = "war play --level passive --seed 42 --delay 0 -o game.yaml"


def test_enter_on_the_start_screen_accepts_the_defaults(terminal):
    screen = terminal("war play").shows(
        "[computer]", "[normal]", "[3]", "about 236", "about 17", "sudden death"
    )
    screen.press("\r").shows("CPU (normal)  26 cards", "war size 3")


@pytest.mark.parametrize(
    ("keys", "expected"),
    [
        (DOWN * 2 + RIGHT + DOWN + LEFT, ["CPU (hard)", "war size 25"]),
        (DOWN + RIGHT + DOWN * 3 + RIGHT, ["[8] swap", "war size 5"]),
    ],
)
def test_the_start_screen_chooses_opponent_level_and_war_size_and_remembers_them(terminal, keys, expected):
    assert terminal("war play").shows("Opponent").press(keys + "\r").shows(*expected).press("q").ends() == 0
    terminal("war play").shows("Continue").press(DOWN * 2 + "\r").shows(*expected)
    assert len(os.listdir("replays")) == 2


def test_friends_type_or_paste_their_names(terminal):
    screen = terminal("war play").shows("Opponent").press(DOWN + RIGHT + DOWN + "Qa 1x\x7f").shows("Qa 1_")
    screen.press(f"{DOWN}\x1b[200~Åse 李\r\x1b[201~").shows("Åse 李_").press("\r").shows(
        "Qa 1  26", "Åse 李  26"
    )


def test_leaving_the_start_screen_leaves_no_file(terminal):
    screen = terminal("war play").shows("Opponent").press("q")
    assert (screen.ends(), screen.is_restored, os.listdir()) == (0, True, [])
    assert not os.path.exists(notes_path())


@pytest.mark.parametrize(("command", "keys"), [("war play", "\r"), ("war play --resume", "")])
@pytest.mark.stress
def test_a_game_is_continued_from_another_folder(terminal, monkeypatch, command, keys):
    assert terminal(WON).press("  q").ends() == 0
    os.mkdir("elsewhere")
    monkeypatch.chdir("elsewhere")
    assert os.getcwd() in war("play --resume", status=2).stderr  # a script gets the folder alone
    assert terminal(command).press(keys).shows("Round 2").tap(" ").shows("Round 3").press("q").ends() == 0
    assert len(actions("../game.yaml")) == 3 and os.listdir() == []


def test_the_record_counts_a_fresh_deal_and_not_a_chosen_seed(terminal):
    screen = terminal("war play --level easy --war-cards 25 --delay 0").press("a").shows("r rematch")
    won = int("Y O U   W I N" in screen.text)
    screen.press("m").shows(f"won {won} of 1", "[easy]", "[25]", "Review your last game")
    assert terminal(WON).press("a").shows("r rematch").press("q").ends() == 0
    assert read_record().results.total() == 1


def test_the_last_game_is_reviewed_from_the_start_screen(terminal):
    assert terminal(WON).press("a").shows("r rematch").press("q").ends() == 0
    terminal("war play").shows("Review your last").press(UP * 2 + "\r").shows(
        "90 rounds", "Luck", "t try again"
    )


def test_a_turning_point_is_seen_and_tried_again_in_a_new_file(terminal):
    screen = terminal(WON).press("a").shows("Enter see it").press(DOWN).shows("▶ 2")
    whole, number = Path("game.yaml").read_bytes(), int(re.search(r"▶ 2  Round (\d+)", screen.text)[1])
    screen.tap("\r").shows("looking back", f"Round {number - 1} ", "bottom").press("t").shows(
        "n next decision"
    )
    assert screen.press("1").shows("swaps").press("q").ends() == 0
    (retry,) = Path("replays").iterdir()
    assert actions(retry) == [*actions("game.yaml")[: number - 1], {"lifeline": "swap", "by": "p1"}]
    assert Path("game.yaml").read_bytes() == whole


def test_an_untouched_rematch_is_dropped(terminal):
    left = result("play --seed 1")["replay"]
    screen = terminal(WON).press("a").shows("r rematch").press("r").shows("Round 0").press("q")
    assert screen.ends() == 0 and "--resume" not in screen.text
    assert f"Resuming {left}" in war("play --resume").stderr


@pytest.mark.stress
def test_only_the_first_try_at_todays_deal_counts(terminal):
    today = date.today()
    for later in (False, True):
        screen = terminal("war play --daily --delay 0").shows("CPU (hard)", "war size 5").press("a")
        screen.shows(f"War {today}: ").press("m").shows("1 day in a row").press("q")
        assert screen.ends() == 0
        line = screen.text.strip().splitlines()[-1]
        assert re.fullmatch(
            rf"War {today}: (won|lost|drew), gave away \d+%" + r" \(not a first try\)" * later, line
        )
    assert read_record().results.total() == 1


def test_the_start_screen_begins_todays_deal(terminal):
    terminal("war play").shows("Today's deal").press(UP + "\r").shows("CPU (hard)", "war size 5")
    (path,) = Path("replays").iterdir()
    assert f"seed: {date.today():%Y%m%d}\n" in path.read_text()

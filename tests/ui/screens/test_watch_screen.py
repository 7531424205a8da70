import re

import pytest

from tests.console import LEFT, RIGHT, UP, ScriptedConsole, taps
from tests.games import WAR_IN_ROUND_3, finished, flat, new_match
from tests.shell import result, war
from warcli.storage.saved.record_file import RecordFile
from warcli.ui.screens.screen import run
from warcli.ui.screens.table_screen import TableSettings
from warcli.ui.screens.watch_screen import WatchScreen

GAME = finished(new_match(1, deal=WAR_IN_ROUND_3, max_rounds=20))


def watch(script):
    console, viewer = (
        ScriptedConsole(script),
        WatchScreen(GAME, 0, TableSettings(None, RecordFile(is_on_disk=False))),
    )
    run(console, viewer.go_on() or viewer)
    return console


def test_a_game_plays_itself_to_its_end_with_its_wars_acted_out():
    console = watch([])
    assert "W A R !" in flat(console.pictures) and "at the round limit" in console.last
    assert watch([(0.01, "+")]).times[-1] < 0.6 * console.times[-1]


def test_a_paused_game_steps_on_and_back():
    console = watch([(0.1, " "), *taps(RIGHT, RIGHT, RIGHT, LEFT, LEFT, LEFT, LEFT, "m")])
    rounds = [picture.splitlines()[-1].split()[1] for picture in console.seen[1:]]
    assert (
        rounds == list("112321111") and "You win the war" in console.seen[4] and "Next cards" in console.last
    )


def test_keys_come_from_the_terminal_when_the_replay_is_piped_in(terminal):
    war("auto --seed 42 -o game.yaml")
    screen = terminal("sh -c 'cat game.yaml | war replay - --watch --from 40 --delay 30'").shows("Round 39")
    assert screen.press("n").shows("Round 40").press("q").ends() == 0


def test_the_last_picture_stays_and_leaving_auto_early_still_gives_the_whole_game(terminal):
    screen = terminal("war auto --seed 42 --watch --delay 0 --no-replay")
    assert screen.ends() == 0 and b"52 cards" in screen.raw.rpartition(b"\x1b[?1049l")[2]
    assert (
        terminal("war auto --seed 42 --watch --delay 30 -o game.yaml").shows("Round").press("q").ends() == 0
    )
    assert result("replay game.yaml")["rounds"] == 90


def test_the_mouse_wheel_does_not_hurry_the_game():
    assert watch([(0.01, UP)] * 6).times[-1] >= watch([]).times[-1]


@pytest.mark.parametrize("keys", ["ersf", ["\x1b[F", "\x1b[5~", "\x1b[H", "\x1b[6~"]], ids=ascii)
def test_the_start_the_end_a_jump_and_the_keys_are_one_key_away(keys):
    _, _, end, back, start, on, listed = watch([(0.1, " "), *taps(*keys, "?")]).seen
    assert "at the round limit" in end and "Round 1 " in back and "take" not in start and "Round 20" in on
    assert all(words in listed for words in ("20 rounds on", "the start", "the end"))


@pytest.mark.parametrize("command", ["auto --seed 42 -o game.yaml", "replay game.yaml"])
def test_leaving_half_way_gives_nothing_away(terminal, command):
    war("auto --seed 42 -o game.yaml")
    screen = terminal(f"war {command} --watch --delay 30").shows("Round").press("q")
    assert (
        screen.ends() == 0
        and b"game.yaml" in screen.raw
        and not re.search(b"wins|90|lead", screen.raw[-200:])
    )

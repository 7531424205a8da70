"""`war play` with real keys on an emulated terminal."""

import json
import os
import re
import signal
from pathlib import Path

import pytest

from tests.shell import actions, result, war

# Two plain rounds, a war in round 3, and then plain rounds for a long time.
WAR_IN_ROUND_3 = "--deal 'KH 2 9 A Q J 8 2 4 6 8 10 Q / 5 3 9 2 3 4 6 3 5 7 9 J K'"
GAME = f"war play --level passive --seed 1 {WAR_IN_ROUND_3} -o game.yaml"
QUICK = "war play --level passive --seed 77 --deal 'A / K' -o game.yaml"


def saved():
    return [action.get("round") or action.get("lifeline", "end") for action in actions("game.yaml")]


def test_a_round_is_in_the_file_when_it_is_on_the_screen(terminal):
    screen = terminal(f"{GAME} --name 李雷").shows("Round 1").press(" ")
    screen.shows("Round 2", "李雷 took them", "李雷  14 cards", "CPU (passive)  12 cards", "q quit")
    assert saved() == [1]
    assert re.search(r"\d+% to win █+░+ \d+%", screen.text)


def test_suits_have_their_colours_and_no_background_is_painted(terminal):
    screen = terminal(GAME).shows("Round 1").press("\r").shows("took them")
    cells = [cell for row in screen.display.buffer.values() for cell in row.values()]
    assert {(cell.data, cell.fg) for cell in cells if cell.data in "♥♣"} == {("♥", "red"), ("♣", "default")}
    assert {cell.bg for cell in cells} == {"default"}


def test_no_key_typed_ahead_is_lost(terminal):
    assert terminal(GAME).press(" h??\r13q").ends() == 0
    assert saved() == [1, 2, "swap", "shuffle"]


def test_function_keys_spend_no_lifeline(terminal):
    terminal(GAME).shows("Round 1").press("\x1b[19~\x1b[1;2A\x1bOP\x1b[3~\x1b1 ").shows("Round 2")
    assert saved() == [1]


def test_the_computers_lifeline_is_told(terminal):
    war("play --level easy --seed 3 -o game.yaml", stdin="auto\n")
    text = Path("game.yaml").read_text()
    Path("game.yaml").write_text(text[: text.rindex("- {round", 0, text.index("- {lifeline: trade"))])
    screen = terminal("war play --resume game.yaml --delay 0").shows("Space one round")
    assert "CPU trades" not in screen.text
    screen.press(" ").shows("CPU trades", "which is played next")


def test_the_end_screen_waits_for_r_and_keeps_the_score(terminal):
    screen = terminal(QUICK).shows("Round 1")
    assert "77" not in screen.text
    screen.press(" ").shows("You win: CPU has no cards left.", "Seed 77. Replay: game.yaml", "r rematch")
    assert "Score in this match: You 1, CPU 0" in screen.tap(" ").settle(0.3).text
    screen.press("r").shows("Round 1", "score 1 to 0").press(" ").shows("You 2, CPU 0", "replays/play-")
    assert screen.press("q").ends() == 0
    assert len(os.listdir("replays")) == 1 and saved() == [1, "end"]


def test_auto_plays_to_an_end_screen_with_the_chart(terminal):
    screen = terminal("war play --level passive --seed 42 --delay 0").press("a")
    screen.shows("90 rounds, 3 wars", "50% ┼", "Y O U   W I N !", "Seed 42", "r rematch")


@pytest.mark.parametrize(
    ("leave", "status"),
    [
        ("q", 0),
        ("\x04", 0),
        ("\x03", -signal.SIGINT),
        *((each, -each) for each in (signal.SIGTERM, signal.SIGHUP)),
    ],
)
@pytest.mark.stress
def test_however_it_ends_the_terminal_comes_back_and_the_way_back_is_shown(terminal, leave, status):
    screen = terminal(GAME).shows("Round 1").press(" ").shows("Round 2")
    assert not screen.is_restored and b"\x1b[?2004h" in screen.raw
    screen.press(leave) if isinstance(leave, str) else screen.child.kill(leave)
    assert (screen.ends(), screen.is_restored) == (status, True)
    assert b"war play --resume game.yaml" in screen.raw


@pytest.mark.parametrize(
    "leave",
    [lambda child: child.kill(signal.SIGKILL), lambda child: child.ptyproc.fileobj.close()],
    ids=["kill -9", "closed window"],
)
@pytest.mark.stress
def test_a_game_cut_off_in_a_war_resumes_to_the_same_bytes(terminal, leave):
    options = f"--level easy --seed 1 {WAR_IN_ROUND_3} --max-rounds 60"
    war(f"play {options} -o whole.yaml", stdin="auto\n")
    screen = terminal(f"war play {options} --delay 60").shows("Round 1").press("   ").shows("W A R !")
    leave(screen.child)
    screen.child.wait()
    terminal("war play --resume --delay 0").shows("Round 4", "won the war").press("a").shows("r rematch")
    assert [path.read_bytes() for path in Path("replays").iterdir()] == [Path("whole.yaml").read_bytes()]


def test_ctrl_z_gives_the_terminal_back_and_fg_redraws(terminal):
    screen = (
        terminal("sh -i", env={"PS1": "prompt> ", "ENV": ""})
        .shows("prompt>")
        .press(f"{GAME}\r")
        .shows("Round 1")
    )
    screen.display.reset()
    screen.press("\x1a").shows("Stopped", "prompt>")
    assert screen.is_restored
    screen.press("fg\r").shows("Round 1").press(" ").shows("Round 2")
    assert not screen.is_restored


@pytest.mark.parametrize("detour", ["", "bg\r"])
@pytest.mark.stress
def test_fg_works_under_a_parent_such_as_make_and_after_bg(terminal, detour):
    Path("game.sh").write_text(f"{GAME}; stty -a")
    screen = terminal("bash --norc", env={"PS1": "prompt> ", "HOME": os.getcwd()})
    screen.shows("prompt>").press("sh game.sh\r").shows("Round 1").press("\x1a")
    screen.until(lambda: b"Stopped" in screen.raw).tap(detour).tap("")
    screen.display.reset()
    screen.press("fg\r").shows("Round 1").press(" ").shows("Round 2").press("q").shows(" icanon", " echo ")


def test_a_resized_window_is_redrawn_without_a_key(terminal):
    screen = terminal(GAME).shows("Round 1").press(" ").shows("┌─────┐", "Round 2")
    screen.resize(12, 40).shows("Round 2", "[K♥]", "[1] swap", "q quit")
    screen.resize(2, 5).settle(0.2).resize(30, 120).shows("Round 2", "┌─────┐", "q quit")


def test_no_color_is_obeyed(terminal):
    screen = terminal(GAME, env={"NO_COLOR": "1"}).shows("Round 1").press(" ").shows("Round 2")
    assert not re.search(rb"\x1b\[[\d;]*m", screen.raw)


def test_an_ascii_terminal_gets_an_ascii_table(terminal):
    screen = terminal(f"{GAME} --delay 0", env={"PYTHONIOENCODING": "ascii"}).shows("Round 1").press(" ")
    screen.shows("+-----+", "You took them").press("a").shows("r rematch")
    assert screen.raw.isascii() and "?" not in screen.text


def test_a_dumb_terminal_gets_lines_and_a_person_plays_on_after_a_mistake(terminal):
    screen = terminal(GAME, env={"TERM": "dumb"}).shows(">").press("flop\r").shows("'flop' is not a command")
    assert screen.press("\r").shows("Round 1: K♥").press("quit\r").ends() == 0
    assert b"\x1b" not in screen.raw


def test_with_json_the_table_stays_off_standard_output(terminal):
    screen = terminal(f'sh -c "{QUICK} --json > result.json"').shows("Round 1").press(" ").shows("r rematch")
    assert screen.press("q").ends() == 0
    assert json.loads(Path("result.json").read_text()).items() < result("replay game.yaml").items()

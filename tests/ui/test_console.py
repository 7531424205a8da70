"""`war play` with real keys on an emulated terminal."""

import json
import os
import re
import signal
from pathlib import Path

import pytest

from tests.games import WAR_IN_ROUND_3
from tests.shell import actions, result, war

GAME = f"war play --level passive --seed 1 --deal '{WAR_IN_ROUND_3}' -o game.yaml"
QUICK = "war play --level passive --seed 77 --deal 'A / K' -o game.yaml"


def saved():
    return [action.get("round") or action.get("lifeline", "end") for action in actions("game.yaml")]


def test_a_round_is_in_the_file_when_it_is_on_the_screen(terminal):
    screen = terminal(f"{GAME} --name 李雷").shows("Round 1").press(" ")
    screen.shows("李雷 takes them", "李雷  14 cards", "CPU  12 cards", "q quit")
    assert saved() == [1]
    cells = [cell for row in screen.display.buffer.values() for cell in row.values()]
    assert {(cell.data, cell.fg, cell.bg) for cell in cells if cell.data in ("♥", "♣")} == {
        ("♥", "d70000", "ffffaf"),
        ("♣", "000000", "ffffff"),
    }


def test_no_key_typed_ahead_is_lost(terminal):
    assert terminal(f"{GAME} --delay 0").press(" \r13q").ends() == 0
    assert saved() == [1, 2, "swap", "shuffle"]


def test_function_keys_spend_no_lifeline(terminal):
    terminal(GAME).shows("Round 1").press("\x1b[19~\x1b[1;2A\x1bOP\x1b[3~\x1b1 ").shows("take them")
    assert saved() == [1]


def test_the_seed_is_told_only_on_the_way_out(terminal):
    screen = terminal(f"{QUICK} --delay 0").shows("Round 1").press("  ").shows("You win", "play again")
    assert b"Seed" not in screen.raw
    assert screen.press("q").ends() == 0 and b"Seed 77. Replay: game.yaml" in screen.raw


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
    screen = terminal(GAME).shows("Round 1").press(" ").shows("take them")
    assert not screen.is_restored and b"\x1b[?2004h" in screen.raw
    screen.press(leave) if isinstance(leave, str) else screen.child.kill(leave)
    assert (screen.ends(), screen.is_restored) == (status, True)
    assert f"war play --resume {os.getcwd()}/game.yaml".encode() in screen.raw


@pytest.mark.parametrize(
    "leave",
    [lambda child: child.kill(signal.SIGKILL), lambda child: child.ptyproc.fileobj.close()],
    ids=["kill -9", "closed window"],
)
@pytest.mark.stress
def test_a_game_cut_off_in_a_war_resumes_to_the_same_bytes(terminal, leave):
    options = f"--level easy --seed 1 --deal '{WAR_IN_ROUND_3}' --max-rounds 60"
    war(f"play {options} -o whole.yaml", stdin="auto\n")
    screen = terminal(f"war play {options} --delay 60").shows("Round 1").press("   ").shows("W A R !")
    leave(screen.child)
    screen.child.wait()
    terminal("war play --resume --delay 0").shows("Round 3", "win the war").press("v").tap("n").shows(
        "see the result"
    )
    assert [path.read_bytes() for path in Path(os.environ["WAR_DATA_DIR"], "replays").iterdir()] == [
        Path("whole.yaml").read_bytes()
    ]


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
    screen.press("fg\r").shows("Round 1").press(" ").shows("take them")
    assert not screen.is_restored


@pytest.mark.parametrize("detour", ["", "bg\r"])
@pytest.mark.stress
def test_fg_works_under_a_parent_such_as_make_and_after_bg(terminal, detour):
    Path("game.sh").write_text(f"{GAME}; stty -a")
    screen = terminal("bash --norc", env={"PS1": "prompt> ", "HOME": os.getcwd()})
    screen.shows("prompt>").press("sh game.sh\r").shows("Round 1").press("\x1a")
    screen.until(lambda: b"Stopped" in screen.raw).tap(detour).tap("")
    screen.display.reset()
    screen.press("fg\r").shows("Round 1").press(" ").shows("take them").press("q").shows(" icanon", " echo ")


def test_a_resized_window_is_redrawn_without_a_key(terminal):
    screen = terminal(GAME).shows("Round 1").press(" ").shows("╭─────────╮", "take them")
    screen.resize(12, 40).shows("┃K♥ ┃", "1 swap", "q quit")
    screen.resize(2, 5).settle(0.2).resize(34, 120).shows("╭───────────────╮", "q quit")


@pytest.mark.parametrize("env", [{"NO_COLOR": "1"}, {"CLICOLOR": "0"}, {"TERM": "vt100"}], ids=str)
def test_without_colour_bold_and_dim_stay(terminal, env):
    screen = terminal(GAME, env=env).shows("Round 1").press(" ").shows("take them")
    assert set(re.findall(rb"\x1b\[([\d;]*)m", screen.raw)) == {b"0", b"1", b"2"}


def test_ctrl_s_does_nothing(terminal):
    terminal(GAME).shows("Round 1").press("\x13").tap(" ").shows("take them")


def test_ctrl_l_redraws(terminal):
    screen = terminal(GAME).shows("Round 1", "q quit")
    before = screen.settle(0.1).text
    screen.display.reset()
    screen.display.draw("A message from another program")
    screen.press("\x0c").until(lambda: screen.text == before)


def test_a_terminal_without_an_alternate_screen_is_left_clean(terminal):
    """The emulated terminal has none, like GNU screen by default."""
    screen = terminal(GAME).shows("Round 1").press(" ").shows("take them")
    assert screen.press("q").ends() == 0
    assert "--resume" in screen.text and "╭" not in screen.text and "q quit" not in screen.text


def test_an_ascii_terminal_gets_an_ascii_table(terminal):
    screen = terminal(f"{GAME} --delay 0", env={"PYTHONIOENCODING": "ascii"}).shows("Round 1").press(" ")
    screen.shows(".---------.", "You take them").press("v").tap("n").shows("see the result").tap(" ").shows(
        "play again"
    )
    assert screen.raw.isascii() and "?" not in screen.text


def test_a_dumb_terminal_gets_lines_and_a_person_plays_on_after_a_mistake(terminal):
    screen = terminal(GAME, env={"TERM": "dumb"}).shows(">").press("flop\r").shows("'flop' is not a command")
    assert screen.press("\r").shows("Round 1: K♥").press("quit\r").ends() == 0
    assert b"\x1b" not in screen.raw


def test_with_json_the_table_stays_off_standard_output(terminal):
    screen = (
        terminal(f'sh -c "{QUICK} --delay 0 --json > result.json"')
        .shows("Round 1")
        .press("  ")
        .shows("play again")
    )
    assert screen.press("q").ends() == 0
    assert json.loads(Path("result.json").read_text()).items() < result("replay game.yaml").items()


def test_notes_that_cannot_be_written_are_named_in_one_line(terminal):
    Path("data").touch()
    screen = terminal(GAME, env={"WAR_DATA_DIR": "data"}).shows("Round 1").press(" ").shows("take them")
    assert screen.press("q").ends() == 0 and screen.raw.count(b"cannot write your record") == 1

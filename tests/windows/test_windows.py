import json
import os
import re
import sys
from pathlib import Path

import pytest

from tests.console import DOWN, RIGHT
from tests.shell import bash, kinds, refusal, result, results, run, war


def cmd(line, **options):
    Path("line.bat").write_text(f"@{line}\r\n")
    return run(["wine", "cmd", "/c", "line.bat"], **options)


def test_the_main_job_gives_the_same_bytes_as_here():
    assert run(["winpython", "-c", "import sys; print(sys.platform)"]).stdout.strip() == "win32"
    options = ["auto", "--seed", "42", "--p1", "hard", "--p2", "normal", "-o"]
    run(["war", *options, "game.yaml"])
    here = run([sys.executable, "-m", "warcli", *options, "-"], env={"PYTHONPATH": ""}).stdout
    assert Path("game.yaml").read_bytes() == here.encode()
    assert result("review game.yaml")["status"] == "verified"


def test_wildcards_are_expanded():
    war("sim --games 2 --seed 1 --replays .")
    assert [each["status"] for each in results("replay *.yaml")] == ["verified"] * 2


def test_nul_is_neither_a_terminal_nor_standard_output():
    assert json.loads(cmd("war sim --games 20000 --json 2>NUL").stdout)["games"] == 20_000
    cmd("war auto --seed 42 --watch --delay 0 -o game.yaml >NUL")
    assert kinds()[-1] == "end"
    assert war("auto --seed 42 -o NUL").stdout.startswith("Player 1 wins")


@pytest.mark.parametrize("arguments", ["auto -o nope/", "auto -o .", "replay ."])
def test_a_folder_is_called_a_folder(arguments):
    assert "a folder" in refusal(arguments) and os.listdir() == []


def test_a_closed_pipe_is_quiet():
    long_game = "war auto --seed 7 --pickup player-order -v --no-replay"  # Wine takes a minute to save it
    done = bash(f"{long_game} | head -1; exit ${{PIPESTATUS[0]}}", status=141)
    assert done.stderr == ""


@pytest.mark.parametrize("name", ["game.yaml", "my game & more.yaml"])
def test_the_printed_resume_command_works_in_cmd_and_in_git_bash(name):
    os.mkdir("games")
    told = war(f"play --level passive -o 'games\\{name}'", stdin="flip\n").stdout
    command = re.search("war play --resume .*", told)[0].strip()
    cmd(command, stdin="swap\n")
    bash(command, stdin="trade\n")
    assert kinds(f"games/{name}") == [1, "swap p1", "trade p1"]


def test_the_commands_that_sim_prints_work_in_cmd():
    example = re.search("Example: (.*)", war("sim --help").stdout)[1].strip()
    shortest = re.search("war auto .*", cmd(f"{example} --games 5").stdout)[0].strip()
    cmd(f"{shortest} -o game.yaml")
    assert "deal: AC AD / rest" in Path("game.yaml").read_text()


def test_war_ascii_is_obeyed():
    game = "auto --seed 42 --max-rounds 1 -v --no-replay"
    told = [war(game, env={"PYTHONUTF8": "1", "WAR_ASCII": value}).stdout for value in "01"]
    assert [text.isascii() for text in told] == [False, True]


def test_a_file_is_replaced_on_request():
    for games in (2, 3):
        war(f"sim --games {games} --csv games.csv --force")
    assert len(Path("games.csv").read_text().splitlines()) == 4 and os.listdir() == ["games.csv"]


def test_more_workers_than_one_wait_can_take():
    assert result("sim --games 1500 --p1 hard --jobs 64", timeout=600)["games"] == 1_500


def test_ctrl_c_leaves_only_whole_replays(terminal):
    screen = terminal("war sim --games 1000000 --jobs 2 --replays games")
    screen.until(lambda: len(list(Path().glob("games/*"))) > 200).press("\x03")
    assert screen.ends() == 130
    war("replay games/*.yaml")


def test_a_game_is_played_at_the_table_and_a_paste_spends_nothing(terminal):
    screen = terminal("war play --vs friend --seed 42 --delay 0 -o game.yaml").until_sent("quit")
    screen.tap("at 12:30\r").until_sent("Pasted")
    screen.tap("39").until(lambda: len(kinds()) == 2).tap(" ").until(lambda: len(kinds()) == 3)
    assert screen.tap("q").ends() == 0 and kinds() == ["shuffle p1", "trade p2", 1]


def test_keys_and_pastes_are_told_apart_and_the_keyboards_mode_is_put_back(terminal):
    Path("keys.py").write_text("""
import json, sys
from warcli.system.windows import _mode
from warcli.ui.console import Console
before, keys = _mode(0), []
with Console(sys.stdout) as console:
    console.keys.next(0)
    print("ready", flush=True)
    while (key := console.keys.next(60)).name != "q":
        keys.append(key.text or key.name)
open("keys.json", "w").write(json.dumps([keys, _mode(0) == before]))
""")
    screen = terminal("winpython keys.py").until_sent("ready")
    for keys in (DOWN, RIGHT, "à", "\r", "Åse 123", "n"):
        screen.tap(keys)
    assert screen.tap("q").ends() == 0
    assert json.loads(Path("keys.json").read_text()) == [
        ["down", "right", "à", "enter", "Åse 123", "n"],
        True,
    ]


def test_escapes_are_on_while_colours_are_sent_and_the_consoles_mode_is_put_back(terminal):
    Path("modes.py").write_text("""
from warcli.cli import auto_command
from warcli.cli.main import run
from warcli.system.windows import _mode
modes = [_mode(1)]
auto_command.say = lambda *_: modes.append(_mode(1))
run(["auto", "--no-replay"])
open("modes.json", "w").write(str([*modes, _mode(1)]))
""")
    assert terminal("winpython modes.py").ends() == 0
    before, during, after = json.loads(Path("modes.json").read_text())
    assert during == before | 4 != before == after

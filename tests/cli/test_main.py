import os
import shlex
import signal
import subprocess
import sys

import pytest

from tests.shell import PATIENCE, STORED, bash, needs_full_device, run, size, until, war
from warcli.cli import main


@pytest.mark.parametrize("command", ["", "play", "practice", "auto", "replay", "review", "sim", "tournament"])
def test_help_has_an_example_and_fits_a_screen(command, monkeypatch, capfd):
    monkeypatch.setenv("COLUMNS", "80")
    assert main.run([*command.split(), "-h"]) == 0
    text = capfd.readouterr().out
    assert main.run(["help", *command.split()]) == 0 and capfd.readouterr().out == text
    assert "Example" in text
    assert len(text.splitlines()) < 24 and max(map(len, text.splitlines())) <= 80


def test_the_module_is_the_command():
    assert (
        run([sys.executable, "-m", "warcli", "--version"]).stdout == war("--version").stdout == "war 3.0.0\n"
    )


def test_the_package_exports_nothing():
    code = "import warcli; print([name for name in dir(warcli) if not name.startswith('__')])"
    assert run([sys.executable, "-c", code]).stdout == "[]\n"


def test_a_command_loads_only_what_it_needs():
    def loaded(arguments):
        lines = war(arguments, env={"PYTHONPROFILEIMPORTTIME": "1"}).stderr.splitlines()
        return {line.split("|")[-1].strip() for line in lines}

    heavy = {"numba", "multiprocessing", "warcli.ui.table.table_state"}
    assert not loaded("auto --seed 42 -o game.yaml") & (
        heavy | {"yaml", "warcli.arena.program", "warcli.model.evaluation"}
    )
    # On Python 3.10, Click itself imports subprocess.
    by_click = run([sys.executable, "-c", "import click, sys; print(*sys.modules)"]).stdout.split()
    assert "subprocess" not in loaded("auto --seed 42 -o game.yaml") - set(by_click)
    assert loaded("replay game.yaml") & (heavy | {"yaml"}) == {"yaml"}
    assert loaded("review game.yaml") & (heavy | {"yaml"}) == {"yaml"}
    assert not loaded("sim --games 3") & heavy


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("fight", "No such command"),
        ("atuo", "Did you mean 'auto'? See"),
        ("help paly", "'play', 'replay'?) See"),
        ("auto --seed", "war auto --help"),
        ("auto --deck 40", "52, 36 or 32"),
        ("sim --deck 32 --deal '6 / rest'", "from 7 to A"),
        ("sim --csv --force", "the file name is missing before '--force'"),
        ("sim --replays --json", "the folder name is missing"),
        ("auto -o -v", "the file name is missing"),
        ("replay x --at 0", "out of range"),
        ("replay x y --at 1", "name one file"),
        ("replay x --at 1 -v", "cannot be used together"),
        ("play --from 3", "--resume FILE"),
        ("auto --sed 1", "--seed"),
        ("auto --seed -1", "out of range"),
        (f"auto --seed {2**64}", "out of range"),
        ("auto --seed 1,5", "not a whole number"),
        ("auto --seed 1e3", "not a whole number"),
        ("auto --seed 'a?.b'", "'a?.b' is not a whole number. See"),
        ("auto --p1 ann.py", "is not a player"),
        ("auto --timeout 0", "not a timeout"),
        ("sim --p1 'ann=python3 ann.py'", "use war tournament"),
        ("tournament hard", "at least two players"),
        ("tournament hard easy HARD --replays games", "2 players are named 'hard'"),
        ("auto --seed ²", "not a whole number"),
        ("auto --war-cards 26", "0 to 25"),
        ("auto --max-rounds 0", "1 to 100,000"),
        ("auto --pickup best", "shuffled, winner-first, loser-first or player-order"),
        ("auto --deal 'A K'", "one / between"),
        ("auto -o ''", "empty"),
        ("auto -o - --json", "cannot be used together"),
        ("auto -o x --no-replay", "cannot be used together"),
        ("auto --watch --json", "cannot be used together"),
        ("auto --watch --delay nan", "not a delay"),
        ("auto --delay 1", "add --watch"),
        ("replay", "Missing argument"),
        ("replay - -", "only once"),
        ("replay x --from 5 --to 4", "comes after"),
        ("replay x --watch --json", "cannot be used together"),
        ("sim --games 0", "out of range"),
        ("sim --replays -", "not a folder"),
        ("sim --jobs 0", "out of range"),
        ("sim --csv - --json", "cannot be used together"),
        ("play --vs friend --level hard", "cannot be used together"),
        ("play --resume --seed 0", "cannot be used together"),
        ("play --resume -", "needs a file"),
        ("play --name a --name b --name c", "twice at most"),
        ("play --name ' '", "1 to 100 characters"),
        ("play --name \udcff", "encoding"),
    ],
    ids=ascii,
)
def test_wrong_usage_is_one_line_that_names_the_cause_and_writes_nothing(arguments, cause, capfd):
    assert main.run(shlex.split(arguments)) == 2
    (message,) = capfd.readouterr().err.splitlines()
    assert cause in message
    assert os.listdir() == []


@pytest.mark.parametrize(
    "arguments",
    [
        "auto --seed 1 -v",
        "auto --seed 1 -o -",
        "sim --seed 1 --csv -",
        "play --seed 1",
        "--help",
        f"replay -v {STORED}/loop.yaml",
    ],
)
def test_a_closed_pipe_is_quiet_and_not_a_mismatch(arguments):
    reader, writer = os.pipe()
    os.close(reader)
    with os.fdopen(writer) as pipe:
        done = subprocess.run(["war", *arguments.split()], input=b"", stdout=pipe, stderr=subprocess.PIPE)
    assert (done.returncode, done.stderr) == (-signal.SIGPIPE, b"")


@pytest.mark.stress
def test_a_closed_pipe_does_not_cut_the_replay_short():
    bash("war auto --seed 7 --pickup player-order --max-rounds 3000 -v -o game.yaml | head -1")
    war("replay game.yaml")


@needs_full_device
def test_output_to_a_full_disk_is_an_error():
    assert "No space left" in bash("war auto > /dev/full", status=2).stderr


def test_closed_standard_streams_do_not_spoil_the_replay():
    assert "verified" in bash("war auto -v -o game.yaml <&- >&- 2>&- && war replay game.yaml").stdout


def test_ctrl_c_stops_a_shell_loop():
    script = "for n in 1 2; do war auto --seed 42 --watch --delay 1 -o $n.yaml; done"
    with subprocess.Popen(["bash", "-c", script], stdout=subprocess.DEVNULL, start_new_session=True) as shell:
        until(lambda: size("1.yaml"))
        os.killpg(shell.pid, signal.SIGINT)
        assert shell.wait(PATIENCE) == -signal.SIGINT
    assert os.listdir() == ["1.yaml"]


@pytest.mark.parametrize("encoding", ["ascii", "cp1252"])
def test_a_stream_without_suit_symbols_gets_letters(encoding):
    told = war(
        f"replay -v {STORED}/example-replay.yaml {STORED}/friends.yaml", env={"PYTHONIOENCODING": encoding}
    ).stdout
    assert "KH against 5D" in told and '???? "?": #1' in told

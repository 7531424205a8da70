"""Signals at the worst moments, placed there on purpose instead of by luck."""

import json
import os
import shlex
import signal
import sys
from pathlib import Path

import pytest

from tests.screen import ends_on_main_screen
from tests.shell import PATIENCE, ROOT, is_asleep, run, started, until

TINY_GAME = "--seed 1 --deal 'A / K'"


def contents(folder):
    return {path.name: path.read_bytes() for path in Path(folder).iterdir()}


@pytest.mark.stress
@pytest.mark.parametrize(
    ("arguments", "before"),
    [
        ("auto -o out --force", b"precious"),
        ("sim --games 1 --csv out --force --replays .", b"precious"),
        ("play --level passive -o out", None),
    ],
)
def test_ctrl_c_at_any_step_leaves_sound_files_and_a_sound_terminal(arguments, before):
    os.mkdir("start")
    if before:
        Path("start/out").write_bytes(before)
    command = [sys.executable, "-m", "tests.interrupt", *shlex.split(f"{arguments} {TINY_GAME}")]
    lines = run(command, env={"PYTHONPATH": str(ROOT)}, timeout=5 * PATIENCE).stdout.splitlines()
    *interrupted, in_peace = map(json.loads, lines)
    whole = contents(in_peace["folder"])
    assert in_peace["status"] == 0 and len(interrupted) > 50
    for each in interrupted:
        printed = each["printed"]
        assert each["status"] == -signal.SIGINT and "Traceback" not in printed
        assert each["echo"] and ends_on_main_screen(printed.encode())
        left = contents(each["folder"])
        assert left.keys() <= whole.keys() and (not before or "out" in left)
        for name, data in left.items():
            assert data == before or (data.endswith(b"\n") and whole[name].startswith(data))


@pytest.mark.parametrize(
    "command",
    [
        "type('Doomed', (), {'__del__': ctrl_c})() and print('went on')",
        "type('Owner', (), {'field': type('Field', (), {'__set_name__': ctrl_c})()})",
        "0",
    ],
    ids=["lost in a finalizer", "turned into another exception", "on the way out"],
)
def test_ctrl_c_ends_the_process_quietly_wherever_python_takes_it(command):
    code = f"""
import signal
from warcli.system.signals import run_interruptibly
def ctrl_c(*_):
    signal.raise_signal(signal.SIGINT)
run_interruptibly(lambda: {command})
ctrl_c()
"""
    done = run([sys.executable, "-u", "-c", code], status=-signal.SIGINT)
    assert done.stdout + done.stderr == ""


def test_ctrl_c_ends_the_wait_for_a_pipes_reader():
    os.mkfifo("pipe")
    with started("auto -o pipe") as process:
        until(lambda: is_asleep(process))
        process.send_signal(signal.SIGINT)
        assert process.wait(PATIENCE) == -signal.SIGINT

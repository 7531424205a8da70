"""Programs as players."""

import json
import os
import sys
from pathlib import Path

import pytest

from tests.programs import heard, pids
from tests.shell import ROOT, run, war
from tests.windows.conftest import SET_UP, on_windows

QUICK = "--seed 1 --max-rounds 40"


def python(script, *arguments):
    """With backslashes, as a person on Windows types it."""
    path = f"Z:{ROOT / script}".replace("/", "\\")
    return " ".join(["python", f'"{path}"', *arguments])


def assert_none_is_left():
    code = """
import _winapi, os, sys
for pid in sys.argv[1:]:
    try:
        handle = _winapi.OpenProcess(_winapi.SYNCHRONIZE, False, int(pid))
    except OSError:
        continue
    if int(pid) != os.getpid() and _winapi.WaitForSingleObject(handle, 10_000):
        print(pid)
"""
    assert pids() and run(["winpython", "-c", code, *pids()]).stdout == ""


@pytest.mark.parametrize("jobs", [1, 2])
def test_a_tournament_has_the_same_result_as_here(jobs):
    options = ["tournament", "easy", "--games=4", "--seed=1", "--json", f"--jobs={jobs}"]
    there = run(["war", *options, f"bot={python('docs/bot.py')}"])
    here = run(
        [sys.executable, "-m", "warcli", *options, f"bot={sys.executable} {ROOT}/docs/bot.py"],
        env={"PYTHONPATH": ""},
    )
    assert json.loads(there.stdout) == json.loads(here.stdout) and there.stderr == ""


def test_a_command_in_double_quotes_works_in_cmd():
    Path("ann.py").write_bytes((ROOT / "docs/bot.py").read_bytes())
    Path("line.bat").write_text(f'@war auto {QUICK} --p2 ann="python ann.py" --json\r\n')
    assert json.loads(run(["wine", "cmd", "/c", "line.bat"]).stdout)["players"]["p2"]["name"] == "ann"


@pytest.mark.parametrize(
    ("manner", "options", "cause"),
    [
        ("die", QUICK, "it exited with code 3"),
        ("flood", QUICK, "without ending the line"),
        ("hang", f"{QUICK} --timeout 3", "did not answer within 3 s"),
    ],
)
def test_a_fault_names_its_cause_and_leaves_no_process(manner, options, cause):
    ann = f"ann={python('tests/bot.py', manner)}"
    assert cause in war(f"auto {options} --no-replay --p1", ann, status=2).stderr
    assert_none_is_left()


def test_a_program_that_does_not_read_is_stopped():
    war(
        "auto --seed 7 --pickup player-order --lifelines none --timeout 2 --p1",
        f"ann={python('tests/bot.py', 'deaf')}",
    )
    assert_none_is_left()


def test_a_long_input_arrives_and_ends_and_a_program_that_stays_is_killed():
    ann = f"ann={python('tests/bot.py', 'linger')}"
    war("auto --seed 7 --pickup player-order --lifelines none --max-rounds 1000 --no-replay --p1", ann)
    assert len(heard()) == 1002 and Path("input-ended").exists()
    assert_none_is_left()


def test_a_program_that_is_gone_before_it_reads_has_exited():
    done = war("auto --seed 7 --no-replay --p1 'a=python -c 0'", status=2)
    assert "it exited with code 0" in done.stderr


def test_a_workers_program_has_our_standard_error():
    done = war(
        f"tournament easy {QUICK} --games 2 --jobs 2", f"ann={python('tests/bot.py', 'die')}", status=2
    )
    assert done.stderr.count("ann: last words") == done.stderr.count("ann faulted") == 2


def test_a_command_that_cannot_start_is_named():
    assert "cannot start ann: 'no-such-bot'" in war("tournament easy ann=no-such-bot", status=2).stderr


def test_an_apostrophe_is_part_of_a_path():
    Path("O'Brien").mkdir()
    Path("O'Brien/bot.py").write_bytes((ROOT / "docs/bot.py").read_bytes())
    war(f"auto {QUICK} --p1", r"ann=python O'Brien\bot.py")


@pytest.mark.parametrize("command", ["python", "npx", r"first\bot"])
def test_a_command_is_the_one_that_the_shell_would_find(command):
    """Windows itself would take the `python` beside ours, and no .cmd at all."""
    Path("first").mkdir()
    script = python("tests/bot.py", "flip").replace("python", on_windows(SET_UP / "python/python.exe"), 1)
    name = command.removeprefix("first\\")
    Path(f"first/{name}.cmd").write_text(f"@{script}\r\n")
    Path(f"first/{name}").write_text("#!/bin/sh\n")  # as npm installs one beside the .cmd
    path = f"{on_windows(Path('first').absolute())};{os.environ['WINEPATH']}"
    war(f"auto {QUICK} --p1", f"ann={command}", env={"WINEPATH": path})
    assert heard()


@pytest.mark.parametrize("jobs", [1, 2])
def test_ctrl_c_reports_the_finished_games_and_leaves_no_process(terminal, jobs):
    ann = python("tests/bot.py", "hang")
    screen = terminal(f"war tournament easy passive 'ann={ann}' {QUICK} --timeout 600 --jobs {jobs}")
    screen.until(lambda: len(pids()) == 2 * jobs).press("\x03").until_sent("Partial")
    assert screen.ends() == 130
    assert_none_is_left()

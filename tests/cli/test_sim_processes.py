"""`war sim` as processes: workers, signals, limits and compiled code."""

import json
import os
import shutil
import signal
import sys
from math import inf
from pathlib import Path

import pytest

from tests.shell import (
    PATIENCE,
    ROOT,
    as_ordinary_user,
    bash,
    is_asleep,
    limit_file_size,
    need,
    refusal,
    result,
    rows,
    run,
    size,
    started,
    until,
    war,
)
from warcli.cli import main

pytestmark = pytest.mark.stress

HELD_IN_ITS_FIRST_GAME = """
import os, time
from warcli.__main__ import main
from warcli.game.match import Match
def play_out(match, play_out=Match.play_out):
    open("playing", "w").close()
    while not os.path.exists("closed"):
        time.sleep(0.01)
    return play_out(match)
Match.play_out = play_out
main()
"""


@pytest.fixture
def plain_install():
    """An environment in which Numba cannot be imported."""
    os.mkdir("hidden")
    Path("hidden/numba.py").write_text("raise ImportError")
    return {"PYTHONPATH": os.path.abspath("hidden")}


def test_results_depend_neither_on_jobs_nor_on_numba(monkeypatch, capfd):
    def sim(jobs, worth_compiling):
        command = "sim --games 2000 --war-cards 10 --seed 5 --csv games.csv --force"
        monkeypatch.setattr("warcli.arena.sim.simulation._WORTH_COMPILING", worth_compiling)
        assert main.run([*command.split(), f"--jobs={jobs}"]) == 0
        return capfd.readouterr().out, rows()

    monkeypatch.setattr("warcli.arena.sim.simulation._WORTH_WORKERS", 0)
    monkeypatch.setattr("warcli.arena.sim.simulation._LARGEST_BATCH", 300)
    assert sim(1, worth_compiling=inf) == sim(3, worth_compiling=inf) == sim(3, worth_compiling=0)
    assert len(rows()) == 2000


def test_a_workers_fault_is_reported_once():
    # The first replay that is this large comes after the workers have started.
    message = refusal(
        "sim --games 5000 --seed 0 --jobs 2 --replays games", preexec_fn=limit_file_size(70_000)
    )
    assert "cannot write" in message


def workers_of(process):
    return list(map(int, Path(f"/proc/{process.pid}/task/{process.pid}/children").read_text().split()))


def is_running(pid):
    try:
        return ") Z" not in Path(f"/proc/{pid}/stat").read_text()
    except OSError:
        return False


@pytest.fixture
def long_run(plain_install):
    if sys.platform != "linux":
        pytest.skip("workers are found through /proc")
    with started(
        "sim --games 1,000,000,000 --seed 1 --jobs 2 --csv games.csv --json",
        start_new_session=True,
        env=os.environ | plain_install,
    ) as process:
        until(lambda: len(workers_of(process)) == 2 and size("games.csv") > 10_000)
        yield process, workers_of(process)


def test_ctrl_c_reports_what_was_finished_and_leaves_no_worker(long_run):
    process, workers = long_run
    os.killpg(process.pid, signal.SIGINT)
    output, errors = process.communicate(timeout=PATIENCE)
    assert (process.returncode, errors) == (-signal.SIGINT, b"")
    assert not any(map(is_running, workers))
    partial = json.loads(output)
    assert partial["games"] == len(rows())
    assert partial == result(f"sim --games {partial['games']} --seed 1") | {"partial": True}


def test_ctrl_c_leaves_only_whole_replays():
    with started(
        "sim --games 1,000,000 --seed 1 --max-rounds 5 --jobs 2 --replays games", start_new_session=True
    ) as process:
        until(lambda: len(list(Path().glob("games/*"))) > 150)
        os.killpg(process.pid, signal.SIGINT)
        assert b"Partial" in process.communicate(timeout=PATIENCE)[0]
    war("replay games")


def test_workers_do_not_outlive_a_killed_parent(long_run):
    process, workers = long_run
    process.kill()
    until(lambda: not any(map(is_running, workers)))
    assert process.communicate() == (b"", b"")


def test_a_killed_worker_is_an_error_and_not_a_hang(long_run):
    process, workers = long_run
    os.kill(workers[0], signal.SIGKILL)
    assert b"a worker process died" in process.communicate(timeout=PATIENCE)[1]
    assert process.returncode == 2


def test_a_terminal_gets_a_progress_bar_and_one_tip(terminal, plain_install):
    screen = (
        terminal("war sim --games 10,000,000 --seed 1", rows=50, env=plain_install)
        .shows("s to go")
        .press("\x03")
    )
    assert screen.ends() == -signal.SIGINT
    assert screen.text.count("warcli[fast]") == 1
    assert "Partial result" in screen.text and "s to go" not in screen.text


@pytest.mark.parametrize("jobs", [1, 2])
def test_a_run_whose_results_go_to_a_file_outlives_its_terminal(terminal, plain_install, jobs):
    """The run cannot end before the terminal is closed, since nobody reads its rows until then."""
    os.mkfifo("games.csv")
    command = f"war sim --games 50,000 --seed 1 --max-rounds 1 --jobs {jobs} --csv games.csv"
    screen = terminal(f"sh -c 'exec {command} > summary'", env=plain_install)
    with open("games.csv", "rb", buffering=0) as pipe:
        screen.settle(0.6).until(lambda: "s to go" in screen.text or not pipe.read(4096))
        screen.child.ptyproc.fileobj.close()
        screen.child.ptyproc.closed = True
        pipe.readall()
    assert screen.child.wait() == 0 and Path("summary").read_text().startswith("50,000 games")


@pytest.mark.parametrize(
    "command",
    [
        "sim --games 40 --p1 easy --replays games",
        "sim --games 40 --p1 easy --csv games.csv 2> log",
        "sim --games 40 --p1 easy > out 2>&1",
        "tournament easy passive --games 40 --replays games",
    ],
)
def test_any_run_that_writes_to_a_file_finishes_after_its_terminal_is_closed(terminal, command):
    Path("held.py").write_text(HELD_IN_ITS_FIRST_GAME)
    screen = terminal(f"sh -c 'exec {sys.executable} held.py {command} --seed 1 --max-rounds 5 --jobs 1'")
    until(Path("playing").exists)
    screen.child.ptyproc.fileobj.close()
    screen.child.ptyproc.closed = True
    Path("closed").touch()
    assert screen.child.wait() == 0


def test_a_numba_that_fails_as_it_is_imported_is_done_without(plain_install):
    Path("hidden/numba.py").write_text("open('tried', 'w'); raise ValueError")
    code = "import warcli.arena.sim.simulation as s, warcli.__main__ as m; s._WORTH_COMPILING = 0; m.main()"
    done = run([sys.executable, "-c", code, "sim", "--games", "2000", "--seed", "1"], env=plain_install)
    assert done.stdout.startswith("2,000 games") and Path("tried").exists()


def test_compiled_code_is_cached_and_a_cache_that_fails_is_no_error():
    need("numba")
    shutil.copytree(ROOT / "warcli", "warcli", ignore=shutil.ignore_patterns("__pycache__"))
    with open("warcli/arena/sim/kernel.py", "a") as kernel:  # the real one takes seconds to compile
        kernel.write(f"def play_games({', '.join('abcdefghijklmn')}): pass\n")
    command = [*as_ordinary_user(), sys.executable, "-c", "import warcli.arena.sim.compiled_kernel"]
    home = {"HOME": "/dev/null/home", "XDG_CACHE_HOME": "/dev/null/cache"}
    os.chmod("warcli/arena/sim", 0o555)
    run(command, env=home)
    assert not list(Path().rglob("*.nbi"))

    os.chmod("warcli/arena/sim", 0o755)
    run(command, env=home)
    for ending in ("nbc", "nbi"):
        (cached,) = Path().rglob(f"*.{ending}")
        cached.write_bytes(b"")
        run(command, env=home)
        assert size(cached) > 0, "the next run would compile again"


def test_a_signal_ends_the_wait_for_a_reader_that_does_not_read(plain_install):
    with started(
        "sim --games 1,000,000,000 --seed 1 --max-rounds 1 --jobs 1 --csv -", env=os.environ | plain_install
    ) as process:
        assert len(process.stdout.read(100)) == 100
        until(lambda: is_asleep(process))
        process.terminate()
        assert process.wait(PATIENCE) == -signal.SIGTERM


def test_too_many_workers_for_the_limit_on_files_are_named_as_the_cause():
    errors = bash("ulimit -n 64; war sim --games 100,000 --p1 easy --jobs 40", status=2).stderr
    assert "Too many open files" in errors and "fewer --jobs" in errors


def test_a_read_only_folder_is_named_as_the_cause():
    war("sim --games 2 --csv games.csv")
    os.chmod(".", 0o555)
    command = [*as_ordinary_user(), "war", "sim", "--games", "3", "--csv", "games.csv", "--force"]
    assert "folder is read-only" in run(command, status=2).stderr and len(rows()) == 2

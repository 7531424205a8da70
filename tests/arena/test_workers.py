import multiprocessing
import os
import signal
import sys
import time
from contextlib import closing
from pathlib import Path

import pytest

from tests.shell import run, until
from warcli import system
from warcli.arena.workers import BATCH_SECONDS, map_in_batches, map_in_order
from warcli.game.errors import WarError
from warcli.storage.replay.replay_writer import Destination


@pytest.mark.parametrize("method", ["fork", "spawn"])
def test_results_come_in_order_however_workers_are_started(monkeypatch, method):
    context = multiprocessing.get_context(method)
    monkeypatch.setattr(multiprocessing, "get_context", lambda _: context)
    assert list(map_in_order(hex, range(5, 500, 3), jobs=3)) == list(map(hex, range(5, 500, 3)))


def with_its_process(item):
    if item == 2:
        time.sleep(BATCH_SECONDS)  # so that the rest goes to the workers
    return item, os.getpid()


@pytest.mark.parametrize(("jobs", "last_is_ours"), [(1, True), (2, False)])
def test_batches_give_each_item_once_and_in_order(jobs, last_is_ours):
    items, processes = zip(*map_in_batches(with_its_process, range(20), jobs), strict=True)
    assert items == tuple(range(20))
    assert processes[0] == os.getpid()
    assert (processes[-1] == os.getpid()) == last_is_ours


@pytest.mark.parametrize("jobs", [1, 3])
def test_each_worker_is_closed(jobs):
    results = map_in_order(hex, range(2), jobs, lambda: Path(str(os.getpid())).touch())
    assert (list(results), len(os.listdir())) == (["0x0", "0x1"], jobs)


def test_leaving_early_leaves_no_worker():
    with closing(map_in_order(hex, range(10**12), jobs=2)) as results:
        assert (next(results), len(multiprocessing.active_children())) == ("0x0", 2)
    assert multiprocessing.active_children() == []


def fail_while_the_first_task_waits(task):
    if task:
        Path("failed").touch()
        raise WarError("the second task failed")
    until(Path("failed").exists)
    return "first"


def test_an_error_comes_after_the_results_before_it():
    results = map_in_order(fail_while_the_first_task_waits, range(2), jobs=2)
    assert next(results) == "first"
    with pytest.raises(WarError, match="second task"):
        next(results)


def test_a_worker_that_is_told_to_stop_as_it_leaves_is_quiet():
    # The race is forced: each worker gets the signal in the clean-up that follows its last task.
    code = """
import multiprocessing.util, signal
from warcli.system.signals import run_interruptibly
from warcli.arena.workers import map_in_order
def work(task):
    multiprocessing.util.Finalize(None, signal.raise_signal, [signal.SIGTERM], exitpriority=0)
    return task
run_interruptibly(lambda: print(*map_in_order(work, range(4), jobs=2)))
"""
    done = run([sys.executable, "-c", code])
    assert (done.stdout, done.stderr) == ("0 1 2 3\n", "")


class CtrlCOnArrival:
    """Work that brings a Ctrl-C as it is unpickled, when a spawned worker has set nothing up yet."""

    def __reduce__(self):
        return eval, ("__import__('signal').raise_signal(2) or hex",)


def test_a_spawned_worker_does_not_hear_ctrl_c_while_it_starts(monkeypatch, capfd):
    context = multiprocessing.get_context("spawn")
    monkeypatch.setattr(multiprocessing, "get_context", lambda _: context)
    assert list(map_in_order(CtrlCOnArrival(), range(2), jobs=2)) == ["0x0", "0x1"]
    assert capfd.readouterr().err == ""


def store_while_told_to_stop(_):
    system.try_lock = lambda fd: not signal.raise_signal(signal.SIGTERM)  # the file is new, and empty
    Destination(folder=".").write("game", b"whole")


def test_a_worker_finishes_the_replay_that_it_has_begun():
    with pytest.raises(WarError, match="a worker process died"):
        list(map_in_order(store_while_told_to_stop, range(1), jobs=2))
    assert Path("game.yaml").read_bytes() == b"whole"

import multiprocessing
import signal
import sys
from contextlib import closing
from pathlib import Path

import pytest

from tests.shell import run
from warcli import system
from warcli.errors import WarError
from warcli.replay.write.store import Destination
from warcli.sim.workers import map_in_order


@pytest.mark.parametrize("method", ["fork", "spawn"])
def test_results_come_in_order_however_workers_are_started(monkeypatch, method):
    context = multiprocessing.get_context(method)
    monkeypatch.setattr(multiprocessing, "get_context", lambda _: context)
    assert list(map_in_order(hex, range(5, 500, 3), jobs=3)) == list(map(hex, range(5, 500, 3)))


def test_leaving_early_leaves_no_worker():
    with closing(map_in_order(hex, range(10**12), jobs=2)) as results:
        assert (next(results), len(multiprocessing.active_children())) == ("0x0", 2)
    assert multiprocessing.active_children() == []


@pytest.mark.skipif(sys.platform != "linux", reason="only forked workers start quickly enough")
def test_workers_leave_quietly():
    # A worker is told to stop just as it leaves by itself, which is a race. Hence the many tries.
    code = "from warcli.sim.workers import map_in_order\n"
    code += "for _ in range(1_000): list(map_in_order(hex, range(6), jobs=3))"
    assert run([sys.executable, "-c", code]).stderr == ""


def store_while_told_to_stop(_):
    system.try_lock = lambda fd: not signal.raise_signal(signal.SIGTERM)  # the file is new, and empty
    Destination(folder=".").store("game", b"whole")


def test_a_worker_finishes_the_replay_that_it_has_begun():
    with pytest.raises(WarError, match="a worker process died"):
        list(map_in_order(store_while_told_to_stop, range(1), jobs=1))
    assert Path("game.yaml").read_bytes() == b"whole"

import multiprocessing
from contextlib import closing

import pytest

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

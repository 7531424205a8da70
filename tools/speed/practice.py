"""How long a person waits for the positions of `war practice`."""

import statistics
import time

from tools.common import report
from tools.speed.playing import on_terminal


def practice():
    lessons = on_terminal("practice")  # only a first visit has them
    lessons.expect("skip lessons")
    lessons.send("s")
    lessons.expect("Position 1 of")
    lessons.close(force=True)
    waits = []
    for seed in range(30):
        started = time.perf_counter()
        screen = on_terminal(f"practice --seed {seed}")
        screen.expect("Position 1 of")
        waits.append(time.perf_counter() - started)
        screen.close(force=True)
    report("slowest start of practice: s", max(waits), f"median {statistics.median(waits):.2f} s", at_most=3)

"""How long a person waits for the positions of `war practice`."""

import statistics
import time

from tools.common import report, scaled
from tools.speed.playing import on_terminal

THINKING = 2  # seconds for each position, where a set of three minutes has eighteen


def practice():
    lessons = on_terminal("practice")  # only a first visit has them
    lessons.expect("skip lessons")
    lessons.send("s")
    lessons.expect("Practice 1 of")
    lessons.close(force=True)

    firsts, waits = [], []
    for seed in range(scaled(12, quick=1)):
        started = time.perf_counter()
        screen = on_terminal(f"practice --seed {seed}")
        screen.expect("Practice 1 of")
        firsts.append(time.perf_counter() - started)
        for number in range(2, scaled(11, quick=3)) if seed < 2 else []:
            time.sleep(scaled(THINKING, quick=0))
            screen.send("n")
            screen.expect("next position")
            started = time.perf_counter()
            screen.send("\r")
            screen.expect(f"Practice {number} of")
            waits.append(1000 * (time.perf_counter() - started))
        screen.close(force=True)
    median = f"median {statistics.median(firsts):.2f} s"
    report("slowest first practice position: s", max(firsts), median, at_most=1)
    median = f"median {statistics.median(waits):.0f} ms"
    report("longest wait for a next position: ms", max(waits), median, at_most=100)

"""What the benchmarks share."""

import os
import sys
import time
from pathlib import Path

WAR = str(Path(sys.executable).with_name("war"))


def scaled(full, quick):
    """With WAR_QUICK set a program only shows that it still runs, which is how the tests call it."""
    return quick if os.environ.get("WAR_QUICK") else full


def best_times(*jobs, repeats):
    """Each job's shortest time. They take turns, so that a slow spell of the machine hits them alike."""
    best = [float("inf")] * len(jobs)
    for _ in range(scaled(repeats, quick=1)):
        for index, job in enumerate(jobs):
            started = time.perf_counter()
            job()
            best[index] = min(best[index], time.perf_counter() - started)
    return best


def report(what, figure, detail, at_most=None, at_least=None):
    target = ""
    if at_most is not None:
        target = f"{'meets' if figure <= at_most else 'MISSES'} <= {at_most}"
    if at_least is not None:
        target = f"{'meets' if figure >= at_least else 'MISSES'} >= {at_least}"
    print(f"{what:52}{figure:8.2f}  {target:16}{detail}", flush=True)

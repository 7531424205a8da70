"""What the benchmarks share."""

import os
import shlex
import subprocess
import sys
import time
from multiprocessing import Pool
from pathlib import Path
from typing import NamedTuple

from warcli.game.errors import Unreadable
from warcli.game.match import Match
from warcli.game.rules import Level, Rules, computer
from warcli.game.setup import Setup
from warcli.model.levels import choosers_for
from warcli.storage.replay.verifier import Status, verify

FIRST_SEED = 1_000_000  # of `make accuracy`: none of these is used for fitting or by `make strength`
WAR = str(Path(sys.executable).with_name("war"))
BOT_FILE = str(Path(__file__).parents[1] / "docs/bot.py")
BOT = f"bot={shlex.join([sys.executable, BOT_FILE])}"
DEFAULT = Setup(1, Rules(), (computer("Player 1", Level.PASSIVE), computer("Player 2", Level.PASSIVE)))

# Asked of a small parent, because a child starts with its parent's peak.
PEAK_MEMORY = """
import resource, subprocess, sys
subprocess.run(sys.argv[1:], stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
print(resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss)
"""


def command(*words, status=0):
    def run():
        assert subprocess.run(words, capture_output=True).returncode == status, words

    return run


def megabytes(*words):
    peak = int(subprocess.check_output([sys.executable, "-c", PEAK_MEMORY, *words]))
    return peak / (2**20 if sys.platform == "darwin" else 2**10)


def scaled(full, quick):
    """With WAR_QUICK set a program only shows that it still runs, as in the tests."""
    return quick if os.environ.get("WAR_QUICK") else full


def over_games(play, games):
    """What `play` gives for each of so many seeds."""
    with Pool() as pool:
        return pool.map(play, range(FIRST_SEED, FIRST_SEED + scaled(games, quick=4)), chunksize=25)


def best_times(*jobs, repeats):
    """Each job's shortest time. They take turns, so that a slow spell of the machine hits them alike."""
    best = [float("inf")] * len(jobs)
    for _ in range(repeats):
        for index, job in enumerate(jobs):
            started = time.perf_counter()
            job()
            best[index] = min(best[index], time.perf_counter() - started)
    return best


def chosen(*benchmarks):
    """Those that the command line names, or all."""
    return [each for each in benchmarks if each.__name__ in sys.argv or len(sys.argv) == 1]


def report(what, figure, detail, at_most=None, at_least=None):
    bounds = [f">= {at_least}"] * (at_least is not None) + [f"<= {at_most}"] * (at_most is not None)
    met = (at_least is None or figure >= at_least) and (at_most is None or figure <= at_most)
    target = f"{'meets' if met else 'MISSES'} {', '.join(bounds)}" if bounds else ""
    print(f"{what:52}{figure:8.2f}  {target:20}{detail}", flush=True)


def level_match(setup, **options):
    """A match in which the setup's levels choose."""
    return Match(setup, choosers=choosers_for(setup.players), **options)


class Check(NamedTuple):
    """What `war replay` would make of a file, whether it can be read or not."""

    status: Status
    setup: Setup | None
    events: list
    error: str | None
    line: int | None


def check_bytes(data):
    try:
        file = verify(data)
    except Unreadable as error:
        return Check(Status.UNREADABLE, None, [], str(error), error.line)
    mismatch = file.mismatch
    return Check(file.status, file.setup, file.events, mismatch and str(mismatch), mismatch and mismatch.line)

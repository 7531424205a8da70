"""The fast path, against the engine and against C."""

import os
import subprocess
import sys
import time
from functools import partial
from pathlib import Path

from tools.common import DEFAULT, WAR, best_times, command, megabytes, report
from warcli.arena.sim.batch import play_compiled_kernel, play_kernel
from warcli.arena.sim.simulation import Simulation
from warcli.arena.sim.tally import Tally
from warcli.game.events import FLIP
from warcli.game.rules import P1

C_SOURCE = Path(__file__).with_name("war.c").resolve()


def simulate(games, jobs):
    tally = Tally()
    for part in Simulation(DEFAULT, games).parts(jobs):
        tally.add(part.tally)
    return tally


def fast_path():
    games = 1_000

    def ordinary():
        for seed in range(DEFAULT.seed, DEFAULT.seed + games):
            game = DEFAULT._replace(seed=seed).new_game()
            while not game.end:
                game.apply(FLIP)

    engine, plain = best_times(ordinary, lambda: Tally.of(play_kernel(DEFAULT, games)), repeats=7)
    report(
        "fast path as plain Python / ordinary engine",
        engine / plain,
        f"{games / plain:,.0f} games/s",
        at_least=2,
    )

    games = 50_000
    subprocess.run(["cc", "-O2", "-o", "war-c", C_SOURCE], check=True)
    in_c, compiled = [], []
    for _ in range(40):
        seconds, *totals = subprocess.check_output(["./war-c", str(DEFAULT.seed), str(games)]).split()
        in_c.append(float(seconds))
        started = time.perf_counter()
        batch = play_compiled_kernel(DEFAULT, games)
        played = time.perf_counter()
        tally = Tally.of(batch)
        compiled.append((played - started, time.perf_counter() - started))
        assert list(map(int, totals)) == [tally.wins[P1], sum(batch.rounds), tally.played.wars], (
            "C plays other games"
        )
    for what, times in zip(("games alone", "with statistics"), zip(*compiled, strict=True), strict=True):
        rate = f"{games / min(times):,.0f} games/s"
        report(f"compiled, one core, {what} / C", min(in_c) / min(times), rate, at_least=0.9)

    games = 5_000_000
    one, two = best_times(partial(simulate, games, 1), partial(simulate, games, 2), repeats=5)
    report("two cores / one", one / two, f"{games / two:,.0f} games/s", at_least=1.8)


def sim_process():
    games = 500_000
    few, many = (
        megabytes(WAR, "sim", "--games", str(count), "--csv", os.devnull) for count in (games, 10 * games)
    )
    report("war sim, memory: 5,000,000 / 500,000 games", many / few, f"{many:.0f} MB", at_most=1.1)
    load = command(sys.executable, "-c", "import warcli.arena.sim.compiled_kernel")
    os.environ["NUMBA_CACHE_DIR"] = os.path.abspath("cache")
    for what in ("compiling the fast path, once", "loading it from the cache"):
        report(f"start-up, {what}: seconds", *best_times(load, repeats=1), "")

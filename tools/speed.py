"""The speed and memory targets, each as a ratio within this run: `make bench`."""

import os
import statistics
import subprocess
import sys
import tempfile
import time
from collections import deque
from functools import partial
from pathlib import Path

import pexpect
import yaml

from tools.common import WAR, best_times, report, scaled
from warcli.game.events import FLIP
from warcli.game.rules import P1, Level, Pickup, Player, Rules
from warcli.game.setup import Setup
from warcli.match import Match
from warcli.replay.format import replay_bytes
from warcli.replay.read.source import MAX_BYTES
from warcli.replay.read.verify import Status, verify
from warcli.sim.batch import play_compiled_kernel, play_kernel
from warcli.sim.run import Simulation
from warcli.sim.tally import Tally

C_SOURCE = Path(__file__).with_name("war.c").resolve()
DEFAULT = Setup(1, Rules(), (Player("Player 1", Level.PASSIVE), Player("Player 2", Level.PASSIVE)))
ENDLESS = DEFAULT._replace(seed=1763, rules=Rules(pickup=Pickup.PLAYER_ORDER))  # reaches any round limit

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


def long_replay(rounds):
    setup = ENDLESS._replace(rules=ENDLESS.rules._replace(max_rounds=rounds))
    data = replay_bytes(setup, Match(setup).play_out())
    assert verify(data).events[-1].rounds == rounds
    return data


def start_up():
    def auto():
        Path("game.yaml").unlink(missing_ok=True)
        command(WAR, "auto", "--seed", "42", "-o", "game.yaml")()

    bare, *ours = best_times(
        command(sys.executable, "-c", "import click, yaml"),
        auto,
        command(WAR, "replay", "game.yaml"),
        repeats=40,
    )
    for name, seconds in zip(("auto", "replay"), ours, strict=True):
        report(
            f"war {name} / importing Click and PyYAML",
            seconds / bare,
            f"{seconds * 1000:.0f} ms",
            at_most=1.5,
        )


def reading():
    data = long_replay(scaled(10_000, quick=100))

    def walk():
        deque(iter(yaml.CBaseLoader(data).get_event, None), maxlen=0)

    def check():
        assert verify(data).status is Status.VERIFIED

    walking, checking = best_times(walk, check, repeats=15)
    report(
        "verifying 10,000 rounds / walking their events",
        checking / walking,
        f"{checking * 1000:.0f} ms",
        at_most=2,
    )


def growth():
    names = ["one.yaml", "short.yaml", "long.yaml"]
    for name, rounds in zip(
        names, (1, scaled(10_000, quick=1_000), scaled(100_000, quick=10_000)), strict=True
    ):
        Path(name).write_bytes(long_replay(rounds))
    times = best_times(*(command(WAR, "replay", name) for name in names), repeats=5)
    memory = [megabytes(WAR, "replay", name) for name in names]
    for what, (_, short, long), unit in (("time", times, "s"), ("memory", memory, "MB")):
        report(f"war replay, {what}: 100,000 / 10,000 rounds", long / short, f"{long:.2f} {unit}", at_most=10)


def refusals():
    """Files just within the size limit and past another, with all that makes the reader copy them."""
    files = ["/dev/zero"]
    for start, item, encoding in (
        ("format: ", "[", "utf-8"),
        ("\ufeffformat: [", "李,", "utf-16-le"),
        ('{"rows": [', '\t"\\ud83c\\udca1 \\\\",\n', "utf-8"),
    ):
        count = (scaled(MAX_BYTES, quick=10**6) - 100) // len(item.encode(encoding))
        files.append(f"huge-{len(files)}.yaml")
        Path(files[-1]).write_text(f"{start}{item * count}🂡\n- {{", encoding)
    seconds = max(best_times(*(command(WAR, "replay", file, status=2) for file in files), repeats=3))
    report("refusing endless, deep or wide input: seconds", seconds, "", at_most=1)
    report("refusing it: MB", max(megabytes(WAR, "replay", file) for file in files), "", at_most=200)


def keys():
    waits = []
    for seed in range(scaled(10, quick=1)):
        options = f"play --level hard --seed {seed} --delay 0".split()
        game = pexpect.spawn(WAR, options, dimensions=(24, 80), env=os.environ | {"TERM": "xterm"})
        game.delaybeforesend = game.delayafterread = None
        number = 0
        while game.expect(["next war", "rematch"]) == 0 and number < 100:
            number += 1
            for key, effect in (("h", r"(Flip|Swap|Trade|Shuffle): "), (" ", f"Round {number} ")):
                started = time.perf_counter()
                game.send(key)
                game.expect(effect)
                waits.append(1000 * (time.perf_counter() - started))
        game.close(force=True)
    report(
        "slowest key against hard, with hints: ms",
        max(waits),
        f"median {statistics.median(waits):.1f} ms",
        at_most=50,
    )


def simulate(games, jobs):
    tally = Tally()
    for part in Simulation(DEFAULT, games).parts(jobs):
        tally.add(part.tally)
    return tally


def fast_path():
    games = scaled(1_000, quick=10)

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

    games = scaled(50_000, quick=100)
    subprocess.run(["cc", "-O2", "-o", "war-c", C_SOURCE], check=True)
    in_c, compiled = [], []
    for _ in range(scaled(40, quick=2)):
        seconds, *totals = subprocess.check_output(["./war-c", str(DEFAULT.seed), str(games)]).split()
        in_c.append(float(seconds))
        started = time.perf_counter()
        batch = play_compiled_kernel(DEFAULT, games)
        played = time.perf_counter()
        tally = Tally.of(batch)
        compiled.append((played - started, time.perf_counter() - started))
        assert list(map(int, totals)) == [tally.wins[P1], sum(batch.rounds), tally.wars], (
            "C plays other games"
        )
    for what, times in zip(("games alone", "with statistics"), zip(*compiled, strict=True), strict=True):
        rate = f"{games / min(times):,.0f} games/s"
        report(f"compiled, one core, {what} / C", min(in_c) / min(times), rate, at_least=0.9)

    games = scaled(5_000_000, quick=100)
    one, two = best_times(partial(simulate, games, 1), partial(simulate, games, 2), repeats=5)
    report("two cores / one", one / two, f"{games / two:,.0f} games/s", at_least=1.8)


def sim_process():
    games = scaled(500_000, quick=10)
    few, many = (
        megabytes(WAR, "sim", "--games", str(count), "--csv", os.devnull) for count in (games, 10 * games)
    )
    report("war sim, memory: 5,000,000 / 500,000 games", many / few, f"{many:.0f} MB", at_most=1.1)
    load = command(sys.executable, "-c", "import warcli.sim.compiled")
    os.environ["NUMBA_CACHE_DIR"] = os.path.abspath("cache")
    for what in ("compiling the fast path, once", "loading it from the cache"):
        report(f"start-up, {what}: seconds", *best_times(load, repeats=1), "")


def main():
    with tempfile.TemporaryDirectory() as folder:
        os.chdir(folder)
        for benchmark in (start_up, reading, growth, refusals, keys, fast_path, sim_process):
            if benchmark.__name__ in sys.argv or len(sys.argv) == 1:
                benchmark()


if __name__ == "__main__":
    main()

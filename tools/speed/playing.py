"""A game as a person or a program plays it."""

import json
import os
import statistics
import subprocess
import time
from functools import partial

import pexpect

from tools.common import WAR, best_times, command, report, scaled


def on_terminal(options, notes_in="notes"):
    env = os.environ | {"TERM": "xterm", "WAR_DATA_DIR": notes_in}
    game = pexpect.spawn(WAR, options.split(), dimensions=(24, 80), env=env)
    game.delaybeforesend = game.delayafterread = None
    game.ptyproc.delayafterclose = 0.01
    return game


def keys():
    waits = []
    for seed in range(scaled(10, quick=1)):
        game, number = on_terminal(f"play --level hard --seed {seed} --delay 0"), 0
        while game.expect(["one round", "rematch"]) == 0 and number < scaled(100, quick=3):
            number += 1
            time.sleep(0.13)  # or the space would count as held
            for key, effect in (("h", r"(Flip|Swap|Trade|Shuffle): "), (" ", f"Round {number + 1} |rematch")):
                started = time.perf_counter()
                game.send(key)
                game.expect(effect)
                waits.append(1000 * (time.perf_counter() - started))
        game.close(force=True)
    median = f"median {statistics.median(waits):.1f} ms"
    report("slowest key against hard, with hints: ms", max(waits), median, at_most=50)


def through_the_pipe(level, seed):
    words = [WAR, "play", "--json", "-v", "--level", level, "--seed", seed]
    with subprocess.Popen(words, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as game:
        for line in game.stdout:
            if "turn" in json.loads(line):
                print("flip", file=game.stdin, flush=True)
    assert '"reason"' in line


def pipe():
    for level in ("passive", "hard"):
        jobs = [
            job
            for seed in map(str, range(scaled(5, quick=1)))
            for job in (
                command(WAR, "auto", "--p2", level, "--seed", seed, "--force", "-o", "piped.yaml"),
                partial(through_the_pipe, level, seed),
            )
        ]
        times = best_times(*jobs, repeats=5)
        report(
            f"a game through the pipe / war auto, {level}", sum(times[1::2]) / sum(times[::2]), "", at_most=4
        )

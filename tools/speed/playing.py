"""A game as a person or a program plays it."""

import json
import os
import statistics
import subprocess
import time
from contextlib import suppress
from functools import partial

import pexpect
import pyte

from tools.common import WAR, best_times, command, report
from warcli.ui.keyboard import PAUSE


def on_terminal(options, data_folder="data"):
    env = os.environ | {"TERM": "xterm", "WAR_DATA_DIR": data_folder}
    game = pexpect.spawn(WAR, options.split(), dimensions=(24, 80), env=env)
    game.delaybeforesend = game.delayafterread = None
    game.ptyproc.delayafterclose = 0.01
    return game


def keys():
    """Whole games, by the round and by fast forward, with a hint at each turn and then the review."""
    waits = []
    for seed in range(10):
        game, screen = on_terminal(f"play --level hard --seed {seed} --delay 0"), pyte.Screen(80, 24)
        game.expect("quit")

        def press(key, game=game, screen=screen, stream=pyte.ByteStream(screen)):  # noqa: B008
            """Gives the screen once it stands still."""
            started = time.perf_counter()
            game.send(key)
            shown = game.read_nonblocking(2**16, 10)
            waits.append(1000 * (time.perf_counter() - started))
            with suppress(pexpect.TIMEOUT):
                while True:
                    stream.feed(shown)
                    shown = game.read_nonblocking(2**16, 10 if "skip" in screen.display[-1] else 0.02)
            return "\n".join(screen.display)

        text, turns = press("h"), 0
        while "play again" not in text:
            turns += 1
            text = press("k" if "k keep" in text else " " if turns < 80 else "n")
            if "turn a card" in text or "k keep" in text:
                press("h")
        time.sleep(PAUSE)
        press("\r")
        game.close(force=True)
    detail = f"median {statistics.median(waits):.1f} ms, of {len(waits):,} keys"
    report("slowest key against hard: ms", max(waits), detail, at_most=50)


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
            for seed in map(str, range(5))
            for job in (
                command(WAR, "auto", "--p2", level, "--seed", seed, "--force", "-o", "piped.yaml"),
                partial(through_the_pipe, level, seed),
            )
        ]
        times = best_times(*jobs, repeats=5)
        report(
            f"a game through the pipe / war auto, {level}", sum(times[1::2]) / sum(times[::2]), "", at_most=4
        )

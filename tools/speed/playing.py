"""A game as a person or a program plays it, and the computer players."""

import json
import os
import statistics
import subprocess
import sys
import time
from datetime import date, timedelta
from functools import partial
from pathlib import Path

import pexpect

from tools.common import WAR, best_times, command, report, scaled
from warcli.game.rules import Level
from warcli.saved import notes

RELEASE = "b1ea3d7"
CHECKOUT = Path(__file__).parents[2]

# Runs on either version. Prints processor seconds for its games.
PLAYERS = """
import sys, time
from warcli.game.events import FLIP
from warcli.game.rules import Level, Rules
from warcli.game.setup import Player, Setup
from warcli.match import Match
level, games, total = Level(sys.argv[1]), int(sys.argv[2]), 0
for seed in range(games):
    started = time.process_time()
    match = Match(Setup(seed, Rules(), (Player("", level), Player("", Level.PASSIVE))))
    list(match.play_out())
    total += time.process_time() - started
print(total)
"""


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
        while game.expect(["hide memory", "rematch"]) == 0 and number < scaled(100, quick=3):
            number += 1
            time.sleep(0.13)  # or the space would count as held
            for key, effect in (("h", r"(Flip|Swap|Trade|Shuffle): "), (" ", f"Round {number} ")):
                started = time.perf_counter()
                game.send(key)
                game.expect(effect)
                waits.append(1000 * (time.perf_counter() - started))
        game.close(force=True)
    median = f"median {statistics.median(waits):.1f} ms"
    report("slowest key against hard, with hints: ms", max(waits), median, at_most=50)


def start_screen():
    """Every game has its three notes, and one in ten is a daily deal."""
    os.environ["WAR_DATA_DIR"] = "many"
    for number in range(scaled(10_000, quick=10)):
        daily = None if number % 10 else date.today() - timedelta(number // 10)
        file, names = os.path.abspath(f"replays/play-{number}.yaml"), ("Player 1", "CPU")
        begun = notes.GameNote(
            file, f"{number:08x}", notes.State.UNFINISHED, 0, names, Level.HARD, 5, True, daily
        )
        result = notes.ResultNote(Level.HARD, list(notes.Result)[number % 3], daily)
        notes.write(begun, begun._replace(state=notes.State.FINISHED, rounds=135), result)

    def open_screen(folder):
        game = on_terminal("play", folder)
        game.expect("how to play")
        opened.append(game)

    opened = []
    none, many = best_times(partial(open_screen, "none"), partial(open_screen, "many"), repeats=20)
    for game in opened:
        game.close(force=True)
    report("start screen: 10,000 games noted / none", many / none, f"{many * 1000:.0f} ms", at_most=1.5)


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
            f"a game through the pipe / war auto, {level}", sum(times[1::2]) / sum(times[::2]), "", at_most=3
        )


def players():
    """Against the first release, which needs the project's history."""
    archive = subprocess.run(["git", "archive", RELEASE, "warcli"], cwd=CHECKOUT, capture_output=True)
    if archive.returncode:
        print(f"The players are not compared: this clone lacks the commit {RELEASE}.")
        return
    os.mkdir("release")
    subprocess.run(["tar", "-x", "-C", "release"], input=archive.stdout, check=True)
    games = scaled(400, quick=1)
    for level in ("normal", "hard"):
        words = [sys.executable, "-c", PLAYERS, level, str(games)]
        runs = [
            [float(subprocess.check_output(words, cwd=folder)) for folder in ("release", ".")]
            for _ in range(scaled(3, quick=1))
        ]
        then, now = map(min, zip(*runs, strict=True))
        detail = f"{1000 * now / games:.1f} ms a game, from {1000 * then / games:.1f}"
        report(f"{level} against passive, processor time / {RELEASE}", now / then, detail, at_most=0.33)

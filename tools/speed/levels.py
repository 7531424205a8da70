"""The computer players."""

import os
import subprocess
import sys
from pathlib import Path

from tools.common import report, scaled

RELEASE = "ce72d0a"
CHECKOUT = Path(__file__).parents[2]

# Runs on either version. Prints processor seconds for its games.
PLAYERS = """
import sys, time
from warcli.game.rules import Level, Rules, named_players
from warcli.game.setup import Setup
from warcli.game.match import Match
level, games, total = Level(sys.argv[1]), int(sys.argv[2]), 0
players = named_players([], level)[1], named_players([], Level.PASSIVE)[1]
for seed in range(games):
    started = time.process_time()
    match = Match(Setup(seed, Rules(), players))
    list(match.play_out())
    total += time.process_time() - started
print(total)
"""


def players():
    """Against the last release, which needs the project's history."""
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
        report(f"{level} against passive, processor time / {RELEASE}", now / then, detail, at_most=1)

"""The computer players and the docs' bot, against a fixed baseline that no change to `warcli` can move."""

import json
import random
import resource
import subprocess
from collections import deque
from functools import partial

from tools.common import BOT, DEFAULT, WAR, best_times, level_match, report
from warcli.game.rules import Level, computer

MOST = {Level.NORMAL: 13, Level.HARD: 30, "bot": 240}  # times the baseline


def baseline(games):
    """For each game, 1,000 plain rounds in bare Python."""
    for seed in range(games):
        cards = list(range(52))
        random.Random(seed).shuffle(cards)
        stacks = deque(cards[:26]), deque(cards[26:])
        for _ in range(1_000):
            first, second = stacks[0].popleft(), stacks[1].popleft()
            stacks[0].append(max(first, second))
            stacks[1].append(min(first, second))


def against_passive(level, games):
    for seed in range(games):
        deque(
            level_match(
                DEFAULT._replace(seed=seed, players=(computer("", level), DEFAULT.players[1]))
            ).play_out(),
            0,
        )


def bot_games(games):
    """Processor seconds, with the start of `war tournament` and of the bot."""
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    printed = subprocess.check_output(
        [WAR, "tournament", BOT, "passive", f"--games={games}", "--seed=0", "--jobs=1", "--json"]
    )
    assert json.loads(printed)["pairs"][0]["games"] == games
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime


def players():
    games, levels = 200, (Level.NORMAL, Level.HARD)
    bare, *times = best_times(
        partial(baseline, games), *(partial(against_passive, each, games) for each in levels), repeats=3
    )
    for name, seconds in zip(MOST, [*times, bot_games(games)], strict=True):
        report(
            f"a game of {name} against passive / the baseline",
            seconds / bare,
            f"{1000 * seconds / games:.1f} ms",
            MOST[name],
        )

"""How often each level wins, and what it costs on a plain install: `make strength`.

Half of the games are played in each seat, all on different seeds, from 0 up. None of those was used
for fitting or tuning.
"""

import time
from multiprocessing import Pool

from tools.common import chosen, level_match, scaled
from warcli.arena.sim.tally import interval
from warcli.game.events import FLIP
from warcli.game.rules import Allowance, Level, Rules, computer
from warcli.game.setup import Setup
from warcli.model.material import material_for

SUSPECT = 0.01  # seconds for a turn
PASSIVE, EASY, NORMAL, HARD = Level.PASSIVE, Level.EASY, Level.NORMAL, Level.HARD
PAIRINGS = [(EASY, PASSIVE, 20_000), (NORMAL, PASSIVE, 40_000), (HARD, PASSIVE, 40_000)]
PAIRINGS += [(NORMAL, EASY, 4_000), (HARD, NORMAL, 4_000)]


def play(level, opponent, rules, seed):
    """Whether `level` won (None for a draw), and processor seconds for the game and its slowest turn."""
    seat = seed % 2
    players = computer("", level), computer("", opponent)
    started = time.process_time()
    match = level_match(Setup(seed, rules, players[::-1] if seat else players))
    match.begin()
    slowest = time.process_time() - started
    while not match.game.end:
        before = time.process_time()
        match.apply(FLIP)
        slowest = max(slowest, time.process_time() - before)
    winner = match.game.end.winner
    return None if winner is None else winner == seat, time.process_time() - started, slowest


def play_and_check(*game):
    """A slow turn may be the machine's stall. So that game is played again, with nothing cached."""
    outcome, seconds, slowest = play(*game)
    if slowest > SUSPECT:
        material_for.cache_clear()
        slowest = min(slowest, play(*game)[-1])
    return outcome, seconds, slowest


def row(label, level, opponent, games, rules):
    games = scaled(games, quick=2)
    with Pool() as pool:  # new processes, so that no row pays for what an earlier one has cached
        results = pool.starmap(play_and_check, [(level, opponent, rules, seed) for seed in range(games)], 20)
    outcomes, seconds, slowest = zip(*results, strict=True)
    wins, decided = outcomes.count(True), max(1, games - outcomes.count(None))
    low, high = interval(wins, decided)
    print(
        f"{label:34}{games:>7,}{wins / decided:>8.1%}   {low:.1%} to {high:.1%}"
        f"{1000 * sum(seconds) / games:>11.0f}{1000 * max(slowest):>18.0f}",
        flush=True,
    )


def levels():
    for level, opponent, games in PAIRINGS:
        row(f"{level} against {opponent}", level, opponent, games, Rules())


def refill():
    for level, games in ((EASY, 4_000), (NORMAL, 4_000), (HARD, 4_000)):
        row(f"{level} --lifelines refill", level, PASSIVE, games, Rules(lifelines=Allowance.REFILL))


if __name__ == "__main__":
    print(f"{'':34}  games    wins   95% interval    ms a game   slowest turn, ms")
    for benchmark in chosen(levels, refill):
        benchmark()

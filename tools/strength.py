"""How often each level and the docs' bot wins, and whether a tournament's `adjusted` agrees: `make strength`.

Half of the games are played in each seat, on seeds from 0 up. None of those was used for fitting or tuning.
"""

import json
import runpy
import subprocess
from functools import partial
from multiprocessing import Pool

from tools.common import BOT, BOT_FILE, DEFAULT, WAR, chosen, scaled
from warcli.arena.protocol import turn_fields
from warcli.arena.sim.tally import interval
from warcli.game.events import FLIP, UseLifeline
from warcli.game.match import Match
from warcli.game.rules import Allowance, Level, Lifeline, Rules, computer
from warcli.model.levels import chooser_for

OTHER_SEEDS = 8 * 10**12  # for `adjusted`
choose = runpy.run_path(BOT_FILE)["choose"]


def by_the_bot(view, seat):
    answer = choose(turn_fields(view, seat, with_chance=False))
    return FLIP if answer == "flip" else UseLifeline(Lifeline(answer), seat)


def wins(names, rules, seed):
    """Whether the first of these players won, or None for a draw."""
    seat = seed % 2
    choosers = [by_the_bot if name == "bot" else chooser_for(computer(name, Level(name))) for name in names]
    *_, end = Match(
        DEFAULT._replace(seed=seed, rules=rules), choosers=choosers[:: -1 if seat else 1]
    ).play_out()
    return None if end.winner is None else end.winner == seat


def row(label, games, share, low, high):
    print(f"{label:34}{games:>7,}{share:>8.1%}   {low:.1%} to {high:.1%}", flush=True)


def pairing(player, opponent, games, lifelines=Allowance.EACH):
    games = scaled(games, quick=2)
    with Pool() as pool:
        results = pool.map(partial(wins, (player, opponent), Rules(lifelines=lifelines)), range(games), 20)
    won, decided = results.count(True), max(1, games - results.count(None))
    row(f"{player} against {opponent}, {lifelines}", games, won / decided, *interval(won, decided))


def levels():
    for player, games in (("easy", 20_000), ("normal", 40_000), ("hard", 40_000)):
        pairing(player, "passive", games)
    pairing("normal", "easy", 4_000)
    pairing("hard", "normal", 4_000)


def bot():
    pairing("bot", "passive", 20_000)


def refill():
    for player, games in (("easy", 4_000), ("normal", 4_000), ("hard", 4_000)):
        pairing(player, "passive", games, Allowance.REFILL)


def adjusted():
    games = scaled(1_000, quick=2)
    for name in ("easy", "normal", "hard", "bot"):
        players = [BOT if name == "bot" else name, "passive"]
        words = [WAR, "tournament", *players, f"--games={games}", f"--seed={OTHER_SEEDS}", "--json"]
        standings = json.loads(subprocess.check_output(words))["players"]
        row(
            f"{name}, adjusted", games, **next(each["adjusted"] for each in standings if each["name"] == name)
        )


if __name__ == "__main__":
    print(f"{'':34}  games    wins   95% interval")
    for benchmark in chosen(levels, bot, refill, adjusted):
        benchmark()

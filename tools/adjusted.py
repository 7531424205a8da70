"""Whether a tournament's `adjusted` is true, and how many games it saves: python -m tools.adjusted [GAMES]

The reference is each player's wins against `passive` in GAMES games (20,000 unless given), half in each seat,
played here without the tournament's code. `adjusted` comes from `war tournament`, with a tenth as many games
on other seeds.
"""

import json
import runpy
import shlex
import subprocess
import sys
from functools import partial
from multiprocessing import Pool
from pathlib import Path

from tools.common import DEFAULT, WAR, report, scaled
from warcli.arena.protocol import turn_fields
from warcli.arena.sim.tally import interval
from warcli.game.events import FLIP, Use
from warcli.game.match import Match
from warcli.game.rules import Level, Lifeline, computer
from warcli.model.levels import chooser_for

BOT = Path(__file__).parents[1] / "docs/bot.py"
REFERENCE_SEED, TRIAL_SEED = 7 * 10**12, 8 * 10**12  # far from any that the model was fitted on

choose = runpy.run_path(BOT)["choose"]


def bot(view, seat):
    answer = choose(turn_fields(view, seat, with_chance=False))
    return FLIP if answer == "flip" else Use(Lifeline(answer), seat)


def wins_game(name, seed):
    seat, choosers = seed % 2, [None, None]
    choosers[seat] = bot if name == "bot" else chooser_for(computer(name, Level(name)))
    *_, end = Match(DEFAULT._replace(seed=seed), choosers=choosers).play_out()
    return end.winner == seat


def share_of_wins(name, games):
    """With half the width of its interval."""
    with Pool() as pool:
        wins = sum(pool.map(partial(wins_game, name), range(REFERENCE_SEED, REFERENCE_SEED + games), 50))
    low, high = interval(wins, games)
    return wins / games, (high - low) / 2


def adjusted_share(name, games):
    """With half the width of its interval."""
    player = f"bot={shlex.join([sys.executable, str(BOT)])}" if name == "bot" else name
    words = [WAR, "tournament", player, "passive", f"--games={games}", f"--seed={TRIAL_SEED}", "--json"]
    standings = json.loads(subprocess.check_output(words))["players"]
    adjusted = next(each["adjusted"] for each in standings if each["name"] == name)
    return adjusted["share"], (adjusted["high"] - adjusted["low"]) / 2


def main():
    games = int(sys.argv[1]) if sys.argv[1:] else scaled(20_000, quick=2)
    fewer = 2 * max(1, games // 20)
    for name in ("easy", "normal", "hard", "bot"):
        wins, wins_margin = share_of_wins(name, games)
        adjusted, margin = adjusted_share(name, fewer)
        report(
            f"{name}: points between adjusted and wins",
            100 * abs(adjusted - wins),
            f"{adjusted:.1%} ± {margin:.2%} in {fewer:,} games, {wins:.1%} ± {wins_margin:.2%} in {games:,}",
            at_most=round(100 * wins_margin + 1, 2),
        )
        # An interval's width falls with the square root of the number of games.
        saving = games / fewer * (wins_margin / margin) ** 2
        report(f"{name}: games for the same width, wins / adjusted", saving, "", at_least=10)


if __name__ == "__main__":
    main()

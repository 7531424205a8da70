"""Whether a tournament's `adjusted` is true, and how many games it saves: python -m tools.adjusted [GAMES]

Each player meets `passive` in GAMES games (20,000 unless given), and the wins are the reference. `adjusted`
comes from a tenth as many games on other seeds, so one run tests both its value and its width.
"""

import json
import shlex
import subprocess
import sys
from pathlib import Path

from tools.common import WAR, report, scaled

BOT = f"bot={shlex.join([sys.executable, str(Path(__file__).parents[1] / 'docs/bot.py')])}"
PLAYERS = ["easy", "normal", "hard", BOT]
REFERENCE_SEED, TRIAL_SEED = 7 * 10**12, 8 * 10**12  # far from any that the model was fitted on


def against_passive(player, games, seed):
    words = [WAR, "tournament", player, "passive", f"--games={games}", f"--seed={seed}", "--json"]
    standings = json.loads(subprocess.check_output(words))["players"]
    return next(each for each in standings if each["name"] != "passive")


def reach(estimate):
    """Half the width of an interval, in points."""
    return 50 * (estimate["high"] - estimate["low"])


def told(estimate):
    return f"{estimate['share']:.1%} ± {reach(estimate):.2f}"


def main():
    games = int(sys.argv[1]) if sys.argv[1:] else scaled(20_000, quick=2)
    for player in PLAYERS:
        reference = against_passive(player, games, REFERENCE_SEED)
        trial = against_passive(player, max(2, games // 10), TRIAL_SEED)
        name, wins, adjusted = reference["name"], reference["share"], trial["adjusted"]
        report(
            f"{name}: adjusted - wins, points either way",
            100 * abs(adjusted["share"] - wins["share"]),
            f"adjusted {told(adjusted)} in {trial['games']:,} games, wins {told(wins)} in {games:,}",
            at_most=round(reach(wins) + 1, 2),
        )
        # An interval's width falls with the square root of the number of games.
        needed = trial["games"] / reference["games"] * (reach(adjusted) / reach(wins)) ** 2
        report(f"{name}: games for one width, adjusted / wins", needed, f"{needed:.3f}", at_most=0.1)


if __name__ == "__main__":
    main()

"""The price of a lifeline: what one that is kept is expected to add to the chance of winning."""

from math import sqrt

from warcli.game.rules import Allowance, Lifeline, Rules
from warcli.model.material import Material

PRICE = 0.045  # in an even game
PRICE_UNDER_REFILL = 0.035  # one that may come back is spent for less
DANGER_SHARE = 0.25  # the price rises by this share of the losses that are in sight, which it might dodge
ODDS_UNDER_REFILL = 2.2  # all those that will come back multiply the odds of winning by this
MOST_SAVED = 0.3  # a lifeline saves at most this share of the losses, so three never make a win look sure
LONG_GAME = 5.5  # the largest war size at which a game has time for the lifelines' full worth


def kept(
    chance: float, danger: float, spent: int, rules: Rules, material: Material, rounds_left: int
) -> float:
    """What lifelines add to this `chance`, for a player who is without `spent` of the three.

    They matter most in an even game, and before a `danger`: the worth that later rounds are expected to lose.
    At a chance of 80% and a danger of 0.02, each adds (0.045 + 0.25 * 0.02) * 2 * sqrt(0.8 * 0.2) = 4 points.
    """
    if not rules.has_lifelines:
        return 0.0
    refills = rules.lifelines is Allowance.REFILL
    time_left = material.lifeline_scale(rounds_left) * LONG_GAME / max(LONG_GAME, material.effective_war_size)
    in_even_game = (PRICE_UNDER_REFILL if refills else PRICE) * time_left + DANGER_SHARE * danger
    price = in_even_game * 2 * sqrt(chance * (1 - chance))
    total = chance + (len(Lifeline) - spent) * min(price, MOST_SAVED * (1 - chance))
    if refills:  # it takes time for one to come back, and time again to use it
        total = with_odds_times(total, ODDS_UNDER_REFILL ** (time_left * time_left))
    return round(total - chance, 6)


def with_odds_times(chance: float, factor: float) -> float:
    """The chance whose odds are `factor` times as good: 50% and 3 give 75%."""
    return chance * factor / (chance * factor + 1 - chance)

"""What unspent lifelines are expected to add later: a fitted linear function of the lookahead."""

from collections.abc import Sequence
from functools import cache
from itertools import accumulate, starmap
from math import sqrt
from operator import mul
from typing import NamedTuple

from warcli.game.rules import Allowance, Lifeline
from warcli.model import weights
from warcli.model.constants import SMALL_LOSS
from warcli.model.lookahead import Lookahead
from warcli.model.round_odds import exchanged_worth

_SOON = 6  # a war in this many places counts as coming soon


class Features(NamedTuple):
    """What makes lifelines useful after the next round. All are 0 if a stack is sure to be beaten in it."""

    openness: float  # 4 c (1 - c), averaged over the chances c with which the game may outlast the forecast
    behind: float  # openness times 1 - 2 c: with more to gain than to lose, a lifeline is worth more
    long_odds: float  # 2 sqrt(c (1 - c)), which falls more slowly as the game gets one-sided
    known_order: float  # openness times the share of own places that hold one of two cards at most
    losses: float  # the sum of the later places' losses
    worst_loss: float  # the worst of those losses, less `SMALL_LOSS`: what a swap could dodge
    worst_stretch: float  # the worst total from any place to the last: what a shuffle could dodge
    exchange: float  # what a random card for a random card would gain
    lost_war: float  # openness times the probability of losing a war soon, which under `refill` returns one


class Holding(NamedTuple):
    """How often each row of weights counts."""

    swap: int
    trade: int
    shuffle: int
    extra: int  # lifelines after the first, which compete for the same moments
    refills: int  # 1 if spent lifelines can come back


def kept(ahead: Lookahead, allowance: Allowance, used: Sequence[Lifeline]) -> float:
    """The worth of what a player who has used these lifelines still has, or may get back."""
    held, position = holding(allowance, tuple(used)), ahead.position
    if not any(held):
        return 0.0
    table = weights.KEPT["refill" if held.refills else "each"]
    rows = table[min(table, key=lambda size: abs(size - position.material.effective_war_size))]
    seen = features(ahead)
    value: float = sum(
        count * sum(starmap(mul, zip(row, seen, strict=True)))
        for count, row in zip(held, rows, strict=True)
        if count
    )
    value *= position.material.lifeline_scale(position.rounds_left - 1)
    room = 1 - ahead.chance - ahead.forecast.steps[0].loses_game  # the most that later choices could add
    return max(0, min(round(value * 1e6), int(room * 1e6 - 0.5))) / 1e6


@cache
def holding(allowance: Allowance, used: tuple[Lifeline, ...]) -> Holding:
    if allowance is Allowance.ANY:
        # The three free choices count as one of each kind, of which shuffle is spent first and then trade.
        swap, trade, shuffle = (int(index >= len(used)) for index in reversed(range(len(Lifeline))))
    else:
        swap, trade, shuffle = (int(kind in allowance.available(used)) for kind in Lifeline)
    return Holding(
        swap, trade, shuffle, max(0, swap + trade + shuffle - 1), int(allowance is Allowance.REFILL)
    )


def features(ahead: Lookahead) -> Features:
    openness = behind = long_odds = 0.0
    for probability, chance in ahead.outcomes:
        variance = chance * (1 - chance)
        openness += 4 * probability * variance
        behind += 4 * probability * variance * (1 - 2 * chance)
        long_odds += 2 * probability * sqrt(variance)
    steps, own = ahead.forecast.steps, ahead.position.own.odds
    later = [war + plain for war, plain in ahead.gains[1:]] or [0.0]
    survives = max(0.0, 1 - steps[0].wins_game - steps[0].loses_game)
    soon = zip(steps[:_SOON], ahead.odds, strict=False)
    return Features(
        openness,
        behind,
        long_odds,
        known_order=openness * len([odds for odds in own if odds.cards <= 2]) / len(own),
        losses=-sum([gain for gain in later if gain < 0]),
        worst_loss=max(0, -min(later) - SMALL_LOSS),
        worst_stretch=max(0, -min(accumulate(reversed(later))) - SMALL_LOSS),
        exchange=survives * max(0, ahead.static.by_worth * exchanged_worth(ahead.position)),
        lost_war=openness * sum([step.reached * odds.tie - step.war_won for step, odds in soon]),
    )

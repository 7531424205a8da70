"""The worth of kept lifelines: Watkins's Q(lambda), as least squares over one stored set of positions.

p1 plays `passive` with lifelines that never run out, and uses one at some of the good moments. Each position
that the prefilter passes is stored with every choice's chance and features. What follows from it can then be
worked out for any lifelines held and under either allowance, without playing again.
"""

from itertools import permutations
from random import Random
from typing import NamedTuple

import numpy as np

from tools.common import DEFAULT
from warcli.game.events import FLIP, Round, UseLifeline
from warcli.game.rules import P1, P2, Allowance, Lifeline, Rules
from warcli.game.setup import Setup
from warcli.model.lifeline_value import features, holding
from warcli.model.lookahead import lookaheads
from warcli.model.position import position_of
from warcli.model.prefilter import worth_evaluating

FIRST_SEED = 3_000_000_000
ALLOWANCES = [Allowance.EACH, Allowance.REFILL]
CHOICES = [None, *Lifeline]
SPENT = [used for count in range(len(CHOICES)) for used in permutations(Lifeline, count)]  # oldest first
ITERATIONS = 30
LAMBDA = 0.95  # how far what really followed counts, against the last iteration's estimate of it
GOOD_MOMENT, USED_AT = 0.03, 0.3  # a gain, and the share of such moments at which a lifeline is used
QUIET = 0.01  # the share of other rounds that are stored, to keep the fit sound there


class Stored(NamedTuple):
    chances: list[float]  # for each of CHOICES
    features: list[tuple[float, ...]]
    taken: int
    may_act: list[bool]  # for each of ALLOWANCES: the prefilter passed it
    wars_lost: int = 0  # until the next stored position


def stored_positions(war_cards, seed):
    setups = [
        Setup(FIRST_SEED + seed, Rules(war_cards, lifelines=each), DEFAULT.players) for each in ALLOWANCES
    ]
    game, views, whim, stored = setups[0].new_game(), [each.new_view() for each in setups], Random(seed), []
    for view in views:
        view.lifelines = lambda seat: list(Lifeline)
    while not game.end:
        choice, passed = None, [bool(worth_evaluating(each, P1)) for each in views]
        if any(passed) or whim.random() < QUIET:
            ahead = list(lookaheads(position_of(views[0], P1), list(Lifeline)).values())
            chances = [each.chance for each in ahead]
            if max(chances) > chances[0] + GOOD_MOMENT and whim.random() < USED_AT:
                choice = whim.choice([*Lifeline, *[CHOICES[np.argmax(chances)]] * 2])
            stored.append(
                Stored(chances, [tuple(features(each)) for each in ahead], CHOICES.index(choice), passed)
            )
        for event in game.apply(UseLifeline(choice, P1) if choice else FLIP):
            for view in views:
                view.see(event)
            if stored and isinstance(event, Round) and event.is_war and event.winner == P2:
                stored[-1] = stored[-1]._replace(wars_lost=min(len(Lifeline), stored[-1].wars_lost + 1))
        game.used[P1].clear()
    return stored


def fit_kept(games, allowance):
    """A row of weights for each field of a `Holding`."""
    chances, seen, taken, may_act, wars_lost = map(
        np.array, zip(*(each for game in games for each in game), strict=True)
    )
    to_come = np.array([left for game in games for left in reversed(range(len(game)))])
    backwards = [np.flatnonzero(to_come == left) for left in range(1, to_come.max() + 1)]
    held = np.array([holding(allowance, used) for used in SPENT], float)
    # By what is spent: what is spent after each choice (-1 if it is not held), and after so many lost wars.
    after = np.array([[_index(used, choice) for choice in CHOICES] for used in SPENT])
    lost = range(len(CHOICES)) if allowance is Allowance.REFILL else [0] * len(CHOICES)
    refilled = np.array([[SPENT.index(used[wars:]) for used in SPENT] for wars in lost])
    allowed = (after >= 0) & (
        may_act[:, ALLOWANCES.index(allowance), None, None] | (np.arange(len(CHOICES)) == 0)
    )
    everyone, gains = np.arange(len(taken)), chances - chances[:, :1]
    rows = seen[everyone, taken]

    weights = np.zeros((held.shape[1], rows.shape[1]))
    for _ in range(ITERATIONS):
        kept = np.clip(seen @ (held @ weights).T, 0, 1 - chances[:, :, None])  # position, choice, spent
        values = np.where(allowed, gains[:, None] + kept[:, np.arange(len(CHOICES)), after], -1)
        best, followed = values.max(axis=2), np.zeros((len(taken), len(SPENT)))
        trust = LAMBDA * (values.argmax(axis=2) == taken[:, None])
        for these in backwards:
            then = these + 1
            surprise = np.take_along_axis(
                followed[then] - kept[then, taken[then]], after.T[taken[then]], axis=1
            )
            from_then = best[then] + trust[then] * surprise
            followed[these] = np.take_along_axis(from_then, refilled[wars_lost[these]], axis=1)
        by_spent = np.linalg.solve(rows.T @ rows + 0.1 * np.eye(rows.shape[1]), rows.T @ followed)
        weights = np.linalg.lstsq(held, by_spent.T, rcond=None)[0]
    return (weights.round(4) + 0.0).tolist()


def _index(used, choice):
    return -1 if choice in used else SPENT.index((*used, choice) if choice else used)

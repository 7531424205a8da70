"""The static chance: least squares against playouts, over positions from games without lifelines.

Both stacks are shuffled for each playout, since the order of the cards is the forecast's business.
"""

import numpy as np

from tools.playouts import chance_in_any_order
from warcli.game.cards import DECK, RANKS, rank_of
from warcli.game.engine import Game
from warcli.game.events import FLIP
from warcli.game.rules import P1
from warcli.model.material import SIZE_KNOTS, size_term

FIRST_SEED = 1_000_000_000  # the benchmarks use seeds below these
POSITIONS, PLAYOUTS = 12_000, 100
LEAST_WORTH = 0.01  # of all ranks together, so that a stack of low cards is not worth nothing
SMOOTHING = 0.03  # pulls neighbouring size terms together where few positions have those sizes


def positions(rules):
    """How many cards of each rank p1 holds, and p1's share of wins from there."""
    held, won = [], []
    between, seed = max(2, 40 // (rules.war_cards + 1)), FIRST_SEED
    while len(held) < POSITIONS:
        game = Game(seed := seed + 1, rules)
        while not game.end:
            if game.rounds >= 8 and game.rounds % between == seed % between:
                held.append(np.bincount([rank_of(card) for card in game.stacks[P1]], minlength=len(RANKS)))
                won.append(chance_in_any_order(rules, game.stacks, PLAYOUTS, seed=len(held)))
            game.apply(FLIP)
    return np.array(held), np.array(won)


def fit_static(rules):
    """The worth of each rank, the steepness, and the size terms."""
    held, won = positions(rules)
    knots = np.eye(len(SIZE_KNOTS) - 1)
    by_knot = np.array(
        [[size_term(knot, size, len(DECK)) for knot in knots] for size in range(len(DECK) + 1)]
    )
    sizes = by_knot[held.sum(axis=1)]

    def unpack(numbers):
        """The steps from rank to rank are squares, so that worth never falls with rank."""
        steps, (steepness, *size_terms) = numbers[: len(RANKS) - 1], numbers[len(RANKS) - 1 :]
        worth = np.r_[0, np.cumsum(steps**2)]
        worth = worth / worth.sum() + LEAST_WORTH
        return worth / worth.sum() / 4, steepness, np.array(size_terms)

    def errors(numbers):
        worth, steepness, size_terms = unpack(numbers)
        share = held @ worth
        log_odds = steepness * np.log(share / (1 - share)) + sizes @ size_terms
        return np.r_[(1 + np.tanh(log_odds / 2)) / 2 - won, SMOOTHING * np.diff(np.r_[size_terms, 0])]

    worth, steepness, size_terms = unpack(
        least_squares(errors, np.r_[np.ones(len(RANKS)), np.zeros(len(knots))])
    )
    return worth.round(4).tolist(), round(float(steepness), 3), size_terms.round(2).tolist()


def least_squares(errors, numbers):
    """Levenberg and Marquardt's method."""
    damping, now, unit = 0.01, errors(numbers), np.eye(len(numbers))
    for _ in range(40):
        slopes = np.array([(errors(numbers + 1e-5 * step) - now) / 1e-5 for step in unit])
        tried = numbers - np.linalg.solve(slopes @ slopes.T + damping * unit, slopes @ now)
        if (then := errors(tried)) @ then < now @ now:
            numbers, now, damping = tried, then, damping / 3
        else:
            damping *= 5
    return numbers

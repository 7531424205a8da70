"""Fit the weights of the analysis and write them to warcli/analysis/weights.py: `make fit`.

Cards: least squares of who won on the cards held, over positions from games without lifelines.
They may not fall with rank, nor below zero.

Edges: least squares of who won on the lead in those cards, as a player can know it.

Saving: policy iteration. `hard` plays `passive` holding a subset of its lifelines, and what it went on
to gain from each position is regressed on what it saw and held there. The next iteration plays by that.
"""

from functools import partial
from multiprocessing import get_context
from pathlib import Path
from random import Random

import numpy as np

from tools.common import scaled
from warcli.analysis import saving, weights, worth
from warcli.analysis.judge import Judge
from warcli.game.cards import RANKS, rank_of
from warcli.game.events import FLIP, Use
from warcli.game.rules import P1, P2, Lifeline, Rules, person
from warcli.game.setup import Setup

# `make strength` uses seeds below these.
CARD_SEEDS, EDGE_SEEDS, SAVING_SEEDS = (n * 1_000_000_000 for n in (1, 2, 3))

# By war size: games for the cards, for the edges, and for each iteration on saving.
GAMES = {
    0: (6_000, 2_000, 300),
    1: (15_000, 5_000, 600),
    3: (100_000, 30_000, 7_000),
    5: (60_000, 30_000, 2_500),
    10: (80_000, 50_000, 3_000),
    17: (80_000, 50_000, 3_000),
    25: (80_000, 60_000, 3_000),
}
ITERATIONS = 5
TRUST = 0.3  # how far the last fit's forecast stands in for what really followed, which is much noisier
HESITATION = 0.35  # how often it flips instead of acting, or it would never learn what waiting brings there
FIRST_GUESS = [0.005, 0.03, 0.05, 0.055, 0.045, 0.025, 0.005] + [0] * 6
EDGE = {P1: 0.5, P2: -0.5, None: 0}


def new_game(war_cards, seed):
    setup = Setup(seed, Rules(war_cards), (person("A"), person("B")))
    return setup.new_game(), setup.new_view()


def card_positions(war_cards, seed):
    """Rows of how many of each rank p1 holds beyond half, and whether p1 won beyond even odds."""
    (game, _), rows = new_game(war_cards, seed), []
    while not game.end:
        if game.rounds % 10 == 0:
            rows.append(np.bincount([rank_of(card) for card in game.stacks[P1]], minlength=len(RANKS)) - 2)
        game.apply(FLIP)
    return rows, [EDGE[game.end.winner]] * len(rows)


def edge_positions(war_cards, seed):
    """Rows of p1's lead, spread over the nearest knots. No lead is no edge, so that knot is left out."""
    (game, view), leads = new_game(war_cards, seed), []
    while not game.end:
        if game.rounds % 5 == seed % 5:
            leads.append(worth.Worth(view).lead(P1))
        view.see(game.apply(FLIP)[0])
    knots = np.eye(len(worth.LEADS))[1:]
    rows = np.array([np.sign(leads) * np.interp(np.abs(leads), worth.LEADS, knot) for knot in knots]).T
    return rows, [EDGE[game.end.winner]] * len(leads)


def saving_positions(war_cards, seed):
    """Rows of what p1 saw, times what it held, and the gain that followed after that choice."""
    game, view = new_game(war_cards, seed)
    for bit, kind in enumerate(Lifeline):
        if seed % 9 % 7 >> bit & 1:
            view.see(game.apply(Use(kind, P1))[0])
    rows, options, whim = [], [], Random(seed)
    while not game.end and view.lifelines(P1):
        judge, choice = Judge(view, P1), None
        # Decisions are where the fit is used. A few other positions keep it sound in between.
        if judge.is_decision() or game.rounds % 25 == seed % 25:
            best = judge.best()
            choice = None if whim.random() < HESITATION else best
            held = saving.holding(view.rules.lifelines, view.used[P1] + [choice] * bool(choice))
            rows.append(np.outer(held, judge.features(choice, judge.gains(choice))).ravel())
            saved = judge.option(choice).saved  # what hesitating gave away counts as gained all the same
            options.append((judge.option(best).value - saved, saved))
        view.see(game.apply(Use(choice, P1) if choice else FLIP)[0])
    followed = [0.0]
    for gain, saved in reversed(options[1:]):
        followed.append(gain + TRUST * saved + (1 - TRUST) * followed[-1])
    return rows, followed[::-1]


def normal_equations(positions, war_cards, seeds):
    games = [game for game in (positions(war_cards, seed) for seed in seeds) if len(game[0])]
    if not games:
        return 0
    rows, targets = (np.concatenate(parts).astype(float) for parts in zip(*games, strict=True))
    return np.c_[rows.T @ rows, rows.T @ targets]


def equations(positions, war_cards, first_seed, games):
    seeds = range(first_seed, first_seed + games)
    # Forked, so that the workers play with the weights as they stand now.
    with get_context("fork").Pool() as pool:
        chunks = [seeds[start : start + 100] for start in range(0, games, 100)]
        return sum(pool.map(partial(normal_equations, positions, war_cards), chunks))


def solve(system, toward=0.0, pull=1e-6):
    """Least squares. Where the positions say little, the answer is pulled toward a guess."""
    left, right = system[:, :-1], system[:, -1]
    return np.linalg.solve(left + pull * np.eye(len(left)), right + pull * np.asarray(toward))


def fit(size, card_games, edge_games, saving_games):
    cards = solve(equations(card_positions, size, CARD_SEEDS, scaled(card_games, quick=30)))
    weights.CARDS[size] = np.minimum.accumulate(cards[::-1])[::-1].clip(0.0001).round(4).tolist()

    system = equations(edge_positions, size, EDGE_SEEDS, scaled(edge_games, quick=30))
    edges = solve(system, toward=np.full(len(system), 0.5), pull=1)
    weights.EDGES[size] = [0.0, *np.maximum.accumulate(edges).clip(0, 0.5).round(3).tolist()]

    weights.SAVING[size] = guess = [FIRST_GUESS] * len(Lifeline) + [[0] * len(FIRST_GUESS)]
    games, system = scaled(saving_games, quick=3), 0
    for iteration in range(ITERATIONS):
        # Earlier iterations played much the same way, so they still count, at half the weight.
        system = system / 2 + equations(saving_positions, size, SAVING_SEEDS + iteration * games, games)
        fitted = solve(system, toward=np.ravel(guess), pull=0.1)
        weights.SAVING[size] = fitted.reshape(len(guess), -1).round(4).tolist()


def write():
    def table(by_size):
        rows = "".join(f"    {size}: {row},\n" for size, row in by_size.items())
        return "{\n" + rows.replace("], [", "],\n        [") + "}"

    Path("warcli/analysis/weights.py").write_text(
        '"""Written by `make fit`. For each war size, in shares of a win."""\n\n'
        "# ruff: noqa: E501\n# fmt: off\n\n"
        "# A card of each rank, from two to ace.\n"
        f"CARDS: dict[int, list[float]] = {table(weights.CARDS)}\n\n"
        "# The chance of winning beyond a half, at each of `worth.LEADS`.\n"
        f"EDGES: dict[int, list[float]] = {table(weights.EDGES)}\n\n"
        "# A row for each of `saving.holding`, with a weight for each of `saving.features`.\n"
        f"SAVING: dict[int, list[list[float]]] = {table(weights.SAVING)}\n"
    )


def main():
    weights.CARDS, weights.EDGES, weights.SAVING = {}, {}, {}
    for size, games in GAMES.items():
        fit(size, *games)
        print(f"Fitted war size {size}.", flush=True)
    write()


if __name__ == "__main__":
    main()

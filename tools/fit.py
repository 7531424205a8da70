"""Fit the computer players' weights and write them to warcli/analysis/weights.py: `make fit`.

Cards: least squares of who won on the cards held, over positions from games without lifelines.
They may not fall with rank, nor below zero.

Lifelines: policy iteration. `hard` plays `passive` holding a subset of its lifelines, and what it
went on to gain from each position is regressed on those that it held there. That is the worth of
saving each, and so the bar for the next iteration.
"""

from multiprocessing import get_context
from pathlib import Path

import numpy as np

from tools.common import scaled
from warcli.analysis import weights
from warcli.analysis.judge import Judge
from warcli.analysis.worth import STANDINGS
from warcli.game.cards import RANKS, rank_of
from warcli.game.engine import Game
from warcli.game.events import FLIP, Use
from warcli.game.knowledge import Knowledge
from warcli.game.rules import P1, P2, Lifeline, Rules

# `make strength` uses seeds below these.
CARD_SEEDS = 1_000_000_000
LIFELINE_SEEDS = 2_000_000_000

# By war size: games for the cards, and for each iteration on the lifelines. Small wars make long games.
GAMES = {
    0: (20_000, 1_000),
    1: (30_000, 1_500),
    3: (150_000, 8_000),
    5: (80_000, 4_000),
    10: (100_000, 6_000),
    25: (100_000, 10_000),
}
ITERATIONS = 3
FIRST_GUESS = [0.01, 0.04, 0.06, 0.04, 0.01]


def card_positions(war_cards, seed):
    """Rows of how many of each rank p1 holds beyond half, and whether p1 won beyond even odds."""
    game, rows = Game(seed, Rules(war_cards)), []
    while not game.end:
        if game.rounds % 10 == 0:
            rows.append(np.bincount([rank_of(card) for card in game.stacks[P1]], minlength=len(RANKS)) - 2)
        game.apply(FLIP)
    return normal_equations(rows, [{P1: 0.5, P2: -0.5, None: 0}[game.end.winner]] * len(rows))


def lifeline_positions(war_cards, seed):
    """Rows of the lifelines held, spread over the nearest standings, and the gain that followed."""
    game = Game(seed, Rules(war_cards))
    knowledge = Knowledge(game.rules, game.dealt[P1] + game.dealt[P2], game.sizes)
    knowledge.used[P1].extend(kind for bit, kind in enumerate(Lifeline) if seed % 7 >> bit & 1)
    rows, gains = [], []
    while not game.end and knowledge.lifelines(P1):
        judge = Judge(knowledge, P1)
        plan = judge.best_plan()
        nearness = [np.interp(judge.worth.standing, STANDINGS, unit) for unit in np.eye(len(STANDINGS))]
        rows.append([near * (kind in judge.held) for kind in Lifeline for near in nearness])
        gains.append(plan.gain if plan else 0)
        knowledge.see(game.apply(Use(plan.lifeline, P1) if plan else FLIP)[0])
    return normal_equations(rows, np.cumsum(gains[::-1])[::-1])


def normal_equations(rows, targets):
    rows = np.array(rows, dtype=float)
    return np.c_[rows.T @ rows, rows.T @ targets]


def solve(positions, war_cards, first_seed, games):
    # Forked, so that the workers play with the weights as they stand now.
    with get_context("fork").Pool() as pool:
        equations = sum(pool.starmap(positions, [(war_cards, first_seed + game) for game in range(games)]))
    return np.linalg.lstsq(equations[:, :-1], equations[:, -1], rcond=None)[0]


def main():
    weights.CARDS, weights.LIFELINES = {}, {}
    for size, (card_games, lifeline_games) in GAMES.items():
        cards = solve(card_positions, size, CARD_SEEDS, scaled(card_games, quick=30))
        weights.CARDS[size] = np.minimum.accumulate(cards[::-1])[::-1].clip(0.0001).round(4).tolist()
        weights.LIFELINES[size] = [FIRST_GUESS] * len(Lifeline)
        games = scaled(lifeline_games, quick=2)
        for iteration in range(ITERATIONS):
            curves = solve(lifeline_positions, size, LIFELINE_SEEDS + iteration * games, games)
            weights.LIFELINES[size] = curves.reshape(len(Lifeline), -1).clip(0.001).round(3).tolist()
        print(
            f"war size {size}: cards {weights.CARDS[size]}, lifelines {weights.LIFELINES[size]}", flush=True
        )
    write()


def write():
    def table(by_size):
        return "{\n" + "".join(f"    {size}: {row},\n" for size, row in by_size.items()) + "}"

    Path("warcli/analysis/weights.py").write_text(
        '"""Written by `make fit`. For each war size, in shares of a win."""\n\n'
        "# ruff: noqa: E501\n# fmt: off\n\n"
        "# A card of each rank, from two to ace.\n"
        f"CARDS: dict[int, list[float]] = {table(weights.CARDS)}\n\n"
        "# An unspent swap, trade and shuffle, at each chance of winning in `worth.STANDINGS`.\n"
        f"LIFELINES: dict[int, list[list[float]]] = {table(weights.LIFELINES)}\n"
    )


if __name__ == "__main__":
    main()

"""The evaluation against playouts, position by position. It is a part of `make accuracy`.

Half of the positions are decisions and half are quiet rounds, from games in which p1 now and then uses a
lifeline at random. The playouts' own sampling variance is taken out of the errors.
"""

from math import sqrt
from multiprocessing import get_context
from random import Random
from statistics import fmean

from tools.common import FIRST_SEED, report
from tools.playouts import true_chance
from warcli.coach.decisions import DecisionFinder
from warcli.game.events import FLIP, UseLifeline
from warcli.game.match import Match
from warcli.game.rules import P1, Level, Pickup, Rules, ShortWar, named_players
from warcli.game.setup import Setup
from warcli.model.evaluation import evaluate
from warcli.model.trust import is_trusted

POSITIONS = 200  # of each kind
PLAYOUTS = 4_000
LAST_CARD = ShortWar.LAST_CARD

# With the targets for the chance and for a lifeline's gain, in points.
SETTINGS = {
    "war size 3": (Rules(3), 2, 1.5),
    "war size 5": (Rules(5), 2, 1.5),
    "war size 10": (Rules(10), 3.5, 2.5),
    "war size 25": (Rules(25), 5, 3.5),
    "war size 10, last-card": (Rules(10, short_war=LAST_CARD), 4, 3),
    **{f"war size {size}, last-card": (Rules(size, short_war=LAST_CARD), None, None) for size in (3, 5, 25)},
    **{f"war size {size}": (Rules(size), None, None) for size in (0, 1, 17)},
    **{f"deck {deck}": (Rules(deck=deck), None, None) for deck in (36, 32)},
    "winner-first": (Rules(pickup=Pickup.WINNER_FIRST, max_rounds=2_000), None, None),
    "round limit 60": (Rules(max_rounds=60), None, None),
}


def sampled(rules, count):
    """Views at so many decisions and so many quiet rounds. Rules without decisions get more of the latter."""
    has_decisions = is_trusted(Setup(0, rules, named_players([], Level.PASSIVE)).new_view())
    wanted = {True: count, False: count} if has_decisions else {True: 0, False: 2 * count}
    whim, seed = Random(1), FIRST_SEED
    while any(wanted.values()):
        match = Match(Setup(seed := seed + 1, rules, named_players([], Level.PASSIVE)))
        view, finder = match.view, DecisionFinder()
        while not view.end and view.lifelines(P1) and view.rounds < 500:
            is_decision = bool(finder.at(view, P1))
            if wanted[is_decision] and whim.random() < (0.4 if is_decision else 0.03):
                wanted[is_decision] -= 1
                yield view.rewound(len(view.events))
            match.apply(UseLifeline(whim.choice(view.lifelines(P1)), P1) if whim.random() < 0.005 else FLIP)


def errors(rules, count=POSITIONS, playouts=PLAYOUTS):
    """The root mean square errors of the chance and of the lifelines' gains, in points."""
    of_chances, of_gains = [], []
    for number, view in enumerate(sampled(rules, count)):
        evaluation = evaluate(view, P1)
        true = {
            choice: true_chance(view, P1, choice, playouts, seed=4 * number + index)
            for index, choice in enumerate(evaluation.choices)
        }
        noise = {choice: chance * (1 - chance) / playouts for choice, chance in true.items()}
        of_chances.append((evaluation.choices[None].chance - true[None]) ** 2 - noise[None])
        of_gains += [
            (evaluation.gain(lifeline) - true[lifeline] + true[None]) ** 2 - noise[lifeline] - noise[None]
            for lifeline in view.lifelines(P1)
        ]
    return [100 * sqrt(max(0, fmean(squares))) for squares in (of_chances, of_gains)]


def positions():
    errors(Rules(25), 1, 1)  # compiles the playouts, which the workers inherit
    with get_context("fork").Pool() as pool:
        measured = pool.imap(errors, [rules for rules, _, _ in SETTINGS.values()])
        for (name, (_, *targets)), figures in zip(SETTINGS.items(), measured, strict=True):
            for what, figure, target in zip(("chance", "gain"), figures, targets, strict=True):
                report(f"{name}: {what}, points off", figure, f"{2 * POSITIONS} positions", at_most=target)

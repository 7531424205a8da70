"""Whether the game stops where it should, and marks its answers rightly. It is a part of `make accuracy`."""

from collections import Counter
from functools import partial
from math import sqrt
from random import Random
from statistics import fmean, pstdev

from tools.common import level_match, over_games, report
from warcli.coach.coached_game import CoachedGame
from warcli.coach.decisions import DecisionFinder
from warcli.game.events import FLIP, UseLifeline
from warcli.game.match import Match
from warcli.game.rules import P1, Allowance, Level, Rules, named_players
from warcli.game.setup import Setup
from warcli.words.advice_text import RIGHT, WRONG, verdict
from warcli.words.player_names import Sides, players_of


def best_at_each_decision(rules, seed):
    """Counts for a person who makes the best choice where the game stops, and only flips elsewhere."""
    match, finder, counts = (
        Match(Setup(seed, rules, named_players([], Level.PASSIVE))),
        DecisionFinder(),
        Counter(games=1),
    )
    while not match.view.end:
        decision = finder.at(match.view, P1)
        if decision:
            counts.update(skill=100 * decision.gain(decision.best))
        if decision and not decision.is_last_chance:
            counts.update(decisions=1, spent=bool(decision.best), close=decision.is_close_call)
        match.apply(UseLifeline(decision.best, P1) if decision and decision.best else FLIP)
    return counts


def measure(name, rules, games, decisions=(None, None), skill=None, spent=(None, None)):
    played, total = over_games(partial(best_at_each_decision, rules), games), Counter()
    for counts in played:
        total.update(counts)
    shares = {key: 100 * total[key] / max(1, total["decisions"]) for key in ("spent", "close")}
    skills = [counts["skill"] for counts in played]
    reach = f"± {1.96 * pstdev(skills) / sqrt(len(skills)):.1f}"
    report(
        f"{name}: decisions a game",
        total["decisions"] / len(played),
        f"{len(played):,} games",
        decisions[1],
        decisions[0],
    )
    report(f"{name}: close calls, %", shares["close"], "")
    report(f"{name}: spending is best, %", shares["spent"], "", spent[1], spent[0])
    report(f"{name}: skill, points", fmean(skills), reach, at_least=skill)


def decisions():
    measure("default", Rules(), 4_000, decisions=(2.5, 3.5), skill=12.5, spent=(30, 60))
    measure("refill", Rules(lifelines=Allowance.REFILL), 300)
    for size in (5, 10, 25):
        measure(f"war size {size}", Rules(size), 300)


def marked_losses(seed):
    """Each mark of one game, with what its answer lost in points. Half of the answers are random."""
    level, whim = list(Level)[seed % len(Level)], Random(seed)
    game, marked = CoachedGame(level_match(Setup(seed, Rules(), named_players([], level)))), []
    sides = Sides.of(players_of(game.view), P1)
    game.match.begin()
    while not game.view.end:
        for decision in game.ask():
            game.choose(whim.choice(list(decision.choices)) if whim.random() < 0.5 else decision.best, P1)
        if not game.ask():
            game.flip()
        marked += [(verdict(each, sides).split()[0], 100 * each.loss) for each in game.verdicts()]
    return marked


def marks():
    marked = [each for game in over_games(marked_losses, 240) for each in game]
    right, wrong = ([loss for mark, loss in marked if mark == wanted] for wanted in (RIGHT, WRONG))
    report("most lost by an answer called right, points", max(right), f"of {len(right)}", at_most=3)
    report("least lost by an answer called wrong, points", min(wrong), f"of {len(wrong)}", at_least=1)

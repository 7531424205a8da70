"""Whether the game stops where it should. It is a part of `make accuracy`."""

from collections import Counter
from functools import partial
from math import sqrt
from statistics import fmean, pstdev

from tools.common import over_games, report
from warcli.coach.stops import CLOSE, Stops
from warcli.game.events import FLIP, Use
from warcli.game.match import Match
from warcli.game.rules import P1, Allowance, Level, Rules, named_players
from warcli.game.setup import Setup


def best_at_each_stop(rules, seed):
    """Counts for a person who makes the best choice where the game stops, and only flips elsewhere."""
    match, stops, counts = (
        Match(Setup(seed, rules, named_players([], Level.PASSIVE))),
        Stops(),
        Counter(games=1),
    )
    while not match.view.end:
        stop = stops.at(match.view, P1)
        if stop:
            counts.update(skill=100 * stop.evaluation.gain(stop.best))
        if stop and not stop.is_last_chance:
            counts.update(stops=1, spent=bool(stop.best), near=abs(stop.margin) < CLOSE, close=stop.is_close)
        match.apply(Use(stop.best, P1) if stop and stop.best else FLIP)
    return counts


def measure(name, rules, games, stops=(None, None), skill=None, near=None, spent=(None, None)):
    played, total = over_games(partial(best_at_each_stop, rules), games), Counter()
    for counts in played:
        total.update(counts)
    shares = {key: 100 * total[key] / max(1, total["stops"]) for key in ("spent", "near", "close")}
    skills = [counts["skill"] for counts in played]
    reach = f"± {1.96 * pstdev(skills) / sqrt(len(skills)):.1f}"
    report(
        f"{name}: stops a game", total["stops"] / len(played), f"{len(played):,} games", stops[1], stops[0]
    )
    report(f"{name}: within a point, %", shares["near"], f"{shares['close']:.0f}% are close calls", near)
    report(f"{name}: spending is right, %", shares["spent"], "", spent[1], spent[0])
    report(f"{name}: skill, points", fmean(skills), reach, at_least=skill)


def stops():
    measure("default", Rules(), 4_000, stops=(3, 6), skill=13, near=15, spent=(30, 60))
    measure("refill", Rules(lifelines=Allowance.REFILL), 1_500, skill=24)
    for size in (5, 10, 25):
        measure(f"war size {size}", Rules(size), 300)

"""Whether what a person is told is true, over many games: `make accuracy`.

Seeds start at 1,000,000, so that none was used for fitting or for `make strength`.
"""

from collections import Counter
from functools import partial
from math import sqrt
from multiprocessing import Pool
from statistics import fmean, pstdev

from tools.common import chosen, report, scaled
from warcli.analysis.advice import deciders
from warcli.analysis.review import review
from warcli.analysis.worth import chance_of_winning
from warcli.game.events import FLIP
from warcli.game.rules import P1, P2, Level, Rules, computer, person
from warcli.game.setup import Setup
from warcli.match import Match
from warcli.players import hard

FIRST_SEED = 1_000_000
SCORE = {P1: 1, P2: 0, None: 0.5}
PASSIVE = computer("", Level.PASSIVE)


def over_games(play, games):
    with Pool() as pool:
        return pool.map(play, range(FIRST_SEED, FIRST_SEED + scaled(games, quick=4)), chunksize=50)


def follow_hints(seed):
    """Counts for a person who does as `hard` would. Several lifelines before one round are one stop."""
    match, counts = Match(Setup(seed, Rules(), (person(""), PASSIVE))), Counter()
    view = match.view
    while not view.end and view.lifelines(P1):
        stop, acted = bool(deciders(view)), False
        while view.lifelines(P1) and (choice := hard(view, P1)) != FLIP:
            acted = bool(match.apply(choice))
        counts.update(stops=stop, acts=acted, both=stop and acted)
        match.apply(FLIP)
    return counts


def stops():
    games = over_games(follow_hints, 2_000)
    total = sum(games, Counter())
    report("stops a game", total["stops"] / len(games), f"{len(games):,} games", at_least=5, at_most=15)
    report("hard's moments that are stops, %", 100 * total["both"] / total["acts"], "", at_least=90)
    report("stops at which waiting is right, %", 100 - 100 * total["both"] / total["stops"], "", at_least=50)


def forecasts(war_cards, seed):
    """By decile: how many positions there were, and by how much their chances were off in all."""
    match, chances = Match(Setup(seed, Rules(war_cards), (PASSIVE, PASSIVE))), []
    while not match.view.end:
        if match.view.rounds % 3 == seed % 3:
            chances.append(chance_of_winning(match.view))
        match.apply(FLIP)
    positions, error = [0] * 10, [0] * 10
    for chance in chances:
        positions[int(10 * chance)] += 1
        error[int(10 * chance)] += chance - SCORE[match.view.end.winner]
    return positions, error


def calibration():
    for war_cards, games in ((3, 15_000), (5, 20_000), (10, 40_000), (25, 100_000)):
        played = over_games(partial(forecasts, war_cards), games)
        positions, error = (map(sum, zip(*each, strict=True)) for each in zip(*played, strict=True))
        worst = max(abs(off) / count for count, off in zip(positions, error, strict=True) if count)
        what = f"bar's worst decile at war size {war_cards}, points off"
        report(what, 100 * worst, f"{len(played):,} games", at_most=3)


def reviewed(level, seed):
    """In points, for the level in p1's seat: its margin over `passive`, its skill, loss and luck."""
    match = Match(Setup(seed, Rules(), (computer("", level), computer("", Level.PASSIVE))))
    end = list(match.play_out())[-1]
    found = review(match.view)
    return [100 * each for each in (SCORE[end.winner] - 0.5, found.skill(P1), found.loss(P1), found.luck)]


def reviews():
    for level in reversed(Level):
        played = over_games(partial(reviewed, level), 6_000)
        margin, skill, loss, luck = map(fmean, zip(*played, strict=True))
        if level is Level.HARD:
            best = margin
        reach = 1.96 * pstdev(game[-1] for game in played) / sqrt(len(played))
        short = best - margin
        report(
            f"{level}: skill, points off its margin",
            abs(skill - margin),
            f"{skill:.1f}, {margin:.1f}",
            at_most=2,
        )
        report(
            f"{level}: loss, points off its shortfall",
            abs(loss - short),
            f"{loss:.1f}, {short:.1f}",
            at_most=3,
        )
        report(
            f"{level}: luck, points off zero", abs(luck), f"{len(played):,} games", at_most=round(reach, 2)
        )


if __name__ == "__main__":
    for benchmark in chosen(stops, calibration, reviews):
        benchmark()

"""Whether what a person is told is true, over many games: `make accuracy`."""

from functools import partial
from math import sqrt
from statistics import fmean, pstdev

from tools.common import chosen, level_match, over_games, report
from tools.positions import positions
from tools.practice import practice
from tools.stops import stops
from warcli.coach.review import review
from warcli.game.events import FLIP
from warcli.game.rules import P1, P2, Allowance, Level, Rules, computer
from warcli.game.setup import Setup
from warcli.model.evaluation import chance_of_winning

SCORE = {P1: 1, P2: 0, None: 0.5}
PASSIVE = computer("", Level.PASSIVE)


def forecasts(war_cards, seed):
    """By decile: how many positions there were, and by how much their chances were off in all."""
    match, chances, between = (
        level_match(Setup(seed, Rules(war_cards), (PASSIVE, PASSIVE))),
        [],
        50 // war_cards,
    )
    while not match.view.end:
        if match.view.rounds % between == seed % between:
            chances.append(chance_of_winning(match.view))
        match.apply(FLIP)
    count, error = [0] * 10, [0] * 10
    for chance in chances:
        decile = min(9, int(10 * chance))
        count[decile] += 1
        error[decile] += chance - SCORE[match.view.end.winner]
    return count, error


def calibration():
    for war_cards, games in ((3, 10_000), (5, 10_000), (10, 10_000), (25, 10_000)):
        played = over_games(partial(forecasts, war_cards), games)
        counts, error = (map(sum, zip(*each, strict=True)) for each in zip(*played, strict=True))
        worst = max(abs(off) / count for count, off in zip(counts, error, strict=True) if count)
        what = f"the chance's worst decile at war size {war_cards}, points off"
        report(what, 100 * worst, f"{len(played):,} games", at_most=3)


def reviewed(level, allowance, seed):
    """In points, for the level in p1's seat: its margin over `passive`, its skill and its loss."""
    match = level_match(Setup(seed, Rules(lifelines=allowance), (computer("", level), PASSIVE)))
    end = list(match.play_out())[-1]
    found = review(match.view, [P1])
    skill, loss = found.skill(P1), found.loss(P1)
    return 100 * (SCORE[end.winner] - 0.5), 100 * skill, 100 * loss


def reviews():
    for allowance in (Allowance.EACH, Allowance.REFILL):
        for level in (Level.HARD, Level.NORMAL, Level.EASY):
            played = over_games(partial(reviewed, level, allowance), 1_000)
            margin, skill, loss = map(fmean, zip(*played, strict=True))
            name = f"{allowance}, {level}"
            # Mean luck is the margin less the skill, so it should be within its 95% interval of zero.
            reach = 1.96 * pstdev(game[0] - game[1] for game in played) / sqrt(len(played))
            detail = f"skill {skill:.1f}, loss {loss:.1f}, margin {margin:.1f}, {len(played):,} games"
            report(f"{name}: luck, points off zero", abs(margin - skill), detail, at_most=round(reach, 2))


if __name__ == "__main__":
    for benchmark in chosen(positions, stops, calibration, reviews, practice):
        benchmark()

"""Whether what a person is told is true, over many games: `make accuracy`."""

from functools import partial
from math import sqrt
from statistics import fmean, pstdev

from tools.claims import sentences
from tools.common import chosen, level_match, over_games, report
from tools.decisions import decisions, marks
from tools.positions import positions
from tools.practice import covered_cards, practice
from tools.rule_of_thumb import rule_of_thumb
from warcli.coach.decisions import DecisionFinder
from warcli.coach.review import review, shown_chance
from warcli.game.events import FLIP, UseLifeline
from warcli.game.rules import P1, P2, Allowance, Level, Lifeline, Rules, computer, named_players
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


def shown_chances(level, is_spent, seed):
    """What a person is shown in up to three rounds, while they hold all lifelines or none, and the result.

    They make the best choice at each decision, unless their lifelines were all spent before the first round.
    """
    match, finder, shown = level_match(Setup(seed, Rules(), named_players([], level))), DecisionFinder(), {}
    view = match.view
    match.begin()
    for lifeline in Lifeline if is_spent else []:
        match.use(lifeline, P1)
    while not view.end:
        if view.rounds in range(seed % 40, 120, 40) and (is_spent or not view.used[P1]):
            shown[view.rounds] = shown_chance(view)
        decision = finder.at(view, P1)
        match.apply(UseLifeline(decision.best, P1) if decision and decision.best else FLIP)
    return list(shown.values()), SCORE[view.end.winner]


def one_chance():
    for level in Level:
        for is_spent in (False, True):
            played = over_games(partial(shown_chances, level, is_spent), 2_000)
            pairs = [(chance, result) for chances, result in played for chance in chances]
            shown, real = (100 * fmean(each) for each in zip(*pairs, strict=True))
            what = f"against {level}, {'no' if is_spent else 'all'} lifelines: points off"
            report(what, abs(shown - real), f"shown {shown:.1f}%, won {real:.1f}%", at_most=3)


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
    for benchmark in chosen(
        positions,
        decisions,
        marks,
        rule_of_thumb,
        sentences,
        calibration,
        one_chance,
        reviews,
        covered_cards,
        practice,
    ):
        benchmark()

import pytest

from warcli.coach.decisions import Situation
from warcli.coach.grading import GradedChoice
from warcli.coach.totals import Totals
from warcli.game.rules import P1, Lifeline
from warcli.model.real_chance import Chances


def graded(chose, keep, swap, is_decision=True, is_exempt=False):
    choices = {None: Chances(keep, keep), Lifeline.SWAP: Chances(swap, swap)}
    return GradedChoice(1, 0, chose, Situation(P1, choices, is_decision), is_exempt)


def test_scored_decisions_add_up_by_the_idea_that_was_best():
    missed_dodge, right_dodge = (graded(chose, keep=0.4, swap=0.5) for chose in (None, Lifeline.SWAP))
    should_wait = graded(Lifeline.SWAP, keep=0.5, swap=0.45)
    away_from_a_war = graded(Lifeline.SWAP, keep=0.5, swap=0.2, is_decision=False)
    hinted = graded(None, keep=0.1, swap=0.9, is_exempt=True)
    first = Totals.of_game([missed_dodge, right_dodge, hinted])
    totals = first.plus(Totals.of_game([missed_dodge, should_wait, away_from_a_war]))
    assert (totals.games, totals.decisions, totals.right) == (2, 4, 1)
    assert totals.losses == pytest.approx((0.2, 0, 0.05))

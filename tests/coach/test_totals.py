import pytest

from warcli.coach.decisions import Decision
from warcli.coach.stops import Situation
from warcli.coach.totals import Totals
from warcli.game.rules import P1, Lifeline
from warcli.model.real_chance import Chances


def decision(chose, keep, swap, is_stop=True, is_hinted=False):
    choices = {None: Chances(keep, keep), Lifeline.SWAP: Chances(swap, swap)}
    return Decision(1, 0, chose, Situation(P1, choices, is_stop), is_hinted)


def test_scored_decisions_add_up_by_the_idea_that_was_best():
    missed_dodge, right_dodge = (decision(chose, keep=0.4, swap=0.5) for chose in (None, Lifeline.SWAP))
    should_wait = decision(Lifeline.SWAP, keep=0.5, swap=0.45)
    away_from_a_war = decision(Lifeline.SWAP, keep=0.5, swap=0.2, is_stop=False)
    hinted = decision(None, keep=0.1, swap=0.9, is_hinted=True)
    first = Totals.of_game([missed_dodge, right_dodge, hinted])
    totals = first.plus(Totals.of_game([missed_dodge, should_wait, away_from_a_war]))
    assert (totals.games, totals.decisions, totals.right) == (2, 5, 1)
    assert totals.losses == pytest.approx((0.2, 0, 0.05, 0.3))

import pytest
from hypothesis import given, settings

from tests import strategies
from tests.strategies import FRIENDS, play
from warcli.analysis.review import Decision, Grade, chances_so_far, review
from warcli.game.events import Use, Used
from warcli.game.rules import P1, P2, SEATS, Level, Lifeline, Rules, computer
from warcli.game.setup import Setup
from warcli.match import Match


def played(p1, p2, seed):
    match = Match(Setup(seed, Rules(war_cards=5), (computer("A", p1), computer("B", p2))))
    list(match.play_out())
    return match.view


@settings(max_examples=60)
@given(strategies.setups(30), strategies.plans)
def test_every_lifeline_is_judged_and_skill_and_luck_add_up_to_the_result(setup, plan):
    view = setup.view_after(play(setup.new_game(), plan))
    found = review(view)
    assert found.chances == chances_so_far(view) and len(found.chances) == view.rounds + 1
    assert found.chances[-1] == {P1: 1, P2: 0, None: 0.5}[view.end.winner]
    explained = found.chances[0] + found.skill(P1) - found.skill(P2) + found.luck
    assert explained == pytest.approx(found.chances[-1], abs=1e-5)
    used = [(event.by, event.lifeline) for event in view.events if isinstance(event, Used)]
    assert [(each.by, each.chose) for each in found.decisions if each.chose] == used
    assert all(each.loss >= 0 for each in found.decisions) and len(found.turning_points) <= 3


@pytest.mark.parametrize("seed", range(3))
def test_a_game_cut_short_gets_the_same_judgements_up_to_the_cut(seed):
    view = played(Level.EASY, Level.NORMAL, seed)
    whole = review(view)
    assert len(whole.decisions) > 3
    for cut in [each.events + after for each in whole.decisions for after in (0, 1)]:
        part = review(view.rewound(cut))
        assert part.decisions == [each for each in whole.decisions if each.events < cut]
        assert part.chances == whole.chances[: len(part.chances)]


def test_hard_gives_nothing_away_and_passive_only_misses():
    decisions = [
        each for seed in range(5) for each in review(played(Level.PASSIVE, Level.HARD, seed)).decisions
    ]
    assert {(each.grade, each.loss) for each in decisions if each.by == P2} == {(Grade.BEST, 0)}
    assert {(each.chose, each.gain) for each in decisions if each.by == P1} == {(None, 0)}
    assert any(each.grade is Grade.MISSED for each in decisions)


def test_a_lifeline_before_any_card_is_known_is_wasted():
    setup = Setup(42, Rules(), FRIENDS)
    found = review(setup.view_after(play(setup.new_game(), [(0, Use(Lifeline.SHUFFLE, P2))])))
    first = found.decisions[0]
    assert (first.round, first.by, first.grade) == (1, P2, Grade.WASTED)
    assert first.gain == pytest.approx(0, abs=0.005) and first.loss > 0.02


def test_the_turning_points_are_in_order_and_tell_of_both_skill_and_luck():
    found = review(played(Level.HARD, Level.NORMAL, 1))
    rounds = [moment.round for moment in found.turning_points]
    assert len(rounds) == 3 and rounds == sorted(rounds)
    assert {isinstance(moment, Decision) for moment in found.turning_points} == {True, False}
    assert all(found.skill(seat) > 0 for seat in SEATS)


def test_a_chance_that_stays_open_is_given_away_once():
    # Far behind, a trade is worth making in round after round.
    view = played(Level.PASSIVE, Level.PASSIVE, 1)
    runs = []
    for each in sorted(review(view).decisions, key=lambda each: each.by):
        last = runs[-1][-1] if runs else each
        if (last.by, last.round + 1) != (each.by, each.round):
            runs.append([])
        runs[-1].append(each)
    assert max(map(len, runs)) > 2
    for run in runs:
        largest = max(each.advice.gain - each.advice.saved for each in run)
        assert sum(each.loss for each in run) == pytest.approx(largest, abs=1e-4)

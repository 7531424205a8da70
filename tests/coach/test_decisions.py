import pickle
from itertools import pairwise

import pytest

from tests.games import certain_war, decisions_at, finished, last_chance, new_match, stored
from tests.model.worlds import with_the_rest
from warcli.coach import decisions as module
from warcli.coach.coming_war import are_odds_true
from warcli.coach.decisions import DecisionFinder, Idea, rule_of_thumb
from warcli.coach.grading import Grade, GradedChoice, Score
from warcli.coach.review import review
from warcli.game.cards import ACE, KING, parse_card
from warcli.game.events import FLIP, Round
from warcli.game.knowledge import Bag
from warcli.game.rules import P1, P2, Allowance, Level, Lifeline, Pickup, Rules


def grades(situation):
    return {option or "keep": GradedChoice(1, 0, option, situation).grade for option in situation.choices}


def test_a_lifeline_that_dodges_the_war_but_costs_too_much_is_wrong():
    decision = DecisionFinder().at(certain_war().view, P1)
    assert (decision.idea, decision.best, decision.war.lifelines) == (
        Idea.DODGE,
        Lifeline.SWAP,
        list(Lifeline),
    )
    assert grades(decision) == {
        "keep": Grade.MISSED,
        "swap": Grade.BEST,
        "trade": Grade.WASTED,
        "shuffle": Grade.WASTED,
    }


def test_a_trap_is_set_only_by_its_own_lifeline():
    decision = DecisionFinder().at(new_match(38, flips=39).view, P1)
    assert decision.idea is Idea.TRAP
    assert grades(decision) == {
        "keep": Grade.MISSED,
        "swap": Grade.BEST,
        "trade": Grade.WASTED,
        "shuffle": Grade.WASTED,
    }


def test_a_war_for_low_cards_is_not_worth_a_lifeline():
    decision = DecisionFinder().at(new_match(142, flips=51).view, P1)
    assert decision.idea is Idea.WAIT
    assert set(grades(decision).values()) == {Grade.BEST, Grade.WASTED}


@pytest.mark.parametrize("war_cards", [3, 10])
def test_an_answer_is_right_exactly_if_it_is_within_two_points_of_the_best(war_cards):
    for _, decision in decisions_at(war_cards):
        best = max(each.real for each in decision.choices.values())
        for option, grade in zip(decision.choices, grades(decision).values(), strict=True):
            assert grade.is_right == (best - decision.choices[option].real < 0.0200005)


def asked_in(match, answer):
    """The decisions of a game, in which p1 gives each the `answer` for its situation."""
    finder = DecisionFinder()
    while not match.view.end and match.view.rounds < 200:
        decision = finder.at(match.view, P1)
        if decision and (chose := answer(decision)):
            match.use(chose, P1)
        match.apply(FLIP)
    return [each for each in review(match.view, [P1], finder).choices if each.is_scored]


def keep(decision):
    return None


def worst(decision):
    return max(decision.choices, key=decision.loss)


@pytest.mark.parametrize("answer", [keep, worst])
def test_one_war_costs_at_most_one_mistake(answer):
    for seed in [4006602666, *range(5)]:
        match = new_match(seed, Level.HARD, war_cards=5, lifelines=Allowance.REFILL)
        for mistake, later in pairwise(asked_in(match, answer)):
            between = match.view.events[mistake.events_before : later.events_before]
            was_fought = any(isinstance(each, Round) and each.is_war for each in between)
            is_over = was_fought or later.round >= mistake.round + mistake.situation.war.rounds
            assert mistake.grade.is_right or is_over


@pytest.mark.parametrize(
    ("seed", "answer", "first", "is_asked_again"),
    [
        pytest.param(5, keep, 45, False, id="rightly kept, and keeping is still best"),
        pytest.param(11, keep, 49, True, id="rightly kept, and now it is time to act"),
        pytest.param(6, keep, 29, False, id="wrongly kept"),
        pytest.param(8, worst, 65, False, id="the wrong lifeline, where keeping was right"),
        pytest.param(37, keep, 161, True, id="wrongly kept, but that war has been fought"),
    ],
)
def test_whether_the_next_round_asks_again(seed, answer, first, is_asked_again):
    rounds = [each.round for each in asked_in(new_match(seed), answer)]
    assert first in rounds
    assert (first + 1 in rounds) == is_asked_again


@pytest.mark.parametrize("war_cards", [0, 3, 10, 25])
def test_the_game_asks_only_where_the_rule_of_thumb_is_right(war_cards):
    for view, decision in decisions_at(war_cards):
        assert decision.is_last_chance or decision.is_right(rule_of_thumb(decision.war, view.rules))


def test_after_its_own_lifeline_a_seat_is_not_asked_again_before_the_round():
    match = certain_war(lifelines=Allowance.ANY)
    match.use(Lifeline.SWAP, P1)
    match.use(Lifeline.SWAP, P1)  # which brings the same war back
    assert DecisionFinder().at(match.view, P1) is None


def test_a_good_war_is_no_decision_and_leaving_it_is_a_mistake():
    situation = DecisionFinder().size_up(with_the_rest("9, 2, 3, 4, K", "9, A, A, 5, 6"), P1)
    assert not situation.is_decision and situation.idea is None
    assert grades(situation)["swap"] is Grade.WASTED


@pytest.mark.parametrize("war_cards", [0, 3, 10, 25])
def test_every_decision_has_an_idea_which_is_to_wait_exactly_where_keeping_is_best(war_cards):
    for _, decision in decisions_at(war_cards):
        assert decision.idea and (decision.idea is Idea.WAIT) == (decision.best is None)
        if not decision.is_last_chance:
            assert decision.best is None or decision.best in decision.war.lifelines


@pytest.mark.parametrize("war_cards", [0, 3, 10, 25])
def test_where_spending_is_best_the_lifeline_with_the_best_odds_is_right(war_cards):
    for _, decision in decisions_at(war_cards):
        if decision.best and not decision.is_last_chance:
            assert decision.is_right(decision.war.lifelines[0])


def test_a_decision_is_about_the_war_in_sight_or_there_is_none():
    decision = DecisionFinder().at(stored("wrong-headline", 68), P1)
    assert decision is None or (decision.war.started_by is None and ACE in decision.war.stake.cards)


def test_lifelines_that_the_game_did_not_ask_for_are_listed_but_not_scored():
    match = new_match(5, flips=1)
    match.use(Lifeline.SWAP, P1)
    match.use(Lifeline.SHUFFLE, P1)
    found = review(match.view, [P1])
    assert [each.chose for each in found.choices] == [Lifeline.SWAP, Lifeline.SHUFFLE]
    assert found.score(P1) == (0, 0)


def test_of_three_lifelines_in_a_row_only_the_first_answers_the_decision():
    match = certain_war()
    for lifeline in Lifeline:
        match.use(lifeline, P1)
    assert review(match.view, [P1]).score(P1) == (1, 1)


def test_a_war_that_is_some_rounds_off_is_no_decision_yet():
    assert DecisionFinder().at(stored("unjudgeable", 48), P1) is None


def test_a_certain_loss_is_a_last_chance_that_is_not_scored():
    decision = DecisionFinder().at(last_chance().view, P1)
    kept = GradedChoice(21, 0, None, decision)
    assert decision.is_last_chance and decision.idea is Idea.DODGE and not kept.is_scored


def test_a_game_that_is_as_good_as_lost_whatever_is_done_has_no_last_chance():
    view = stored("last-card", 276)
    assert (
        DecisionFinder().size_up(view, P1).choices[None].real == 0 and DecisionFinder().at(view, P1) is None
    )


@pytest.mark.parametrize("rules", [{"pickup": Pickup.WINNER_FIRST}, {"max_rounds": 100}])
def test_there_is_no_decision_where_the_model_cannot_be_trusted(rules):
    finder = DecisionFinder()
    assert not any(finder.at(view, P1) for view, _ in finished(new_match(2, **rules)).walk())


def test_only_the_decisions_are_remembered_of_a_long_game():
    game, finder = finished(new_match(2)), DecisionFinder()
    found = [decision for view, _ in game.walk() if (decision := finder.at(view, P1))]
    assert len(pickle.dumps(finder)) < len(pickle.dumps(found)) + 20 * len(found) + 200


@pytest.mark.parametrize(("allowance", "answer"), [(Allowance.EACH, None), (Allowance.REFILL, Lifeline.SWAP)])
def test_by_the_rule_of_thumb_a_king_is_enough_only_where_lifelines_come_back(allowance, answer):
    war = DecisionFinder().at(certain_war().view, P1).war
    for_a_king = war._replace(stake=war.stake._replace(cards=[KING]))
    assert rule_of_thumb(for_a_king, Rules(lifelines=allowance)) is answer


def test_a_game_without_lifelines_has_no_decisions():
    assert DecisionFinder().at(certain_war(lifelines=Allowance.NONE).view, P1) is None


def test_a_position_is_evaluated_once(monkeypatch):
    calls, evaluate = [], module.evaluate
    monkeypatch.setattr(module, "evaluate", lambda *position: calls.append(1) or evaluate(*position))
    finder, view = DecisionFinder(), certain_war().view
    decision = finder.at(view, P1)
    calls.clear()
    assert finder.size_up(view, P1) is finder.at(view, P1) is decision
    assert calls == []


def test_best_and_fine_are_right():
    assert Score.of(Grade) == (2, 4) and Score.of([]) == (0, 0)


def test_the_game_does_not_ask_where_one_card_of_a_pair_ties_if_the_other_does_not():
    """The 9 or ace meets two aces, so a war is certain. The model would make it 7 times in 10."""
    match = new_match(1, deal="9 A 2 3 4 5 6 / 3 2 7 8 10 J Q")
    match.view.knowledge.stacks[P1][:2] = [Bag(map(parse_card, ["9C", "AC"]))] * 2
    match.view.knowledge.stacks[P2][:2] = [Bag([parse_card("AD")]), Bag([parse_card("AH")])]
    assert not are_odds_true(match.view, P1)
    assert are_odds_true(certain_war().view, P1)

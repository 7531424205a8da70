from collections import Counter
from functools import cache
from itertools import islice

import pytest

from warcli.coach.practice import attempt, search
from warcli.coach.practice.attempt import Attempt
from warcli.coach.practice.positions import rounds_of
from warcli.coach.practice.search import PracticeSet, find_positions, planned_answers
from warcli.game.randomness import Randomness
from warcli.game.rules import P1, Lifeline, Rules
from warcli.model.evaluation import evaluate

ANSWERS = {None, *Lifeline}


@cache
def positions(seed, war_cards=3):
    return list(find_positions(PracticeSet(seed, 10, Rules(war_cards))))


def check(found):
    answers = Counter(each.best for each in found)
    assert len(found) == len({each.game for each in found}) == 10
    assert set(answers) == ANSWERS and answers[None] <= 5
    for position in found:
        *_, view = islice(rounds_of(position.game, position.view.rules), position.view.rounds + 1)
        assert view.events == position.view.events and view.lifelines(P1) == list(Lifeline)
        evaluation = evaluate(view, P1)
        assert min(map(evaluation.loss, ANSWERS - {position.best})) >= 0.02
        assert max(map(evaluation.gain, Lifeline)) >= 0.01  # so a wait is tempted too


def wait_for_position(running):
    while (position := running.next_position()) is None:
        pass
    return position


def test_a_set_has_every_answer_and_each_is_clear_in_a_real_game():
    check(positions(1))


@pytest.mark.stress
def test_the_same_holds_for_the_longest_wars():
    check(positions(2, war_cards=25))


def test_a_set_gets_harder():
    margins = [each.margin for each in positions(1)]
    assert sum(margins[:4]) > 1.2 * sum(margins[-4:])


def test_plans_have_every_answer_in_no_fixed_order_and_few_enough_waits():
    for size in (1, 2, 3, 4, 5, 10, 1000):
        plans = [planned_answers(size, Randomness(seed)) for seed in range(40)]
        assert all(len(plan) == size and len(set(plan)) == min(4, size) for plan in plans)
        assert all(plan.count(None) <= size / 2 for plan in plans)
        assert len({plan[0] for plan in plans}) == len({plan[-1] for plan in plans}) == (4 if size > 1 else 3)


def test_a_search_without_any_effort_to_spend_still_gives_clear_positions(monkeypatch):
    for name in ("_FIRST_EFFORT", "_EFFORT", "_LAST_EFFORT"):
        monkeypatch.setattr(search, name, 0)
    found = list(find_positions(PracticeSet(1, 12)))
    assert len(found) == 12 and min(each.margin for each in found) >= 0.02
    assert sum(each.best is None for each in found) <= 6


def test_a_cancelled_search_ends():
    assert list(find_positions(PracticeSet(1), lambda: True)) == []


def test_the_search_in_the_background_gives_the_same_set():
    with Attempt(PracticeSet(1)) as running:
        first = wait_for_position(running)
    assert (first.game, first.view.rounds) == (positions(1)[0].game, positions(1)[0].view.rounds)


def test_a_fault_in_the_search_reaches_the_person_who_waits(monkeypatch):
    def fail(*_):
        raise MemoryError

    monkeypatch.setattr(attempt, "find_positions", fail)
    with Attempt(PracticeSet(1)) as running, pytest.raises(MemoryError):
        wait_for_position(running)

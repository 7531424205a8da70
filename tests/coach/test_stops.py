from itertools import pairwise

import pytest

from tests.games import certain_war, new_match, stops_at, stored
from tests.model.worlds import with_the_rest
from warcli.coach import stops as module
from warcli.coach.decisions import Decision, Grade, Score
from warcli.coach.stops import Idea, Stops
from warcli.game.cards import ACE
from warcli.game.rules import P1, Allowance, Lifeline


def grades(situation):
    return {
        option or "keep": Decision(1, 0, option, situation).grade for option in situation.evaluation.choices
    }


def test_a_bad_war_is_dodged_by_any_lifeline_that_does_the_job():
    stop = Stops().at(certain_war().view, P1)
    assert (stop.idea, stop.best, stop.offer.lifelines) == (Idea.DODGE, Lifeline.SWAP, list(Lifeline))
    assert stop.evaluation.loss(Lifeline.SHUFFLE) > 0.01
    assert grades(stop) == {
        "keep": Grade.MISSED,
        "swap": Grade.BEST,
        "trade": Grade.FINE,
        "shuffle": Grade.FINE,
    }


def test_a_trap_is_set_only_by_its_own_lifeline():
    stop = Stops().at(new_match(38, flips=39).view, P1)
    assert stop.idea is Idea.TRAP
    assert grades(stop) == {
        "keep": Grade.MISSED,
        "swap": Grade.BEST,
        "trade": Grade.WASTED,
        "shuffle": Grade.WASTED,
    }


def test_a_war_for_low_cards_is_not_worth_a_lifeline():
    stop = Stops().at(new_match(19, flips=35).view, P1)
    assert stop.idea is Idea.WAIT and not stop.is_close
    assert set(grades(stop).values()) == {Grade.BEST, Grade.WASTED}


@pytest.mark.parametrize("war_cards", [3, 10])
def test_nobody_who_follows_the_rule_of_thumb_is_marked_wrong(war_cards):
    for _, stop in stops_at(war_cards):
        if not stop.is_last_chance:
            assert grades(stop)[stop.lifeline if stop.offer.aces > 0.29 else "keep"].is_right
            assert not stop.war.is_vague or (stop.best and not stop.is_close)
            assert stop.offer.lure < 0.22 or grades(stop)[stop.lifeline].is_right


def test_a_war_is_asked_about_again_only_when_it_is_time_to_act():
    first, second = (Stops().at(new_match(38, flips=flips).view, P1) for flips in (38, 39))
    assert (first.idea, second.idea) == (Idea.WAIT, Idea.TRAP) and first.war.ties == second.war.ties
    for (before, one), (after, other) in pairwise(stops_at(3)):
        if after.events[:-1] == before.events and after.rounds > before.rounds and one.war and other.war:
            assert other.best or one.war.ties != other.war.ties


def test_a_good_war_is_no_stop_and_leaving_it_is_a_mistake():
    situation = Stops().size_up(with_the_rest("9, 2, 3, 4, K", "9, A, A, 5, 6"), P1)
    assert situation.coming and not situation.offer and not situation.is_stop and situation.idea is None
    assert grades(situation)["swap"] is Grade.WASTED


@pytest.mark.parametrize("war_cards", [0, 3, 10, 25])
def test_every_stop_has_an_idea_which_is_to_wait_exactly_where_keeping_is_best(war_cards):
    for _, stop in stops_at(war_cards):
        assert stop.idea and (stop.idea is Idea.WAIT) == (stop.best is None)
        if not stop.is_last_chance:
            assert stop.war.chance >= 0.2 and stop.war.places.stop <= 3
            assert stop.evaluation.choices[stop.best].total >= 0.05
            assert stop.best is None or stop.best in stop.offer.lifelines
            assert not stop.is_close or stop.offer.gain(stop.lifeline) >= 0.012


def test_a_stop_is_about_the_war_in_sight_or_there_is_none():
    stop = Stops().at(stored("wrong-headline", 68), P1)
    assert stop is None or (stop.war.started_by is None and ACE in stop.war.own.at_stake.sure)


def test_a_lifeline_that_dodges_the_war_is_right_whatever_lies_further_down():
    situation = Stops().size_up(stored("unjudgeable", 52), P1)
    assert situation.best is Lifeline.SHUFFLE and grades(situation)["swap"] is Grade.FINE


def test_a_war_that_is_some_rounds_off_is_no_stop_yet():
    assert Stops().at(stored("unjudgeable", 48), P1) is None


def test_a_certain_loss_is_a_last_chance_that_is_not_scored():
    stop = Stops().at(stored("last-card", 276), P1)
    kept = Decision(276, 0, None, stop)
    assert stop.is_last_chance and stop.idea is Idea.DODGE and not kept.is_scored and kept.grade.is_right


def test_no_choice_at_a_last_chance_is_wrong():
    chances = [stop for size in (3, 10) for _, stop in stops_at(size) if stop.is_last_chance]
    assert any(stop.evaluation.loss(None) > 0.05 for stop in chances)
    assert all(grade.is_right for stop in chances for grade in grades(stop).values())


def test_at_a_stop_a_lifeline_that_misses_the_war_is_wasted_though_keeping_is_no_better():
    beside_the_point = [
        Decision(1, 0, lifeline, stop)
        for view, stop in stops_at(3)
        if not stop.is_last_chance
        for lifeline in set(view.lifelines(P1)) - set(stop.offer.lifelines)
        if 0.01 < stop.evaluation.loss(lifeline) < stop.evaluation.loss(None)
    ]
    assert {decision.grade for decision in beside_the_point} == {Grade.WASTED}


def test_lifelines_that_come_back_are_spent_for_less():
    def stops(lifelines):
        views = [new_match(2, flips=flips, lifelines=lifelines).view for flips in range(25, 90)]
        return [stop for view in views if (stop := Stops().at(view, P1))]

    spare, precious = stops(Allowance.REFILL), stops(Allowance.EACH)
    assert len(spare) > len(precious) and spare[0].price < precious[0].price


def test_a_game_without_lifelines_has_no_stops():
    assert Stops().at(certain_war(lifelines=Allowance.NONE).view, P1) is None


def test_a_position_is_evaluated_once(monkeypatch):
    calls, evaluate = [], module.evaluate
    monkeypatch.setattr(module, "evaluate", lambda *position: calls.append(1) or evaluate(*position))
    stops, view = Stops(), certain_war().view
    assert stops.at(view, P1) is stops.size_up(view, P1) is stops.at(view, P1) and calls == [1]


def test_best_and_fine_are_right():
    assert Score.of(Grade) == (2, 4) and Score.of([]) == (0, 0)

import pickle
from itertools import pairwise

import pytest

from tests.games import certain_war, finished, last_chance, new_match, stops_at, stored
from tests.model.worlds import with_the_rest
from warcli.coach import stops as module
from warcli.coach.decisions import Decision, Grade, Score
from warcli.coach.stops import Idea, Stops
from warcli.game.cards import ACE
from warcli.game.events import FLIP
from warcli.game.rules import P1, Allowance, Lifeline, Pickup


def grades(situation):
    return {option or "keep": Decision(1, 0, option, situation).grade for option in situation.choices}


def test_a_lifeline_that_dodges_the_war_but_costs_too_much_is_wrong_and_the_stop_knows_it():
    stop = Stops().at(certain_war().view, P1)
    assert (stop.idea, stop.best, stop.lifelines) == (Idea.DODGE, Lifeline.SWAP, list(Lifeline))
    assert stop.costly == [Lifeline.TRADE, Lifeline.SHUFFLE]
    assert grades(stop) == {
        "keep": Grade.MISSED,
        "swap": Grade.BEST,
        "trade": Grade.WASTED,
        "shuffle": Grade.WASTED,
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
    stop = Stops().at(new_match(142, flips=51).view, P1)
    assert stop.idea is Idea.WAIT
    assert set(grades(stop).values()) == {Grade.BEST, Grade.WASTED}


@pytest.mark.parametrize("war_cards", [3, 10])
def test_an_answer_is_right_exactly_if_it_is_within_two_points_of_the_best(war_cards):
    for _, stop in stops_at(war_cards):
        best = max(each.real for each in stop.choices.values())
        for option, grade in zip(stop.choices, grades(stop).values(), strict=True):
            assert grade.is_right == (best - stop.choices[option].real < 0.0200005)


def test_a_war_is_asked_about_again_only_when_it_is_time_to_act():
    for (before, one), (after, other) in pairwise(stops_at(3)):
        if after.events[:-1] == before.events and after.rounds > before.rounds and one.war and other.war:
            assert other.best or one.war.ties != other.war.ties


def test_a_good_war_is_no_stop_and_leaving_it_is_a_mistake():
    situation = Stops().size_up(with_the_rest("9, 2, 3, 4, K", "9, A, A, 5, 6"), P1)
    assert not situation.is_stop and situation.idea is None
    assert grades(situation)["swap"] is Grade.WASTED


@pytest.mark.parametrize("war_cards", [0, 3, 10, 25])
def test_every_stop_has_an_idea_which_is_to_wait_exactly_where_keeping_is_best(war_cards):
    for _, stop in stops_at(war_cards):
        assert stop.idea and (stop.idea is Idea.WAIT) == (stop.best is None)
        if not stop.is_last_chance:
            assert stop.war.chance >= 0.2 and stop.war.places.stop <= 3
            assert stop.choices[stop.best].real >= 0.05
            assert stop.best is None or stop.best in stop.lifelines


def test_a_stop_is_about_the_war_in_sight_or_there_is_none():
    stop = Stops().at(stored("wrong-headline", 68), P1)
    assert stop is None or (stop.war.started_by is None and ACE in stop.war.own.at_stake.sure)


def test_away_from_a_stop_a_lifeline_is_not_scored_against_one_that_is_better_for_a_hidden_reason():
    match, stops = new_match(5), Stops()
    while (found := stops.size_up(match.view, P1)).is_stop or found.is_right(None):
        match.apply(FLIP)
    found.choices[Lifeline.SWAP], found.choices[Lifeline.TRADE] = (
        found.choices[found.best],
        found.choices[None],
    )
    assert [Decision(1, 0, each, found).is_scored for each in (Lifeline.SWAP, Lifeline.TRADE)] == [
        True,
        False,
    ]


def test_a_war_that_is_some_rounds_off_is_no_stop_yet():
    assert Stops().at(stored("unjudgeable", 48), P1) is None


def test_a_certain_loss_is_a_last_chance_that_is_not_scored():
    stop = Stops().at(last_chance().view, P1)
    kept = Decision(21, 0, None, stop)
    assert stop.is_last_chance and stop.idea is Idea.DODGE and not kept.is_scored


def test_a_game_that_is_as_good_as_lost_whatever_is_done_has_no_last_chance():
    view = stored("last-card", 276)
    assert Stops().size_up(view, P1).choices[None].real == 0 and Stops().at(view, P1) is None


@pytest.mark.parametrize("rules", [{"pickup": Pickup.WINNER_FIRST}, {"max_rounds": 100}])
def test_there_is_no_stop_where_the_model_cannot_be_trusted(rules):
    stops = Stops()
    assert not any(stops.at(view, P1) for view, _ in finished(new_match(2, **rules)).walk())


def test_only_the_stops_are_remembered_of_a_long_game():
    game, stops = finished(new_match(2)), Stops()
    found = [stop for view, _ in game.walk() if (stop := stops.at(view, P1))]
    assert len(pickle.dumps(stops)) < len(pickle.dumps(found)) + 20 * len(found) + 200


def test_lifelines_that_come_back_are_spent_for_less():
    def stops(lifelines):
        views = [new_match(2, flips=flips, lifelines=lifelines).view for flips in range(25, 90)]
        return [stop for view in views if (stop := Stops().at(view, P1))]

    spare, precious = stops(Allowance.REFILL), stops(Allowance.EACH)
    assert len(spare) > len(precious)


def test_a_game_without_lifelines_has_no_stops():
    assert Stops().at(certain_war(lifelines=Allowance.NONE).view, P1) is None


def test_a_position_is_evaluated_once(monkeypatch):
    calls, evaluate = [], module.evaluate
    monkeypatch.setattr(module, "evaluate", lambda *position: calls.append(1) or evaluate(*position))
    stops, view = Stops(), certain_war().view
    assert stops.at(view, P1) is stops.size_up(view, P1) is stops.at(view, P1) and calls == [1]


def test_best_and_fine_are_right():
    assert Score.of(Grade) == (2, 4) and Score.of([]) == (0, 0)

from itertools import pairwise

import pytest

from tests.games import certain_war, finished, new_match, stops_in
from warcli.coach.review import review
from warcli.coach.stops import deciders
from warcli.game.deal import parse_deal
from warcli.game.events import FLIP
from warcli.game.rules import P1, Allowance, Level, Pickup
from warcli.model.evaluation import evaluate


def test_it_stops_before_a_certain_war_for_an_ace_but_not_at_the_deal_or_without_lifelines():
    assert deciders(certain_war().view) == [P1]
    assert deciders(new_match(2).view) == deciders(certain_war(lifelines=Allowance.NONE).view) == []


def test_it_stops_where_a_certain_loss_can_be_avoided():
    for seed, flips in ((139, 88), (8925, 78)):
        match = new_match(seed, flips=flips)
        view = match.view
        while evaluate(view, P1).choices[None].total:
            match.apply(FLIP)
        assert deciders(view) == [P1]


def test_a_hopeless_game_stops_for_nothing_else():
    totals = [
        [each.total for each in evaluate(view, P1).choices.values()]
        for seed in range(12)
        for view, _ in stops_in(
            new_match(seed, war_cards=10, deal=parse_deal("shuffled 2 2 3 3 4 4 5 5 6 K / rest"))
        )
    ]
    assert all(max(each) >= 0.03 or each[0] == 0 for each in totals)


def test_stops_are_few_and_do_not_give_the_answer_away():
    games = range(20)
    best = [evaluate(view, P1).best for seed in games for view, _ in stops_in(new_match(seed), acting=True)]
    assert 5 <= len(best) / len(games) <= 15
    assert 0.5 < best.count(None) / len(best) < 0.9


def test_a_chance_that_stays_open_is_one_stop():
    # Far behind, a trade is worth making in round after round.
    found = [review(finished(new_match(seed, max_rounds=300))) for seed in range(4)]
    passed = [each for game in found for each in game.decisions if each.by == P1 and not each.counts]
    assert len(passed) > 5 and {each.loss for each in passed} == {0}
    for game in found:
        for before, after in pairwise(game.decisions_of(P1)):
            if after.round == before.round + 1:
                gains = [
                    max(map(each.outlook.evaluation.gain, each.outlook.next_round))
                    for each in (before, after)
                ]
                assert after.loss > before.loss or gains[1] > gains[0]


@pytest.mark.parametrize(
    "options",
    [
        {"level": Level.NORMAL},
        {"level": None, "war_cards": 5},
        {"lifelines": Allowance.REFILL, "war_cards": 10},
        {"pickup": Pickup.LOSER_FIRST},
    ],
    ids=str,
)
@pytest.mark.parametrize("acting", [False, True])
def test_a_review_judges_exactly_the_rounds_at_which_the_game_stopped(options, acting):
    match = new_match(3, max_rounds=150, **options)
    stops = set()
    for view, seats in stops_in(match, acting):
        assert deciders(view) == seats  # as after resuming there
        stops |= {(view.rounds + 1, seat) for seat in seats}
    found = review(finished(match))
    judged = {(each.round, seat) for seat in match.view.people for each in found.decisions_of(seat)}
    assert stops and judged <= stops
    # A friend's lifeline can take the other's decision away before it is made.
    assert judged == stops or (acting and len(match.view.people) == 2)

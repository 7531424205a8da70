import random
from collections import Counter

import pytest

from tests.games import certain_war, new_match, stops_in, stored
from warcli.coach.outlook import outlook
from warcli.coach.reasons import Cause, parts, reasons
from warcli.game.cards import RANKS, rank_of
from warcli.game.deal import Deal
from warcli.game.engine import Game
from warcli.game.events import FLIP, Use
from warcli.game.rules import P1, P2, SEATS, Lifeline

SWAP, TRADE, SHUFFLE = Lifeline


def next_rounds(view, lifeline, count):
    """The engine's next round after a choice, in games that fit what is known."""
    chance, stacks = random.Random(1), view.knowledge.stacks
    for seed in range(count):
        bags = dict.fromkeys(stacks[P1] + stacks[P2])
        orders = {bag: chance.sample(bag.cards, len(bag.cards)) for bag in bags}
        game = Game(seed, view.rules, Deal(*(tuple(orders[bag].pop() for bag in stack) for stack in stacks)))
        if lifeline:
            game.apply(Use(lifeline, P1))
        yield game.apply(FLIP)[0]


@pytest.mark.parametrize("war_cards", [3, 10])
def test_the_cards_that_are_named_for_each_choice_are_the_engines(war_cards):
    wars = 0
    for seed in range(3):
        for view, _ in stops_in(new_match(seed, war_cards=war_cards, max_rounds=100)):
            for option, matchup in outlook(view, P1).next_round.items():
                for played in next_rounds(view, option, 20):
                    own, other = ([rank_of(card) for card in pile] for pile in played.piles)
                    assert own[0] in matchup.own and (option is TRADE or other[0] in matchup.other)
                    if played.is_war and played.winner is not None:
                        assert Counter(matchup.own_stake.sure) <= Counter(own)
                        assert Counter(matchup.other_stake.sure) <= Counter(other)
                        wars += bool(matchup.own_stake.sure)
    assert wars > 20


def test_a_certain_war_comes_first_with_its_high_cards():
    war = outlook(certain_war().view, P1).ahead[0]
    assert (war.place, war.is_war, war.forecast.tie) == (0, True, 1)
    assert [[RANKS[rank] for rank in stake.sure] for stake in war[-2:]] == [["A", "Q"], ["K"]]


def test_both_friends_see_the_same_places_ahead():
    for view, _ in stops_in(new_match(40, level=None, max_rounds=150)):
        first, second = ([each.place for each in outlook(view, seat).ahead[:3]] for seat in SEATS)
        assert first == second


def test_a_dodged_war_is_the_reason_for_a_swap():
    first, *_ = reasons(outlook(certain_war().view, P1), SWAP, None)
    assert (first.cause, first.matchup.place) == (Cause.AVOIDS, 0) and first.gain > 0.08


def test_the_reason_against_a_shuffle_is_the_war_that_it_spoils_and_not_the_one_that_it_dodges():
    first, *_ = reasons(outlook(stored("hidden-war", 34), P1), None, SHUFFLE)
    assert (first.cause, first.matchup.place + 1, first.matchup.is_war) == (Cause.GETS, 3, True)


def test_a_war_that_would_win_the_game_is_never_a_danger():
    named = [
        (reason.cause, reason.matchup.forecast)
        for seed in range(40)
        for view, _ in stops_in(new_match(seed, war_cards=25))
        for option in view.lifelines(P1)
        for reason in parts(outlook(view, P1), option, None)
        if reason.matchup and reason.matchup.is_war and reason.matchup.forecast.war_ends_game > 0.5
    ]
    assert len(named) > 10
    assert all((cause is Cause.GETS) == (forecast.war_won > 0.5) for cause, forecast in named)


def test_a_lifeline_in_an_unknown_position_loses_by_being_spent():
    ahead = outlook(new_match(1).view, P1)
    assert [each.cause for each in reasons(ahead, None, SHUFFLE)] == [Cause.KEPT]
    assert not [each for each in parts(ahead, None, SHUFFLE) if each.matchup and each.gain > 0.005]

import pytest

from warcli.game.cards import DECK
from warcli.game.rules import Allowance, Rules
from warcli.model.lifeline_value import kept
from warcli.model.material import material_for


def worth(chance=0.5, danger=0, spent=0, rounds_left=10_000, **options):
    rules = Rules(**options)
    return kept(chance, danger, spent, rules, material_for(tuple(DECK), rules), rounds_left)


@pytest.mark.parametrize("allowance", [Allowance.EACH, Allowance.ANY])
def test_each_lifeline_has_the_same_price_in_an_even_game(allowance):
    assert [worth(spent=spent, lifelines=allowance) for spent in range(4)] == [0.135, 0.09, 0.045, 0]


@pytest.mark.parametrize("chance", [0.2, 0.8])
def test_a_lifeline_is_worth_less_in_a_one_sided_game(chance):
    assert worth(chance, spent=2) == 0.036


@pytest.mark.parametrize("allowance", [Allowance.EACH, Allowance.REFILL])
def test_lifelines_never_make_a_win_look_sure(allowance):
    assert 0.99 + worth(0.99, lifelines=allowance) < 1


def test_a_lifeline_is_worth_more_before_a_danger():
    assert worth(danger=0.1, spent=2) == 0.07


def test_a_lifeline_that_comes_back_costs_less():
    price = worth(lifelines=Allowance.REFILL) - worth(spent=1, lifelines=Allowance.REFILL)
    assert 0 < price < 0.04


def test_those_that_will_come_back_count_when_none_is_held():
    assert worth(spent=3, lifelines=Allowance.REFILL) > 0.15


def test_large_wars_leave_less_time_for_a_lifeline():
    assert [worth(war_cards=size) for size in (5, 10, 25)] == [0.135, 0.07425, 0.0297]


def test_kept_lifelines_lose_their_worth_as_the_round_limit_nears():
    assert [worth(rounds_left=left) for left in (100, 50, 0)] == [0.135, 0.0675, 0]


def test_a_game_without_lifelines_has_none_to_keep():
    assert worth(lifelines=Allowance.NONE) == 0

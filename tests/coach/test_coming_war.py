import pytest

from tests.games import certain_war
from tests.model.worlds import knowing, with_the_rest
from warcli.coach.coming_war import in_ten, war_after
from warcli.game.cards import ACE, QUEEN, RANKS
from warcli.game.rules import P1, P2, Lifeline
from warcli.model.evaluation import evaluate

SWAP, TRADE, SHUFFLE = Lifeline


def war_in(view, option=None, seat=P1):
    return war_after(view, evaluate(view, seat), option)


def test_a_war_has_its_tie_its_stake_and_the_odds_of_losing_after_each_choice():
    war = war_in(certain_war().view)
    assert RANKS[war.tie] == "9"
    assert war.is_certain
    assert war.stake.cards == [ACE, QUEEN]
    assert war.odds == {None: 8, SWAP: 0, TRADE: 0.5, SHUFFLE: 1}


def test_the_other_seat_sees_the_same_war_from_its_side():
    assert war_in(certain_war().view, seat=P2).odds[None] == 2


def test_two_pairs_that_meet_are_one_war_that_comes_half_the_time():
    war = war_in(with_the_rest("5 9, A 3, 2 4", "5 K, 6 7, 8 J"))
    assert war.places == range(2)
    assert war.odds[None] == 5


def test_two_equal_pairs_can_only_tie_at_once():
    assert war_in(with_the_rest("5 9, A 3, 2 4", "5 9, 6 7, 8 J")).places == range(1)


def test_a_swap_that_only_puts_the_war_off_is_no_dodge():
    war = war_in(with_the_rest("K A, 3 4, 7 8, 2", "K A, 5 6, J Q, 10"))
    assert war.odds[SWAP] == war.odds[None]
    assert SWAP not in war.lifelines


@pytest.mark.parametrize(
    ("odds", "lifelines"), [((5, 1, 1, 1), [SWAP, TRADE, SHUFFLE]), ((5, 2, 5, 1), [SHUFFLE, SWAP])]
)
def test_the_dodges_come_by_their_odds_and_then_by_their_keys(odds, lifelines):
    war = war_in(certain_war().view)._replace(odds=dict(zip([None, *Lifeline], odds, strict=True)))
    assert war.lifelines == lifelines


def test_a_trade_moves_the_own_cards_down_a_place_and_puts_the_others_pile_at_stake():
    view = with_the_rest("7, 2, 3, 4, K, 5", "8, 7, A, 9, 10, Q")
    war = war_in(view, TRADE)
    assert war_in(view) is None
    assert war.places == range(1, 2)
    assert war.stake.cards == [ACE, QUEEN]
    assert war.lifelines == [TRADE]


@pytest.mark.parametrize(
    ("own", "cards", "is_unsure"),
    [("9, 2, 3, A 4, 5", [ACE], False), ("9, 2, A 3 4 5 6", [ACE], True), ("9, 2, 3, 4, A 5", [], False)],
    ids=["sure", "likely", "only if it decides"],
)
def test_an_ace_is_at_stake_if_it_is_likely_to_be_lost_with_the_war(own, cards, is_unsure):
    stake = war_in(with_the_rest(own, "9, 7, 8, 10, J")).stake
    assert stake.cards == cards
    assert stake.is_ace_unsure == is_unsure


@pytest.mark.parametrize(
    ("own", "is_short", "is_the_game"),
    [("9, 2, 3, 4", True, True), ("9, 2, 3, 4, 5", False, True), ("9, 2, 3, 4, 5, 6", False, False)],
)
def test_a_war_needs_five_cards_and_with_no_more_it_is_for_the_game(own, is_short, is_the_game):
    stake = war_in(knowing(own, "9, 7, 8, 10, J, Q, K, A, 7, 8")).stake
    assert stake.is_short == is_short
    assert stake.is_the_game == is_the_game


@pytest.mark.parametrize(
    ("chance", "times"), [(0, 0), (0.001, 0.5), (0.06, 1), (0.74, 7), (0.99, 9.5), (1, 10)]
)
def test_only_what_is_sure_happens_0_or_10_times_in_10(chance, times):
    assert in_ten(chance) == times

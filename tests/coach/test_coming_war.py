import pytest

from tests.games import certain_war
from tests.model.worlds import knowing, with_the_rest
from warcli.coach.coming_war import HighCards, war_after
from warcli.game.cards import ACE, KING, QUEEN, RANKS
from warcli.game.rules import P1, P2, Lifeline
from warcli.model.evaluation import evaluate


def ranks(text):
    return list(map(RANKS.index, text.split()))


def war_in(view, option=None, seat=P1):
    return war_after(view, evaluate(view, seat), option)


def test_a_war_has_its_tie_its_high_cards_and_its_deciders():
    war = war_in(certain_war().view)
    assert (war.ties, war.chance, war.won, war.chances[Lifeline.SWAP]) == (ranks("9"), 1, 0.25, 0)
    assert (war.own.decider, war.other.decider) == (ranks("3 5"), ranks("4 K"))
    assert war.own.hidden == war.own.at_stake == HighCards([ACE, QUEEN], [])
    assert (war.other.last_down, war.other.at_stake) == (ranks("4 K"), HighCards([KING], []))
    assert war.at_risk is war.own and war.chance_taken == 0.75


def test_the_other_seat_sees_the_same_war_from_its_side():
    ours, theirs = (war_in(certain_war().view, seat=seat) for seat in (P1, P2))
    assert (theirs.own, theirs.other, theirs.won) == (ours.other, ours.own, 0.75)


def test_two_pairs_that_meet_are_one_war_that_comes_half_the_time():
    war = war_in(with_the_rest("5 9, A 3, 2 4", "5 K, 6 7, 8 J"))
    assert (war.places, war.ties, war.chance, war.won) == (range(2), ranks("5"), 0.5, 0)
    assert war.other.at_stake == HighCards([], [KING])  # it is in the war only if the fives come first


def test_two_equal_pairs_can_only_tie_at_once():
    war = war_in(with_the_rest("5 9, A 3, 2 4", "5 9, 6 7, 8 J"))
    assert (war.places, war.ties, war.chance) == (range(1), ranks("5 9"), 0.5)


def test_a_swap_between_two_equal_pairs_only_puts_the_war_off():
    war = war_in(with_the_rest("K A, 3 4, 7 8", "K A, 5 6, J Q"))
    assert war.chances[Lifeline.SWAP] < 0.2 and war.next_wars[Lifeline.SWAP] < 0


@pytest.mark.parametrize(("more", "is_plain"), [("", False), (", 6, 6 Q", True)])
def test_a_war_is_not_plain_if_a_second_tie_may_well_end_the_game(more, is_plain):
    view = knowing(f"9, A, 2, 3 7, 4{more}", "9, 2, 3, 7 J, 5, 8, 8, 10, 10, Q, Q")
    assert war_in(view).is_plain == is_plain


def test_a_trade_moves_the_own_cards_down_a_place():
    view = with_the_rest("7, 2, 3, 4, K, 5", "8, 7, A, 9, 10, Q")
    war = war_in(view, Lifeline.TRADE)
    assert war_in(view) is None and war.places == range(1, 2) and war.chance > 0.8
    assert (war.own.decider, war.other.decider, war.other.hidden.sure) == ([KING], [QUEEN], [ACE])


@pytest.mark.parametrize(
    ("own", "is_short", "is_all_in"),
    [("9, 2, 3, 4", True, True), ("9, 2, 3, 4, 5", False, True), ("9, 2, 3, 4, 5, 6", False, False)],
)
def test_a_war_needs_five_cards_and_with_no_more_it_is_for_the_game(own, is_short, is_all_in):
    pile = war_in(knowing(own, "9, 7, 8, 10, J, Q, K, A, 7, 8")).own
    assert (pile.is_short, pile.is_all_in) == (is_short, is_all_in)

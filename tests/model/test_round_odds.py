"""The odds of single rounds, against the engine's average over every order of the cards."""

from collections import Counter
from statistics import fmean

import pytest

from tests.model.worlds import every_world, knowing, worlds
from tests.strategies import FRIENDS
from warcli.game.cards import rank_of
from warcli.game.deal import parse_deal
from warcli.game.events import FLIP, UseLifeline
from warcli.game.match import Match
from warcli.game.rules import P1, P2, Lifeline, Pickup, Rules, ShortWar
from warcli.game.setup import Setup
from warcli.model.evaluation import evaluate
from warcli.model.position import position_of
from warcli.model.round_odds import round_odds, with_winnings


@pytest.mark.parametrize(
    ("own", "other", "war_cards"),
    [
        ("A 5, 9 3, K 2", "5 4, A 8, Q 6", 3),
        ("5, A 3, K 2, 7", "5 4, J 8, Q 6", 3),
        ("9 5, A 3, 2", "5 9, K, 4 6", 2),
        ("7, A 3, 2", "7 K 2, 4, 5", 2),
        pytest.param("7, K, 9, A, 3 2, 4", "7, 4, 9, Q, 5 J, 6", 1, id="a second war"),
    ],
)
def test_the_worth_that_a_round_gains(own, other, war_cards):
    view = knowing(own, other, war_cards=war_cards)
    position, wars, gains = position_of(view, P1), [], []
    for game in every_world(view):
        played = game.apply(FLIP)[0]
        captured = sum(position.material.worth[rank_of(card)] for card in played.piles[1 - played.winner])
        wars.append(played.is_war)
        gains.append({P1: captured, P2: -captured}[played.winner])
    (odds,) = round_odds(position, 1)
    assert odds.tie == pytest.approx(fmean(wars))
    assert odds.gain + sum(war.gain for war in odds.wars) == pytest.approx(fmean(gains))


@pytest.mark.parametrize(
    ("own", "other", "rules"),
    [
        ("7, A 3, K 2", "7, 4 8, Q 6, 5", {}),
        ("7, 2, 9, 2, 3, 3", "7, 4, 9, Q, J, 5", {"war_cards": 1}),
        ("7, 2, 9, A", "7, 4, 9 3, J, 5", {"war_cards": 1}),
        ("7, A 3", "7, 2, K 4, 8, 5", {"short_war": ShortWar.LAST_CARD}),
        ("7, A 3", "7, K 2", {}),
    ],
    ids=["fought", "second war", "too short for the second", "last card", "equally short"],
)
def test_who_wins_a_war(own, other, rules):
    view, winners = knowing(own, other, **rules), []
    for game in every_world(view):
        played = game.apply(FLIP)[0]
        winners.append(game.end.winner if played.winner is None else played.winner)
    won = evaluate(view, P1).choices[None].lookahead.round_at(0).war_won
    assert won == pytest.approx(fmean(winner == P1 for winner in winners), abs=1e-5)


@pytest.mark.parametrize(
    ("own", "other", "rules"),
    [
        ("2, 2, 2, 2, A", "7, 7, 7, 7, 7", {}),
        ("3, 4, 5, 2, A", "7, 7, 7, 7, 8, 9, 6", {}),
        ("2, 3, A", "7, 7, 7, 8, 7, 9, 6", {"short_war": ShortWar.LAST_CARD}),
    ],
)
def test_after_a_trade_the_deciding_card_has_moved_only_if_the_given_card_lay_beyond_it(own, other, rules):
    view, won = knowing(own, other, **rules), []
    for game in worlds(view, 1_000, Lifeline.TRADE):
        if (played := game.apply(FLIP)[0]).is_war:
            won.append(played.winner == P1)
    said = evaluate(view, P1).choices[Lifeline.TRADE].lookahead.round_at(0).war_won
    assert said == pytest.approx(fmean(won), abs=0.1)


@pytest.mark.parametrize("place", [1, 6])
def test_after_a_trade_a_card_has_moved_down_more_often_the_nearer_it_lay_to_the_top(place):
    """The aces and twos alternate, so a round is won just if its card has moved down a place."""
    own = ", ".join("2" if at % 2 == place % 2 else "A" for at in range(8))
    view, won = knowing(own, ", ".join(["7"] * 30), war_cards=0), []
    for game in worlds(view, 400, Lifeline.TRADE):
        won.append(rank_of(game.stacks[P1][place]) > rank_of(game.stacks[P2][place]))
    said = evaluate(view, P1).choices[Lifeline.TRADE].lookahead.odds[place].win
    assert said == pytest.approx(fmean(won), abs=0.1)


def test_two_unseen_cards_of_one_bag_cannot_be_the_same_card():
    view = Setup(1, Rules(), FRIENDS, parse_deal("A K / A Q")).new_view()
    assert round_odds(position_of(view, P1), 1)[0].tie == pytest.approx(1 / 6)


@pytest.mark.parametrize("other", ["5 K", "5 9", "5 5"])
def test_a_war_in_the_second_round_allows_for_none_in_the_first(other):
    view, wars = knowing("5 9, 3, 3, 3, 3, 3", f"{other}, 2, 2, 2, 2, 2"), []
    for game in every_world(view):
        if not game.apply(FLIP)[0].is_war:
            wars.append(game.apply(FLIP)[0].is_war)
    assert round_odds(position_of(view, P1), 2)[1].tie == pytest.approx(fmean(wars))


@pytest.mark.parametrize("pot", [0, 1])
@pytest.mark.parametrize("pickup", [Pickup.WINNER_FIRST, Pickup.LOSER_FIRST])
def test_the_guess_at_the_first_winnings_has_the_ranks_that_the_engine_puts_there(pickup, pot):
    """It is exact, but for its doubt, where no order changes who wins a round."""
    view, ranks = knowing("3, A K Q, 9", "8, 4 J, 7, 2", pickup=pickup), Counter()
    for game in every_world(view):
        for _ in range(5):
            game.apply(FLIP)
        ranks[rank_of(game.stacks[P1][2 * pot])] += 1
    own, other, material, _, (order, _) = position_of(view, P1)
    guess = with_winnings(own, other, 9, material, order).odds[5 + 2 * pot]
    assert guess.probabilities == pytest.approx(
        [ranks[rank] / ranks.total() for rank in range(13)], abs=0.025
    )


@pytest.mark.parametrize("lifeline", [None, Lifeline.TRADE])
def test_the_next_rounds_odds_use_who_holds_a_card_after_an_early_shuffle(lifeline):
    match = Match(Setup(4, Rules(), FRIENDS, parse_deal("A A A 2 3 9 9 4 / K K K 2 3 9 9 4")))
    for choice in (FLIP, FLIP, FLIP, UseLifeline(Lifeline.SHUFFLE, P1)):
        match.apply(choice)
    wars = [game.apply(FLIP)[0].is_war for game in worlds(match.view, 3_000, lifeline)]
    assert evaluate(match.view, P1).choices[lifeline].lookahead.round_at(0).tie == pytest.approx(
        fmean(wars), abs=0.03
    )

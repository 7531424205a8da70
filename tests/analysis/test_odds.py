from collections import Counter
from itertools import permutations, product
from statistics import fmean

import pytest

from warcli.analysis.meetings import Meetings
from warcli.analysis.odds import Odds
from warcli.analysis.winnings import first_winnings
from warcli.game.cards import DECK, rank_of
from warcli.game.deal import Deal, parse_deal
from warcli.game.engine import Game
from warcli.game.events import FLIP
from warcli.game.knowledge import Bag
from warcli.game.rules import P1, P2, Rules, ShortWar

WORTH = [2**rank / 10_000 for rank in range(13)]


def bags(text):
    return [parse_deal(f"{group} / 2").p1 for group in text.split(",")]


def places(text):
    return [bag for bag in map(Bag, bags(text)) for _ in bag.cards]


def next_round(rules, own, other):
    return Odds(rules, Meetings(WORTH, DECK), (len(own), len(other)), chance=0.5).outlook(own, other)


def every_order(groups):
    return [sum(order, ()) for order in product(*map(permutations, groups))]


@pytest.mark.parametrize(
    ("own", "other", "rules"),
    [
        ("A 5, 9 3, K 2", "5 4, A 8, Q 6", Rules()),
        ("5, A 3, K 2", "5 4, J 8, Q 6", Rules()),
        ("A 5 5 9 3", "5 4, J 8, Q 6", Rules()),
        ("7 A, 3", "7 K 2, 4", Rules(war_cards=0)),
        ("7 A, 3", "7 K, Q 2, 4 5", Rules(short_war=ShortWar.LAST_CARD)),
        ("7", "7 K, Q 2, 4 5", Rules(short_war=ShortWar.LAST_CARD)),
    ],
)
def test_the_odds_of_a_round_are_the_engines_average_over_every_order(own, other, rules):
    wars, gains = [], []
    for stacks in product(every_order(bags(own)), every_order(bags(other))):
        played = Game(0, rules, Deal(*stacks)).apply(FLIP)[0]
        captured = sum(WORTH[rank_of(card)] for card in played.piles[1 - played.winner])
        wars.append(played.is_war)
        gains.append({P1: captured, P2: -captured}[played.winner])

    outlook = next_round(rules, places(own), places(other))
    assert outlook.war_chance == pytest.approx(fmean(wars))
    assert outlook.war_gain + outlook.plain_gain == pytest.approx(fmean(gains))


def test_two_unseen_cards_of_one_bag_cannot_be_the_same_card():
    unseen = Bag(parse_deal("A A K Q / 2").p1)
    assert next_round(Rules(), [unseen] * 2, [unseen] * 2).war_chance == pytest.approx(1 / 6)


@pytest.mark.parametrize("other", ["5 K, 2, 2, 2, 2, 2", "5 9, 2, 2, 2, 2, 2", "5 5, 2, 2, 2, 2, 2"])
def test_the_chance_of_a_war_in_the_second_round_allows_for_none_in_the_first(other):
    own, wars = "5 9, 3, 3, 3, 3, 3", []
    for stacks in product(every_order(bags(own)), every_order(bags(other))):
        game = Game(0, Rules(), Deal(*stacks))
        if not game.apply(FLIP)[0].is_war:
            wars.append(game.apply(FLIP)[0].is_war)
    odds = Odds(Rules(), Meetings(WORTH, DECK), (7, 7), chance=0.5)
    assert odds.outlooks(places(own), places(other), 2)[1].war_chance == pytest.approx(fmean(wars))


@pytest.mark.parametrize("pair", [0, 1])
def test_the_guess_at_the_first_winnings_has_the_ranks_that_the_engine_deals_out(pair):
    """It takes places as independent, which is exact where no order changes who wins a round."""
    own, other, ranks = "3, A K Q, 9", "8, 4 J, 7, 2", Counter()
    for stacks in product(every_order(bags(own)), every_order(bags(other))):
        game = Game(0, Rules(), Deal(*stacks))
        rounds = [game.apply(FLIP)[0] for _ in range(5)]
        pots = [played.piles[P1] + played.piles[P2] for played in rounds if played.winner == P1]
        ranks.update(map(rank_of, pots[pair]))
    guess = first_winnings(places(own), places(other), 2, 5, Meetings(WORTH, DECK))[2 * pair].ranks
    for rank in range(13):
        assert guess.count(rank) / len(guess) == pytest.approx(ranks[rank] / ranks.total(), abs=0.025)

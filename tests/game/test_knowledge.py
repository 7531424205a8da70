from collections import Counter, defaultdict

from hypothesis import given, settings

from tests import strategies
from tests.strategies import play
from warcli.game.cards import names
from warcli.game.deal import parse_deal
from warcli.game.engine import Game
from warcli.game.events import FLIP, UseLifeline
from warcli.game.knowledge import Knowledge
from warcli.game.rules import P1, P2, SEATS, Allowance, Lifeline, Pickup, Rules


def held_by(knowledge, seat):
    """The cards that a player is known to hold, wherever they lie."""
    return [card for bag in dict.fromkeys(knowledge.stacks[seat]) for card in knowledge.known_in(bag, seat)]


def watching(game):
    return Knowledge(game.rules, game.dealt[P1] + game.dealt[P2], game.sizes)


def beliefs(game, choices, seat):
    knowledge = watching(game)
    for choice in choices:
        knowledge.see(game.apply(choice)[0])
    return [" ".join(names(bag.cards)) for bag in knowledge.stacks[seat]]


@settings(max_examples=200)
@given(strategies.seeds, strategies.rules_up_to(80), strategies.deals, strategies.plans)
def test_what_a_player_believes_to_be_certain_is_true(seed, rules, deal, plan):
    game = Game(seed, rules, deal)
    knowledge = watching(game)
    for event in play(game, plan):
        knowledge.see(event)
        really_in = defaultdict(list)
        for seat in SEATS:
            for bag, card in zip(knowledge.stacks[seat], game.stacks[seat], strict=True):
                really_in[bag].append(card)
        assert all(bag.cards == sorted(cards) for bag, cards in really_in.items())
        assert all(Counter(held_by(knowledge, seat)) <= Counter(game.stacks[seat]) for seat in SEATS)


@given(strategies.seeds, strategies.plans)
def test_no_lifeline_makes_anybody_forget_who_holds_a_card(seed, plan):
    game, seen = Game(seed, Rules(max_rounds=40, lifelines=Allowance.ANY)), set()
    knowledge = watching(game)
    for event in play(game, plan):
        knowledge.see(event)
        seen.update(sum(getattr(event, "piles", ()), ()), getattr(event, "traded", None) or ())
        for seat in SEATS:
            assert seen.intersection(game.stacks[seat]) <= set(held_by(knowledge, seat))


def test_a_shuffled_pot_is_known_but_not_its_order():
    game = Game(0, Rules(), parse_deal("K 3 / 2 A"))
    assert beliefs(game, [FLIP], P1) == ["3C AC", "2C KC", "2C KC"]


def test_a_fixed_pickup_is_known_exactly():
    game = Game(0, Rules(pickup=Pickup.LOSER_FIRST), parse_deal("K 3 / 2 A"))
    assert beliefs(game, [FLIP, FLIP], P1) == ["2C", "KC"]


def test_the_card_got_in_a_trade_is_known_to_be_on_top():
    game = Game(5, Rules())
    top, *below = beliefs(game, [UseLifeline(Lifeline.TRADE, P2)], P2)
    assert [top] == names([game.stacks[P2][0]])
    assert all(len(bag.split()) == 51 for bag in below)

from copy import deepcopy
from pathlib import Path

import pytest
import yaml
from hypothesis import given, settings

from tests import strategies
from tests.strategies import play
from warcli.game.cards import names
from warcli.game.deal import parse_deal
from warcli.game.engine import Game
from warcli.game.errors import IllegalChoice
from warcli.game.events import FLIP, End, LifelineUsed, Reason, Round, UseLifeline, choice_behind
from warcli.game.rules import P1, P2, Allowance, Lifeline, Pickup, Rules, ShortWar

KNOWN_GAMES = yaml.safe_load((Path(__file__).parents[1] / "data/games.yaml").read_text())


def dealt(deal, **rules):
    return Game(0, Rules(**rules), parse_deal(deal))


@pytest.mark.parametrize("known", KNOWN_GAMES, ids=lambda known: str(known["game"]))
def test_known_game_has_its_known_result(known):
    given = known["game"]
    rules = Rules(
        war_cards=given.get("war_cards", 3),
        pickup=Pickup(given.get("pickup", "shuffled")),
        short_war=ShortWar(given.get("short_war", "lose")),
        max_rounds=given.get("max_rounds", 10_000),
    )
    *_, end = play(Game(given["seed"], rules, parse_deal(given["deal"]) if "deal" in given else None))
    winner = {P1: "p1", P2: "p2", None: None}[end.winner]
    assert {**end._asdict(), "winner": winner} == known["result"]


def test_player_short_in_war_loses_and_the_cards_stay_on_the_table():
    played, end = dealt("7 / 7 2 3 4 5").apply(FLIP)
    assert (played.winner, played.left) == (None, (0, 4))
    assert end == End(Reason.SHORT_IN_WAR, P2, 1, 1)


def test_suits_never_break_a_tie():
    assert dealt("AS / AC").apply(FLIP)[-1] == End(Reason.SHORT_IN_WAR, None, 1, 1)


def test_last_card_stays_up_through_several_wars():
    played, end = dealt("7 / 7 2 7 3 5", war_cards=1, short_war=ShortWar.LAST_CARD).apply(FLIP)
    assert [len(pile) for pile in played.piles] == [1, 5]
    assert end == End(Reason.ALL_CARDS, P1, 1, 2)


@pytest.mark.parametrize(
    ("pickup", "after_two_rounds"),
    [
        (Pickup.WINNER_FIRST, [["KC", "2C"], ["AC", "3C"]]),
        (Pickup.LOSER_FIRST, [["2C", "KC"], ["3C", "AC"]]),
        (Pickup.PLAYER_ORDER, [["KC", "2C"], ["3C", "AC"]]),
    ],
)
def test_fixed_pickups_put_the_pot_under_in_order(pickup, after_two_rounds):
    game = dealt("K 3 / 2 A", pickup=pickup)
    game.apply(FLIP)
    game.apply(FLIP)
    assert [names(stack) for stack in game.stacks] == after_two_rounds


def test_equal_stacks_draw_at_the_round_limit():
    *_, end = play(dealt("K 3 / 2 A", max_rounds=2))
    assert end == End(Reason.ROUND_LIMIT, None, 2, 0)


def test_a_lifeline_forgets_the_remembered_position():
    # Two swaps leave the position as it was, so only the forgetting can delay the loop's end.
    game = dealt("2 4 / 5 3", pickup=Pickup.PLAYER_ORDER, lifelines=Allowance.ANY)
    *_, end = play(game, [(5, UseLifeline(Lifeline.SWAP, P1))] * 2)
    assert end == End(Reason.LOOP, None, 12, 0)


def test_swap_with_a_single_card_is_allowed_and_spent():
    game = dealt("A / K")
    game.apply(UseLifeline(Lifeline.SWAP, P1))
    assert game.used == ([Lifeline.SWAP], [])


@pytest.mark.parametrize(
    ("allowance", "swaps"),
    [(Allowance.EACH, 1), (Allowance.REFILL, 1), (Allowance.ANY, 3), (Allowance.NONE, 0)],
)
def test_one_lifeline_too_many_is_refused_and_changes_nothing(allowance, swaps):
    game = Game(1, Rules(lifelines=allowance))
    for _ in range(swaps):
        game.apply(UseLifeline(Lifeline.SWAP, P2))
    untouched = deepcopy(game)
    with pytest.raises(IllegalChoice):
        game.apply(UseLifeline(Lifeline.SWAP, P2))
    assert list(play(game)) == list(play(untouched))


@pytest.mark.parametrize(
    ("deal", "still_spent"),
    [
        ("2 9 9 9 9 / 3 9 9 9 9", ["trade", "swap"]),  # a lost round without a war
        ("7 A 9 9 9 / 7 3 9 9 9", ["trade", "swap"]),  # a war that is won
        ("7 2 9 9 9 / 7 3 9 9 9", ["swap"]),
        ("7 8 2 9 9 / 7 8 3 9 9", ["swap"]),  # a double war
    ],
)
def test_under_refill_a_lost_war_returns_the_lifeline_spent_longest(deal, still_spent):
    game = dealt(deal, war_cards=0, lifelines=Allowance.REFILL)
    game.used[P1].extend([Lifeline.TRADE, Lifeline.SWAP])
    game.apply(FLIP)
    assert game.used == (still_spent, [])


@given(strategies.setups(60), strategies.plans)
def test_under_refill_each_lost_war_returns_one_lifeline_if_any_is_spent(setup, plan):
    rules = setup.rules._replace(lifelines=Allowance.REFILL)
    game, spent = Game(setup.seed, rules, setup.deal), ([], [])
    for event in play(game, plan):
        if isinstance(event, LifelineUsed):
            assert event.lifeline not in spent[event.by]
            spent[event.by].append(event.lifeline)
        elif isinstance(event, Round) and event.winner is not None and event.wars(rules.war_cards):
            del spent[1 - event.winner][:1]
        assert game.used == spent


@given(strategies.setups(60), strategies.plans)
def test_refill_draws_no_random_number(setup, plan):
    each = list(play(Game(setup.seed, setup.rules._replace(lifelines=Allowance.EACH), setup.deal), plan))
    refill = Game(setup.seed, setup.rules._replace(lifelines=Allowance.REFILL), setup.deal)
    assert [event for seen in each[:-1] for event in refill.apply(choice_behind(seen))] == each


def test_nothing_is_allowed_after_the_end():
    game = dealt("A / K")
    game.apply(FLIP)
    with pytest.raises(IllegalChoice, match="over"):
        game.apply(FLIP)


@settings(max_examples=300)
@given(strategies.seeds, strategies.rules, strategies.deals, strategies.plans)
def test_no_card_is_lost_or_doubled_and_every_game_ends(seed, rules, deal, plan):
    game = Game(seed, rules, deal)
    cards = sorted(game.dealt[P1] + game.dealt[P2])
    on_table, wars = (), 0
    for event in play(game, plan):
        if isinstance(event, Round):
            assert event.left == game.sizes
            assert event.number <= rules.max_rounds
            assert event.is_war == (event.wars(rules.war_cards) > 0)
            wars += event.wars(rules.war_cards)
            if event.winner is None:
                on_table = event.piles[P1] + event.piles[P2]
        assert sorted([*game.stacks[P1], *game.stacks[P2], *on_table]) == cards
    assert event == game.end
    assert wars == game.end.wars

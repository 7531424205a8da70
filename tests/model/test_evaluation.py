import pytest
from hypothesis import given, settings

from tests import strategies
from tests.model.worlds import before_round, knowing, with_the_rest, worlds
from tests.strategies import positions
from warcli.game.events import FLIP, LifelineUsed, UseLifeline
from warcli.game.match import Match
from warcli.game.rules import (
    P1,
    P2,
    SEATS,
    Allowance,
    Level,
    Lifeline,
    Pickup,
    Rules,
    ShortWar,
    named_players,
)
from warcli.game.setup import Setup
from warcli.model.evaluation import chance_of_winning, evaluate
from warcli.model.prefilter import worth_evaluating

SWAP, TRADE, SHUFFLE = Lifeline.SWAP, Lifeline.TRADE, Lifeline.SHUFFLE


def all_rounds(value):
    return value.lookahead.rounds(range(len(value.lookahead.odds)))


@settings(max_examples=30)
@given(strategies.setups(12), strategies.plans)
def test_no_total_leaves_0_to_1_and_both_seats_chances_add_up_to_1(setup, plan):
    for _, view in positions(setup, plan):
        first, second = (evaluate(view, seat) for seat in SEATS)
        assert first.choices[None].chance == chance_of_winning(view)
        assert first.choices[None].chance + second.choices[None].chance == pytest.approx(1, abs=1e-5)
        for value in [*first.choices.values(), *second.choices.values()]:
            assert 0 <= value.chance <= value.chance + value.kept <= 1
    assert chance_of_winning(view) == {P1: 1, P2: 0, None: 0.5}[view.end.winner]


@settings(max_examples=30)
@given(strategies.setups(8), strategies.plans)
@pytest.mark.stress
def test_what_is_called_sure_comes_true(setup, plan):
    for _, view in positions(setup, plan):
        for choice, value in evaluate(view, P1).choices.items():
            for game in worlds(view, 3, choice):
                check_sure_claims(value, game)


def check_sure_claims(value, game):
    place = 0
    rounds = all_rounds(value)
    while not game.end and place < len(rounds):
        said, (played, *_) = rounds[place], game.apply(FLIP)
        laid = list(map(len, played.piles))
        assert said.tie != (not played.is_war)
        if (
            played.is_war
            and (winner := game.end.winner if played.winner is None else played.winner) is not None
        ):
            assert said.war_won != (winner != P1)
        if laid[P1] != laid[P2]:
            break
        assert game.end or all(each.reached < 1 for each in rounds[place + 1 : place + laid[P1]])
        place += laid[P1]
    if value.chance in (0, 1):
        assert game.end and game.end.winner == (P1 if value.chance else P2)


@pytest.mark.parametrize(
    ("own", "other", "rules"),
    [
        pytest.param("9, A, A", "9, 2, 2, 2, 2, 2", {}, id="too short for a war"),
        pytest.param("3", "9 K, 2, 2", {}, id="the last card is lower"),
        pytest.param("9, A, 2 3", "9, 2, 7 8, 4", {"war_cards": 2}, id="the war takes every card"),
        pytest.param("9, A, 5, K", "9, 2, 5, 4, 4, 4", {"war_cards": 1}, id="too short for a second war"),
        pytest.param("9, A, 2", "9, 3, 3, 3, 8, 3", {"short_war": ShortWar.LAST_CARD}, id="last-card"),
        pytest.param("2, A, A", "9, 3, 3, 3", {"max_rounds": 1}, id="round limit"),
    ],
)
def test_a_certain_loss_is_0_and_a_lifeline_is_better(own, other, rules):
    view = knowing(own, other, **rules)
    evaluation = evaluate(view, P1)
    assert evaluation.choices[None].total == 0 and evaluation.best and worth_evaluating(view, P1)
    assert evaluate(view, P2).choices[None].chance == 1


@pytest.mark.parametrize(("seed", "played"), [(8925, 79), (139, 89)])
def test_nothing_is_kept_where_there_is_no_later(seed, played):
    evaluation = evaluate(before_round(played + 1, seed), P1)
    assert evaluation.choices[None].total == 0 and evaluation.best


def test_a_war_that_is_sure_to_be_lost_is_in_the_chance():
    view = with_the_rest("9, A, A, 4, 2", "9, 3, 3, 5, 8")
    ahead = with_the_rest("10, A, A, 4, 2", "9, 3, 3, 5, 8")
    assert chance_of_winning(view) < chance_of_winning(ahead) - 0.2


@settings(max_examples=25)
@given(strategies.setups(30), strategies.plans)
def test_a_swap_or_a_shuffle_moves_the_bar_to_where_it_was_said_to(setup, plan):
    game = setup.view_after(strategies.play(setup.new_game(), plan))
    for view, event in game.walk():
        if isinstance(event, LifelineUsed) and not event.traded:
            said = evaluate(view, event.by).choices[event.lifeline].chance
            after = evaluate(game.rewound(len(view.events) + 1), event.by).choices[None].chance
            # In a bag that spans both stacks, the model takes the cards that are known to be held as
            # independent.
            assert after == pytest.approx(said, abs=0.05 if view.knowledge.shared else 1e-5)


def test_an_early_shuffle_forgets_no_ace():
    match = Match(Setup(12, Rules(), named_players([], Level.PASSIVE)))
    for _ in range(20):
        match.apply(FLIP)
    before = chance_of_winning(match.view)
    match.apply(UseLifeline(SHUFFLE, P1))
    assert before > 0.6 and chance_of_winning(match.view) == pytest.approx(before, abs=0.04)


def test_a_trade_whose_war_may_be_lost_does_not_call_it_won():
    view = before_round(58, seed=9, pickup=Pickup.LOSER_FIRST, deck=32)
    assert all(0 < each.war_won < 1 for each in all_rounds(evaluate(view, P1).choices[TRADE]))


def test_near_the_round_limit_the_longer_stack_is_the_favourite_and_far_from_it_the_aces_are():
    stacks = "A A, A A, 2 3, 2 3", "4 5, 4 5, 6 7, 6 7, 8 9, 8 9, 10 J, 10 J, Q K, Q K, 4 5, 6 7"
    near, far = (chance_of_winning(knowing(*stacks, war_cards=0, max_rounds=limit)) for limit in (10, 10_000))
    assert near < 0.3 and far > 0.7


def test_the_first_winnings_decide_a_war_at_the_end_of_a_short_stack():
    """The same cards, but the pot that comes back to decide the war is of high cards or of low ones."""
    rest = "4, 4, 4, 5, 5, 5, 6, 6"
    views = [
        knowing(own, other, war_cards=0, pickup=Pickup.LOSER_FIRST)
        for own, other in (("A, 3, 9", f"K, 2, 9, 8, {rest}"), ("3, A, 9", f"2, K, 9, 8, {rest}"))
    ]
    high, low = (evaluate(view, P1).choices[None].lookahead.round_at(2).war_won for view in views)
    assert high > 0.95 and low < 0.05


def test_a_kept_lifeline_is_worth_more_before_a_loss_that_it_can_dodge():
    calm = with_the_rest("3, 4, 6, 10, A, A, 4, 2", "2, 5, 7, 9, 3, 3, 5, 8")
    danger = with_the_rest("3, 4, 6, 9, A, A, 4, 2", "2, 5, 7, 9, 3, 3, 5, 8")
    for view in (calm, danger):
        view.used[P1].extend([TRADE, SHUFFLE])
    calm, danger = (evaluate(view, P1) for view in (calm, danger))
    assert danger.choices[None].kept > calm.choices[None].kept + 0.04


def test_a_loss_in_the_next_round_is_no_danger_that_a_kept_lifeline_could_dodge():
    view = with_the_rest("9, A, A, 4, 2", "9, 3, 3, 5, 8")
    assert evaluate(view, P1).choices[None].lookahead.danger < 0.05


def test_at_the_deal_the_lifelines_are_worth_about_what_hard_makes_of_them():
    """`make strength` has it win 15 points beyond a half, and about twice that under refill."""
    each, refill = (
        evaluate(before_round(1, 1, lifelines=rule), P1) for rule in (Allowance.EACH, Allowance.REFILL)
    )
    assert 0.13 < each.choices[None].kept < 0.18 and 0.24 < refill.choices[None].kept < 0.34

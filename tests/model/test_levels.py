import random
from collections import defaultdict

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests import strategies
from tests.model.worlds import with_the_rest
from tools.common import level_match
from warcli.game.cards import rank_of
from warcli.game.deal import Deal, parse_deal
from warcli.game.events import FLIP, End, LifelineUsed
from warcli.game.rules import P1, P2, SEATS, Level, Lifeline, Pickup, Rules, computer, person
from warcli.game.setup import Setup
from warcli.model.evaluation import evaluate
from warcli.model.levels import chooser_for
from warcli.model.prefilter import worth_evaluating

THINKING = [Level.EASY, Level.NORMAL, Level.HARD]


def loss(evaluation, choice):
    return round(evaluation.choices[evaluation.best].total - evaluation.choices[choice].total, 6)


def seated(name, level):
    return computer(name, level) if level else person(name)


def between(p1, p2, seed, rules=None, deal=None):
    return level_match(Setup(seed, rules or Rules(), (seated("A", p1), seated("B", p2)), deal))


def choose(level, view, seat):
    choice = chooser_for(computer("", level))(view, seat)
    return None if choice == FLIP else choice.lifeline


@pytest.mark.parametrize("level", THINKING)
def test_same_public_history_and_different_hidden_cards_give_the_same_choice(level):
    choices = []
    for seed in range(150):
        # Two deals that share their first cards, with the rest and the seed changed.
        first, second = between(None, None, seed).game.dealt
        hidden = list(first[4:] + second[4:])
        random.Random(seed).shuffle(hidden)
        twins = [
            between(None, None, seed, Rules(max_rounds=5), Deal(first, second)),
            between(
                None,
                None,
                seed + 1,
                Rules(max_rounds=5),
                Deal((*first[:4], *hidden[:22]), (*second[:4], *hidden[22:])),
            ),
        ]
        while not any(twin.game.end for twin in twins) and twins[0].view.events == twins[1].view.events:
            assert twins[0].game.stacks != twins[1].game.stacks
            ours, theirs = ([choose(level, twin.view, seat) for seat in SEATS] for twin in twins)
            assert ours == theirs
            choices += ours
            for twin in twins:
                twin.apply(FLIP)
    assert any(choices)


@pytest.mark.parametrize("level", THINKING)
def test_the_hidden_order_of_pots_does_not_change_a_choice(level):
    seen = defaultdict(set)
    for seed in range(60):
        match = between(None, None, seed, Rules(war_cards=1), parse_deal("A 5 K 3 9 / 5 4 A 9 2"))
        while not match.game.end and match.game.rounds < 9:
            seen[tuple(match.view.events)].add((choose(level, match.view, P2), str(match.game.stacks)))
            match.apply(FLIP)
    assert all(len({choice for choice, _ in cases}) == 1 for cases in seen.values())
    assert any(len(cases) > 1 and all(choice for choice, _ in cases) for cases in seen.values())


@pytest.mark.parametrize("level", [Level.NORMAL, Level.HARD])
def test_a_war_that_would_lose_the_game_is_dodged(level):
    # After three rounds p1 holds A 7 A 3 with the 7 next, and p2's 7 is known to be on top.
    match = between(None, None, 0, Rules(pickup=Pickup.LOSER_FIRST), parse_deal("AC AD 2C / 7C 3C 9C 7D"))
    for _ in range(3):
        match.apply(FLIP)
    assert [rank_of(match.game.stacks[seat][0]) for seat in SEATS] == [5, 5]
    assert choose(level, match.view, P2) in (Lifeline.SWAP, Lifeline.SHUFFLE, Lifeline.TRADE)
    assert choose(level, match.view, P1) is None


@pytest.mark.parametrize(("level", "least"), [(Level.NORMAL, 0.04), (Level.HARD, 0.08)])
def test_the_thinking_levels_spend_their_lifelines_for_a_gain(level, least):
    """`make strength` measures their wins."""
    skills = []
    for seed in range(25):
        match = between(level, Level.PASSIVE, seed, Rules(war_cards=5))
        events = list(match.play_out())
        uses = [index for index, event in enumerate(events) if isinstance(event, LifelineUsed)]
        skills.append(sum(evaluate(match.view.rewound(at), P1).gain(events[at].lifeline) for at in uses))
    assert sum(skills) / len(skills) > least


def test_a_shuffle_is_evaluated_for_a_small_loss_only_if_more_losses_follow():
    other = "K, A, A, 3, 3, 4, 4"
    kings_are_lost, kings_win = (
        with_the_rest(own, other) for own in ("Q, K, K, 2, 2, A, A", "Q, 2, 2, A, A, K, K")
    )
    assert Lifeline.SHUFFLE in worth_evaluating(kings_are_lost, P1)
    assert worth_evaluating(kings_win, P1) == []


def test_hard_evaluates_few_lifelines_and_finds_most_of_what_they_could_gain():
    held = evaluated = possible = missed = 0
    for seed in range(6):
        match = between(None, None, seed, Rules(max_rounds=250))
        while match.view.in_play and match.view.rounds < 100:
            evaluation = evaluate(match.view, P1)
            held += len(Lifeline)
            evaluated += len(worth_evaluating(match.view, P1))
            possible += loss(evaluation, None)
            missed += loss(evaluation, choose(Level.HARD, match.view, P1))
            match.apply(FLIP)
    assert evaluated < held / 20 and missed < possible / 2


@settings(max_examples=60)
@given(
    st.sampled_from(Level),
    st.sampled_from(THINKING),
    strategies.seeds,
    strategies.rules_up_to(120),
    strategies.deals,
)
def test_every_level_stays_legal_under_every_setting(p1, p2, seed, rules, deal):
    events = list(between(p1, p2, seed, rules, deal).play_out())
    assert isinstance(events[-1], End)
    assert p1 is not Level.PASSIVE or not any(
        isinstance(event, LifelineUsed) and event.by == P1 for event in events
    )

import random
from collections import Counter
from statistics import fmean

import pytest
from hypothesis import given, settings

from tests import strategies
from tests.strategies import FRIENDS
from warcli.analysis.advice import advise, deciders, pairing
from warcli.analysis.judge import Judge
from warcli.game.cards import rank_of
from warcli.game.deal import Deal
from warcli.game.engine import Game
from warcli.game.events import FLIP, Reason, Use
from warcli.game.rules import P1, P2, Level, Lifeline, Rules, computer, person
from warcli.game.setup import Setup
from warcli.match import Match
from warcli.players import hard

AGAINST_PASSIVE = person("Ann"), computer("Bo", Level.PASSIVE)


def follow_hard(setup):
    """Yield the view before each of p1's choices, with the lifeline that hard then uses."""
    match = Match(setup)
    while not match.game.end and match.view.lifelines(P1):
        choice = hard(match.view, P1)
        yield match.view, getattr(choice, "lifeline", None)
        match.apply(choice)


def worlds(view, lifeline, count):
    """Games that fit what is known, just after a choice."""
    chance, stacks = random.Random(1), view.knowledge.stacks
    for seed in range(count):
        orders = {
            bag: chance.sample(bag.cards, len(bag.cards)) for bag in dict.fromkeys(stacks[P1] + stacks[P2])
        }
        game = Game(seed, view.rules, Deal(*(tuple(orders[bag].pop() for bag in stack) for stack in stacks)))
        if lifeline:
            game.apply(Use(lifeline, P1))
        yield game


def next_rounds(view, lifeline):
    """The engine's next round in each of those games, and the end if it brings one."""
    return ((game.apply(FLIP)[0], game.end) for game in worlds(view, lifeline, 400))


@settings(max_examples=40)
@given(strategies.setups(25))
def test_the_advice_is_what_hard_does_and_hard_acts_only_at_a_stop(setup):
    for view, lifeline in follow_hard(setup):
        assert advise(Judge(view, P1)).lifeline is lifeline
        assert not lifeline or P1 in deciders(view)


@pytest.mark.stress
def test_stops_are_few_and_do_not_give_the_answer_away():
    games = [Setup(seed, Rules(), AGAINST_PASSIVE) for seed in range(40)]
    stops = [lifeline for setup in games for view, lifeline in follow_hard(setup) if deciders(view)]
    assert 5 <= len(stops) / len(games) <= 15
    assert stops.count(None) > len(stops) / 2


@pytest.mark.stress
def test_what_is_said_of_each_choice_at_a_stop_is_borne_out_by_the_engine():
    checked = Counter()
    for seed in range(6):
        for view, _ in follow_hard(Setup(seed, Rules(war_cards=(3, 10)[seed % 2]), FRIENDS)):
            judge = Judge(view, P1)
            for lifeline in [None, *judge.held] * judge.is_decision():
                checked.update(check(pairing(judge, lifeline), list(next_rounds(view, lifeline))))
    assert set(checked) == {"no war", "unfought", "won", "at stake"}


def check(met, worlds):
    """Yields the kinds of claim that there were to check."""
    wars = [(played, end) for played, end in worlds if played.is_war]
    assert all(rank_of(played.piles[P1][0]) in met.own for played, _ in worlds)
    if not met.war:
        assert not wars
        yield "no war"
        return
    assert abs(len(wars) / len(worlds) - met.war.chance) < 0.08
    if met.war.unfought:
        assert {end[:2] for _, end in wars} <= {(Reason.SHORT_IN_WAR, P1 if met.war.won else P2)}
        yield "unfought"
        return
    fought = [played for played, _ in wars if played.winner is not None]
    if len(wars) > 80:
        winners = [end.winner if played.winner is None else played.winner for played, end in wars]
        assert abs(fmean(winner == P1 for winner in winners) - met.war.won) < 0.2
        yield "won"
    for seat, cards in ((P1, met.war.own), (P2, met.war.other)):
        for played in fought * bool(cards.sure):
            assert Counter(cards.sure) <= Counter(map(rank_of, played.piles[seat]))
            yield "at stake"


def worth_after_a_pass(view, lifeline):
    """What p1's cards are worth 30 rounds after a choice, on average."""
    worth, held = Judge(view, P1).worth.meetings.worth, []
    for game in worlds(view, lifeline, 500):
        while not game.end and game.rounds < 30:
            game.apply(FLIP)
        cards = game.stacks[P1] if not game.end else view.cards if game.end.winner == P1 else []
        held.append(sum(worth[rank_of(card)] for card in cards))
    return fmean(held)


@pytest.mark.stress
def test_the_gains_of_each_lifeline_are_borne_out_by_the_engine():
    said, found = ({kind: [] for kind in Lifeline} for _ in range(2))
    for seed in range(3):
        for view, _ in follow_hard(Setup(seed, Rules(), AGAINST_PASSIVE)):
            if deciders(view):
                flipping = worth_after_a_pass(view, None)
                for kind in view.lifelines(P1):
                    said[kind].append(Judge(view, P1).option(kind).gain)
                    found[kind].append(worth_after_a_pass(view, kind) - flipping)
    for kind in Lifeline:
        errors = [abs(one - other) for one, other in zip(said[kind], found[kind], strict=True)]
        assert len(errors) >= 8 and fmean(errors) < 0.02 < fmean(map(abs, found[kind])), kind

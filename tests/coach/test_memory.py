from collections import Counter
from copy import deepcopy

from hypothesis import given, settings

from tests import strategies
from tests.games import new_match
from tests.strategies import positions
from warcli.coach.memory import QUEEN, held_high_cards, next_war, unplaced
from warcli.game.cards import rank_of
from warcli.game.events import FLIP
from warcli.game.rules import P1, SEATS, Lifeline


@given(strategies.setups(40), strategies.plans)
def test_the_high_cards_that_a_player_is_said_to_hold_are_theirs(setup, plan):
    for game, view in positions(setup, plan):
        not_named = Counter()
        for seat, stack in enumerate(game.stacks):
            held, said = (
                Counter(rank for rank in map(rank_of, stack) if rank >= QUEEN),
                Counter(held_high_cards(view, seat)),
            )
            assert said <= held
            not_named += held - said
        assert Counter(unplaced(view)) == not_named


def test_an_early_shuffle_forgets_nothing_of_who_holds_the_high_cards():
    match = new_match(12, flips=20)
    before = held_high_cards(match.view, P1), unplaced(match.view)
    match.use(Lifeline.SHUFFLE, P1)
    assert before[0] and (held_high_cards(match.view, P1), unplaced(match.view)) == before


@settings(max_examples=60)
@given(strategies.setups(25), strategies.plans)
def test_a_war_is_laid_as_the_memory_says(setup, plan):
    for game, view in positions(setup, plan):
        war, played = next_war(view), deepcopy(game).apply(FLIP)[0]
        assert bool(war) >= played.is_war >= bool(war and war.chance == 1)
        if played.is_war and war.short is not None:
            assert played.winner is None and len(played.piles[war.short]) == 1
        elif played.is_war and game.sizes != (1, 1):
            first_war = played.showdowns(setup.rules.war_cards)[1]
            assert war.deciding == tuple(len(first_war[seat]) - 1 for seat in SEATS)

from statistics import fmean

import pytest
from hypothesis import given

from tests import strategies
from tests.strategies import FRIENDS, positions
from warcli.analysis.worth import Worth, chance_of_winning
from warcli.game.rules import P1, P2, Rules
from warcli.game.setup import Setup


@given(strategies.setups(30), strategies.plans)
def test_both_chances_add_up_and_only_an_end_is_certain(setup, plan):
    for _, view in positions(setup, plan):
        assert 0 < chance_of_winning(view) < 1
        assert Worth(view).chance(P1) + Worth(view).chance(P2) == pytest.approx(1)
    assert chance_of_winning(view) == {P1: 1, P2: 0, None: 0.5}[view.end.winner]


@pytest.mark.parametrize("war_cards", [5, 10, 25])
@pytest.mark.stress
def test_a_favourite_wins_as_often_as_the_bar_says(war_cards):
    # A quick guard. `make accuracy` measures it by decile.
    said, won = [], []
    for seed in range(1_000):
        for game, view in positions(Setup(seed, Rules(war_cards), FRIENDS)):  # noqa: B007
            if view.rounds == 20:
                chance = chance_of_winning(view)
        if game.rounds > 20:
            said.append(max(chance, 1 - chance))
            won.append(game.end.winner == (P1 if chance > 0.5 else P2))
    assert fmean(said) > 0.55 and fmean(won) == pytest.approx(fmean(said), abs=0.05)


def test_aces_count_for_more_than_the_size_of_a_stack():
    view = next(view for _, view in positions(Setup(2, Rules(), FRIENDS)) if view.rounds == 43)
    assert view.sizes == (23, 29) and chance_of_winning(view) > 0.6

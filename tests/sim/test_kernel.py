import pytest
from hypothesis import given, settings

from tests import strategies
from tests.shell import need
from warcli.game.rules import Level, Pickup, Rules
from warcli.game.setup import Player, Setup
from warcli.sim.batch import OUTCOMES, play_compiled, play_ordinary, play_plain

PASSIVE = (Player("A", Level.PASSIVE), Player("B", Level.PASSIVE))


@pytest.fixture(scope="module", params=[play_plain, play_compiled])
def fast_path(request):
    if request.param is play_compiled:
        need("numba")
    return request.param


@settings(max_examples=600)
@given(strategies.seeds, strategies.rules, strategies.deals)
def test_the_fast_path_plays_the_engines_games(fast_path, seed, rules, deal):
    setup = Setup(seed, rules, PASSIVE, deal)
    assert fast_path(setup, 3) == play_ordinary(setup, 3)


@pytest.mark.parametrize("pickup", Pickup)
def test_the_fast_path_agrees_on_long_games(fast_path, pickup):
    setup = Setup(0, Rules(pickup=pickup), PASSIVE)
    batch = fast_path(setup, 40)
    assert batch == play_ordinary(setup, 40)
    if pickup is Pickup.PLAYER_ORDER:
        assert len({OUTCOMES[outcome][0] for outcome in batch.outcomes}) == 4

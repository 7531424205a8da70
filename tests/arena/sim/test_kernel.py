import pytest
from hypothesis import given, settings

from tests import strategies
from tests.shell import need
from warcli.arena.sim.batch import OUTCOMES, play_compiled_kernel, play_kernel, play_with_engine
from warcli.arena.sim.kernel import LANE_2
from warcli.game.deal import parse_deal
from warcli.game.rules import Level, Pickup, Rules, ShortWar, computer
from warcli.game.setup import Setup

PASSIVE = (computer("A", Level.PASSIVE), computer("B", Level.PASSIVE))


@pytest.fixture(
    scope="module", params=[play_kernel, pytest.param(play_compiled_kernel, marks=pytest.mark.stress)]
)
def fast_path(request):
    if request.param is play_compiled_kernel:
        need("numba")
    return request.param


@settings(max_examples=200)
@given(strategies.seeds, strategies.rules, strategies.deals)
def test_the_fast_path_plays_the_engines_games(fast_path, seed, rules, deal):
    setup = Setup(seed, rules, PASSIVE, deal)
    assert fast_path(setup, 3) == play_with_engine(setup, 3)


@pytest.mark.parametrize("pickup", Pickup)
def test_the_fast_path_agrees_on_long_games(fast_path, pickup):
    setup = Setup(0, Rules(pickup=pickup), PASSIVE)
    batch = fast_path(setup, 40)
    assert batch == play_with_engine(setup, 40)
    if pickup is Pickup.PLAYER_ORDER:
        assert len({OUTCOMES[outcome][0] for outcome in batch.outcomes}) == 4


@pytest.mark.parametrize("war_cards", [0, 3])
@pytest.mark.parametrize("deal", ["{many} / A A", "A A / {many}"])
def test_large_stacks_are_moved_back_in_long_games(fast_path, deal, war_cards):
    rules = Rules(war_cards=war_cards, short_war=ShortWar.LAST_CARD, max_rounds=4_000)
    setup = Setup(0, rules, PASSIVE, parse_deal(deal.format(many="2 3 4 5 6 7 8 9 10 J Q K " * 17 + "K K")))
    batch = fast_path(setup, 8)
    assert batch == play_with_engine(setup, 8)
    assert max(batch.rounds) > LANE_2

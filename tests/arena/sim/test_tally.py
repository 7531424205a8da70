from array import array

import pytest

from warcli.arena.sim.batch import OUTCOMES, Batch
from warcli.arena.sim.tally import Tally, interval
from warcli.game.events import Reason


def tally_of(seed, *rounds):
    return Tally.of(Batch.blank(seed, len(rounds))._replace(rounds=array("I", rounds)))


def test_percentiles_are_nearest_rank():
    tally = tally_of(0, 50, 15, 40, 20, 35).played
    assert [tally.percentile(percent) for percent in (0, 30, 40, 50, 99, 100)] == [15, 20, 20, 35, 50, 50]


def test_of_equally_long_games_the_earliest_is_named():
    total = Tally()
    total.add(tally_of(2**64 - 2, 5, 9, 3, 3, 9))
    total.add(tally_of(3, 9, 3))
    assert (total.played.shortest, total.played.longest) == ((0, 3), (2**64 - 1, 9))


@pytest.mark.parametrize("reason", [Reason.LOOP, Reason.ROUND_LIMIT])
def test_a_game_that_was_stopped_has_no_length(reason):
    stopped = OUTCOMES.index((reason, None))
    total = Tally()
    total.add(Tally.of(Batch(7, array("B", [stopped]), array("I", [5]), array("I", [9]), [])))
    total.add(
        Tally.of(Batch(8, array("B", [stopped, 0, 0]), array("I", [90, 20, 10]), array("I", [9, 2, 1]), []))
    )
    assert [total.ends_within(percent) for percent in (25, 50, 51)] == [10, 20, None]
    assert total.ended.mean_rounds == 15
    assert total.ended.wars == 3
    assert (total.ended.shortest, total.ended.longest) == ((10, 10), (9, 20))


def test_the_interval_is_wilsons():
    assert interval(50, 100) == pytest.approx((0.4038, 0.5962), abs=1e-4)
    assert interval(0, 10) == pytest.approx((0, 0.2775), abs=1e-4)

import pickle
import sys

import pytest
from hypothesis import given

from tests import strategies
from tests.shell import run
from tests.strategies import FRIENDS, play, positions
from warcli.game.deal import parse_deal
from warcli.game.errors import WarError
from warcli.game.events import Round, UseLifeline
from warcli.game.match import Match
from warcli.game.rules import P1, SEATS, Allowance, Level, Lifeline, Rules, computer
from warcli.game.setup import Setup


@given(strategies.setups(60), strategies.plans)
def test_the_view_counts_as_the_engine_does(setup, plan):
    for game, view in positions(setup, plan):
        assert (view.sizes, view.rounds, view.wars, view.used) == (
            game.sizes,
            game.rounds,
            game.wars,
            game.used,
        )
        assert view.in_play
        assert all(view.lifelines(seat) == setup.rules.lifelines.available(game.used[seat]) for seat in SEATS)
    assert (view.end, view.wars, view.in_play) == (game.end, game.wars, False)


@given(strategies.setups(60), strategies.plans)
def test_the_view_names_each_lifeline_that_came_back(setup, plan):
    setup = setup._replace(rules=setup.rules._replace(lifelines=Allowance.REFILL))
    view, came_back = setup.new_view(), {}
    for event in play(setup.new_game(), plan):
        before = [set(view.lifelines(seat)) for seat in SEATS]
        view.see(event)
        if isinstance(event, Round) and event.winner is not None:
            for lifeline in set(view.lifelines(1 - event.winner)) - before[1 - event.winner]:
                came_back[event.number] = lifeline
    assert view.returned == came_back


@given(strategies.setups(20), strategies.plans)
def test_a_walk_gives_the_view_before_each_event(setup, plan):
    events = list(play(setup.new_game(), plan))
    walked = [(list(view.events), event) for view, event in setup.view_after(events).walk()]
    assert walked == [(events[:index], event) for index, event in enumerate(events)]


def test_a_new_view_is_the_same_for_every_seed_and_order():
    first, second = (
        pickle.dumps(Setup(seed, Rules(), FRIENDS, parse_deal(deal)).new_view())
        for seed, deal in ((1, "AS KH 2C / 3D 4D"), (2, "4D 2C 3D / KH AS"))
    )
    assert first == second


@pytest.mark.parametrize(
    "modules",
    [
        "game.view",
        "model.levels",
        "coach.review",
        "ui.table.table_drawing",
        "words.decision_text",
        "arena.protocol",
    ],
)
def test_what_is_shown_or_thinks_cannot_reach_the_seed_or_the_stacks(modules):
    code = f"import sys, warcli.{modules}; print(*sys.modules)"
    loaded = run([sys.executable, "-c", code]).stdout.split()
    assert "warcli.game.view" in loaded
    assert not {"warcli.game.engine", "warcli.game.setup", "warcli.game.match"} & set(loaded)


def test_a_game_in_which_nobody_thinks_keeps_no_knowledge(monkeypatch):
    monkeypatch.delattr("warcli.game.view.Knowledge")
    passive = computer("A", Level.PASSIVE)
    assert list(Match(Setup(42, Rules(), (passive, passive))).play_out())[-1].rounds == 90


def test_a_round_begins_before_its_lifelines():
    setup = Setup(42, Rules(), FRIENDS)
    view = setup.view_after(play(setup.new_game(), [(2, UseLifeline(Lifeline.SWAP, P1))]))
    assert [view.events_before(number) for number in (1, 2, 3, 4)] == [0, 1, 2, 4]
    with pytest.raises(WarError, match="never reached"):
        view.events_before(view.rounds + 1)

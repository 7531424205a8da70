import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests import strategies
from tools.common import level_match
from warcli.game.errors import IllegalChoice, WarError
from warcli.game.events import Flip, LifelineUsed, UseLifeline
from warcli.game.match import Match
from warcli.game.rules import P1, P2, Level, Lifeline, Rules, computer, person, program
from warcli.game.setup import Setup


@settings(max_examples=40)
@given(
    st.sampled_from(Level),
    st.sampled_from(Level),
    strategies.seeds,
    strategies.rules_up_to(8),
    strategies.deals,
)
def test_a_game_resumed_after_any_action_goes_on_as_it_would_have(p1, p2, seed, rules, deal):
    setup = Setup(seed, rules, (computer("A", p1), computer("B", p2)), deal)
    whole = list(level_match(setup).play_out())
    for cut in range(len(whole)):
        saved = []
        assert (
            list(level_match(setup, save=saved.append, past=whole[:cut]).play_out()) == saved == whole[cut:]
        )


def eager(view, seat):
    return UseLifeline(view.lifelines(seat)[0], seat)


def test_programs_and_levels_act_in_seat_order():
    setup = Setup(1, Rules(), (program("A"), computer("B", Level.EASY)))
    events = Match(setup, choosers=[eager, eager]).begin()
    assert [event.by for event in events] == [P1] * 3 + [P2] * 3


@pytest.mark.parametrize(
    ("p1", "acted", "then"), [(None, P1, []), (None, P2, [P2] * 2), (Level.EASY, P2, [P2] * 2)]
)
def test_a_resumed_computer_is_asked_only_if_nobody_after_it_has_acted(p1, acted, then):
    setup = Setup(1, Rules(), (computer("A", p1) if p1 else person("A"), computer("B", Level.EASY)))
    match = Match(setup, past=[LifelineUsed(Lifeline.SWAP, acted)], choosers=[p1 and eager, eager])
    assert [event.by for event in match.begin()] == then


def test_a_program_is_never_seated_by_default():
    with pytest.raises(WarError, match="ann is a program"):
        level_match(Setup(1, Rules(), (person("A"), program("ann"))))


def test_saving_can_start_late_and_misses_nothing():
    match, saved = level_match(Setup(1, Rules(), strategies.FRIENDS)), []
    match.use(Lifeline.SWAP, P1)
    match.save_with(saved.append)
    match.apply(Flip())
    assert saved == match.view.events and len(saved) == 2


def test_a_person_cannot_spend_the_computers_lifeline():
    match = level_match(Setup(1, Rules(), (person("A"), computer("B", Level.PASSIVE))))
    with pytest.raises(IllegalChoice):
        match.use(Lifeline.SWAP, P2)
    assert match.view.events == []


def test_a_fresh_flip_is_a_flip():
    setup = Setup(1, Rules(), (person("A"), computer("B", Level.HARD)))
    match = level_match(setup)
    match.begin()
    while not match.view.end:
        match.apply(Flip())
    assert match.view.events == list(level_match(setup).play_out())
    assert match.view.used[P2]


@pytest.mark.parametrize("nonsense", [None, "flip", Lifeline.SWAP])
def test_what_is_no_choice_plays_no_round(nonsense):
    match = level_match(Setup(1, Rules(), strategies.FRIENDS))
    with pytest.raises(TypeError):
        match.apply(nonsense)
    assert match.game.rounds == 0

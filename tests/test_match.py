import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests import strategies
from warcli.errors import IllegalChoice
from warcli.game.events import Used
from warcli.game.rules import P1, P2, Level, Lifeline, Player, Rules
from warcli.game.setup import Setup
from warcli.match import Match


@settings(max_examples=40)
@given(
    st.sampled_from(Level),
    st.sampled_from(Level),
    strategies.seeds,
    strategies.rules_up_to(8),
    strategies.deals,
)
def test_a_game_resumed_after_any_action_goes_on_as_it_would_have(p1, p2, seed, rules, deal):
    setup = Setup(seed, rules, (Player("A", p1), Player("B", p2)), deal)
    whole = list(Match(setup).play_out())
    for cut in range(len(whole)):
        saved = []
        assert list(Match(setup, saved.append, whole[:cut]).play_out()) == saved == whole[cut:]


@pytest.fixture
def eager(monkeypatch):
    """Computer players that use a lifeline whenever they are asked."""
    monkeypatch.setattr("warcli.match.choose", lambda level, knowledge, seat: knowledge.lifelines(seat)[0])


def test_computers_act_in_seat_order(eager):
    events = Match(Setup(1, Rules(), (Player("A", Level.EASY), Player("B", Level.EASY)))).begin()
    assert [event.by for event in events] == [P1] * 3 + [P2] * 3


@pytest.mark.parametrize(
    ("p1", "acted", "then"), [(None, P1, []), (None, P2, [P2] * 2), (Level.EASY, P2, [P2] * 2)]
)
def test_a_resumed_computer_is_asked_only_if_nobody_after_it_has_acted(eager, p1, acted, then):
    setup = Setup(1, Rules(), (Player("A", p1), Player("B", Level.EASY)))
    assert [event.by for event in Match(setup, past=[Used(Lifeline.SWAP, acted)]).begin()] == then


def test_a_person_cannot_spend_the_computers_lifeline():
    match = Match(Setup(1, Rules(), (Player("A"), Player("B", Level.PASSIVE))))
    with pytest.raises(IllegalChoice):
        match.use(Lifeline.SWAP, P2)
    assert match.history == []

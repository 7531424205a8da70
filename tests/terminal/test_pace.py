"""What the table's keys do and when, on a scripted clock."""

import pytest

from tests.console import ScriptedConsole, taps
from warcli.analysis.advice import deciders
from warcli.game.deal import parse_deal
from warcli.game.rules import P1, P2, Level, Lifeline, Rules, named_players
from warcli.game.setup import Setup
from warcli.match import Match
from warcli.terminal.preferences import Preferences
from warcli.terminal.screens.play import TableGame

WAR_IN_ROUND_3 = parse_deal("KH 2 9 A Q J 8 2 4 6 8 10 Q / 5 3 9 2 3 4 6 3 5 7 9 J K")


def table(script, seed=1, level=Level.PASSIVE, deal=None):
    """The view after the script, and every picture that was shown."""
    console = ScriptedConsole(script)
    match = Match(Setup(seed, Rules(), named_players([], level), deal))
    TableGame(console, match, Preferences(), resume_path=lambda: None).play()
    return match.view, console.pictures


def test_a_held_space_stops_at_a_war():
    held = [(0.03, " ")] * 300
    assert table(held, deal=WAR_IN_ROUND_3)[0].rounds == 3
    assert table([*held, (0.2, " ")], deal=WAR_IN_ROUND_3)[0].rounds == 4


def test_n_plays_to_the_next_decision_and_at_least_a_round():
    first, pictures = table(taps("n"), seed=2)
    assert [view.rounds for view, _ in first.walk() if deciders(view)] == [] and deciders(first) == [P1]
    assert "[1] swap " in pictures[-1].split("to win")[-1]
    assert table(taps("n", "n"), seed=2)[0].rounds > first.rounds


def test_a_held_n_does_not_run_past_a_decision():
    assert table([(0.03, "n")] * 2_000, seed=2)[0].rounds == table(taps("n"), seed=2)[0].rounds


def test_w_stops_at_a_decision_before_the_war():
    decision = table(taps("n"), seed=2)[0]
    assert table(taps(*"w" * (decision.wars + 1)), seed=2)[0].rounds == decision.rounds


@pytest.mark.parametrize("key", "nwa")
def test_the_computers_lifeline_gets_a_moment_on_the_screen(key):
    view, pictures = table(taps(*key * 12), seed=3, level=Level.EASY)
    assert view.used[P2]
    for lifeline in view.used[P2]:
        assert any(f"CPU {lifeline}s" in picture and "any key skip" in picture for picture in pictures)


def test_m_hides_the_memory_and_shows_it_again():
    assert ["bottom" in picture for picture in table(taps("m", "m"))[1]] == [True, False, True]


@pytest.mark.parametrize("key", ["2", " ", "\r", "a", "n"])
def test_no_key_plays_on_the_help_screen(key):
    view, pictures = table(taps("?", key, "q"))
    assert view.events == [] and "Won cards come back nearly in order" in pictures[1]


def test_help_pages_on_and_says_what_is_true_of_this_game():
    _, (_, first, second, *_) = table(taps("?", " "))
    assert (
        "not kept in a file" in first and "Space more" in first and "5/J is a 5 or a jack" in first + second
    )


@pytest.mark.parametrize(
    ("typed", "notice"),
    [
        ("\x1b[200~12 a\r\x1b[201~", "Pasted text"),
        ("see you at 12:30", "Pasted text"),
        ("ц", "The key 'ц' does nothing"),
    ],
)
def test_what_is_no_command_gets_a_notice_and_spends_nothing(typed, notice):
    view, pictures = table(taps(typed))
    assert view.events == [] and notice in pictures[-1]


def test_an_arrow_on_a_slow_link_is_an_arrow_and_a_key_long_after_escape_is_a_key():
    view, _ = table([(1, "\x1b"), (0.06, "[3~"), (1, "\x1b"), (0.3, "["), (0.3, "A"), (1, "\x1b"), (1, "1")])
    assert (view.rounds, view.used[P1]) == (0, [Lifeline.SWAP])

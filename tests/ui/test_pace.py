"""What the table's keys do and when, on a scripted clock."""

import re

import pytest

from tests.console import taps
from tests.games import at_table, flat, new_match
from tests.screen import DOWN, UP
from warcli.coach.stops import deciders
from warcli.game.deal import parse_deal
from warcli.game.rules import P1, P2, Allowance, Level, Lifeline

WAR_IN_ROUND_3 = parse_deal("KH 2 9 A Q J 8 2 4 6 8 10 Q / 5 3 9 2 3 4 6 3 5 7 9 J K")


def table(script, seed=1, level=Level.PASSIVE, deal=None, delay=None):
    """The view after the script, and every picture that was shown."""
    match = new_match(seed, level, deal)
    return match.view, at_table(match, script, delay=delay).pictures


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


def test_help_pages_on_and_has_the_keys_and_what_is_true_of_this_game():
    _, (_, first, second, *_) = table(taps("?", " "))
    assert "Space more" in first and "5/J is a 5 or a jack" in first + second
    assert all(part in flat(second) for part in ("not kept in a file", "v turn verdicts off", "1 swap"))
    assert "8 swap" not in flat(second)


def test_the_wheel_scrolls_the_help_and_never_closes_it():
    _, (_, top, *scrolled, _) = table(taps("?", *[DOWN * 3] * 20, UP * 3))
    assert scrolled[2].splitlines()[0] == top.splitlines()[3]
    assert all("? back" in picture for picture in scrolled)


def test_a_war_is_acted_out_and_then_shows_what_was_won():
    view, pictures = table(taps("w"), deal=WAR_IN_ROUND_3)
    hidden = next(picture for picture in pictures if "10 cards at stake" in picture)
    assert "│░░│░░│░░│░░░░░│" in hidden and "│A " not in hidden and "Round 3" in hidden
    assert "│A │Q │J │8    │" in pictures[-2] and "You won the war" in pictures[-2]
    assert view.rounds == 3 and "Round 4" in pictures[-1] and "CPU loses 9" in pictures[-1]


@pytest.mark.parametrize("key", ["1", "q", " "])
def test_a_key_that_skips_a_war_does_only_that(key):
    view, _ = table([(2, " "), (2, " "), (2, " "), (2, key), (2, "3")], deal=WAR_IN_ROUND_3, delay=60)
    assert (view.rounds, view.used[P1]) == (3, [Lifeline.SHUFFLE])


@pytest.mark.parametrize(("key", "used"), [("a", []), ("w", [Lifeline.SWAP])])
def test_a_key_that_stops_auto_does_only_that_but_on_the_way_to_a_war_it_is_not_lost(key, used):
    view, _ = table([(1, key), (1, "1")], deal=WAR_IN_ROUND_3, delay=60)
    assert (view.rounds, view.used[P1]) == (1, used)


def test_lifelines_say_what_they_did_or_why_they_cannot():
    view, (*_, traded, spent, refused) = table(taps(*"228"))
    assert "You trade " in traded and "[1] swap  ---------  [3] shuffle" in traded
    assert "No trade for you: that lifeline is spent." in spent and "the computer chooses its own" in refused
    assert len(view.events) == 1


def seconds_to_the_end(match, keys, **options):
    console = at_table(match, taps(*keys), **options)
    return console.times[-1] - 100 * len(keys), console.pictures


@pytest.mark.parametrize("seed", [1, 42])
def test_with_nothing_left_to_decide_the_rest_takes_about_five_seconds(seed):
    match = new_match(seed)
    seconds, pictures = seconds_to_the_end(match, "123n")
    assert match.view.end and match.view.rounds > 40 and 3 < seconds < 6
    assert len(set(re.findall(r"You (\d+)% to win", "".join(pictures)))) > 5
    assert sum("cards at stake" in picture for picture in pictures) in (1, 2)


def test_a_delay_keeps_its_pace_and_so_does_a_game_whose_lifelines_come_back():
    assert seconds_to_the_end(new_match(42, lifelines=Allowance.NONE), "n", delay=0.5)[0] > 10
    match = new_match(1, lifelines=Allowance.REFILL)
    at_table(match, taps(*"123n"))
    assert not match.view.end and deciders(match.view) == [P1]


def test_a_key_skips_the_rest_of_the_play_out():
    match = new_match(1, lifelines=Allowance.NONE)
    assert at_table(match, [(1, "n"), (1, "x")]).times[-1] < 2.1 and match.view.end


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

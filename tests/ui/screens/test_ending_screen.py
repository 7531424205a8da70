"""The ending, and the review behind it."""

import os
from pathlib import Path

import pytest

from tests.console import DOWN, ESC, sit, taps
from tests.games import finished, flat, new_match, setup_of
from tests.storage.saved.games import record, record_path
from warcli.coach.decisions import DecisionFinder
from warcli.coach.review import review
from warcli.game.rules import P1, P2, Allowance, Level, Pickup
from warcli.ui.table.pixel_art import large

SEED_2 = setup_of(2)
ALMOST_OVER = finished(new_match(2)).events[:-1]  # and every lifeline kept


def replays():
    return len(os.listdir(Path(record_path()).with_name("replays")))


def at_the_end(keys, **options):
    console = sit(taps(" ", *keys), SEED_2, ALMOST_OVER, **options)
    del console.seen[0]  # the last round
    return console


@pytest.mark.parametrize(
    ("deal", "names", "letters"),
    [
        ("A / K", [], "YOU WIN!"),
        ("K / A", [], "CPU WINS"),
        ("A / K", ["Ann"], "ANN WINS"),
        ("A / K", ["李雷"], "WINNER"),
        ("A / A", [], "A DRAW"),
    ],
)
@pytest.mark.parametrize("size", [(80, 24), (40, 12)])
def test_the_winner_is_announced_in_large_letters(deal, names, letters, size):
    picture = sit("  ", setup_of(1, deal=deal, names=names), size=size, delay=0).last
    assert any(all(row.strip() in picture for row in large(letters, scale)) for scale in (1, 2))


def test_the_ending_has_the_one_score_and_the_record_keeps_it():
    picture = at_the_end([]).last
    ((right, decisions),) = record().scores
    assert (
        f"{right} of {decisions} decisions right" in picture and 0 < right < decisions and "%" not in picture
    )


def test_a_long_game_is_announced_and_can_be_left_before_it_is_reviewed():
    setup = setup_of(1763, pickup=Pickup.PLAYER_ORDER, max_rounds=1_200)
    past = finished(new_match(1763, pickup=Pickup.PLAYER_ORDER, max_rounds=1_200)).events[:-1]
    console = sit([(0, " "), (0, "q")], setup, past)
    assert (
        len(console.pictures) == 2 and "1,200 rounds" in console.last and record().played(Level.PASSIVE) == 1
    )


def test_a_mistake_is_listed_without_its_answer_until_it_is_tried_again():
    _, listed, question, verdict, explained = at_the_end("\r\r1 ", delay=0).seen
    assert "▶ ✗ Round 44" in listed and "Better" not in listed and "50% ┼" in listed
    assert "A war is certain" in question and "Better" not in question and "✓ Right to swap" in verdict
    assert "Better to swap" in explained and replays() == 1


def test_the_answer_can_be_asked_for():
    assert "Better to swap" in at_the_end("\ra").last


def test_a_notable_war_is_shown_on_the_table():
    listed = at_the_end(["\r", *[DOWN] * 12]).seen[1:]
    downs = next(index for index, picture in enumerate(listed) if "▶ ○" in picture)
    console = at_the_end(["\r", *[DOWN] * downs, "\r", "\r"], delay=0)
    assert "▶ ○" in console.last and "the war" in console.seen[-2] and "╭─" in console.seen[-2]


def test_a_game_can_be_played_on_from_a_decision_in_a_new_file_that_does_not_count():
    console = at_the_end("\rp1")
    assert "A war is certain" in console.seen[-2] and replays() == 2
    assert not console.games[1].is_fresh


@pytest.mark.parametrize("size", [(80, 24), (40, 12)])
def test_the_review_keeps_the_chosen_line_and_the_keys_in_sight(size):
    for picture in at_the_end(["\r", *[DOWN] * 12], size=size).seen[1:]:
        assert "▶" in picture and "q quit" in picture and len(picture.splitlines()) <= size[1]


def test_a_rematch_keeps_the_score_and_an_untouched_one_is_dropped():
    console = sit("      ", setup_of(1, deal="A / K"), delay=0)
    assert "Wins in this sitting: You 2, CPU 0." in flat(console.seen[-2]) and replays() == 2


@pytest.mark.parametrize("key", [" ", "\r"])
def test_a_held_key_does_not_skip_the_ending_and_one_after_a_pause_plays_again(key):
    classic = setup_of(1, deal="A / K", lifelines=Allowance.NONE)
    assert len(sit([(0.03, key)] * 300, classic).games) == 1
    assert len(sit([(0.03, key)] * 300 + [(2, key)], classic).games) == 2


def test_an_answer_after_a_hint_is_in_neither_the_endings_score_nor_the_records():
    match, last_decision = new_match(2), None
    for view, _ in finished(match).walk():
        decision = DecisionFinder().at(view, P1)
        last_decision = len(view.events) if decision and not decision.is_last_chance else last_decision
    picture = sit("hk" + "nk" * 4, SEED_2, match.view.events[:last_decision], delay=0).last
    ((right, decisions),) = record().scores
    assert decisions == review(match.view).score(P1).decisions - 1 and f"{right} of {decisions}" in picture


def test_the_last_round_waits_so_that_a_late_key_cannot_pass_the_result():
    _, last_round, result = sit("  ", setup_of(1, deal="A / K")).seen
    assert "Space see the result" in last_round and "You win" in result


def test_the_flourish_is_short():
    watched = at_the_end([], delay=0.25)
    assert len(set(watched.pictures)) > 5
    assert watched.times[-1] - watched.times[1] < 4


def test_a_game_that_is_tried_again_is_no_further_win():
    console = sit("  \rp     ", setup_of(1, deal="9 2 3 4 A / 9 K 5 6 7"), delay=0)
    assert [bool(game.match.view.end) for game in console.games] == [True] * 3
    assert "Wins in this sitting: You 2, CPU 0." in flat(console.last)


def test_the_review_lists_the_computers_lifelines():
    match = new_match(3, Level.EASY)
    events = finished(match).events
    listed = flat(sit(taps(" ", "\r", *[DOWN] * 20), match.setup, events[:-1]).seen[1:])
    assert len(match.view.used[P2]) == 3
    assert all(f"CPU {each}s the" in listed for each in match.view.used[P2])


def test_a_held_enter_does_not_skip_the_ending_into_the_review_and_space_leads_back_from_it():
    assert "play again" in sit([(0.03, "\r")] * 100, SEED_2, ALMOST_OVER).last
    _, reviewed, back = at_the_end("\r ").seen
    assert "Esc back" in reviewed and "play again" in back


@pytest.mark.parametrize(("deal", "is_face_up"), [("A / K", True), ("K / A", False)])
def test_only_a_persons_win_turns_the_cards_over(deal, is_face_up):
    assert ("♥" in sit("  ", setup_of(1, deal=deal)).last) == is_face_up


def test_esc_goes_back_one_screen_at_a_time():
    ending, review, _, *back, start = at_the_end(["\r", "\r", ESC, ESC, ESC]).seen
    assert back == [review, ending]
    assert "▶ War" in start

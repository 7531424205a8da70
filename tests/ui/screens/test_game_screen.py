"""The table, key by key."""

import pytest

from tests.console import ESC, sit, taps
from tests.games import WAR_IN_ROUND_3, certain_war, finished, flat, new_match, setup_of
from tests.storage.saved.games import record
from warcli.coach.review import review
from warcli.game.events import LifelineUsed
from warcli.game.rules import P1, Allowance, Level, Lifeline
from warcli.storage.saved import saved_game
from warcli.ui.keyboard import LIFELINE_KEYS
from warcli.words.card_names import face
from warcli.words.text_style import plain

SEED_2 = setup_of(2)
BEFORE_THE_WAR = certain_war().view.events
CHOICES = "k keep"


def with_the_computers_trade():
    """The events of a game, and the index of its first trade."""
    events = finished(new_match(3, Level.EASY)).events
    return events, next(
        at for at, each in enumerate(events) if isinstance(each, LifelineUsed) and each.traded
    )


def view_of(console):
    return console.games[0].match.view


def test_between_decisions_there_are_cards_counts_and_news_but_no_figures():
    picture = sit(" ", SEED_2).last
    assert all(part in picture for part in ("CPU  27 cards", "You  25 cards", "CPU takes them.", "1 swap"))
    assert "%" not in picture and picture.splitlines()[-1].split()[:3] == ["Round", "1", "Space"]


def test_a_war_waits_for_a_key_before_its_deciding_cards():
    *_, waiting, after = sit("    ", setup_of(1, deal=WAR_IN_ROUND_3)).seen
    assert "10 cards at stake" in waiting and "Space turn a card" in waiting and "win" not in waiting
    assert "You win the war" in after


def test_without_a_delay_a_war_is_neither_acted_out_nor_waited_for():
    console = sit("   ", setup_of(1, deal=WAR_IN_ROUND_3), delay=0)
    assert len(console.pictures) == 4 and "You win the war" in console.last


@pytest.mark.parametrize("pause", [0.1, 0.9, 10])
def test_q_leaves_at_any_moment_of_a_war(pause):
    console = sit([*taps(*"   "), (pause, "q"), *taps(" ")], setup_of(1, deal=WAR_IN_ROUND_3))
    assert len(console.seen) == 4 and view_of(console).rounds == 3


@pytest.mark.parametrize("key", [" ", "\r", "n"])
@pytest.mark.parametrize("gap", [0.03, 0.18, 1])
def test_no_key_that_turns_cards_passes_a_decision(key, gap):
    console = sit([(gap, key)] * 120, SEED_2, BEFORE_THE_WAR[:35])
    assert view_of(console).rounds == 43
    assert CHOICES in console.last


def lifelines_in(console):
    return [(each.lifeline, each.by) for each in view_of(console).events if isinstance(each, LifelineUsed)]


@pytest.mark.parametrize("gap", [0, 0.05, 0.3, 0.7, 0.9, 3])
@pytest.mark.parametrize("past", [0, 43], ids=["at the deal", "at a decision"])
@pytest.mark.parametrize(
    ("keys", "level"), [("123", Level.PASSIVE), ("311", Level.PASSIVE), ("182930", None)]
)
def test_lifelines_pressed_in_a_row_are_all_used_before_the_round(keys, level, past, gap):
    console = sit(
        [(1, keys[0]), *((gap, key) for key in keys[1:])], setup_of(2, level), BEFORE_THE_WAR[:past]
    )
    assert lifelines_in(console) == [LIFELINE_KEYS[key] for key in dict.fromkeys(keys)]
    assert view_of(console).rounds == past


def test_a_held_key_spends_one_lifeline_where_it_could_spend_three():
    held = [(1, "1"), (0.66, "1"), *[(0.03, "1")] * 100]
    assert lifelines_in(sit(held, setup_of(2, lifelines=Allowance.ANY))) == [(Lifeline.SWAP, P1)]


def test_lifelines_pressed_during_a_fast_forward_end_it_and_say_that_they_were_not_used():
    console = sit([(1, "n"), *((0.3, key) for key in "123")], SEED_2)
    assert lifelines_in(console) == []
    assert CHOICES in console.last
    assert "not used" in console.last


def pictures_at_which_a_swap_is_taken(first_key, setup, past):
    """Press a key, and then 1 at each moment of what follows."""
    consoles = [sit([(5, first_key), (tenths / 10, "1")], setup, past) for tenths in range(40)]
    return [each.seen[1] for each in consoles if (Lifeline.SWAP, P1) in lifelines_in(each)]


def test_a_decision_cannot_be_answered_before_it_is_on_the_screen():
    pictures = pictures_at_which_a_swap_is_taken("n", SEED_2, BEFORE_THE_WAR[:41])
    assert pictures and all(CHOICES in each for each in pictures)


def test_no_lifeline_is_spent_before_the_computers_has_been_seen():
    events, index = with_the_computers_trade()
    pictures = pictures_at_which_a_swap_is_taken(" ", setup_of(3, Level.EASY), events[: index - 1])
    assert pictures and all("CPU trades" in each for each in pictures)


def test_a_lifeline_used_before_its_question_is_shown_is_not_scored():
    console = sit(" 3", SEED_2, BEFORE_THE_WAR[:-1])
    (graded,) = review(view_of(console), [P1], console.games[0].coached.finder).choices
    assert not graded.is_scored


@pytest.mark.parametrize("key", ["q", ESC])
def test_a_game_from_the_start_screen_goes_back_there_however_long_the_key_is_held(key):
    console = sit([*taps("\r", " ", key), *[(0.2, key)] * 10, *taps("\r")])
    assert "q menu" in console.seen[2]
    assert "▶ Continue" in console.seen[-2]
    assert "Round 1 " in console.last


def test_esc_closes_the_help():
    before, shown, after = sit(taps("?", ESC), SEED_2).seen
    assert before == after != shown


def test_a_round_is_seen_before_the_decision_that_follows_it():
    _, after_the_round, graded = sit("  ", SEED_2, BEFORE_THE_WAR[:42]).seen
    assert "them." in after_the_round and CHOICES not in after_the_round and CHOICES in graded


def test_a_decision_keeps_the_news_that_led_to_it():
    """Here it is the opponent's swap that brings the war about."""
    match = new_match(5, None, flips=44)
    picture = sit("", match.setup, [*match.view.events, LifelineUsed(Lifeline.SWAP, P1)]).last
    assert "Just now: Player 1 swaps" in picture and "Player 2, choose." in picture and CHOICES in picture


def test_fast_forward_reaches_the_decision_within_eight_seconds():
    console = sit([(1, "n")], SEED_2)
    assert CHOICES in console.last and 2 < console.times[-1] - 1 < 8 and len(console.pictures) > 20


def test_an_answer_is_played_out_and_then_its_verdict_waits():
    _, waiting, verdict, after = sit("k  ", SEED_2, BEFORE_THE_WAR).seen
    assert "10 cards at stake" in waiting and "Better" not in waiting
    assert "CPU wins the war" in verdict and "✗ Better to swap" in verdict and "Better" not in after
    assert "✓ Right to swap." in sit("1 ", SEED_2, BEFORE_THE_WAR).last


def test_a_lifeline_away_from_a_decision_plays_no_round_and_gets_no_verdict():
    console = sit("11 ", SEED_2)
    assert "You swap" in console.seen[1] and "that lifeline is spent" in console.seen[2]
    assert view_of(console).rounds == 1 and "Better" not in flat(console.seen)


def test_the_last_rounds_cards_do_not_come_back_after_a_lifeline():
    picture = sit("2", SEED_2, BEFORE_THE_WAR).last
    assert "You trade" in picture and "Round 44 " in picture and "them." not in picture


def test_a_doubled_lifeline_does_not_seem_to_have_failed():
    picture = sit([(1, "1"), (0.1, "1")], SEED_2).pictures[2]
    assert "counts once" in picture


def test_the_computers_lifelines_stay_in_sight_at_a_decision():
    top, *rest = sit("", SEED_2, BEFORE_THE_WAR).last.splitlines()
    assert "shuffle" in top and CHOICES in flat(rest)


def test_fast_forward_shows_the_computers_lifeline_with_the_round_that_it_is_for():
    events, index = with_the_computers_trade()
    console = sit("vn", setup_of(3, Level.EASY), events[: index - 1])
    first = next(each for each in console.pictures if "CPU trades" in each)
    assert f"Round {events[index - 1].number + 1} " in first.splitlines()[-1]


def test_a_hint_takes_the_sentences_place_and_changes_nothing():
    console = sit("hh", SEED_2, BEFORE_THE_WAR)
    assert (
        "Swap, to dodge" in console.seen[1] and CHOICES in console.seen[1] and console.seen[0] == console.last
    )


def test_more_and_the_coach_are_kept_between_runs():
    assert "Chance of winning" in sit("mv", SEED_2).last
    console = sit("n", SEED_2, delay=0)
    assert "Chance of winning" in console.seen[0] and view_of(console).end


def test_with_the_coach_off_the_ending_and_the_review_have_no_grades():
    console = sit("vn \r", SEED_2, delay=0)
    assert not any(word in flat(console.seen[-2:]) for word in ("right", "✗", "✓", "kept"))
    assert "Round" in console.last and record().scores == [] and record().played(Level.PASSIVE) == 1


def test_friends_get_decisions_but_no_grades_until_the_review():
    console = sit("nk" * 30 + "\r", setup_of(2, None, war_cards=5, names=["Ann", "Bo"]), delay=0)
    before = flat(console.pictures[: console.pictures.index(console.seen[-2])])
    assert "1 swap play" in before and "8 swap play" in before and "✗" not in before and "right" not in before
    assert "Ann got" in console.last and "Bo got" in console.last


def test_a_paste_plays_nothing():
    console = sit(taps("\x1b[200~1 k\n\x1b[201~", "1 2 3 k"), SEED_2, BEFORE_THE_WAR)
    assert len(view_of(console).events) == 43 and "Pasted text does nothing" in console.last


def test_the_computers_lifeline_is_told_after_the_round_before_it():
    events, index = with_the_computers_trade()
    console = sit(" ", setup_of(3, Level.EASY), events[: index - 1])
    assert "CPU trades" not in console.pictures[1] and "CPU trades" in console.last
    assert view_of(console).lifelines(P1) == list(Lifeline)


def test_the_computers_trade_is_recalled_with_both_cards_after_a_held_key():
    events, index = with_the_computers_trade()
    gave, got = (plain(face(card)) for card in events[index].traded)
    console = sit([(0.03, " ")] * 4, setup_of(3, Level.EASY), events[: index - 1])
    assert f"Round {events[index - 1].number + 1}: CPU trades the {gave} for your {got}." in console.last


@pytest.mark.parametrize("rules", [{}, {"lifelines": Allowance.REFILL, "deck": 32, "max_rounds": 50}])
@pytest.mark.parametrize("level", [Level.EASY, None])
def test_the_help_fits_one_screen(rules, level):
    console = sit("? ", setup_of(2, level, **rules))
    assert "Space back" in console.seen[1] and "saved as you play" in flat(console.seen[1])
    assert console.last == console.seen[0]


@pytest.mark.parametrize("level", [Level.HARD, None])
def test_classic_war_needs_only_space_and_has_no_lifelines_odds_or_grades(level, monkeypatch):
    monkeypatch.setattr(saved_game, "fresh_seed", lambda: 3)
    console = sit([(1, " ")] * 200, setup_of(2, level, war_cards=10, lifelines=Allowance.NONE))
    assert view_of(console).end and "Space play again" in flat(console.seen) and len(console.games) > 1
    assert not any(word in flat(console.pictures) for word in ("swap", "%", "decision", "hint", "review"))


@pytest.mark.parametrize("level", [Level.NORMAL, None])
@pytest.mark.parametrize("presses", [1, 400])
def test_in_classic_war_n_runs_to_the_next_war_however_long_it_is_held(level, presses):
    console = sit([(0.03, "n")] * presses, setup_of(2, level, lifelines=Allowance.NONE))
    assert view_of(console).wars == 1 and view_of(console).events[-1].is_war and "at stake" in console.last


@pytest.mark.parametrize("size", [(80, 24), (40, 12)])
def test_the_key_that_hides_the_extra_rows_is_in_sight_while_they_are(size):
    before, shown, hidden = sit("mm", SEED_2, size=size).seen
    assert "m hide" in shown and "hide" not in before and hidden == before


def test_an_answer_after_a_hint_is_not_marked():
    console = sit("hk", SEED_2, BEFORE_THE_WAR, delay=0)
    assert "Not scored: it came after a hint" in console.last and "✗" not in console.last


def test_fast_forward_first_gives_a_verdict_that_is_owed():
    console = sit("1n", SEED_2, BEFORE_THE_WAR, delay=0)
    assert view_of(console).rounds == 44 and "Right to swap" in console.last


def test_an_answer_keeps_its_verdict_when_more_lifelines_follow_it():
    assert "✓ Right to swap" in sit("123 ", SEED_2, BEFORE_THE_WAR, delay=0).last

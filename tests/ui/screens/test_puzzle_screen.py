"""Puzzles at the table, key by key."""

import re
from datetime import timedelta
from itertools import chain, repeat

import pytest

from tests.console import DOWN, TODAY, ScriptedConsole, sit, taps
from tests.games import flat
from tests.storage.saved.games import record
from warcli.game.cards import RANKS, rank_of
from warcli.game.deal import parse_deal
from warcli.game.rules import P1, P2
from warcli.puzzles.attempt import Attempt
from warcli.puzzles.puzzle import NUMBERS, Move, puzzle_for
from warcli.storage.saved.notes import Notes
from warcli.storage.saved.saved_puzzle import SavedPuzzle
from warcli.ui.screens.puzzle_screen import PuzzleScreen
from warcli.ui.screens.screen import run
from warcli.ui.table.puzzle_table import at_rest, draw_puzzle
from warcli.words.puzzle_text import position_in_words, round_in_words
from warcli.words.text_style import STAND_INS, plain, width


def answer(name):
    return "".join("1" if move is Move.SWAP else " " for move in puzzle_for(name).solution)


def solve(name, keys, size=(80, 24)):
    console = ScriptedConsole(taps(*keys), size)
    run(console, PuzzleScreen(SavedPuzzle(name, Notes(), TODAY)))
    return console


def test_a_first_try_earns_the_star_and_only_then_is_the_idea_named():
    console = solve(31, answer(31))
    assert "Solved at the first try ★" in console.last and "The idea: park" in console.last
    assert "park" not in flat(console.pictures[:-1]) and record().progress(31).has_star


@pytest.mark.parametrize("before", [" r", "hh", "    r"], ids=["a restart", "a hint", "a failure"])
def test_anything_else_first_forfeits_the_star(before):
    assert "Solved." in solve(34, before + answer(34)).last
    assert record().progress(34).is_solved and not record().progress(34).has_star


def test_leaving_half_way_counts_as_a_try_but_a_look_or_one_brush_of_h_does_not():
    solve(33, " "), solve(34, "hr?")
    solve(33, answer(33)), solve(34, answer(34))
    assert [record().progress(each).has_star for each in (33, 34)] == [False, True]


def test_a_star_is_kept_when_the_puzzle_is_played_again():
    assert "✗" in solve(1, "1r ").last and record().progress(1).has_star


def test_a_hint_names_the_next_move_or_the_first_wrong_one():
    first = puzzle_for(35).solution[0]
    _, warned, hinted, _, after_a_wrong_move = solve(
        35, "hh" + {"1": " ", " ": "1"}[answer(35)[0]] + "h"
    ).seen
    assert "costs the star" in warned and "Hint" not in warned and f"Hint: {first} now" in hinted
    assert f"{first} in round 1" in after_a_wrong_move


def test_a_hint_still_names_the_first_wrong_move_when_a_later_one_matches_the_answer():
    assert answer(35).startswith("11")
    assert "Hint: start again, and swap in round 1." in solve(35, " 1hh").last


def test_a_failure_says_why_and_one_key_starts_again():
    start, failed, after_space, again = solve(1, "  r").seen
    assert "✗ Out of rounds: CPU still has 2 cards." in failed and after_space == failed and again == start


@pytest.mark.parametrize("size", [(80, 24), (40, 12), (60, 18), (40, 24), (120, 40)])
def test_every_scene_fits_and_every_rank_and_verdict_is_in_sight(size):
    for name in [*NUMBERS[::3], TODAY]:
        console, attempt = solve(name, answer(name), size), Attempt(puzzle_for(name))
        for picture in console.pictures:
            assert len(picture.splitlines()) == size[1] and "…" not in picture, picture
            assert max(map(width, picture.splitlines())) < size[0]
            assert all(char.isascii() or char in STAND_INS for char in picture)
        for picture, move in zip(console.seen, attempt.puzzle.solution, strict=False):
            rows = [re.findall(r"10|\b[2-9JQKA]\b", line) for line in picture.splitlines()]
            for stack in attempt.position.stacks:
                ranks = [RANKS[rank_of(card)] for card in stack]
                assert ranks in rows, picture
            attempt.play(move)
        assert "Solved" in console.last and "The idea" in console.last


def test_the_marks_stand_at_the_cards_that_they_mean():
    puzzle = next(each for each in map(puzzle_for, NUMBERS) if min(map(len, each.deal[:2])) > 5)
    lines = solve(puzzle.name, "").last.splitlines()

    def rank_near(mark, rows_down):
        row = next(row for row, line in enumerate(lines) if mark in line)
        return re.match(r"\w+", lines[row + rows_down][lines[row].index(mark) :])[0]

    marks = [
        ("Space", 2, P1, 0),
        ("key 1", 2, P1, -1),
        ("▼", 2, P1, 4),
        ("plays", -4, P2, 0),
        ("▲", -4, P2, 4),
    ]
    for mark, rows_down, seat, place in marks:
        assert rank_near(mark, rows_down) == RANKS[rank_of(puzzle.deal[seat][place])], mark


def test_a_round_is_played_out_and_its_cards_are_seen_to_land():
    console = solve(11, answer(11))
    shown = flat(console.pictures)
    assert shown.index("You swap.") < shown.index("W A R !") < shown.index("went to the back of your stack")
    assert "just won" in console.last


def test_the_start_screen_opens_the_first_unsolved_puzzle_and_shows_the_progress():
    solve(1, answer(1)), solve(3, "hh" + answer(3))
    console = sit(taps(DOWN, DOWN, "\r", *answer(2), "\r", "m"))
    assert "2 of 50 solved · 1 ★" in console.seen[0] and "Puzzle 2 of" in console.seen[3]
    assert "Puzzle 4 of" in console.seen[-2] and re.search("▶ Puzzles +3 of 50 solved · 2 ★", console.last)


def test_after_the_last_puzzle_comes_the_first_that_was_skipped():
    solve(1, answer(1))
    *_, solved, onward = solve(NUMBERS[-1], answer(NUMBERS[-1]) + "\r").seen
    assert "Solved" in solved and "the whole ladder" not in solved and "Puzzle 2 of" in onward


def test_todays_puzzle_adds_to_the_days_in_a_row_and_ends_with_a_line_to_share():
    Notes().write("day", date=str(TODAY - timedelta(1)))
    console = sit(taps(DOWN, DOWN, DOWN, "\r", " ", "r", *answer(TODAY), "m"))
    line = f"War puzzle {TODAY}: solved in 2 tries, 2 days in a row"
    assert "1 day in a row" in console.seen[0] and line in console.seen[-2] and line in console.last


def test_an_earlier_day_adds_nothing_and_tomorrow_cannot_be_reached():
    console = solve(TODAY, "np" + answer(TODAY - timedelta(1)))
    assert "25 December" in console.seen[1] and "Solved" in console.last and not record().days


def test_at_midnight_the_start_screen_moves_on():
    days = chain([TODAY] * 3, repeat(TODAY + timedelta(1)))
    console = sit([(100, "x")], today=lambda: next(days))
    assert "25 December" in console.pictures[0] and "26 December" in console.last


def test_a_deciding_card_is_marked_only_where_it_would_decide():
    for puzzle in map(puzzle_for, NUMBERS[5:]):
        picture, sizes = solve(puzzle.name, "").last, [len(stack) for stack in puzzle.deal[:2]]
        assert ("would decide a war" in picture) == (min(sizes) >= 5) != ("too few for a war" in picture)


def test_when_a_swap_ties_with_five_cards_it_is_the_front_card_that_would_decide():
    puzzle = puzzle_for(11)._replace(deal=parse_deal("K 3 4 6 9 / 9 A 5 7 8 2"))
    scene = at_rest(Attempt(puzzle), [])
    for columns in (39, 76):
        picture = plain("\n".join(draw_puzzle(scene, puzzle, "", "", columns, 24)))
        assert "a war, against your K" in picture and "▼" not in picture
    assert "If you swap, the king would decide a war." in position_in_words(Attempt(puzzle))[2]


@pytest.mark.parametrize(
    ("number", "keys", "why"),
    [
        (1, " ", "It won too many rounds"),
        (5, "1 1 ", "ran out of swaps"),
        (9, "   ", "It takes a war"),
        (11, " ", "Only a war"),
    ],
)
def test_a_failure_says_what_the_try_lacked(number, keys, why):
    assert why in solve(number, keys).last


def test_every_tie_of_a_double_war_is_told():
    attempt = Attempt(puzzle_for(11)._replace(deal=parse_deal("J 2 3 4 5 7 6 / J 8 9 10 5 K 6")))
    assert round_in_words(attempt.play(Move.FLIP)) == "The jacks tied, then the 5s, then the 6s."

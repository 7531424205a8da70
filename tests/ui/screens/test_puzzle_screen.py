"""Puzzles at the table, key by key."""

import os
import random
import re
from datetime import date, timedelta
from itertools import chain, repeat
from pathlib import Path

import pytest

from tests.console import DOWN, ESC, LEFT, RIGHT, TODAY, UP, ScriptedConsole, sit, taps
from tests.games import flat
from tests.storage.saved.games import record, record_path
from warcli.game.cards import RANKS, rank_of
from warcli.game.deal import parse_deal
from warcli.game.rules import P1, P2
from warcli.puzzles.attempt import Attempt
from warcli.puzzles.home_made import home_made
from warcli.puzzles.puzzle import NUMBERS, Goal, Move, Puzzle, puzzle_for
from warcli.storage.saved.record_file import RecordFile
from warcli.storage.saved.saved_puzzle import SavedPuzzle
from warcli.ui.screens.puzzle_screen import PuzzleScreen
from warcli.ui.screens.screen import run
from warcli.ui.table.puzzle_table import at_rest, draw_puzzle
from warcli.words.puzzle_text import layout_in_words, round_in_words
from warcli.words.text_style import STAND_INS, plain, width

ARROWS = {"<": LEFT, ">": RIGHT}


def answer(name):
    return "".join(">" if move is Move.SWAP else "<" for move in puzzle_for(name).solution)


def keyed(*keys):
    return taps(*(ARROWS.get(key, key) for key in keys))


def solve(name, keys, size=(80, 24)):
    """`keys` are tapped at leisure, unless they come with their pauses."""
    console = ScriptedConsole(keyed(*keys) if isinstance(keys, str) else keys, size)
    puzzle = name if isinstance(name, Puzzle) else puzzle_for(name)
    run(console, PuzzleScreen(SavedPuzzle(puzzle, RecordFile(), TODAY)))
    return console


def test_a_first_try_earns_the_star_and_only_then_is_the_idea_named():
    console = solve(31, answer(31))
    assert "Solved at the first try ★" in console.last and "The idea: park" in console.last
    assert "park" not in flat(console.pictures[:-1]) and record().progress(31).has_star


@pytest.mark.parametrize("before", ["<ry", "hy", "<<<<< "], ids=["a restart", "a hint", "a failure"])
def test_anything_else_first_forfeits_the_star(before):
    assert "Solved." in solve(34, before + answer(34)).last
    assert record().progress(34).is_solved and not record().progress(34).has_star


@pytest.mark.parametrize("away", ["np", f"{ESC}\r", "r?\r", "h y", "q"], ids=ascii)
def test_a_try_goes_on_after_any_stray_key(away):
    first, *rest = answer(33)
    solve(33, first + away + "".join(rest))
    solve(33, "".join(rest) * (away == "q"))
    assert record().progress(33).has_star


def test_leaving_does_not_take_a_wrong_move_back():
    assert answer(35).startswith(">")
    solve(35, "<q")
    assert "round 2 of" in solve(35, "").last


@pytest.mark.parametrize("seed", range(4))
def test_holding_doubling_or_drumming_any_key_makes_no_move_that_was_not_meant(seed):
    """The first press of a move's key is meant, and nothing else is."""
    chance, solution = random.Random(seed), answer(20)
    for key in [*" \r1hyrnpq?x", ESC, LEFT, RIGHT, UP, DOWN]:
        for before in ("", solution[:1], solution, "<" * len(solution), "h", "?", ESC):
            Path(record_path()).write_text("")
            solve(20, before)
            meant = moves_recorded()
            Path(record_path()).write_text("")
            gaps = chance.choice([[0.66, *[0.03] * 12], [0.1], [chance.uniform(0.1, 0.7) for _ in range(8)]])
            solve(20, [*keyed(*before, key), *((gap, key) for gap in gaps)])
            is_a_move = key in (LEFT, RIGHT, "1")
            assert meant <= moves_recorded() <= meant + is_a_move, (before, key)
            assert record().progress(20).is_hinted == ((before, key) == ("h", "y"))


def moves_recorded():
    return sum(len(moves) for progress in record().puzzles.values() for moves in progress.tries)


def test_a_move_that_follows_a_refused_one_is_not_played_in_the_wrong_round():
    console = solve(35, [(1, RIGHT), (0.3, RIGHT), (0.3, LEFT)])
    assert record().progress(35).tries == ["s"]
    assert "not used" in console.last


def test_the_warning_stays_while_h_is_held():
    assert "costs the star" in solve(35, [(0.03, "h")] * 50).last


def test_a_record_that_cannot_be_written_is_said_with_the_star():
    os.mkdir(record_path())
    assert "Not kept" in solve(1, answer(1)).last


def test_a_window_without_room_for_the_cards_asks_for_more_and_takes_no_move():
    console = solve(40, "<", size=(80, 8))
    assert "window larger" in console.last
    assert not record().progress(40).tries


@pytest.mark.parametrize(
    ("deal", "swaps", "is_both_short", "ties_twice"),
    [
        ("9 2 3 / 9 4", 0, True, False),
        ("9 2 3 4 5 6 7 / 9 J Q K 5 8", 0, False, True),
        ("9 2 3 4 5 / 9", 0, False, False),
    ],
)
def test_a_rare_rule_is_on_the_screen_when_it_can_happen(deal, swaps, is_both_short, ties_twice):
    picture = flat(solve(home_made(parse_deal(deal), (swaps, 0), Goal.WIN, None), "").last)
    assert ("If both have fewer" in picture, "tie too" in picture) == (is_both_short, ties_twice)


def test_a_star_is_kept_when_the_puzzle_is_played_again():
    assert "✗" in solve(1, "1r<").last and record().progress(1).has_star


def test_a_hint_names_the_next_move_or_the_first_wrong_one():
    assert answer(35).startswith(">>")
    _, warned, hinted, _, _, after_a_wrong_move = solve(35, "hy<>h").seen
    assert "Hint" not in warned
    assert "Hint: swap now" in hinted
    assert "Hint: start again, and swap in round 1." in after_a_wrong_move


def test_a_failure_names_the_first_wrong_round_and_space_starts_again():
    assert answer(5) == "<<>>"
    start, *_, failed, again = solve(5, "<><< ").seen
    assert "Out of rounds: CPU still has" in failed
    assert "✓ ✗ · ·   Round 2 let CPU escape." in failed
    assert again == start


@pytest.mark.parametrize("size", [(80, 24), (40, 12), (60, 18), (40, 24), (120, 40)])
def test_every_scene_fits_and_every_rank_and_verdict_is_in_sight(size):
    for name in [*NUMBERS[::3], TODAY]:
        console, attempt = solve(name, answer(name), size), Attempt(puzzle_for(name))
        for picture in console.pictures:
            assert len(picture.splitlines()) == size[1] and "…" not in picture, picture
            assert max(map(width, picture.splitlines())) < size[0]
            assert all(char.isascii() or ord(char) in STAND_INS for char in picture)
        for picture, move in zip(console.seen, attempt.puzzle.solution, strict=False):
            rows = [re.findall(r"10|\b[2-9JQKA]\b", line) for line in picture.splitlines()]
            for stack in attempt.layout.stacks:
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
        ("key ←", 2, P1, 0),
        ("key →", 2, P1, -1),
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
    solve(1, answer(1)), solve(3, "hy" + answer(3))
    console = sit(keyed(DOWN, DOWN, "\r", *answer(2), "\r", "q"))
    assert "2 of 50 solved · 1 ★" in console.seen[0] and "Puzzle 2 of" in console.seen[3]
    assert "Puzzle 4 of" in console.seen[-2] and re.search("▶ Puzzles +3 of 50 solved · 2 ★", console.last)


def test_after_the_last_puzzle_comes_the_first_that_was_skipped():
    solve(1, answer(1))
    *_, solved, onward = solve(NUMBERS[-1], answer(NUMBERS[-1]) + "\r").seen
    assert "Solved" in solved and "Puzzle 2 of" in onward


def test_after_the_ladder_comes_the_latest_day_that_is_not_solved():
    for name in [*NUMBERS, TODAY]:
        RecordFile().write("puzzle", puzzle=str(name), did="solve")
    assert "Puzzle of 24 December" in sit(taps(DOWN, DOWN, "\r")).last


def test_todays_puzzle_adds_to_the_days_in_a_row_and_leaves_a_grid_to_share():
    RecordFile().write("day", date=str(TODAY - timedelta(1)))
    RecordFile().write("puzzle", puzzle=str(TODAY), did="try")  # as release 2.0.0 recorded one
    first, second, *_ = solution = answer(TODAY)
    wrong = {"<": ">", ">": "<"}[second]
    console = sit(keyed(DOWN, DOWN, DOWN, "\r", first, wrong, *"ryhy", *solution, "q"))
    line = f"War puzzle {TODAY}: solved in 3 tries with a hint, 2 days in a row"
    assert console.shared == [line, "🟩🟥", "🟩" * len(solution)]
    assert line in console.seen[-2]


@pytest.mark.parametrize("size", [(80, 24), (40, 12)])
def test_all_puzzles_are_marked_and_an_idea_is_named_once_it_is_found(size):
    solve(1, answer(1)), solve(2, "hy" + answer(2)), solve(TODAY, answer(TODAY))
    ladder, days = (flat(solve(name, ESC, size).last) for name in (3, TODAY))
    assert "1 ★ ✓ [·] · · idea: swap" in ladder
    assert "starve" not in ladder
    assert "24· [25★]" in days


@pytest.mark.parametrize("size", [(80, 24), (40, 12)])
def test_the_arrows_reach_any_earlier_day_and_no_later_one(size):
    keys = [ESC, DOWN, RIGHT, RIGHT, DOWN, *[UP] * 9, LEFT, "\r"]
    *_, listed, opened = solve(5, taps(*keys), size).seen
    day = TODAY - timedelta(weeks=9, days=1)
    assert f"Thu 22 Oct 2026: win in {puzzle_for(day).rounds} rounds" in listed
    assert opened == solve(day, "", size).last


def test_the_days_begin_with_the_calendar():
    assert "[ 1·]" in solve(date.min + timedelta(1), taps(ESC, UP, UP)).last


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
        picture = plain("\n".join(draw_puzzle(scene, puzzle, "", columns, 23)))
        assert "a war, against your K" in picture and "▼" not in picture
    assert "If you swap, the king would decide a war." in layout_in_words(Attempt(puzzle))[2]


def test_every_tie_of_a_double_war_is_told():
    attempt = Attempt(puzzle_for(11)._replace(deal=parse_deal("J 2 3 4 5 7 6 / J 8 9 10 5 K 6")))
    assert round_in_words(attempt.play(Move.FLIP)) == "The jacks tied, then the 5s, then the 6s."


def test_a_move_is_refused_while_the_cards_of_the_last_one_have_yet_to_land():
    assert "not used" in solve(35, [(1, RIGHT), (0.3, LEFT)]).last
    assert record().progress(35).tries == ["s"]


def test_a_move_is_played_during_an_animation_once_its_position_is_in_sight():
    solve(35, [(1, RIGHT), (1.8, LEFT)])
    assert record().progress(35).tries == ["sf"]

"""`war puzzle` from a script, and by lines at a terminal."""

import os
from datetime import date

import pytest

from tests.shell import refusal, result, results, war
from tests.storage.saved.games import record
from warcli.puzzles.puzzle import NUMBERS, puzzle_for


def test_json_prints_the_ladder_or_one_puzzle():
    ladder = results("puzzle")
    assert [each["puzzle"] for each in ladder] == list(NUMBERS) and result("puzzle 14") == ladder[13]
    assert list(ladder[0]) == ["puzzle", "deal", "goal", "swaps", "rounds", "ideas", "solution"]
    assert result("puzzle --daily 1999-03-14")["puzzle"] == "1999-03-14"


def test_the_json_is_enough_to_play_a_puzzle_with_war_play():
    puzzle = result("puzzle 10")
    assert puzzle["goal"] == "win" and not puzzle["swaps"]["p2"]
    lines = "".join("swap\nflip\n" if move == "swap" else "flip\n" for move in puzzle["solution"])
    game = result(
        "play --level passive --pickup winner-first --lifelines any --deal", puzzle["deal"], stdin=lines
    )
    assert (game["winner"], game["rounds"]) == ("p1", puzzle["rounds"])


@pytest.mark.parametrize("which", ["1", "16", "50", "--daily 2020-02-29"])
def test_only_a_success_prints_solved_and_a_script_is_not_noted(which):
    solution = result(f"puzzle {which}")["solution"]
    told = war(f"puzzle {which}", stdin=" \r\n".join(solution).upper()).stdout
    assert "Solved" in told and "The idea" in told and "from the front" in told
    told = war(f"puzzle {which}", stdin="flip\n" * 6).stdout
    assert "solved" not in told.lower() and "The idea" not in told and told.splitlines()[-1].startswith("✗")
    assert not os.listdir(os.environ["WAR_DATA_DIR"]) and not os.listdir()


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("0", "use 1 to 50"),
        ("51", "use 1 to 50"),
        ("x", "not a whole number"),
        ("--daily 9999-01-01", "still to come"),
        ("--json --daily 9999-01-01", "still to come"),
        ("3 --daily", "cannot be used together"),
    ],
)
def test_an_unknown_puzzle_is_refused(arguments, cause):
    assert cause in refusal(f"puzzle {arguments}")


def test_a_scripts_mistake_is_named():
    assert "line 1 of the input: 'trade' is not a command" in refusal("puzzle 1", stdin="trade\n")
    puzzle = next(
        each
        for each in map(puzzle_for, NUMBERS)
        if each.swaps[0] == 1 and each.solution[0] == "swap" and each.rounds > 1
    )
    assert "line 2 of the input: You have no swaps left" in refusal(
        f"puzzle {puzzle.name}", stdin="swap\nswap\n"
    )


@pytest.mark.stress
def test_a_person_tries_again_by_lines_and_goes_on_to_the_next(terminal):
    screen = terminal("war puzzle -v", rows=60)
    screen.press("flip\rflip\ragain\rswap\rnext\rquit\r").shows(
        "try is over", "Solved.", "Puzzle 2 of"
    ).ends()
    assert (record().progress(1).tries, record().progress(1).is_solved) == (2, True)
    terminal("war puzzle").shows("Puzzle 2 of")


@pytest.mark.stress
def test_the_line_to_share_of_the_puzzle_that_is_open_stays_on_the_screen(terminal):
    screen = terminal("war puzzle --daily 2020-03-01", env={"WAR_ASCII": "1", "NO_COLOR": "1"})
    screen.shows("1 March").tap("n").shows("2 March")
    for number, move in enumerate(puzzle_for(date(2020, 3, 2)).solution, start=1):
        screen.shows(f"round {number} of", "hint").tap("1" if move == "swap" else " ").shows("skip").press(
            " "
        )
    assert (
        screen.shows("Solved").press("q").ends() == 0
        and screen.raw.isascii()
        and b"?" not in screen.raw[-50:]
    )
    assert screen.raw.endswith(b"War puzzle 2020-03-02: solved at the first try *\r\n") and not record().days

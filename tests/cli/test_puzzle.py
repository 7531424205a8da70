"""`war puzzle` from a script, and by lines at a terminal."""

import os
from datetime import date, timedelta

import pytest

from tests.console import LEFT
from tests.shell import refusal, result, results, war
from tests.storage.saved.games import record
from warcli.puzzles.puzzle import NUMBERS, puzzle_for

OWN = "K 6 8 4 2 / 3 Q 8 10 K 6"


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
    assert "solved" not in told.lower() and "The idea" not in told and "✗" in told.splitlines()[-1]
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
        ("--daily 2020-02-30", "not a date"),
        ("--daily 04/03/2020", "year, month and day"),
        ("3 --deal A/K", "cannot be used together"),
        ("--daily --deal A/K", "cannot be used together"),
        ("--swaps 0", "add --deal"),
        ("--deal K/A", "cannot be forced in 5 rounds with 3 swaps"),
        (f"--deal '{OWN}' --swaps 2 --rounds 3", "cannot be forced in 3 rounds"),
        ("--deal A/K --goal survive", "--rounds"),
        ("--deal K/Q --goal ace", "no ace"),
        ("--deal A/K --rounds 6", "use 1 to 5"),
        ("--deal A/K --swaps 4", "use 0 to 3"),
        ("--deal A/rest", "no luck"),
        ("--deal 'shuffled A 2/K'", "no luck"),
        ("--deal 'AS 2/AS'", "AS twice"),
        ("--deal 'A A A A K K K K Q Q Q Q J J J J 9 9 9 9 / 2'", "21 cards"),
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
    screen.press("flip\rflip\ragain\rswap\rhint\rnext\rquit\r").shows(
        "Type again, hint, next", "Type again, next", "Solved.", "Puzzle 2 of"
    ).ends()
    assert (record().progress(1).tries, record().progress(1).is_solved) == (["f", "s"], True)
    terminal("war puzzle").shows("Puzzle 2 of")


@pytest.mark.stress
def test_the_line_to_share_of_the_puzzle_that_is_open_stays_on_the_screen(terminal):
    screen = terminal("war puzzle --daily 2020-03-01", env={"WAR_ASCII": "1", "NO_COLOR": "1"})
    screen.shows("1 March").tap("n").shows("2 March")
    for number, move in enumerate(puzzle_for(date(2020, 3, 2)).solution, start=1):
        screen.shows(f"round {number} of", "hint").tap("1" if move == "swap" else LEFT).shows("skip").press(
            " "
        )
    assert (
        screen.shows("Solved").press("q").ends() == 0
        and screen.raw.isascii()
        and b"?" not in screen.raw[-50:]
    )
    assert (
        screen.raw.endswith(b"War puzzle 2020-03-02: solved at the first try *\r\n+++\r\n")
        and not record().days
    )


@pytest.mark.parametrize("typed", ["2020-03-04", " 2020/3/4", "20200304", "2020.03.04"])
def test_a_date_is_read_as_people_write_it(typed):
    assert result("puzzle --daily", typed)["puzzle"] == "2020-03-04"


def test_line_mode_names_the_round_that_went_wrong():
    day = date(2027, 1, 2) - timedelta(weeks=53)  # the same puzzle
    told = war(f"puzzle --daily {day}", stdin="swap\n" + "flip\n" * 4).stdout
    assert told.endswith("✓ ✓ ✓ ✓ ✗   Round 5 let CPU escape.\n")


def test_a_home_made_puzzle_has_the_usual_keys_and_the_fewest_rounds():
    own = result("puzzle --swaps 2 --deal", OWN)
    assert list(own) == list(result("puzzle 1"))
    assert (own["puzzle"], own["rounds"], own["swaps"]) == (None, 4, {"p1": 2, "p2": 0})
    assert own["solution"] == ["swap", "swap", "flip", "flip"]


@pytest.mark.parametrize(("deal", "has_many"), [(f"'{OWN}' --swaps 2", False), ("'A K / 2'", True)])
def test_a_home_made_puzzle_says_if_it_has_more_than_one_answer(deal, has_many):
    assert ("more than one answer" in war(f"puzzle --deal {deal}").stdout) == has_many
    assert ("more than one answer" in war(f"puzzle --json --deal {deal}").stderr) == has_many


def test_cards_that_come_round_again_are_survived_and_not_drawn():
    options = "puzzle --deal 'K 2 / 2 K 2' --goal survive --rounds 5 --swaps 0"
    assert "Solved" in war(options, stdin="flip\n" * 5).stdout


@pytest.mark.stress
def test_a_home_made_puzzle_is_solved_at_the_table_and_not_noted(terminal):
    screen = terminal("war puzzle --deal '2 A / K'").shows("Home-made").press("1").shows("Solved")
    assert screen.press("q").ends() == 0
    assert not os.listdir(os.environ["WAR_DATA_DIR"])

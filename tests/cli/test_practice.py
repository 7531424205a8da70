import io
import os

import pytest

from tests.shell import refusal, results, war
from tests.storage.saved.games import record, record_path
from warcli.cli.main import run
from warcli.coach import practice_course as course
from warcli.coach.practice_questions import lessons

IDEAS = {"dodge": "dodge", "trap": "set a trap", "wait": "wait"}
SET = "practice --seed 5 --count 2"


@pytest.fixture
def typed(monkeypatch, capsys):
    """Sets whose answers are swap, swap and keep, without the cost of a search."""
    monkeypatch.setattr(course, "find_questions", lambda _: iter(lessons()))

    def typed(*lines, is_person=False, with_lessons=False):
        monkeypatch.setattr("sys.stdin", io.StringIO("".join(f"{line}\n" for line in lines)))
        monkeypatch.setattr("warcli.system.is_tty", lambda _: is_person)
        assert run(["practice", "-v", "--seed", "1", "--count", "3", *["--lessons"] * with_lessons]) == 0
        return capsys.readouterr()

    return typed


def test_the_answers_in_json_score_full_marks_in_another_process_which_notes_nothing():
    lines = results(SET, env={"PYTHONHASHSEED": "1"})
    for line in lines:
        totals = {name: each["chance"] + each["kept"] for name, each in line["choices"].items()}
        assert list(totals) == ["flip", "swap", "trade", "shuffle"]
        assert line["best"] == max(totals, key=totals.get)
        assert line["seat"] == "p1" and {"turn", "cards", "chance", "bags", "stacks", "rules"} <= set(line)
    answers = "".join(f"{line['best'].upper()} \r\n" for line in lines).encode("utf-8-sig")
    printed = war(SET, stdin=answers, env={"PYTHONHASHSEED": "2"}).stdout
    assert all(
        f"Round {line['turn']}: " in printed and f"The idea: {IDEAS[line['idea']]}" in printed
        for line in lines
    )
    assert printed.endswith(f"You got 2 of 2 decisions right.\nThis set again: war {SET}\n")
    assert "Lesson" not in printed and not os.path.exists(record_path())


def test_a_wrong_line_ends_a_script_with_its_score_so_far():
    done = war(SET, stdin="flip\nswop\n", status=2)
    assert (
        "line 2 of the input: 'swop' is not a command" in done.stderr and "of 1 decision right" in done.stdout
    )


@pytest.mark.parametrize(
    ("options", "cause"),
    [("--count 0", "--count"), ("--war-cards 26", "--war-cards"), ("--json --lessons", "together")],
)
def test_a_wrong_option_is_named(options, cause):
    assert cause in refusal(f"practice {options}")


def test_the_words_of_play_are_answers(typed):
    assert "You got 3 of 3" in typed("memory", "help", "1", "Swap p1", "k").out
    assert "You got 1 of 3" in typed("", "next", "keep").out
    assert "You got 1 of 1 decision right, and left 2 unanswered." in typed("swap").out


def test_a_script_gets_the_lessons_if_it_asks(typed):
    printed = typed("keep", "swap", "swap", "keep", "swap", with_lessons=True).out
    assert (
        printed.count("Lesson 1") == 2
        and printed.count("two 9s will tie") == 1
        and "rule of thumb" in printed
    )
    assert "You got 1 of 1" in printed and not record().has_had_lessons


def test_a_person_is_taught_once_asked_again_after_a_slip_and_offered_more(typed):
    printed, errors = typed(
        "skip", "hint", "1", "1", "3", "eh", "yes", "k", "yes", "1", "quit", is_person=True
    )
    assert printed.count("Lesson 1") == 1 and record().has_had_lessons
    assert "'hint' is not a command" in errors and "use yes or no" in errors
    assert (
        "You got 2 of 3" in printed
        and "Missed position 1 of 1" in printed
        and printed.count("Position 1 of 3") == 2
    )
    assert record().practice == (1, 1)

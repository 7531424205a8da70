import io
import os

import pytest
from warcli.coach.practice.lessons import LESSONS
from warcli.coach.practice.search import PracticeSet
from warcli.ui.practice_lines import LinePractice

from tests.shell import refusal, results, war
from warcli.coach.practice import attempt
from warcli.storage.saved.format import PracticeNote
from warcli.storage.saved.notes import Notes, notes_path
from warcli.storage.saved.record import has_had_lessons

SET = "practice --seed 5 --count 2"


@pytest.fixture
def typed(monkeypatch, capsys):
    """Sets whose answers are swap, trade and shuffle, without the cost of a search."""
    monkeypatch.setattr(attempt, "find_positions", lambda *_: [each.position() for each in LESSONS])

    def typed(*lines, is_person=False, with_lessons=False):
        monkeypatch.setattr("sys.stdin", io.StringIO("".join(f"{line}\n" for line in lines)))
        LinePractice(is_person).practise(PracticeSet(1, 3), with_lessons)
        return capsys.readouterr()

    return typed


def test_the_answers_in_json_score_full_marks_in_another_process_which_notes_nothing():
    lines = results(SET, env={"PYTHONHASHSEED": "1"})
    for line in lines:
        totals = {name: each["chance"] + each["kept"] for name, each in line["choices"].items()}
        assert list(totals) == ["flip", "swap", "trade", "shuffle"]
        assert line["best"] == max(totals, key=totals.get)
        assert line["seat"] == "p1" and {"turn", "cards", "chance", "bags", "stacks", "rules"} <= set(line)
    answers = "".join(f"{line['best'].upper()} \r\n" for line in lines).encode("utf-16")
    printed = war(SET, stdin=answers, env={"PYTHONHASHSEED": "2"}).stdout
    assert all(f"Round {line['turn']}: a decision" in printed for line in lines)
    assert printed.endswith(f"You got 2 of 2 right.\nThis set again: war {SET}\n")
    assert "Lesson" not in printed and not os.path.exists(notes_path())


def test_a_wrong_line_ends_a_script_with_its_score_so_far():
    done = war(SET, stdin="flip\nswop\n", status=2)
    assert "line 2 of the input: 'swop' is not a command" in done.stderr and "of 1 right" in done.stdout


@pytest.mark.parametrize(
    ("options", "cause"),
    [("--count 0", "--count"), ("--war-cards 26", "--war-cards"), ("--json --lessons", "together")],
)
def test_a_wrong_option_is_named(options, cause):
    assert cause in refusal(f"practice {options}")


def test_the_words_of_play_are_answers(typed):
    assert "You got 3 of 3" in typed("memory", "help", "1", "Trade p1", "shuffle").out
    printed = typed("", "next", "keep").out
    assert printed.count("Wrong. You kept") == 3 and "you waited when it was time to act" in printed
    assert "You got 1 of 1 right, and left 2 unanswered." in typed("swap").out


def test_a_script_gets_the_lessons_if_it_asks(typed):
    printed = typed("keep", "swap", "trade", "shuffle", "swap", with_lessons=True).out
    assert all(page.text in printed for lesson in LESSONS for page in lesson.pages)
    assert "Try again." in printed and "grid" not in printed
    assert "You got 1 of 1" in printed and not has_had_lessons()


def test_a_person_is_taught_once_asked_again_after_a_slip_and_offered_another_set(typed):
    printed, errors = typed("skip", "hint", "1", "2", "1", "eh", "yes", "1", "quit", is_person=True)
    assert printed.count("Lesson 1") == 1 and has_had_lessons()
    assert "'hint' is not a command" in errors and "use yes or no" in errors
    assert "You got 2 of 3" in printed and printed.count("Position 1 of 3") == 2
    assert next(Notes().read(PracticeNote)) == PracticeNote(1, 1)

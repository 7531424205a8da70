import re
import signal

import pytest
from warcli.coach.practice.attempt import Attempt
from warcli.coach.practice.lessons import LESSONS
from warcli.coach.practice.search import PracticeSet

from tests.console import ScriptedConsole, taps
from warcli.coach.practice import attempt
from warcli.game.rules import Rules
from warcli.storage.saved.format import PracticeNote
from warcli.storage.saved.notes import Notes
from warcli.storage.saved.record import has_had_lessons, note_lessons_done
from warcli.ui.screens.practice import practise

ENTER = "\r"
SIZES = [(80, 24), (40, 12)]


@pytest.fixture
def play(monkeypatch):
    """Sets whose answers are swap, trade and shuffle, without the cost of a search."""
    found = [lesson.position() for lesson in LESSONS]
    monkeypatch.setattr(attempt, "find_positions", lambda *_: found)
    monkeypatch.setattr(attempt, "_POLL", 60)  # so that a slow machine never shows the wait

    def play(*keys, size=(80, 24), **options):
        console = ScriptedConsole(taps(*keys), size)
        practise(console, PracticeSet(7, 3, Rules(10)), **options)
        return [" ".join(picture.split()) for picture in console.pictures]

    return play


def last_score():
    return next(Notes().read(PracticeNote), None)


@pytest.mark.parametrize("size", SIZES)
def test_each_answer_is_judged_at_once_and_the_set_ends_with_its_score(play, size):
    note_lessons_done()
    pictures = play("1", ENTER, "n", ENTER, "3", ENTER, ENTER, "q", size=size)
    assert all(label in pictures[0] for label in ("[1] swap", "[2] trade", "[3] shuffle", "[n] keep"))
    assert "total" not in pictures[0]
    assert "Right. You swapped" in pictures[1] and "▶ swap" in pictures[1]
    assert "Wrong. You kept your lifelines, but a trade" in pictures[3] and "▶ keep" in pictures[3]
    assert "You got 2 of 3 right." in pictures[6] and "another set" in pictures[6]
    assert "war practice --seed 7 --count 3 --war-cards 10" in pictures[6]
    assert "[n] keep" in pictures[7]
    assert last_score() == PracticeNote(2, 3)  # the set without an answer has not replaced it


def test_leaving_early_keeps_the_score_so_far(play):
    note_lessons_done()
    play("1", ENTER, "1", "q")
    assert last_score() == PracticeNote(1, 2)


def test_only_an_answer_answers_and_only_once(play):
    note_lessons_done()
    pictures = play(ENTER, "x", "?", "q", "1", "2", "n", "q")
    assert "Choose with 1, 2, 3 or n." in pictures[1] and "Rules" in pictures[3]
    assert last_score() == PracticeNote(1, 1)


@pytest.mark.parametrize("size", SIZES)
def test_a_first_visit_shows_every_word_of_the_lessons_and_lets_a_wrong_choice_be_tried_again(play, size):
    keys, key_of = [], {None: "n", "swap": "1", "trade": "2", "shuffle": "3"}
    for lesson in LESSONS:
        wrong = [key for choice, key in key_of.items() if choice != lesson.answer]
        keys += [*[ENTER] * len(lesson.pages), *wrong, key_of[lesson.answer], ENTER]
    pictures = play(*keys, "q", size=size)
    for lesson in LESSONS:
        for text, about_grid in lesson.pages:
            (shown,) = (each for each in pictures if f"{about_grid} {text}".strip() in each)
            assert re.search("place next .* bottom", shown)
        assert all(any(reply in each for each in pictures) for reply in lesson.replies.values())
    assert "Practice 1 of 3" in pictures[-1] and has_had_lessons() and last_score() is None


def test_lessons_can_be_left_skipped_and_had_again(play):
    assert "Lesson 1" in play("q")[0] and not has_had_lessons()
    first, second, back, skipped = play(ENTER, "b", "s", "q")
    assert first == back != second and "Practice 1" in skipped
    before, lesson, after = play("l", "s", "q")
    assert "Practice 1" in before and "Lesson 1" in lesson and after == before
    assert "Lesson 1" in play("q", with_lessons=True)[0]


def test_leaving_does_not_wait_for_the_search(play, monkeypatch):
    note_lessons_done()
    monkeypatch.setattr(Attempt, "next_position", lambda _: None)
    console = ScriptedConsole([(0, "q")])
    practise(console)
    assert "Looking for a position" in console.pictures[0]


def test_ctrl_c_on_a_real_terminal_keeps_the_score_and_says_it(terminal):
    screen = terminal("war practice --seed 1").shows("Lesson 1").press("s").shows("Practice 1 of 10")
    screen.tap("n").shows("next position").press("\x03")
    assert screen.ends() == -signal.SIGINT and screen.is_restored
    assert b"of 1 right, and left 9 unanswered" in screen.raw and last_score().asked == 1

import pytest

from warcli.coach.decisions import WarOutcome
from warcli.coach.practice.course import Course, Section
from warcli.coach.practice.questions import PracticeSet, find_questions, is_clear, is_sure, lessons
from warcli.coach.stops import Idea, Stops
from warcli.game.events import FLIP
from warcli.game.match import Match
from warcli.game.rules import P1, Level, Lifeline, Rules, named_players
from warcli.game.setup import Setup


def answer(course, rightly):
    question = course.current().question
    best = question.situation.best
    course.answer(question.answer(best if rightly else None if best else Lifeline.SHUFFLE)[1])
    return question


def test_a_set_of_ten_has_all_three_ideas_and_one_war_decides_each():
    questions = list(filter(None, find_questions(PracticeSet(1, 10, Rules(10)))))
    assert len({each.setup.seed for each in questions}) == 10
    assert {each.situation.idea for each in questions} == set(Idea)
    for question in questions:
        stop = question.situation
        assert stop.is_stop and not stop.is_close and (stop.offer.aces > 0.29) == bool(stop.best)
        assert question.answer(None)[1].grade.is_right == (stop.idea is Idea.WAIT)


def test_the_lessons_are_clear_stops_of_each_idea_and_turn_out_as_they_teach():
    stops = [each.situation for each in lessons()]
    assert [stop.idea for stop in stops] == list(Idea)
    assert all(stop.is_stop and is_sure(stop, Rules()) and is_clear(stop) for stop in stops)
    outcomes = [each.answer(each.situation.best)[1].outcome for each in lessons()]
    assert outcomes == [WarOutcome.NO_WAR, WarOutcome.WON, WarOutcome.LOST]


def test_with_large_wars_an_answer_must_lead_by_more():
    # The model has this trap ahead by 3.8 points, and playouts have it behind by 3.
    rules = Rules(25)
    match = Match(Setup(5_000_026, rules, named_players([], Level.PASSIVE)))
    for _ in range(31):
        match.apply(FLIP)
    stop = Stops().at(match.view, P1)
    assert stop.idea is Idea.TRAP and is_clear(stop)
    assert is_sure(stop, Rules()) and not is_sure(stop, rules)


def test_a_question_can_be_answered_again_and_is_not_evaluated_again(monkeypatch):
    question = lessons()[0]
    monkeypatch.setattr("warcli.coach.stops.evaluate", lambda *_: pytest.fail("evaluated again"))
    first, wrong, again = (question.answer(each) for each in (Lifeline.SWAP, None, Lifeline.SWAP))
    assert first == again and first[1].grade.is_right and not wrong[1].grade.is_right


@pytest.fixture
def course():
    return Course(PracticeSet(1, 2, Rules(10)))


def test_a_lesson_is_asked_until_it_is_right_and_is_not_scored(course):
    course.begin_lessons()
    assert answer(course, False) is answer(course, True) and course.current().number == 2
    course.skip_lessons()
    assert course.current().section is Section.QUESTIONS and course.score == (0, 0)


def test_missed_positions_come_again_without_changing_the_score(course):
    missed, _ = answer(course, False), answer(course, True)
    assert course.current() is None and course.missed == [missed]
    course.ask_missed_again()
    assert answer(course, True) is missed and (course.missed, course.score, course.current()) == (
        [],
        (1, 2),
        None,
    )

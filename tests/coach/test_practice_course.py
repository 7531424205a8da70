import pytest

from warcli.coach.decisions import Idea
from warcli.coach.practice_course import Course, Pause, Section
from warcli.coach.practice_questions import PracticeSet, find_questions, is_clear, is_sure, lessons
from warcli.game.rules import P1, Lifeline, Rules


def answer(course, rightly):
    while course.step is Pause.SEARCHING:
        course.search_a_little()
    question = course.step.question
    best = question.situation.best
    course.answer(question.answer(best if rightly else None if best else Lifeline.SHUFFLE)[1])
    return question


def test_a_set_of_ten_has_all_three_ideas_and_one_war_decides_each():
    questions = list(filter(None, find_questions(PracticeSet(1, 10, Rules(5)))))
    assert len({each.setup.seed for each in questions}) == 10
    assert {each.situation.idea for each in questions} == set(Idea)
    for question in questions:
        decision = question.situation
        assert decision.is_decision and abs(decision.margin) > 0.02
        assert question.answer(None)[1].grade.is_right == (decision.idea is Idea.WAIT)


def test_neither_the_kind_of_a_war_nor_its_odds_give_the_answer_away():
    decisions = [each.situation for each in filter(None, find_questions(PracticeSet(1, 4)))]
    assert len({(bool(decision.war.started_by), bool(decision.best)) for decision in decisions}) == 4
    assert all(decision.war.odds[decision.war.started_by] == 5 for decision in decisions)


def test_the_lessons_are_clear_decisions_of_each_idea_and_turn_out_as_they_teach():
    decisions = [each.situation for each in lessons()]
    assert [decision.idea for decision in decisions] == list(Idea)
    assert all(
        decision.is_decision and is_sure(decision, Rules()) and is_clear(decision) for decision in decisions
    )
    played = [each.answer(each.situation.best)[0][-1] for each in lessons()]
    assert [(each.is_war, each.winner) for each in played[1:]] == [(True, P1), (True, 1 - P1)]
    assert not played[0].is_war


def test_with_large_wars_an_answer_must_lead_by_more():
    decision = lessons()[2].situation
    assert is_sure(decision, Rules())
    assert not is_sure(decision, Rules(25))


def test_a_question_can_be_answered_again_and_is_not_evaluated_again(monkeypatch):
    question = lessons()[0]
    monkeypatch.setattr("warcli.coach.decisions.evaluate", lambda *_: pytest.fail("evaluated again"))
    first, wrong, again = (question.answer(each) for each in (Lifeline.SWAP, None, Lifeline.SWAP))
    assert first == again and first[1].grade.is_right and not wrong[1].grade.is_right


@pytest.fixture
def course():
    return Course(PracticeSet(1, 2), False, lambda: None)


def test_a_lesson_is_asked_until_it_is_right_and_is_not_scored():
    ended = []
    course = Course(PracticeSet(1, 2), True, lambda: ended.append(True))
    assert course.step.is_taught and answer(course, False) is course.step.question
    assert (course.step.section, course.step.is_taught) == (Section.LESSONS, False)
    for _ in range(3):
        answer(course, True)
    assert course.step is Pause.RULE_OF_THUMB and not ended
    course.end_lessons()
    assert course.step is Pause.SEARCHING and ended and course.sets[-1].score == (0, 0)


def test_missed_positions_come_again_without_changing_the_score(course):
    missed, _ = answer(course, False), answer(course, True)
    assert course.step is Pause.SCORE and course.missed == [missed]
    course.ask_missed_again()
    assert answer(course, True) is missed and course.missed == [] and course.step is Pause.SCORE
    course.new_set()
    assert [each.score for each in course.sets] == [(1, 2), (0, 0)] and course.step is Pause.SEARCHING


def test_a_position_that_is_missed_again_can_be_asked_a_third_time(course):
    _, missed_twice = answer(course, False), answer(course, False)
    course.ask_missed_again()
    answer(course, True), answer(course, False)
    assert course.step is Pause.SCORE and course.missed == [missed_twice]
    course.ask_missed_again()
    assert answer(course, True) is missed_twice and course.missed == []

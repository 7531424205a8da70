"""Practice as somebody works through it: lessons, sets of questions, and a second go at mistakes."""

from collections import deque
from collections.abc import Callable
from enum import Enum, auto
from typing import NamedTuple

from warcli.coach.grading import GradedChoice, Score
from warcli.coach.practice_questions import PracticeSet, Question, find_questions, lessons
from warcli.game.randomness import fresh_seed

_ROUNDS_AT_A_TIME = 20


class Section(Enum):
    LESSONS = auto()  # each is asked until it is answered rightly
    QUESTIONS = auto()  # only these are scored
    MISSED = auto()


class Exercise(NamedTuple):
    question: Question
    section: Section
    number: int  # in its section, from 1
    out_of: int
    is_taught: bool = False  # a lesson's pages come before the first try at it


class Pause(Enum):
    """What comes between exercises."""

    RULE_OF_THUMB = auto()  # after the last lesson, until `end_lessons`
    SEARCHING = auto()  # until `search_a_little` has found the next question
    SCORE = auto()  # after a set, until `ask_missed_again`, `new_set` or `begin_lessons`


class AnsweredSet(NamedTuple):
    asked: PracticeSet
    answers: list[GradedChoice]  # those given so far

    @property
    def score(self) -> Score:
        return Score.of(each.grade for each in self.answers)


class Course:
    """The flow of practice. The table and line mode both show its `step`, and pass on the answers."""

    def __init__(self, asked: PracticeSet, with_lessons: bool, after_lessons: Callable[[], object]) -> None:
        self.sets: list[AnsweredSet] = []
        self._after_lessons = after_lessons
        self._first: deque[Exercise | Pause] = deque()  # lessons or missed positions, for which the set waits
        self._begin_set(asked)
        if with_lessons:
            self.begin_lessons()

    @property
    def step(self) -> Exercise | Pause:
        asked, answers = self.sets[-1]
        if self._first:
            return self._first[0]
        if len(answers) == asked.size:
            return Pause.SCORE
        if len(answers) == len(self._found):
            return Pause.SEARCHING
        return Exercise(self._found[len(answers)], Section.QUESTIONS, len(answers) + 1, asked.size)

    @property
    def is_searching(self) -> bool:
        """Whether the question that is due, or the one after it, has yet to be found."""
        asked, answers = self.sets[-1]
        return len(self._found) < min(asked.size, len(answers) + 2)

    def search_a_little(self) -> None:
        """Look through a few more rounds."""
        for _ in range(_ROUNDS_AT_A_TIME):
            if self.is_searching and (question := next(self._search)):
                self._found.append(question)

    def answer(self, graded: GradedChoice) -> None:
        exercise, is_right = self.step, graded.grade.is_right
        assert isinstance(exercise, Exercise)
        match exercise.section:
            case Section.LESSONS:
                self._first.popleft()
                if not is_right:
                    self._first.appendleft(exercise._replace(is_taught=False))
            case Section.QUESTIONS:
                self.sets[-1].answers.append(graded)
                if not is_right:
                    self.missed.append(exercise.question)
            case Section.MISSED:
                self._first.popleft()
                if is_right:
                    self.missed.remove(exercise.question)

    def begin_lessons(self) -> None:
        self._put_first(Section.LESSONS, lessons())
        self._first.append(Pause.RULE_OF_THUMB)

    def end_lessons(self) -> None:
        """Leave the lessons, either after the last one or to skip the rest."""
        self._first.clear()
        self._after_lessons()

    def ask_missed_again(self) -> None:
        self._put_first(Section.MISSED, self.missed)

    def new_set(self) -> None:
        self._begin_set(self.sets[-1].asked._replace(seed=fresh_seed()))

    def _begin_set(self, asked: PracticeSet) -> None:
        self.sets.append(AnsweredSet(asked, []))
        self.missed: list[Question] = []  # the questions of this set that are not yet put right
        self._search = find_questions(asked)
        self._found: list[Question] = []

    def _put_first(self, section: Section, questions: list[Question]) -> None:
        self._first = deque(
            Exercise(each, section, number, len(questions), is_taught=section is Section.LESSONS)
            for number, each in enumerate(questions, start=1)
        )

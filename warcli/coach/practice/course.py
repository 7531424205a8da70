"""A practice set as somebody works through it: lessons, questions, the score, and a second go at mistakes."""

from collections import deque
from enum import Enum, auto
from typing import NamedTuple

from warcli.coach.decisions import Decision, Score
from warcli.coach.practice.questions import PracticeSet, Question, find_questions, lessons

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


class Course:
    """The table and line mode both ask for the `current` exercise, and give its `answer`."""

    def __init__(self, asked: PracticeSet) -> None:
        self.asked = asked
        self.answers: list[Decision] = []
        self.missed: list[Question] = []  # and not yet put right
        self.is_second_try = False  # at a lesson
        self._search = find_questions(asked)
        self._found: list[Question] = []
        self._first: deque[Exercise] = deque()  # lessons or missed positions, for which the set waits

    @property
    def score(self) -> Score:
        return Score.of(each.grade for each in self.answers)

    @property
    def is_complete(self) -> bool:
        return len(self.answers) == self.asked.size

    @property
    def is_searching(self) -> bool:
        """For the question that is due, or the one after it."""
        return len(self._found) < min(self.asked.size, len(self.answers) + 2)

    def search_a_little(self) -> None:
        """Look through a few more rounds."""
        for _ in range(_ROUNDS_AT_A_TIME):
            if self.is_searching and (question := next(self._search)):
                self._found.append(question)

    @property
    def is_ready(self) -> bool:
        """Whether `current` needs no search."""
        return bool(self._first) or self.is_complete or len(self._found) > len(self.answers)

    @property
    def is_in_lessons(self) -> bool:
        return bool(self._first) and self._first[0].section is Section.LESSONS

    def current(self) -> Exercise | None:
        """None when all is answered."""
        while not self.is_ready:
            self.search_a_little()
        if self._first:
            return self._first[0]
        number = len(self.answers) + 1
        return (
            None
            if self.is_complete
            else Exercise(self._found[number - 1], Section.QUESTIONS, number, self.asked.size)
        )

    def answer(self, decision: Decision) -> None:
        exercise, is_right = self.current(), decision.grade.is_right
        assert exercise
        match exercise.section:
            case Section.LESSONS:
                self.is_second_try = not is_right
                if is_right:
                    self._first.popleft()
            case Section.QUESTIONS:
                self.answers.append(decision)
                self.missed += [] if is_right else [exercise.question]
            case Section.MISSED:
                self._first.popleft()
                if is_right:
                    self.missed.remove(exercise.question)

    def begin_lessons(self) -> None:
        self.is_second_try = False
        self._put_first(Section.LESSONS, lessons())

    def skip_lessons(self) -> None:
        self._first.clear()

    def ask_missed_again(self) -> None:
        self._put_first(Section.MISSED, self.missed)

    def _put_first(self, section: Section, questions: list[Question]) -> None:
        self._first = deque(
            Exercise(each, section, n, len(questions)) for n, each in enumerate(questions, start=1)
        )

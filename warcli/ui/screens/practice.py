"""Practice at the table: each exercise in turn, and then the score."""

from collections.abc import Callable
from math import inf

from warcli.coach.practice.course import Course, Exercise, Section
from warcli.coach.practice.questions import PracticeSet
from warcli.game.randomness import fresh_seed
from warcli.ui.screens.question import QuestionScreen
from warcli.ui.screens.screen import Action, Binding, Page, Screen, page_columns
from warcli.ui.screens.table_screen import Comfort
from warcli.words import practice as words
from warcli.words.advice import mark
from warcli.words.help import RULE_OF_THUMB
from warcli.words.style import bold, wrapped


class _ExerciseScreen(QuestionScreen):
    """While a person thinks, it looks for the next position."""

    def __init__(
        self, course: Course, exercise: Exercise, comfort: Comfort, then: Callable[[], Screen], key: Binding
    ) -> None:
        is_taught = exercise.section is Section.LESSONS and not course.is_second_try
        pages = words.lesson(exercise) if is_taught else []
        super().__init__(exercise.question, words.title(exercise), comfort, course.answer, then, pages, [key])
        self._course = course

    def seconds(self) -> float:
        return 0 if self._course.is_searching and not self.frame else super().seconds()

    def tick(self) -> Screen | None:
        if self.frame:
            return super().tick()
        self._course.search_a_little()
        return None


class PracticeScreen(Screen):
    """It is itself in sight while a position is looked for, and at the end of a set.

    Each set is added to `courses`, so that its score can be noted however the program ends.
    """

    def __init__(
        self, asked: PracticeSet, comfort: Comfort, courses: list[Course], menu: Action | None
    ) -> None:
        self._comfort, self._courses, self._menu = comfort, courses, menu
        self._course = Course(asked)
        courses.append(self._course)

    def begin(self, with_lessons: bool) -> Screen:
        return (
            self._lessons()
            if with_lessons or not self._comfort.notes.record.has_had_lessons
            else self._next()
        )

    def picture(self, columns: int, rows: int) -> list[str]:
        if not self._course.is_complete:
            return self.page([words.SEARCHING], columns, rows)
        score, again = words.result(self._course)
        marks = " ".join(map(mark, self._course.answers))
        return self.page(wrapped([bold(score), "", marks, "", again], page_columns(columns)), columns, rows)

    def bindings(self) -> list[Binding]:
        if not self._course.is_complete:
            return []
        missed = [Binding(("t",), "try the missed ones again", self._missed)] if self._course.missed else []
        menu = [Binding(("m",), "menu", self._menu)] if self._menu else []
        return [
            *missed,
            Binding(("r",), "new set", self._new_set),
            Binding(("l",), "lessons", self._lessons),
            *menu,
        ]

    def seconds(self) -> float:
        return inf if self._course.is_complete else 0

    def tick(self) -> Screen:
        self._course.search_a_little()
        return self._next()

    def _next(self) -> Screen:
        course = self._course
        if not (course.is_ready and (exercise := course.current())):
            return self
        if exercise.section is Section.LESSONS:
            then, key = self._after_lesson, Binding(("s",), "skip lessons", self._end_lessons)
        else:
            then, key = self._next, Binding(("l",), "", self._lessons, "the lessons")
        return _ExerciseScreen(course, exercise, self._comfort, then, key)

    def _lessons(self) -> Screen:
        self._course.begin_lessons()
        return self._next()

    def _after_lesson(self) -> Screen:
        if self._course.is_in_lessons:
            return self._next()
        return Page(lambda _: RULE_OF_THUMB, self._end_lessons, "practise")

    def _end_lessons(self) -> Screen:
        self._course.skip_lessons()
        self._comfort.notes.write("lessons")
        return self._next()

    def _missed(self) -> Screen:
        self._course.ask_missed_again()
        return self._next()

    def _new_set(self) -> Screen:
        asked = self._course.asked._replace(seed=fresh_seed())
        return PracticeScreen(asked, self._comfort, self._courses, self._menu)

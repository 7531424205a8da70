"""Practice at the table: each exercise in turn, and then the score."""

from collections.abc import Callable
from functools import partial
from math import inf

from warcli.coach.practice_course import Course, Exercise, Pause, Section
from warcli.ui.screens.question_screen import QuestionScreen
from warcli.ui.screens.screen import Binding, Page, Screen, page_columns
from warcli.ui.screens.table_screen import TableSettings
from warcli.words import practice_text as words
from warcli.words.advice_text import mark
from warcli.words.help_text import RULE_OF_THUMB
from warcli.words.text_style import bold, wrapped


class _ExerciseScreen(QuestionScreen):
    """One exercise. While the person thinks, it looks for the next position."""

    def __init__(
        self,
        course: Course,
        exercise: Exercise,
        settings: TableSettings,
        then: Callable[[], Screen],
        key: Binding,
    ) -> None:
        title, pages = words.title(exercise), words.lesson(exercise)
        super().__init__(exercise.question, title, settings, course.answer, then, pages, [key])
        self._course = course

    def seconds(self) -> float:
        return 0 if self._course.is_searching and not self.frame else super().seconds()

    def tick(self) -> Screen | None:
        if self.frame:
            return super().tick()
        self._course.search_a_little()
        return None


class PracticeScreen(Screen):
    """Leads to each exercise. It shows only the wait for a position, and the score of a set."""

    def __init__(self, course: Course, settings: TableSettings) -> None:
        self._course, self._settings = course, settings

    def for_step(self) -> Screen:
        """The screen that shows where the course has got to."""
        course, step = self._course, self._course.step
        end_lessons = partial(self._after, course.end_lessons)
        if step is Pause.RULE_OF_THUMB:
            return Page(lambda _: RULE_OF_THUMB, end_lessons, "practise")
        if step is Pause.SEARCHING or step is Pause.SCORE:
            return self
        if step.section is Section.LESSONS:
            key = Binding(("s",), "skip lessons", end_lessons)
        else:
            key = Binding(("l",), "", partial(self._after, course.begin_lessons), "the lessons")
        return _ExerciseScreen(course, step, self._settings, self.for_step, key)

    def picture(self, columns: int, rows: int) -> list[str]:
        if self._course.step is Pause.SEARCHING:
            return self.page([words.SEARCHING], columns, rows)
        score, again = words.result(self._course.sets[-1])
        marks = " ".join(map(mark, self._course.sets[-1].answers))
        return self.page(wrapped([bold(score), "", marks, "", again], page_columns(columns)), columns, rows)

    def bindings(self) -> list[Binding]:
        course = self._course
        if course.step is Pause.SEARCHING:
            return []
        missed = Binding(("t",), "try the missed ones again", partial(self._after, course.ask_missed_again))
        return [
            *([missed] if course.missed else []),
            Binding(("r",), "new set", partial(self._after, course.new_set)),
            Binding(("l",), "lessons", partial(self._after, course.begin_lessons)),
        ]

    def seconds(self) -> float:
        return 0 if self._course.step is Pause.SEARCHING else inf

    def tick(self) -> Screen:
        return self._after(self._course.search_a_little)

    def _after(self, change: Callable[[], None]) -> Screen:
        change()
        return self.for_step()

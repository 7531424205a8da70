"""Practice by line commands."""

import sys

from warcli.coach.practice.course import Course, Exercise, Section
from warcli.coach.practice.questions import PracticeSet
from warcli.game.randomness import fresh_seed
from warcli.game.rules import P1, Lifeline, Option
from warcli.storage.saved.notes import Notes
from warcli.ui.keys import LIFELINE_KEYS
from warcli.ui.lines.input import Commands
from warcli.ui.streams import say
from warcli.words import practice as words
from warcli.words.advice import the_idea, verdict
from warcli.words.events import Narrator
from warcli.words.help import PRACTICE_COMMANDS, PRACTICE_HELP, RULE_OF_THUMB, how_to_play, not_a_command
from warcli.words.memory import memory_in_words
from warcli.words.people import Sides
from warcli.words.stops import stop_in_words

_ANSWERS: dict[str, Option] = {
    **dict.fromkeys(["keep", "k", "next", "n", "flip", ""]),
    **{f"{each}{seat}": each for each in Lifeline for seat in ("", " p1")},
    **{key: each for key, (each, seat) in LIFELINE_KEYS.items() if seat == P1},
}


class LinePractice:
    """Each set is added to `courses`. A script gets one, and the lessons only if it asks for them."""

    def __init__(self, courses: list[Course], notes: Notes) -> None:
        self._courses, self._notes = courses, notes
        self._commands = Commands()
        self._is_person = self._commands.is_typed

    def practise(self, asked: PracticeSet, with_lessons: bool) -> None:
        self._courses.append(course := Course(asked))
        if with_lessons or (self._is_person and not self._notes.record.has_had_lessons):
            course.begin_lessons()
        while exercise := course.current() or self._go_on():
            course = self._courses[-1]
            if not self._ask(course, exercise):
                return

    def _ask(self, course: Course, exercise: Exercise) -> bool:
        """False if it is time to leave."""
        stop, view, is_lesson = (
            exercise.question.situation,
            exercise.question.view(),
            exercise.section is Section.LESSONS,
        )
        narrator = Narrator(view)
        sides = Sides.of(narrator.players, P1)
        pages = words.lesson(exercise) if is_lesson and not course.is_second_try else []
        _say(f"{words.title(exercise)}.", *pages, *stop_in_words(stop, view, sides))
        while (command := self._read()) not in _ANSWERS:
            match command:
                case None:
                    return False
                case "memory" | "m":
                    _say(*memory_in_words(view))
                case "help" | "?":
                    _say(*PRACTICE_HELP, *filter(None, how_to_play(view.rules)))
                case "lessons" | "l":
                    course.begin_lessons()
                    return True
                case "skip" | "s" if is_lesson:
                    self._end_lessons(course)
                    return True
                case _:
                    self._commands.refuse(not_a_command(self._commands.line, PRACTICE_COMMANDS))
        events, decision = exercise.question.answer(_ANSWERS[command])
        course.answer(decision)
        _say(
            *(line for event in events for line in narrator.tell(event)),
            verdict(decision, sides),
            the_idea(stop),
            "",
        )
        if is_lesson and not course.is_in_lessons:
            _say(*RULE_OF_THUMB, "")
            self._end_lessons(course)
        return True

    def _end_lessons(self, course: Course) -> None:
        course.skip_lessons()
        self._notes.write("lessons")

    def _go_on(self) -> Exercise | None:
        """After a set, a person is offered its missed positions, and then another."""
        course = self._courses[-1]
        if not self._is_person:
            return None
        _say(words.result(course)[0])
        if course.missed and self._agrees(words.MISSED_AGAIN):
            course.ask_missed_again()
        elif self._agrees(words.ANOTHER_SET):
            self._courses.append(Course(course.asked._replace(seed=fresh_seed())))
        return self._courses[-1].current()

    def _agrees(self, question: str) -> bool:
        _say(question)
        while (command := self._read()) not in ("yes", "y", "no", "n", None):
            self._commands.refuse(not_a_command(self._commands.line, "yes or no"))
        return command in ("yes", "y")

    def _read(self) -> str | None:
        if self._is_person:
            print("> ", end="", flush=True)
        return self._commands.read()


def _say(*lines: str) -> None:
    say(sys.stdout, *lines)

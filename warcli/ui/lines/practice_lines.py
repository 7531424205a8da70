"""Practice by line commands."""

import sys

from warcli.coach.practice_course import Course, Exercise, Pause, Section
from warcli.game.rules import P1, Lifeline, Option
from warcli.ui.keyboard import LIFELINE_KEYS
from warcli.ui.lines.line_commands import Commands
from warcli.ui.progress import waiting_sign
from warcli.ui.streams import say
from warcli.words import practice_text as words
from warcli.words.advice_text import the_idea, verdict
from warcli.words.decision_text import decision_in_words, memory_in_words
from warcli.words.help_text import PRACTICE_COMMANDS, PRACTICE_HELP, RULE_OF_THUMB, how_to_play, not_a_command
from warcli.words.narrator import Narrator
from warcli.words.player_names import Sides

_ANSWERS: dict[str, Option] = {
    **dict.fromkeys(["keep", "k", "next", "n", "flip", ""]),
    **{f"{each}{seat}": each for each in Lifeline for seat in ("", " p1")},
    **{key: each for key, (each, seat) in LIFELINE_KEYS.items() if seat == P1},
}


class LinePractice:
    """A script gets one set. A person is then offered its missed positions, and another."""

    def __init__(self, course: Course) -> None:
        self._course = course
        self._commands = Commands()
        self._is_person = self._commands.is_typed

    def practise(self) -> None:
        goes_on = True
        while goes_on:
            match step := self._course.step:
                case Exercise():
                    goes_on = self._ask(step)
                case Pause.RULE_OF_THUMB:
                    _say(*RULE_OF_THUMB, "")
                    self._course.end_lessons()
                case Pause.SEARCHING:
                    with waiting_sign(words.SEARCHING):
                        while self._course.step is Pause.SEARCHING:
                            self._course.search_a_little()
                case Pause.SCORE:
                    goes_on = self._is_person and self._offer_more()

    def _ask(self, exercise: Exercise) -> bool:
        """Ask one question, and give its verdict. Returns False if the person wants to leave."""
        course, decision, view = self._course, exercise.question.situation, exercise.question.view()
        narrator = Narrator(view)
        sides = Sides.of(narrator.players, P1)
        _say(f"{words.title(exercise)}.", *words.lesson(exercise), *decision_in_words(decision, view, sides))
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
                case "skip" | "s" if exercise.section is Section.LESSONS:
                    course.end_lessons()
                    return True
                case _:
                    self._commands.refuse(not_a_command(self._commands.line, PRACTICE_COMMANDS))
        events, graded = exercise.question.answer(_ANSWERS[command])
        course.answer(graded)
        _say(
            *(line for event in events for line in narrator.tell(event)),
            verdict(graded, sides),
            the_idea(decision),
            "",
        )
        return True

    def _offer_more(self) -> bool:
        """Offer the missed positions, or another set. Returns False if the person wants neither."""
        course = self._course
        _say(words.result(course.sets[-1])[0])
        if course.missed and self._agrees(words.MISSED_AGAIN):
            course.ask_missed_again()
        elif self._agrees(words.ANOTHER_SET):
            course.new_set()
        return course.step is not Pause.SCORE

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

"""Practice by line commands, for scripts, screen readers and terminals that cannot draw."""

import sys
from contextlib import suppress

from warcli.coach.outlook import Option
from warcli.coach.practice.attempt import Attempt
from warcli.coach.practice.lessons import LESSONS
from warcli.coach.practice.positions import Position
from warcli.coach.practice.search import PracticeSet
from warcli.game.errors import WarError
from warcli.game.randomness import fresh_seed
from warcli.game.rules import P1, Lifeline
from warcli.game.text import quoted
from warcli.storage.saved.record import has_had_lessons, note_lessons_done, note_practice
from warcli.ui.keys import LIFELINE_KEYS
from warcli.ui.line_input import LONGEST_LINE, read_lines
from warcli.ui.streams import say
from warcli.ui.tellers import memory_lines
from warcli.words.help import IDEA, rules_in_brief
from warcli.words.memory import comparison_in_words, decision_in_words
from warcli.words.outlook import Sides
from warcli.words.people import players_of
from warcli.words.practice import ABOUT_PRACTICE, judgement, reply, summary

_COMMANDS = "swap, trade, shuffle, keep, memory, lessons, help or quit"
_LESSON_COMMANDS = "swap, trade, shuffle, keep, memory, skip, help or quit"
_HELP = [
    ABOUT_PRACTICE,
    "'swap', 'trade' and 'shuffle' choose a lifeline. 'keep', 'next', 'flip' or an empty line keeps them.",
    "'memory' says what is known of both stacks, 'lessons' teaches how to read it, and 'quit' leaves.",
]
_ANSWERS: dict[str, Option] = {
    **dict.fromkeys(["keep", "k", "next", "n", "flip", ""]),
    **{f"{each}{seat}": each for each in Lifeline for seat in ("", " p1")},
    **{key: each for key, (each, seat) in LIFELINE_KEYS.items() if seat == P1},
}


class _Left(Exception):
    """The input has ended, or has said to quit."""


class _Skipped(Exception):
    """The rest of the lessons is not wanted."""


class LinePractice:
    """A script's mistake raises. A person is told and asked again, and only a person's score is noted."""

    def __init__(self, is_person: bool) -> None:
        self._is_person = is_person
        self._lines = enumerate(read_lines(), start=1)
        self._line = 0, ""

    def practise(self, asked: PracticeSet, with_lessons: bool) -> None:
        with suppress(_Left):
            self._work_through(asked, with_lessons or (self._is_person and not has_had_lessons()))
            while self._is_person and self._wants_another():
                self._work_through(asked._replace(seed=fresh_seed()), with_lessons=False)

    def _work_through(self, asked: PracticeSet, with_lessons: bool) -> None:
        attempt = Attempt(asked, note_practice if self._is_person else None)
        try:
            with attempt:
                if with_lessons:
                    self._teach()
                if self._is_person:
                    _say(ABOUT_PRACTICE, f"Type {_COMMANDS}.", "")
                while not attempt.is_complete:
                    self._ask(attempt)
        finally:  # also after Ctrl-C or a script's mistake
            _say(*summary(attempt))

    def _ask(self, attempt: Attempt) -> None:
        while (position := attempt.next_position()) is None:
            pass
        heading = f"Position {len(attempt.decisions) + 1:,} of {attempt.asked.size:,}."
        question = [heading, *_memory(position), *_choices(position)]
        _say(*question)
        decision = attempt.answer(position, self._answer(position, question))
        _say(
            judgement(decision, _sides(position)),
            *comparison_in_words(position.outlook, _sides(position)),
            "",
        )

    def _teach(self) -> None:
        with suppress(_Skipped):
            for number, lesson in enumerate(LESSONS, start=1):
                position = lesson.position()
                _say(f"Lesson {number} of {len(LESSONS)}: {lesson.answer}. Type 'skip' to skip the lessons.")
                _say(*_memory(position), *(page.text for page in lesson.pages), *_choices(position))
                while (chose := self._answer(position, None)) is not lesson.answer:
                    _say(reply(lesson, position.decide(chose)))
                compared = comparison_in_words(position.outlook, _sides(position))
                _say(reply(lesson, position.decide(chose)), *compared, "")
        if self._is_person:
            note_lessons_done()

    def _answer(self, position: Position, question: list[str] | None) -> Option:
        """The `question` is asked again after the lessons. In a lesson there is none."""
        while (command := self._read()) not in _ANSWERS:
            if command in ("memory", "m"):
                _say(*memory_lines(position.view))
            elif command in ("help", "?"):
                _say(*_HELP, *rules_in_brief(position.view.rules), *IDEA)
            elif command in ("lessons", "l") and question:
                self._teach()
                _say(*question)
            elif command in ("skip", "s") and not question:
                raise _Skipped
            else:
                self._refuse(_COMMANDS if question else _LESSON_COMMANDS)
        return _ANSWERS[command]

    def _wants_another(self) -> bool:
        _say("Another set? Type yes or no.")
        while (command := self._read()) not in ("yes", "y", "no", "n"):
            self._refuse("yes or no")
        return command.startswith("y")

    def _read(self) -> str:
        if self._is_person:
            print("> ", end="", flush=True)
        self._line = _, line = next(self._lines, (0, "quit"))
        command = " ".join(line.lower().split()) if len(line) < LONGEST_LINE else line
        if command in ("quit", "q"):
            raise _Left
        return command

    def _refuse(self, commands: str) -> None:
        number, line = self._line
        message = f"{quoted(line.strip())} is not a command here: use {commands}."
        if not self._is_person:
            raise WarError(f"line {number} of the input: {message}")
        say(sys.stderr, message)


def _say(*lines: str) -> None:
    say(sys.stdout, *lines)


def _sides(position: Position) -> Sides:
    return Sides.of(players_of(position.view), P1)


def _choices(position: Position) -> list[str]:
    return decision_in_words(position.view, position.outlook, players_of(position.view))


def _memory(position: Position) -> list[str]:
    """Without what is coming up, which is told with the choices."""
    told = _choices(position)
    return [line for line in memory_lines(position.view) if line not in told]

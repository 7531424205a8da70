"""Practice at the table: the lessons, each set's positions, and its score."""

from collections.abc import Callable
from enum import Enum, auto
from functools import partial

from warcli.coach.outlook import Option
from warcli.coach.practice.attempt import Attempt
from warcli.coach.practice.lessons import LESSONS, Lesson
from warcli.coach.practice.positions import Position
from warcli.coach.practice.search import PracticeSet
from warcli.game.randomness import fresh_seed
from warcli.game.rules import P1
from warcli.game.text import listed
from warcli.storage.saved.record import has_had_lessons, note_lessons_done, note_practice
from warcli.ui.console import Console
from warcli.ui.keymap import Binding, action_for, explained, legend
from warcli.ui.keys import LIFELINE_KEYS
from warcli.ui.screens.help import show_help
from warcli.ui.screens.score import draw_score, draw_searching
from warcli.ui.table.animation import Scene
from warcli.ui.table.drawings import Spread
from warcli.ui.table.picture import draw_table
from warcli.ui.table.table import Comparison, Table
from warcli.words.help import unused_key
from warcli.words.practice import ABOUT_PRACTICE, judgement, reply

_ONWARD = ("enter", "space", "right")
_BACK = ("b", "left", "backspace")


class Move(Enum):
    """What a key asks for, if it is no answer."""

    ON = auto()
    BACK = auto()
    SKIP = auto()
    LESSONS = auto()
    HELP = auto()
    QUIT = auto()


Bindings = list[Binding[Option | Move]]


class _Left(Exception):
    """The person has quit."""


def _bind(keys: tuple[str, ...], label: str, result: Option | Move, help: str = "") -> Binding[Option | Move]:
    return Binding(keys, label, lambda: result, help)


_ANSWERS = [  # the table lists them, so the legend does not
    *(_bind((key,), "", each, each) for key, (each, seat) in LIFELINE_KEYS.items() if seat == P1),
    _bind(("n", "k"), "", None, "keep your lifelines"),
]
_ALWAYS = [_bind(("?",), "help", Move.HELP), _bind(("q",), "quit", Move.QUIT)]
_TO_LESSONS = _bind(("l",), "lessons", Move.LESSONS, "the lessons on reading the memory")
_SKIP = _bind(("s",), "skip lessons", Move.SKIP)


def practise(
    console: Console,
    first: PracticeSet | None = None,
    with_lessons: bool = False,
    on_start: Callable[[Attempt], None] = lambda attempt: None,
) -> None:
    """One set after another, until the person quits. A first visit begins with the lessons."""
    screen, asked = _PracticeScreen(console), first or PracticeSet(fresh_seed())
    with_lessons = with_lessons or not has_had_lessons()
    try:
        while True:
            with Attempt(asked, note_practice) as attempt:
                on_start(attempt)
                if with_lessons:
                    screen.teach()
                while not attempt.is_complete:
                    screen.ask(attempt)
            screen.show_score(attempt)
            asked, with_lessons = asked._replace(seed=fresh_seed()), False
    except _Left:
        return


class _PracticeScreen:
    def __init__(self, console: Console) -> None:
        self._console = console

    def teach(self) -> None:
        for number, lesson in enumerate(LESSONS, start=1):
            if not self._give(lesson, f"Lesson {number} of {len(LESSONS)}: {lesson.answer}"):
                break
        note_lessons_done()  # if it cannot be noted, neither can the score, and that is said

    def ask(self, attempt: Attempt) -> None:
        position, answered = self._wait_for(attempt), len(attempt.decisions)
        table = _table(position, f"Practice {answered + 1:,} of {attempt.asked.size:,}")
        table.status = f"{attempt.right:,} right" if answered else ""
        table.deciders = [P1]
        chose = self._press(table, [*_ANSWERS, _TO_LESSONS, *_ALWAYS])
        assert not isinstance(chose, Move)
        decision = attempt.answer(position, chose)
        table.status = f"{attempt.right:,} right"
        table.comparison = Comparison(position.outlook, chose, judgement(decision, table.sides(P1)))
        onward = "your score" if attempt.is_complete else "next position"
        self._press(table, [_bind(_ONWARD, onward, Move.ON), _TO_LESSONS, *_ALWAYS])

    def show_score(self, attempt: Attempt) -> None:
        bindings = [_bind(("enter",), "another set", Move.ON), _TO_LESSONS, _ALWAYS[-1]]
        while True:
            self._console.show(partial(draw_score, attempt, legend(bindings)))
            action = action_for(bindings, self._console.keys.key(ignoring=_ONWARD).name)
            if action and self._obey(action()) is Move.ON:
                return

    def _give(self, lesson: Lesson, title: str) -> bool:
        """Its pages, and then its question until that is answered rightly. False if the rest is skipped."""
        position, page = lesson.position(), 0
        table = _table(position, title)
        while True:
            is_question, back = page == len(lesson.pages), _bind(_BACK, "back" if page else "", Move.BACK)
            table.deciders, table.keyed_seats = ([P1], [P1]) if is_question else ([], [])
            if is_question:
                table.status, forward = "your turn", _ANSWERS
            else:
                text, about_grid = lesson.pages[page]
                table.status, table.notice = (
                    f"{page + 1}/{len(lesson.pages)}",
                    [f"{about_grid} {text}".strip()],
                )
                forward = [_bind(_ONWARD, "go on", Move.ON)]
            match self._press(table, [*forward, back, _SKIP, *_ALWAYS]):
                case Move.SKIP:
                    return False
                case Move() as move:
                    page, table.notice = max(0, page + (1 if move is Move.ON else -1)), []
                case chose:
                    table.notice = [reply(lesson, position.decide(chose))]
                    if chose is lesson.answer:
                        break
        table.comparison, table.notice = Comparison(position.outlook, lesson.answer, table.notice[0]), []
        table.status, onward = "", "practise" if lesson is LESSONS[-1] else "next lesson"
        return self._press(table, [_bind(_ONWARD, onward, Move.ON), _SKIP, *_ALWAYS]) is Move.ON

    def _wait_for(self, attempt: Attempt) -> Position:
        """Keys that are pressed meanwhile are dropped, since they cannot be meant as its answer."""
        keys = self._console.keys
        while (position := attempt.next_position()) is None:
            self._console.show(partial(draw_searching, legend(_ALWAYS[-1:])))
            while keys.peek(0):
                if action := action_for(_ALWAYS[-1:], keys.key().name):
                    self._obey(action())
        return position

    def _press(self, table: Table, bindings: Bindings) -> Option | Move:
        """Show the table until a key is pressed that leads on from it."""
        table.keys, notice = legend(bindings), table.notice
        while True:
            self._console.show(partial(draw_table, table))
            key = self._console.keys.key(ignoring=_ONWARD)
            table.notice = notice
            if (action := action_for(bindings, key.name)) is None:
                table.notice = _how_to_go_on(table) or [*notice, *unused_key(key.name, key.text)]
            elif (result := self._obey(action())) is Move.HELP:
                show_help(self._console, table.view.rules, [ABOUT_PRACTICE], explained(bindings))
            elif result is not Move.LESSONS:
                return result

    def _obey(self, result: Option | Move) -> Option | Move:
        if result is Move.QUIT:
            raise _Left
        if result is Move.LESSONS:
            self.teach()
        return result


def _table(position: Position, title: str) -> Table:
    """Without the cards and the news of the round before, which would be taken for the round to come."""
    table = Table(position.view, len(position.view.events), keyed_seats=[P1])
    table.title, table.scene = title, Scene(position.view.sizes, [Spread([]), Spread([])], "")
    table.log.clear()
    return table


def _how_to_go_on(table: Table) -> list[str]:
    """After a key that is no answer, where one is due."""
    is_due = table.deciders and not table.comparison
    return [f"Choose with {listed([each.title for each in _ANSWERS], 'or')}."] if is_due else []

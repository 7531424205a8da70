"""One decision on its own, for practice and for trying a mistake again."""

from collections.abc import Callable, Sequence
from functools import partial

from warcli.coach.grading import GradedChoice
from warcli.coach.practice_questions import Question
from warcli.game.rules import Option
from warcli.ui.keyboard import key_for
from warcli.ui.screens.screen import SPACE_OR_ENTER, Binding, Screen
from warcli.ui.screens.table_screen import TableScreen, TableSettings
from warcli.ui.table.animation import one_by_one
from warcli.ui.table.table_state import Table, TableBuilder
from warcli.words.advice_text import the_idea, verdict
from warcli.words.decision_text import option_name
from warcli.words.help_text import choose_with, how_to_play
from warcli.words.text_style import bold


class QuestionScreen(TableScreen):
    """Any `pages` come first, under the picture. The answer is played out, and `then` follows the verdict."""

    def __init__(
        self,
        question: Question,
        title: str,
        settings: TableSettings,
        on_answer: Callable[[GradedChoice], object],
        then: Callable[[], Screen],
        pages: Sequence[str] = (),
        other_keys: Sequence[Binding] = (),
    ) -> None:
        super().__init__(TableBuilder(question.view(), len(question.past), is_played=True), settings)
        self._question, self._title, self._on_answer, self._then = question, title, on_answer, then
        self._pages, self._other_keys = list(pages), other_keys
        self._graded: GradedChoice | None = None

    def table(self) -> Table:
        return super().table()._replace(title=self._title)

    def at_rest(self) -> Table:
        if graded := self._graded:
            said = bold(verdict(graded, self.builder.sides(graded.by))), the_idea(graded.situation)
            return self.builder.at_rest()._replace(said=said)
        table = self.builder.at_decision(self._question.situation, with_news=False)
        return table._replace(said=(bold(self._pages[0]),), choices=()) if self._pages else table

    def bindings(self) -> list[Binding]:
        view, seat = self.builder.view, self._question.seat
        others = [*self._other_keys, *self.more_key(), self.help_key(how_to_play(view.rules))]
        if self._graded or self._pages:
            return [
                Binding(SPACE_OR_ENTER, "go on", self._then if self._graded else self._turn_page),
                *others,
            ]
        answers = [
            Binding((key_for(each, seat),), "", partial(self._answer, each), option_name(each), spends=True)
            for each in [*view.lifelines(seat), None]
        ]
        refuse = partial(self._refuse, answers)
        return [*answers, *others, Binding((*SPACE_OR_ENTER, "n"), "", refuse, repeats=True)]

    def _turn_page(self) -> None:
        del self._pages[0]

    def _refuse(self, answers: list[Binding]) -> None:
        self.notice = choose_with([each.title for each in answers])

    def _answer(self, option: Option) -> None:
        events, self._graded = self._question.answer(option)
        self._on_answer(self._graded)
        self.play(one_by_one(events, self.builder))

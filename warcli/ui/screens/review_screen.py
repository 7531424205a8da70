"""A game's chart, decisions and notable wars. A mistake can be tried again before it is explained."""

from collections.abc import Callable
from functools import partial
from math import inf

from warcli.coach.grading import GradedChoice
from warcli.coach.practice_questions import Question
from warcli.coach.review import Review, chart_chances
from warcli.game.setup import Setup
from warcli.game.view import View
from warcli.ui.screens.question_screen import QuestionScreen
from warcli.ui.screens.screen import Binding, Screen, back_key, page_columns
from warcli.ui.screens.table_screen import TableSettings
from warcli.ui.screens.watch_screen import WatchScreen
from warcli.words import review_text as words
from warcli.words.charts import CHART_COLUMNS
from warcli.words.player_names import players_of
from warcli.words.text_style import bold, clip, hanging, wrapped

_CHART_FROM = 20  # a window with fewer rows gets no chart


class ReviewScreen(Screen):
    """A list of a game's moments to choose from. `review` is None if the game was not graded."""

    def __init__(
        self,
        setup: Setup,
        view: View,
        review: Review | None,
        settings: TableSettings,
        back: Screen,
        play_on_from: Callable[[int], Screen],
    ) -> None:
        self._setup, self._view, self._settings = setup, view, settings
        self._play_on_from = play_on_from
        self.back = back_key(lambda: back)._replace(keys=("esc", "space"), is_kept=True)
        choices = review.choices if review else []
        self._scores = words.scores(view, review, players_of(view, short=True)) if review else []
        self._moments = words.moments_of(view, choices)
        self._unexplained = {
            index
            for index, each in enumerate(self._moments)
            if isinstance(each, GradedChoice) and each.is_scored and not each.grade.is_right
        }
        self._chosen = min(self._unexplained, default=0)
        self._chances: list[float | None] = []  # the chart's, which are worked out once the list is in sight

    def picture(self, columns: int, rows: int) -> list[str]:
        inner = page_columns(columns)
        head = wrapped(list(map(bold, self._scores)), inner)
        if rows >= _CHART_FROM and words.has_chart(self._view):
            head += [
                "",
                *words.chart(self._view, self._chances or [None], self._moments, inner, rows // 8),
                "",
            ]
        return self.page(head + self._list(inner, rows - len(head) - 2), columns, rows)

    def bindings(self) -> list[Binding]:
        if not self._moments:
            return []
        moment, is_unexplained = self._moments[self._chosen], self._chosen in self._unexplained
        is_decision = isinstance(moment, GradedChoice) and moment.situation.is_decision
        return [
            Binding(("enter",), "try again" if is_decision else "see it", self._open),
            Binding(("a",), "answer" if is_unexplained else "", self._explain),
            Binding(("down", "tab"), "choose", partial(self._move, 1), shown_as="↑↓", repeats=True),
            Binding(("up",), "", partial(self._move, -1), repeats=True),
            Binding(("p",), "play on", self.trying(partial(self._play_on_from, moment.round))),
        ]

    def seconds(self) -> float:
        return 0 if words.has_chart(self._view) and not self._chances else inf

    def tick(self) -> None:
        self._chances = list(chart_chances(self._view, CHART_COLUMNS))

    def _list(self, columns: int, rows: int) -> list[str]:
        """A line for each moment around the chosen one, which is told in full."""
        if not self._moments:
            return []

        moment = self._moments[self._chosen]
        story = words.story(moment, self._view, with_answer=self._chosen not in self._unexplained)
        chosen = hanging(f"{bold('▶')} {words.label(moment)}", story, columns)
        others = max(0, rows - len(chosen))
        first = max(0, min(self._chosen - others // 2, len(self._moments) - 1 - others))
        lines = [
            clip(f"  {words.label(each)}{words.gist(each, self._view)}", columns)
            for each in self._moments[first : first + others + 1]
        ]
        at = self._chosen - first
        lines[at : at + 1] = chosen
        return lines + [""] * (min(rows, len(self._moments) + 2) - len(lines))

    def _move(self, by: int) -> None:
        self._chosen = (self._chosen + by) % len(self._moments)

    def _explain(self) -> None:
        self._unexplained.discard(self._chosen)

    def _open(self) -> Screen:
        moment, view = self._moments[self._chosen], self._view
        if not (isinstance(moment, GradedChoice) and moment.situation.is_decision):
            return WatchScreen(view, moment.events_before + 1, self._settings, back=self)
        question = Question(self._setup, view.events[: moment.events_before], moment.situation)
        title = f"Round {moment.round:,} again"
        screen = QuestionScreen(question, title, self._settings, lambda _: self._explain(), lambda: self)
        screen.back = back_key(lambda: self)
        return screen

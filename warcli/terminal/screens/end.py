"""The end of a game with its review, and the way back to the moments at which it turned."""

from collections.abc import Callable
from enum import Enum
from functools import partial
from typing import NamedTuple

from warcli.analysis.advice import deciders
from warcli.analysis.review import Decision, Moment, Review, review
from warcli.game.view import View
from warcli.terminal.console import Console
from warcli.terminal.layout import Panel, arrange, gap, inner_columns, wrapped
from warcli.terminal.screens.play import PLAYING_KEYS
from warcli.terminal.screens.watch import stepped
from warcli.terminal.style import SEAT_INKS, bold, centred, key_legend, red, width
from warcli.terminal.table.picture import draw_table
from warcli.terminal.table.table import Table
from warcli.terminal.words.charts import chance_chart
from warcli.terminal.words.events import Narrator, length
from warcli.terminal.words.help import unused_key
from warcli.terminal.words.review import marks, moment_in_words, skill_and_luck, turning_point
from warcli.terminal.words.summary import outcome, remarks

_WIDEST = 130


class EndChoice(Enum):
    REMATCH = "r"
    MENU = "m"
    QUIT = "q"


class TryAgain(NamedTuple):
    round: int


class EndScreen:
    """A finished game's result and review.

    `facts` are lines to stand under them. `to_share` gives further lines, once the review is there.
    """

    def __init__(
        self, view: View, facts: list[str], to_share: Callable[[Review], list[str]] = lambda _: []
    ) -> None:
        self.review: Review | None = None
        self.notice: list[str] = []
        self._view = view
        self._facts = facts
        self._to_share = to_share
        self._names = Narrator(view, short_names=True).names
        self._chosen = 0

    def ask(self, console: Console) -> EndChoice | TryAgain:
        if self.review is None:
            console.show(self.picture)  # at once, since a very long game takes a while to review
            self.review = review(self._view)
        moments = self.review.turning_points
        while True:
            console.show(self.picture)
            key = console.keys.key(ignoring=PLAYING_KEYS)
            self.notice = []
            if key.name in ("r", "m", "q"):
                return EndChoice(key.name)
            if not moments:
                self.notice = unused_key(key)
            elif key.name == "t":
                return TryAgain(moments[self._chosen].round)
            elif key.name == "enter":
                if again_from := _look_at(console, self._view, moments[self._chosen]):
                    return TryAgain(again_from)
            elif key.name in ("up", "down", "tab"):
                self._chosen = (self._chosen + (-1 if key.name == "up" else 1)) % len(moments)
            elif key.name in map(str, range(1, len(moments) + 1)):
                self._chosen = int(key.name) - 1
            else:
                self.notice = unused_key(key)

    def picture(self, columns: int, rows: int) -> list[str]:
        inner, view, found = inner_columns(columns, _WIDEST), self._view, self.review
        result = " ".join([outcome(view), f"{length(view.rounds, view.wars)}.", *remarks(view)])
        keys, facts = {"r": "rematch", "m": "menu", "q": "quit"}, self._facts
        if found and found.turning_points:
            keys = {"Enter": "see it", "t": "try again from there"} | keys
        if found:
            facts = [*facts, *map(bold, self._to_share(found))]
        above = [Panel(3, self._celebration(inner)), Panel(0, wrapped([result], inner), at_least=1)]
        below = [
            gap(7),
            Panel(2, wrapped(facts, inner)),
            Panel(1, wrapped(list(map(bold, self.notice)), inner)),
            gap(9),
            Panel(1, key_legend(keys, inner)),
        ]
        room = rows - sum(len(panel.lines) for panel in above + below if panel.rank < 4)
        return arrange(
            [*above, *(self._review_panels(found, inner, room) if found else []), *below],
            inner,
            columns,
            rows,
        )

    def _review_panels(self, found: Review, columns: int, rows: int) -> list[Panel]:
        view, names = self._view, self._names
        told = Panel(5, wrapped(skill_and_luck(view, found, names), columns))
        moments = []
        for index, moment in enumerate(found.turning_points):
            lines, chosen = turning_point(index + 1, moment, view, names, columns - 2), index == self._chosen
            if not chosen and rows < 28 and len(lines) > 1:
                lines = [f"{lines[0]}…"]
            lines = [f"{bold('▶') if chosen and not row else ' '} {line}" for row, line in enumerate(lines)]
            moments.append(Panel(4 if chosen else 6, lines))
        # The chart leaves room for the longest sentence, so that it keeps its size from one to the next.
        half = max(1, min(8, (rows - len(told.lines) - (9 if rows < 28 else 14)) // 2))
        chart = chance_chart(found.chances, names, columns, half, marks(found)) if view.rounds > 1 else []
        return [gap(8), Panel(6, chart), gap(8), told, gap(7), *moments]

    def _celebration(self, columns: int) -> list[str]:
        """For a person who has won."""
        winner = self._view.end.winner if self._view.end else None
        if winner is None or winner not in self._view.people:
            return []
        ink = SEAT_INKS[winner]
        words = "Y O U   W I N !" if len(self._view.people) == 1 else f"{self._names[winner].upper()} WINS!"
        inside = f"  ♠ {red('♥')}   {ink(bold(words))}   {red('♦')} ♣  "
        rule = "═" * width(inside)
        return [
            centred(line, columns)
            for line in (ink(f"╔{rule}╗"), ink("║") + inside + ink("║"), ink(f"╚{rule}╝"))
        ]


def _look_at(console: Console, game: View, moment: Moment) -> int | None:
    """The table as it was then, to step around in. Gives the round to play on from, if that is the wish."""
    table = Table(game, moment.events, keyed_seats=[])
    while True:
        view = table.view
        table.deciders = deciders(view)
        if len(view.events) == moment.events:
            table.notice = table.notice or [moment_in_words(moment, table.narrator.names)]
            table.deciders = [moment.by] if isinstance(moment, Decision) else table.deciders
        table.keys = {
            "t": "try again from here",
            "n": "step",
            "b": "back",
            "m": "memory",
            "q": "to the review",
        }
        table.status = "looking back"
        console.show(partial(draw_table, table))
        key = console.keys.key()
        if key.name in ("q", "enter"):
            return None
        if key.name == "t":
            return min(view.rounds + 1, game.rounds)
        if key.name == "m":
            table.shows_memory = not table.shows_memory
        elif moved := stepped(table, game, "n" if key.name == "space" else key.name):
            table = moved
        else:
            table.notice = unused_key(key)

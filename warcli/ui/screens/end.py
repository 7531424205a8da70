"""The end of a game with its review, and the way back to each of its decisions."""

from collections.abc import Callable
from enum import Enum
from functools import partial
from typing import NamedTuple

from warcli.coach.decisions import Decision
from warcli.coach.review import Review, review_in_steps
from warcli.game.view import View
from warcli.ui.console import Console
from warcli.ui.keymap import Binding, action_for, legend
from warcli.ui.layout import Panel, arrange, fitted, gap, inner_columns, wrapped
from warcli.ui.screens.look_back import LookBack
from warcli.ui.screens.pace import PLAYING_KEYS
from warcli.words.charts import chance_chart
from warcli.words.events import Narrator, length
from warcli.words.help import unused_key
from warcli.words.review import Entry, entries, entry_lines, marks, scores, story
from warcli.words.style import SEAT_INKS, bold, centred, dim, key_legend, red
from warcli.words.summary import outcome, remarks

_WIDEST = 110
_EVENTS_BETWEEN_KEYS = 300  # while a game is being reviewed
_SHORT = 16  # rows; in so few, a reason is left to the comparison
_LIST_ROWS = 7  # that the list gets before the chart has any


class EndChoice(Enum):
    REMATCH = "r"
    MENU = "m"
    QUIT = "q"


class TryAgain(NamedTuple):
    round: int


_Answer = EndChoice | TryAgain | None  # None to stay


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
        self._narrator = Narrator(view, short_names=True)
        self._steps = review_in_steps(view)
        self._entries: list[Entry] = []
        self._chosen = 0

    def ask(self, console: Console) -> EndChoice | TryAgain:
        show = partial(console.show, partial(self._picture, console))
        if self.review is None:
            show()  # at once, since a very long game takes a while to review
            if answer := self._make_review(console):
                return answer
        while True:
            show()
            key = console.keys.key(ignoring=PLAYING_KEYS)
            self.notice = []
            if not (action := action_for(self._bindings(console), key.name)):
                self.notice = unused_key(key.name, key.text)
            elif answer := action():
                return answer

    def _make_review(self, console: Console) -> _Answer:
        """A key that leaves the screen is obeyed meanwhile."""
        for number, found in enumerate(self._steps, start=1):
            if found:
                self.review, self._entries = found, entries(self._view, found, self._narrator.players)
                self._chosen = max(range(len(self._entries)), key=self._cost, default=0)
            elif number % _EVENTS_BETWEEN_KEYS == 0 and console.keys.peek(0, ignoring=PLAYING_KEYS):
                action = action_for(self._bindings(console), console.keys.key().name)
                if action:
                    return action()
        return None

    def _cost(self, index: int) -> float:
        moment = self._entries[index].moment
        return moment.loss if isinstance(moment, Decision) and moment.is_mistake else 0

    def _bindings(self, console: Console) -> list[Binding[_Answer]]:
        leaving: list[Binding[_Answer]] = [
            Binding(("r",), "rematch", lambda: EndChoice.REMATCH),
            Binding(("m",), "menu", lambda: EndChoice.MENU),
            Binding(("q",), "quit", lambda: EndChoice.QUIT),
        ]
        if not self._entries:
            return leaving
        entry = self._entries[self._chosen]
        look = "compare" if isinstance(entry.moment, Decision) else "see it"
        return [
            Binding(("down", "tab"), "choose", partial(self._move, 1), shown_as="↑↓"),
            Binding(("up",), "", partial(self._move, -1)),
            Binding(("enter",), look, partial(self._look_at, console, entry)),
            Binding(("t",), "try again", lambda: TryAgain(entry.moment.round)),
            *leaving,
        ]

    def _move(self, by: int) -> None:
        self._chosen = (self._chosen + by) % len(self._entries)

    def _look_at(self, console: Console, entry: Entry) -> TryAgain | None:
        again_from = LookBack(console, self._view, entry).ask()
        return TryAgain(again_from) if again_from else None

    def _picture(self, console: Console, columns: int, rows: int) -> list[str]:
        inner, view, found = inner_columns(columns, _WIDEST), self._view, self.review
        players = self._narrator.players
        result = [outcome(view), f"{length(view.rounds, view.wars)}.", *remarks(view)]
        above = [
            Panel(5, self._celebration(inner)),
            Panel(0, wrapped([" ".join(result if rows > _SHORT else result[:1])], inner), at_least=1),
            Panel(
                2,
                wrapped(scores(view, found, players) if found else ["Reviewing the game…"], inner),
                at_least=1,
            ),
            Panel(4, wrapped(story(found, players) if found else [], inner)),
            gap(8),
            Panel(6, self._chart(found, inner, rows) if found else []),
            gap(8),
        ]
        with_reason = rows > _SHORT
        listed = self._list(inner, rows, with_reason)
        below = [
            gap(7),
            Panel(3, wrapped(self._facts, inner)),
            Panel(2, wrapped(list(map(bold, self._to_share(found) if found else [])), inner)),
            Panel(0, wrapped(list(map(bold, self.notice)), inner)),
            gap(9),
            Panel(0, key_legend(legend(self._bindings(console)), inner)),
        ]
        # The list gets a few rows early, and then whatever the rest has left.
        least = min(
            len(listed),
            max(len(self._entry(self._chosen, inner, with_reason)) + 1, min(_LIST_ROWS, rows // 3)),
        )
        shown = fitted([*above, Panel(1, [""] * least, at_least=1), *below], rows)
        room = rows - sum(map(len, shown)) + len(shown[len(above)])
        shown[len(above)] = self._list(inner, room, with_reason)
        return arrange([Panel(0, lines) for lines in shown], inner, columns, rows)

    def _chart(self, found: Review, columns: int, rows: int) -> list[str]:
        if self._view.rounds < 2:
            return []
        symbols = marks(self._entries)
        if self._entries:
            number = self._entries[self._chosen].moment.round
            symbols = {each: mark for each, mark in symbols.items() if each != number} | {number: "▶"}
        half = max(2, min(6, (rows - 20) // 3))
        return chance_chart(found.chances, self._narrator.names, columns, half, symbols)

    def _list(self, columns: int, rows: int, with_reason: bool) -> list[str]:
        """Whole entries around the chosen one, which alone may have its reason."""
        chosen, count = self._chosen, len(self._entries)
        shown, first, last = self._entry(chosen, columns, with_reason), chosen, chosen
        for distance in range(1, rows):
            for index in (chosen - distance, chosen + distance):
                if 0 <= index < count and index in (first - 1, last + 1):
                    more, is_all = self._entry(index, columns, with_reason=False), last - first + 2 == count
                    if len(shown) + len(more) + (0 if is_all else 1) <= rows:
                        shown = more + shown if index < first else shown + more
                        first, last = min(first, index), max(last, index)
        hidden = {"↑": first, "↓": max(0, count - 1 - last)}
        if any(hidden.values()):
            shown.append(dim("    " + "   ".join(f"{arrow} {n} more" for arrow, n in hidden.items() if n)))
        return shown[:rows]

    def _entry(self, index: int, columns: int, with_reason: bool) -> list[str]:
        if not self._entries:
            return []
        first, *rest = entry_lines(self._entries[index], columns - 2, with_reason)
        return [f"{bold('▶') if index == self._chosen else ' '} {first}", *(f"  {line}" for line in rest)]

    def _celebration(self, columns: int) -> list[str]:
        """For a person who has won."""
        winner = self._view.end.winner if self._view.end else None
        if winner is None or winner not in self._view.people:
            return []
        ink, name = SEAT_INKS[winner], self._narrator.names[winner]
        words = "Y O U   W I N !" if len(self._view.people) == 1 else f"{name.upper()} WINS!"
        return [centred(f"♠ {red('♥')}   {ink(bold(words))}   {red('♦')} ♣", columns)]

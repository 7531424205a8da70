"""The table as it was at an earlier moment, with the choices of a decision side by side."""

from functools import partial

from warcli.coach.decisions import Decision
from warcli.coach.stops import deciders
from warcli.game.view import View
from warcli.ui.console import Console
from warcli.ui.keymap import Binding, action_for, legend
from warcli.ui.table.picture import draw_table
from warcli.ui.table.table import Table
from warcli.words.help import unused_key
from warcli.words.review import Entry

STEP_ON, STEP_BACK = ("n", "right"), ("b", "left", "backspace")


def compare(console: Console, game: View, decisions: list[Decision]) -> None:
    """Each decision in turn, until a key is pressed. That key does nothing else."""
    for decision in decisions:
        table = Table(game, decision.events, keyed_seats=[])
        table.show_comparison(decision)
        table.status = "looking back"
        table.keys = {"any key": "return to the game" if decision is decisions[-1] else "next"}
        console.show(partial(draw_table, table))
        console.keys.key(ignoring=("c",))


def stepped(table: Table, game: View, events: int) -> Table:
    """The table one event on, for 1, or back, for -1."""
    seen = len(table.view.events)
    if events > 0:
        for event in game.events[seen : seen + 1]:
            table.see(event)
        return table
    earlier = Table(game, max(0, seen - 1), table.keyed_seats)
    earlier.shows_memory = table.shows_memory
    return earlier


class LookBack:
    """An entry of a review on the table, to step around from."""

    def __init__(self, console: Console, game: View, entry: Entry) -> None:
        self._console = console
        self._game = game
        self._entry = entry
        self._table = Table(game, entry.moment.events, keyed_seats=[])
        self._again_from: int | None = None
        self._done = False
        if not isinstance(entry.moment, Decision):  # luck shows in what the event brought
            self._table.see(game.events[entry.moment.events])
        self._home = len(self._table.view.events)

    def ask(self) -> int | None:
        """The round to play on from, if that is the wish."""
        bindings: list[Binding[None]] = [
            Binding(("t",), "try again from here", self._try_again),
            Binding((*STEP_ON, "space"), "step", partial(self._step, 1)),
            Binding(STEP_BACK, "back", partial(self._step, -1)),
            Binding(("m",), "memory", self._toggle_memory),
            Binding(("q", "enter"), "return to the review", self._leave),
        ]
        while not self._done:
            self._draw(legend(bindings))
            key = self._console.keys.key()
            self._table.notice = []
            if action := action_for(bindings, key.name):
                action()
            else:
                self._table.notice = unused_key(key.name, key.text)
        return self._again_from

    def _draw(self, keys: dict[str, str]) -> None:
        table, (moment, _, _, text, detail) = self._table, self._entry
        table.keys, table.status = keys, "looking back"
        if len(table.view.events) != self._home:
            table.deciders = deciders(table.view)
        elif isinstance(moment, Decision):
            table.show_comparison(moment)
        else:
            table.notice = table.notice or [f"{text} {detail}"]
        self._console.show(partial(draw_table, table))

    def _step(self, events: int) -> None:
        self._table = stepped(self._table, self._game, events)

    def _toggle_memory(self) -> None:
        self._table.shows_memory = not self._table.shows_memory

    def _try_again(self) -> None:
        view = self._table.view
        at_home = len(view.events) == self._home
        self._again_from = self._entry.moment.round if at_home else min(view.rounds + 1, self._game.rounds)
        self._leave()

    def _leave(self) -> None:
        self._done = True

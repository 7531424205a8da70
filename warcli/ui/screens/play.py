"""Playing at the table: what each key does."""

from collections.abc import Callable
from functools import partial

from warcli.coach.decisions import Decision, judge
from warcli.coach.outlook import Option
from warcli.coach.stops import StopFinder
from warcli.game.errors import IllegalChoice
from warcli.game.events import FLIP, Event
from warcli.game.match import Match
from warcli.game.rules import P2, Allowance, Lifeline, Seat
from warcli.ui.console import Console
from warcli.ui.keymap import Binding, action_for, explained, legend
from warcli.ui.keys import LIFELINE_KEYS
from warcli.ui.preferences import Preferences
from warcli.ui.screens.help import show_help
from warcli.ui.screens.look_back import compare
from warcli.ui.screens.pace import AUTO, TO_DECISION, TO_WAR, Pace, Pacer
from warcli.ui.table.table import Table
from warcli.words.advice import no_hint
from warcli.words.help import FIRST_STEPS, about_saving, unused_key


class TableGame:
    """One game at the table."""

    def __init__(
        self,
        console: Console,
        match: Match,
        preferences: Preferences,
        resume_path: Callable[[], str | None],
        status: str = "",
    ) -> None:
        self._console = console
        self._match, self._view = match, match.view
        self._preferences = preferences
        self._resume_path = resume_path
        self.table = Table(self._view, len(self._view.events), self._view.people)
        self.table.status, self.table.shows_memory = status, preferences.shows_memory
        self._pacer = Pacer(console, self.table, preferences.delay)
        self._judged: list[Decision] = []  # each person's latest, before the last round that had any
        self._stops = StopFinder(self._view)
        self._left = False

    def play(self) -> None:
        """Until the game is over or the player leaves."""
        self._pacer.show(self._match.begin())
        if not self._view.rounds and self._may_decide() and not self._stops.deciders():
            self.table.notice = FIRST_STEPS
        while not (self._view.end or self._left):
            self.table.deciders = self._stops.deciders()
            bindings = self._bindings()
            key = self._pacer.ask(legend(bindings))
            if action := action_for(bindings, key.name):
                action()
            else:
                self.table.notice = unused_key(key.name, key.text) or self.table.notice
        if self._view.end:
            self._pacer.linger_at_end()

    def _bindings(self) -> list[Binding[None]]:
        view, preferences = self._view, self._preferences
        onward = "next decision" if self._may_decide() else "play to the end"
        hint = "hint" if any(map(view.lifelines, view.people)) else ""
        return [
            Binding(("n",), onward, partial(self._play_on, TO_DECISION), "play on to the next decision"),
            Binding(("h",), hint, self._hint, "hint: the best choice now, and why"),
            Binding(
                ("c",), "compare" if self.table.verdicts else "", self._compare, "compare the last choices"
            ),
            Binding(("space", "enter"), "one round", self._flip, "play one round"),
            Binding(("w",), "", partial(self._play_on, TO_WAR), "play on through the next war"),
            Binding(("a",), "", partial(self._play_on, AUTO), "play to the end without stopping"),
            *(
                Binding((key,), "", partial(self._use, lifeline, seat), self._about(lifeline, seat))
                for key, (lifeline, seat) in LIFELINE_KEYS.items()
            ),
            Binding(("v",), "", self._toggle_verdicts, f"turn verdicts {_other(preferences.shows_verdicts)}"),
            Binding(("m",), "", self._toggle_memory, f"turn the memory {_other(preferences.shows_memory)}"),
            Binding(("?",), "help", self._help),
            Binding(("q",), "quit", self._quit),
        ]

    def _about(self, lifeline: Lifeline, seat: Seat) -> str:
        view = self._view
        if seat not in view.people or view.rules.lifelines is Allowance.NONE:
            return ""
        return f"{lifeline}, for {self.table.narrator.players[seat]}" if P2 in view.people else lifeline

    def _may_decide(self) -> bool:
        """Now or later: where lifelines come back, a lost war can bring one."""
        view = self._view
        return view.rules.lifelines is Allowance.REFILL or any(map(view.lifelines, view.people))

    def _flip(self) -> None:
        self._record(self._judge(self._stops.deciders(), None))
        self._pacer.show(self._match.apply(FLIP))

    def _play_on(self, pace: Pace) -> None:
        view, wars = self._view, self._view.wars
        if pace is not TO_WAR and self._preferences.delay is None and not self._may_decide():
            self._pacer.hurry(self._play_out)
            return
        self._record(self._judge(self._stops.deciders(), None))
        while True:
            events = self._match.apply(FLIP)
            skipped_by = self._pacer.show(events, pace)
            if view.end or skipped_by not in (None, pace.carried_on_by):
                return
            if pace is not AUTO and (self._stops.deciders() or (pace is TO_WAR and view.wars > wars)):
                return
            if self._pacer.pause(
                events[-1], pace, {"any key": "stop"} if pace is AUTO else legend(self._bindings())
            ):
                return

    def _play_out(self) -> list[Event]:
        events = []
        while not self._view.end:
            events += self._match.apply(FLIP)
        return events

    def _use(self, lifeline: Lifeline, seat: Seat) -> None:
        judged = self._judge([seat] if lifeline in self._view.lifelines(seat) else [], lifeline)
        try:
            events = self._match.use(lifeline, seat)
        except IllegalChoice as error:
            self.table.notice = [self.table.narrator.refusal(lifeline, seat, error)]
            return
        self._record(judged)
        self._pacer.show(events)

    def _judge(self, seats: list[Seat], chose: Option) -> list[Decision]:
        return [judge(self._view, seat, chose) for seat in seats]

    def _record(self, decisions: list[Decision]) -> None:
        if decisions:
            seats, number = [each.by for each in decisions], decisions[0].round
            self._judged = [each for each in self._judged if each.round == number and each.by not in seats]
            self._judged += decisions
        self.table.verdicts = self._judged if self._preferences.shows_verdicts else []

    def _hint(self) -> None:
        """Each press shows the next person's, and then none."""
        view, table = self._view, self.table
        seats = sorted(filter(view.lifelines, view.people), key=lambda seat: seat not in table.deciders)
        shown = seats.index(table.comparison.outlook.evaluation.seat) + 1 if table.comparison else 0
        table.comparison, table.notice = None, []
        if not seats:
            table.notice = [no_hint(view.rules, table.narrator.players[view.people[0]])]
        elif shown < len(seats):
            table.show_hint(seats[shown])

    def _compare(self) -> None:
        if self._judged:
            compare(self._console, self._view, self._judged)
        else:
            self.table.notice = ["There is no decision to compare yet."]

    def _toggle_verdicts(self) -> None:
        shown = self._preferences.shows_verdicts = not self._preferences.shows_verdicts
        self.table.notice = [f"Verdicts are {_other(not shown)}. Press v to turn them {_other(shown)}."]
        self._record([])

    def _toggle_memory(self) -> None:
        self.table.shows_memory = self._preferences.shows_memory = not self.table.shows_memory
        self.table.notice = [] if self.table.shows_memory else ["The memory is off. Press m to turn it on."]

    def _help(self) -> None:
        saving = [about_saving(self._resume_path())]
        show_help(self._console, self._view.rules, saving, explained(self._bindings()))

    def _quit(self) -> None:
        self._left = True


def _other(is_on: bool) -> str:
    return "off" if is_on else "on"

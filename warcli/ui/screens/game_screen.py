"""Playing a game at the table."""

from collections.abc import Iterator
from functools import partial
from itertools import islice

from warcli.coach.decisions import Situation
from warcli.coach.grading import GradedChoice
from warcli.game.errors import IllegalChoice
from warcli.game.events import Event
from warcli.game.rules import Lifeline, Seat
from warcli.storage.saved.saved_game import SavedGame
from warcli.ui.keyboard import KEEP_KEY, key_for
from warcli.ui.screens.screen import SPACE_OR_ENTER, Action, Binding, Page, Screen
from warcli.ui.screens.table_screen import TableScreen, TableSettings
from warcli.ui.table.animation import Frame, fast_forward, one_by_one
from warcli.ui.table.table_state import Table, TableBuilder
from warcli.words import advice_text
from warcli.words import help_text as words
from warcli.words.text_style import bold

_ROUNDS_BETWEEN_KEYS = 8  # fast forward looks for a key after this many rounds, or more in a long game
_MOST_ROUNDS_TO_A_WAR = 200  # the cards can fall into an order in which no war ever comes


class GameScreen(TableScreen):
    """At rest it shows the last round, with any verdict. One more key opens any decision."""

    def __init__(self, saved: SavedGame, settings: TableSettings, at_the_end: Action) -> None:
        game = saved.coached
        super().__init__(TableBuilder(game.view, len(game.view.events), is_played=True), settings)
        self._saved, self._game, self._at_the_end = saved, game, at_the_end
        self._decision: Situation | None = None  # the decision that is being shown
        self._verdicts: list[GradedChoice] = []
        self._hints: list[str] = []
        self._show(one_by_one(game.match.begin(), self.builder), then_ask=True)

    def at_rest(self) -> Table:
        if self._decision:
            table = self.builder.at_decision(self._decision)
            return table._replace(said=tuple(self._hints) or table.said)
        table = self.builder.at_rest()
        said = [
            *table.said,
            *(bold(advice_text.verdict(each, self.builder.sides(each.by))) for each in self._verdicts),
        ]
        if not self._game.view.events:
            table = table._replace(news=words.FIRST_WORDS)
            said = [words.GUARD_YOUR_ACES] if self._game.view.rules.has_lifelines else []
        return table._replace(said=tuple(self._hints or said))

    def bindings(self) -> list[Binding]:
        view = self._game.view
        if view.end:
            return [Binding((*SPACE_OR_ENTER, "n"), "see the result", self._at_the_end, repeats=True)]
        turn = Binding(SPACE_OR_ENTER, "turn a card", self._turn, repeats=True)
        if self._decision:
            moves = [
                Binding((KEEP_KEY,), "", self._keep, "keep your lifelines", spends=True),
                Binding((*SPACE_OR_ENTER, "n"), "", self._refuse, repeats=True),
            ]
        elif view.rules.has_lifelines:
            moves = [turn, Binding(("n",), "fast forward", self._fast_forward)]
        else:
            moves = [turn, Binding(("n",), "next war", lambda: self._show(self._to_the_next_war()))]
        about = [*words.how_to_play(view.rules), words.about_saving(bool(self._saved.path))]
        return [*moves, *(self._coach_keys() if view.rules.has_lifelines else []), self.help_key(about)]

    def end_animation(self) -> bool:
        return super().end_animation() or self._decision is not None

    def _coach_keys(self) -> list[Binding]:
        keys = []
        for seat in self._game.view.people:
            held = self._game.view.lifelines(seat)
            # The key of a lifeline that is spent only says so, and is harmless however it is pressed.
            first, *others = (
                Binding((key_for(each, seat),), "", partial(self._use, each, seat), spends=each in held)
                for each in Lifeline
            )
            whose = self.builder.narrator.players[seat].whose
            title = " ".join(key_for(each, seat) for each in Lifeline)
            keys += [first._replace(help=f"{whose} lifelines", shown_as=title), *others]
        return [
            *keys,
            Binding(("h",), "hint" if self._decision else "", self._hint, "hint", spends=True),
            *self.more_key("more" if self._decision else ""),
            Binding(("c",), "", self._compare, "compare the last choices"),
            Binding(("v",), "", self._switch_coach, f"turn the coach {'off' if self._game.is_on else 'on'}"),
        ]

    def _turn(self) -> None:
        """Play the next round, unless a decision comes first."""
        if not self._opens_a_decision():
            self._show(one_by_one(self._game.flip(), self.builder))

    def _fast_forward(self) -> None:
        if self._game.owes_a_verdict:  # A verdict must be shown with its own round.
            self._turn()
        elif not self._opens_a_decision():
            self._show(self._forward_frames(), then_ask=True)

    def _keep(self) -> None:
        assert self._decision
        self._game.choose(None, self._decision.seat)
        self._turn()

    def _use(self, lifeline: Lifeline, seat: Seat) -> None:
        """No round follows by itself, so that more lifelines can."""
        is_asked = self._decision and self._decision.seat == seat
        try:
            events = (self._game.choose if is_asked else self._game.choose_unasked)(lifeline, seat)
        except IllegalChoice as error:
            self.notice = self.builder.narrator.refusal(lifeline, seat, error)
        else:
            self._show(one_by_one(events, self.builder))

    def _refuse(self) -> None:
        assert self._decision
        self.notice = words.choose_with([key for key, _ in self.builder.at_decision(self._decision).choices])

    def _opens_a_decision(self) -> bool:
        """Show the decision that is waiting. Returns whether there is one."""
        self._decision, self._verdicts, self._hints = next(iter(self._game.ask()), None), [], []
        return self._decision is not None

    def _show(self, frames: Iterator[Frame], then_ask: bool = False) -> None:
        """Play the frames, and rest with any verdicts, or else at a decision if we are to `then_ask`."""

        def and_then() -> Iterator[Frame]:
            yield from frames
            self._verdicts = self._game.verdicts()
            if then_ask and not self._verdicts:
                self._opens_a_decision()
            if problem := self._saved.take_news():
                self.notice = words.not_saved(problem)

        self._decision, self._verdicts, self._hints = None, [], []
        self.play(and_then())

    def _forward_frames(self) -> Iterator[Frame]:
        """Fast forward. The rounds are played and saved first, so that the time can be shared out."""
        rounds, events = self._game.play_on(to_decision=True), list[Event]()
        waiting = Frame(self.builder.at_rest()._replace(news="", said=()), 0)
        yield waiting
        while played := list(islice(rounds, _ROUNDS_BETWEEN_KEYS + len(events) // 100)):
            events += [event for each in played for event in each]
            yield waiting
        yield from fast_forward(events, self.builder)

    def _to_the_next_war(self) -> Iterator[Frame]:
        """Fast forward to a war, which is shown in full. Its deciding cards wait for a key as usual."""
        *quiet, last = islice(self._game.play_on(to_war=True), _MOST_ROUNDS_TO_A_WAR)
        yield from fast_forward([event for each in quiet for event in each], self.builder)
        yield from one_by_one(last, self.builder)

    def _hint(self) -> None:
        view = self._game.view
        seats = [self._decision.seat] if self._decision else view.people
        hints = [advice_text.hint(self._game.hint(seat), view, self.builder.sides(seat)) for seat in seats]
        if len(seats) > 1:
            hints = [f"{self.builder.narrator.names[seat]}: {hints[seat]}" for seat in seats]
        self._hints = [] if self._hints else list(map(bold, hints))

    def _compare(self) -> Screen | None:
        if lines := advice_text.compared(self._game.last_choices, self.builder.narrator.players):
            return Page(lambda _: lines, lambda: self)
        self.notice = words.NOTHING_TO_COMPARE
        return None

    def _switch_coach(self) -> None:
        self._game.switch()
        self._opens_a_decision()
        self.notice = words.coach_is(self._game.is_on)

"""Playing a game at the table."""

from collections.abc import Iterator
from functools import partial
from itertools import islice

from warcli.coach.decisions import Decision
from warcli.coach.stops import Situation
from warcli.game.errors import IllegalChoice
from warcli.game.events import Event, LifelineUsed
from warcli.game.rules import Lifeline, Option, Seat
from warcli.storage.saved.saved_game import SavedGame
from warcli.ui.keyboard import KEEP_KEY, LIFELINE_KEYS, key_for
from warcli.ui.screens.screen import Action, Binding, Page, Screen
from warcli.ui.screens.table_screen import PAUSE, SPACE_OR_ENTER, TableScreen, TableSettings
from warcli.ui.table.animation import Frame, fast_forward, one_by_one, time_to_read
from warcli.ui.table.table_state import Table, TableBuilder
from warcli.words import advice_text
from warcli.words.help_text import (
    FIRST_WORDS,
    GUARD_YOUR_ACES,
    NOTHING_TO_COMPARE,
    SPACE_KEEPS,
    about_saving,
    choose_with,
    coach_is,
    not_saved,
)
from warcli.words.text_style import bold

_ROUNDS_BETWEEN_KEYS = 8  # fast forward looks for a key after this many rounds, or more in a long game
_MOST_ROUNDS_TO_A_WAR = 200  # the cards can fall into an order in which no war ever comes


class GameScreen(TableScreen):
    """At rest it shows the last round, with any verdict. One more key then opens a stop, if there is one."""

    def __init__(self, saved: SavedGame, settings: TableSettings, at_the_end: Action) -> None:
        game = saved.coached
        super().__init__(TableBuilder(game.view, len(game.view.events), is_played=True), settings)
        self._saved, self._game, self._at_the_end = saved, game, at_the_end
        self._stop: Situation | None = None  # the stop that is being shown
        self._verdicts: list[Decision] = []
        self._hints: list[str] = []
        self._was_refused = self._may_keep = False  # see `_refuse`

    def begin(self) -> Screen:
        return self.play(self._then_stop(one_by_one(self._game.match.begin(), self.builder))) or self

    def at_rest(self) -> Table:
        if self._stop:
            table = self.builder.at_stop(self._stop)
            return table._replace(said=tuple(self._hints) or table.said)
        table, events = self.builder.at_rest(), self._game.view.events
        said = list(table.said)
        for decision in self._verdicts:
            event = events[decision.events_before]
            said += (
                [self.builder.narrator.news(event)]
                if isinstance(event, LifelineUsed) and event.traded
                else []
            )
            said.append(bold(advice_text.verdict(decision, self.builder.sides(decision.by))))
        if not events:
            table = table._replace(news=FIRST_WORDS)
            said = [GUARD_YOUR_ACES] if self._game.view.rules.has_lifelines else []
        return table._replace(said=tuple(self._hints or said))

    def keys_at_rest(self) -> list[Binding]:
        if self._game.view.end:
            return [Binding((*SPACE_OR_ENTER, "n"), "go on", self._at_the_end)]
        if stop := self._stop:
            keep = partial(self._choose, None, stop.seat)
            moves = [
                Binding((KEEP_KEY,), "", keep, "keep your lifelines"),
                Binding(SPACE_OR_ENTER, "", keep if self._may_keep else self._refuse),
                Binding(("n",), "", self._refuse),
            ]
        else:
            moves = [
                Binding(SPACE_OR_ENTER, "turn a card", self._turn),
                Binding(("n",), "fast forward", self._fast_forward)
                if self._game.view.rules.has_lifelines
                else Binding(("n",), "next war", lambda: self.play(self._to_the_next_war())),
            ]
        return [*moves, *self._coach_keys(), self.help_key()]

    def about(self) -> list[str]:
        return [about_saving(bool(self._saved.path))]

    def after_frames(self) -> Screen | None:
        if problem := self._saved.take_news():
            self.notice = not_saved(problem)
        return self._at_the_end() if self._game.view.end and not self._verdicts else None

    def seconds(self) -> float:
        return PAUSE if self._was_refused and not self._may_keep else super().seconds()

    def tick(self) -> Screen | None:
        if not self._was_refused:
            return super().tick()
        self._may_keep = True
        return self._say(SPACE_KEEPS)

    def _refuse(self) -> Screen | None:
        """Space keeps the lifelines only at a second press after a pause, so a held key passes no stop."""
        assert self._stop
        self._was_refused = True
        return self._say(choose_with([key for key, _ in self.builder.at_stop(self._stop).choices]))

    def _coach_keys(self) -> list[Binding]:
        view = self._game.view
        if not view.rules.has_lifelines:
            return []
        keys = [
            Binding((key,), "", partial(self._choose, lifeline, seat))
            for key, (lifeline, seat) in LIFELINE_KEYS.items()
            if seat in view.people
        ]
        for index, seat in enumerate(view.people):
            whose = self.builder.narrator.players[seat].whose
            title = " ".join(key_for(each, seat) for each in Lifeline)
            first = len(Lifeline) * index
            keys[first] = keys[first]._replace(help=f"{whose} lifelines", shown_as=title)
        return [
            *keys,
            Binding(("h",), "hint" if self._stop else "", self._hint, "hint"),
            *self.more_key("more" if self._stop else ""),
            Binding(("c",), "", self._compare, "compare the last choices"),
            Binding(("v",), "", self._switch_coach, f"turn the coach {'off' if self._game.is_on else 'on'}"),
        ]

    def _turn(self) -> Screen | None:
        """Play the next round, unless a stop comes first."""
        if self._opens_a_stop():
            return None
        return self.play(self._then_verdicts(one_by_one(self._moved(self._game.flip()), self.builder)))

    def _fast_forward(self) -> Screen | None:
        if self._game.owes_a_verdict:  # A verdict must be shown with its own round.
            return self._turn()
        return None if self._opens_a_stop() else self.play(self._forward_frames())

    def _choose(self, option: Option, seat: Seat) -> Screen | None:
        is_answer, rounds_before = self._stop is not None, self._game.view.rounds
        try:
            events = self._moved(self._game.choose(option, seat))
        except IllegalChoice as error:
            assert option
            self.notice = self.builder.narrator.refusal(option, seat, error)
            return None
        if is_answer:
            events += [event for played in self._game.play_out_decisions() for event in self._moved(played)]
        frames = self._then_verdicts(one_by_one(events, self.builder))
        # If a round was played, its result stays in sight. If not, any stop that follows opens at once.
        return self.play(frames if self._game.view.rounds > rounds_before else self._then_stop(frames))

    def _moved(self, events: list[Event]) -> list[Event]:
        """Forget what was shown before these events, and pass them on."""
        self._stop, self._verdicts, self._hints = None, [], []
        self._was_refused = self._may_keep = False
        return events

    def _opens_a_stop(self) -> bool:
        """Show the stop that is waiting. Returns whether there is one."""
        self._stop, self._verdicts, self._hints = next(iter(self._game.waiting_stops()), None), [], []
        self._was_refused = self._may_keep = False
        return self._stop is not None

    def _forward_frames(self) -> Iterator[Frame]:
        """Fast forward. The rounds are played and saved first, so that the time can be shared out."""
        rounds, events = self._game.play_on(to_stop=True), list[Event]()
        waiting = Frame(self.builder.at_rest()._replace(news="", said=()), 0)
        yield waiting
        while played := list(islice(rounds, _ROUNDS_BETWEEN_KEYS + len(events) // 100)):
            events += self._moved([event for each in played for event in each])
            yield waiting
        slowness = max(1, self.settings.pace) * (1 + len(events) / 10_000)  # playing them has taken time too
        frames = (
            frame._replace(seconds=frame.seconds / slowness) for frame in fast_forward(events, self.builder)
        )
        yield from self._then_stop(self._then_verdicts(frames, lingers=False))

    def _to_the_next_war(self) -> Iterator[Frame]:
        """Fast forward to a war, which is shown in full. Its deciding cards wait for a key as usual."""
        *quiet, last = islice(self._game.play_on(to_war=True), _MOST_ROUNDS_TO_A_WAR)
        if quiet:
            yield from fast_forward([event for each in quiet for event in each], self.builder)
        yield from self._then_verdicts(one_by_one(last, self.builder))

    def _then_verdicts(self, frames: Iterator[Frame], lingers: bool = True) -> Iterator[Frame]:
        yield from frames
        self._verdicts = self._game.verdicts(at_once=bool(self._game.waiting_stops()))
        if self._game.view.end and lingers and not self._verdicts:
            yield Frame(self.builder.at_rest(), 1 + time_to_read(self._game.view.events[-2]))

    def _then_stop(self, frames: Iterator[Frame]) -> Iterator[Frame]:
        yield from frames
        if not self._verdicts:
            self._opens_a_stop()

    def _hint(self) -> None:
        view = self._game.view
        seats = [self._stop.seat] if self._stop else view.people
        hints = [advice_text.hint(self._game.hint(seat), view, self.builder.sides(seat)) for seat in seats]
        if len(seats) > 1:
            hints = [f"{self.builder.narrator.names[seat]}: {hints[seat]}" for seat in seats]
        self._hints = [] if self._hints else list(map(bold, hints))

    def _compare(self) -> Screen | None:
        if not (lines := advice_text.compared(self._game.last_decisions, self.builder.narrator.players)):
            return self._say(NOTHING_TO_COMPARE)
        return Page(lambda _: lines, lambda: self)

    def _switch_coach(self) -> None:
        self._game.switch()
        self._opens_a_stop()
        self._say(coach_is(self._game.is_on))

    def _say(self, notice: str) -> Screen | None:
        self.notice = notice
        return None

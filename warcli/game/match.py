"""A game with its players, its public view and a way to save it. Every front end drives one of these."""

from collections.abc import Callable, Iterable, Iterator, Sequence

from warcli.game.errors import IllegalChoice
from warcli.game.events import FLIP, Choice, Event, Round, UseLifeline
from warcli.game.rules import Lifeline, Seat
from warcli.game.setup import Setup
from warcli.game.view import Chooser


class Match:
    """Passes choices to the engine, and its events to the file and the view. It asks each seat's chooser.

    Each event is handed to `save` before the caller gets it, so nothing shown is ever unsaved.
    A seat without a chooser is never asked: a person calls `use`, and `passive` only flips.
    """

    def __init__(
        self,
        setup: Setup,
        save: Callable[[Event], None] | None = None,
        past: Iterable[Event] = (),
        choosers: Sequence[Chooser | None] = (),
    ) -> None:
        self.setup = setup
        self.view = setup.view_after(past)
        self.game = setup.game_after(self.view.events)
        self._save = save
        self._choosers = [(seat, chooser) for seat, chooser in enumerate(choosers) if chooser]

    def save_with(self, save: Callable[[Event], None]) -> None:
        """Pass the events so far to `save`, and every later one as it happens."""
        for event in self.view.events:
            save(event)
        self._save = save

    def begin(self) -> list[Event]:
        """Do what is due before anybody's first choice, in a new game or a resumed one."""
        if self.game.end:  # the file was cut between the last round and the end
            return self._save_and_update_view([self.game.end])
        return self._ask_choosers()

    def apply(self, choice: Choice) -> list[Event]:
        """Carry out a choice. After a round, the choosers act before the next one."""
        events = self._save_and_update_view(self.game.apply(choice))
        if self._choosers and isinstance(events[-1], Round):
            events += self._ask_choosers()
        return events

    def use(self, lifeline: Lifeline, seat: Seat) -> list[Event]:
        """A lifeline that a person asks for."""
        if seat not in self.view.people:
            raise IllegalChoice("the computer chooses its own lifelines")
        return self.apply(UseLifeline(lifeline, seat))

    def play_out(self) -> Iterator[Event]:
        yield from self.begin()
        while not self.game.end:
            yield from self.apply(FLIP)

    def _ask_choosers(self) -> list[Event]:
        events = []
        for seat, chooser in self._choosers:
            while self.view.may_act(seat) and isinstance(choice := chooser(self.view, seat), UseLifeline):
                events += self._save_and_update_view(self.game.apply(choice))
        return events

    def _save_and_update_view(self, events: list[Event]) -> list[Event]:
        for event in events:
            if self._save:
                self._save(event)
            self.view.see(event)
        return events

"""A game with its players and its record. Every front end drives one of these."""

from collections.abc import Callable, Iterable, Iterator

from warcli.errors import IllegalChoice
from warcli.game.events import FLIP, Choice, Event, Round, Use, Used, choice_behind
from warcli.game.knowledge import Knowledge
from warcli.game.rules import P1, P2, SEATS, Level, Lifeline, Seat
from warcli.game.setup import Setup
from warcli.players import choose


class Match:
    """Each event is handed to `save` before the caller gets it, so nothing shown is ever unsaved."""

    def __init__(
        self, setup: Setup, save: Callable[[Event], None] | None = None, past: Iterable[Event] = ()
    ) -> None:
        self.setup = setup
        self.game = setup.new_game()
        self._knowledge = Knowledge(setup.rules, self.game.dealt[P1] + self.game.dealt[P2], self.game.sizes)
        self._seen = 0
        self.history = list(past)
        for event in self.history:
            self.game.apply(choice_behind(event))
        self._save = save
        self.people = [seat for seat in SEATS if not setup.players[seat].level]
        self._thinkers = [
            (seat, level) for seat in SEATS if (level := setup.players[seat].level) and level != Level.PASSIVE
        ]

    @property
    def knowledge(self) -> Knowledge:
        # Brought up to date on demand, so that a game in which nobody thinks does not pay for it.
        for event in self.history[self._seen :]:
            self._knowledge.see(event)
        self._seen = len(self.history)
        return self._knowledge

    def begin(self) -> list[Event]:
        """Do what is due before anybody's first choice, in a new game or a resumed one."""
        if self.game.end:  # the file was cut between the last round and the end
            return self._record([self.game.end])
        return self._computers_turn()

    def apply(self, choice: Choice) -> list[Event]:
        """Carry out a choice. After a round, the computer players act before the next one."""
        events = self._record(self.game.apply(choice))
        if choice is FLIP and self._thinkers and not self.game.end:
            events += self._computers_turn()
        return events

    def use(self, lifeline: Lifeline, seat: Seat) -> list[Event]:
        """A lifeline that a person asks for."""
        if seat not in self.people:
            raise IllegalChoice("the computer chooses its own lifelines")
        return self.apply(Use(lifeline, seat))

    def play_out(self) -> Iterator[Event]:
        yield from self.begin()
        while not self.game.end:
            yield from self.apply(FLIP)

    def _computers_turn(self) -> list[Event]:
        events = []
        for seat, level in self._thinkers:
            while self._may_act(seat) and (lifeline := choose(level, self.knowledge, seat)):
                events += self._record(self.game.apply(Use(lifeline, seat)))
        return events

    def _may_act(self, seat: Seat) -> bool:
        """Computers act in seat order and then people, so a turn is over once somebody later has acted."""
        if not self.setup.rules.lifelines.available(self.game.used[seat]):
            return False
        for event in reversed(self.history):
            if isinstance(event, Round):
                break
            if isinstance(event, Used) and (event.by > seat or event.by in self.people):
                return False
        return True

    def _record(self, events: list[Event]) -> list[Event]:
        for event in events:
            if self._save:
                self._save(event)
            self.history.append(event)
        return events

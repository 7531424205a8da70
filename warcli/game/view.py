"""All that a player may know about a game. It has no seed and no stacks, and changes only by events."""

from collections.abc import Callable, Iterable, Iterator

from warcli.game.cards import Card
from warcli.game.errors import WarError
from warcli.game.events import Choice, End, Event, LifelineUsed, Round
from warcli.game.knowledge import Knowledge
from warcli.game.rules import SEATS, Kind, Lifeline, LifelineCount, Player, Rules, Seat


class View:
    """The public state of one game, which is the same for both players and for anyone watching."""

    def __init__(
        self, rules: Rules, players: tuple[Player, Player], cards: Iterable[Card], sizes: tuple[int, int]
    ) -> None:
        self.rules = rules
        self.players = players
        self.people = [seat for seat in SEATS if players[seat].kind is Kind.HUMAN]
        self.cards = tuple(sorted(cards))
        self.dealt = self.sizes = sizes
        self.rounds = 0
        self.wars = 0
        self._lifelines = LifelineCount(rules.lifelines)
        self.used = self._lifelines.used
        self.returned: dict[int, Lifeline] = {}  # the lifeline that came back to each round's loser, if any
        self.end: End | None = None
        self.events: list[Event] = []
        self._knowledge: Knowledge | None = None

    def see(self, event: Event) -> None:
        self.events.append(event)
        if isinstance(event, Round):
            self.rounds, self.sizes = event.number, event.left
            if event.is_war:
                self.wars += event.wars(self.rules.war_cards)
                if event.winner is not None and (lifeline := self._lifelines.refill(1 - event.winner)):
                    self.returned[event.number] = lifeline
        elif isinstance(event, LifelineUsed):
            self._lifelines.spend(event.lifeline, event.by)
        else:
            self.end = event

    @property
    def knowledge(self) -> Knowledge:
        """Where the cards may lie. It is worked out on demand, because many games never need it."""
        known = self._knowledge = self._knowledge or Knowledge(self.rules, self.cards, self.dealt)
        while known.events_seen < len(self.events):
            known.see(self.events[known.events_seen])
        return known

    @property
    def in_play(self) -> bool:
        """Whether a round is still to come, as far as the events tell. The end is an event of its own."""
        last = self.events[-1] if self.events else None
        unfought = isinstance(last, Round) and last.winner is None
        return not (self.end or unfought) and all(self.sizes) and self.rounds < self.rules.max_rounds

    def lifelines(self, seat: Seat) -> list[Lifeline]:
        """The kinds that a player may still choose from."""
        return self._lifelines.held[seat]

    def may_act(self, seat: Seat) -> bool:
        """Whether a player holds a lifeline, and may still use one before the next round."""
        if not self._lifelines.held[seat]:
            return False
        for event in reversed(self.events):
            if not isinstance(event, LifelineUsed):
                break
            if self.ends_turn(event, seat):
                return False
        return True

    def ends_turn(self, event: Event, seat: Seat) -> bool:
        """Computers act in seat order and then people, so a computer's turn ends when a later one acts."""
        if not isinstance(event, LifelineUsed):
            return True
        return seat not in self.people and (event.by > seat or event.by in self.people)

    def rewound(self, events: int = 0) -> "View":
        """A new view of this game that has seen only its first `events` events."""
        view = View(self.rules, self.players, self.cards, self.dealt)
        for event in self.events[:events]:
            view.see(event)
        return view

    def walk(self) -> Iterator[tuple["View", Event]]:
        """Each event so far, with the view just before it. The same view is updated for each event."""
        view = self.rewound()
        for event in self.events:
            yield view, event
            view.see(event)

    def events_before(self, round_number: int) -> int:
        """How many events came before that round and its lifelines."""
        last = self.rounds + self.in_play
        if not 1 <= round_number <= last:
            raise WarError(f"this game never reached round {round_number:,}: choose one from 1 to {last:,}")
        played = [index for index, event in enumerate(self.events, start=1) if isinstance(event, Round)]
        return played[round_number - 2] if round_number > 1 else 0


# Makes a seat's choices. It is asked before each round while it holds a lifeline, and again after using one.
Chooser = Callable[[View, Seat], Choice]

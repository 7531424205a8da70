"""What the table shows. It is given events and a public view, and nothing else."""

from collections import deque

from warcli.analysis.review import chances_so_far
from warcli.analysis.worth import chance_of_winning
from warcli.game.events import End, Event, Round, Used
from warcli.game.rules import SEATS, Seat
from warcli.game.view import View
from warcli.terminal.style import SEAT_INKS, bold
from warcli.terminal.table.animation import Scene, after_lifeline
from warcli.terminal.table.drawings import Spread, stages_of
from warcli.terminal.words.events import Narrator, face

_LOG = 20  # events


class Table:
    """A game after so many of its `events`. It has its own view, which waits while a war is acted out."""

    def __init__(self, game: View, events: int, keyed_seats: list[Seat]) -> None:
        self.view = game.rewound(max(0, events - _LOG))
        self.keyed_seats = keyed_seats  # whose lifelines are labelled with their keys
        self.narrator = Narrator(game, short_names=True)
        self.scene = Scene(0, game.dealt, [Spread([]), Spread([])], "The cards are dealt.")
        self.acting: Scene | None = None  # shown in its place during an animation
        self.log: deque[str] = deque(maxlen=_LOG)
        self.notice: list[str] = []  # until the next event, like the deciders
        self.deciders: list[Seat] = []
        self.shows_memory = True
        self.keys: dict[str, str] = {}
        self.status = ""  # top right
        self._chances: list[float] = []
        for event in game.events[len(self.view.events) : events]:
            self.see(event)

    @property
    def shown(self) -> Scene:
        return self.acting or self.scene

    def see(self, event: Event) -> None:
        self.view.see(event)
        self.acting, self.notice, self.deciders = None, [], []
        if isinstance(event, Used):
            self.scene = after_lifeline(event, self.view, self.narrator.names)
            self.log.append(SEAT_INKS[event.by](self.narrator.lifeline(event)))
        elif isinstance(event, End):
            self.scene = self.scene._replace(banner=bold(self.narrator.outcome(event, self.view.sizes)))
        else:
            self._see_round(event)

    def chances(self) -> list[float]:
        """For the chart, which only a tall window has room for. So they are not kept until it asks."""
        self._chances = self._chances or chances_so_far(self.view)
        return self._chances

    def _see_round(self, played: Round) -> None:
        showdowns = played.showdowns(self.view.rules.war_cards)
        first, second = (face(pile[-1]) for pile in played.piles)
        cards = f"War, then {first} against {second}" if len(showdowns) > 1 else f"{first} against {second}"
        self.log.append(f"{cards}. {self.narrator.round_result(played, most=8)}")
        if played.winner is None:
            banner = bold("Too few cards to fight the war.")
        else:
            deed = f"wins the war: {sum(map(len, played.piles))} cards" if played.is_war else "takes them"
            banner = SEAT_INKS[played.winner](bold(f"{self.narrator.names[played.winner]} {deed}"))
        self.scene = Scene(
            played.number, played.left, [Spread(stages_of(showdowns, seat)) for seat in SEATS], banner
        )
        if self._chances:
            self._chances.append(chance_of_winning(self.view))

"""What the table shows. It is given events and a public view, and nothing else."""

from collections import deque
from typing import NamedTuple

from warcli.coach.decisions import Decision
from warcli.coach.memory import QUEEN
from warcli.coach.outlook import Option, Outlook, outlook
from warcli.coach.review import chances_so_far
from warcli.game.cards import rank_of
from warcli.game.events import End, Event, Round, Used
from warcli.game.rules import P1, Seat
from warcli.game.view import View
from warcli.model.evaluation import chance_of_winning
from warcli.ui.table.animation import Scene, after_lifeline, after_round
from warcli.ui.table.drawings import Spread
from warcli.words.advice import decision_in_full, hint
from warcli.words.events import Narrator, face
from warcli.words.outlook import Sides
from warcli.words.style import SEAT_INKS, bold

_RECALLED = 20  # events before the first that is shown
_LOG = 4  # entries


class Comparison(NamedTuple):
    """The choices side by side, under a few words about them."""

    outlook: Outlook
    marked: Option
    text: str


class LogEntry(NamedTuple):
    events: int  # how many had happened after it
    text: str


class Table:
    """A game after so many of its `events`. It has its own view, which waits while a war is acted out."""

    def __init__(self, game: View, events: int, keyed_seats: list[Seat]) -> None:
        self.view = game.rewound(max(0, events - _RECALLED))
        self.keyed_seats = keyed_seats  # whose lifelines are labelled with their keys
        self.narrator = Narrator(game, short_names=True)
        self.scene = Scene(game.dealt, [Spread([]), Spread([])], "")
        self.acting: Scene | None = None  # shown in its place during an animation
        self.log: deque[LogEntry] = deque(maxlen=_LOG)  # of wars, lifelines and captured high cards
        self.verdicts: list[Decision] = []
        self.shows_memory = True
        self.title = ""  # top left, in place of the round
        self.status = ""  # top right
        self.keys: dict[str, str] = {}
        self.keep_key = "n"  # that is listed for keeping the lifelines
        # These three last until the next event.
        self.notice: list[str] = []
        self.deciders: list[Seat] = []
        self.comparison: Comparison | None = None  # shown in place of the deciders' choices
        self._outlooks: dict[Seat, Outlook] = {}
        self._chances: list[float] = []
        for event in game.events[len(self.view.events) : events]:
            self.see(event)

    @property
    def shown(self) -> Scene:
        return self.acting or self.scene

    def see(self, event: Event) -> None:
        self.clear()
        if isinstance(event, Used):
            self._log(SEAT_INKS[event.by](self.narrator.lifeline(event)))
        elif isinstance(event, Round):
            self._log(self._news(event))
        self.view.see(event)
        self.acting, self._outlooks = None, {}
        if isinstance(event, End):
            self.scene = self.scene._replace(banner=bold(self.narrator.outcome(event, self.view.sizes)))
        elif isinstance(event, Used):
            self.scene = after_lifeline(event, self.view, self.narrator.players)
        else:
            self.scene = after_round(event, self.view.rules.war_cards, self.narrator.players)
            if self._chances:
                self._chances.append(chance_of_winning(self.view))

    def clear(self) -> None:
        """Take away all that is said about the round to come."""
        self.notice, self.deciders, self.comparison = [], [], None

    def show_hint(self, seat: Seat) -> None:
        ahead, sides = self.outlook(seat), self.sides(seat)
        lead = f"Hint for {sides.own}. " if len(self.view.people) > 1 else ""
        self.comparison = Comparison(ahead, ahead.evaluation.best, lead + hint(ahead, sides))

    def show_comparison(self, decision: Decision) -> None:
        """For a table that stands just before this decision."""
        text = decision_in_full(decision, self.sides(decision.by))
        self.comparison = Comparison(decision.outlook, decision.chose, text)

    def outlook(self, seat: Seat | None = None) -> Outlook:
        """By default for whoever is likeliest to be looking."""
        if seat is None:
            compared = [self.comparison.outlook.evaluation.seat] if self.comparison else []
            seat = [*compared, *self.deciders, *self.view.people, P1][0]
        if seat not in self._outlooks:
            self._outlooks[seat] = outlook(self.view, seat)
        return self._outlooks[seat]

    def sides(self, seat: Seat) -> Sides:
        return Sides.of(self.narrator.players, seat)

    def chances(self) -> list[float]:
        """For the chart, which only a tall window has room for. So they are not kept until it asks."""
        self._chances = self._chances or chances_so_far(self.view)
        return self._chances

    def _log(self, text: str) -> None:
        if text:
            self.log.append(LogEntry(len(self.view.events) + 1, f"Round {self.view.rounds + 1:,}: {text}"))

    def _news(self, played: Round) -> str:
        """Empty for a plain round in which no high card changes hands."""
        if played.winner is None or played.is_war:
            result, back = self.narrator.round_result(played, most=5), self.narrator.comes_back(played)
            return f"{'War. ' if played.winner is not None else ''}{result} {bold(back)}".rstrip()
        (lost,), players = played.piles[1 - played.winner], self.narrator.players
        if rank_of(lost) < QUEEN:
            return ""
        return (
            f"{players[played.winner].capital.does('take')} {players[1 - played.winner].whose} {face(lost)}."
        )

"""What the table shows at one moment. It is made from a `View`, so it cannot hold a secret."""

from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple, TypeGuard

from warcli.coach.coming_war import War
from warcli.coach.decisions import Situation
from warcli.game.cards import ACE, RANKS, Card, Pile, rank_of
from warcli.game.events import Event, LifelineUsed, Round
from warcli.game.knowledge import Stack
from warcli.game.rules import ANY_LIFELINES, SEATS, Allowance, Seat
from warcli.game.view import View
from warcli.ui.keyboard import key_for
from warcli.words.decision_text import Effect, chance_in_words, effects, headline, in_brief, whose_turn
from warcli.words.narrator import Narrator
from warcli.words.player_names import Sides
from warcli.words.text_style import SEAT_INKS, bold, dim

_MOST_RECALLED = 3


class Stage(NamedTuple):
    """What one player has laid for one comparison. A card that lies face down is None."""

    down: tuple[Card | None, ...]
    up: tuple[Card | None, ...]  # one card, once it is laid


class Side(NamedTuple):
    """One player's half of the table."""

    name: str
    cards: int
    aces: list[Card]  # those that the player is known to hold
    lifelines: tuple[str, ...]  # a label for each
    stages: tuple[Stage, ...] = ()
    has_lost_war: bool = False  # its high cards are then marked
    has_won: bool = False  # its last card is then marked


class WarPicture(NamedTuple):
    """The cards that a decision is about, as they are remembered."""

    war: War
    loser: Seat  # whose pile is at stake
    laid: int  # how many cards each would lay, with the tie


class Memory(NamedTuple):
    """Each stack as runs of places. A run has the names of its cards, which lie in any order."""

    stacks: tuple[list[list[str]], ...]
    chance: str


class Table(NamedTuple):
    """Everything that `draw_table` draws."""

    sides: tuple[Side, Side]
    title: str
    news: str = ""  # the line between the cards
    said: tuple[str, ...] = ()  # the text under the cards
    earlier: tuple[str, ...] = ()  # the last notable events, for any rows that `said` leaves free
    war_picture: WarPicture | None = None  # at a decision, this is drawn in place of the cards
    choices: tuple[tuple[str, Effect], ...] = ()  # each choice at a decision, with its key
    memory: Memory | None = None
    winner: Seat | None = None  # who has won the cards that are shown

    def laying(self, stages: list[list[Stage]], news: str) -> "Table":
        """This table with these cards laid, which are taken off the stacks."""
        first, second = (
            side._replace(cards=side.cards - sum(len(down + up) for down, up in laid), stages=tuple(laid))
            for side, laid in zip(self.sides, stages, strict=True)
        )
        return self._replace(sides=(first, second), news=news)


class TableBuilder:
    """Makes the `Table` for each moment of a game.

    It has a `view` of its own, which lags behind the game's: that sees each event only when it is shown.
    """

    def __init__(self, game: View, events_seen: int, is_played: bool) -> None:
        self.view = game.rewound(events_seen)
        self.narrator = Narrator(game, short_names=True)
        self._keyed = game.people if is_played else []  # whose lifelines are labelled with their keys

    def sides(self, seat: Seat) -> Sides:
        return Sides.of(self.narrator.players, seat)

    def bare(self, coming: int = 1) -> Table:
        """A table with only the stacks. Its title has the round that is `coming` rounds after the last."""
        first, second = (
            Side(self.narrator.names[seat], self.view.sizes[seat], self._aces(seat), self._labels(seat))
            for seat in SEATS
        )
        return Table((first, second), f"Round {max(1, self.view.rounds + coming):,}")

    def cleared(self, coming: int = 1) -> Table:
        """A table with no cards laid, which tells of the lifelines since the last round."""
        _, used = self._since_last_round()
        said = tuple(bold(self.narrator.news(each)) for each in used)
        return self.bare(coming)._replace(said=said, earlier=self._earlier())

    def at_rest(self) -> Table:
        """The last round as it ended, and the lifelines since. A player's own lifeline clears the cards."""
        played, used = self._since_last_round()
        if played is None or any(each.by in self._keyed for each in used):
            return self.cleared()
        table = self.cleared(coming=0)
        showdowns = played.showdowns(self.view.rules.war_cards)
        first, second = (
            side._replace(
                stages=tuple(
                    Stage(tuple(sorted(down, reverse=True)), up) for down, up in laid_by(seat, showdowns)
                ),
                has_lost_war=played.is_war and played.winner == 1 - seat,
                has_won=played.winner == seat,
            )
            for seat, side in enumerate(table.sides)
        )
        said = tuple(filter(None, [self.narrator.comes_back(played), *table.said]))
        return table._replace(
            sides=(first, second), news=self.narrator.news(played), said=said, winner=played.winner
        )

    def at_decision(self, decision: Situation, with_news: bool = True) -> Table:
        view, sides, war = self.view, self.sides(decision.seat), decision.war
        loser = 1 - decision.seat if war and war.started_by else decision.seat
        played, used = self._since_last_round()
        recent: Sequence[Round | LifelineUsed] = used[-1:] or ([played] if played and played.is_war else [])
        news = [dim(f"Just now: {self.narrator.news(each)}") for each in recent if with_news]
        turn = SEAT_INKS[decision.seat](bold(f"{whose_turn(sides.own)} ")) if len(view.people) > 1 else ""
        table = self.bare()
        first, second = (  # A person's lifelines are in the list of choices.
            side._replace(lifelines=()) if seat in view.people else side
            for seat, side in enumerate(table.sides)
        )
        return table._replace(
            sides=(first, second),
            said=(*news, turn + bold(headline(decision, sides))),
            war_picture=WarPicture(war, loser, view.rules.war_cards + 2) if war else None,
            choices=tuple(
                (key_for(each.option, decision.seat), each) for each in effects(decision, view, sides)
            ),
        )

    def memory(self) -> Memory | None:
        if not self.view.in_play:
            return None
        stacks = tuple(map(_runs, self.view.knowledge.stacks))
        return Memory(stacks, chance_in_words(self.view, self.narrator.players))

    def _since_last_round(self) -> tuple[Round | None, list[LifelineUsed]]:
        used: list[LifelineUsed] = []
        for event in reversed(self.view.events):
            if isinstance(event, Round):
                return event, used
            if isinstance(event, LifelineUsed):
                used.insert(0, event)
        return None, used

    def _aces(self, seat: Seat) -> list[Card]:
        return [card for card in self.view.knowledge.known_cards(seat) if rank_of(card) == ACE]

    def _earlier(self) -> tuple[str, ...]:
        """The latest notable events before the last round, so that a quick player misses none."""
        lines: list[str] = []
        number = None  # the round that the events being passed belong to
        for event in reversed(self.view.events if self.view.rules.has_lifelines else []):
            is_earlier = number is not None
            number = event.number if isinstance(event, Round) else number
            if is_earlier and is_notable(event):
                lines.insert(0, dim(f"Round {number:,}: {self.narrator.in_brief(event)}"))
                if len(lines) == _MOST_RECALLED:
                    break
        return tuple(lines)

    def _labels(self, seat: Seat) -> tuple[str, ...]:
        """A label for each lifeline held. Under `any` they are followed by how many may be used."""
        held, used = self.view.lifelines(seat), self.view.used[seat]
        labels = [
            f"{bold(key_for(each, seat))} {each}" if seat in self._keyed else dim(each) for each in held
        ]
        is_counted = held and self.view.rules.lifelines is Allowance.ANY
        return (*labels, dim(f"({ANY_LIFELINES - len(used)} left)")) if is_counted else tuple(labels)


def is_notable(event: Event) -> TypeGuard[Round | LifelineUsed]:
    """Whether it is a lifeline, or a war in which an ace changes hands."""
    return isinstance(event, LifelineUsed) or (isinstance(event, Round) and bool(event.aces_taken))


def laid_by(seat: Seat, showdowns: list[tuple[Pile, Pile]]) -> list[tuple[Pile, Pile]]:
    """For each comparison that a player had cards for: those laid face down, and the one turned."""
    stages, before = [], 0
    for piles in showdowns:
        if laid := piles[seat][before:]:
            stages.append((laid[:-1], laid[-1:]))
        before += len(laid)
    return stages


def _runs(stack: Stack) -> list[list[str]]:
    """A stack as `Memory` has it. A place with only a part of its bag beside it is a run of its own."""
    runs = []
    for bag, places in groupby(stack):
        size = len(list(places))
        if size == len(bag.ranks):
            runs.append([RANKS[rank] for rank in reversed(bag.ranks)])
        else:
            runs += [[in_brief(bag)]] * size
    return runs

"""A game looked back on: its decisions, how the chances went, and the wars that decided it."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from warcli.coach.decisions import Decision, Grade, Score
from warcli.coach.stops import Stops
from warcli.coach.war import IN_ACES
from warcli.game.cards import Card, rank_of
from warcli.game.events import Round, Used
from warcli.game.rules import SEATS, Seat
from warcli.game.view import View
from warcli.model.evaluation import chance_of_winning

_LEAST_ON_OFFER = 0.01
_DECIDING_WARS = 3


class Review(NamedTuple):
    decisions: list[Decision]  # in order

    def decisions_of(self, seat: Seat) -> list[Decision]:
        return [each for each in self.decisions if each.by == seat]

    def grades(self, seat: Seat) -> list[Grade]:
        return [each.grade for each in self.decisions_of(seat) if each.is_scored]

    def score(self, seat: Seat) -> Score:
        return Score.of(self.grades(seat))

    def skill(self, seat: Seat) -> float:
        return round(sum(each.gain for each in self.decisions_of(seat)), 6)

    def loss(self, seat: Seat) -> float:
        return round(sum(each.loss for each in self.decisions_of(seat)), 6)

    def accuracy(self, seat: Seat) -> float | None:
        """The share of what the lifelines offered that a player took. None if they offered next to nothing.

        Lifelines that added 0.12 and choices that fell 0.04 short of the best give 0.12 / 0.16 = 0.75.
        """
        taken, loss = max(0.0, self.skill(seat)), self.loss(seat)
        return round(taken / (taken + loss), 6) if taken + loss >= _LEAST_ON_OFFER else None


def review(game: View, seats: Sequence[Seat] = SEATS, stops: Stops | None = None) -> Review:
    """`stops` that have followed this game save sizing up its positions again."""
    return Review([each for found in decisions_by_event(game, seats, stops) for each in found])


def decisions_by_event(game: View, seats: Sequence[Seat], stops: Stops | None) -> Iterator[list[Decision]]:
    """What each event shows these seats to have decided. A long game can be reviewed a little at a time."""
    stops = stops or Stops()
    for view, event in game.walk():
        number, so_far = view.rounds + 1, len(view.events)
        found = [
            Decision(number, so_far, None, stop)
            for seat in seats
            if view.may_act(seat) and view.ends_turn(event, seat) and (stop := stops.at(view, seat))
        ]
        if isinstance(event, Used) and event.by in seats:
            found.append(Decision(number, so_far, event.lifeline, stops.size_up(view, event.by)))
        yield found


def chances(game: View, most: int | None = None) -> Iterator[float]:
    """p1's chance at the deal and after each round, or after evenly spaced ones if there are over `most`."""
    count = min(game.rounds + 1, most or game.rounds + 1)
    view, events = game.rewound(), iter(game.events)
    for index in range(count - 1):
        while view.rounds < index * game.rounds // (count - 1):
            view.see(next(events))
        yield chance_of_winning(view)
    while not game.end and view.rounds < game.rounds:  # lifelines after the last round are left out
        view.see(next(events))
    yield chance_of_winning(game if game.end else view)


def deciding_wars(game: View) -> list[Round]:
    """In order: those in which the winner took the most high cards for good, and one that ended the game."""
    if not game.end or (winner := game.end.winner) is None:
        return []
    rounds = [event for event in game.events if isinstance(event, Round)]
    taken_in: dict[Card, Round] = {}
    for played in rounds:
        if played.winner == winner:
            taken_in.update(dict.fromkeys(played.piles[1 - winner], played))
    weights = Counter[Round]()
    for card, played in taken_in.items():
        if played.is_war and rank_of(card) in IN_ACES:
            weights[played] += round(10 * IN_ACES[rank_of(card)])
    last = [rounds[-1]] if rounds[-1].is_war else []
    return sorted(list(dict.fromkeys([*last, *dict(weights.most_common())]))[:_DECIDING_WARS])

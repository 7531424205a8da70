"""A game looked back on: each choice judged on what could be known then, and the rest put down to luck."""

from collections.abc import Iterator
from typing import NamedTuple

from warcli.coach.accuracy import accuracy
from warcli.coach.decisions import Decision, judge
from warcli.coach.luck import LostLead, Swing, deciding_strokes, lost_lead
from warcli.coach.stops import Stops, closer_look
from warcli.game.events import End, Event, Round, Used, choice_behind
from warcli.game.rules import P1, P2, SEATS, Seat
from warcli.game.view import View
from warcli.model.evaluation import chance_of_winning

Moment = Decision | Swing


class Review(NamedTuple):
    chances: list[float]  # p1's, at the deal and after each round
    decisions: list[Decision]  # every lifeline used, every stop, and every flip where a lifeline was best
    strokes: list[Swing]  # the luck that decided the game
    lost_lead: LostLead | None

    def decisions_of(self, seat: Seat) -> list[Decision]:
        """In order: the lifelines that a player used, and the flips at stops."""
        return [each for each in self.decisions if each.by == seat and each.counts]

    def accuracy(self, seat: Seat) -> float | None:
        return accuracy(self.skill(seat), self.loss(seat))

    def skill(self, seat: Seat) -> float:
        return round(sum(each.gain for each in self.decisions_of(seat)), 6)

    def loss(self, seat: Seat) -> float:
        return round(sum(each.loss for each in self.decisions_of(seat)), 6)

    @property
    def luck(self) -> float:
        """p1's: all of the change in chance that skill does not explain."""
        return round(self.chances[-1] - self.chances[0] - self.skill(P1) + self.skill(P2), 6)


def review(game: View) -> Review:
    return next(filter(None, review_in_steps(game)))


def review_in_steps(game: View) -> Iterator[Review | None]:
    """None after each event and the review at last, so that a caller can give up on a long game."""
    view, stops = game.rewound(), (Stops(), Stops())
    chance = chance_of_winning(view)
    chances, decisions, swings = [chance], list[Decision](), list[Swing]()
    for event in game.events:
        if isinstance(event, End):
            break
        found = [each for seat in SEATS for each in decisions_at(view, event, seat, stops[seat])]
        decisions += sorted(found, key=lambda each: each.chose is not None)
        # What a lifeline was expected to add is skill, not luck.
        chance += sum(each.gain if each.by == P1 else -each.gain for each in found)
        number = view.rounds + 1
        view.see(event)
        is_last = len(view.events) == len(game.events) - 1 and game.end  # a loop shows only in the end event
        before, chance = chance, chance_of_winning(game if is_last else view)
        if isinstance(event, Round) or event.traded:
            swings.append(Swing(number, len(view.events) - 1, event, before, chance))
        if isinstance(event, Round):
            chances.append(chance)
        yield None
    yield Review(chances, decisions, deciding_strokes(game, chances, swings), lost_lead(game, chances))


def chances_so_far(game: View) -> list[float]:
    """A review's `chances` alone, which take less work."""
    chances = list[float]()
    for view, _ in game.walk():
        if len(chances) == view.rounds:  # before that round's lifelines
            chances.append(chance_of_winning(view))
    if game.end or len(chances) == game.rounds:
        chances[game.rounds :] = [chance_of_winning(game)]
    return chances


def decisions_at(view: View, event: Event, seat: Seat, stops: Stops) -> list[Decision]:
    """What an event shows a seat to have chosen: a lifeline, or a flip with something to decide."""
    flips = view.may_act(seat) and view.ends_turn(event, seat)
    evaluation, found = closer_look(view, seat) if flips else None, []
    if evaluation and ((is_stop := stops.is_stop(view, evaluation)) or evaluation.best):
        found.append(judge(view, seat, None, evaluation)._replace(counts=is_stop))
    if isinstance(event, Used) and event.by == seat:
        found.append(judge(view, seat, event.lifeline))
    stops.follow(view, choice_behind(event), evaluation)
    return found

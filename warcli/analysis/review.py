"""A game looked back on: each choice judged on what could be known then, and the rest put down to luck."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from warcli.analysis.accuracy import accuracy
from warcli.analysis.advice import Advice, advise
from warcli.analysis.judge import Judge
from warcli.analysis.worth import chance_of_winning
from warcli.game.events import End, Event, Round, Used
from warcli.game.rules import P1, P2, SEATS, Lifeline, Seat
from warcli.game.view import View
from warcli.text import Keyword

_FINE = 0.01  # a smaller loss is no mistake
_TURNING_POINTS = 3
_WORTH_TELLING = 0.015


class Grade(Keyword):
    BEST = "best"
    FINE = "fine"
    MISSED = "missed"
    WASTED = "wasted"


class Decision(NamedTuple):
    """A lifeline that was used, or a flip at which `hard` would have used one."""

    round: int  # that it came before
    events: int  # how many had happened by then
    by: Seat
    chose: Lifeline | None
    advice: Advice  # what `hard` would have done
    gain: float
    loss: float

    @property
    def grade(self) -> Grade:
        if self.chose is self.advice.lifeline:
            return Grade.BEST
        return Grade.FINE if self.loss < _FINE else Grade.WASTED if self.chose else Grade.MISSED


class Swing(NamedTuple):
    """A round that changed the chances."""

    round: int
    events: int
    played: Round
    change: float  # of p1's chance


Moment = Decision | Swing


class Review(NamedTuple):
    chances: list[float]  # p1's, at the deal and after each round
    decisions: list[Decision]
    turning_points: list[Moment]

    def decisions_of(self, seat: Seat) -> list[Decision]:
        return [each for each in self.decisions if each.by == seat]

    def accuracy(self, seat: Seat) -> float | None:
        return accuracy(self.skill(seat), self.loss(seat))

    def skill(self, seat: Seat) -> float:
        return round(sum(each.gain for each in self.decisions if each.by == seat), 6)

    def loss(self, seat: Seat) -> float:
        return round(sum(each.loss for each in self.decisions if each.by == seat), 6)

    @property
    def luck(self) -> float:
        """p1's: all of the change in chance that skill does not explain."""
        return round(self.chances[-1] - self.chances[0] - self.skill(P1) + self.skill(P2), 6)


def review(game: View) -> Review:
    chances = chances_so_far(game)
    decisions = list(_charged_once(each for view, event in game.walk() for each in _judged(view, event)))
    return Review(chances, decisions, _turning_points(game, chances, decisions))


def chances_so_far(game: View) -> list[float]:
    """A review's `chances` alone, which take much less work."""
    chances = list[float]()
    for view, _ in game.walk():
        if len(chances) == view.rounds:  # before that round's lifelines
            chances.append(chance_of_winning(view))
    if game.end or len(chances) == game.rounds:
        chances[game.rounds :] = [chance_of_winning(game)]
    return chances


def _judged(view: View, event: Event) -> Iterator[Decision]:
    """The choices that an event shows to have been made."""
    if isinstance(event, End):
        return
    for seat in SEATS:
        if view.may_act(seat) and view.ends_turn(event, seat) and (judge := Judge(view, seat)).best():
            yield _decision(view, seat, judge, None)
    if isinstance(event, Used):
        yield _decision(view, event.by, Judge(view, event.by), event.lifeline)


def _decision(view: View, seat: Seat, judge: Judge, chose: Lifeline | None) -> Decision:
    advice, chosen = advise(judge), judge.option(chose)
    loss = max(0.0, judge.option(advice.lifeline).value - chosen.value)
    return Decision(
        view.rounds + 1, len(view.events), seat, chose, advice, round(chosen.gain, 6), round(loss, 6)
    )


def _charged_once(decisions: Iterable[Decision]) -> Iterator[Decision]:
    """A chance that stays open round after round can be given away only once, so only its growth is added."""
    charged: dict[tuple[Seat, int], float] = {}  # so far, by who flipped and before which round
    for decision in decisions:
        if decision.chose is None:
            before = charged.get((decision.by, decision.round - 1), 0)
            charged[decision.by, decision.round] = max(before, decision.loss)
            decision = decision._replace(loss=round(max(0.0, decision.loss - before), 6))
        yield decision


def _turning_points(game: View, chances: list[float], decisions: list[Decision]) -> list[Moment]:
    """The weightiest decisions, a person's first, and the largest strokes of luck to fill up with."""

    def weight(decision: Decision) -> float:
        return decision.gain if decision.grade is Grade.BEST else decision.loss

    telling = [each for each in decisions if weight(each) >= _WORTH_TELLING]
    telling.sort(key=lambda each: -weight(each) * (3 if each.by in game.people else 1))
    swings = [
        Swing(event.number, index, event, chances[event.number] - chances[event.number - 1])
        for index, event in enumerate(game.events)
        if isinstance(event, Round)
    ]
    # Luck is a change in favour of whoever the round went to.
    swings = [each for each in swings if each.played.winner != int(each.change > 0)]
    swings = sorted(
        (each for each in swings if abs(each.change) >= _WORTH_TELLING), key=lambda each: -abs(each.change)
    )
    moments: dict[int, Moment] = {}  # by event, so a round that could have been dodged is not also luck
    candidates: list[Moment] = [*telling[: _TURNING_POINTS - 1], *swings, *telling]
    for moment in candidates:
        if len(moments) < _TURNING_POINTS:
            moments.setdefault(moment.events, moment)
    return [moments[events] for events in sorted(moments)]

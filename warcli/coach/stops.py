"""Where the game stops for a person, and so which flips are judged.

It stops where a lifeline is tempting: it would add a good deal at once, or it is the best choice. Waiting is
still right at most stops, so a stop does not give the answer away.
"""

from collections import deque
from typing import NamedTuple

from warcli.game.events import Choice, Use, choice_behind
from warcli.game.rules import Lifeline, Seat
from warcli.game.view import View
from warcli.model.evaluation import Evaluation, evaluate
from warcli.model.prefilter import worth_evaluating

# All are chosen, and held to their targets by `make accuracy`. They are shares of a win.
_TEMPTING = 0.0175  # added at once
_WORTH_ACTING = 0.002  # a lifeline that is best by less can be passed over
_HOPELESS = 0.03  # the best choice's total
_GROWN = 0.02  # by which a danger must have grown to stop the game again
_RECALLED = 12  # rounds for which a danger is still the same one


class Danger(NamedTuple):
    """A round before which a lifeline is tempting."""

    round: int
    about: int | None  # the round that makes the difference, or None for a trade's exchange
    gain: float  # of the most tempting lifeline
    loss: float  # of flipping


class Stops:
    """Follows one seat through a game. One danger is one stop, so it recalls those that were passed."""

    def __init__(self) -> None:
        self._passed: deque[Danger] = deque(maxlen=_RECALLED)

    def is_stop(self, view: View, evaluation: Evaluation) -> bool:
        if _avoids_certain_loss(evaluation):
            return True
        danger = _danger(view, evaluation)
        return danger is not None and not any(_repeats(danger, each) for each in self._passed)

    def follow(self, view: View, choice: Choice, evaluation: Evaluation | None) -> None:
        """Take in either player's choice, with the view and the `closer_look` from just before it."""
        if isinstance(choice, Use):
            self._passed.clear()
        elif evaluation and (danger := _danger(view, evaluation)):
            self._passed.append(danger)


class StopFinder:
    """Keeps up with a game that is being played, so that each position is evaluated once."""

    def __init__(self, game: View) -> None:
        self._game = game
        self._view = game.rewound()
        self._stops = {seat: Stops() for seat in game.people}
        self._looks: dict[Seat, Evaluation | None] = {}

    def deciders(self) -> list[Seat]:
        """The people for whom the game stops before the next round."""
        view = self._view
        for event in self._game.events[len(view.events) :]:
            if view.rounds >= self._game.rounds - _RECALLED:
                for seat, stops in self._stops.items():
                    stops.follow(view, choice_behind(event), self._look(seat))
            view.see(event)
            self._looks = {}
        return [
            seat
            for seat, stops in self._stops.items()
            if (look := self._look(seat)) and stops.is_stop(view, look)
        ]

    def _look(self, seat: Seat) -> Evaluation | None:
        if seat not in self._looks:
            self._looks[seat] = closer_look(self._view, seat)
        return self._looks[seat]


def closer_look(view: View, seat: Seat) -> Evaluation | None:
    """None where there is nothing to choose, or flipping is all but sure to be best."""
    if view.in_play and view.lifelines(seat) and worth_evaluating(view, seat):
        return evaluate(view, seat)
    return None


def deciders(view: View) -> list[Seat]:
    """The people for whom the game stops before the next round."""
    looks = filter(None, (closer_look(view, seat) for seat in view.people))
    return StopFinder(view).deciders() if any(Stops().is_stop(view, each) for each in looks) else []


def most_tempting(evaluation: Evaluation) -> Lifeline:
    return max(filter(None, evaluation.choices), key=evaluation.gain)


def _avoids_certain_loss(evaluation: Evaluation) -> bool:
    return evaluation.choices[None].total == 0 < evaluation.choices[evaluation.best].total


def _danger(view: View, evaluation: Evaluation) -> Danger | None:
    lifeline, loss = evaluation.best or most_tempting(evaluation), evaluation.loss(None)
    if evaluation.choices[evaluation.best].total < _HOPELESS:
        return None
    flip, used = evaluation.choices[None], evaluation.choices[lifeline]
    gain, place = max(
        (after.gain - before.gain, -before.place)
        for before, after in zip(flip.rounds, used.rounds, strict=False)
    )
    about = None if used.exchange > gain else view.rounds - place
    # A danger further on can wait until it is near, unless waiting costs something.
    is_near = about is None or about - view.rounds <= 1
    if loss >= _WORTH_ACTING or (is_near and evaluation.gain(lifeline) >= _TEMPTING):
        return Danger(view.rounds, about, evaluation.gain(lifeline), loss)
    return None


def _repeats(danger: Danger, earlier: Danger) -> bool:
    since = danger.round - earlier.round
    same = since == 1 or (since <= _RECALLED and danger.about == earlier.about)
    return same and danger.gain < earlier.gain + _GROWN and danger.loss < earlier.loss + _GROWN / 2

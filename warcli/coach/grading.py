"""One choice, graded on what the player could see when it was made, and the score of many."""

from collections.abc import Iterable
from typing import NamedTuple

from warcli.coach.decisions import DecisionFinder, Situation
from warcli.game.rules import Option, Seat
from warcli.game.user_text import Keyword
from warcli.game.view import View


class Grade(Keyword):
    BEST = "best"
    FINE = "fine"
    MISSED = "missed"  # a lifeline was kept that should have been spent
    WASTED = "wasted"

    @property
    def is_right(self) -> bool:
        return self in (Grade.BEST, Grade.FINE)


class GradedChoice(NamedTuple):
    """The answer to a decision, or a lifeline that was used at another moment."""

    round: int  # the round that was about to be played
    events_before: int  # how many events had happened by then
    chose: Option
    situation: Situation
    is_exempt: bool = False  # it came after a hint, or before its question was shown

    @property
    def by(self) -> Seat:
        return self.situation.seat

    @property
    def last_round(self) -> int:
        """The last round in which its war may start."""
        war = self.situation.war
        return self.round + (war.places[-1] if war and war.started_by in (None, self.chose) else 0)

    @property
    def gain(self) -> float:
        return self.situation.gain(self.chose)

    @property
    def loss(self) -> float:
        return self.situation.loss(self.chose)

    @property
    def is_scored(self) -> bool:
        """Only what the game asked counts towards the score, but not a last chance or an exempt choice."""
        return self.situation.is_decision and not (self.situation.is_last_chance or self.is_exempt)

    @property
    def grade(self) -> Grade:
        if self.chose is self.situation.best:
            return Grade.BEST
        if self.situation.is_right(self.chose):
            return Grade.FINE
        return Grade.WASTED if self.chose else Grade.MISSED


def graded_choice(view: View, chose: Option, situation: Situation, finder: DecisionFinder) -> GradedChoice:
    """Grade a choice that is about to be made in this view."""
    events = len(view.events)
    return GradedChoice(view.rounds + 1, events, chose, situation, (events, situation.seat) in finder.exempt)


class Score(NamedTuple):
    right: int
    decisions: int

    @classmethod
    def of(cls, grades: Iterable[Grade]) -> "Score":
        marks = [grade.is_right for grade in grades]
        return cls(sum(marks), len(marks))

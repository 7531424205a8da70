"""One choice, graded on what the player could see when it was made, and the score of many."""

from collections.abc import Iterable
from enum import Enum, auto
from typing import NamedTuple

from warcli.coach.stops import CLOSE, Situation
from warcli.game.rules import Option, Seat
from warcli.game.text import Keyword


class Grade(Keyword):
    BEST = "best"
    FINE = "fine"
    MISSED = "missed"  # a lifeline was kept that should have been spent
    WASTED = "wasted"

    @property
    def is_right(self) -> bool:
        return self in (Grade.BEST, Grade.FINE)


class WarOutcome(Enum):
    """What became of the war that a decision was about."""

    NO_WAR = auto()
    WON = auto()
    LOST = auto()


class Decision(NamedTuple):
    """A lifeline that was used, or a stop at which all were kept."""

    round: int  # that it came before
    events: int  # how many had happened by then
    chose: Option
    situation: Situation
    outcome: WarOutcome | None = None  # once it has been played out

    @property
    def by(self) -> Seat:
        return self.situation.seat

    @property
    def gain(self) -> float:
        return self.situation.evaluation.gain(self.chose)

    @property
    def loss(self) -> float:
        return self.situation.evaluation.loss(self.chose)

    @property
    def is_scored(self) -> bool:
        return not self.situation.is_last_chance

    @property
    def does_the_job(self) -> bool:
        offer = self.situation.offer
        return offer is not None and self.chose in offer.lifelines

    @property
    def grade(self) -> Grade:
        if self.chose is self.situation.best:
            return Grade.BEST
        if self._is_as_good():
            return Grade.FINE
        return Grade.WASTED if self.chose else Grade.MISSED

    def _is_as_good(self) -> bool:
        """As the best choice, for all that a player can tell from one war."""
        situation = self.situation
        if self.loss < CLOSE or not self.is_scored:
            return True
        if self.chose is None:
            return situation.is_close
        if self.does_the_job:
            return situation.excuses_spending
        return not situation.is_stop and self.loss - situation.evaluation.loss(None) < CLOSE


class Score(NamedTuple):
    right: int
    decisions: int

    @classmethod
    def of(cls, grades: Iterable[Grade]) -> "Score":
        marks = [grade.is_right for grade in grades]
        return cls(sum(marks), len(marks))

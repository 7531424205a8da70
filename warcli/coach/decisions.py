"""One choice, judged on what could be known when it was made."""

from typing import NamedTuple

from warcli.coach.outlook import Option, Outlook, outlook
from warcli.game.rules import Seat
from warcli.game.text import Keyword
from warcli.game.view import View
from warcli.model.evaluation import Evaluation

_FINE = 0.01  # a smaller loss is no mistake


class Grade(Keyword):
    BEST = "best"
    FINE = "fine"
    MISSED = "missed"
    WASTED = "wasted"


class Decision(NamedTuple):
    round: int  # that it came before
    events: int  # how many had happened by then
    by: Seat
    chose: Option
    outlook: Outlook
    counts: bool = True  # False for a flip at which the game does not stop

    @property
    def best(self) -> Option:
        return self.outlook.evaluation.best

    @property
    def gain(self) -> float:
        return self.outlook.evaluation.gain(self.chose)

    @property
    def loss(self) -> float:
        return self.outlook.evaluation.loss(self.chose) if self.counts else 0.0

    @property
    def grade(self) -> Grade:
        if self.chose is self.best:
            return Grade.BEST
        if self.loss < _FINE:
            return Grade.FINE
        return Grade.WASTED if self.chose else Grade.MISSED

    @property
    def is_mistake(self) -> bool:
        return self.grade in (Grade.MISSED, Grade.WASTED)

    @property
    def is_right_wait(self) -> bool:
        return self.chose is None and self.best is None


def judge(view: View, seat: Seat, chose: Option, evaluation: Evaluation | None = None) -> Decision:
    """A choice that is about to be made. `evaluation` saves working it out again."""
    return Decision(view.rounds + 1, len(view.events), seat, chose, outlook(view, seat, evaluation))

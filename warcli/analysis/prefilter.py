"""A quick look that saves evaluating the many rounds in which no lifeline is of any use."""

from warcli.analysis.judge import Judge
from warcli.game.rules import Seat
from warcli.game.view import View


def worth_evaluating(view: View, seat: Seat) -> bool:
    """False only where flipping is all but sure to be best."""
    return Judge(view, seat).is_decision()

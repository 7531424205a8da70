"""Today's deal in words."""

from datetime import date

from warcli.analysis.review import Review
from warcli.game.rules import P1, P2
from warcli.game.view import View


def share_line(day: date, view: View, review: Review, first_try: bool) -> str:
    """For a friend who has yet to play, so it has no cards and no rounds."""
    result = {P1: "won", P2: "lost", None: "drew"}[view.end.winner if view.end else None]
    return f"War {day}: {result}, gave away {review.loss(P1):.0%}{'' if first_try else ' (not a first try)'}"

"""The computer players. Each is a pure function of what its player may know."""

from collections.abc import Callable

from warcli.analysis.evaluation import evaluate
from warcli.analysis.prefilter import QuickLook, worth_evaluating
from warcli.game.events import FLIP, Choice, Use
from warcli.game.randomness import Randomness
from warcli.game.rules import Level, Seat
from warcli.game.view import View

# It is asked before each round for as long as it holds a lifeline, and again after it has used one.
Computer = Callable[[View, Seat], Choice]

_ROUNDS_BETWEEN_WHIMS = 30
_FAIR_CHANCE = 0.022  # gained at once, in an even game


def easy(view: View, seat: Seat) -> Choice:
    """Uses a lifeline on a whim."""
    held, whim = view.lifelines(seat), Randomness(2 * view.knowledge.digest + seat)
    return FLIP if whim.below(_ROUNDS_BETWEEN_WHIMS) else Use(held[whim.below(len(held))], seat)


def normal(view: View, seat: Seat) -> Choice:
    """Sees only what is about to happen, and takes the first fair chance."""
    look = QuickLook(view, seat)
    gains = look.gains()
    best = max(gains, key=lambda lifeline: round(gains[lifeline], 9))  # Pythons add floats up differently
    return Use(best, seat) if gains[best] > _FAIR_CHANCE * look.threshold_scale else FLIP


def hard(view: View, seat: Seat) -> Choice:
    """Looks a pass ahead, and waits if a lifeline is worth more kept."""
    lifeline = evaluate(view, seat).best if worth_evaluating(view, seat) else None
    return Use(lifeline, seat) if lifeline else FLIP


# `passive` only ever flips, so it is never asked.
LEVELS: dict[Level, Computer] = {Level.EASY: easy, Level.NORMAL: normal, Level.HARD: hard}

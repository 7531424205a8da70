"""The computer players. Each is a pure function of what its player may know."""

from collections.abc import Iterable

from warcli.game.errors import WarError
from warcli.game.events import FLIP, Choice, UseLifeline
from warcli.game.randomness import Randomness
from warcli.game.rules import Kind, Level, Player, Seat
from warcli.game.view import Chooser, View
from warcli.model.evaluation import evaluate
from warcli.model.prefilter import QuickLook, worth_evaluating

_ROUNDS_BETWEEN_USES = 30  # how long `easy` waits between lifelines, on average
_FAIR_CHANCE = 0.022  # what a lifeline must gain at once for `normal`, in an even game


def easy(view: View, seat: Seat) -> Choice:
    """Uses a lifeline at a random moment, which follows from the public events."""
    held, random = view.lifelines(seat), Randomness(2 * view.knowledge.digest + seat)
    return FLIP if random.below(_ROUNDS_BETWEEN_USES) else UseLifeline(held[random.below(len(held))], seat)


def normal(view: View, seat: Seat) -> Choice:
    """Sees only what is about to happen, and takes the first fair chance."""
    look = QuickLook(view, seat)
    gains = look.gains()
    # The gains are rounded, because versions of Python add up floats differently.
    best = max(gains, key=lambda lifeline: round(gains[lifeline], 9))
    return UseLifeline(best, seat) if gains[best] > _FAIR_CHANCE * look.threshold_scale else FLIP


def hard(view: View, seat: Seat) -> Choice:
    """Looks one pass through the stacks ahead, and keeps a lifeline that will be worth more later."""
    lifelines = worth_evaluating(view, seat)
    best = evaluate(view, seat, lifelines).best if lifelines else None
    return UseLifeline(best, seat) if best else FLIP


def chooser_for(player: Player) -> Chooser | None:
    """None for those who are never asked: a person, and `passive`, which only flips."""
    if player.kind is Kind.PROGRAM:
        raise WarError(f"{player.name} is a program, and cannot play without its command")
    match player.level:
        case None | Level.PASSIVE:
            return None
        case Level.EASY:
            return easy
        case Level.NORMAL:
            return normal
        case Level.HARD:
            return hard


def choosers_for(players: Iterable[Player]) -> list[Chooser | None]:
    return list(map(chooser_for, players))

"""The chance of winning that a person is shown. It counts the lifelines of both players.

The evaluation counts the chooser's own. The opponent's then divide the odds of winning by as much as they
would raise the opponent's own odds in an even game.
"""

from typing import NamedTuple

from warcli.game.rules import P1, P2, Level, Option, Player, Seat
from warcli.game.view import View
from warcli.model.constants import LEAST_CHANCE
from warcli.model.evaluation import Evaluation, chance_of_winning, evaluate
from warcli.model.lifeline_value import kept, with_odds_times
from warcli.model.material import material_for


class Chances(NamedTuple):
    """The chooser's chances of winning after one choice."""

    bare: float  # if nobody uses another lifeline: the evaluation's `chance`
    real: float  # the evaluation's `total`, less what the opponent's lifelines usually take


def chances_by_choice(view: View, evaluation: Evaluation) -> dict[Option, Chances]:
    """The chances after keeping, which comes first, and after each lifeline held."""
    against = _odds_factor(view, 1 - evaluation.seat)
    return {
        choice: Chances(value.chance, _tilted(value.total, 1 / against))
        for choice, value in evaluation.choices.items()
    }


def real_chance(view: View, chooser: Seat | None) -> float:
    """p1's chance after the `chooser`'s best choice. With no chooser, both play as they usually do."""
    if not view.in_play:
        return chance_of_winning(view)
    if chooser is None:
        return _tilted(chance_of_winning(view), _odds_factor(view, P1) / _odds_factor(view, P2))
    best = max(each.real for each in chances_by_choice(view, evaluate(view, chooser)).values())
    return best if chooser == P1 else 1 - best


def _tilted(chance: float, factor: float) -> float:
    """Multiply a chance's odds. A sure result becomes unsure if the factor favours its loser."""
    if factor > 1:
        chance = max(chance, LEAST_CHANCE)
    elif factor < 1:
        chance = min(chance, 1 - LEAST_CHANCE)
    return round(with_odds_times(chance, factor), 6)


def _odds_factor(view: View, seat: Seat) -> float:
    """By how much a player's lifelines multiply their odds of winning."""
    if not (skill := _skill(view.players[seat])):
        return 1.0
    rules = view.rules
    gain = skill * kept(
        0.5, 0.0, len(view.used[seat]), rules, material_for(view.cards, rules), rules.max_rounds - 1
    )
    return (0.5 + gain) / (0.5 - gain)


def _skill(player: Player) -> float:
    """What a player gets from a lifeline, as a multiple of its price when no danger is in sight.

    The levels' factors are measured with `make accuracy`. That of `hard` is over 1, as it waits for a danger.
    """
    match player.level:
        case Level.PASSIVE | Level.EASY:
            return 0.0
        case Level.NORMAL:
            return 0.7
        case Level.HARD:
            return 1.3
        case None:  # a person or a program cannot be measured, and is taken to get the price
            return 1.0

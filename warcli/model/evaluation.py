"""The one evaluation: what each choice before a round is worth to the player who has it.

Every figure that a person or a script sees starts here, and `hard` chooses by it. docs/model.md explains
it.
"""

from typing import NamedTuple

from warcli.game.rules import P1, Lifeline, Option, Seat
from warcli.game.view import View
from warcli.model.lifeline_value import kept
from warcli.model.lookahead import Lookahead, lookaheads
from warcli.model.position import position_of


class ChoiceValue(NamedTuple):
    """One choice, for the chooser. `0 <= chance <= chance + kept <= 1`."""

    chance: float  # the chance of winning after it, if nobody uses another lifeline
    kept: float  # what the lifelines that are then left are expected to add
    lookahead: Lookahead

    @property
    def loses_at_once(self) -> bool:
        """Whether the next round is sure to lose the game."""
        return self.chance == 0 and round(self.lookahead.forecast.steps[0].loses_game, 9) == 1

    @property
    def total(self) -> float:
        return round(self.chance + self.kept, 9)


class Evaluation(NamedTuple):
    seat: Seat
    choices: dict[Option, ChoiceValue]  # keeping comes first

    @property
    def best(self) -> Option:
        """The choice with the highest total. Of equal choices, it is the first."""
        return max(self.choices, key=lambda choice: self.choices[choice].total)

    def gain(self, choice: Option) -> float:
        """What a choice adds to the chance of winning. It may be negative."""
        return round(self.choices[choice].chance - self.choices[None].chance, 6)


def evaluate(view: View, seat: Seat, only: list[Lifeline] | None = None) -> Evaluation:
    """Evaluate keeping and each lifeline held, or `only` these. The game must be in play."""
    choices, position = {}, position_of(view, seat)
    for choice, ahead in lookaheads(position, only or view.lifelines(seat)).items():
        spent = len(view.used[seat]) + bool(choice)
        later = kept(
            ahead.chance, ahead.danger, spent, view.rules, position.material, position.rounds_left - 1
        )
        choices[choice] = ChoiceValue(ahead.chance, later, ahead)
    return Evaluation(seat, choices)


def chance_of_winning(view: View) -> float:
    """p1's chance at any point of a game, if nobody uses another lifeline. A draw counts as half."""
    if view.in_play:
        return lookaheads(position_of(view, P1), [])[None].chance
    first, second = view.sizes
    has_more_cards = None if first == second else int(first < second)
    winner = view.end.winner if view.end else has_more_cards
    return 0.5 if winner is None else float(winner == P1)

"""What a player's scored decisions add up to over many games."""

from collections.abc import Iterable
from typing import NamedTuple

from warcli.coach.decisions import Idea
from warcli.coach.grading import GradedChoice


class Totals(NamedTuple):
    games: int = 0
    decisions: int = 0
    right: int = 0
    losses: tuple[float, ...] = (0,) * len(Idea)  # in shares of a win, by the idea behind the best choice

    @classmethod
    def of_game(cls, choices: Iterable[GradedChoice]) -> "Totals":
        scored = [each for each in choices if each.is_scored]
        losses = tuple(sum(each.loss for each in scored if each.situation.idea is idea) for idea in Idea)
        return cls(1, len(scored), sum(each.grade.is_right for each in scored), losses)

    def plus(self, other: "Totals") -> "Totals":
        losses = tuple(ours + theirs for ours, theirs in zip(self.losses, other.losses, strict=True))
        return Totals(
            self.games + other.games, self.decisions + other.decisions, self.right + other.right, losses
        )

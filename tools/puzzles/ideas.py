"""Recognising the ideas in a solution. Each function is asked about one step, and may look at the others."""

from math import inf

from tools.puzzles.solving import Ending, answers, ending
from warcli.game.rules import P1, P2
from warcli.puzzles.defence import rounds_needed
from warcli.puzzles.puzzle import Move, PuzzleIdea


def ideas_of(goal, steps):
    """The ideas in a solution, with the latest chapter's first."""
    return [
        idea for idea in reversed(PuzzleIdea) if any(TESTS[idea](goal, steps, at) for at in range(len(steps)))
    ]


def _other(step):
    return Move.FLIP if step.move is Move.SWAP else Move.SWAP


def _played(step):
    return step.you.after(step.move).ranks[0]


def _wins_a_war(step):
    winner, laid, _, _ = step.result()
    return winner == P1 and laid > 1 and _played(step) == step.cpu.ranks[0]


def swap(goal, steps, at):
    """The back card beats a card that the front one does not."""
    step = steps[at]
    return step.move is Move.SWAP and _played(step) > step.cpu.ranks[0] >= step.you.ranks[0]


def starve(goal, steps, at):
    """A tie, when CPU has too few cards for a war."""
    return at == len(steps) - 1 and ending(steps) == Ending.CPU_SHORT


def trap(goal, steps, at):
    """A swap starts a war, and you win it."""
    return steps[at].move is Move.SWAP and _wins_a_war(steps[at])


def dodge(goal, steps, at):
    """A swap avoids a war that you would lose."""
    step = steps[at]
    is_tie = step.you.ranks[0] == step.cpu.ranks[0] != _played(step)
    return step.move is Move.SWAP and is_tie and step.result(Move.FLIP).winner == P2


def boomerang(goal, steps, at):
    """A swap plays the card that was taken in the round before, and it wins."""
    step = steps[at]
    return (
        at > 0
        and steps[at - 1].result().winner == P1
        and step.move is Move.SWAP
        and step.result().winner == P1
    )


def sacrifice(goal, steps, at):
    """A round is lost that the other move would have won."""
    step = steps[at]
    return step.you.swaps > 0 and step.result().winner == P2 and step.result(_other(step)).winner == P1


def park(goal, steps, at):
    """A swap sends a card to the back, and a later one brings it out to win its round."""
    if steps[at].move is not Move.SWAP:
        return False
    for before, step in zip(steps[at:], steps[at + 1 :], strict=False):
        if before.result().winner == P1:  # Won cards now lie behind it.
            return False
        if step.move is Move.SWAP:
            return step.result().winner == P1 and len(step.you.ranks) > 1
    return False


def plant(goal, steps, at):
    """A war is won by a card that an earlier round put at the back of your stack."""
    laid = steps[at].result().laid
    is_fought = _wins_a_war(steps[at]) and not (at == len(steps) - 1 and ending(steps) == Ending.CPU_SHORT)
    laid_before = sum(step.result().laid for step in steps[:at])
    return is_fought and at > 0 and laid_before + laid > len(steps[0].you.ranks)


def bait(goal, steps, at):
    """CPU has to spend its last swap, and one more would have saved it later."""
    if steps[at].cpus_move is not Move.SWAP or steps[at].cpu.swaps or at in (0, len(steps) - 1):
        return False
    you, cpu = steps[at].hands_after()
    return rounds_needed(goal, you, cpu._replace(swaps=1), steps[at].rounds_left - 1) == inf


def fork(goal, steps, at):
    """In the last round CPU can still play either end, and each loses to a different end of yours."""
    step = steps[at]
    if at < len(steps) - 1 or not step.cpu_before.swaps:
        return False
    one, other = (answers(goal, step.you, step.cpu_before.after(move), 1) for move in Move)
    return not set(one) & set(other)


TESTS = dict(
    zip(PuzzleIdea, (swap, starve, trap, dodge, boomerang, sacrifice, park, plant, bait, fork), strict=True)
)

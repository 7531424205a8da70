"""What a failed try lacked. That says why it failed, without saying which move was wrong."""

from enum import Enum, auto
from math import inf

from warcli.game.rules import P1, P2
from warcli.puzzles.attempt import Attempt, attempt_with
from warcli.puzzles.defence import rounds_after_both_moves
from warcli.puzzles.puzzle import Goal, Move


class NearMiss(Enum):
    CPU_SWAPPED = auto()  # the same moves meet the goal if CPU only flips
    NO_SWAP_LEFT = auto()  # in a round in which you had no swap, one would have forced the goal
    NO_WAR = auto()  # the try had no tie, and the one answer has
    LOST_ROUNDS = auto()  # the goal is to win, and the try lost more rounds than the answer does


def near_miss(attempt: Attempt) -> NearMiss | None:
    """The first of them that is true of a try that has failed, if any is."""
    puzzle = attempt.puzzle
    undefended = puzzle._replace(swaps=(puzzle.swaps[P1], 0))
    if attempt_with(undefended, [turn.your_move for turn in attempt.turns]).is_solved:
        return NearMiss.CPU_SWAPPED
    if _lacked_a_swap(attempt):
        return NearMiss.NO_SWAP_LEFT
    if attempt.game.end:  # A lost game is its own explanation.
        return None
    solved = attempt_with(puzzle, puzzle.solution)
    if solved.game.wars and not attempt.game.wars:
        return NearMiss.NO_WAR
    if puzzle.goal is Goal.WIN and _rounds_lost(attempt) > _rounds_lost(solved):
        return NearMiss.LOST_ROUNDS
    return None


def _rounds_lost(attempt: Attempt) -> int:
    return sum(turn.played.winner == P2 for turn in attempt.turns)


def _lacked_a_swap(attempt: Attempt) -> bool:
    for played, turn in enumerate(attempt.turns):
        you, cpu = turn.offered.hand(P1), turn.offered.hand(P2)
        swapped, rounds_left = you._replace(swaps=1).after(Move.SWAP), attempt.puzzle.rounds - played
        if not you.swaps and rounds_after_both_moves(attempt.puzzle.goal, swapped, cpu, rounds_left) < inf:
            return True
    return False

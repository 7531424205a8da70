"""What a failed try lacked. That says why it failed, without saying which move was wrong."""

from enum import Enum, auto
from math import inf

from warcli.game.rules import P1, P2
from warcli.puzzles.attempt import Attempt
from warcli.puzzles.defence import Hand, play_round, rounds_after_both_moves
from warcli.puzzles.puzzle import Goal, Move


class NearMiss(Enum):
    CPU_SWAPPED = auto()  # the same moves meet the goal if CPU only flips
    NO_SWAP_LEFT = auto()  # in a round in which you had no swap, one would have forced the goal
    NO_WAR = auto()  # the try had no tie, and the one answer has
    LOST_ROUNDS = auto()  # the goal is to win, and the try lost more rounds than the answer does


def near_miss(attempt: Attempt) -> NearMiss | None:
    """The first of them that is true of a try that has failed, if any is."""
    if _works_without_a_defence(attempt):
        return NearMiss.CPU_SWAPPED
    if _lacked_a_swap(attempt):
        return NearMiss.NO_SWAP_LEFT
    if attempt.game.end:  # A lost game is its own explanation.
        return None
    solved = Attempt(attempt.puzzle)
    for move in attempt.puzzle.solution:
        solved.play(move)
    if solved.game.wars and not attempt.game.wars:
        return NearMiss.NO_WAR
    if attempt.puzzle.goal is Goal.WIN and _rounds_lost(attempt) > _rounds_lost(solved):
        return NearMiss.LOST_ROUNDS
    return None


def _rounds_lost(attempt: Attempt) -> int:
    return sum(turn.played.winner == P2 for turn in attempt.turns)


def _works_without_a_defence(attempt: Attempt) -> bool:
    puzzle, start = attempt.puzzle, attempt.turns[0].offered
    you, cpu = start.hand(P1), Hand(start.hand(P2).ranks, swaps=0)
    for played, turn in enumerate(attempt.turns):
        you = you.after(turn.your_move)
        if rounds_after_both_moves(puzzle.goal, you, cpu, puzzle.rounds - played) == 1:
            return True
        result = play_round(you.ranks, cpu.ranks)
        if not result.yours:
            break
        you, cpu = you._replace(ranks=result.yours), cpu._replace(ranks=result.cpus)
    return False


def _lacked_a_swap(attempt: Attempt) -> bool:
    for played, turn in enumerate(attempt.turns):
        you, cpu = turn.offered.hand(P1), turn.offered.hand(P2)
        swapped, rounds_left = you._replace(swaps=1).after(Move.SWAP), attempt.puzzle.rounds - played
        if not you.swaps and rounds_after_both_moves(attempt.puzzle.goal, swapped, cpu, rounds_left) < inf:
            return True
    return False

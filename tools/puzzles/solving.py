"""Turning a deal into a puzzle: is there exactly one answer, and does a tempting line fail?"""

from enum import Enum, auto
from itertools import product
from math import inf
from typing import NamedTuple

from warcli.game.cards import ACE
from warcli.game.rules import P1
from warcli.puzzles.defence import (
    WAR_NEEDS,
    Hand,
    cpu_move,
    play_round,
    rounds_after_both_moves,
    rounds_needed,
)
from warcli.puzzles.puzzle import Goal, Move


class Step(NamedTuple):
    """One round of a line of play."""

    you: Hand  # before your move
    cpu_before: Hand
    cpus_move: Move
    move: Move
    rounds_left: int  # including this one

    @property
    def cpu(self):
        return self.cpu_before.after(self.cpus_move)

    @property
    def ties_twice(self):
        yours, cpus, laid = self.you.after(self.move).ranks, self.cpu.ranks, self.result().laid
        return laid > WAR_NEEDS or (laid > 1 and yours[laid - 1] == cpus[laid - 1])

    def result(self, move=None):
        """The `RoundResult` of the move that was made, or of another."""
        return play_round(self.you.after(move or self.move).ranks, self.cpu.ranks)

    def hands_after(self):
        _, _, yours, cpus = self.result()
        return Hand(yours, self.you.after(self.move).swaps), Hand(cpus, self.cpu.swaps)

    def meets(self, goal):
        return rounds_after_both_moves(goal, self.you.after(self.move), self.cpu, self.rounds_left) == 1


def answers(goal, you, cpu, rounds):
    """Your moves that still meet the goal, once CPU has made its move."""
    return [move for move in you.moves if rounds_after_both_moves(goal, you.after(move), cpu, rounds) < inf]


def play_line(goal, you, cpu, rounds, choose):
    """The steps until the try is over. `choose` makes your moves, and gives None to give the line up."""
    steps = []
    for left in range(rounds, 0, -1):
        step = Step(you, cpu, cpu_move(goal, you, cpu, left), Move.FLIP, left)
        if (move := choose(step)) not in you.moves:
            return None
        steps.append(step := step._replace(move=move))
        you, cpu = step.hands_after()
        if step.meets(goal) or not you.ranks:
            break
    return steps


def only_solution(goal, you, cpu, rounds):
    """None unless the goal takes just so many rounds, and just one move is right in each."""

    def only_answer(step):
        right = answers(goal, step.you, step.cpu, step.rounds_left)
        return right[0] if len(right) == 1 else None

    if goal is Goal.ACE and ACE not in cpu.ranks:
        return None
    is_forced = rounds_needed(goal, you, cpu, rounds) == rounds
    return play_line(goal, you, cpu, rounds, only_answer) if is_forced else None


def higher_card(step):
    """What a beginner plays: the front card, unless only the back one is higher than CPU's."""
    front, back, met = step.you.ranks[0], step.you.ranks[-1], step.cpu.ranks[0]
    return Move.SWAP if step.you.swaps and back > met >= front else Move.FLIP


def best_round(step):
    """What a player does who counts wars through, but looks only one round ahead."""

    def lead(move):
        _, _, yours, cpus = step.result(move)
        return (not cpus, bool(yours), len(yours) - len(cpus))

    return max(step.you.moves, key=lead)


def fails(choose, goal, solution):
    first = solution[0]
    return not play_line(goal, first.you, first.cpu_before, first.rounds_left, choose)[-1].meets(goal)


def lines_that_cpu_refutes(goal, solution):
    """How many other lines would meet the goal, if CPU never swapped."""
    first, found = solution[0], set()
    for moves in product(Move, repeat=first.rounds_left):
        you, cpu = first.you, Hand(first.cpu_before.ranks, 0)
        line = play_line(goal, you, cpu, len(moves), lambda step: moves[-step.rounds_left])  # noqa: B023
        if line and line[-1].meets(goal):
            found.add(moves[: len(line)])
    return len(found - {tuple(step.move for step in solution)})


class Ending(Enum):
    """How a solution's last round goes."""

    GOES_ON = auto()  # the goal is met, but the game is not over
    CPU_SHORT = auto()  # a tie, when CPU has too few cards for a war
    WAR = auto()  # a war that is fought takes CPU's last cards
    LAST_CARD = auto()  # a plain round takes CPU's last card


def ending(solution):
    last = solution[-1]
    winner, laid, _, cpus = last.result()
    if winner != P1 or cpus:
        return Ending.GOES_ON
    if last.you.after(last.move).ranks[laid - 1] == last.cpu.ranks[laid - 1]:
        return Ending.CPU_SHORT
    return Ending.WAR if laid > 1 else Ending.LAST_CARD

"""CPU's perfect defence, by a search through both sides' moves.

The search has its own quick copy of a round, on ranks alone. A test holds it to the engine.
"""

from math import inf
from typing import NamedTuple

from warcli.game.cards import ACE
from warcli.game.rules import P1, P2, Seat
from warcli.puzzles.puzzle import RULES, Goal, Move

Ranks = tuple[int, ...]

WAR_NEEDS = RULES.war_cards + 2  # the card that ties, the face-down cards, and the card that decides


class Hand(NamedTuple):
    """One side's stack, front card first, and its swaps."""

    ranks: Ranks
    swaps: int

    @property
    def moves(self) -> tuple[Move, ...]:
        return (Move.FLIP, Move.SWAP) if self.swaps else (Move.FLIP,)

    def after(self, move: Move) -> "Hand":
        """The hand once this move is chosen, just before its front card is played."""
        if move is Move.FLIP:
            return self
        ranks = self.ranks
        return Hand(ranks[-1:] + ranks[1:-1] + ranks[:1] if len(ranks) > 1 else ranks, self.swaps - 1)


class RoundResult(NamedTuple):
    """What one round leaves. Whoever has lost or drawn the game is left with no cards."""

    winner: Seat | None
    laid: int  # how many cards each side laid
    yours: Ranks
    cpus: Ranks


def cpu_move(goal: Goal, you: Hand, cpu: Hand, rounds: int) -> Move:
    """The move that escapes, or else the one that lasts longest. Of two that are equal, it is the flip."""
    return max(cpu.moves, key=lambda move: _rounds_after_cpus_move(goal, you, cpu.after(move), rounds))


def rounds_needed(goal: Goal, you: Hand, cpu: Hand, rounds: int) -> float:
    """How many rounds the goal takes against the best defence, or `inf` if `rounds` are too few."""
    most = 0.0
    for move in cpu.moves:
        most = max(most, _rounds_after_cpus_move(goal, you, cpu.after(move), rounds))
        if most == inf:
            break
    return most


def _rounds_after_cpus_move(goal: Goal, you: Hand, cpu: Hand, rounds: int) -> float:
    return min([rounds_after_both_moves(goal, you.after(move), cpu, rounds) for move in you.moves])


def rounds_after_both_moves(goal: Goal, you: Hand, cpu: Hand, rounds: int) -> float:
    """Like `rounds_needed`, when both sides have already chosen their move for this round."""
    winner, laid, yours, cpus = play_round(you.ranks, cpu.ranks)
    if winner == P1 and (not cpus or (goal is Goal.ACE and ACE in cpu.ranks[:laid])):
        return 1
    if not yours:
        return inf
    if rounds == 1:
        return 1 if goal is Goal.SURVIVE else inf
    return 1 + rounds_needed(goal, Hand(yours, you.swaps), Hand(cpus, cpu.swaps), rounds - 1)


def play_round(yours: Ranks, cpus: Ranks) -> RoundResult:
    laid = 1
    while yours[laid - 1] == cpus[laid - 1]:
        fewest = min(len(yours), len(cpus))
        if len(yours) != len(cpus) and fewest < laid + WAR_NEEDS - 1:
            return (
                RoundResult(P1, laid, yours, ())
                if len(yours) > len(cpus)
                else RoundResult(P2, laid, (), cpus)
            )
        if laid == fewest:
            return RoundResult(None, laid, (), ())
        laid = min(fewest, laid + WAR_NEEDS - 1)
    if yours[laid - 1] > cpus[laid - 1]:
        return RoundResult(P1, laid, yours[laid:] + yours[:laid] + cpus[:laid], cpus[laid:])
    return RoundResult(P2, laid, yours[laid:], cpus[laid:] + cpus[:laid] + yours[:laid])

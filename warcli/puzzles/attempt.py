"""One try at a puzzle, played on the real engine."""

from collections.abc import Iterable
from typing import NamedTuple

from warcli.game.cards import ACE, Pile, rank_of
from warcli.game.engine import Game
from warcli.game.errors import IllegalChoice
from warcli.game.events import FLIP, Round, UseLifeline
from warcli.game.rules import P1, P2, Lifeline, Seat
from warcli.puzzles.defence import WAR_NEEDS, Hand, cpu_move
from warcli.puzzles.puzzle import RULES, Goal, Move, Puzzle


class Position(NamedTuple):
    """Both stacks, front card first, and the swaps that are left."""

    stacks: tuple[Pile, Pile]
    swaps: tuple[int, int]

    @property
    def can_fight_a_war(self) -> bool:
        return min(map(len, self.stacks)) >= WAR_NEEDS

    @property
    def front_card_would_decide(self) -> bool:
        """Whether a swap would tie, and put your front card in the place that decides that war."""
        yours, cpus = self.stacks
        return len(yours) == WAR_NEEDS and self.swaps[P1] > 0 and rank_of(yours[-1]) == rank_of(cpus[0])

    def hand(self, seat: Seat) -> Hand:
        return Hand(tuple(map(rank_of, self.stacks[seat])), self.swaps[seat])


class Turn(NamedTuple):
    """One round, with the position at each of its steps."""

    cpus_move: Move
    your_move: Move
    offered: Position  # after CPU's move
    chosen: Position  # after your move too
    played: Round
    after: Position


class Attempt:
    """Unless it `is_over`, CPU has made its move for the coming round, and it is your turn."""

    def __init__(self, puzzle: Puzzle) -> None:
        self.puzzle = puzzle
        self.game = Game(0, RULES, puzzle.deal)  # Nothing in a puzzle is random, so any seed will do.
        self.turns: list[Turn] = []
        self.cpus_move = self._defend()

    @property
    def position(self) -> Position:
        yours, cpus = self.game.stacks
        return Position((tuple(yours), tuple(cpus)), (self._swaps_left(P1), self._swaps_left(P2)))

    @property
    def is_solved(self) -> bool:
        if self.game.end:
            return self.game.end.winner == P1
        match self.puzzle.goal:
            case Goal.WIN:
                return False
            case Goal.ACE:
                won = [turn.played for turn in self.turns if turn.played.winner == P1]
                return any(rank_of(card) == ACE for played in won for card in played.piles[P2])
            case Goal.SURVIVE:
                return len(self.turns) == self.puzzle.rounds

    @property
    def is_over(self) -> bool:
        return bool(self.game.end) or len(self.turns) == self.puzzle.rounds or self.is_solved

    @property
    def rounds_right(self) -> int:
        """How many rounds followed the solution, before the first that did not."""
        agrees = [
            turn.your_move is move for turn, move in zip(self.turns, self.puzzle.solution, strict=False)
        ]
        return [*agrees, False].index(False)

    def play(self, move: Move) -> Turn:
        """Play the round. A swap that you do not have raises `IllegalChoice`."""
        assert not self.is_over
        offered = self.position
        self._make(move, P1)
        chosen, played = self.position, self.game.apply(FLIP)[0]
        assert isinstance(played, Round)
        self.turns.append(turn := Turn(self.cpus_move, move, offered, chosen, played, self.position))
        self.cpus_move = Move.FLIP if self.is_over else self._defend()
        return turn

    def _defend(self) -> Move:
        position, rounds_left = self.position, self.puzzle.rounds - len(self.turns)
        move = cpu_move(self.puzzle.goal, position.hand(P1), position.hand(P2), rounds_left)
        self._make(move, P2)
        return move

    def _make(self, move: Move, seat: Seat) -> None:
        if move is Move.SWAP:
            if not self._swaps_left(seat):
                raise IllegalChoice("You have no swaps left.")
            self.game.apply(UseLifeline(Lifeline.SWAP, seat))

    def _swaps_left(self, seat: Seat) -> int:
        return self.puzzle.swaps[seat] - len(self.game.used[seat])


def attempt_with(puzzle: Puzzle, moves: Iterable[Move]) -> Attempt:
    """A try with these moves, as far as it goes before it is over."""
    attempt = Attempt(puzzle)
    for move in moves:
        if not attempt.is_over:
            attempt.play(move)
    return attempt

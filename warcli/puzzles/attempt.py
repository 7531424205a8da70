"""One try at a puzzle, played on the real engine."""

from collections.abc import Iterable, Iterator
from copy import copy
from math import inf
from typing import NamedTuple

from warcli.game import moves
from warcli.game.cards import Pile, rank_of
from warcli.game.deal import Deal
from warcli.game.engine import Game
from warcli.game.errors import IllegalChoice
from warcli.game.events import FLIP, End, Round
from warcli.game.rules import P1, P2, Seat
from warcli.puzzles.defence import WAR_NEEDS, Hand, cpu_move, rounds_after_both_moves
from warcli.puzzles.puzzle import RULES, Goal, Move, Puzzle


class Layout(NamedTuple):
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

    def would_lose_a_tie(self, seat: Seat) -> bool:
        return len(self.stacks[seat]) < min(WAR_NEEDS, len(self.stacks[1 - seat]))

    def hand(self, seat: Seat) -> Hand:
        return Hand(tuple(map(rank_of, self.stacks[seat])), self.swaps[seat])

    def after(self, move: Move, seat: Seat) -> "Layout":
        if move is Move.FLIP:
            return self
        if not self.swaps[seat]:
            raise IllegalChoice("You have no swaps left.")
        stacks, swaps = list(map(list, self.stacks)), list(self.swaps)
        moves.swap(stacks[seat])
        swaps[seat] -= 1
        return Layout((tuple(stacks[P1]), tuple(stacks[P2])), (swaps[P1], swaps[P2]))


class Turn(NamedTuple):
    """One round, with the layout at each of its steps."""

    cpus_move: Move
    your_move: Move
    offered: Layout  # after CPU's move
    chosen: Layout  # after your move too
    played: Round
    after: Layout


class Attempt:
    """Unless it `is_over`, CPU has made its move for the coming round, and it is your turn."""

    def __init__(self, puzzle: Puzzle) -> None:
        self.puzzle = puzzle
        self.layout = Layout((puzzle.deal.p1, puzzle.deal.p2), puzzle.swaps)
        self.turns: tuple[Turn, ...] = ()
        self.end: End | None = None
        self._defend()

    @property
    def moves(self) -> tuple[Move, ...]:
        return tuple(turn.your_move for turn in self.turns)

    @property
    def is_solved(self) -> bool:
        if self.end:
            return self.end.winner == P1
        match self.puzzle.goal:
            case Goal.WIN:
                return False
            case Goal.ACE:
                return any(turn.played.winner == P1 and turn.played.aces_taken for turn in self.turns)
            case Goal.SURVIVE:
                return len(self.turns) == self.puzzle.rounds

    @property
    def is_over(self) -> bool:
        return bool(self.end) or len(self.turns) == self.puzzle.rounds or self.is_solved

    @property
    def rounds_right(self) -> int:
        """How many rounds came before the first move after which the goal could no longer be forced."""
        right = (self._rounds_needed(turn.chosen, played) < inf for played, turn in enumerate(self.turns))
        return [*right, False].index(False)

    @property
    def best_move(self) -> Move:
        """The move that forces the goal soonest. Of two that are equal, it is the flip."""
        return min(
            self.layout.hand(P1).moves,
            key=lambda move: self._rounds_needed(self.layout.after(move, P1), len(self.turns)),
        )

    def play(self, move: Move) -> Turn:
        """Play the round. A swap that you do not have raises `IllegalChoice`."""
        assert not self.is_over
        offered, chosen = self.layout, self.layout.after(move, P1)
        # Each round is a game of its own, so that the engine never calls a repeated position a draw.
        # Nothing in it is random, so any seed will do.
        game = Game(0, RULES, Deal(*chosen.stacks))
        played = game.apply(FLIP)[0]
        assert isinstance(played, Round)
        yours, cpus = game.stacks
        self.layout, self.end = chosen._replace(stacks=(tuple(yours), tuple(cpus))), game.end
        played = played._replace(number=len(self.turns) + 1)
        self.turns += (Turn(self.cpus_move, move, offered, chosen, played, self.layout),)
        self._defend()
        return self.turns[-1]

    def endings(self) -> Iterator["Attempt"]:
        """Every way in which this try can go on to its end."""
        if self.is_over:
            yield self
            return
        for move in self.layout.hand(P1).moves:
            (onward := copy(self)).play(move)
            yield from onward.endings()

    def _defend(self) -> None:
        you, cpu, rounds_left = (
            self.layout.hand(P1),
            self.layout.hand(P2),
            self.puzzle.rounds - len(self.turns),
        )
        self.cpus_move: Move = (
            Move.FLIP if self.is_over else cpu_move(self.puzzle.goal, you, cpu, rounds_left)
        )
        self.layout = self.layout.after(self.cpus_move, P2)

    def _rounds_needed(self, chosen: Layout, played: int) -> float:
        rounds_left = self.puzzle.rounds - played
        return rounds_after_both_moves(self.puzzle.goal, chosen.hand(P1), chosen.hand(P2), rounds_left)


def attempt_with(puzzle: Puzzle, your_moves: Iterable[Move]) -> Attempt:
    """A try with these moves, as far as they can be played."""
    attempt = Attempt(puzzle)
    for move in your_moves:
        if attempt.is_over or move not in attempt.layout.hand(P1).moves:
            break
        attempt.play(move)
    return attempt

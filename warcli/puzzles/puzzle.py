"""What a puzzle is, and which one a number or a date stands for."""

from datetime import date
from pathlib import Path
from typing import NamedTuple

from warcli.game.cards import rank_of
from warcli.game.deal import Deal, parse_deal
from warcli.game.rules import Pickup, Rules
from warcli.game.user_text import Keyword

COLLECTION = Path(__file__).with_name("collection.txt")
_, LADDER, DAILY = map(str.splitlines, COLLECTION.read_text("utf-8").split("\n\n"))

RULES = Rules(war_cards=3, pickup=Pickup.WINNER_FIRST)
NUMBERS = range(1, len(LADDER) + 1)
CHAPTER = 5  # this many puzzles in a row on the ladder teach one idea
FIRST_DAY = date(2026, 12, 28)  # a Monday. There are whole weeks of puzzles, so each keeps its weekday.


class Goal(Keyword):
    """What a puzzle asks for. Winning the game meets every goal, and a draw meets none."""

    WIN = "win"
    ACE = "ace"  # take a round with one of CPU's aces in it
    SURVIVE = "survive"  # the game is still going after the last round


class Move(Keyword):
    FLIP = "flip"
    SWAP = "swap"  # exchange the front and back cards, and then flip

    @property
    def letter(self) -> str:
        return self.value[0]


def moves_in(letters: str) -> tuple[Move, ...]:
    return tuple(Move.SWAP if letter == Move.SWAP.letter else Move.FLIP for letter in letters)


class PuzzleIdea(Keyword):
    """An idea that solves a puzzle, in the order of the chapters. tools/puzzles/ideas.py recognises each."""

    SWAP = "swap"
    STARVE = "starve"
    TRAP = "trap"
    DODGE = "dodge"
    BOOMERANG = "boomerang"
    SACRIFICE = "sacrifice"
    PARK = "park"
    PLANT = "plant"
    BAIT = "bait"
    FORK = "fork"


class Puzzle(NamedTuple):
    """A deal, a goal, and a way to reach it. You are p1, and CPU is p2."""

    name: int | date | None  # its number on the ladder, its day, or None if it is home-made
    deal: Deal
    swaps: tuple[int, int]
    goal: Goal
    rounds: int
    solution: tuple[Move, ...]
    ideas: tuple[PuzzleIdea, ...]  # the main one first

    @property
    def can_tie(self) -> bool:
        cards = self.deal.p1 + self.deal.p2
        return len(set(map(rank_of, cards))) < len(cards)


def puzzle_for(name: int | date) -> Puzzle:
    """The puzzle for one of the ladder's `NUMBERS`, or for any date."""
    line = DAILY[(name - FIRST_DAY).days % len(DAILY)] if isinstance(name, date) else LADDER[name - 1]
    deal, swaps, goal, moves, ideas = line.split(" | ")
    yours, cpus = map(int, swaps.split())
    solution = moves_in(moves)
    return Puzzle(
        name,
        parse_deal(deal),
        (yours, cpus),
        Goal(goal),
        len(solution),
        solution,
        tuple(map(PuzzleIdea, ideas.split())),
    )

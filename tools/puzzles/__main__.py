"""Writes warcli/puzzles/collection.txt from fixed seeds.

`make puzzles` on Python 3.11 gives the released puzzles. Another hash seed or Python may give other days,
because `likeness` adds floats in the order of a set, and its rounding breaks ties.
"""

import random
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cached_property, partial
from itertools import count, islice, pairwise
from multiprocessing import Pool
from typing import NamedTuple

from tools.puzzles.ideas import ideas_of
from tools.puzzles.solving import (
    Ending,
    Step,
    best_round,
    ending,
    fails,
    higher_card,
    lines_that_cpu_refutes,
    only_solution,
)
from warcli.game.cards import RANKS, SUITS, make_card, rank_of
from warcli.game.deal import Deal
from warcli.game.rules import P1
from warcli.puzzles.defence import Hand
from warcli.puzzles.puzzle import COLLECTION, Goal, Move, PuzzleIdea

HEAD = """\
# Written by `make puzzles`: deal | your swaps and CPU's | goal | answer | ideas.
# The ladder comes first, and then the days."""
MOST_IN_A_STACK, MOST_CARDS = 8, 14  # So 13 may come to lie in one stack, which fills 40 columns.
WIN, ACE, SURVIVE = Goal
BASIC = {PuzzleIdea.SWAP, PuzzleIdea.STARVE, PuzzleIdea.TRAP}  # Nearly every answer has one of these.
# Only a puzzle's first idea is named, so it should be the one that a solver most likely had in mind.
MOST_STRIKING = ["fork", "park", "plant", "dodge", "sacrifice", "boomerang", "bait", "trap", "starve", "swap"]

# ruff: noqa: E501
# Each puzzle's goal, its rounds, CPU's swaps, and the most cards in its deal.
CHAPTERS = {
    PuzzleIdea.SWAP: [(WIN, 1, 0, 4), (WIN, 2, 0, 5), (WIN, 3, 0, 6), (WIN, 3, 0, 7), (WIN, 4, 0, 8)],
    PuzzleIdea.STARVE: [(WIN, 1, 0, 9), (WIN, 2, 0, 10), (WIN, 2, 0, 11), (WIN, 3, 0, 11), (WIN, 3, 0, 12)],
    PuzzleIdea.TRAP: [(ACE, 1, 0, 11), (ACE, 2, 0, 12), (WIN, 2, 0, 12), (ACE, 3, 0, 13), (WIN, 3, 0, 13)],
    PuzzleIdea.DODGE: [(SURVIVE, 1, 0, 9), (SURVIVE, 3, 0, 10), (WIN, 3, 0, 11), (SURVIVE, 4, 0, 11), (SURVIVE, 3, 1, 12)],
    PuzzleIdea.BOOMERANG: [(WIN, 2, 0, 9), (ACE, 3, 0, 12), (WIN, 3, 1, 11), (WIN, 4, 0, 12), (WIN, 4, 1, 12)],
    PuzzleIdea.SACRIFICE: [(WIN, 2, 0, 10), (ACE, 3, 0, 12), (WIN, 4, 0, 12), (WIN, 3, 1, 12), (WIN, 4, 1, 13)],
    PuzzleIdea.PARK: [(WIN, 2, 0, 10), (ACE, 3, 0, 12), (WIN, 4, 0, 12), (WIN, 3, 1, 12), (WIN, 4, 1, 13)],
    PuzzleIdea.PLANT: [(ACE, 2, 0, 12), (WIN, 3, 0, 12), (WIN, 3, 1, 13), (ACE, 4, 1, 14), (WIN, 4, 1, 14)],
    PuzzleIdea.BAIT: [(WIN, 3, 1, 10), (ACE, 3, 1, 13), (WIN, 4, 1, 13), (WIN, 4, 2, 14), (WIN, 5, 2, 14)],
    PuzzleIdea.FORK: [(WIN, 2, 1, 11), (WIN, 3, 1, 13), (WIN, 4, 2, 14), (WIN, 5, 2, 14), (WIN, 5, 3, 14)],
}  # fmt: skip
CANDIDATES_FOR_A_RUNG = 30
LONG_FROM = 4  # A puzzle with fewer rounds is chosen for being plain, and any other for being rich.

WEEKS = 53
CANDIDATES_FOR_A_KIND = 120
DAYS_REMEMBERED = 12


@dataclass(eq=False)
class Candidate:
    deal: Deal
    goal: Goal
    steps: list
    ideas: list
    refuted: int  # lines that only CPU's swaps defeat

    @property
    def answer(self):
        return "".join(step.move[0] for step in self.steps)

    @property
    def wins_round_one(self):
        return self.steps[0].result().winner == P1

    @property
    def ties_with_a_won_card(self):
        """The commonest trick of all: win a card, and swap it straight back to tie."""
        return any(
            before.result().winner == P1
            and step.move is Move.SWAP
            and step.you.ranks[-1] == step.cpu.ranks[0]
            for before, step in pairwise(self.steps)
        )

    @property
    def richness(self):
        """The signs of a good puzzle: several swaps on both sides, ideas that combine, and near misses."""
        swaps = min(2, self.answer.count("s")) + any(step.cpus_move is Move.SWAP for step in self.steps)
        return swaps + len({*self.ideas} - BASIC) / 2 + min(3, self.refuted) / 3

    @cached_property
    def traits(self):
        """What a player would notice if it came up again the next day, each with how much."""
        story = tuple((step.result().winner, step.result().laid) for step in self.steps)
        return {
            ("answer", self.answer): 4,
            ("story", story): 4,
            ("ending", ending(self.steps)): 2,
            ("last swap", ending(self.steps), self.answer[-1]): 1,
            ("opening", self.answer[0], story[0]): 1,
            ("sizes", len(self.deal.p1), len(self.deal.p2)): 1,
            ("idea", self.ideas[0]): 3,
        }

    def line(self):
        swaps = f"{self.steps[0].you.swaps} {self.steps[0].cpu_before.swaps}"
        return " | ".join([str(self.deal), swaps, self.goal, self.answer, " ".join(self.ideas)])


def deal_at_random(rng, cards, has_ties, yours=None):
    """From only some of the ranks, so that there are ties to be had."""
    yours = yours or rng.randint(max(2, cards - MOST_IN_A_STACK), min(MOST_IN_A_STACK, cards - 1))
    ranks = rng.sample(range(len(RANKS)), rng.randint(6, 10) if has_ties else cards)
    if not has_ties:
        dealt = [make_card(rank, rng.randrange(len(SUITS))) for rank in ranks]
    else:
        dealt = rng.sample([make_card(rank, suit) for rank in ranks for suit in range(len(SUITS))], cards)
    return Deal(tuple(dealt[:yours]), tuple(dealt[yours:]))


def candidate(deal, goal, rounds, swaps):
    """CPU keeps still in round 1, so that the deal is what is first seen. No answer needs a double war."""
    you, cpu = (Hand(tuple(map(rank_of, stack)), held) for stack, held in zip(deal[:2], swaps, strict=True))
    steps = only_solution(goal, you, cpu, rounds)
    if not steps or steps[0].cpus_move is Move.SWAP or not (ideas := ideas_of(goal, steps)):
        return None
    if all(step.move is Move.FLIP for step in steps) or any(step.ties_twice for step in steps):
        return None
    if goal is not WIN and ending(steps) == Ending.CPU_SHORT:  # That would solve it, but not by its goal.
        return None
    return Candidate(deal, goal, steps, ideas, lines_that_cpu_refutes(goal, steps) if cpu.swaps else 0)


def rung_candidates(rung):
    number, (idea, (goal, rounds, cpus_swaps, most_cards)) = rung
    rng, is_first_chapter = random.Random(number), idea is PuzzleIdea.SWAP

    def accepts(found):
        if not found or idea not in found.ideas or (cpus_swaps and not found.refuted):
            return False
        if is_first_chapter:
            return not fails(higher_card, goal, found.steps)
        return fails(higher_card, goal, found.steps) and (rounds < 3 or needs_lookahead(found.steps, goal))

    def try_one():
        # From nine cards on, a tie never finds both sides short, which is a rule that no puzzle should need.
        cards = most_cards if is_first_chapter else rng.randint(max(9, most_cards - 2), most_cards)
        swaps = rng.randint(1 + (rounds > 2), min(3, rounds)), cpus_swaps
        return candidate(deal_at_random(rng, cards, not is_first_chapter), goal, rounds, swaps)

    found = islice(filter(accepts, (try_one() for _ in count())), CANDIDATES_FOR_A_RUNG)
    return [replace(each, ideas=sorted(each.ideas, key=lambda other: other is not idea)) for each in found]


def choose_ladder(pool):
    rungs = [(idea, plan) for idea, plans in CHAPTERS.items() for plan in plans]
    ladder = []
    for found in pool.imap(rung_candidates, enumerate(rungs)):
        untaught = list(PuzzleIdea)[list(PuzzleIdea).index(found[0].ideas[0]) + 1 :]

        def fault(each, untaught=untaught):
            is_long = len(each.steps) >= LONG_FROM and each.ideas[0] is not PuzzleIdea.SWAP
            plainness = -each.richness if is_long else len(each.ideas) / 2
            is_upstaged = min(each.ideas, key=MOST_STRIKING.index) is not each.ideas[0]
            return (
                2 * len({*each.ideas} & {*untaught})
                + is_upstaged
                + plainness
                + likeness(each, ladder[-4:]) / 4
            )

        ladder.append(min(found, key=fault))
    return ladder


class Kind(NamedTuple):
    """A week has one puzzle of each kind. Left to chance, nearly all would lose a round to line up a tie."""

    rounds: tuple
    cpus_cards: tuple
    accepts: Callable[[list[Step]], bool]  # whether a puzzle with this answer is of the kind


def needs_lookahead(steps, goal=WIN):
    return fails(best_round, goal, steps)


def never_loses_a_round(steps):
    return all(step.result().winner == P1 for step in steps)


def has_no_tie(steps):
    return ending(steps) is Ending.LAST_CARD and all(step.result().laid == 1 for step in steps)


def has_a_fork(steps):
    return needs_lookahead(steps) and PuzzleIdea.FORK in ideas_of(WIN, steps)


def has_a_dodge(steps):
    return needs_lookahead(steps) and PuzzleIdea.DODGE in ideas_of(WIN, steps)


def ends_in_a_war(steps):
    return needs_lookahead(steps) and ending(steps) is Ending.WAR


def goes_on_after_a_war(steps):
    return needs_lookahead(steps) and any(step.result().laid > 1 for step in steps[:-2])


def turns_down_a_war(steps):
    """A war that you would win is on offer, but it is too soon for it."""
    return any(
        step.result(move).winner == P1 and step.result(move).laid > step.result().laid
        for step in steps
        for move in step.you.moves
    )


MONDAY = Kind((3,), (3, 4, 5, 6, 7), never_loses_a_round)
SATURDAY = Kind((5,), (5, 6, 7, 8), ends_in_a_war)
OTHER_DAYS = [
    Kind((4, 5), (2, 3), has_no_tie),
    Kind((4,), (3, 4, 5, 6, 7), has_a_fork),
    Kind((4,), (3, 4, 5, 6, 7), has_a_dodge),
    Kind((4, 5), (5, 6, 7, 8), goes_on_after_a_war),
    Kind((4,), (5, 6, 7), turns_down_a_war),
]
KINDS = [MONDAY, SATURDAY, *OTHER_DAYS]


def daily_candidates(number):
    kind, rng = KINDS[number], random.Random(f"kind {number}")

    def accepts(found):
        return found and found.refuted and fails(higher_card, WIN, found.steps) and kind.accepts(found.steps)

    def try_one():
        cpus = rng.choice(kind.cpus_cards)
        yours = rng.randint(max(3, 9 - cpus), min(MOST_IN_A_STACK, MOST_CARDS - cpus))
        swaps = rng.randint(2, 3), rng.randint(1, 2)
        deal = deal_at_random(rng, yours + cpus, has_ties=True, yours=yours)
        return candidate(deal, WIN, rng.choice(kind.rounds), swaps)

    found = islice(filter(accepts, (try_one() for _ in count())), CANDIDATES_FOR_A_KIND)
    return [replace(each, ideas=sorted(each.ideas, key=MOST_STRIKING.index)) for each in found]


def likeness(each, before):
    """To the puzzles before it. The latest weigh most."""
    traits = each.traits
    return sum(
        traits[trait] / age
        for age, other in enumerate(before[::-1], start=1)
        for trait in traits.keys() & other.traits
    )


def teaches_a_habit(each, before):
    """Whether a trick from the days before would solve it again, with no fresh thought."""
    if before and each.answer == before[-1].answer:
        return True
    if each.ties_with_a_won_card and any(other.ties_with_a_won_card for other in before[-6:]):
        return True
    return [other.wins_round_one for other in before[-2:]] == [each.wins_round_one] * 2


def staleness(each, before):
    return teaches_a_habit(each, before), likeness(each, before) - each.richness


def choose_days(pool):
    monday, saturday, *others = pool.map(daily_candidates, range(len(KINDS)), chunksize=1)
    rng, days = random.Random(0), []
    for _ in range(WEEKS):
        *midweek, sunday = rng.sample(others, len(others))
        for left in (monday, *midweek, saturday, sunday):
            # Only a few are looked at, or the best would all be spent in the first months.
            few = rng.sample(left, 40)
            days.append(min(few, key=partial(staleness, before=days[-DAYS_REMEMBERED:])))
            left.remove(days[-1])
    return days


def main():
    with Pool() as pool:
        ladder, days = choose_ladder(pool), choose_days(pool)
    parts = ["\n".join(each.line() for each in puzzles) for puzzles in (ladder, days)]
    COLLECTION.write_text("\n\n".join([HEAD, *parts]) + "\n")
    for what in ("ending", "idea", "answer"):
        print(
            what,
            Counter(
                str(trait[1]) for each in days for trait in each.traits if trait[0] == what
            ).most_common(),
        )


if __name__ == "__main__":
    main()

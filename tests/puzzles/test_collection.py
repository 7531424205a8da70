"""Every shipped puzzle is proved on the engine alone, and the collection is as varied as it should be."""

from collections import Counter
from datetime import date, timedelta
from functools import cache
from itertools import pairwise
from math import inf
from zlib import crc32

import pytest

from tools.puzzles.ideas import ideas_of
from tools.puzzles.solving import fails, higher_card, lines_that_cpu_refutes, only_solution
from warcli.game.cards import ACE, rank_of
from warcli.game.engine import Game
from warcli.game.events import FLIP, Reason, UseLifeline
from warcli.game.rules import P1, P2, Allowance, Lifeline, Pickup, Rules, ShortWar
from warcli.puzzles import puzzle as collection
from warcli.puzzles.attempt import Attempt, attempt_with
from warcli.puzzles.puzzle import FIRST_DAY, NUMBERS, Goal, Move, PuzzleIdea, puzzle_for

LADDER = [puzzle_for(number) for number in NUMBERS]
DAYS = [puzzle_for(FIRST_DAY + timedelta(days)) for days in range(len(collection.DAILY))]
ALL = LADDER + DAYS
RULES = Rules(3, Pickup.WINNER_FIRST, ShortWar.LOSE, Allowance.ANY)


class Proof:
    """A search that shares nothing with CPU's own. A line is CPU's move and yours, round by round."""

    def __init__(self, puzzle):
        self.puzzle = puzzle
        self.rounds_needed = cache(self._rounds_needed)

    def moves(self, line):
        seat = P1 if len(line) % 2 else P2
        return list(Move) if line[1 - seat :: 2].count(Move.SWAP) < self.puzzle.swaps[seat] else [Move.FLIP]

    def verdict(self, line):
        """True if the line has met the goal, False if it has failed, and None if it goes on."""
        game = Game(0, RULES, self.puzzle.deal)
        for cpus, yours in zip(line[::2], line[1::2], strict=True):
            for seat, move in ((P2, cpus), (P1, yours)):
                if move is Move.SWAP:
                    game.apply(UseLifeline(Lifeline.SWAP, seat))
            played = game.apply(FLIP)[0]
        if game.end:
            return game.end.winner == P1
        if self.puzzle.goal is Goal.ACE and played.winner == P1 and ACE in map(rank_of, played.piles[P2]):
            return True
        return self.puzzle.goal is Goal.SURVIVE if game.rounds == self.puzzle.rounds else None

    def _rounds_needed(self, line):
        if line and len(line) % 2 == 0 and (verdict := self.verdict(line)) is not None:
            return len(line) // 2 if verdict else inf
        best = min if len(line) % 2 else max
        return best(self.rounds_needed((*line, move)) for move in self.moves(line))

    def solutions(self, line=()):
        """Against the defence that lasts longest, which flips if that is as good as a swap."""
        if line and (verdict := self.verdict(line)) is not None:
            return [line] if verdict else []
        line = (*line, max(self.moves(line), key=lambda move: self.rounds_needed((*line, move))))
        return [found for move in self.moves(line) for found in self.solutions((*line, move))]


def steps_of(puzzle):
    start = Attempt(puzzle).layout
    return only_solution(puzzle.goal, start.hand(P1), start.hand(P2), puzzle.rounds)


@pytest.mark.parametrize("part", range(8))
def test_each_puzzle_is_forced_no_sooner_and_in_one_way_only(part):
    for puzzle in ALL[part::8]:
        proof = Proof(puzzle)
        (line,) = proof.solutions()
        assert proof.rounds_needed(()) == puzzle.rounds and line[1::2] == puzzle.solution, puzzle.name
        assert line[::2] == tuple(turn.cpus_move for turn in attempt_with(puzzle, puzzle.solution).turns), (
            puzzle.name
        )


@pytest.mark.parametrize("part", range(4))
def test_at_the_table_only_the_solution_solves_and_the_first_move_off_it_is_the_wrong_one(part):
    for puzzle in ALL[part::4]:
        endings = list(Attempt(puzzle).endings())
        assert [each.moves for each in endings if each.is_solved] == [puzzle.solution], puzzle.name
        for each in endings[::3]:
            agrees = [one is other for one, other in zip(each.moves, puzzle.solution, strict=False)]
            assert each.rounds_right == [*agrees, False].index(False), puzzle.name


def test_every_puzzle_keeps_to_the_limits_and_no_deal_comes_twice():
    for puzzle in ALL:
        cards = puzzle.deal.p1 + puzzle.deal.p2
        assert max(map(len, puzzle.deal[:2])) <= 8 and len(set(cards)) == len(cards) <= 14
        assert 1 <= puzzle.swaps[P1] <= 3 and puzzle.swaps[P2] <= 3 and puzzle.rounds <= 5
    assert len({tuple(tuple(map(rank_of, stack)) for stack in each.deal[:2]) for each in ALL}) == len(ALL)


def test_the_ladder_has_a_chapter_for_each_idea_and_every_goal():
    assert [each.ideas[0] for each in LADDER] == [idea for idea in PuzzleIdea for _ in range(5)]
    assert {each.goal for each in LADDER} == set(Goal)
    assert not any(each.can_tie for each in LADDER[:5])


def test_the_ideas_are_in_the_solution_and_past_the_first_chapter_a_tempting_line_fails():
    for puzzle in ALL:
        steps = steps_of(puzzle)
        assert set(puzzle.ideas) == set(ideas_of(puzzle.goal, steps))
        assert fails(higher_card, puzzle.goal, steps) == (puzzle not in LADDER[:5]), puzzle.name


def test_cpu_defends_every_day():
    for puzzle in DAYS:
        steps = steps_of(puzzle)
        assert lines_that_cpu_refutes(puzzle.goal, steps)


def test_the_days_end_in_different_ways_and_no_two_running_have_one_answer():
    def ending(attempt):
        if not attempt.end:
            return "goes on"
        if attempt.end.reason is Reason.SHORT_IN_WAR:
            return "short"
        return "war" if attempt.turns[-1].played.is_war else "last card"

    endings = Counter(ending(attempt_with(each, each.solution)) for each in DAYS)
    assert len(DAYS) >= 366 and endings["short"] <= 0.6 * len(DAYS)
    assert min(endings["war"], endings["last card"]) >= 0.1 * len(DAYS)
    assert all(one.solution != other.solution for one, other in pairwise([*DAYS, DAYS[0]]))


@pytest.mark.parametrize("monday", [date.min, FIRST_DAY, FIRST_DAY + timedelta(weeks=200)])
def test_any_date_has_a_puzzle_and_each_is_to_be_won(monday):
    week = [puzzle_for(monday + timedelta(days)) for days in range(7)]
    assert (week[0].rounds, week[5].rounds) == (3, 5)
    assert {each.goal for each in week} == {Goal.WIN}
    assert puzzle_for(FIRST_DAY + timedelta(len(DAYS))).deal == DAYS[0].deal


def test_released_puzzles_keep_their_places():
    """Stars are kept by number or date. The ladder may grow at its end, but more days would move dates."""
    released = collection.LADDER[:50], collection.DAILY
    assert [crc32("\n".join(lines).encode()) for lines in released] == [0xB2FD3F37, 0x8168B72B]

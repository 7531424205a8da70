"""What a failed try is said to have lacked is held to other tries on the engine."""

from itertools import product

import pytest

from tests.puzzles.test_collection import DAYS, LADDER, played
from warcli.game.deal import Deal
from warcli.game.rules import P1, P2
from warcli.puzzles.near_miss import NearMiss, near_miss
from warcli.puzzles.puzzle import Move


def tries(puzzle):
    lines = product(Move, repeat=puzzle.rounds)
    return [played(puzzle, line) for line in lines if line.count(Move.SWAP) <= puzzle.swaps[P1]]


@pytest.fixture(scope="module")
def failures():
    failed = [each for puzzle in LADDER + DAYS[:28] for each in tries(puzzle) if not each.is_solved]
    return {cause: [each for each in failed if near_miss(each) is cause] for cause in [*NearMiss, None]}


def can_be_solved(attempt, position, swaps, rounds):
    return any(
        each.is_solved
        for each in tries(attempt.puzzle._replace(deal=Deal(*position.stacks), swaps=swaps, rounds=rounds))
    )


def test_cpus_swap_is_blamed_exactly_when_the_same_moves_work_without_it(failures):
    assert all(failures.values())
    for cause, attempts in failures.items():
        for attempt in attempts:
            undefended = attempt.puzzle._replace(swaps=(attempt.puzzle.swaps[P1], 0))
            works = played(undefended, [turn.your_move for turn in attempt.turns]).is_solved
            assert works == (cause is NearMiss.CPU_SWAPPED), attempt.puzzle.name


def test_a_try_that_lacked_a_swap_could_be_finished_with_one(failures):
    for attempt in failures[NearMiss.NO_SWAP_LEFT]:
        assert any(
            can_be_solved(attempt, turn.offered, (1, 0), attempt.puzzle.rounds - number)
            for number, turn in enumerate(attempt.turns)
            if not turn.offered.swaps[P1]
        ), attempt.puzzle.name


def test_a_try_is_said_to_lack_a_war_only_if_it_had_none_and_no_try_succeeds_without_one(failures):
    for attempt in failures[NearMiss.NO_WAR]:
        assert not any(turn.played.is_war for turn in attempt.turns)
        assert all(each.game.wars for each in tries(attempt.puzzle) if each.is_solved), attempt.puzzle.name


def test_lost_rounds_are_not_blamed_if_the_answer_loses_as_many(failures):
    def lost(attempt):
        return [turn.played.winner for turn in attempt.turns].count(P2)

    for attempt in failures[NearMiss.LOST_ROUNDS]:
        assert lost(attempt) > lost(played(attempt.puzzle, attempt.puzzle.solution)), attempt.puzzle.name

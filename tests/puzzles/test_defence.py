"""CPU's search, and the generator's judgement of a deal."""

import random

import pytest

from tools.puzzles.__main__ import CHAPTERS, daily_candidates
from tools.puzzles.ideas import ideas_of
from tools.puzzles.solving import only_solution
from warcli.game.cards import make_card, rank_of
from warcli.game.deal import Deal, parse_deal
from warcli.game.engine import Game
from warcli.game.events import FLIP
from warcli.game.rules import P1, SEATS
from warcli.puzzles.defence import Hand, play_round
from warcli.puzzles.puzzle import NUMBERS, RULES, Goal, puzzle_for


def test_the_quick_round_is_the_engines():
    chance, endings = random.Random(1), set()
    for _ in range(5_000):
        stacks = [tuple(chance.choices(range(3), k=chance.randint(1, 12))) for _ in SEATS]
        game = Game(0, RULES, Deal(*(tuple(make_card(rank, 0) for rank in stack) for stack in stacks)))
        played = game.apply(FLIP)[0]
        winner, laid, *after = play_round(*stacks)
        assert (winner, laid) == (game.end.winner if game.end else played.winner, len(played.piles[P1]))
        if game.end:
            assert [bool(stack) for stack in after] == [seat == winner for seat in SEATS]
        else:
            assert after == [tuple(map(rank_of, stack)) for stack in game.stacks]
        endings.add((game.end and game.end.reason, winner))
    assert len(endings) == 7


@pytest.mark.parametrize(
    ("deal", "swaps", "answer", "ideas"),
    [
        ("K 6 8 4 2 / 3 Q 8 10 K 6", (2, 0), "swap swap flip flip", "plant park sacrifice swap"),
        ("10 A 2 3 6 A / 4 8 J 2", (2, 0), "flip flip swap swap", "park starve"),
        ("5 Q A 2 J 7 / 6 Q K", (3, 1), "swap swap swap", "bait park starve swap"),
        ("6 5 3 6 K J 7 9 / 4 J 4 6 10 9", (3, 2), "flip swap swap flip", "fork park swap"),
    ],
)
def test_a_worked_example_has_its_answer_and_its_ideas(deal, swaps, answer, ideas):
    you, cpu = (Hand(tuple(map(rank_of, parse_deal(deal)[seat])), swaps[seat]) for seat in SEATS)
    steps = only_solution(Goal.WIN, you, cpu, rounds := len(answer.split()))
    assert [step.move for step in steps] == answer.split() and ideas_of(Goal.WIN, steps) == ideas.split()
    assert (
        only_solution(Goal.WIN, you, cpu, rounds + 1) is only_solution(Goal.WIN, you, cpu, rounds - 1) is None
    )


def test_the_generator_is_seeded_and_the_ladder_follows_its_plan(monkeypatch):
    monkeypatch.setattr("tools.puzzles.__main__.CANDIDATES_FOR_A_KIND", 3)
    once, again = ([each.line() for each in daily_candidates(0)] for _ in range(2))
    assert once and once == again
    shipped = [(each.goal, each.rounds, each.swaps[1]) for each in map(puzzle_for, NUMBERS)]
    assert shipped == [plan[:3] for plans in CHAPTERS.values() for plan in plans]

"""A player who reads the printed rule of thumb, and the printed decision, never makes a mistake."""

from collections import Counter

import pytest

from tools.rule_of_thumb import ALLOWANCES, marks_in_a_game, marks_in_practice
from warcli.coach.practice_questions import PracticeSet
from warcli.game.rules import Rules
from warcli.words.advice_text import RIGHT, WRONG


@pytest.mark.parametrize("allowance", ALLOWANCES)
@pytest.mark.parametrize(("war_cards", "games"), [(0, 2), (3, 6), (10, 8), (25, 20)])
def test_in_games(allowance, war_cards, games):
    rules = Rules(war_cards, lifelines=allowance)
    marks = sum((marks_in_a_game(rules, seed) for seed in range(games)), Counter())
    assert marks[RIGHT] > 0
    assert marks[WRONG] == 0


def test_in_practice():
    assert marks_in_practice(PracticeSet(1953616709)) == {RIGHT: 10}

import pytest

from warcli.game.deal import parse_deal
from warcli.puzzles.home_made import has_many_answers, home_made
from warcli.puzzles.puzzle import Goal


@pytest.mark.parametrize(("deal", "has_many"), [("K 2 / 3", False), ("K Q / 2", True)])
def test_two_answers_are_more_than_one(deal, has_many):
    assert has_many_answers(home_made(parse_deal(deal), (1, 0), Goal.WIN, None)) == has_many

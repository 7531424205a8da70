import pytest

from tests.games import new_match
from warcli.game.rules import P1, Allowance
from warcli.model.lifeline_value import kept
from warcli.model.lookahead import lookaheads
from warcli.model.position import position_of


def test_kept_lifelines_lose_their_worth_as_the_round_limit_nears():
    ahead = lookaheads(position_of(new_match(1).view, P1), [])[None]

    def worth(rounds_left):
        ahead.position = ahead.position._replace(rounds_left=rounds_left)
        return kept(ahead, Allowance.EACH, [])

    full = worth(10_000)
    assert full > 0.1 and [worth(101), worth(51), worth(1)] == pytest.approx([full, full / 2, 0], abs=1e-5)

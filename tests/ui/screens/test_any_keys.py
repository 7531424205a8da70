"""Whatever is pressed, in any window, nothing breaks and the replay verifies."""

import random

import pytest

from tests.console import DOWN, ESC, LEFT, RIGHT, UP, sit
from tests.games import setup_of
from warcli.coach import practice_course
from warcli.game.rules import Allowance, Level, ShortWar, computer
from warcli.storage.replay.verifier import verify_file
from warcli.storage.saved import saved_game
from warcli.ui.screens import navigator

KEYS = [*"   \r\rnnnkk123890hmcv?abprtls", UP, DOWN, LEFT, RIGHT, ESC]
SETUPS = [
    setup_of(1, Level.HARD, war_cards=10),
    setup_of(2, None, war_cards=25, names=["李雷", "x" * 100], short_war=ShortWar.LAST_CARD),
    setup_of(3, Level.EASY, deck=32, lifelines=Allowance.REFILL),
    setup_of(4, None, deal="9 2 5 / 9 3", lifelines=Allowance.ANY),
    setup_of(5, Level.NORMAL, war_cards=0, max_rounds=40),
    setup_of(6, deck=32)._replace(players=(computer("A", Level.EASY), computer("B", Level.NORMAL))),
]


@pytest.mark.parametrize("number", range(len(SETUPS)))
@pytest.mark.parametrize("size", [(80, 24), (40, 12), (7, 3)])
def test_any_keys_at_any_pace(number, size, monkeypatch):
    for module in (practice_course, navigator, saved_game):
        monkeypatch.setattr(module, "fresh_seed", lambda: 7)
    chance = random.Random(number + size[0])
    script = [(chance.choice([0.05, 0.3, 2]), chance.choice(KEYS)) for _ in range(120)]
    console = sit(script, SETUPS[number], size=size, delay=chance.choice([None, 0]))
    assert len(console.seen) > len(script)
    assert not any(verify_file(game.path).mismatch for game in console.games if game.path)

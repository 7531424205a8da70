import os
from pathlib import Path

import pytest

from warcli.arena.entrants import parse_entrant
from warcli.game.errors import WarError
from warcli.game.rules import Level, computer, program


def test_a_level_is_named_after_itself():
    assert parse_entrant(" Hard ") == (computer("hard", Level.HARD), ())


def test_a_level_may_have_a_name_unless_a_command_is_called_the_same(monkeypatch):
    assert parse_entrant("ann=Hard") == (computer("ann", Level.HARD), ())
    Path("hard").touch(0o755)
    monkeypatch.setenv("PATH", os.getcwd())
    assert parse_entrant("ann=hard") == (program("ann"), ("hard",))


def test_a_command_is_split_into_words_and_nothing_is_expanded():
    entrant = parse_entrant("Team Å = python3 'my bot.py' --depth=2 $HOME *")
    assert entrant == (program("Team Å"), ("python3", "my bot.py", "--depth=2", "$HOME", "*"))


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("python3 ann.py", "'python3 ann.py' is not a player: .* NAME="),
        ("=python3 ann.py", "needs a name"),
        ("a" * 101 + "=x", "needs a name"),
        ("a\x1bb=x", "needs a name"),
        ("ann= ", "ann has no command"),
        ("ann=python3 'ann.py", "no closing quotation"),
    ],
)
def test_a_wrong_player_is_refused_with_its_cause(text, cause):
    with pytest.raises(WarError, match=cause):
        parse_entrant(text)

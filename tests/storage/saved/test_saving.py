"""Whatever happens to its file, a game that is called saved is whole in the file that is named."""

import errno
import fcntl
import os
import shutil
from itertools import islice
from pathlib import Path

import pytest

from tests.shell import bash, kinds, size
from tests.storage.saved.games import WON, begin, flip, play, record, resume
from tools.common import level_match
from warcli.cli.main import run
from warcli.game.events import FLIP
from warcli.storage.replay.replay_format import replay_bytes
from warcli.storage.saved.resuming import read_game

GAME = Path("r/g.yaml")
ROUND_2 = b"- {round: 2"


def edit_in_place():
    GAME.write_bytes(GAME.read_bytes().replace(b"Ann", b"Eve"))
    os.utime(GAME, (1000, 1000))  # the clock of a file system may not have moved since the last round


MISHAPS = {
    "removed": GAME.unlink,
    "folder removed": lambda: shutil.rmtree("r"),
    "moved": lambda: GAME.rename("r/moved.yaml"),
    "emptied": lambda: GAME.write_bytes(b""),
    "edited as by sed -i": lambda: bash(f"sed -i s/Ann/Eve/ {GAME}"),
    "edited in place": edit_in_place,
    "older text written back": lambda: GAME.write_bytes(GAME.read_bytes().partition(ROUND_2)[0]),
    "added to": lambda: bash(f"echo mine >> {GAME}"),
    "now a folder": lambda: (GAME.unlink(), GAME.mkdir()),
}


@pytest.mark.parametrize("more_rounds", [0, 2])
@pytest.mark.parametrize("mishap", MISHAPS)
def test_the_named_file_holds_the_game_and_what_somebody_else_wrote_stays(mishap, more_rounds):
    os.mkdir("r")
    game = flip(begin(output=str(GAME), for_person=False), rounds=2)
    MISHAPS[mishap]()
    theirs = {path: path.read_bytes() for path in Path().rglob("*.yaml") if path.is_file() and size(path)}
    named = play(game, more_rounds).path
    assert Path(named).read_bytes() == replay_bytes(WON, islice(level_match(WON).play_out(), 2 + more_rounds))
    assert all(path.read_bytes() == data for path, data in theirs.items())


def fail_with(monkeypatch, module, function, number):
    def fail(*_):
        raise OSError(number, os.strerror(number))

    monkeypatch.setattr(module, function, fail)


def test_without_locks_two_games_in_one_file_each_end_with_a_whole_one(monkeypatch):
    play(begin(output="game.yaml", for_person=False), rounds=1)
    fail_with(monkeypatch, fcntl, "flock", errno.ENOLCK)
    first, second = (resume("game.yaml", for_person=False) for _ in range(2))
    for game in (first, second, first, second, second):
        game.match.apply(FLIP)
    first.close()
    second.close()
    assert [kinds(game.path) for game in (first, second)] == [[1, 2, 3], [1, 2, 3, 4]]


def test_where_every_lock_fails_a_game_is_played_and_leaves_no_litter(monkeypatch):
    fail_with(monkeypatch, fcntl, "flock", errno.EAGAIN)
    assert run(["auto", "--seed", "42"]) == 0
    assert os.listdir("replays") == ["auto-42.yaml"]
    assert read_game("replays/auto-42.yaml").view.end


def test_where_every_lock_fails_notes_are_written_without_waiting(monkeypatch):
    fail_with(monkeypatch, fcntl, "flock", errno.EAGAIN)
    monkeypatch.setattr("time.sleep", pytest.fail)
    play(begin(), rounds=1)
    assert record().unfinished


def test_a_drive_without_permissions_can_have_a_file_replaced(monkeypatch):
    fail_with(monkeypatch, os, "chmod", errno.ENOTSUP)
    assert [run(["sim", "--games", games, "--csv", "games.csv", "--force"]) for games in "23"] == [0, 0]
    assert len(Path("games.csv").read_text().splitlines()) == 4

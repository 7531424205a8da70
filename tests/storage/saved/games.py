"""Saved games without a screen."""

import os
from datetime import date

from warcli.game.rules import Level, Rules, named_players
from warcli.game.setup import Setup
from warcli.storage.replay.replay_writer import Destination
from warcli.storage.saved.record_file import RecordFile
from warcli.storage.saved.resuming import game_to_continue, latest_unfinished, read_game
from warcli.storage.saved.saved_game import GameStore

DAY = date(2026, 12, 25)
WON = Setup(42, Rules(), named_players(["Ann"], Level.PASSIVE))  # by p1, in 90 rounds
SHORT = WON._replace(rules=Rules(max_rounds=7))  # won by p1 too, and quick to review
ONE_WIN = {("passive", "won"): 1}


def record_path():
    return RecordFile().path


def record():
    return RecordFile().record


def store(output=None, folder="replays", for_person=True):
    """As a new process has it."""
    return GameStore(Destination(output, folder), RecordFile(is_on_disk=for_person), for_person)


def begin(setup=WON, is_fresh=True, **options):
    return store(**options).start(setup, is_fresh)


def resume(path, **options):
    return store(**options).resume(read_game(str(path)))


def retry(path, round_number, **options):
    return store(**options).retry(read_game(path), round_number)


def offered():
    game = game_to_continue(record())
    return game and game.path


def latest(folder="replays", warn=lambda warning: None):
    return os.path.realpath(latest_unfinished(folder, record(), warn).path)


def flip(game, rounds=10_000):
    if not game.match.view.end:
        game.match.begin()
    for _ in range(rounds):
        if game.match.view.end:
            break
        game.coached.flip()
    return game


def play(game, rounds=10_000):
    """Flip so many rounds, and leave."""
    flip(game, rounds).close()
    return game


def kill(game):
    """As `kill -9` leaves it: the file is let go, and nothing more is recorded."""
    game.writer.close()
    return game

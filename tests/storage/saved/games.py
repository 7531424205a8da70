"""Saved games without a screen."""

import os
from datetime import date

from warcli.game.events import FLIP
from warcli.game.rules import Level, Rules, named_players
from warcli.game.setup import Setup
from warcli.storage.replay.destination import Destination
from warcli.storage.saved.catalog import Catalog
from warcli.storage.saved.format import Origin, Result
from warcli.storage.saved.latest import latest_unfinished
from warcli.storage.saved.notes import Notes
from warcli.storage.saved.record import read_record
from warcli.storage.saved.store import GameStore

DAY = date(2026, 12, 25)
WON = Setup(42, Rules(), named_players(["Ann"], Level.PASSIVE))  # by p1, in 90 rounds
SHORT = WON._replace(rules=Rules(max_rounds=7))  # won by p1 too, and quick to review
ONE_WIN = {(Level.PASSIVE, Result.WON): 1}


def catalog():
    return Catalog(Notes())


def record():
    return read_record(catalog())


def store(output=None, folder="replays", for_person=True):
    """As a new process has it."""
    return GameStore(Destination(output, folder), catalog(), for_person)


def begin(origin=Origin.NEW, setup=WON, **options):
    return store(**options).start(setup, origin)


def daily(day=DAY, **options):
    return store(**options).daily(day, DAY, [])


def latest(folder="replays", warn=lambda warning: None):
    return os.path.realpath(latest_unfinished(folder, catalog(), warn, look_elsewhere=True))


def flip(game, rounds=10_000):
    if not game.match.view.end:
        game.match.begin()
    for _ in range(rounds):
        if game.match.view.end:
            break
        game.match.apply(FLIP)
    return game


def play(game, rounds=10_000):
    """And then leave."""
    flip(game, rounds).close()
    return game


def kill(game):
    """As `kill -9` leaves it: the file is let go, and nothing is noted."""
    game.recorder.close()
    return game

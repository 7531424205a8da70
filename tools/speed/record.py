"""The start screen, with many games in the notes."""

import os
from datetime import date, timedelta
from functools import partial

from tools.common import best_times, report, scaled
from tools.speed.playing import on_terminal
from warcli.coach.decisions import Grade
from warcli.game.events import FLIP
from warcli.game.rules import Level, Rules, named_players
from warcli.game.setup import Setup
from warcli.storage.replay.destination import Destination
from warcli.storage.saved.catalog import Catalog
from warcli.storage.saved.format import Origin, Result, ResultNote, ReviewNote, State
from warcli.storage.saved.notes import Notes
from warcli.storage.saved.store import GameStore


def note_games(count):
    """Each has four notes, and one in ten is a daily deal. Two more, one unfinished, have real files."""
    notes = Notes()
    store = GameStore(Destination(folder="replays"), Catalog(notes), for_person=True)
    setups = [Setup(seed, Rules(5), named_players([], Level.HARD)) for seed in range(3)]
    model = store._replace(for_person=False).start(setups[0], Origin.NEW)
    model.close()
    for number in reversed(range(count)):
        daily = None if number % 10 else date.today() - timedelta(number // 10)
        game, file = f"{number:016x}", os.path.abspath(f"replays/play-{number:015}.yaml")
        origin = Origin.FIRST_TRY if daily else Origin.NEW
        begun = model.note._replace(game=game, origin=origin, daily=daily, header=game[8:], file=file)
        notes.write(
            begun,
            ResultNote(Level.HARD, list(Result)[number % 3], daily, False, game),
            begun._replace(state=State.FINISHED, rounds=135),
            ReviewNote(game, daily, 0.123456, number % 97 / 1000, (Grade.BEST,) * 5),
        )
    for setup, rounds in zip(setups[1:], (10_000, 1), strict=True):
        game = store.start(setup, Origin.GIVEN)
        while not game.match.view.end and game.match.view.rounds < rounds:
            game.match.apply(FLIP)
        game.close()


def start_screen():
    os.environ["WAR_DATA_DIR"] = "many"
    note_games(scaled(10_000, quick=10))

    def open_screen(folder):
        game = on_terminal("play", folder)
        game.expect("how to play")
        opened.append(game)

    opened = []
    none, many = best_times(partial(open_screen, "none"), partial(open_screen, "many"), repeats=20)
    for game in opened:
        game.close(force=True)
    report("start screen: 10,000 games noted / none", many / none, f"{many * 1000:.0f} ms", at_most=1.5)

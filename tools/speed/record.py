"""The start screen and a bare `--resume`, after many games."""

import os
import resource
import signal
from datetime import date, timedelta
from functools import partial

import pexpect

from tools.common import best_times, report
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
from warcli.storage.saved.totals import LINES_BETWEEN_TOTALS, note_totals_if_due

TO_THE_END = 10_000  # rounds


def play(seed, rounds, origin=Origin.GIVEN, folder="replays"):
    store = GameStore(Destination(folder=folder), Catalog(Notes()), for_person=True)
    game = store.start(Setup(seed, Rules(5), named_players([], Level.PASSIVE)), origin)
    while not game.match.view.end and game.match.view.rounds < rounds:
        game.match.apply(FLIP)
    game.close()
    return game


def note_games(count):
    """Each has four notes, and one in ten is a daily deal. Two more, one unfinished, have real files.

    It is the worst moment: today's deal is done, and the totals are nearly due.
    """
    notes, model = Notes(), play(0, rounds=0, folder=None).note
    for number in reversed(range(count)):
        daily = None if number % 10 else date.today() - timedelta(number // 10)
        game, file = f"{number:016x}", os.path.abspath(f"replays/play-{number:015}.yaml")
        origin = Origin.FIRST_TRY if daily else Origin.NEW
        begun = model._replace(game=game, origin=origin, daily=daily, header=game[8:], file=file)
        notes.write(
            begun,
            ResultNote(Level.HARD, list(Result)[number % 3], daily, False, game),
            begun._replace(state=State.FINISHED, rounds=135),
            ReviewNote(game, daily, 0.123456, number % 97 / 1000, (Grade.BEST,) * 5),
        )
        if number == LINES_BETWEEN_TOTALS // 4 - 2:
            note_totals_if_due(notes)
    play(1, TO_THE_END)
    play(2, rounds=1)


def until_shown(text, options, notes_in, processor_times):
    """Start `war`, and kill it once it shows the text."""
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    game = on_terminal(options, notes_in)
    game.expect(text)
    game.kill(signal.SIGKILL)
    game.expect(pexpect.EOF)
    game.wait()
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    processor_times.append(after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime)


def start_screen():
    os.environ["WAR_DATA_DIR"] = "many"
    note_games(10_000)
    busy = {"none": [], "many": []}
    none, many = best_times(
        *(partial(until_shown, "how to play", "play", *each) for each in busy.items()), repeats=20
    )
    detail = f"{many * 1000:.0f} ms; {min(busy['many']) / min(busy['none']):.2f} in processor time"
    report("start screen: 10,000 games noted / none", many / none, detail, at_most=1.5)


def bare_resume():
    """The unfinished game is the oldest, so every other has to be passed over."""
    os.environ["WAR_DATA_DIR"] = "finished"
    os.environ["WAR_REPLAY_DIR"] = folder = "finished/replays"
    try:
        unfinished = play(0, rounds=1, folder=folder).resume_path
        for seed in range(1, 2_001):
            play(seed, TO_THE_END, folder=folder)
        os.utime(unfinished, (0, 0))
        busy = []
        (wait,) = best_times(
            partial(until_shown, "Resuming", "play --resume -v", "finished", busy), repeats=5
        )
    finally:
        del os.environ["WAR_REPLAY_DIR"]
    report(
        "bare --resume among 2,000 finished games, s", wait, f"{min(busy):.2f} s of processor time", at_most=1
    )

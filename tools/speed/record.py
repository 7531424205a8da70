"""The start screen and a bare `--resume` after many games, and the puzzles."""

import os
import resource
import signal
from datetime import date, timedelta
from functools import partial

import pexpect

from tools.common import best_times, report
from tools.speed.playing import on_terminal
from warcli.game.events import FLIP
from warcli.game.rules import Level, Rules, named_players
from warcli.game.setup import Setup
from warcli.puzzles.attempt import Attempt
from warcli.puzzles.puzzle import DAILY, FIRST_DAY, NUMBERS, puzzle_for
from warcli.storage.replay.replay_writer import Destination
from warcli.storage.saved.record_file import RecordFile
from warcli.storage.saved.saved_game import GameStore

TO_THE_END = 10_000  # rounds


def play(record_file, seed, rounds):
    game = GameStore(Destination(folder="replays"), record_file, for_person=True).start(
        Setup(seed, Rules(5), named_players([], Level.PASSIVE)), is_fresh=False
    )
    game.coached.is_graded = False
    while not game.match.view.end and game.match.view.rounds < rounds:
        game.match.apply(FLIP)
    game.close()
    return game


def record_games(count):
    """With a daily puzzle for every tenth. Two more games, one of them unfinished, have real files."""
    record_file = RecordFile()
    for number in range(count):
        game = {"header": f"{number:08x}", "file": os.path.abspath(f"replays/play-{number:015}.yaml")}
        record_file.write("game", **game, counts=True, graded=True)
        record_file.write(
            "end", **game, level="hard", result=("won", "lost")[number % 2], score=(number % 4, 3)
        )
        if number % 10 == 0:
            day = str(date.today() - timedelta(number // 10))
            record_file.write("puzzle", puzzle=day, did="try")
            record_file.write("puzzle", puzzle=day, did="solve")
            record_file.write("day", date=day)
    play(record_file, 1, TO_THE_END)
    play(record_file, 2, rounds=1)


def until_shown(text, options, data_folder, processor_times):
    """Start `war`, and kill it once it shows the text."""
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    game = on_terminal(options, data_folder)
    game.expect(text)
    game.kill(signal.SIGKILL)
    game.expect(pexpect.EOF)
    game.wait()
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    processor_times.append(after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime)


def start_screen():
    os.environ["WAR_DATA_DIR"] = "many"
    record_games(10_000)
    busy = {"none": [], "many": []}
    none, many = best_times(
        *(partial(until_shown, "how to play", "play", *each) for each in busy.items()), repeats=20
    )
    detail = f"{many * 1000:.0f} ms; {min(busy['many']) / min(busy['none']):.2f} in processor time"
    report("start screen: 10,000 games recorded / none", many / none, detail, at_most=2)


def bare_resume():
    """The unfinished game is the oldest, so every other has to be passed over."""
    os.environ["WAR_DATA_DIR"] = "finished"
    os.environ["WAR_REPLAY_DIR"] = "finished/replays"
    try:
        record_file = RecordFile()
        unfinished = play(record_file, 0, rounds=1).path
        for seed in range(1, 2_001):
            play(record_file, seed, TO_THE_END)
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


def first_puzzle():
    busy = []
    start, puzzle = best_times(
        partial(until_shown, "how to play", "play", "none", busy),
        partial(until_shown, "Win the game", "puzzle", "none", busy),
        repeats=20,
    )
    report("first puzzle / start screen", puzzle / start, f"{puzzle * 1000:.0f} ms", at_most=1.05)


def cpus_answer():
    """Its first move has the most rounds to search."""
    names = [*NUMBERS, *(FIRST_DAY + timedelta(days) for days in range(len(DAILY)))]
    times = best_times(*(partial(Attempt, puzzle_for(name)) for name in names), repeats=3)
    report("CPU's slowest answer in a puzzle: ms", 1000 * max(times), f"of {len(times)} puzzles", at_most=50)

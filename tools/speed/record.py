"""The start screen, with many games in the notes."""

import os
from datetime import date, timedelta
from functools import partial

from tools.common import best_times, report, scaled
from tools.speed.playing import on_terminal
from warcli.game.rules import Level
from warcli.saved import notes


def start_screen():
    """Every game has its three notes, and one in ten is a daily deal."""
    os.environ["WAR_DATA_DIR"] = "many"
    for number in range(scaled(10_000, quick=10)):
        daily = None if number % 10 else date.today() - timedelta(number // 10)
        file, names = os.path.abspath(f"replays/play-{number}.yaml"), ("Player 1", "CPU")
        begun = notes.GameNote(
            file, f"{number:08x}", notes.State.UNFINISHED, 0, names, Level.HARD, 5, True, daily
        )
        result = notes.ResultNote(Level.HARD, list(notes.Result)[number % 3], daily)
        notes.write(begun, begun._replace(state=notes.State.FINISHED, rounds=135), result)

    def open_screen(folder):
        game = on_terminal("play", folder)
        game.expect("how to play")
        opened.append(game)

    opened = []
    none, many = best_times(partial(open_screen, "none"), partial(open_screen, "many"), repeats=20)
    for game in opened:
        game.close(force=True)
    report("start screen: 10,000 games noted / none", many / none, f"{many * 1000:.0f} ms", at_most=1.5)

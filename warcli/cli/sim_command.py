"""`war sim`: many games, summed up."""

import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, nullcontext
from typing import Any

import click

from warcli import system
from warcli.arena.protocol import setup_fields
from warcli.arena.sim.simulation import CSV_HEADER, Part, Simulation
from warcli.arena.sim.tally import Tally
from warcli.cli import options
from warcli.cli.output import data_path, print_json, stream_for_people
from warcli.game.events import Reason
from warcli.game.rules import P1, P2, Level
from warcli.game.setup import Setup
from warcli.storage.replay.replay_format import Fields
from warcli.storage.safe_files import Output, file_exists, make_folder
from warcli.system.signals import uninterrupted
from warcli.ui.progress import Progress, run_games
from warcli.ui.streams import say
from warcli.words.sim_report import sim_summary

_TIP = "Tip: with the extra warcli[fast] installed, runs like this are many times faster."


@click.command()
@click.option(
    "--games", type=options.number(range(1, 10**15 + 1)), default=10_000, help="How many (default 10,000)."
)
@options.level_options
@options.jobs_option
@click.option("--csv", type=options.FILE, metavar="FILE", help="Write a row for each game.")
@click.option("--force", is_flag=True, help="Let --csv replace an existing file.")
@options.replays_option
@options.game_options
@options.json_option
def sim(
    games: int,
    p1: Level,
    p2: Level,
    jobs: int,
    csv: str | None,
    force: bool,
    replays: str | None,
    as_json: bool,
    **game: Any,
) -> None:
    """Play many games and sum them up. Example: war sim --deal "A A / rest" """
    csv = data_path("--csv", csv, as_json)
    setup = options.setup_from(game, options.computers(p1, p2))
    if replays:
        make_folder(replays)
    simulation = Simulation(setup, games, csv is not None, replays)
    with _open_csv(csv, force) as rows:
        tally = _run(simulation, games, jobs, rows, to_file=bool(replays or (rows and rows.regular)))
    if as_json:
        print_json(_fields(setup, tally, partial=tally.games < games))
    else:
        say(stream_for_people(csv), *sim_summary(setup, tally, games))


def _run(simulation: Simulation, games: int, jobs: int, rows: Output | None, to_file: bool) -> Tally:
    tally, tip_due = Tally(), system.is_tty(sys.stderr)

    def take(part: Part, progress: Progress) -> int:
        nonlocal tip_due
        # The rows and the tally must tell of the same games, but a signal must end the wait for a pipe.
        with nullcontext() if rows and not rows.regular else uninterrupted():
            if rows:
                rows.append(part.csv)
            tally.add(part.tally)
        if tip_due and simulation.missed_compiler:
            progress.say(_TIP)
            tip_due = False
        return tally.games

    run_games(simulation.parts(jobs), games, take, to_file)
    return tally


@contextmanager
def _open_csv(path: str | None, force: bool) -> Iterator[Output | None]:
    """With `force`, an existing file is replaced once the new rows are safe."""
    if path is None:
        yield None
        return
    with ExitStack() as stack:
        file = stack.enter_context(Output.open(path, CSV_HEADER))
        if file.was_occupied:
            if not force:
                raise file_exists(path)
            file = stack.enter_context(file.replacement())
            file.append(CSV_HEADER)
        yield file


def _fields(setup: Setup, tally: Tally, partial: bool) -> Fields:
    """A simulation as JSON. Figures that need at least one game are null without one."""
    played, ended = tally.played, tally.ended
    percentiles = {"min": 0, "p50": 50, "p90": 90, "p99": 99, "max": 100}
    return {
        "seed": setup.seed,
        "games": tally.games,
        "partial": partial,
        **setup_fields(setup.rules, setup.players),
        "wins": {"p1": tally.wins[P1], "p2": tally.wins[P2], "draw": tally.wins[None]},
        "reasons": {str(reason): tally.reasons[reason] for reason in Reason},
        "rounds": {"mean": played.mean_rounds if played.games else None}
        | {key: played.percentile(percent) for key, percent in percentiles.items()}
        | {"sd": played.sd_rounds if played.games else None},
        "ended": {"games": ended.games, "mean": ended.mean_rounds if ended.games else None},
        "wars": {
            "mean": played.wars / played.games if played.games else None,
            "max": played.most_wars if played.games else None,
        },
        "shortest": played.shortest and played.shortest._asdict(),
        "longest": played.longest and played.longest._asdict(),
    }

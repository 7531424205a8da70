"""`war tournament`."""

import re
import sys
from collections import Counter
from collections.abc import Generator, Sequence
from contextlib import closing, suppress
from itertools import combinations
from typing import Any

import click

from warcli.arena.entrants import Entrant
from warcli.arena.sim.run import cores
from warcli.arena.standings import Standing, Standings
from warcli.arena.tournament import Outcome, Tournament
from warcli.cli import options
from warcli.cli.json_output import print_json
from warcli.cli.output import Exit, complain
from warcli.game.errors import WarError
from warcli.game.setup import Setup
from warcli.game.text import quoted
from warcli.storage.files import make_folder
from warcli.storage.replay.destination import Destination
from warcli.storage.replay.format import Fields, rules_fields
from warcli.system.signals import Signalled, uninterrupted
from warcli.ui.progress import Progress
from warcli.ui.streams import say
from warcli.words.tournament import tournament_summary

_FAULTS_IN_A_ROW = 5  # end the run
_NAME_IN_FILE = 24  # characters


@click.command()
@click.argument("entrants", nargs=-1, type=options.PLAYER, metavar="PLAYER PLAYER...")
@click.option(
    "--games", type=options.number(range(1, 10**9 + 1)), default=200, help="For each pair (default 200)."
)
@options.timeout_option
@click.option("--jobs", type=options.number(range(1, 1025)), help="Processes (default: one a core).")
@click.option("--replays", type=options.FOLDER, metavar="DIR", help="Write a replay for each game.")
@options.game_options
@options.json_option
def tournament(
    entrants: Sequence[Entrant],
    games: int,
    timeout: float,
    jobs: int | None,
    replays: str | None,
    as_json: bool,
    **game: Any,
) -> Exit:
    """Rank levels and programs. Example: war tournament hard easy --games 20

    A PLAYER is passive, easy, normal, hard or a program: ann="python3 ann.py".
    Programs run with your rights, and are not sandboxed.
    """
    names = _names(entrants)
    setup = options.setup_from(game, (entrants[0].player, entrants[1].player))
    if replays:
        make_folder(replays)
    schedule = Tournament(entrants, setup, (games + 1) // 2, timeout, replays is not None)
    standings, failure = Standings(names), None

    try:
        with suppress(Signalled):
            _run(schedule.outcomes(jobs or cores()), standings, replays, Progress(sys.stderr, schedule.games))
    except WarError as error:  # as after Ctrl-C, what is finished is reported
        failure = error
    if as_json:
        print_json(_fields(setup, standings, partial=standings.games < schedule.games))
    elif standings.games or not failure:
        say(sys.stdout, *tournament_summary(standings, setup.seed, schedule.games))
    if failure:
        raise failure
    return Exit.BAD_INPUT if any(each.faults for each in standings.players) else Exit.DONE


def _names(entrants: Sequence[Entrant]) -> list[str]:
    if len(entrants) < 2:
        raise click.UsageError('name at least two players, as in: war tournament hard ann="python3 ann.py"')
    names = Counter(entrant.player.name for entrant in entrants)
    for name, count in names.items():
        if count > 1:
            raise click.UsageError(f"{count} players are named {quoted(name)}: each needs a name of its own")
    return list(names)


def _run(
    outcomes: Generator[Outcome, None, None], standings: Standings, replays: str | None, progress: Progress
) -> None:
    """Faults are told and counted here, in the schedule's order, so that `--jobs` changes nothing."""
    with closing(outcomes), closing(progress):
        for outcome in outcomes:
            seated = [standings.players[index] for index in outcome.seated]
            with uninterrupted():  # the replays and the standings must hold the same games
                if replays:
                    Destination(folder=replays).write(_replay_name(seated, outcome.seed), outcome.replay)
                standings.add(outcome)
            for fault in outcome.faults:
                progress.close()
                complain(f"war: {fault.message(outcome.seed)}")
            for player in seated:
                if player.faults_in_a_row == _FAULTS_IN_A_ROW:
                    raise WarError(
                        f"{player.name} faulted in {_FAULTS_IN_A_ROW} games in a row, which ends the run. "
                        "Fix it, or leave it out."
                    )
            progress.show(standings.games)


def _replay_name(seated: Sequence[Standing], seed: int) -> str:
    first, second = (re.sub(r"\W", "_", player.name[:_NAME_IN_FILE]) for player in seated)
    return f"{first}-{second}-{seed}"


def _fields(setup: Setup, standings: Standings, partial: bool) -> Fields:
    return {
        "seed": setup.seed,
        "rules": rules_fields(setup.rules),
        "partial": partial,
        "players": [
            {
                "name": each.name,
                "games": each.games,
                "wins": each.wins,
                "draws": each.draws,
                "faults": each.faults,
                "share": each.share and each.share._asdict(),
                "adjusted": each.adjusted and each.adjusted._asdict(),
            }
            for each in standings.ranking()
        ],
        "pairs": [
            {
                "players": [one.name, other.name],
                "games": one.games_against[other.name],
                "wins": [one.wins_against[other.name], other.wins_against[one.name]],
            }
            for one, other in combinations(standings.players, 2)
        ],
    }

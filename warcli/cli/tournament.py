"""`war tournament`."""

import re
import sys
from collections import Counter
from collections.abc import Sequence
from itertools import combinations
from typing import Any

import click

from warcli.arena.entrants import Entrant
from warcli.arena.standings import Standings
from warcli.arena.tournament import Fixture, Outcome, Tournament
from warcli.cli import options
from warcli.cli.output import Exit, print_json
from warcli.game.errors import WarError
from warcli.game.setup import Setup
from warcli.game.text import quoted
from warcli.storage.files import make_folder
from warcli.storage.replay.destination import Destination
from warcli.storage.replay.format import Fields, rules_fields
from warcli.system.signals import uninterrupted
from warcli.ui.progress import Progress, run_games
from warcli.ui.streams import say
from warcli.words.tournament import tournament_summary, why_out

_NAME_IN_FILE = 24  # characters


@click.command()
@click.argument("entrants", nargs=-1, type=options.PLAYER, metavar="PLAYER PLAYER...")
@click.option(
    "--games", type=options.number(range(1, 10**9 + 1)), default=200, help="For each pair (default 200)."
)
@options.timeout_option
@options.jobs_option
@options.replays_option
@options.game_options
@options.json_option
def tournament(
    entrants: Sequence[Entrant],
    games: int,
    timeout: float,
    jobs: int,
    replays: str | None,
    as_json: bool,
    **game: Any,
) -> Exit:
    """Rank levels and programs. Example: war tournament hard easy --games 10

    A PLAYER is passive, easy, normal, hard or a program: ann="python3 ann.py".
    Programs run with your rights, and are not sandboxed.
    """
    names = _names(entrants)
    setup = options.setup_from(game, (entrants[0].player, entrants[1].player))
    if replays:
        make_folder(replays)
    seeds = (games + 1) // 2
    schedule = Tournament(entrants, setup, seeds, timeout, replays is not None)
    scorer, failure = _Scorer(Standings(names, setup.rules), replays), None

    try:
        run_games(schedule.steps(jobs), schedule.games, scorer.take)
    except WarError as error:  # as after Ctrl-C, what is finished is reported
        failure = error
    standings = scorer.standings
    if as_json:
        print_json(_fields(setup, standings, seeds, scorer.faults))
    elif standings.games or not failure:
        say(sys.stdout, *tournament_summary(standings, setup.seed, seeds))
    if failure:
        raise failure
    return Exit.BAD_INPUT if scorer.faults else Exit.DONE


def _names(entrants: Sequence[Entrant]) -> list[str]:
    if len(entrants) < 2:
        raise click.UsageError('name at least two players, as in: war tournament hard ann="python3 ann.py"')
    names = Counter(entrant.player.name for entrant in entrants)
    for name, count in names.items():
        if count > 1:
            raise click.UsageError(f"{count} players are named {quoted(name)}: each needs a name of its own")
    return list(names)


class _Scorer:
    """Tells each fault as it comes, and counts a seed's games and writes their replays once it is whole."""

    def __init__(self, standings: Standings, replays: str | None) -> None:
        self.standings = standings
        self.faults = Counter[str]()  # in all the games that each program played
        self._replays = replays
        self._seed: list[Outcome] = []

    def take(self, step: Fixture, progress: Progress) -> int:
        self._seed.append(step.outcome)
        with uninterrupted():  # the replays and the standings must hold the same seeds
            self.faults.update(fault.name for fault in step.outcome.faults)
            for fault in step.put_out:
                self.standings.put_out(fault)
            if step.ends_seed:
                for outcome in self._seed if self._replays else []:
                    Destination(folder=self._replays).write(self._replay_name(outcome), outcome.replay)
                self.standings.add_seed(self._seed)
                self._seed = []
        for fault in step.outcome.faults:
            progress.say(f"war: {fault.message(step.outcome.seed)}")
        for fault in step.put_out:
            progress.say(f"war: {fault.name} is out: {why_out(fault)}.")
        return step.games_passed

    def _replay_name(self, outcome: Outcome) -> str:
        names = (self.standings.players[index].name for index in outcome.seated)
        first, second = (re.sub(r"\W", "_", name[:_NAME_IN_FILE]) for name in names)
        return f"{first}-{second}-{outcome.seed}"


def _fields(setup: Setup, standings: Standings, seeds: int, faults: Counter[str]) -> Fields:
    out = [each for each in standings.players if each.name in standings.out]
    return {
        "seed": setup.seed,
        "rules": rules_fields(setup.rules),
        "partial": standings.seeds < seeds or len(standings.still_in) < 2,
        "players": [
            {
                "name": each.name,
                "games": each.games,
                "wins": each.wins,
                "draws": each.draws,
                "faults": faults[each.name] if each in out else each.faults,
                "share": each.share and each.share._asdict(),
                "adjusted": each.adjusted and each.adjusted._asdict(),
                "out": each in out,
            }
            for each in standings.ranking() + out
        ],
        "pairs": [
            {
                "players": [one.name, other.name],
                "games": one.against[other.name].games,
                "wins": [one.against[other.name].wins, other.against[one.name].wins],
            }
            for one, other in combinations(standings.still_in, 2)
        ],
    }

"""`war tournament`: ranking levels and programs."""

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
from warcli.game.user_text import quoted
from warcli.storage.replay.replay_format import Fields, rules_fields
from warcli.storage.replay.replay_writer import Destination
from warcli.storage.safe_files import make_folder
from warcli.system.signals import uninterrupted
from warcli.ui.progress import Progress, run_games
from warcli.ui.streams import say
from warcli.words.game_summary import fault_sentence, seed_and_file
from warcli.words.tournament_report import tournament_summary, why_out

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
    has_program = any(each.command for each in entrants)
    setup = options.setup_from(game, (entrants[0].player, entrants[1].player), has_program)
    if replays:
        make_folder(replays)
    cycles = (games + 1) // 2
    schedule = Tournament(entrants, setup, cycles, timeout, replays is not None)
    scorer, failure = _Scorer(Standings(names, setup.rules), replays), None

    try:
        run_games(schedule.steps(jobs), schedule.games, scorer.take, to_file=replays is not None)
    except WarError as error:  # as after Ctrl-C, what is finished is reported
        failure = error
    standings = scorer.standings
    if as_json:
        print_json(_fields(setup, standings, cycles, scorer.faults))
    elif standings.games or not failure:
        say(sys.stdout, *tournament_summary(standings, setup.seed, cycles))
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
    """Tells each fault as it comes, and counts a cycle's games and writes their replays once it is whole."""

    def __init__(self, standings: Standings, replays: str | None) -> None:
        self.standings = standings
        self.faults = Counter[str]()  # in all the games that each program played
        self._destination = Destination(folder=replays)
        self._cycle: list[Outcome] = []

    def take(self, step: Fixture, progress: Progress) -> int:
        outcome = step.outcome
        faulted = [seat for seat, player in enumerate(outcome.players) if player.fault]
        self._cycle.append(outcome)
        with uninterrupted():  # the replays and the standings must hold the same cycles
            # A game with a fault is written at once, because the fault's line names its replay.
            path = self._write_replay(outcome) if faulted else None
            self.faults.update(outcome.players[seat].name for seat in faulted)
            for out in step.put_out:
                self.standings.put_out(out)
            if step.ends_cycle:
                for each in self._cycle:
                    self._write_replay(each)
                self.standings.add_cycle(self._cycle)
                self._cycle = []
        for seat in faulted:
            if seat in outcome.not_started:
                progress.say(f"war: cannot start {outcome.players[seat].name}: {outcome.not_started[seat]}.")
            else:
                where = seed_and_file(outcome.seed, path)
                progress.say(f"war: {fault_sentence(outcome.players, seat)} {where}")
        for out in step.put_out:
            progress.say(f"war: {out.name} is out: {why_out(out)}.")
        return step.games_passed

    def _write_replay(self, outcome: Outcome) -> str | None:
        first, second = (re.sub(r"\W", "_", player.name[:_NAME_IN_FILE]) for player in outcome.players)
        return self._destination.write(f"{first}-{second}-{outcome.seed}", outcome.replay)


def _fields(setup: Setup, standings: Standings, cycles: int, faults: Counter[str]) -> Fields:
    out = [each for each in standings.players if each.name in standings.out]
    places = standings.places()
    return {
        "seed": setup.seed,
        "rules": rules_fields(setup.rules),
        "partial": standings.cycles < cycles or len(standings.still_in) < 2,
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
                "place": places.get(each.name),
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

"""`war replay`: checking, telling and watching saved games."""

import sys
from collections.abc import Iterator
from functools import partial

import click

from warcli.cli import options
from warcli.cli.output import Exit, event_lines, json_line
from warcli.cli.replay_checks import Report, check_files, conclude, files_argument, status_fields, status_line
from warcli.game.errors import WarError
from warcli.game.events import End, Event, Round
from warcli.game.rules import MAX_ROUNDS
from warcli.storage.replay.verifier import ReplayFile


@click.command()
@files_argument(required=True)
@options.watch_options
@click.option("--from", "first", type=options.ROUND, metavar="ROUND", help="Show the rounds from this one.")
@click.option(
    "--to",
    "last",
    type=options.ROUND,
    metavar="ROUND",
    help="Show the rounds up to this one. All are checked.",
)
@click.option(
    "--at", type=options.ROUND, metavar="ROUND", help="Print the stacks before this round, as a deal."
)
@options.jobs_option
@options.json_option
def replay(
    files: list[str],
    verbose: bool,
    watch: bool,
    delay: float | None,
    first: int | None,
    last: int | None,
    at: int | None,
    jobs: int,
    as_json: bool,
) -> Exit:
    """Check replays by playing them again. A FILE may be a folder of them, or - for standard input.

    Exits with 0 if all are verified, or else with the first that applies: 1 for a mismatch, 2 for
    an unreadable file, 3 for an unfinished game.

    \b
    Examples:
      war replay game.yaml
      war replay game.yaml -v --from 10 --to 20
    """
    options.check_watch(watch, delay, as_json)
    if at:
        options.refuse_together("--at", {"-v": verbose, "--watch": watch, "--from": first, "--to": last})
        if len(files) > 1:
            raise click.UsageError("--at gives the position in one game: name one file")
    if first and last and first > last:
        raise click.UsageError(f"--from {first} comes after --to {last}: exchange them")
    wanted = range(first or 1, (last or MAX_ROUNDS.stop) + 1)

    if at:
        reporter = partial(_position, at, as_json)
    elif watch:
        reporter, jobs = partial(_watch, wanted, delay), 1
    else:
        # A range of rounds is a wish to see them, but JSON has actions only when -v says so.
        tells_rounds = verbose or ((first or last) and not as_json)
        reporter = partial(_tell, wanted if tells_rounds else None, as_json)
    return conclude(files, check_files(files, reporter, as_json, jobs))


def _tell(wanted: range | None, as_json: bool, file: ReplayFile) -> Report:
    lines = event_lines(file.view, _within(file.events, wanted), as_json) if wanted else []
    if not file.mismatch:
        lines.append(json_line(status_fields(file)) if as_json else status_line(file))
    return Report(lines)


def _watch(wanted: range, delay: float | None, file: ReplayFile) -> Report:
    from warcli.ui.screens.watch_screen import watch_game

    start = len(list(_within(file.events, range(wanted.start))))
    stop = len(list(_within(file.events, range(wanted.stop))))
    saw_the_ending = watch_game(file.view.rewound(stop), sys.stdout, delay, start)
    return Report([] if file.mismatch else [status_line(file, with_result=saw_the_ending)])


def _within(events: list[Event], wanted: range) -> Iterator[Event]:
    """A lifeline belongs to the round that it comes before, and the end to the last round."""
    played = 0
    for event in events:
        if played + (not isinstance(event, End)) in wanted:
            yield event
        played += isinstance(event, Round)


def _position(round_number: int, as_json: bool, file: ReplayFile) -> Report:
    if file.mismatch:
        return Report([])
    try:
        past = file.view.events[: file.view.events_before(round_number)]
    except WarError as error:
        raise WarError(f"{file.path}: {error}") from None
    position = str(file.setup.position_after(past))
    return Report([json_line(status_fields(file) | {"position": position}) if as_json else position])

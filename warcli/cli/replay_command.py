"""`war replay`: checking, telling and watching saved games."""

import sys
from collections.abc import Iterator
from functools import partial

import click

from warcli.cli import options
from warcli.cli.output import Exit, print_events, print_json
from warcli.cli.replay_checks import check_files, files_argument, say_status, status_fields
from warcli.game.errors import WarError
from warcli.game.events import End, Event, Round
from warcli.game.rules import MAX_ROUNDS
from warcli.storage.replay.verifier import ReplayFile
from warcli.ui.streams import say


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
@options.json_option
def replay(
    files: list[str],
    verbose: bool,
    watch: bool,
    delay: float | None,
    first: int | None,
    last: int | None,
    at: int | None,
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
        return check_files(files, as_json, partial(_report_position, at, as_json))
    if first and last and first > last:
        raise click.UsageError(f"--from {first} comes after --to {last}: exchange them")
    wanted = range(first or 1, (last or MAX_ROUNDS.stop) + 1)

    left_early = set()  # the files whose ending a watcher has not seen

    def tell(file: ReplayFile) -> None:
        if watch:
            from warcli.ui.screens.watch_screen import watch_game

            start = len(list(_within(file.view.events, range(wanted.start))))
            stop = len(list(_within(file.view.events, range(wanted.stop))))
            if not watch_game(file.view.rewound(stop), sys.stdout, delay, start):
                left_early.add(file.path)
        # A range of rounds is a wish to see them, but JSON has actions only when -v says so.
        elif verbose or ((first or last) and not as_json):
            print_events(file.view, _within(file.view.events, wanted), as_json, sys.stdout)

    def report(file: ReplayFile) -> None:
        if as_json:
            print_json(status_fields(file))
        else:
            say_status(file, with_result=file.path not in left_early)

    return check_files(files, as_json, report, tell)


def _within(events: list[Event], wanted: range) -> Iterator[Event]:
    """A lifeline belongs to the round that it comes before, and the end to the last round."""
    played = 0
    for event in events:
        if played + (not isinstance(event, End)) in wanted:
            yield event
        played += isinstance(event, Round)


def _report_position(round_number: int, as_json: bool, file: ReplayFile) -> None:
    try:
        past = file.view.events[: file.view.events_before(round_number)]
    except WarError as error:
        raise WarError(f"{file.path}: {error}") from None
    position = str(file.setup.position_after(past))
    if as_json:
        print_json(status_fields(file) | {"position": position})
    else:
        say(sys.stdout, position)

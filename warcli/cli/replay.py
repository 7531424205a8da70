"""`war replay`."""

import sys
from collections.abc import Iterator

import click

from warcli.cli import options
from warcli.cli.main import Exit, complain
from warcli.cli.output import print_events, print_json, result_fields
from warcli.files import STANDARD_STREAM
from warcli.game.events import End, Event, Round
from warcli.game.rules import MAX_ROUNDS
from warcli.replay.read.verify import Status, Verdict, verify_file
from warcli.terminal.style import bold, say
from warcli.terminal.words.events import Narrator, length, resume_command
from warcli.text import counted, printable

_EXITS = {
    Status.MISMATCH: Exit.MISMATCH,
    Status.UNREADABLE: Exit.BAD_INPUT,
    Status.UNFINISHED: Exit.UNFINISHED,
}
_ROUND = options.number(range(1, 10**9 + 1))


@click.command()
@click.argument("files", nargs=-1, required=True, type=options.FILE, metavar="FILE...")
@options.watch_options
@click.option("--from", "first", type=_ROUND, metavar="ROUND", help="Start the telling at this round.")
@click.option(
    "--to", "last", type=_ROUND, metavar="ROUND", help="Stop it after this one. All is still checked."
)
@options.json_option
def replay(
    files: tuple[str, ...],
    verbose: bool,
    watch: bool,
    delay: float | None,
    first: int | None,
    last: int | None,
    as_json: bool,
) -> Exit:
    """Check replays by playing them again. A FILE of - is standard input.

    Exits with 0 if all are verified, or else with the first that applies: 1 for a mismatch, 2 for
    an unreadable file, 3 for an unfinished game.

    \b
    Examples:
      war replay game.yaml
      war replay game.yaml -v --from 10 --to 20
    """
    options.check_watch(watch, delay, as_json)
    if first and last and first > last:
        raise click.UsageError(f"--from {first} comes after --to {last}: exchange them")
    if files.count(STANDARD_STREAM) > 1:
        raise click.UsageError("standard input can be read only once: give - once")
    wanted = range(first or 1, (last or MAX_ROUNDS.stop) + 1)
    # A range of rounds is a wish to see them, but JSON has actions only when -v says so.
    verbose = verbose or (bool(first or last) and not as_json)

    statuses = set()
    for path in files:
        verdict = verify_file(path)
        statuses.add(verdict.status)
        if verdict.setup and watch:
            from warcli.terminal.screens.watch import watch_game

            before = _within(verdict.events, range(wanted.start))
            watch_game(verdict.setup, _within(verdict.events, wanted), sys.stdout, delay, before)
        elif verdict.setup and verbose:
            print_events(verdict.setup, _within(verdict.events, wanted), as_json, sys.stdout)
        _report(path, verdict, as_json)
    return next((code for status, code in _EXITS.items() if status in statuses), Exit.DONE)


def _within(events: list[Event], wanted: range) -> Iterator[Event]:
    """A lifeline belongs to the round that it comes before, and the end to the last round."""
    played = 0
    for event in events:
        if played + (not isinstance(event, End)) in wanted:
            yield event
        played += isinstance(event, Round)


def _report(path: str, verdict: Verdict, as_json: bool) -> None:
    if verdict.error or not verdict.setup:
        if as_json:
            print_json({"file": path, "status": verdict.status, "error": verdict.error, "line": verdict.line})
        else:
            complain(verdict.complaint(path))
    elif as_json:
        print_json(
            {"file": path, "status": verdict.status} | result_fields(verdict.setup, verdict.events, path)
        )
    else:
        say(
            sys.stdout,
            f"{printable(path)}: {bold(verdict.status)}. {_gist(path, verdict, Narrator(verdict.setup))}",
        )


def _gist(path: str, verdict: Verdict, narrator: Narrator) -> str:
    match verdict.events[-2:]:
        case [Round() as last, End() as end]:
            return f"{narrator.outcome(end, last.left)} {length(end.rounds, end.wars)}."
    so_far = f"It matches for {counted(sum(isinstance(event, Round) for event in verdict.events), 'round')}."
    return so_far if path == STANDARD_STREAM else f"{so_far} Go on with: {resume_command(path)}"

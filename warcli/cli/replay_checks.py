"""What `war replay` and `war review` share: checking files, saying how each fared, and the exit code."""

import os
import sys
from collections.abc import Callable, Sequence
from contextlib import closing
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

import click

from warcli import system
from warcli.arena.workers import map_in_batches
from warcli.cli import options
from warcli.cli.output import Exit, json_line, result_fields
from warcli.game.errors import BadReplay, Unreadable, WarError
from warcli.game.rules import SEATS
from warcli.game.user_text import counted, printable
from warcli.storage.replay.folders import replays_in
from warcli.storage.replay.replay_format import Fields
from warcli.storage.replay.verifier import ReplayFile, Status, verify_file
from warcli.storage.safe_files import STANDARD_STREAM
from warcli.ui.progress import Progress
from warcli.ui.streams import say
from warcli.words.game_summary import fault_sentence, remarks, resume_command
from warcli.words.narrator import Narrator, length
from warcli.words.text_style import bold

if TYPE_CHECKING:  # `war replay` starts sooner without the coach
    from warcli.coach.totals import Totals

_EXITS = {
    Status.MISMATCH: Exit.MISMATCH,
    Status.UNREADABLE: Exit.BAD_INPUT,
    Status.UNFINISHED: Exit.UNFINISHED,
}


class Report(NamedTuple):
    """What a command has to say of one file. A worker sends only this, which is far smaller than a game."""

    lines: list[str]
    totals: Sequence[tuple[str, "Totals"]] = ()  # of a review, with each player's name
    complaint: str = ""  # for standard error


Reporter = Callable[[ReplayFile], Report]  # it must pickle, to reach a worker on Windows and macOS
Failures = list[tuple[str, Status]]


def _files_named(patterns: list[str]) -> list[str]:
    paths = [path for pattern in patterns for path in system.expand_wildcards(pattern)]
    return [file for path in paths for file in _files_at(path)]


def _files_at(path: str) -> list[str]:
    if path == STANDARD_STREAM or not os.path.isdir(path):
        return [path]
    if not (files := replays_in(path, with_subfolders=True)):
        raise WarError(
            f"{path}: this is a folder with no .yaml or .yml file in it. Name a replay, or its folder."
        )
    return files


def files_argument(required: bool) -> Callable[[options.F], options.F]:
    return click.argument(
        "files",
        nargs=-1,
        required=required,
        type=options.FILE,
        metavar="FILE..." if required else "[FILE]...",
        callback=lambda _, __, patterns: _files_named(patterns),
    )


def status_fields(file: ReplayFile) -> Fields:
    return {"file": file.path, "status": file.status} | result_fields(file.view, file.setup.seed, file.path)


def status_line(file: ReplayFile, with_result: bool = True) -> str:
    view, sentences = file.view, [f"{printable(file.path)}: {bold(file.status)}."]
    if with_result and view.end:
        sentences.append(f"{Narrator(view).outcome(view.end, view.sizes)} {length(view.rounds, view.wars)}.")
        sentences += remarks(view)
    elif with_result:
        sentences.append(f"It matches for {counted(view.rounds, 'round')}.")
        if file.path != STANDARD_STREAM:
            sentences.append(f"Go on with: {resume_command(file.path)}")
    sentences += [fault_sentence(view.players, seat) for seat in SEATS if view.players[seat].fault]
    return " ".join(sentences)


def check_files(
    files: list[str],
    reporter: Reporter,
    as_json: bool,
    jobs: int,
    take: Callable[[Report], None] = lambda report: None,
) -> Failures:
    """Print what `reporter` says of each file that can be read, and what is wrong with any file, in order."""
    if files.count(STANDARD_STREAM) > 1:
        raise click.UsageError("standard input can be read only once: give - once")
    workers_can_read_all = not any(path == STANDARD_STREAM or path.startswith("/dev/fd/") for path in files)
    checks = map_in_batches(partial(_check, reporter, as_json), files, jobs if workers_can_read_all else 1)
    failures: Failures = []
    shares_the_screen = system.is_tty(sys.stdout)
    with closing(checks), closing(Progress(sys.stderr, len(files))) as progress:
        for done, (path, (status, report)) in enumerate(zip(files, checks, strict=True), start=1):
            if shares_the_screen:
                progress.close()
            say(sys.stdout, *report.lines)
            if report.complaint:
                progress.say(report.complaint)
            if status is not Status.VERIFIED:
                failures.append((path, status))
            take(report)
            if done < len(files):
                progress.show(done)
    return failures


def _check(reporter: Reporter, as_json: bool, path: str) -> tuple[Status, Report]:
    def refusal(status: Status, error: BadReplay, lines: list[str]) -> tuple[Status, Report]:
        if not as_json:
            return status, Report(lines, complaint=error.in_file(path))
        fields: Fields = {"file": path, "status": status, "error": str(error), "line": error.line}
        return status, Report([*lines, json_line(fields)])

    try:
        file = verify_file(path)
    except Unreadable as error:
        return refusal(Status.UNREADABLE, error, [])
    report = reporter(file)
    return refusal(file.status, file.mismatch, report.lines) if file.mismatch else (file.status, report)


def conclude(files: list[str], failures: Failures) -> Exit:
    """After several files, end with the total and the names of those that failed."""
    if len(files) > 1:
        total = f"{len(files) - len(failures):,} verified, {len(failures):,} failed"
        names = [f"  {printable(path)}: {status}" for path, status in failures]
        say(sys.stderr, bold(f"{total}:" if failures else total), *names)
    statuses = {status for _, status in failures}
    return next((code for status, code in _EXITS.items() if status in statuses), Exit.DONE)

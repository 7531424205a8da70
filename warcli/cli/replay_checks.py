"""What `war replay` and `war review` share: checking files, saying how each fared, and the exit code."""

import os
import sys
from collections.abc import Callable

import click

from warcli import system
from warcli.cli import options
from warcli.cli.output import Exit, complain, print_json, result_fields
from warcli.game.errors import BadReplay, Unreadable, WarError
from warcli.game.rules import SEATS
from warcli.game.user_text import counted, printable
from warcli.storage.replay.replay_format import Fields
from warcli.storage.replay.verifier import ReplayFile, Status, verify_file
from warcli.storage.safe_files import STANDARD_STREAM
from warcli.ui.streams import say
from warcli.words.game_summary import fault_sentence, remarks, resume_command
from warcli.words.narrator import Narrator, length
from warcli.words.text_style import bold

_EXITS = {
    Status.MISMATCH: Exit.MISMATCH,
    Status.UNREADABLE: Exit.BAD_INPUT,
    Status.UNFINISHED: Exit.UNFINISHED,
}


def _files_named(patterns: list[str]) -> list[str]:
    paths = [path for pattern in patterns for path in system.expand_wildcards(pattern)]
    return [file for path in paths for file in _files_at(path)]


def _files_at(path: str) -> list[str]:
    """A folder stands for the replays directly in it, in the order of their names."""
    if path == STANDARD_STREAM or not os.path.isdir(path):
        return [path]
    names = sorted(name for name in os.listdir(path) if name.lower().endswith((".yaml", ".yml")))
    files = [os.path.join(path, name) for name in names if not name.startswith(".")]
    if not (files := [file for file in files if not os.path.isdir(file)]):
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


def say_status(file: ReplayFile, with_result: bool = True) -> None:
    view, sentences = file.view, [f"{printable(file.path)}: {bold(file.status)}."]
    if with_result and view.end:
        sentences.append(f"{Narrator(view).outcome(view.end, view.sizes)} {length(view.rounds, view.wars)}.")
        sentences += remarks(view)
    elif with_result:
        sentences.append(f"It matches for {counted(view.rounds, 'round')}.")
        if file.path != STANDARD_STREAM:
            sentences.append(f"Go on with: {resume_command(file.path)}")
    sentences += [fault_sentence(view.players, seat) for seat in SEATS if view.players[seat].fault]
    say(sys.stdout, " ".join(sentences))


def check_files(
    files: list[str],
    as_json: bool,
    report: Callable[[ReplayFile], None],
    tell: Callable[[ReplayFile], None] = lambda file: None,
) -> Exit:
    """Call `tell` for each file that can be read, and then `report` if all of it matches the engine."""
    if files.count(STANDARD_STREAM) > 1:
        raise click.UsageError("standard input can be read only once: give - once")

    def refuse(path: str, status: Status, error: BadReplay) -> Status:
        if as_json:
            print_json({"file": path, "status": status, "error": str(error), "line": error.line})
        else:
            complain(error.in_file(path))
        return status

    def check(path: str) -> Status:
        try:
            file = verify_file(path)
        except Unreadable as error:
            return refuse(path, Status.UNREADABLE, error)
        tell(file)
        if file.mismatch:
            return refuse(path, Status.MISMATCH, file.mismatch)
        report(file)
        return file.status

    statuses = set(map(check, files))
    return next((code for status, code in _EXITS.items() if status in statuses), Exit.DONE)

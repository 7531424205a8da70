"""What `war replay` and `war review` share: checking files, saying how each fared, and the exit code."""

import os
import sys
from collections.abc import Callable
from typing import NamedTuple

import click

from warcli import system
from warcli.cli import options
from warcli.cli.output import Exit, complain, print_json, result_fields
from warcli.game.errors import WarError
from warcli.game.events import Reason
from warcli.game.rules import SEATS
from warcli.game.setup import Setup
from warcli.game.text import counted, printable
from warcli.game.view import View
from warcli.storage.files import STANDARD_STREAM
from warcli.storage.replay.format import Fields
from warcli.storage.replay.verify import Check, Status, verify_file
from warcli.ui.streams import say
from warcli.words.events import Narrator, length
from warcli.words.shell import resume_command
from warcli.words.style import bold
from warcli.words.summary import fault_sentence, may_be_endless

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


class Checked(NamedTuple):
    """A file whose header could be read."""

    path: str
    check: Check
    setup: Setup
    view: View  # as far as the file and the engine agree

    def fields(self) -> Fields:
        result = result_fields(self.view, self.setup.seed, self.path)
        return {"file": self.path, "status": self.check.status} | result

    def say_status(self, with_result: bool = True) -> None:
        view = self.view
        if not with_result:
            gist = []
        elif view.end:
            gist = [f"{Narrator(view).outcome(view.end, view.sizes)} {length(view.rounds, view.wars)}."]
            gist += may_be_endless(view.rules) if view.end.reason is Reason.ROUND_LIMIT else []
        else:
            gist = [f"It matches for {counted(view.rounds, 'round')}."]
            gist += [f"Go on with: {resume_command(self.path)}"] if self.path != STANDARD_STREAM else []
        gist += [fault_sentence(view.players, seat) for seat in SEATS if view.players[seat].fault]
        say(sys.stdout, " ".join([f"{printable(self.path)}: {bold(self.check.status)}.", *gist]))


def check_files(
    files: list[str],
    as_json: bool,
    report: Callable[[Checked], None],
    tell: Callable[[Checked], None] | None = None,
) -> Exit:
    """`report` is for each sound file. Before it, `tell` is also for one that matches only up to a point."""
    if files.count(STANDARD_STREAM) > 1:
        raise click.UsageError("standard input can be read only once: give - once")
    statuses = set()
    for path in files:
        check = verify_file(path)
        statuses.add(check.status)
        checked = check.setup and Checked(path, check, check.setup, check.setup.view_after(check.events))
        if checked and tell:
            tell(checked)
        if checked and not check.error:
            report(checked)
        elif as_json:
            print_json({"file": path, "status": check.status, "error": check.error, "line": check.line})
        else:
            complain(check.complaint(path))
    return next((code for status, code in _EXITS.items() if status in statuses), Exit.DONE)

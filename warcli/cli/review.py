"""`war review`."""

import sys

import click

from warcli.cli import options
from warcli.cli.checking import Checked, check_files, files_argument
from warcli.cli.json_advice import review_fields
from warcli.cli.output import Exit, print_json
from warcli.coach import review as coach
from warcli.game.errors import WarError
from warcli.game.rules import SEATS
from warcli.storage.saved.notes import Notes
from warcli.ui.streams import say
from warcli.words.review import printed_review


@click.command()
@files_argument(required=False)
@options.json_option
def review(files: list[str], as_json: bool) -> Exit:
    """Grade the decisions in a game.

    With no FILE, it is the last one that you finished. It also shows the wars that decided it.
    Files are read and checked as by 'war replay',
    with the same exit codes.

    \b
    Example:
      war review game.yaml
    """
    return check_files(files or [_last_game()], as_json, _report_json if as_json else _report)


def _last_game() -> str:
    notes = Notes()
    if not notes.record.last_ended:
        raise WarError(notes.problem or "you have not finished a game yet. Play one, or name a replay.")
    if not (path := notes.record.last_ended[0]):
        raise WarError("your last game was not saved in a file. Name a replay.")
    return path


def _report(file: Checked) -> None:
    file.say_status()
    say(sys.stdout, *printed_review(file.view, coach.review(file.view, file.view.people or SEATS)))


def _report_json(file: Checked) -> None:
    print_json(file.fields() | review_fields(coach.review(file.view), file.view))

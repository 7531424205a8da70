"""`war review`: grading the decisions in saved games."""

import sys
from contextlib import nullcontext
from functools import partial

import click

from warcli import system
from warcli.cli import options
from warcli.cli.coach_json import review_fields
from warcli.cli.output import Exit, json_line
from warcli.cli.replay_checks import Report, check_files, conclude, files_argument, status_fields, status_line
from warcli.coach.review import bare_chances
from warcli.coach.review import review as review_of
from warcli.coach.totals import Totals
from warcli.game.errors import WarError
from warcli.game.rules import SEATS
from warcli.storage.replay.verifier import ReplayFile
from warcli.storage.saved.record_file import RecordFile, located
from warcli.storage.saved.resuming import finder_with_hints
from warcli.ui.progress import waiting_sign
from warcli.ui.streams import say
from warcli.words.review_text import REVIEWING, printed_review
from warcli.words.totals_report import totals_table


@click.command()
@files_argument(required=False)
@options.jobs_option
@options.json_option
def review(files: list[str], jobs: int, as_json: bool) -> Exit:
    """Grade the decisions in a game.

    With no FILE, it is the last one that you finished. It also shows the wars that decided it.
    Files are read and checked as by 'war replay', with the same exit codes. Several
    files end with each player's totals.

    \b
    Example:
      war review game.yaml
    """
    record_file = RecordFile(
        is_on_disk=not files or system.is_tty(sys.stdin)
    )  # A script's result depends on its files alone.
    files = files or [_last_game(record_file)]
    players: dict[str, Totals] = {}

    def add_up(report: Report) -> None:
        for name, totals in report.totals:
            players[name] = players.get(name, Totals()).plus(totals)

    is_only_file = len(files) == 1
    failures = check_files(files, partial(_report, as_json, record_file, is_only_file), as_json, jobs, add_up)
    if players and not is_only_file:
        say(sys.stderr if as_json else sys.stdout, *totals_table(players))
    return conclude(files, failures)


def _last_game(record_file: RecordFile) -> str:
    if not record_file.record.last_ended:
        raise WarError(record_file.problem or "you have not finished a game yet. Play one, or name a replay.")
    if not (path := record_file.record.last_ended[0]):
        raise WarError("your last game was not saved in a file. Name a replay.")
    return located(path)


def _report(as_json: bool, record_file: RecordFile, is_only_file: bool, file: ReplayFile) -> Report:
    if file.mismatch:
        return Report([])
    view = file.view
    seats = view.people or SEATS
    with waiting_sign(REVIEWING) if is_only_file else nullcontext():  # several files have a progress bar
        found = review_of(view, SEATS if as_json else seats, finder_with_hints(file, record_file.record))
        if as_json:
            fields = review_fields(found, list(bare_chances(view)), view)
            lines = [json_line(status_fields(file) | fields)]
        else:
            lines = [status_line(file), *printed_review(view, found)]
    return Report(
        lines, [(view.players[seat].name, Totals.of_game(found.choices_by(seat))) for seat in seats]
    )

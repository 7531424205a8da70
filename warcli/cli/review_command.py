"""`war review`: grading the decisions in a saved game."""

import sys
from collections.abc import Iterable, Iterator
from functools import partial
from typing import TypeVar

import click

from warcli import system
from warcli.cli import options
from warcli.cli.coach_json import review_fields
from warcli.cli.output import Exit, print_json
from warcli.cli.replay_checks import check_files, files_argument, say_status, status_fields
from warcli.coach.review import Review, bare_chances, decisions_by_event
from warcli.game.errors import WarError
from warcli.game.rules import SEATS
from warcli.storage.replay.verifier import ReplayFile
from warcli.storage.saved.notes import Notes, located
from warcli.storage.saved.resuming import stops_with_hints
from warcli.ui.progress import WaitingSign
from warcli.ui.streams import say
from warcli.words.review_text import REVIEWING, printed_review, reviewing

T = TypeVar("T")


@click.command()
@files_argument(required=False)
@options.json_option
def review(files: list[str], as_json: bool) -> Exit:
    """Grade the decisions in a game.

    With no FILE, it is the last one that you finished. It also shows the wars that decided it.
    Files are read and checked as by 'war replay', with the same exit codes.

    \b
    Example:
      war review game.yaml
    """
    notes = Notes(kept=not files or system.is_tty(sys.stdin))  # A script's result depends on its files alone.
    with WaitingSign(REVIEWING) as sign:
        return check_files(files or [_last_game(notes)], as_json, partial(_report, as_json, sign, notes))


def _last_game(notes: Notes) -> str:
    if not notes.record.last_ended:
        raise WarError(notes.problem or "you have not finished a game yet. Play one, or name a replay.")
    if not (path := notes.record.last_ended[0]):
        raise WarError("your last game was not saved in a file. Name a replay.")
    return located(path)


def _report(as_json: bool, sign: WaitingSign, notes: Notes, file: ReplayFile) -> None:
    view, done = file.view, 0
    total = len(view.events) + (view.rounds + 1 if as_json else 0)

    def counting(steps: Iterable[T]) -> Iterator[T]:
        nonlocal done
        for step in steps:
            done += 1
            sign.text = reviewing(done, total)
            yield step

    stops = stops_with_hints(file, notes.record)
    steps = decisions_by_event(view, SEATS if as_json else view.people or SEATS, stops)
    found = Review([each for decisions in counting(steps) for each in decisions])
    if as_json:
        fields = review_fields(found, list(counting(bare_chances(view))), view)
        sign.stop()
        print_json(status_fields(file) | fields)
    else:
        lines = printed_review(view, found)
        sign.stop()
        say_status(file)
        say(sys.stdout, *lines)
    sign.text = REVIEWING
    sign.start()

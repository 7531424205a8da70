"""`war review`."""

import sys

import click

from warcli.analysis import review as analysis
from warcli.cli import options
from warcli.cli.output import Exit
from warcli.cli.verdicts import Checked, check_files, files_argument
from warcli.game.rules import SEAT_NAMES, SEATS
from warcli.json_output import by_seat, print_json
from warcli.replay.format import Fields
from warcli.terminal.style import say
from warcli.terminal.words.events import Narrator
from warcli.terminal.words.review import moment_in_words, printed_review


@click.command()
@files_argument
@options.json_option
def review(files: list[str], as_json: bool) -> Exit:
    """Tell skill from luck in a game, and show where it turned.

    Each choice is judged on what could be known at the time. Files are read and checked as by 'war replay',
    with the same exit codes.

    \b
    Example:
      war review game.yaml
    """
    return check_files(files, as_json, _report_json if as_json else _report)


def _report(file: Checked) -> None:
    file.say_status()
    say(sys.stdout, *printed_review(file.view, analysis.review(file.view)))


def _report_json(file: Checked) -> None:
    found, names = analysis.review(file.view), Narrator(file.view).names
    figures = {
        "chance": found.chances,
        "skill": by_seat(map(found.skill, SEATS)),
        "loss": by_seat(map(found.loss, SEATS)),
        "luck": found.luck,
        "decisions": [_decision_fields(decision, names) for decision in found.decisions],
    }
    print_json(file.fields() | figures)


def _decision_fields(decision: analysis.Decision, names: list[str]) -> Fields:
    return {
        "round": decision.round,
        "by": SEAT_NAMES[decision.by],
        "chose": decision.chose or "flip",
        "best": decision.advice.lifeline or "flip",
        "gain": decision.gain,
        "loss": decision.loss,
        "verdict": decision.grade,
        "text": moment_in_words(decision, names),
    }

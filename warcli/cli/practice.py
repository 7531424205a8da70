"""`war practice`."""

import sys

import click

from warcli import system
from warcli.cli import options
from warcli.cli.json_advice import question_fields
from warcli.cli.output import complain, print_json
from warcli.coach.practice.course import Course
from warcli.coach.practice.questions import COUNTS, PracticeSet, find_questions
from warcli.game.randomness import SEEDS, fresh_seed
from warcli.game.rules import Rules
from warcli.storage.saved.notes import Notes
from warcli.ui.console import Console, has_console
from warcli.ui.lines.practice import LinePractice
from warcli.ui.screens.practice import PracticeScreen
from warcli.ui.screens.screen import run
from warcli.ui.screens.table_screen import Comfort
from warcli.ui.streams import say
from warcli.words.practice import result


@click.command()
@click.option("--seed", type=options.number(SEEDS), help="The same seed gives the same set.")
@click.option("--count", type=options.number(COUNTS), default=10, help="Positions, 1 to 1,000 (default 10).")
@options.war_cards_option
@click.option("--lessons", is_flag=True, help="Begin with the three lessons, as on a first visit.")
@click.option("-v", "--verbose", is_flag=True, help="Line mode, without the table.")
@click.option("--json", "as_json", is_flag=True, help="Ask nothing, and print each position with its answer.")
def practice(
    seed: int | None, count: int, war_cards: int | None, lessons: bool, verbose: bool, as_json: bool
) -> None:
    """Practise ten decisions from real games: dodge, trap or wait.

    Example: war practice --count 5
    """
    rules = Rules() if war_cards is None else Rules(war_cards)
    asked = PracticeSet(fresh_seed() if seed is None else seed, count, rules)
    if as_json:
        options.refuse_together("--json", {"--lessons": lessons})
        for question in filter(None, find_questions(asked)):
            print_json(question_fields(question))
        return
    courses: list[Course] = []
    notes = Notes(kept=system.is_tty(sys.stdin))
    try:
        if system.is_tty(sys.stdin) and not verbose and has_console(sys.stdout):
            with Console(sys.stdout) as console:
                comfort = Comfort(None, notes)
                run(console, PracticeScreen(asked, comfort, courses, None).begin(lessons))
        else:
            LinePractice(courses, notes).practise(asked, lessons)
    finally:  # also after Ctrl-C or a script's mistake
        for course in courses:
            if course.answers:
                notes.write("practice", score=course.score)
            say(sys.stdout, *result(course))
        if notes.problem:
            complain(notes.problem)

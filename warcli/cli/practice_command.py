"""`war practice`: lessons, and sets of decisions from real games."""

import sys

import click

from warcli import system
from warcli.cli import options
from warcli.cli.coach_json import question_fields
from warcli.cli.output import complain, print_json
from warcli.coach.practice_questions import COUNTS, PracticeSet, find_questions
from warcli.game.randomness import SEEDS, fresh_seed
from warcli.game.rules import Rules
from warcli.storage.saved.record_file import RecordFile
from warcli.storage.saved.saved_practice import SavedCourse
from warcli.ui.console import Console, has_console
from warcli.ui.lines.practice_lines import LinePractice
from warcli.ui.screens.practice_screen import PracticeScreen
from warcli.ui.screens.screen import run
from warcli.ui.screens.table_screen import TableSettings
from warcli.ui.streams import say
from warcli.words.practice_text import result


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
    is_person = system.is_tty(sys.stdin)
    record_file = RecordFile(is_on_disk=is_person)
    course = SavedCourse(asked, record_file, is_person, lessons)
    try:
        if is_person and not verbose and has_console(sys.stdout):
            with Console(sys.stdout) as console:
                run(console, PracticeScreen(course, TableSettings(None, record_file)).for_step())
        else:
            LinePractice(course).practise()
    finally:  # also after Ctrl-C or a script's mistake
        course.close()
        for answered in course.sets:
            say(sys.stdout, *result(answered))
        if record_file.problem:
            complain(record_file.problem)

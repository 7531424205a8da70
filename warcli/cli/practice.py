"""`war practice`."""

import sys

import click

from warcli import system
from warcli.arena.protocol import turn_fields
from warcli.cli import options
from warcli.cli.json_advice import choices_fields
from warcli.cli.json_output import print_json
from warcli.coach.practice.attempt import Attempt
from warcli.coach.practice.search import COUNTS, PracticeSet, find_positions
from warcli.game.randomness import SEEDS, fresh_seed
from warcli.game.rules import Rules
from warcli.ui.console import Console, has_console
from warcli.ui.practice_lines import LinePractice
from warcli.ui.screens.practice import practise
from warcli.ui.streams import say
from warcli.words.practice import summary


@click.command()
@click.option("--seed", type=options.number(SEEDS), help="The same seed gives the same set.")
@click.option("--count", type=options.number(COUNTS), default=10, help="Positions, 1 to 1,000 (default 10).")
@options.war_cards_option
@click.option("--lessons", is_flag=True, help="Begin with the three lessons, as on a first visit.")
@click.option("-v", "--verbose", is_flag=True, help="Practise by lines, without the table.")
@click.option("--json", "as_json", is_flag=True, help="Ask nothing, and print each position with its answer.")
def practice(
    seed: int | None, count: int, war_cards: int | None, lessons: bool, verbose: bool, as_json: bool
) -> None:
    """Make ten decisions from real games, and see why.

    Example: war practice --count 5
    """
    rules = Rules() if war_cards is None else Rules(war_cards)
    asked = PracticeSet(fresh_seed() if seed is None else seed, count, rules)
    if as_json:
        options.refuse_together("--json", {"--lessons": lessons})
        _print_set(asked)
    elif system.is_tty(sys.stdin) and not verbose and has_console(sys.stdout):
        _at_the_table(asked, lessons)
    else:
        LinePractice(is_person=system.is_tty(sys.stdin)).practise(asked, lessons)


def _at_the_table(asked: PracticeSet, with_lessons: bool) -> None:
    attempts: list[Attempt] = []
    try:
        with Console(sys.stdout) as console:
            practise(console, asked, with_lessons, attempts.append)
    finally:  # also after Ctrl-C
        say(sys.stdout, *(line for attempt in attempts for line in summary(attempt)))


def _print_set(asked: PracticeSet) -> None:
    for position in find_positions(asked):
        answer = {"choices": choices_fields(position.outlook.evaluation), "best": position.best or "flip"}
        print_json({**turn_fields(position.view), **answer})

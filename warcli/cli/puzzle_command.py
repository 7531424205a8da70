"""`war puzzle`: the ladder, the daily puzzle, and puzzles of one's own."""

import sys
from datetime import date
from typing import Any

import click

from warcli import system
from warcli.cli import options
from warcli.cli.output import complain, print_json
from warcli.game.deal import Deal, parse_deal
from warcli.game.rules import SEAT_NAMES
from warcli.puzzles.home_made import ROUNDS, SWAPS, has_many_answers, home_made
from warcli.puzzles.puzzle import NUMBERS, Goal, Puzzle, puzzle_for
from warcli.storage.replay.replay_format import Fields
from warcli.storage.saved.record_file import RecordFile
from warcli.storage.saved.saved_puzzle import SavedPuzzle, first_unsolved
from warcli.ui.console import Console, has_console
from warcli.ui.lines.puzzle_lines import solve_by_lines
from warcli.ui.screens.puzzle_screen import PuzzleScreen
from warcli.ui.screens.screen import run
from warcli.ui.streams import say
from warcli.words.puzzle_text import MANY_ANSWERS, shared_on_leaving


@click.command()
@click.argument("number", type=options.number(NUMBERS), required=False, metavar="[N]")
@options.daily_option("Today's puzzle, the same for everybody, or an earlier day's.")
@click.option(
    "--deal",
    type=options.Parsed("TEXT", parse_deal),
    help="A puzzle of your own: your stack / CPU's, from the front.",
)
@click.option("--swaps", type=options.number(SWAPS), help="Your swaps in it, 0 to 3 (default 3).")
@click.option("--cpu-swaps", type=options.number(SWAPS), help="CPU's swaps in it (default 0).")
@click.option("--goal", type=options.word(Goal, "GOAL"), help="Its goal: win (default), ace or survive.")
@click.option(
    "--rounds", type=options.number(ROUNDS), help="Its rounds, 1 to 5 (default: the fewest needed)."
)
@click.option("-v", "--verbose", is_flag=True, help="Line mode, without the table.")
@click.option("--json", "as_json", is_flag=True, help="Play nothing. Print the puzzle, or the whole ladder.")
def puzzle(number: int | None, daily: date | None, verbose: bool, as_json: bool, **own: Any) -> None:
    """Find the winning moves, with all cards face up.

    It opens puzzle N of the ladder, or else the first that you have not solved.
    To share a puzzle of your own, send the command with its --deal to a friend.

    \b
    Examples:
      war puzzle --daily
      war puzzle --deal "K 6 8 4 2 / 3 Q 8 10 K 6" --swaps 2
    """
    if number:
        options.refuse_together("a puzzle's number", {"--daily": daily, "--deal": own["deal"]})
    if daily:
        options.refuse_together("--daily", {"--deal": own["deal"]})
    asked = _home_made(**own)
    if name := number or daily:
        asked = puzzle_for(name)
    if as_json:
        print_json(*map(_fields, [asked] if asked else map(puzzle_for, NUMBERS)))
        if asked and own["deal"] and has_many_answers(asked):
            complain(MANY_ANSWERS)
        return
    is_person, today = system.is_tty(sys.stdin), date.today()
    record_file = RecordFile(is_on_disk=is_person and not own["deal"])
    saved = SavedPuzzle(asked or puzzle_for(first_unsolved(record_file.record, today)), record_file, today)
    try:
        if is_person and not verbose and has_console(sys.stdout):
            with Console(sys.stdout) as console:
                run(console, PuzzleScreen(saved))
        else:
            solve_by_lines(saved)
    finally:  # also after Ctrl-C
        say(sys.stdout, *shared_on_leaving(saved))
        if record_file.problem:
            complain(record_file.problem)


def _home_made(
    deal: Deal | None, swaps: int | None, cpu_swaps: int | None, goal: Goal | None, rounds: int | None
) -> Puzzle | None:
    if deal:
        return home_made(
            deal, (SWAPS[-1] if swaps is None else swaps, cpu_swaps or 0), goal or Goal.WIN, rounds
        )
    if any(each is not None for each in (swaps, cpu_swaps, goal, rounds)):
        raise click.UsageError(
            "--swaps, --cpu-swaps, --goal and --rounds are for a puzzle of your own: add --deal"
        )
    return None


def _fields(puzzle: Puzzle) -> Fields:
    return {
        "puzzle": str(puzzle.name) if isinstance(puzzle.name, date) else puzzle.name,
        "deal": str(puzzle.deal),
        "goal": puzzle.goal,
        "swaps": dict(zip(SEAT_NAMES, puzzle.swaps, strict=True)),
        "rounds": puzzle.rounds,
        "ideas": puzzle.ideas,
        "solution": puzzle.solution,
    }

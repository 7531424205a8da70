"""`war puzzle`: the ladder and the daily puzzle."""

import sys
from datetime import date

import click

from warcli import system
from warcli.cli import options
from warcli.cli.output import complain, print_json
from warcli.game.rules import SEAT_NAMES
from warcli.puzzles.puzzle import NUMBERS, Puzzle, puzzle_for
from warcli.storage.replay.replay_format import Fields
from warcli.storage.saved.notes import Notes
from warcli.storage.saved.saved_puzzle import SavedPuzzle, first_unsolved
from warcli.ui.console import Console, has_console
from warcli.ui.lines.puzzle_lines import solve_by_lines
from warcli.ui.screens.puzzle_screen import PuzzleScreen
from warcli.ui.screens.screen import run
from warcli.ui.streams import say
from warcli.words.puzzle_text import share_line


@click.command()
@click.argument("number", type=options.number(NUMBERS), required=False, metavar="[N]")
@options.daily_option("Today's puzzle, the same for everybody, or an earlier day's.")
@click.option("-v", "--verbose", is_flag=True, help="Line mode, without the table.")
@click.option("--json", "as_json", is_flag=True, help="Play nothing. Print the puzzle, or the whole ladder.")
def puzzle(number: int | None, daily: date | None, verbose: bool, as_json: bool) -> None:
    """Find the winning moves, with all cards face up.

    It opens puzzle N of the ladder, or else the first that you have not solved.

    Example: war puzzle --daily
    """
    if number:
        options.refuse_together("a puzzle's number", {"--daily": daily})
    name = number or daily
    if as_json:
        print_json(*(_fields(puzzle_for(each)) for each in ([name] if name else NUMBERS)))
        return
    is_person = system.is_tty(sys.stdin)
    notes = Notes(kept=is_person)
    saved = SavedPuzzle(name or first_unsolved(notes.record) or NUMBERS[0], notes, date.today())
    if is_person and not verbose and has_console(sys.stdout):
        with Console(sys.stdout) as console:
            run(console, PuzzleScreen(saved))
        # The table is gone, so the line to share is printed again, where it can be copied.
        if isinstance(saved.name, date) and saved.progress.is_solved:
            say(sys.stdout, share_line(saved.name, notes.record, saved.today))
    else:
        solve_by_lines(saved)
    if notes.problem:
        complain(notes.problem)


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

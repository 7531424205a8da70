"""Solving puzzles by line commands."""

import sys

from warcli.game.errors import IllegalChoice
from warcli.puzzles.puzzle import Move
from warcli.storage.saved.saved_puzzle import SavedPuzzle
from warcli.ui.lines.line_commands import Commands, Mistake
from warcli.ui.streams import say
from warcli.words import puzzle_text as words
from warcli.words.help_text import not_a_command


def solve_by_lines(saved: SavedPuzzle) -> None:
    """A script gets one try, and any lines after it are ignored. A person may go on."""
    commands = Commands()
    _introduce(saved)
    while commands.is_typed or not saved.attempt.is_over:
        if commands.is_typed:
            print("> ", end="", flush=True)
        if (command := commands.read()) is None:
            return
        try:
            _obey(command, commands, saved)
        except (Mistake, IllegalChoice) as mistake:
            commands.refuse(str(mistake))


def _obey(command: str, commands: Commands, saved: SavedPuzzle) -> None:
    attempt = saved.attempt
    match command:
        case "flip" | "" | "swap" | "1" if not attempt.is_over:
            turn = saved.play(Move.SWAP if command in ("swap", "1") else Move.FLIP)
            after = words.outcome(saved) if attempt.is_over else words.layout_in_words(attempt)
            say(
                sys.stdout,
                words.round_in_words(turn),
                *after,
                *[words.NOT_KEPT] * saved.record_file.is_failing,
            )
            if attempt.is_over and commands.is_typed:
                say(sys.stdout, words.what_next(attempt))
        case "hint" | "h" if not attempt.is_solved:
            saved.take_hint()
            say(sys.stdout, words.hint(attempt))
        case "again" | "r":
            saved.start_again()
            _introduce(saved)
        case "next" | "n":
            if not (
                puzzle := saved.next_unsolved if attempt.is_solved and saved.name else saved.neighbour(1)
            ):
                raise Mistake("There is no next puzzle.")
            saved.open(puzzle)
            _introduce(saved)
        case "help" | "?":
            say(sys.stdout, *words.HOW_TO_SOLVE, f"Type {words.COMMANDS}.")
        case _:
            raise Mistake(
                words.what_next(attempt) if attempt.is_over else not_a_command(commands.line, words.COMMANDS)
            )


def _introduce(saved: SavedPuzzle) -> None:
    heading = f"{words.title(saved.name)}. {words.task(saved.puzzle)}."
    say(sys.stdout, heading, *words.first_words(saved.puzzle), *words.layout_in_words(saved.attempt))

"""The players that a command line names."""

from typing import NamedTuple

from warcli.game.errors import WarError
from warcli.game.rules import LONGEST_NAME, Level, Player, computer, program
from warcli.game.text import parse_word, printable, quoted


class Entrant(NamedTuple):
    """A level, or a program with its command."""

    player: Player
    command: tuple[str, ...] = ()


def parse_entrant(text: str) -> Entrant:
    """Read a level, which is named after itself, `NAME=LEVEL` or `NAME=COMMAND`."""
    name, equals, command = (part.strip() for part in text.partition("="))
    if not equals:
        try:
            level = parse_word(text, Level)
        except WarError:
            levels = ", ".join(Level)
            raise WarError(f'{quoted(text)} is not a player: use {levels} or NAME="COMMAND"') from None
        return Entrant(computer(str(level), level))
    if not 0 < len(name) <= LONGEST_NAME or printable(name) != name:
        raise WarError(
            f"{quoted(text)} needs a name of 1 to {LONGEST_NAME} printable characters before the ="
        )

    from shutil import which

    from warcli.system.process import split_command

    try:
        words = split_command(command)
    except ValueError as error:
        raise WarError(f"the command of {name} cannot be split into words: {str(error).lower()}") from None
    if not words:
        raise WarError(f'{name} has no command: write it after the =, as in ann="python3 ann.py"')
    if command.lower() in list(Level) and not which(command):
        return Entrant(computer(name, Level(command.lower())))
    return Entrant(program(name), tuple(words))

"""The levels and programs that a command line names, from the start of their processes to the end."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, NamedTuple

from warcli import system
from warcli.game.errors import WarError
from warcli.game.rules import LONGEST_NAME, Level, Player, Seat, computer, program
from warcli.game.setup import Setup
from warcli.game.user_text import parse_word, printable, quoted
from warcli.game.view import Chooser, View

if TYPE_CHECKING:
    from warcli.arena.program import Program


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

    try:
        words = system.split_command(command)
    except ValueError as error:
        raise WarError(f"the command of {name} cannot be split into words: {str(error).lower()}") from None
    if not words:
        raise WarError(f'{name} has no command: write it after the =, as in ann="python3 ann.py"')
    if command.lower() in list(Level) and not which(command):
        return Entrant(computer(name, Level(command.lower())))
    return Entrant(program(name), tuple(words))


def level_chooser(player: Player) -> Chooser | None:
    """A level's chooser. `passive` needs none, so a game between two of those never loads the model."""
    if player.level is Level.PASSIVE:
        return None
    from warcli.model.levels import chooser_for

    return chooser_for(player)


class Lineup:
    """Gives each game its choosers. Close it to stop the programs.

    `seated` is always the indexes of the two entrants who play, in seat order.
    """

    def __init__(self, entrants: Sequence[Entrant], timeout: float) -> None:
        self._entrants = entrants
        self._timeout = timeout
        self._programs: dict[int, Program] = {}

    def begin_game(self, seated: Sequence[int]) -> list[Chooser | None]:
        choosers = []
        for index in seated:
            player, command = self._entrants[index]
            if command:
                from warcli.arena.program import Program  # imported late, to keep start-up short

                if index not in self._programs:
                    self._programs[index] = Program(player.name, list(command), self._timeout)
                self._programs[index].begin_game()
            choosers.append(self._programs.get(index) or level_chooser(player))
        return choosers

    def end_game(self, seated: Sequence[int], view: View) -> None:
        for index in seated:
            if index in self._programs:
                self._programs[index].end_game(view)

    def not_started(self, seated: Sequence[int]) -> dict[Seat, str]:
        """The seats whose programs could not be started for this game, each with the reason."""
        programs = enumerate(map(self._programs.get, seated))
        return {seat: each.why_not_started for seat, each in programs if each and each.why_not_started}

    def with_faults(self, seated: Sequence[int], setup: Setup) -> Setup:
        """This game's setup as its replay has it, with each program's fault so far."""
        first, second = (
            player._replace(fault=self._programs[index].fault) if index in self._programs else player
            for index, player in zip(seated, setup.players, strict=True)
        )
        return setup._replace(players=(first, second))

    def close(self) -> None:
        """Stop the programs. If a signal cuts this short, the `emergency_cleanup` kills them."""
        for each in self._programs.values():
            each.close_input()
        for each in self._programs.values():
            each.wait()
            each.kill()

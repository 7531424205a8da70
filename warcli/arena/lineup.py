"""The levels and programs of one run, from the start of their processes to the end."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from warcli.arena.entrants import Entrant
from warcli.game.rules import Kind, Level, Player
from warcli.game.view import Chooser, View

if TYPE_CHECKING:
    from warcli.arena.program import Fault, Program


def level_chooser(player: Player) -> Chooser | None:
    """A game in which nobody thinks starts sooner for not loading the model."""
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
        """This starts every program that is not running, so a wrong command shows before the first game."""
        for index, (player, command) in enumerate(self._entrants):
            if player.kind is Kind.PROGRAM and index not in self._programs:
                from warcli.arena.program import Program  # late, so that levels alone start sooner

                self._programs[index] = Program(player.name, list(command), self._timeout)
        for program in self._programs.values():
            program.start()
        return [self._programs.get(index) or level_chooser(self._entrants[index].player) for index in seated]

    def end_game(self, seated: Sequence[int], view: View) -> list["Fault"]:
        """Send the programs the result, and collect their faults."""
        return [
            fault
            for seat, index in enumerate(seated)
            if index in self._programs and (fault := self._programs[index].end_game(view, seat))
        ]

    def close(self) -> None:
        """If a signal cuts this short, the programs are killed as one of the `last_steps`."""
        for program in self._programs.values():
            program.close_input()
        for program in self._programs.values():
            program.wait()
            program.kill()

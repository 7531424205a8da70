"""Everything that is fixed before the first card: the header of a replay."""

from typing import NamedTuple

from warcli.game.deal import Deal
from warcli.game.engine import Game
from warcli.game.rules import Level, Rules


class Player(NamedTuple):
    name: str
    level: Level | None = None  # None for a person


class Setup(NamedTuple):
    seed: int
    rules: Rules
    players: tuple[Player, Player]
    deal: Deal | None = None

    def new_game(self) -> Game:
        return Game(self.seed, self.rules, self.deal)

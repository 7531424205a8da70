"""What goes into the engine (choices) and what comes out (events).

Events hold only what both players may know, so the same ones feed the replay file, the screen and
the computer players.
"""

from typing import Final, NamedTuple

from warcli.game.cards import ACE, Card, Pile, rank_of
from warcli.game.rules import Lifeline, Seat
from warcli.game.user_text import Keyword


class Flip:
    """The choice to play the next round. Like every choice it is a value: all flips are equal."""

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Flip)

    def __hash__(self) -> int:
        return hash(Flip)

    def __repr__(self) -> str:
        return "Flip()"


class UseLifeline(NamedTuple):
    """The choice to spend a lifeline."""

    lifeline: Lifeline
    by: Seat


Choice = Flip | UseLifeline
FLIP: Final = Flip()


class Reason(Keyword):
    ALL_CARDS = "all-cards"
    SHORT_IN_WAR = "short-in-war"
    LOOP = "loop"
    ROUND_LIMIT = "round-limit"


class Round(NamedTuple):
    number: int
    piles: tuple[Pile, Pile]  # each in the order laid
    winner: Seat | None  # None if the game ended inside the round
    left: tuple[int, int]

    @property
    def is_war(self) -> bool:
        return self.winner is None or len(self.piles[0]) + len(self.piles[1]) > 2

    @property
    def aces_taken(self) -> list[Card]:
        """The aces that the loser laid."""
        lost = () if self.winner is None else self.piles[1 - self.winner]
        return [card for card in lost if rank_of(card) == ACE]

    def showdowns(self, war_cards: int) -> list[tuple[Pile, Pile]]:
        """The piles as they stood each time cards were compared: the last of each is face up."""
        first, second = self.piles
        step = war_cards + 1
        return [(first[:laid], second[:laid]) for laid in range(1, max(len(first), len(second)) + step, step)]

    def wars(self, war_cards: int) -> int:
        return len(self.showdowns(war_cards)) - (self.winner is not None)


class LifelineUsed(NamedTuple):
    lifeline: Lifeline
    by: Seat
    traded: tuple[Card, Card] | None = None  # what a trade gave and got


class End(NamedTuple):
    reason: Reason
    winner: Seat | None  # None for a draw
    rounds: int
    wars: int


Event = Round | LifelineUsed | End


def choice_behind(event: Event) -> Choice:
    """The choice that leads to an event. Only a flip can end a game."""
    return UseLifeline(event.lifeline, event.by) if type(event) is LifelineUsed else FLIP

"""How a player is spoken of: as "you", or by name."""

from typing import NamedTuple

from warcli.game.rules import DEFAULT_NAMES, LONGEST_NAME, P1, P2, SEATS, Seat
from warcli.game.user_text import printable
from warcli.game.view import View
from warcli.words.text_style import clip

_NAME_COLUMNS = 20


class Who(NamedTuple):
    """A player in a sentence. It prints in the form for the middle of one: "you", or a name."""

    text: str
    is_you: bool = False

    def __str__(self) -> str:
        return self.text

    @property
    def capital(self) -> "Who":
        """The form for the start of a sentence. A name stays as it was typed."""
        return Who("You", True) if self.is_you else self

    @property
    def whose(self) -> str:
        return f"{self.text}r" if self.is_you else f"{self.text}'s"

    @property
    def own(self) -> str:
        """As in "you keep your lifelines" and "Ann keeps the lifelines"."""
        return "your" if self.is_you else "the"

    def does(self, verb: str) -> str:
        """The player with a verb that agrees: "you win", or "Ann wins"."""
        return f"{self.text} {verb if self.is_you else 'has' if verb == 'have' else f'{verb}s'}"


YOU = Who("you", True)


class Sides(NamedTuple):
    """The chooser and the opponent."""

    own: Who
    other: Who

    @classmethod
    def of(cls, players: list[Who], seat: Seat) -> "Sides":
        return cls(players[seat], players[1 - seat])


def players_of(view: View, short: bool = False) -> list[Who]:
    """Both players, by seat. The only person in a game is "you", unless they gave a name."""
    names = [_shortened(printable(player.name)) for player in view.players]
    if short:
        names = [clip(name, _NAME_COLUMNS) for name in names]
    if names[P1] == names[P2]:
        names = [f"{names[P1]} (p1)", f"{names[P2]} (p2)"]
    return [
        YOU if view.people == [seat] and view.players[seat].name == DEFAULT_NAMES[seat] else Who(names[seat])
        for seat in SEATS
    ]


def _shortened(name: str) -> str:
    return name if len(name) <= LONGEST_NAME else f"{name[:LONGEST_NAME]}…"

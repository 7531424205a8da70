"""The luck that decided a game."""

from typing import NamedTuple

from warcli.game.events import Round, Used
from warcli.game.rules import P1, P2, Seat
from warcli.game.view import View

_MOST_STROKES = 3
_WORTH_TELLING = 0.05
_CLEAR_FAVOURITE = 0.75


class Swing(NamedTuple):
    """A round, or the draw of a trade's cards, that changed the chances."""

    round: int
    events: int  # how many had happened before it
    event: Round | Used
    before: float  # p1's chance
    after: float

    @property
    def favours(self) -> Seat:
        return P1 if self.after > self.before else P2

    @property
    def size(self) -> float:
        return abs(self.after - self.before)


class LostLead(NamedTuple):
    """The best moment of the player who went on to lose."""

    seat: Seat
    after_round: int
    chance: float  # that seat's
    cards: tuple[int, int]  # that seat's, and the other's


def lost_lead(game: View, chances: list[float]) -> LostLead | None:
    """The loser's best chance if it was a clear one, or else a lead of three cards to one."""
    if not game.end or game.end.winner is None:
        return None
    loser = 1 - game.end.winner
    sizes = [game.dealt, *(event.left for event in game.events if isinstance(event, Round))]
    leads = [
        LostLead(loser, number, chance if loser == P1 else 1 - chance, (left[loser], left[1 - loser]))
        for number, (chance, left) in enumerate(zip(chances[:-1], sizes, strict=False))
    ]
    best = max(leads, key=lambda each: max(each.chance, each.cards[0] / sum(each.cards)))
    return best if max(best.chance, best.cards[0] / sum(best.cards)) >= _CLEAR_FAVOURITE else None


def deciding_strokes(game: View, chances: list[float], swings: list[Swing]) -> list[Swing]:
    """The largest swings that went the winner's way and were never undone, in order.

    A swing is undone as far as the winner's chance later falls back below where the swing took it.
    """
    winner = game.end.winner if game.end else None
    if winner is None:
        lasting = [(each.size, each) for each in swings]
    else:
        own = chances if winner == P1 else [1 - chance for chance in chances]
        lowest_from = own.copy()
        for number in reversed(range(len(own) - 1)):
            lowest_from[number] = min(own[number], lowest_from[number + 1])
        lasting = []
        for each in swings:
            before = each.before if winner == P1 else 1 - each.before
            if each.favours == winner:
                later = lowest_from[min(each.round, len(own) - 1)]
                lasting.append((each.size if later > before else each.size / 4, each))
    lasting.sort(key=lambda each: -each[0])
    strokes = [each for _, each in lasting[:_MOST_STROKES] if each.size >= _WORTH_TELLING]
    return sorted(strokes, key=lambda each: each.events)

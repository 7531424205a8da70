"""What each level does before a round: a pure function of what its player may know."""

from warcli.game.chance import Chance
from warcli.game.knowledge import Knowledge
from warcli.game.rules import Lifeline, Seat
from warcli.game.setup import Level

_ROUNDS_BETWEEN_WHIMS = 30


def choose(level: Level, knowledge: Knowledge, seat: Seat) -> Lifeline | None:
    """The lifeline to use now, if any. A player who uses one is asked again."""
    held = knowledge.lifelines(seat)
    if level is Level.PASSIVE or not held:
        return None
    whim = Chance(2 * knowledge.digest + seat)
    return None if whim.below(_ROUNDS_BETWEEN_WHIMS) else held[whim.below(len(held))]

"""What each level does before a round: a pure function of what its player may know."""

from warcli.analysis.judge import Judge
from warcli.game.knowledge import Knowledge
from warcli.game.randomness import Randomness
from warcli.game.rules import Level, Lifeline, Seat

_ROUNDS_BETWEEN_WHIMS = 30
_NORMAL_PATIENCE = 0.3


def choose(level: Level, knowledge: Knowledge, seat: Seat) -> Lifeline | None:
    """The lifeline to use now, if any. A player who uses one is asked again."""
    if level is Level.PASSIVE or not knowledge.lifelines(seat):
        return None
    return {Level.EASY: _easy, Level.NORMAL: _normal, Level.HARD: _hard}[level](knowledge, seat)


def _easy(knowledge: Knowledge, seat: Seat) -> Lifeline | None:
    held, whim = knowledge.lifelines(seat), Randomness(2 * knowledge.digest + seat)
    return None if whim.below(_ROUNDS_BETWEEN_WHIMS) else held[whim.below(len(held))]


def _normal(knowledge: Knowledge, seat: Seat) -> Lifeline | None:
    """Sees only what is about to happen, and takes the first fair chance."""
    judge = Judge(knowledge, seat)
    surplus = {
        kind: judge.gain_at_once(kind) - _NORMAL_PATIENCE * judge.worth.unspent(kind) for kind in judge.held
    }
    best = max(judge.held, key=surplus.__getitem__)
    return best if surplus[best] > 0 else None


def _hard(knowledge: Knowledge, seat: Seat) -> Lifeline | None:
    plan = Judge(knowledge, seat).best_plan()
    return plan.lifeline if plan else None

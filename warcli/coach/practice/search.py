"""Finding a set of positions from a seed.

The search is bounded by counted effort and never by time, so a seed gives the same set on any machine.
"""

from collections.abc import Callable, Iterator
from itertools import islice
from typing import NamedTuple

from warcli.coach.outlook import Option
from warcli.coach.practice.positions import (
    Position,
    is_question,
    is_teachable,
    least_margin,
    looks_promising,
    position_at,
    rounds_of,
    rounds_to_search,
)
from warcli.game.randomness import Randomness
from warcli.game.rules import Lifeline, Rules

SWAP, TRADE, SHUFFLE = Lifeline
COUNTS = range(1, 1_001)

_ANSWERS = (None, None, None, None, SWAP, SWAP, TRADE, TRADE, SHUFFLE)  # as often as they are drawn
_LEAST_WAITS = 0.3  # of a set
# The first position's margin, in least margins. A wait or a shuffle seldom leads by much.
_EASIEST = {None: 1.4, SWAP: 2.5, TRADE: 2.5, SHUFFLE: 1.6}
_NEAR = 0.2  # a margin within this share of the wanted one ends the search for a position

# Effort is counted in rounds played. All of these are chosen for speed.
_EVALUATION = 70
_FIRST_EFFORT = 5_000  # somebody is waiting
_EFFORT = 20_000
_LAST_EFFORT = 800_000  # for an answer that the set would otherwise lack: a shuffle, at war size 0


class PracticeSet(NamedTuple):
    """All that decides which positions are asked."""

    seed: int
    size: int = 10
    rules: Rules = Rules()


class _Candidate(NamedTuple):
    position: Position
    answer: Option
    margin: float
    is_teachable: bool


def planned_answers(size: int, randomness: Randomness) -> list[Option]:
    """Every answer that there is room for, and waits in no more than half."""
    while True:
        answers = [_ANSWERS[randomness.below(len(_ANSWERS))] for _ in range(size)]
        has_all = len(set(answers)) == min(size, len(set(_ANSWERS)))
        if has_all and int(_LEAST_WAITS * size) <= answers.count(None) <= size // 2:
            return answers


def find_positions(
    asked: PracticeSet, is_cancelled: Callable[[], bool] = lambda: False
) -> Iterator[Position]:
    """Each is searched for when it is asked for."""
    search = _Search(asked)
    for index in range(asked.size):
        search.aim(ease=1 - index / max(1, asked.size - 1))
        effort = 0
        while not search.is_enough(effort, _EFFORT if index else _FIRST_EFFORT):
            if is_cancelled():
                return
            effort += search.look_through_a_game()
        yield search.take()


class _Search:
    """Keeps every question that it meets, so that a rare one is at hand when its turn comes.

    An answer that is not found in its turn changes places with a later one.
    """

    def __init__(self, asked: PracticeSet) -> None:
        self._rules = asked.rules
        self._randomness = Randomness(asked.seed)
        self._owed = planned_answers(asked.size, self._randomness)  # the first is wanted now
        self._given: set[Option] = set()
        self._pool: list[_Candidate] = []
        self._margins: dict[Option, float] = {}  # that are wanted now
        self._best: _Candidate | None = None

    def aim(self, ease: float) -> None:
        """For the next position. `ease` falls from 1 to 0 through the set."""
        least = least_margin(self._rules)
        self._margins = {answer: least * (1 + ease * (most - 1)) for answer, most in _EASIEST.items()}
        self._best = None
        self._consider(self._pool)

    def is_enough(self, effort: int, allowed: int) -> bool:
        best, wanted = self._best, self._owed[0]
        if best is None:
            return False
        if best.answer is wanted and best.is_teachable and self._distance(best) <= _NEAR:
            return True
        would_lack = best.answer not in self._owed and wanted not in self._given
        return effort >= (_LAST_EFFORT if would_lack and self._given else allowed)

    def look_through_a_game(self) -> int:
        """Returns the effort that it took."""
        game, effort, found = self._randomness.word(), 0, []
        for view in islice(rounds_of(game, self._rules), rounds_to_search(self._rules)):
            effort += 1
            if looks_promising(view, self._owed[0]):
                effort += _EVALUATION
                if is_question(position := position_at(game, view)):
                    found.append(_Candidate(position, position.best, position.margin, is_teachable(position)))
        self._pool += found
        self._consider(found)
        return effort

    def take(self) -> Position:
        assert self._best
        position, answer = self._best.position, self._best.answer
        self._owed.remove(answer if answer in self._owed else self._owed[0])
        self._given.add(answer)
        self._pool = [each for each in self._pool if each.position.game != position.game]
        return position

    def _consider(self, candidates: list[_Candidate]) -> None:
        """A lifeline may stand in for another answer, but a wait may not, or there could be too many."""
        allowed = [each for each in candidates if each.answer or None in self._owed]
        self._best = min([self._best, *allowed] if self._best else allowed, key=self._misfit, default=None)

    def _misfit(self, candidate: _Candidate) -> tuple[bool, bool, bool, float]:
        answer, owed = candidate.answer, self._owed
        return (
            answer not in owed,
            not candidate.is_teachable,
            answer is not owed[0],
            self._distance(candidate),
        )

    def _distance(self, candidate: _Candidate) -> float:
        return round(abs(candidate.margin / self._margins[candidate.answer] - 1), 3)

"""Finding positions of real games that one war decides. A seed gives the same ones on any machine."""

from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from warcli.coach.decisions import RIGHT_WITHIN, DecisionFinder, Idea, Situation
from warcli.coach.grading import GradedChoice
from warcli.game.events import FLIP, Event, UseLifeline
from warcli.game.match import Match
from warcli.game.randomness import Randomness
from warcli.game.rules import P1, Level, Option, Rules, Seat, named_players
from warcli.game.setup import Setup
from warcli.game.view import View
from warcli.model.trust import model_error

COUNTS = range(1, 1_001)

_LESSONS = {Idea.DODGE: (2, 44), Idea.TRAP: (38, 40), Idea.WAIT: (142, 52)}  # a game's seed, and the round
# At some war sizes, some kinds of position are rare. Once a search has taken the first number of rounds, any
# kind with the same answer will do. Once it has taken the second, any sure answer will.
_ROUNDS_FOR_THE_KIND, _ROUNDS_FOR_THE_ANSWER = 4_000, 6_000
# The war must be lost, or the trap work, so many times in 10. Other odds would give the answer away.
_EVEN_ODDS = 5
_MOST_ROUNDS = 150  # only the start of each game is searched, for speed
_UNDECIDED = 0.1  # the chance of winning is at least this far from 0 and from 1


class _Kind(NamedTuple):
    is_trap: bool
    is_worth_it: bool


# The kinds of position in a set of ten. A smaller set has the first few. Dodges and traps are each worth a
# lifeline about half the time, so that only the cards tell.
_FOUR = [_Kind(False, True), _Kind(True, False), _Kind(True, True), _Kind(False, False)]
_TEN = [*_FOUR, *_FOUR, _Kind(False, True), _Kind(False, False)]


class PracticeSet(NamedTuple):
    """All that decides which positions are asked."""

    seed: int
    size: int = 10
    rules: Rules = Rules()


class Question(NamedTuple):
    """A decision in a game, which can be answered and played out as often as is wanted."""

    setup: Setup
    past: list[Event]
    situation: Situation

    @property
    def seat(self) -> Seat:
        return self.situation.seat

    def view(self) -> View:
        return self.setup.view_after(self.past)

    def answer(self, option: Option) -> tuple[list[Event], GradedChoice]:
        """Play the choice and its round or two, in a game that is not saved."""
        match = Match(self.setup, past=self.past)
        view = match.view
        graded = GradedChoice(view.rounds + 1, len(self.past), option, self.situation)
        events = match.apply(UseLifeline(option, self.seat)) if option else []
        wars = view.wars
        while view.rounds < graded.last_round and view.wars == wars and not view.end:
            events += match.apply(FLIP)
        return events, graded


def lessons() -> list[Question]:
    """One question for each idea. A test checks what the lessons say against these games."""
    found = []
    for seed, number in _LESSONS.values():
        match = next(islice(_rounds_of(seed, Rules()), number - 1, None))
        found.append(Question(match.setup, match.view.events, DecisionFinder().size_up(match.view, P1)))
    return found


def find_questions(asked: PracticeSet) -> Iterator[Question | None]:
    """A question from each of many games. Each fruitless round yields None, so that a caller can pause."""
    randomness = Randomness(asked.seed)
    for start in range(0, asked.size, len(_TEN)):
        order = list(range(min(len(_TEN), asked.size - start)))
        randomness.shuffle(order)
        for index in order:
            yield from _search(_TEN[index], asked.rules, randomness)


def is_sure(decision: Situation, rules: Rules) -> bool:
    """Whether spending or keeping leads by more than both the yardstick and the model's error."""
    return not decision.is_last_chance and abs(decision.margin) > max(RIGHT_WITHIN, model_error(rules))


def is_clear(decision: Situation) -> bool:
    """Whether the game is still open, and the cards at stake are sure."""
    assert decision.war
    return (
        _UNDECIDED <= decision.choices[None].bare <= 1 - _UNDECIDED and not decision.war.stake.is_ace_unsure
    )


def _search(kind: _Kind, rules: Rules, randomness: Randomness) -> Iterator[Question | None]:
    searched = 0
    while True:
        finder = DecisionFinder()
        for match in islice(_rounds_of(randomness.word(), rules), _MOST_ROUNDS):
            searched += 1
            decision = finder.at(match.view, P1)
            will_any_do = searched > _ROUNDS_FOR_THE_ANSWER
            if decision and is_sure(decision, rules) and (will_any_do or _fits(decision, kind, searched)):
                yield Question(match.setup, match.view.events, decision)
                return
            yield None


def _fits(decision: Situation, kind: _Kind, searched: int) -> bool:
    war = decision.war
    assert war
    is_the_kind = bool(war.started_by) == kind.is_trap and war.odds[war.started_by] == _EVEN_ODDS
    return (
        is_clear(decision)
        and bool(decision.best) == kind.is_worth_it
        and (is_the_kind or searched > _ROUNDS_FOR_THE_KIND)
    )


def _rounds_of(seed: int, rules: Rules) -> Iterator[Match]:
    """One match, before each of its rounds. Nobody uses a lifeline, so p1 holds all three."""
    match = Match(Setup(seed, rules, named_players([], Level.PASSIVE)))
    while match.view.in_play:
        yield match
        match.apply(FLIP)

"""Finding positions of real games that one war decides. A seed gives the same ones on any machine."""

from collections.abc import Iterator
from itertools import count, islice
from typing import NamedTuple

from warcli.coach.coached_game import CoachedGame
from warcli.coach.decisions import Decision
from warcli.coach.stops import Idea, Situation, Stops
from warcli.game.events import FLIP, Event
from warcli.game.match import Match
from warcli.game.randomness import Randomness
from warcli.game.rules import P1, Level, Option, Rules, Seat, named_players
from warcli.game.setup import Setup
from warcli.game.view import View

COUNTS = range(1, 1_001)

# The ideas of ten positions. A smaller set has the first few.
_TEN = [Idea.DODGE, Idea.WAIT, Idea.TRAP] * 3 + [Idea.WAIT]
_LESSONS = {Idea.DODGE: (2, 44), Idea.TRAP: (38, 40), Idea.WAIT: (19, 36)}  # a game's seed, and the round
_PATIENCE = 150  # games. With very large wars a clear wait is rare, and then any that is sure will do.
_MOST_ROUNDS = 150  # of each game; chosen for speed
_SURE_TO_SPEND, _SURE_TO_WAIT = 0.025, 0.015  # the least margins, as shares of a win
_LARGE_WAR = 8  # cards. Beyond that the model's error grows with the war size, and so do the margins.
_UNDECIDED = 0.1  # the chance of winning is at least this far from 0 and from 1


class PracticeSet(NamedTuple):
    """All that decides which positions are asked."""

    seed: int
    size: int = 10
    rules: Rules = Rules()


class Question(NamedTuple):
    """A stop in a game, which can be answered and played out as often as is wanted."""

    setup: Setup
    past: list[Event]
    situation: Situation

    @property
    def seat(self) -> Seat:
        return self.situation.seat

    def view(self) -> View:
        return self.setup.view_after(self.past)

    def answer(self, option: Option) -> tuple[list[Event], Decision]:
        """Play the choice and its round or two, in a game that is not saved."""
        game = CoachedGame(Match(self.setup, past=self.past))
        game.stops.remember(game.view, self.situation)
        game.waiting_stops()
        events = game.choose(option, self.seat)
        game.is_on = False  # so that no other stop comes between
        events += [event for played in game.play_out_decisions() for event in played]
        game.is_on = game.gives_verdicts = True
        (decision,) = game.verdicts()
        return events, decision


def lessons() -> list[Question]:
    """One for each idea. A test holds what is said of them to the games."""
    found = []
    for seed, number in _LESSONS.values():
        match = next(islice(_rounds_of(seed, Rules()), number - 1, None))
        found.append(Question(match.setup, match.view.events, Stops().size_up(match.view, P1)))
    return found


def find_questions(asked: PracticeSet) -> Iterator[Question | None]:
    """Each from a game of its own. None comes after every round that is searched, so a caller can pause."""
    randomness = Randomness(asked.seed)
    for start in range(0, asked.size, len(_TEN)):
        order = list(range(min(len(_TEN), asked.size - start)))
        randomness.shuffle(order)
        for index in order:
            yield from _search(_TEN[index], asked.rules, randomness)


def is_sure(stop: Situation, rules: Rules) -> bool:
    """Whether the answer leads by more than the model is likely to be off."""
    if stop.is_last_chance or stop.is_close:
        return False
    least = _SURE_TO_SPEND if stop.margin > 0 else _SURE_TO_WAIT
    return abs(stop.margin) >= least * max(1, rules.war_cards / _LARGE_WAR)


def is_clear(stop: Situation) -> bool:
    """Whether the game is still open, the cards can be named, and the rule of thumb agrees."""
    assert stop.offer
    is_open = _UNDECIDED <= stop.evaluation.choices[None].chance <= 1 - _UNDECIDED
    return is_open and not stop.offer.war.is_vague and stop.excuses_spending == bool(stop.best)


def _search(idea: Idea, rules: Rules, randomness: Randomness) -> Iterator[Question | None]:
    for games in count():
        stops = Stops()
        for match in islice(_rounds_of(randomness.word(), rules), _MOST_ROUNDS):
            stop = stops.at(match.view, P1)
            if stop and stop.idea is idea and is_sure(stop, rules) and (is_clear(stop) or games > _PATIENCE):
                yield Question(match.setup, match.view.events, stop)
                return
            yield None


def _rounds_of(seed: int, rules: Rules) -> Iterator[Match]:
    """One match, before each of its rounds. Nobody uses a lifeline, so p1 holds all three."""
    match = Match(Setup(seed, rules, named_players([], Level.PASSIVE)))
    while match.view.in_play:
        yield match
        match.apply(FLIP)

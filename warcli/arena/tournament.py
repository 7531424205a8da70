"""A tournament's schedule, and the playing of its games."""

from collections.abc import Generator, Sequence
from contextlib import closing
from itertools import combinations
from typing import NamedTuple

from warcli import system
from warcli.arena.entrants import Entrant
from warcli.arena.lineup import Lineup
from warcli.arena.program import Fault
from warcli.arena.workers import map_in_order
from warcli.game.events import Choice, Use
from warcli.game.match import Match
from warcli.game.randomness import MASK
from warcli.game.rules import P1, P2, Seat
from warcli.game.setup import Setup
from warcli.game.view import Chooser, View
from warcli.model.evaluation import chance_of_winning, evaluate
from warcli.storage.replay.format import replay_bytes


class Outcome(NamedTuple):
    """One finished game."""

    seed: int
    seated: tuple[int, int]  # the entrants' indexes, in seat order
    winner: Seat | None
    p1_adjusted: float  # p1's first chance + p1's skill - p2's skill
    faults: list[Fault]
    replay: bytes  # empty unless replays are wanted


class Tournament:
    """Each seed is played by every pair in both seatings before the next, so an early stop is still fair."""

    def __init__(
        self, entrants: Sequence[Entrant], setup: Setup, seeds: int, timeout: float, replays: bool = False
    ) -> None:
        """`setup` gives the first seed, the rules and the deal. Its players are not used."""
        self._entrants = entrants
        self._setup = setup
        self._replays = replays
        self._lineup = Lineup(entrants, timeout)
        self._first_chance = chance_of_winning(setup.new_view())  # a view is the same for every seed
        pairs = combinations(range(len(entrants)), 2)
        self._seatings = [seated for one, other in pairs for seated in ((one, other), (other, one))]
        self.games = seeds * len(self._seatings)

    def outcomes(self, jobs: int) -> Generator[Outcome, None, None]:
        """In the schedule's order. Each worker runs its own copy of every program."""
        jobs = min(jobs, self.games, system.MOST_WORKERS)
        if jobs > 1:
            yield from map_in_order(self._play, range(self.games), jobs, at_exit=self._lineup.close)
        else:
            with closing(self._lineup):
                yield from map(self._play, range(self.games))

    def _play(self, game: int) -> Outcome:
        offset, seating = divmod(game, len(self._seatings))
        first, second = seated = self._seatings[seating]
        players = self._entrants[first].player, self._entrants[second].player
        setup = self._setup._replace(seed=(self._setup.seed + offset) & MASK, players=players)
        skill = [0.0, 0.0]
        choosers = [chooser and _scored(chooser, skill) for chooser in self._lineup.begin_game(seated)]
        match = Match(setup, choosers=choosers)
        events = list(match.play_out())
        assert match.view.end
        return Outcome(
            setup.seed,
            seated,
            match.view.end.winner,
            self._first_chance + skill[P1] - skill[P2],
            self._lineup.end_game(seated, match.view),
            replay_bytes(setup, events) if self._replays else b"",
        )


def _scored(chooser: Chooser, skill: list[float]) -> Chooser:
    """The same chooser, which adds the gain of each lifeline that it uses to its seat's skill."""

    def choose(view: View, seat: Seat) -> Choice:
        choice = chooser(view, seat)
        if isinstance(choice, Use):
            skill[seat] += evaluate(view, seat).gain(choice.lifeline)
        return choice

    return choose

"""A tournament's schedule, the playing of its games, and which programs are out.

Workers play the games in any order. Who is out is decided afterwards, in the schedule's order, so the number
of workers changes nothing.
"""

from collections import Counter
from collections.abc import Generator, Iterator, Sequence
from contextlib import closing
from itertools import combinations
from typing import NamedTuple

from warcli.arena.entrants import Entrant, Lineup, faults_in
from warcli.arena.program import Fault, Report
from warcli.arena.workers import map_in_order
from warcli.game.events import Choice, Use
from warcli.game.match import Match
from warcli.game.randomness import MASK
from warcli.game.rules import P1, P2, Seat
from warcli.game.setup import Setup
from warcli.game.view import Chooser, View
from warcli.model.evaluation import chance_of_winning, evaluate
from warcli.storage.replay.format import replay_bytes

FAULTS_IN_A_ROW = 5  # put a program out
_PATIENCE = 3  # seeds for each worker that a game may wait to be confirmed, which bounds memory


class Outcome(NamedTuple):
    """One finished game."""

    seed: int
    seated: tuple[int, int]  # the entrants' indexes, in seat order
    winner: Seat | None
    p1_adjusted: float  # p1's first chance + p1's skill - p2's skill
    rounds: int
    faults: Sequence[Fault] = ()
    replay: bytes = b""  # empty unless replays are wanted


class Fixture(NamedTuple):
    """A game in its place in the schedule."""

    outcome: Outcome
    put_out: list[Fault]  # those of its faults that put a program out
    ends_seed: bool
    games_passed: int  # in the schedule, whether played or left out


class Tournament:
    """Each seed is played by every pair in both seatings before the next."""

    def __init__(
        self, entrants: Sequence[Entrant], setup: Setup, seeds: int, timeout: float, replays: bool = False
    ) -> None:
        """`setup` gives the first seed, the rules and the deal. Its players are not used."""
        self._entrants = entrants
        self._setup = setup
        self._timeout = timeout
        self._replays = replays
        pairs = combinations(range(len(entrants)), 2)
        self._seatings = [seated for one, other in pairs for seated in ((one, other), (other, one))]
        self._out: set[int] = set()
        self.games = seeds * len(self._seatings)

    def steps(self, jobs: int) -> Generator[Fixture, None, None]:
        """The games of the players who are still in. Each worker runs its own copy of every program."""
        jobs = min(jobs, self.games)
        patience = _PATIENCE * jobs * len(self._seatings)
        host = _Host(self._entrants, self._setup, self._timeout, self._replays, patience)
        streaks, early = _Streaks(), dict[int, Outcome]()
        in_order = self._still_to_play()
        due = next(in_order, None)
        with closing(
            map_in_order(host.play, self._still_to_play(), jobs, host.finish, host.close)
        ) as results:
            while due:
                while due.number not in early:
                    early |= next(results)
                outcome = early.pop(due.number)
                put_out = streaks.add(outcome)
                self._out.update(outcome.seated[fault.seat] for fault in put_out)
                game, due = due, next(in_order, None)
                yield Fixture(outcome, put_out, not due or due.seed != game.seed, game.number + 1)

    def _still_to_play(self) -> Iterator["_Game"]:
        """It looks at who is out only when it is asked for the next game."""
        for number in range(self.games):
            if len(self._entrants) - len(self._out) < 2:
                return
            offset, seating = divmod(number, len(self._seatings))
            if self._out.isdisjoint(seated := self._seatings[seating]):
                yield _Game(number, (self._setup.seed + offset) & MASK, seated)


class _Game(NamedTuple):
    number: int  # in the schedule
    seed: int
    seated: tuple[int, int]


class _Streaks:
    """How many games in a row each entrant has faulted in."""

    def __init__(self) -> None:
        self._games = Counter[int]()

    def add(self, outcome: Outcome) -> list[Fault]:
        """Returns the faults that put a program out."""
        for seat, index in enumerate(outcome.seated):
            faulted = any(fault.seat == seat for fault in outcome.faults)
            self._games[index] = self._games[index] + 1 if faulted else 0
        return [
            fault
            for fault in outcome.faults
            if not fault.started or self._games[outcome.seated[fault.seat]] >= FAULTS_IN_A_ROW
        ]


class _Host:
    """Plays games in one process. It holds each outcome back until the reports on its programs are final."""

    def __init__(
        self, entrants: Sequence[Entrant], setup: Setup, timeout: float, replays: bool, patience: int
    ) -> None:
        """An outcome is held until the schedule is `patience` games further on, at most."""
        self._entrants = entrants
        self._setup = setup
        self._replays = replays
        self._patience = patience
        self._lineup = Lineup(entrants, timeout)
        self._first_chance = chance_of_winning(setup.new_view())  # a view is the same for every seed
        self._held: dict[int, tuple[Outcome, list[Report]]] = {}
        self._streaks = _Streaks()

    def play(self, game: _Game) -> dict[int, Outcome]:
        """The outcomes that are final after this game, by their numbers."""
        first, second = game.seated
        players = self._entrants[first].player, self._entrants[second].player
        setup = self._setup._replace(seed=game.seed, players=players)
        skill = [0.0, 0.0]
        choosers, reports = self._lineup.begin_game(game.seated)
        match = Match(setup, choosers=[chooser and _scored(chooser, skill) for chooser in choosers])
        events = list(match.play_out())
        self._lineup.end_game(game.seated, match.view)
        assert match.view.end
        outcome = Outcome(
            game.seed,
            game.seated,
            match.view.end.winner,
            self._first_chance + skill[P1] - skill[P2],
            match.view.rounds,
            faults_in(reports),
            replay_bytes(setup, events) if self._replays else b"",
        )
        self._held[game.number] = outcome, reports
        # A program that looks to be out may cost a timeout a game until the games before that are handed in.
        if self._streaks.add(outcome) or game.number - min(self._held) > self._patience:
            self._lineup.confirm()
        return self._hand_in()

    def finish(self) -> dict[int, Outcome]:
        self._lineup.confirm()
        return self._hand_in()

    def close(self) -> None:
        self._lineup.close()

    def _hand_in(self) -> dict[int, Outcome]:
        final = {
            number: outcome._replace(faults=faults_in(reports))
            for number, (outcome, reports) in self._held.items()
            if all(report.final for report in reports)
        }
        for number in final:
            del self._held[number]
        return final


def _scored(chooser: Chooser, skill: list[float]) -> Chooser:
    """The same chooser, which adds the gain of each lifeline that it uses to its seat's skill."""

    def choose(view: View, seat: Seat) -> Choice:
        choice = chooser(view, seat)
        if isinstance(choice, Use):
            skill[seat] += evaluate(view, seat).gain(choice.lifeline)
        return choice

    return choose

"""A tournament's schedule, the playing of its games, and which programs are out.

Workers play the games in any order. Who is out is decided afterwards, in the schedule's order, so the number
of workers changes nothing.
"""

from collections import Counter
from collections.abc import Generator, Iterator, Sequence
from contextlib import closing
from hashlib import sha256
from itertools import combinations
from typing import NamedTuple

from warcli.arena.entrants import Entrant, Lineup
from warcli.arena.workers import map_in_order
from warcli.game.events import Choice, UseLifeline
from warcli.game.match import Match
from warcli.game.randomness import SECRET_SEEDS
from warcli.game.rules import P1, P2, Player, Seat
from warcli.game.setup import Setup
from warcli.game.view import Chooser, View
from warcli.model.evaluation import chance_of_winning, evaluate
from warcli.storage.replay.replay_format import replay_bytes

FAULTS_IN_A_ROW = 5  # a program that faults in this many games running is out


class Outcome(NamedTuple):
    """One finished game."""

    seed: int
    players: tuple[Player, Player]  # with their faults
    winner: Seat | None
    p1_adjusted: float  # p1's first chance + p1's skill - p2's skill
    rounds: int
    not_started: dict[Seat, str]  # the seats whose programs could not be started, each with the reason
    replay: bytes = b""  # empty unless replays are wanted


class Out(NamedTuple):
    """A program that plays no more, and the cause of its last fault."""

    name: str
    cause: str
    started: bool


class Fixture(NamedTuple):
    """A game in its place in the schedule."""

    outcome: Outcome
    put_out: list[Out]  # the programs that this game put out
    ends_cycle: bool
    games_passed: int  # how many of the schedule's games have been played or left out


class _Game(NamedTuple):
    number: int  # its place in the schedule, from 0
    cycle: int  # counted from 1
    seated: tuple[int, int]  # the entrants' indexes, in seat order


def game_seed(contest_seed: int, p1: str, p2: str, cycle: int) -> int:
    """A seed that gives away neither the contest's nor that of any other game."""
    digest = sha256(f"{contest_seed}\n{p1}\n{p2}\n{cycle}".encode()).digest()
    return int.from_bytes(digest, "big") % SECRET_SEEDS.stop


class Tournament:
    """A number of cycles, in each of which every pair plays once in each seating."""

    def __init__(
        self, entrants: Sequence[Entrant], setup: Setup, cycles: int, timeout: float, replays: bool = False
    ) -> None:
        """`setup` gives the contest's seed, the rules and the deal. Its players are not used."""
        self._entrants = entrants
        self._host = _Host(entrants, setup, timeout, replays)
        pairs = combinations(range(len(entrants)), 2)
        self._seatings = [seated for one, other in pairs for seated in ((one, other), (other, one))]
        self._faults_in_a_row = Counter[int]()
        self._out: set[int] = set()
        self.games = cycles * len(self._seatings)

    def steps(self, jobs: int) -> Generator[Fixture, None, None]:
        """The games of the players who are still in. Each worker runs its own copy of every program."""
        in_order = self._still_to_play()
        due = next(in_order, None)
        played = map_in_order(self._host.play, self._still_to_play(), min(jobs, self.games), self._host.close)
        with closing(played):
            while due:
                game, outcome = next(played)
                if game == due:  # otherwise a worker began it before one of its players went out
                    put_out = self._put_out(game, outcome)
                    due = next(in_order, None)
                    yield Fixture(outcome, put_out, not due or due.cycle != game.cycle, game.number + 1)

    def _still_to_play(self) -> Iterator[_Game]:
        """The schedule without the programs that are out. That is checked as each game is drawn."""
        for number in range(self.games):
            if len(self._entrants) - len(self._out) < 2:
                return
            cycles_before, seating = divmod(number, len(self._seatings))
            if self._out.isdisjoint(seated := self._seatings[seating]):
                yield _Game(number, cycles_before + 1, seated)

    def _put_out(self, game: _Game, outcome: Outcome) -> list[Out]:
        put_out = []
        for seat, index in enumerate(game.seated):
            player = outcome.players[seat]
            self._faults_in_a_row[index] = self._faults_in_a_row[index] + 1 if player.fault else 0
            if seat in outcome.not_started:
                put_out.append(Out(player.name, outcome.not_started[seat], started=False))
                self._out.add(index)
            elif player.fault and self._faults_in_a_row[index] >= FAULTS_IN_A_ROW:
                put_out.append(Out(player.name, player.fault.cause, started=True))
                self._out.add(index)
        return put_out


class _Host:
    """Plays games in one process."""

    def __init__(self, entrants: Sequence[Entrant], setup: Setup, timeout: float, replays: bool) -> None:
        self._entrants = entrants
        self._setup = setup
        self._replays = replays
        self._lineup = Lineup(entrants, timeout)
        self._first_chance = chance_of_winning(setup.new_view())  # a view is the same for every seed

    def play(self, game: _Game) -> tuple[_Game, Outcome]:
        first, second = (self._entrants[index].player for index in game.seated)
        seed = game_seed(self._setup.seed, first.name, second.name, game.cycle)
        setup = self._setup._replace(seed=seed, players=(first, second))
        skill = [0.0, 0.0]
        choosers = self._lineup.begin_game(game.seated)
        match = Match(setup, choosers=[chooser and _scored(chooser, skill) for chooser in choosers])
        events = list(match.play_out())
        self._lineup.end_game(game.seated, match.view)
        setup = self._lineup.with_faults(game.seated, setup)
        assert match.view.end
        return game, Outcome(
            seed,
            setup.players,
            match.view.end.winner,
            self._first_chance + skill[P1] - skill[P2],
            match.view.rounds,
            self._lineup.not_started(game.seated),
            replay_bytes(setup, events) if self._replays else b"",
        )

    def close(self) -> None:
        self._lineup.close()


def _scored(chooser: Chooser, skill: list[float]) -> Chooser:
    """The same chooser, which adds the gain of each lifeline that it uses to its seat's skill."""

    def choose(view: View, seat: Seat) -> Choice:
        choice = chooser(view, seat)
        if isinstance(choice, UseLifeline):
            skill[seat] += evaluate(view, seat).gain(choice.lifeline)
        return choice

    return choose

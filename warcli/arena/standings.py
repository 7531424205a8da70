"""A tournament's totals, in memory that does not grow with the number of games."""

from collections import Counter
from collections.abc import Sequence
from math import sqrt
from statistics import NormalDist
from typing import NamedTuple

from warcli.arena.sim.tally import interval
from warcli.arena.tournament import Outcome
from warcli.game.rules import P1

_Z = NormalDist().inv_cdf(0.975)
_FEWEST_SEEDS = 3  # for an interval of `adjusted`


class Estimate(NamedTuple):
    """A share with its 95% interval."""

    share: float
    low: float
    high: float

    def is_above(self, other: "Estimate") -> bool:
        """Intervals that do not overlap show a difference, however the two estimates are correlated."""
        return self.low > other.high


class Standing:
    """One player's totals."""

    def __init__(self, name: str, games_a_seed: int) -> None:
        self.name = name
        self.games = self.wins = self.draws = 0
        self.faults = self.faults_in_a_row = 0
        self.wins_against = Counter[str]()
        self.games_against = Counter[str]()
        self._games_a_seed = games_a_seed
        self._adjusted = 0.0  # the sum over all games
        self._adjusted_in_seed = 0.0  # and over those of the seed in play
        self._seed_means = self._seed_squares = 0.0  # the sums of each finished seed's mean and its square

    def add(self, opponent: str, won: bool | None, adjusted: float, faulted: bool) -> None:
        """One game, in the schedule's order. `won` is None for a draw."""
        self.games += 1
        self.games_against[opponent] += 1
        if won:
            self.wins += 1
            self.wins_against[opponent] += 1
        elif won is None:
            self.draws += 1
        self.faults += faulted
        self.faults_in_a_row = self.faults_in_a_row + 1 if faulted else 0
        self._adjusted += adjusted
        self._adjusted_in_seed += adjusted
        if self.games % self._games_a_seed == 0:
            mean, self._adjusted_in_seed = self._adjusted_in_seed / self._games_a_seed, 0.0
            self._seed_means += mean
            self._seed_squares += mean * mean

    @property
    def share(self) -> Estimate | None:
        """Of the games won. None without games."""
        return Estimate(self.wins / self.games, *interval(self.wins, self.games)) if self.games else None

    @property
    def adjusted(self) -> Estimate | None:
        """The share with luck taken out. Games of one seed are not independent, so a seed is one sample."""
        if not self.games:
            return None
        mean, seeds = self._adjusted / self.games, self.games // self._games_a_seed
        if seeds < _FEWEST_SEEDS:
            return Estimate(_clamped(mean), 0.0, 1.0)
        variance = max(0, self._seed_squares - self._seed_means**2 / seeds) / (seeds - 1)
        reach = _student_t(seeds - 1) * sqrt(variance / seeds)
        return Estimate(*map(_clamped, (mean, mean - reach, mean + reach)))


class Standings:
    """The totals of all players, who keep the order in which they were named."""

    def __init__(self, names: Sequence[str]) -> None:
        self.games = 0
        self.players = [Standing(name, games_a_seed=2 * (len(names) - 1)) for name in names]

    def add(self, outcome: Outcome) -> None:
        self.games += 1
        for seat, index in enumerate(outcome.seated):
            self.players[index].add(
                opponent=self.players[outcome.seated[1 - seat]].name,
                won=None if outcome.winner is None else outcome.winner == seat,
                adjusted=outcome.p1_adjusted if seat == P1 else 1 - outcome.p1_adjusted,
                faulted=any(fault.seat == seat for fault in outcome.faults),
            )

    def ranking(self) -> list[Standing]:
        """By wins, and then by `adjusted`."""
        return sorted(self.players, key=lambda each: (each.wins, each.adjusted or ()), reverse=True)


def _student_t(freedom: int) -> float:
    """The 97.5% quantile, by its series in 1 / freedom: 4.17 for 2 (truly 4.30), and 2.26 for 9."""
    terms = [
        _Z,
        (_Z**3 + _Z) / 4,
        (5 * _Z**5 + 16 * _Z**3 + 3 * _Z) / 96,
        (3 * _Z**7 + 19 * _Z**5 + 17 * _Z**3 - 15 * _Z) / 384,
    ]
    return sum(term / freedom**power for power, term in enumerate(terms))


def _clamped(share: float) -> float:
    """Rounded too, so that the last bits of a sum cannot tell two equal players apart."""
    return round(min(1.0, max(0.0, share)), 6)

"""A tournament's totals, in memory that does not grow with the number of games.

Totals are kept by opponent, so that the games of a program that goes out can be left out at any time.
"""

from collections import defaultdict
from collections.abc import Sequence
from itertools import product
from math import sqrt
from statistics import NormalDist
from typing import NamedTuple

from warcli.arena.program import Fault
from warcli.arena.sim.tally import interval
from warcli.arena.tournament import Outcome
from warcli.game.rules import P1, Rules
from warcli.model.constants import ENDGAME_ROUNDS

_NEAR_LIMIT = 0.05  # the share of games in the model's endgame above which the round limit is near
_Z = NormalDist().inv_cdf(0.975)
_FEWEST_SEEDS = 3  # for an interval of `adjusted`


class Estimate(NamedTuple):
    """A share with its 95% interval."""

    share: float
    low: float
    high: float

    def is_above(self, other: "Estimate", margin: float = 0) -> bool:
        """Intervals that do not overlap show a difference, however the two estimates are correlated."""
        return self.low > other.high + margin


class HeadToHead:
    """One player's totals against one opponent."""

    def __init__(self) -> None:
        self.games = self.wins = self.draws = self.faults = 0
        self.near_limit = 0  # games that came within the model's endgame
        self.adjusted = 0.0  # the sum over all games


class Standing:
    """One player's totals against the players who are in."""

    def __init__(self, name: str) -> None:
        self.name = name
        self.against = defaultdict[str, HeadToHead](HeadToHead)
        self._seeds = 0
        # For each two opponents, the sum over seeds of the product of the seed's `adjusted` against each.
        self._products = defaultdict[tuple[str, str], float](float)

    def add_seed(self, adjusted: dict[str, float]) -> None:
        """The seed's sum of `adjusted` against each opponent."""
        self._seeds += 1
        for opponent, total in adjusted.items():
            self.against[opponent].adjusted += total
        for one, other in product(adjusted, adjusted):
            self._products[one, other] += adjusted[one] * adjusted[other]

    @property
    def games(self) -> int:
        return sum(score.games for score in self.against.values())

    @property
    def wins(self) -> int:
        return sum(score.wins for score in self.against.values())

    @property
    def draws(self) -> int:
        return sum(score.draws for score in self.against.values())

    @property
    def faults(self) -> int:
        return sum(score.faults for score in self.against.values())

    @property
    def share(self) -> Estimate | None:
        """Of the games won. None without games."""
        return _share(self.wins, self.games) if self.games else None

    @property
    def adjusted(self) -> Estimate | None:
        """The share with luck taken out. Games of one seed are not independent, so a seed is one sample."""
        if not self.games:
            return None
        mean, seeds = sum(score.adjusted for score in self.against.values()) / self.games, self._seeds
        if seeds < _FEWEST_SEEDS:
            return Estimate(_clamped(mean), 0.0, 1.0)
        squares = sum(self._products[pair] for pair in product(self.against, self.against))
        variance = max(0, squares / (self.games / seeds) ** 2 - seeds * mean**2) / (seeds - 1)
        reach = _student_t(seeds - 1) * sqrt(variance / seeds)
        return Estimate(*map(_clamped, (mean, mean - reach, mean + reach)))

    @property
    def figures_disagree(self) -> bool:
        """Whether `adjusted` is further from the wins than their intervals. Here a draw is half a win too."""
        if not (adjusted := self.adjusted):
            return False
        won = _share(self.wins + self.draws / 2, self.games)
        return won.is_above(adjusted) or adjusted.is_above(won)


class Standings:
    """The totals of whole seeds. The players keep the order in which they were named."""

    def __init__(self, names: Sequence[str], rules: Rules) -> None:
        self.rules = rules
        self.seeds = 0
        self.players = [Standing(name) for name in names]
        self.out: dict[str, Fault] = {}  # the fault that put each out

    def add_seed(self, outcomes: Sequence[Outcome]) -> None:
        """All the games of one seed. Those of a program that is out are passed over."""
        adjusted = {player.name: defaultdict[str, float](float) for player in self.players}
        for outcome in outcomes:
            seated = [self.players[index] for index in outcome.seated]
            if any(player.name in self.out for player in seated):
                continue
            for seat, player in enumerate(seated):
                opponent = seated[1 - seat].name
                score = player.against[opponent]
                score.games += 1
                score.wins += outcome.winner == seat
                score.draws += outcome.winner is None
                score.faults += any(fault.seat == seat for fault in outcome.faults)
                score.near_limit += outcome.rounds > self.rules.max_rounds - ENDGAME_ROUNDS
                adjusted[player.name][opponent] += (
                    outcome.p1_adjusted if seat == P1 else 1 - outcome.p1_adjusted
                )
        for player in self.players:
            player.add_seed(adjusted[player.name])
        self.seeds += 1

    def put_out(self, fault: Fault) -> None:
        """Forget every game of the program whose fault this is."""
        self.out[fault.name] = fault
        for player in self.players:
            player.against.pop(fault.name, None)
            if player.name == fault.name:
                player.against.clear()

    @property
    def still_in(self) -> list[Standing]:
        return [player for player in self.players if player.name not in self.out]

    @property
    def games(self) -> int:
        return sum(player.games for player in self.players) // 2

    @property
    def limit_is_near(self) -> bool:
        near = sum(score.near_limit for player in self.players for score in player.against.values()) // 2
        return near > _NEAR_LIMIT * self.games

    @property
    def model_error(self) -> float:
        """A little over the error of a lifeline's gain at this war size, as in docs/model.md."""
        return 0.021 if 1 <= self.rules.war_cards <= 10 else 0.045

    def ranking(self) -> list[Standing]:
        """Those who are in, by wins, and then by `adjusted`."""
        return sorted(self.still_in, key=lambda each: (each.wins, each.adjusted or ()), reverse=True)


def _share(wins: float, games: int) -> Estimate:
    return Estimate(wins / games, *interval(wins, games))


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

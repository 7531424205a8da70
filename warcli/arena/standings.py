"""A tournament's totals, in memory that does not grow with the number of games.

Totals are kept by opponent, so that the games of a program that goes out can be left out at any time.
"""

from collections import defaultdict
from collections.abc import Sequence
from math import fsum, sqrt
from statistics import NormalDist
from typing import NamedTuple

from warcli.arena.sim.tally import interval
from warcli.arena.tournament import Out, Outcome
from warcli.game.rules import P1, SEATS, Rules
from warcli.model.constants import ENDGAME_ROUNDS

_NEAR_LIMIT = 0.05  # the share of games in the model's endgame above which the round limit is near
_Z = NormalDist().inv_cdf(0.975)
_FEWEST_CYCLES = 3  # with fewer, `adjusted` gets no useful interval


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
        self.adjusted = [0.0, 0.0]  # the sum over the games in each seat
        self.adjusted_squares = 0.0


class Standing:
    """One player's totals against the players who are in."""

    def __init__(self, name: str) -> None:
        self.name = name
        self.against = defaultdict[str, HeadToHead](HeadToHead)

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
        """The share of the games that were won, or None without games."""
        return _share(self.wins, self.games) if self.games else None

    @property
    def adjusted(self) -> Estimate | None:
        """The share with luck taken out.

        The games are independent, and each cycle has one against each opponent in each seat. So only their
        spread within each of those groups adds to the error, and not the differences between the groups.
        """
        if not self.games:
            return None
        sums = [total for score in self.against.values() for total in score.adjusted]
        mean, cycles = fsum(sums) / self.games, self.games // len(sums)
        if cycles < _FEWEST_CYCLES:
            return Estimate(_clamped(mean), 0.0, 1.0)
        squares = fsum(score.adjusted_squares for score in self.against.values())
        variance = max(0, squares - fsum(total**2 for total in sums) / cycles) / (self.games - len(sums))
        # One group may have nearly all of the spread, so the degrees of freedom are those of one.
        reach = _student_t(cycles - 1) * sqrt(variance / self.games)
        return Estimate(*map(_clamped, (mean, mean - reach, mean + reach)))

    @property
    def figures_disagree(self) -> bool:
        """Whether `adjusted` is further from the wins than their intervals. Here a draw is half a win too."""
        if not (adjusted := self.adjusted):
            return False
        won = _share(self.wins + self.draws / 2, self.games)
        return won.is_above(adjusted) or adjusted.is_above(won)


class Standings:
    """The totals of whole cycles. The players keep the order in which they were named."""

    def __init__(self, names: Sequence[str], rules: Rules) -> None:
        self.rules = rules
        self.cycles = 0
        self.players = [Standing(name) for name in names]
        self.out: dict[str, Out] = {}

    def add_cycle(self, outcomes: Sequence[Outcome]) -> None:
        """Count all the games of one cycle, except those of a program that is out."""
        by_name = {player.name: player for player in self.players}
        for outcome in outcomes:
            if any(player.name in self.out for player in outcome.players):
                continue
            for seat in SEATS:
                player, opponent = outcome.players[seat], outcome.players[1 - seat]
                adjusted = outcome.p1_adjusted if seat == P1 else 1 - outcome.p1_adjusted
                score = by_name[player.name].against[opponent.name]
                score.games += 1
                score.wins += outcome.winner == seat
                score.draws += outcome.winner is None
                score.faults += player.fault is not None
                score.near_limit += outcome.rounds > self.rules.max_rounds - ENDGAME_ROUNDS
                score.adjusted[seat] += adjusted
                score.adjusted_squares += adjusted**2
        self.cycles += 1

    def put_out(self, out: Out) -> None:
        """Forget every game of this program."""
        self.out[out.name] = out
        for player in self.players:
            player.against.pop(out.name, None)
            if player.name == out.name:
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

    def ranking(self) -> list[Standing]:
        """The players who are in, ordered by wins and then by `adjusted`."""
        return sorted(self.still_in, key=lambda each: (each.wins, each.adjusted or ()), reverse=True)

    def places(self) -> dict[str, int]:
        """Each ranked player's place, by name. Players with the same wins share a place."""
        wins = {each.name: each.wins for each in self.ranking()}
        return {name: 1 + sum(other > own for other in wins.values()) for name, own in wins.items()}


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
    """The share kept between 0 and 1, and rounded so that a sum's last bits cannot part equal players."""
    return round(min(1.0, max(0.0, share)), 6)

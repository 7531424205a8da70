"""Statistics that add up batch by batch, in memory that does not grow with the number of games."""

from collections import Counter
from itertools import accumulate, compress
from math import sqrt
from operator import mul
from typing import NamedTuple

from warcli.arena.sim.batch import OUTCOMES, Batch
from warcli.game.events import Reason
from warcli.game.rules import Seat

_Z = 1.959964  # a 95% interval reaches this many standard errors each way
_ENDINGS = (Reason.ALL_CARDS, Reason.SHORT_IN_WAR)
_STOPPED = bytes(reason not in _ENDINGS for reason, _ in OUTCOMES).ljust(256)  # by outcome code


class Extreme(NamedTuple):
    seed: int
    rounds: int


class Tally:
    """The totals of any number of games."""

    def __init__(self) -> None:
        self.games = 0
        self.wins = Counter[Seat | None]()  # None for draws
        self.reasons = Counter[Reason]()
        self.lengths = Counter[int]()
        self.ended_rounds = 0  # the rounds of the games that `ended`
        self.wars = 0
        self.most_wars = 0
        self.shortest: Extreme | None = None
        self.longest: Extreme | None = None

    @classmethod
    def of(cls, batch: Batch) -> "Tally":
        # Whole columns go to built-ins: a Python loop here would cost more than the compiled games.
        tally, outcomes = cls(), batch.outcomes.tobytes()
        tally.games = len(outcomes)
        for code, (reason, winner) in enumerate(OUTCOMES):
            count = outcomes.count(code)
            tally.reasons[reason] += count
            tally.wins[winner] += count
        tally.lengths.update(batch.rounds)
        tally.ended_rounds = tally.rounds
        if tally.ended < tally.games:
            tally.ended_rounds -= sum(compress(batch.rounds, outcomes.translate(_STOPPED)))
        wars = batch.wars.tolist()
        tally.wars, tally.most_wars = sum(wars), max(set(wars))
        tally.shortest, tally.longest = (
            Extreme(batch.seed_of(batch.rounds.index(rounds)), rounds)
            for rounds in (min(tally.lengths), max(tally.lengths))
        )
        return tally

    def add(self, later: "Tally") -> None:
        """Add the totals of later games. Of two equally long games, the earlier stays the extreme."""
        self.games += later.games
        self.wins.update(later.wins)
        self.reasons.update(later.reasons)
        self.lengths.update(later.lengths)
        self.ended_rounds += later.ended_rounds
        self.wars += later.wars
        self.most_wars = max(self.most_wars, later.most_wars)
        self.shortest = min(filter(None, [self.shortest, later.shortest]), key=lambda game: game.rounds)
        self.longest = max(filter(None, [self.longest, later.longest]), key=lambda game: game.rounds)

    @property
    def ended(self) -> int:
        """How many games came to an end of their own, and were not stopped as a loop or at the limit."""
        return sum(self.reasons[reason] for reason in _ENDINGS)

    @property
    def rounds(self) -> int:
        return sum(map(mul, self.lengths, self.lengths.values()))

    @property
    def mean_rounds(self) -> float:
        return self.rounds / self.games

    @property
    def sd_rounds(self) -> float:
        """The standard deviation, dividing by the number of games."""
        squares = sum(rounds * rounds * games for rounds, games in self.lengths.items())
        return sqrt(squares * self.games - self.rounds**2) / self.games

    def mean_interval(self) -> tuple[float, float]:
        """The 95% interval of the mean length, by the normal approximation."""
        reach = _Z * self.sd_rounds / sqrt(self.games - 1)
        return max(1, self.mean_rounds - reach), self.mean_rounds + reach

    def percentile(self, percent: int) -> int:
        """A game's length by nearest rank, so 0 gives the shortest game and 100 the longest."""
        lengths = sorted(self.lengths)
        so_far = accumulate(self.lengths[rounds] for rounds in lengths)
        return next(
            rounds
            for rounds, games in zip(lengths, so_far, strict=True)
            if 100 * games >= percent * self.games
        )


def interval(count: float, total: int) -> tuple[float, float]:
    """Wilson's 95% interval for a share, which stays sound near 0 and 1."""
    z = _Z
    centre = count + z * z / 2
    reach = z * sqrt(count * (total - count) / total + z * z / 4)
    return max(0, (centre - reach) / (total + z * z)), min(1, (centre + reach) / (total + z * z))

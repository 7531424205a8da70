"""Statistics that add up batch by batch, in memory that does not grow with the number of games."""

from collections import Counter
from collections.abc import Sequence
from itertools import accumulate, compress
from math import sqrt
from operator import mul
from typing import NamedTuple

from warcli.arena.sim.batch import OUTCOMES, Batch
from warcli.game.events import Reason
from warcli.game.randomness import MASK
from warcli.game.rules import Seat

STOPPED = (Reason.LOOP, Reason.ROUND_LIMIT)  # such a game came to no end of its own

_Z = 1.959964  # a 95% interval reaches this many standard errors each way
_HAS_ENDED = bytes(reason not in STOPPED for reason, _ in OUTCOMES).ljust(256)  # by outcome code


class Extreme(NamedTuple):
    seed: int
    rounds: int


class Figures:
    """The rounds and the wars of some games."""

    def __init__(
        self, seeds: Sequence[int] = (), rounds: Sequence[int] = (), wars: Sequence[int] = ()
    ) -> None:
        # Whole columns go to built-ins: a Python loop here would cost more than the compiled games.
        self.games = len(rounds)
        self.lengths = Counter(rounds)
        self.wars, self.most_wars = sum(wars), max(set(wars), default=0)
        self.shortest, self.longest = (
            Extreme(seeds[rounds.index(length)] & MASK, length) if length else None
            for length in (min(self.lengths, default=0), max(self.lengths, default=0))
        )

    def add(self, later: "Figures") -> None:
        """Add later games. Of two equally long games, the earlier stays the extreme."""
        if not later.games:
            return
        self.games += later.games
        self.lengths.update(later.lengths)
        self.wars += later.wars
        self.most_wars = max(self.most_wars, later.most_wars)
        self.shortest = min(filter(None, [self.shortest, later.shortest]), key=lambda game: game.rounds)
        self.longest = max(filter(None, [self.longest, later.longest]), key=lambda game: game.rounds)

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

    def percentile(self, percent: int, among: int | None = None) -> int | None:
        """A game's length by nearest rank, so 0 gives the shortest game and 100 the longest.

        The rank may be `among` more games, of which the others have no end. It is None if it falls on those.
        """
        lengths = sorted(self.lengths)
        so_far = accumulate(self.lengths[rounds] for rounds in lengths)
        wanted = percent * (among or self.games)
        return next(
            (rounds for rounds, games in zip(lengths, so_far, strict=True) if 100 * games >= wanted), None
        )


class Tally:
    """The totals of any number of games."""

    def __init__(self) -> None:
        self.wins = Counter[Seat | None]()  # None for draws
        self.reasons = Counter[Reason]()
        self.played = Figures()  # of every game, as far as it was played
        self.ended = Figures()  # without the games that were `STOPPED`

    @classmethod
    def of(cls, batch: Batch) -> "Tally":
        tally, outcomes = cls(), batch.outcomes.tobytes()
        for code, (reason, winner) in enumerate(OUTCOMES):
            count = outcomes.count(code)
            tally.reasons[reason] += count
            tally.wins[winner] += count
        columns = range(batch.seed, batch.seed + len(outcomes)), batch.rounds, batch.wars.tolist()
        tally.played, has_ended = Figures(*columns), outcomes.translate(_HAS_ENDED)
        if 0 in has_ended:
            tally.ended = Figures(*(list(compress(column, has_ended)) for column in columns))
        else:
            tally.ended.add(tally.played)
        return tally

    def add(self, later: "Tally") -> None:
        self.wins.update(later.wins)
        self.reasons.update(later.reasons)
        self.played.add(later.played)
        self.ended.add(later.ended)

    @property
    def games(self) -> int:
        return self.played.games

    def ends_within(self, percent: int) -> int | None:
        """The rounds within which this share of all games end, or None if fewer than that end at all."""
        return self.ended.percentile(percent, among=self.games)


def interval(count: float, total: int) -> tuple[float, float]:
    """Wilson's 95% interval for a share, which stays sound near 0 and 1."""
    z = _Z
    centre = count + z * z / 2
    reach = z * sqrt(count * (total - count) / total + z * z / 4)
    return max(0, (centre - reach) / (total + z * z)), min(1, (centre + reach) / (total + z * z))

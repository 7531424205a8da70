"""A whole simulation: which engine, how many games to a batch, and how many processes.

All three are chosen from the time that the first few games take. None of them changes a result.
"""

import os
import time
from collections.abc import Callable, Generator
from functools import partial
from typing import NamedTuple

from warcli.arena.sim.batch import (
    OUTCOMES,
    Batch,
    play_compiled_kernel,
    play_kernel,
    play_with_engine,
    suits_fast_path,
)
from warcli.arena.sim.tally import Tally
from warcli.arena.workers import BATCH_SECONDS, cores, map_in_order
from warcli.game.deal import MAX_CARDS
from warcli.game.randomness import MASK
from warcli.game.setup import Setup
from warcli.storage.replay.replay_format import seat_name
from warcli.system.signals import uninterrupted

CSV_HEADER = b"seed,winner,reason,rounds,wars,aces\n"

_LARGEST_BATCH = 50_000
_COMPILED_SPEED_UP = 100
_WORTH_COMPILING = 1.0  # with more seconds of work for each core, the kernel is compiled
_WORTH_WORKERS = 0.2  # with more seconds of work, worker processes are started
_CSV_OUTCOMES = [f"{seat_name(winner) or ''},{reason}" for reason, winner in OUTCOMES]
_CSV_ENDS = [f",{aces}\n" for aces in range(MAX_CARDS)]  # quicker than formatting the number in each row

_Engine = Callable[[Setup, int], Batch]


class Part(NamedTuple):
    tally: Tally
    csv: bytes


class Simulation:
    """A number of games from consecutive seeds, played in parts."""

    def __init__(self, setup: Setup, games: int, csv: bool = False, replays: str | None = None) -> None:
        self.missed_compiler = False  # the `fast` extra would have helped
        self._setup = setup
        self._games = games
        self._csv = csv
        self._replays = replays

    def parts(self, jobs: int) -> Generator[Part, None, None]:
        """The results, in the order of their seeds."""
        fast = self._replays is None and suits_fast_path(self._setup)
        engine: _Engine = play_kernel if fast else partial(play_with_engine, replays=self._replays)
        done, spent = 0, 0.0
        while done < self._games and spent < BATCH_SECONDS / 2:
            started = time.perf_counter()
            part = self._play(engine, done + 1, done)
            done, spent = done + part.tally.games, spent + time.perf_counter() - started
            yield part

        left, seconds_a_game = self._games - done, spent / done
        if fast and left * seconds_a_game > _WORTH_COMPILING * min(jobs, cores()):
            if _load_compiler():
                engine, seconds_a_game = play_compiled_kernel, seconds_a_game / _COMPILED_SPEED_UP
            else:
                self.missed_compiler = True
        size = max(1, min(int(BATCH_SECONDS / seconds_a_game), _LARGEST_BATCH))
        starts = range(done, self._games, size)
        jobs = min(jobs, len(starts)) if left * seconds_a_game > _WORTH_WORKERS else 1
        yield from map_in_order(partial(self._play, engine, size), starts, jobs)

    def _play(self, engine: _Engine, size: int, start: int) -> Part:
        setup = self._setup._replace(seed=(self._setup.seed + start) & MASK)
        batch = engine(setup, min(size, self._games - start))
        return Part(Tally.of(batch), _csv_rows(batch) if self._csv else b"")


def _load_compiler() -> bool:
    # We use no threads of NumPy's or Numba's, and must not fork a process that has started them.
    os.environ["OPENBLAS_NUM_THREADS"] = os.environ["NUMBA_NUM_THREADS"] = "1"
    try:
        with uninterrupted():  # Numba can swallow an exception that is raised while it compiles
            import warcli.arena.sim.compiled_kernel  # noqa: F401
    except Exception:  # Numba is missing, damaged or wrongly set up, and the run can do without it
        return False
    return True


def _csv_rows(batch: Batch) -> bytes:
    rows = enumerate(zip(batch.outcomes, batch.rounds, batch.wars, batch.aces, strict=True), start=batch.seed)
    return "".join(
        [
            f"{seed & MASK},{_CSV_OUTCOMES[outcome]},{rounds},{wars}{_CSV_ENDS[aces]}"
            for seed, (outcome, rounds, wars, aces) in rows
        ]
    ).encode()

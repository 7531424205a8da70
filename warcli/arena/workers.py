"""Worker processes that give results in order and never outlive the command.

The standard pools do not fit: `Pool` hangs if a worker is killed, and the workers of a
`ProcessPoolExecutor` cannot be stopped and live on if their parent is killed.
"""

import os
import signal
import sys
import time
from collections import deque
from collections.abc import Callable, Generator, Iterable, Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from functools import partial
from itertools import count
from typing import Any, NamedTuple, TypeVar

from warcli import system
from warcli.game.errors import WarError
from warcli.system.signals import emergency_cleanup, react_with, uninterrupted

Task = TypeVar("Task")
Result = TypeVar("Result")
_Pipe = Any  # a connection's class differs between systems

BATCH_SECONDS = 0.05  # short enough for Ctrl-C and a progress bar, long enough to hide a batch's costs

_QUEUED = 2  # each worker holds this many tasks, so that none waits for the parent
_SECONDS_TO_LEAVE = 1
_AHEAD = 4  # results for each worker that may wait for an earlier one, which bounds memory


class _Job(NamedTuple):
    """What each worker does."""

    work: Callable[[Any], object]
    close: Callable[[], None] | None


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def map_in_order(
    work: Callable[[Task], Result],
    tasks: Iterable[Task],
    jobs: int,
    close: Callable[[], None] | None = None,
) -> Generator[Result, None, None]:
    """The result of each task, in order. With one job, the work is done in this process.

    A task is drawn only shortly before it is done, and its `WarError` is raised in its turn. Each worker
    calls `close` as it leaves. One that takes too long is stopped, with only its `emergency_cleanup`.
    """
    if jobs > 1:
        with _started(_Job(work, close), min(jobs, system.MOST_WORKERS)) as pipes:
            yield from _results(pipes, iter(tasks))
        return
    try:
        yield from map(work, tasks)
    finally:
        if close:
            close()


def map_in_batches(
    work: Callable[[Task], Result], items: Sequence[Task], jobs: int
) -> Generator[Result, None, None]:
    """`map_in_order` for items that may each take less time than a message to a worker.

    The first few are done in this process, so a short list starts no worker. Their time sets a batch's size.
    """
    done, deadline = 0, time.monotonic() + BATCH_SECONDS / 2
    while done < len(items) and (jobs == 1 or time.monotonic() < deadline):
        yield work(items[done])
        done += 1
    size = max(1, done)
    starts = range(done, len(items), size)
    with closing(map_in_order(partial(_batch, work, items, size), starts, min(jobs, len(starts)))) as batches:
        for batch in batches:
            yield from batch


def _batch(work: Callable[[Task], Result], items: Sequence[Task], size: int, start: int) -> list[Result]:
    return list(map(work, items[start : start + size]))


def _results(pipes: list[_Pipe], tasks: Iterator[object]) -> Iterator[Any]:
    """Tasks go to whichever worker is free, since cores and tasks both differ in speed."""
    from multiprocessing.connection import wait

    queued = {pipe: deque[int]() for pipe in pipes}
    results: dict[int, object] = {}
    given = 0
    for wanted in count():
        with _explaining_a_death():
            while wanted not in results:
                while given < wanted + _AHEAD * len(pipes):
                    pipe = min(pipes, key=lambda each: len(queued[each]))
                    if len(queued[pipe]) == _QUEUED or (task := next(tasks, None)) is None:
                        break
                    pipe.send(task)
                    queued[pipe].append(given)
                    given += 1
                if wanted == given:
                    return
                ready: list[_Pipe] = wait(pipes)
                for pipe in ready:
                    result = pipe.recv()
                    results[queued[pipe].popleft()] = result
        if isinstance(due := results.pop(wanted), WarError):
            raise due
        yield due


@contextmanager
def _explaining_a_death() -> Iterator[None]:
    try:
        yield
    except (EOFError, OSError):
        raise WarError("a worker process died. If memory is short, try fewer --jobs.") from None


@contextmanager
def _started(job: _Job, jobs: int) -> Iterator[list[_Pipe]]:
    import multiprocessing  # imported late, so that a run without workers starts sooner

    # A forked worker inherits the compiled kernel; forking is safe on Linux alone.
    if sys.platform == "linux":
        context = multiprocessing.get_context("fork")
    else:
        context = multiprocessing.get_context("spawn")
    if context.get_start_method() == "spawn" and sys.platform != "win32":
        from multiprocessing import resource_tracker

        resource_tracker.ensure_running()  # started later, it would let a worker hear Ctrl-C
    pipes, workers = [], []
    try:
        for _ in range(jobs):
            with _explaining_a_limit(jobs), uninterrupted(), system.children_deaf_to_ctrl_c():
                ours, theirs = context.Pipe()
                pipes.append(ours)
                inherited = pipes if context.get_start_method() == "fork" else []
                worker = context.Process(target=_serve, args=(job, theirs, inherited))
                worker.start()
                workers.append(worker)
                theirs.close()
        yield pipes
    finally:
        with uninterrupted():
            for pipe in pipes:
                pipe.close()
            # A worker leaves by itself after its task. On Windows `terminate` would cut into a replay.
            deadline = time.monotonic() + _SECONDS_TO_LEAVE
            for worker in workers:
                worker.join(max(0, deadline - time.monotonic()))
                worker.terminate()
            for worker in workers:
                worker.join(_SECONDS_TO_LEAVE)
                worker.kill()


@contextmanager
def _explaining_a_limit(jobs: int) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise WarError(f"cannot start {jobs} worker processes: {error.strerror}. Try fewer --jobs.") from None


def _serve(job: _Job, pipe: _Pipe, parents_ends: list[_Pipe]) -> None:
    emergency_cleanup.pop_all()  # a forked worker must not run the parent's cleanup
    react_with(_obey_parent)
    system.hear_ctrl_c()
    for end in parents_ends:  # with the parent alone at the other end, the pipe breaks when it dies
        end.close()
    try:
        with suppress(EOFError, OSError):
            while True:
                task = pipe.recv()
                try:
                    pipe.send(job.work(task))
                except WarError as error:
                    pipe.send(error)
    finally:
        if job.close:
            job.close()


def _obey_parent(signal_number: int) -> None:
    """Signals from a terminal reach the workers too, but the parent decides when they stop."""
    if signal_number == signal.SIGTERM:
        with uninterrupted():
            emergency_cleanup.close()
            os._exit(0)

"""Worker processes that give results in order and never outlive the command.

The standard pools do not fit: `Pool` hangs if a worker is killed, and the workers of a
`ProcessPoolExecutor` cannot be stopped and live on if their parent is killed.
"""

import multiprocessing
import os
import signal
import sys
import time
from collections import deque
from collections.abc import Callable, Generator, Iterator
from contextlib import contextmanager, suppress
from multiprocessing.connection import wait
from typing import Any, TypeVar

from warcli import system
from warcli.game.errors import WarError
from warcli.system.signals import last_steps, react_with, uninterrupted

T = TypeVar("T")
_Pipe = Any  # its class differs on Windows

_QUEUED = 2  # tasks a worker, so that none waits for the parent
_SECONDS_TO_LEAVE = 1
_AHEAD = 4  # results a worker that may wait for an earlier one, which bounds memory


def map_in_order(
    work: Callable[[int], T], tasks: range, jobs: int, at_exit: Callable[[], None] | None = None
) -> Generator[T, None, None]:
    """Tasks go to whichever worker is free, since cores and tasks both differ in speed.

    A task's `WarError` is raised in its turn. Each worker calls `at_exit` after its last task. One that
    takes too long to leave is stopped, and then only runs its `last_steps`.
    """
    with _started(work, at_exit, jobs) as pipes:
        queued = {pipe: deque[int]() for pipe in pipes}
        results: dict[int, T | WarError] = {}
        given = 0
        for wanted in range(len(tasks)):
            try:
                while wanted not in results:
                    while given < min(len(tasks), wanted + _AHEAD * jobs):
                        pipe = min(pipes, key=lambda each: len(queued[each]))
                        if len(queued[pipe]) == _QUEUED:
                            break
                        pipe.send(tasks[given])
                        queued[pipe].append(given)
                        given += 1
                    ready: list[_Pipe] = wait(pipes)
                    for pipe in ready:
                        result = pipe.recv()
                        results[queued[pipe].popleft()] = result
            except (EOFError, OSError):
                raise WarError("a worker process died. If memory is short, try fewer --jobs.") from None
            if isinstance(due := results.pop(wanted), WarError):
                raise due
            yield due


@contextmanager
def _started(
    work: Callable[[int], object], at_exit: Callable[[], None] | None, jobs: int
) -> Iterator[list[_Pipe]]:
    # A forked worker inherits the compiled kernel; forking is safe on Linux alone.
    if sys.platform == "linux":
        context = multiprocessing.get_context("fork")
    else:
        context = multiprocessing.get_context("spawn")
    if context.get_start_method() == "spawn" and sys.platform != "win32":
        from multiprocessing import resource_tracker

        resource_tracker.ensure_running()  # now, because starting it makes the next child hear Ctrl-C again
    pipes, workers = [], []
    try:
        for _ in range(jobs):
            with _explaining(jobs), uninterrupted(), system.children_deaf_to_ctrl_c():
                ours, theirs = context.Pipe()
                pipes.append(ours)
                inherited = pipes if context.get_start_method() == "fork" else []
                worker = context.Process(target=_serve, args=(work, at_exit, theirs, inherited))
                worker.start()
                workers.append(worker)
                theirs.close()
        yield pipes
    finally:
        with uninterrupted():
            for pipe in pipes:
                pipe.close()
            # Each leaves by itself after its task. On Windows `terminate` would cut into a replay.
            deadline = time.monotonic() + _SECONDS_TO_LEAVE
            for worker in workers:
                worker.join(max(0, deadline - time.monotonic()))
                worker.terminate()
            for worker in workers:
                worker.join(_SECONDS_TO_LEAVE)
                worker.kill()


@contextmanager
def _explaining(jobs: int) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise WarError(f"cannot start {jobs} worker processes: {error.strerror}. Try fewer --jobs.") from None


def _serve(
    work: Callable[[int], object], at_exit: Callable[[], None] | None, pipe: _Pipe, parents_ends: list[_Pipe]
) -> None:
    last_steps.pop_all()  # after a fork they are the parent's
    react_with(_obey_parent)
    for end in parents_ends:  # with the parent alone at the other end, the pipe breaks when it dies
        end.close()
    try:
        with suppress(EOFError, OSError):
            while True:
                try:
                    pipe.send(work(pipe.recv()))
                except WarError as error:
                    pipe.send(error)
    finally:
        if at_exit:
            at_exit()


def _obey_parent(signal_number: int) -> None:
    """Signals from a terminal reach the workers too, but the parent decides when they stop."""
    if signal_number == signal.SIGTERM:
        with uninterrupted():
            last_steps.close()
            os._exit(0)

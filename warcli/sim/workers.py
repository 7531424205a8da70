"""Worker processes that give results in order and never outlive the command.

The standard pools do not fit: `Pool` hangs if a worker is killed, and the workers of a
`ProcessPoolExecutor` cannot be stopped and live on if their parent is killed.
"""

import multiprocessing
import os
import signal
import sys
from collections import deque
from collections.abc import Callable, Generator, Iterator
from contextlib import contextmanager, suppress
from multiprocessing.connection import wait
from typing import Any, TypeVar

from warcli.errors import WarError
from warcli.signals import react_with, uninterrupted

T = TypeVar("T")
_Pipe = Any  # its class differs on Windows

_QUEUED = 2  # tasks a worker, so that none waits for the parent
_AHEAD = 4  # results a worker that may wait for an earlier one, which bounds memory


def map_in_order(work: Callable[[int], T], tasks: range, jobs: int) -> Generator[T, None, None]:
    """Tasks go to whichever worker is free, since cores and tasks both differ in speed."""
    with _started(work, jobs) as pipes:
        queued = {pipe: deque[int]() for pipe in pipes}
        results: dict[int, T] = {}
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
                        if isinstance(result, WarError):
                            raise result
                        results[queued[pipe].popleft()] = result
            except (EOFError, OSError):
                raise WarError("a worker process died. If memory is short, try fewer --jobs.") from None
            yield results.pop(wanted)


@contextmanager
def _started(work: Callable[[int], object], jobs: int) -> Iterator[list[_Pipe]]:
    # A forked worker inherits the compiled kernel; forking is safe on Linux alone.
    if sys.platform == "linux":
        context = multiprocessing.get_context("fork")
    else:
        context = multiprocessing.get_context("spawn")
    pipes, workers = [], []
    try:
        for _ in range(jobs):
            with uninterrupted():
                ours, theirs = context.Pipe()
                pipes.append(ours)
                worker = context.Process(target=_serve, args=(work, theirs, pipes))
                worker.start()
                workers.append(worker)
                theirs.close()
        yield pipes
    finally:
        with uninterrupted():
            for pipe in pipes:
                pipe.close()
            for worker in workers:
                worker.terminate()
            for worker in workers:
                worker.join()


def _serve(work: Callable[[int], object], pipe: _Pipe, parents_ends: list[_Pipe]) -> None:
    react_with(_obey_parent)
    for end in parents_ends:  # with the parent alone at the other end, the pipe breaks when it dies
        end.close()
    with suppress(EOFError, OSError):
        while True:
            try:
                pipe.send(work(pipe.recv()))
            except WarError as error:
                pipe.send(error)


def _obey_parent(signal_number: int) -> None:
    """Ctrl-C reaches the workers too, but the parent decides, and says so with SIGTERM."""
    if signal_number == signal.SIGTERM:
        os._exit(0)  # there is nothing to tidy, since replays are written uninterrupted

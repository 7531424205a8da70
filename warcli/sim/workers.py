"""Worker processes that give results in order and never outlive the command.

The standard pools do not fit: `Pool` hangs if a worker is killed, and the workers of a
`ProcessPoolExecutor` cannot be stopped and live on if their parent is killed.
"""

import multiprocessing
import signal
import sys
from collections.abc import Callable, Generator
from contextlib import suppress
from itertools import cycle
from multiprocessing.connection import Connection
from typing import TypeVar

from warcli import system
from warcli.errors import WarError
from warcli.signals import uninterrupted

T = TypeVar("T")


def map_in_order(work: Callable[[int], T], tasks: range, jobs: int) -> Generator[T, None, None]:
    """Workers take the tasks in turn. A full pipe holds back one that is ahead, which bounds memory."""
    # A forked worker inherits the compiled kernel; forking is safe on Linux alone.
    if sys.platform == "linux":
        context = multiprocessing.get_context("fork")
    else:
        context = multiprocessing.get_context("spawn")
    readers, workers = [], []
    try:
        for job in range(jobs):
            with uninterrupted():
                reader, writer = context.Pipe(duplex=False)
                readers.append(reader)
                worker = context.Process(target=_serve, args=(work, tasks[job::jobs], writer, readers))
                worker.start()
                workers.append(worker)
                writer.close()
        for _, reader in zip(tasks, cycle(readers)):
            try:
                result = reader.recv()
            except (EOFError, OSError):
                raise WarError("a worker process died. If memory is short, try fewer --jobs.") from None
            if isinstance(result, WarError):
                raise result
            yield result
    finally:
        with uninterrupted():
            for reader in readers:
                reader.close()
            for worker in workers:
                worker.terminate()
            for worker in workers:
                worker.join()


def _serve(
    work: Callable[[int], object], tasks: range, writer: Connection, readers: list[Connection]
) -> None:
    for number in system.FATAL_SIGNALS:  # the parent decides, and says so with SIGTERM
        signal.signal(number, signal.SIG_IGN)
    signal.signal(signal.SIGTERM, lambda *_: sys.exit())
    for reader in readers:  # with the parent as its only reader, the pipe breaks when the parent dies
        reader.close()
    with suppress(BrokenPipeError):
        try:
            for task in tasks:
                writer.send(work(task))
        except WarError as error:
            writer.send(error)
    signal.signal(signal.SIGTERM, signal.SIG_IGN)  # already leaving

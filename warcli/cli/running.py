"""What `war sim` and `war tournament` share: their workers, their progress bar, and stopping early."""

import sys
from collections.abc import Callable, Generator
from contextlib import closing, suppress
from typing import TypeVar

import click

from warcli.arena.workers import cores
from warcli.cli import options
from warcli.system.signals import Signalled
from warcli.ui.progress import Progress

Part = TypeVar("Part")

jobs_option = click.option(
    "--jobs", type=options.number(range(1, 1025)), default=cores, help="Processes (default: one a core)."
)
replays_option = click.option(
    "--replays", type=options.FOLDER, metavar="DIR", help="Write a replay for each game."
)


def run_games(parts: Generator[Part, None, None], games: int, take: Callable[[Part, Progress], int]) -> None:
    """Hand each part of a run to `take`, which returns how many of the games are done.

    A signal ends the run and its workers. The caller then reports what was taken, before the process dies.
    """
    with suppress(Signalled), closing(parts), closing(Progress(sys.stderr, games)) as progress:
        for part in parts:
            progress.show(take(part, progress))

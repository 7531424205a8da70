"""Signs of life during long work: a bar for a run of games, and a line for anything else."""

import os
import stat
import sys
import time
from collections.abc import Callable, Generator, Iterator
from contextlib import closing, contextmanager, suppress
from typing import TextIO, TypeVar

from warcli import system
from warcli.game.user_text import counted, printable
from warcli.system.signals import Signalled
from warcli.ui.streams import drop_output, is_terminal, say

Part = TypeVar("Part")


class Progress:
    """One line on a terminal, which appears only if the run is long and is wiped when it is over."""

    def __init__(self, stream: TextIO, total: int) -> None:
        self._stream = stream
        self._total = total
        self._is_terminal = system.is_tty(stream)
        self._started = time.monotonic()
        self._due = self._started + 0.5 if is_terminal(stream) else float("inf")
        self._shown = False

    def show(self, done: int) -> None:
        if (now := time.monotonic()) < self._due:
            return
        self._due, self._shown = now + 0.1, True
        filled, seconds = 24 * done // self._total, (now - self._started) * (self._total - done) / done
        line = (
            f"{'█' * filled:░<24} {done / self._total:.0%}  {counted(done, 'game')}, {seconds:,.0f} s to go"
        )
        with self._unless_closed():
            self._write(line[: (os.get_terminal_size(self._stream.fileno()).columns or 80) - 1])

    def say(self, line: str) -> None:
        """Print a line that stays, in the bar's place."""
        self.close()
        with self._unless_closed():
            say(self._stream, printable(line))

    def close(self) -> None:
        """Wipe the bar. The next `show` draws it again at once."""
        if self._shown:
            self._shown, self._due = False, 0
            with self._unless_closed():
                self._write("")

    @contextmanager
    def _unless_closed(self) -> Iterator[None]:
        """Once the terminal has been closed, all that is written to it is dropped, and the run goes on."""
        try:
            yield
        except OSError:
            if not self._is_terminal:
                raise
            self._due = float("inf")
            drop_output(self._stream)

    def _write(self, line: str) -> None:
        self._stream.write(f"\r{line}\x1b[K")
        self._stream.flush()


def run_games(
    parts: Generator[Part, None, None],
    games: int,
    take: Callable[[Part, Progress], int],
    to_file: bool = False,
) -> None:
    """Hand each part of a run to `take`, which returns how many of the games are done.

    A signal ends the run and its workers. The caller then reports what was taken, before the process dies.
    Closing the terminal does not end a run that writes `to_file`, or whose standard output is a file.
    """
    terminals = [stream for stream in (sys.stdout, sys.stderr) if system.is_tty(stream)]
    if to_file or stat.S_ISREG(os.fstat(1).st_mode):
        system.outlive_terminal()
    with suppress(Signalled), closing(parts), closing(Progress(sys.stderr, games)) as progress:
        for part in parts:
            progress.show(take(part, progress))
    for stream in terminals:
        if not system.is_tty(stream):  # it has been closed, and writing the summary there would fail
            drop_output(stream)


@contextmanager
def waiting_sign(text: str) -> Iterator[None]:
    """The text stands on a terminal's standard error for as long as the block lasts."""

    def write(line: str) -> None:
        if is_terminal(sys.stderr):
            print(f"{line}\x1b[K\r", end="", file=sys.stderr, flush=True)

    write(text)
    try:
        yield
    finally:
        write("")

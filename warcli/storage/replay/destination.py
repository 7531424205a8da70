"""Where a game's replay goes, and what happens to a file that is already there."""

import os
import time
from collections.abc import Callable
from contextlib import ExitStack, suppress
from functools import cache
from typing import NamedTuple

from warcli.game.errors import WarError
from warcli.storage.files import NameInUse, Output, check_writable, file_exists, make_folder
from warcli.storage.replay.format import may_be_same_game
from warcli.system.signals import uninterrupted

_MOST_COPIES = 100_000


def replay_folder() -> str:
    return os.path.expanduser(os.environ.get("WAR_REPLAY_DIR") or "replays")


def auto_name(seed: int) -> str:
    return f"auto-{seed}"


def play_name() -> str:
    return time.strftime("play-%Y%m%d-%H%M%S")  # not the seed, which is a secret until the end


class Destination(NamedTuple):
    """What the user asked for: this `path`, or else a free name in `folder`, or else no replay."""

    path: str | None = None
    folder: str | None = None
    force: bool = False

    def open(self, stem: str, start: bytes, whole: Callable[[], bytes] | None = None) -> Output | None:
        """Begin a replay with `start`.

        `whole` gives all the bytes of a game that needs no person. It is called only if a file is in
        the way, which then ends up holding them. It is reused if it holds the start of them already.
        """
        whole = whole and cache(whole)
        if self.path is not None:
            return _begin(self.path, start, whole, self.force)
        if self.folder is None:
            return None
        make_folder(self.folder)
        for copy in range(1, _MOST_COPIES):
            name = f"{stem}-{copy}.yaml" if copy > 1 else f"{stem}.yaml"
            with suppress(NameInUse):
                return _begin(os.path.join(self.folder, name), start, whole, force=False)
        raise WarError(f"{self.folder}: there is no free name for {stem}.yaml. Choose another place.")

    def write(self, stem: str, whole: bytes) -> str | None:
        """Write a whole replay in one step, and return its path."""
        if not (file := self.open(stem, whole, lambda: whole)):
            return None
        file.close()
        return file.path

    def write_after(self, play: Callable[[], None], stem: str, replay: Callable[[], bytes]) -> str | None:
        """Write nothing of a game, not even its `stem`, until `play` ends or is stopped. Return the path.

        `replay` gives the game so far. A place that cannot be written is refused first.
        """
        with ExitStack() as reserved:
            file = self._reserve(replay(), reserved)
            try:
                play()
            finally:
                if file and not file.regular:
                    file.append(replay())  # a pipe may wait for its reader, and a signal must end that wait
                    path: str | None = file.path
                else:
                    with uninterrupted():
                        reserved.close()
                        path = self.write(stem, replay())
        return path

    def _reserve(self, header: bytes, until: ExitStack) -> Output | None:
        """Make sure that a game can be written later. A named file is kept open and locked meanwhile."""
        if self.path is None:
            if self.folder is not None:
                make_folder(self.folder)
                check_writable(self.folder)
            return None
        file = until.enter_context(Output.open(self.path, b""))
        if file.regular and not file.was_occupied:
            file.append(b"\n")  # fails on a full disk
            file.cut(0)
        if file.was_occupied and not may_be_same_game(header, file.read(len(header))):
            if not self.force:
                raise file_exists(self.path)
            check_writable(os.path.dirname(os.path.realpath(self.path)))
        return file


def _begin(path: str, start: bytes, whole: Callable[[], bytes] | None, force: bool) -> Output:
    with ExitStack() as on_failure:
        file = on_failure.enter_context(Output.open(path, start))
        if file.was_occupied:
            _take_over(file, start, whole, force)
        on_failure.pop_all()
    return file


def _take_over(file: Output, start: bytes, whole: Callable[[], bytes] | None, force: bool) -> None:
    if whole and start.startswith(file.read(len(start))):
        old = file.read(len(whole()) + 1)
        if whole().startswith(old):
            file.append(whole()[len(old) :])
            return
    if not force:
        raise file_exists(file.path)
    with file.replacement() as new:
        new.append(whole() if whole else start)

"""Where a game's replay goes, and what happens to a file that is already there."""

import os
import time
from collections.abc import Callable
from contextlib import ExitStack
from functools import cache
from itertools import count
from typing import NamedTuple

from warcli.files import NameInUse, Output, make_folder
from warcli.game.events import Event
from warcli.replay.format import action_line


def replay_folder() -> str:
    return os.path.expanduser(os.environ.get("WAR_REPLAY_DIR") or "replays")


def auto_name(seed: int) -> str:
    return f"auto-{seed}"


def play_name() -> str:
    return time.strftime("play-%Y%m%d-%H%M%S")  # not the seed, which is a secret until the end


class Recorder(NamedTuple):
    """Appends a game's actions to its file. One without a file saves nothing."""

    file: Output | None = None
    complete: bool = False  # the file already holds the game to its end

    @property
    def path(self) -> str | None:
        return self.file.path if self.file else None

    def save(self, event: Event) -> None:
        if self.file and not self.complete:
            self.file.append(action_line(event).encode())

    def close(self) -> None:
        if self.file:
            self.file.close()


class Destination(NamedTuple):
    """What the user asked for: this `path`, or else a free name in `folder`, or else no replay."""

    path: str | None = None
    folder: str | None = None
    force: bool = False

    def open(self, stem: str, start: bytes, whole: Callable[[], bytes] | None = None) -> Recorder:
        """Begin a replay with `start`.

        `whole` gives all the bytes of a game that needs no person. It is called only if a file is in
        the way, which is then reused if it holds them, or the start of them.
        """
        whole = whole and cache(whole)
        if self.path is not None:
            return _begin(self.path, start, whole, self.force)
        if self.folder is None:
            return Recorder()
        make_folder(self.folder)
        copies = count(2)
        name = stem
        while True:
            try:
                return _begin(os.path.join(self.folder, f"{name}.yaml"), start, whole, force=False)
            except NameInUse:
                name = f"{stem}-{next(copies)}"

    def store(self, stem: str, whole: bytes) -> None:
        """Write a finished game in one step."""
        self.open(stem, whole, lambda: whole).close()


def _begin(path: str, start: bytes, whole: Callable[[], bytes] | None, force: bool) -> Recorder:
    with ExitStack() as on_failure:
        file = on_failure.enter_context(Output.open(path, start))
        if file.was_occupied:
            _take_over(file, start, whole, force)
        on_failure.pop_all()
    return Recorder(file, complete=file.was_occupied and whole is not None)


def _take_over(file: Output, start: bytes, whole: Callable[[], bytes] | None, force: bool) -> None:
    if whole and start.startswith(file.read(len(start))):
        old = file.read(len(whole()) + 1)
        if whole().startswith(old):
            file.append(whole()[len(old) :])
            return
    if not force:
        raise NameInUse(f"{file.path}: the file exists. Add --force to replace it, or choose another name.")
    with file.replacement() as new:
        new.append(whole() if whole else start)

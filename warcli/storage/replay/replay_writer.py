"""Writing replays: choosing a game's file, and keeping the game in it whatever happens to that file."""

import os
import time
from collections.abc import Callable
from contextlib import ExitStack, suppress
from functools import cache
from typing import NamedTuple

from warcli.game.errors import Unreadable, WarError
from warcli.game.events import Event
from warcli.storage.replay.replay_format import action_line, may_be_same_game
from warcli.storage.safe_files import NameInUse, Output, check_writable, file_exists, is_special, make_folder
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
    has_our_header = start.startswith(file.read(len(start)))  # or the beginning of it
    if whole and has_our_header:
        old = file.read(len(whole()) + 1)
        if whole().startswith(old):
            file.append(whole()[len(old) :])
            return
    if not force:
        raise file_exists(file.path)
    with file.replacement() as new:
        new.append(whole() if whole else start)


class ReplayWriter:
    """Appends a game's actions to a file that holds its `start`. Without a file it saves nothing.

    It remembers all that it wrote. If the file is removed or changed by somebody else, it leaves their
    work alone and writes the whole game anew, so that `path` always names a file with the game in it.
    """

    def __init__(self, file: Output | None, start: bytes, complete: bool = False) -> None:
        self.path = file.path if file else None
        self.is_file = bool(file and file.regular)  # and not a device or a pipe
        self._file = file
        self._written = bytearray(start)
        self._complete = complete  # the file already holds the game to its end
        self._state = file.state() if file and file.regular else None

    def save(self, event: Event) -> None:
        line = action_line(event).encode() if self._file else b""
        if self._file and not self._file.regular:
            self._file.append(line)  # a pipe may wait for its reader, and a signal must end that wait
        elif self._complete:
            self._written += line
        elif self._file:
            with uninterrupted():
                state = self._file.state()
                is_as_we_left_it = state and state == self._state and state.size == len(self._written)
                if not is_as_we_left_it:
                    self._write_anew()
                self._file.append(line)
                self._written += line
                self._state = self._file.state()

    def close(self) -> None:
        """Let go of the file, and make sure that it holds the game. It is safe to call this again."""
        with uninterrupted():
            self._let_go()
            if self.is_file and self.path and not self._is_in(self.path):
                self._write_anew()
                self._let_go()

    def _let_go(self) -> None:
        file, self._file = self._file, None
        if file:
            file.close()

    def _is_in(self, path: str) -> bool:
        if not os.path.isfile(path):
            return False
        with suppress(OSError), open(path, "rb") as file:
            starts_with_our_game = file.read(len(self._written)) == self._written
            has_grown = file.read(1) != b""
            return starts_with_our_game and (not has_grown or _still_opens(path))
        return False

    def _write_anew(self) -> None:
        """Write the whole game under the old name if it is free, or beside it, or in the replay folder."""
        assert self.path
        old, game = self.path, bytes(self._written)
        self._let_go()
        self.path = None
        folder, stem = os.path.dirname(old), os.path.splitext(os.path.basename(old))[0]
        self._file = _reopened(old, game)
        for place in (folder or os.curdir, replay_folder()):
            with suppress(WarError):
                self._file = self._file or Destination(folder=place).open(stem, game)
        if not self._file:
            self.is_file = False
            raise WarError(f"{old} was removed or changed during the game, and no other file can be written")
        self.path = self._file.path = os.path.normpath(self._file.path)


def _still_opens(path: str) -> bool:
    """Whether a file that has grown still verifies, as it does if the game was resumed in it."""
    from warcli.storage.replay.verifier import verify_file

    with suppress(Unreadable):
        return not verify_file(path).mismatch
    return False


def _reopened(path: str, game: bytes) -> Output | None:
    """The file under that name, if it is gone, empty, or still holds just this game."""
    if is_special(path):
        return None
    with suppress(WarError):
        make_folder(os.path.dirname(path) or os.curdir)
        file = Output.open(path, game)
        if file.read(len(game) + 1) == game:
            return file
        file.close()
    return None

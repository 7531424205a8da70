"""Keeping a game in its file as it is played, whatever happens to that file meanwhile."""

import os
from contextlib import suppress

from warcli.game.errors import Unreadable, WarError
from warcli.game.events import Event
from warcli.storage.files import Output, make_folder
from warcli.storage.replay.destination import Destination, replay_folder
from warcli.storage.replay.format import action_line
from warcli.system.signals import uninterrupted


class Recorder:
    """Appends a game's actions to a file that holds its `start`. Without a file it saves nothing.

    It remembers all that it wrote. If the file is removed or changed by somebody else, it leaves their
    work alone and writes the whole game anew, so that `path` always names a file with the game in it.
    """

    def __init__(self, file: Output | None, start: bytes, complete: bool = False) -> None:
        self.path = file.path if file else None
        self.is_file = bool(file and file.regular)  # and not a device or a pipe
        self._file = file
        self._game = bytearray(start)
        self._complete = complete  # the file already holds the game to its end
        self._stamp = file.stamp() if file and file.regular else None

    def save(self, event: Event) -> None:
        line = action_line(event).encode() if self._file else b""
        if self._file and not self._file.regular:
            self._file.append(line)  # a pipe may wait for its reader, and a signal must end that wait
        elif self._complete:
            self._game += line
        elif self._file:
            with uninterrupted():
                stamp = self._file.stamp()
                if stamp != self._stamp or not stamp or stamp[1] != len(self._game):
                    self._write_anew()
                self._file.append(line)
                self._game += line
                self._stamp = self._file.stamp()

    def close(self) -> None:
        """Let go of the file, and make sure that it holds the game. That can be asked again later."""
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
            return file.read(len(self._game)) == self._game and (not file.read(1) or _still_opens(path))
        return False

    def _write_anew(self) -> None:
        """Write the whole game under the old name if it is free, or beside it, or in the replay folder."""
        assert self.path
        old, game = self.path, bytes(self._game)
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
    """For a file that has grown: the game may have been resumed since, and gone further."""
    from warcli.storage.replay.verify import verify_file

    with suppress(Unreadable):
        return not verify_file(path).mismatch
    return False


def _reopened(path: str, game: bytes) -> Output | None:
    """The file under that name, if it is gone, empty, or still holds just this game."""
    if os.path.exists(path) and not os.path.isfile(path):
        return None
    with suppress(WarError):
        make_folder(os.path.dirname(path) or os.curdir)
        file = Output.open(path, game)
        if file.read(len(game) + 1) == game:
            return file
        file.close()
    return None

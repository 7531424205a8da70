"""The file of notes, `games.jsonl`.

It is only ever appended to, by one process at a time. Nothing that is wrong with it stops a game.
"""

import os
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from functools import cache
from typing import TypeVar

from warcli import system
from warcli.storage.files import lock
from warcli.storage.saved.format import Note, Totals, decode, encode

N = TypeVar("N", bound=Note)

MOST_MEGABYTES = 100  # about 100,000 games


def notes_path() -> str:
    folder = os.path.expanduser(os.environ.get("WAR_DATA_DIR", "")) or os.path.join(system.data_home(), "war")
    return os.path.join(folder, "games.jsonl")


class Notes:
    """Every question is put to the file as it is at that moment.

    A line is parsed once, and only when a question gets that far back. If the file cannot be read or
    written, `problem` says so in one line.
    """

    def __init__(self) -> None:
        self.path = notes_path()
        self.problem: str | None = None
        self._lines: list[bytes] = []
        self._stamp: tuple[int, int] | None = None
        self._decode = cache(decode)
        self._is_locked = False

    def newest_first(self) -> Iterator[Note]:
        """Totals that no longer follow the lines that they add up, as after an edit, are left out."""
        lines = self._current_lines()
        for index in reversed(range(len(lines))):
            note = self._decode(lines[index])
            if note is not None and not (isinstance(note, Totals) and note.lines != index):
                yield note

    def read(self, kind: type[N]) -> Iterator[N]:
        """The notes of one kind, newest first."""
        return (note for note in self.newest_first() if isinstance(note, kind))

    def count_lines(self) -> int:
        return len(self._current_lines())

    def write(self, *notes: Note) -> None:
        try:
            with self.locked():
                self._make_folder()
                self._refuse_all_but_a_file()
                with open(self.path, "a+b") as file:
                    file.seek(max(0, os.fstat(file.fileno()).st_size - 1))
                    after_torn_line = b"" if file.read(1) in (b"", b"\n") else b"\n"
                    file.write(after_torn_line + b"".join(map(encode, notes)))
        except OSError as error:
            cause = "its folder is a file" if isinstance(error, FileExistsError) else error.strerror
            self.problem = f"{self.path}: cannot write your record: {cause}. Results are not being kept."

    @contextmanager
    def locked(self) -> Iterator[None]:
        """Keep other writers waiting. Appending is not atomic on Windows or NFS.

        A block that reads the notes to decide what to write holds the lock for both steps.
        """
        was_locked = self._is_locked
        with ExitStack() as stack:
            if not was_locked:
                with suppress(OSError):  # writing is worth a try without the lock, and names its own problem
                    self._make_folder()
                    stack.enter_context(lock(os.path.join(os.path.dirname(self.path), "games.lock")))
            self._is_locked = True
            try:
                yield
            finally:
                self._is_locked = was_locked

    def _current_lines(self) -> list[bytes]:
        try:
            self._refuse_all_but_a_file()
            with open(self.path, "rb") as file:  # on NFS, only opening a file is sure to show its true size
                now = os.fstat(file.fileno())
                if now.st_size > MOST_MEGABYTES * 10**6:
                    raise OSError(None, f"it is over {MOST_MEGABYTES} MB")
                if self._stamp != (now.st_size, now.st_mtime_ns):
                    self._lines, self._stamp = file.readlines(), (now.st_size, now.st_mtime_ns)
            return self._lines
        except (FileNotFoundError, NotADirectoryError):
            return []
        except OSError as error:
            self.problem = f"{self.path}: cannot read your record: {error.strerror}. Fix or move the file."
            return []

    def _make_folder(self) -> None:
        os.makedirs(os.path.dirname(self.path), mode=0o700, exist_ok=True)

    def _refuse_all_but_a_file(self) -> None:
        """A pipe would be waited on for ever."""
        if os.path.exists(self.path) and not os.path.isfile(self.path):
            raise OSError(None, "it is not an ordinary file")

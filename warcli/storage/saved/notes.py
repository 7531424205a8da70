"""The file of notes, `games.jsonl`.

It is only ever appended to, whole lines in one write. Nothing that is wrong with it stops a game.
"""

import os
import re
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from datetime import date
from typing import TypeVar

from warcli import system
from warcli.game.rules import Level
from warcli.storage.saved.format import Note, Result, ResultNote, decode, encode

N = TypeVar("N", bound=Note)

MOST_MEGABYTES = 100  # about 100,000 games
_LONGEST_LINE = 100_000
_RESULT = re.compile(
    rb'result"(?:(?<=\{"version": [12], "note": "result"), "level": "(\w+)", "result": "(\w+)", '
    rb'"daily": (?:null|"([\d-]+)")(?:, "late": (true|false), "game": "(\w*)")?\})?'
)


def notes_path() -> str:
    folder = os.path.expanduser(os.environ.get("WAR_DATA_DIR", "")) or os.path.join(system.data_home(), "war")
    return os.path.join(folder, "games.jsonl")


class Notes:
    """Every question is put to the file as it is at that moment, and parses only the lines that it needs.

    If the file cannot be read or written, `problem` says so in one line.
    """

    def __init__(self) -> None:
        self.path = notes_path()
        self.problem: str | None = None
        self._data = b""
        self._stamp: tuple[int, int] | None = None

    def write(self, *notes: Note) -> None:
        try:
            os.makedirs(os.path.dirname(self.path), mode=0o700, exist_ok=True)
            self._refuse_all_but_a_file()
            with open(self.path, "a+b") as file:
                file.seek(max(0, os.fstat(file.fileno()).st_size - 1))
                after_torn_line = b"" if file.read(1) in (b"", b"\n") else b"\n"
                file.write(after_torn_line + b"".join(map(encode, notes)))
        except OSError as error:
            cause = "its folder is a file" if isinstance(error, FileExistsError) else error.strerror
            self.problem = f"{self.path}: cannot write your record: {cause}. Results are not being kept."

    def read(self, kind: type[N], word: str) -> Iterator[N]:
        """Those of one kind among the notes `mentioning` a word."""
        return (note for note in self.mentioning(word) if isinstance(note, kind))

    def mentioning(self, word: str | date) -> Iterator[Note]:
        """The notes in which this is a key or a value, newest first."""
        data, wanted = self._contents(), f'"{word}"'.encode(errors="replace")
        start = len(data)
        while (found := data.rfind(wanted, 0, start)) >= 0:
            start = data.rfind(b"\n", 0, found) + 1
            end = data.find(b"\n", found)
            line = data[start : end if end >= 0 else len(data)]
            if len(line) <= _LONGEST_LINE and (note := decode(line)) is not None:
                yield note

    def results(self) -> Counter[ResultNote]:
        """How often each result was noted, oldest first. Each game is taken once, and is not named.

        There may be many thousands, so they are picked out by a pattern and not parsed one by one.
        """
        rows = _RESULT.findall(self._contents())
        if not all(row[0] for row in rows):  # some line is laid out in another way than `encode`'s
            rows = _RESULT.findall(b"".join(map(encode, reversed(list(self.read(ResultNote, "result"))))))
        games = dict[bytes | int, tuple[bytes, ...]]()
        for index, row in enumerate(rows):
            games.setdefault(row[-1] or index, row[:-1])
        results = Counter[ResultNote]()
        for row, count in Counter(games.values()).items():
            level, result, daily, late = map(bytes.decode, row)
            with suppress(ValueError):
                day = date.fromisoformat(daily) if daily else None
                results[ResultNote(Level(level), Result(result), day, late == "true", "")] += count
        return results

    def _contents(self) -> bytes:
        try:
            self._refuse_all_but_a_file()
            now = os.stat(self.path)
            if now.st_size > MOST_MEGABYTES * 10**6:
                raise OSError(None, f"it is over {MOST_MEGABYTES} MB")
            if self._stamp != (now.st_size, now.st_mtime_ns):
                with open(self.path, "rb") as file:
                    self._data, self._stamp = file.read(), (now.st_size, now.st_mtime_ns)
            return self._data
        except (FileNotFoundError, NotADirectoryError):
            return b""
        except OSError as error:
            self.problem = f"{self.path}: cannot read your record: {error.strerror}. Fix or move the file."
            return b""

    def _refuse_all_but_a_file(self) -> None:
        """A pipe would be waited on for ever."""
        if os.path.exists(self.path) and not os.path.isfile(self.path):
            raise OSError(None, "it is not an ordinary file")

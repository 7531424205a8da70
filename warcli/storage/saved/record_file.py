"""The record's file, `games.jsonl`. It is only appended to, and no fault in it stops a game."""

import json
import os
import sys
from contextlib import ExitStack, suppress

from warcli import system
from warcli.game.errors import WarError
from warcli.game.user_text import counted
from warcli.storage.safe_files import lock
from warcli.storage.saved.old_lines import OldLines
from warcli.storage.saved.record import Line, Record

VERSION = 3
MOST_MEGABYTES = 100

_TOO_NEW = "is from a later release of war"
_FAULTS = (ValueError, TypeError, LookupError, RecursionError)


def data_folder() -> str:
    folder = os.path.expanduser(os.environ.get("WAR_DATA_DIR", "")) or os.path.join(system.data_home(), "war")
    if folder.startswith("~"):
        raise WarError("there is no home folder. Set HOME or WAR_DATA_DIR.")
    return os.path.abspath(folder)


def make_data_folder() -> None:
    # On Windows, a private folder that an administrator's run has made can lock its own user out.
    os.makedirs(data_folder(), mode=0o777 if sys.platform == "win32" else 0o700, exist_ok=True)


def located(recorded: str) -> str:
    """Where a recorded replay is now. Those in the data folder move when it does."""
    if os.path.isfile(recorded):
        return recorded
    moved = os.path.join(data_folder(), "replays", os.path.basename(recorded))
    return moved if os.path.isfile(moved) else recorded


class RecordFile:
    """The file and its `record`. A script's record is only in memory.

    If the file cannot be read or written, `problem` says so in one line.
    """

    def __init__(self, is_on_disk: bool = True) -> None:
        self.problem = ""
        self.is_failing = False  # whether the `problem` is that results are being lost
        self.path: str | None = None
        self._record = Record()
        self._size_read: int | None = None
        try:
            self.path = os.path.join(data_folder(), "games.jsonl") if is_on_disk else None
        except WarError as error:
            self.problem, self.is_failing = f"No record is kept: {error}", True

    @property
    def record(self) -> Record:
        """It is read again whenever another window has added to the file."""
        try:
            if self.path and (size := os.path.getsize(self.path)) != self._size_read:
                self._size_read = size
                self._record = self._read(self.path)
        except (FileNotFoundError, NotADirectoryError):
            pass
        except OSError as error:
            cause = f"{self.path}: cannot read your record: {error.strerror}. Fix or move the file."
            self.problem = self.problem or cause
        return self._record

    def _read(self, path: str) -> Record:
        record, old = Record(), OldLines()
        decode = json.JSONDecoder().raw_decode  # for a short line, a fifth quicker than `json.loads`
        new: list[tuple[int, Line]] = []
        faults: list[tuple[int, str]] = []
        for number, text in enumerate(map(str.strip, self._text(path).split("\n")), start=1):
            try:
                line, length = decode(text)
                if length < len(text):
                    raise ValueError(text)
                if line["version"] == VERSION:
                    new.append((number, line))
                elif line["version"] in (1, 2):
                    old.add(line)
                else:
                    faults.append((number, _TOO_NEW))
            except _FAULTS:
                if text:
                    faults.append((number, "is not one whole JSON object in UTF-8"))
        for number, line in [(0, each) for each in old.upgraded()] + new:
            try:
                record.add(line)
            except _FAULTS:
                faults.append((number, "has a wrong value"))
        if faults:
            number, cause = min(faults)
            where = f"line {number:,}" if number else "a line of an earlier release"
            remedy = "Upgrade war." if cause == _TOO_NEW else "Mend or delete it, and this warning goes."
            self.problem = (
                f"{path}: {where} {cause}. Your record leaves out {counted(len(faults), 'line')}. {remedy}"
            )
        return record

    def write(self, kind: str, **fields: object) -> None:
        line = {"version": VERSION, "note": kind, **fields}
        self.record.add(line)
        if not self.path:
            return
        try:
            make_data_folder()
            self._refuse_all_but_a_file(self.path)
            with ExitStack() as stack:
                with suppress(OSError):  # Appending is not atomic on Windows or NFS, so writers take turns.
                    stack.enter_context(lock(os.path.join(data_folder(), "games.lock")))
                file = stack.enter_context(open(self.path, "a+b"))
                file.seek(max(0, os.fstat(file.fileno()).st_size - 1))
                after_torn_line = b"" if file.read(1) in (b"", b"\n") else b"\n"
                written = file.write(after_torn_line + json.dumps(line).encode() + b"\n")
            self._size_read = (self._size_read or 0) + written
        except OSError as error:
            cause = "its folder is a file" if isinstance(error, FileExistsError) else error.strerror
            self.problem = f"Results are not being kept. {self.path}: cannot write your record: {cause}."
            self.is_failing = True

    def prefer(self, **choices: object) -> None:
        """Write the preferences that changed, one to a line, so that two windows do not undo each other."""
        for key, value in choices.items():
            if value != getattr(self.record.preferences, key):
                self.write("preference", key=key, value=value)

    def _text(self, path: str) -> str:
        self._refuse_all_but_a_file(path)
        if os.path.getsize(path) > MOST_MEGABYTES * 10**6:
            raise OSError(None, f"it is over {MOST_MEGABYTES} MB")
        with open(path, encoding="utf-8-sig", errors="replace") as file:
            return file.read()

    @staticmethod
    def _refuse_all_but_a_file(path: str) -> None:
        """Refuse a pipe or a device, because opening one could wait for ever."""
        if os.path.exists(path) and not os.path.isfile(path):
            raise OSError(None, "it is not an ordinary file")

"""The notes of a person's games: `games.jsonl`, which docs/notes.md describes.

The file is only ever appended to, a whole line in one write. Nothing that is wrong with it stops a game:
a line that cannot be read is passed over, and a note that cannot be written is left out.
"""

import json
import os
import time
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from datetime import date
from typing import Any, NamedTuple

from warcli import system
from warcli.game.rules import WAR_CARDS, Level
from warcli.text import Keyword

VERSION = 1

_LONGEST_LINE = 20_000


class State(Keyword):
    UNFINISHED = "unfinished"
    FINISHED = "finished"
    MOVED = "moved"  # it went on in another file
    DROPPED = "dropped"  # a rematch that was never touched


class Result(Keyword):
    WON = "won"
    LOST = "lost"
    DRAW = "draw"


class GameNote(NamedTuple):
    """Where a game is kept, and how it stood. A later note on the same file takes its place."""

    file: str
    header: str
    state: State
    rounds: int
    names: tuple[str, str]
    level: Level | None  # p2's; None for a friend
    war_cards: int
    counts: bool  # toward the record
    daily: date | None


class ResultNote(NamedTuple):
    """A game that counts. Such lines are short and mostly alike, so that thousands are quick to add up."""

    level: Level
    result: Result
    daily: date | None


def notes_path() -> str:
    folder = os.path.expanduser(os.environ.get("WAR_DATA_DIR", "")) or os.path.join(system.data_home(), "war")
    return os.path.join(folder, "games.jsonl")


def write(*notes: GameNote | ResultNote) -> None:
    now = time.strftime("%Y-%m-%dT%H:%M:%S")
    lines = [
        {"version": VERSION, "note": "game", "time": now, **note._asdict()}
        if isinstance(note, GameNote)
        else {"version": VERSION, "note": "result", **note._asdict()}
        for note in notes
    ]
    data, path = "".join(json.dumps(line, default=str) + "\n" for line in lines).encode(), notes_path()
    with suppress(OSError):
        os.makedirs(os.path.dirname(path), exist_ok=True)
        if not os.path.exists(path) or os.path.isfile(path):  # in this order: another game may just create it
            with open(path, "a+b", buffering=0) as file:
                file.seek(max(0, os.fstat(file.fileno()).st_size - 1))
                torn = file.read(1) not in (b"", b"\n")
                file.write(b"\n" * torn + data)


class Notes:
    """The file as it is now. Only the lines that a question needs are parsed."""

    def __init__(self) -> None:
        self._lines: list[bytes] = []
        with suppress(OSError):
            if os.path.isfile(path := notes_path()):
                with open(path, "rb") as file:
                    self._lines = file.readlines()

    def games(self, containing: str = "", lines: int | None = None) -> Iterator[GameNote]:
        """Every game note, newest first, or those among the last `lines` that contain some ASCII text."""
        wanted = containing.encode()
        for line in reversed(self._lines[-lines:] if lines else self._lines):
            if wanted in line and isinstance(note := _parse(line), GameNote):
                yield note

    def results(self) -> Counter[ResultNote]:
        results = Counter[ResultNote]()
        for line, count in Counter([line for line in self._lines if line.find(b'"result"') > 0]).items():
            if isinstance(note := _parse(line), ResultNote):
                results[note] += count
        return results


def _parse(line: bytes) -> GameNote | ResultNote | None:
    with suppress(ValueError, TypeError, LookupError, RecursionError):
        fields = json.loads(line[:_LONGEST_LINE].decode("utf-8-sig"))
        if fields["version"] == VERSION:
            daily = None if fields["daily"] is None else date.fromisoformat(fields["daily"])
            if fields["note"] == "result":
                return ResultNote(Level(fields["level"]), Result(fields["result"]), daily)
            if fields["note"] == "game":
                return _game(fields, daily)
    return None


def _game(fields: dict[str, Any], daily: date | None) -> GameNote | None:
    first, second = fields["names"]
    kinds = {"file": str, "header": str, "rounds": int, "war_cards": int, "counts": bool, "names": list}
    if any(type(fields[key]) is not kind for key, kind in kinds.items()) or "\0" in fields["file"]:
        return None
    if fields["war_cards"] not in WAR_CARDS or not (type(first) is type(second) is str):
        return None
    level = None if fields["level"] is None else Level(fields["level"])
    file, header, rounds, war_cards, counts, _ = (fields[key] for key in kinds)
    return GameNote(
        file, header, State(fields["state"]), rounds, (first, second), level, war_cards, counts, daily
    )

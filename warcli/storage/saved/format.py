"""The kinds of note, and their lines of JSON. docs/notes.md describes every version."""

import json
import time
from collections.abc import Callable
from contextlib import suppress
from datetime import date
from functools import lru_cache
from typing import Any, NamedTuple
from zlib import crc32

from warcli.coach.decisions import Grade
from warcli.game.rules import WAR_CARDS, Allowance, Level
from warcli.game.text import Keyword

VERSION = 2


class Origin(Keyword):
    """How a game came about, which decides whether it counts."""

    NEW = "new"  # a deal that nobody had seen
    GIVEN = "given"  # a chosen seed or deal, or a file that the notes do not follow
    RETRY = "retry"
    FIRST_TRY = "first-try"  # of a daily deal, begun on its own day
    LATE_FIRST_TRY = "late-first-try"
    ANOTHER_TRY = "another-try"

    @property
    def is_first_try(self) -> bool:
        return self in (Origin.FIRST_TRY, Origin.LATE_FIRST_TRY)

    @property
    def counts(self) -> bool:
        return self is Origin.NEW or self.is_first_try


class State(Keyword):
    UNFINISHED = "unfinished"
    FINISHED = "finished"
    DROPPED = "dropped"  # it was left before any move, and its file was removed
    MOVED = "moved"  # only in version 1, where a game that went on in another file got a new identity


class Result(Keyword):
    WON = "won"
    LOST = "lost"
    DRAW = "draw"


class GameNote(NamedTuple):
    """Where a game is kept, and how it stood. The last note on a game holds."""

    game: str  # its identifier
    origin: Origin
    daily: date | None
    header: str
    names: tuple[str, str]
    level: Level | None  # p2's; None for a friend
    war_cards: int
    lifelines: Allowance
    state: State = State.UNFINISHED
    rounds: int = 0
    file: str | None = None
    inode: int | None = None


class ResultNote(NamedTuple):
    """The end of a game that counts. The first for a game holds."""

    level: Level
    result: Result
    daily: date | None
    late: bool
    game: str  # empty in version 1


class ReviewNote(NamedTuple):
    """How well a game that counts was played."""

    game: str
    daily: date | None
    skill: float
    loss: float
    grades: tuple[Grade, ...]


class PracticeNote(NamedTuple):
    """The score of one set of `war practice`."""

    right: int
    asked: int


class LessonsNote(NamedTuple):
    """The guided positions of `war practice` have been done."""


Note = GameNote | ResultNote | ReviewNote | PracticeNote | LessonsNote

_KINDS: dict[str, type[Note]] = {
    "game": GameNote,
    "result": ResultNote,
    "review": ReviewNote,
    "practice": PracticeNote,
    "lessons": LessonsNote,
}
_NAMES = {kind: name for name, kind in _KINDS.items()}


def encode(note: Note) -> bytes:
    fields = {"version": VERSION, "note": _NAMES[type(note)]}
    if isinstance(note, GameNote | PracticeNote):
        fields["time"] = time.strftime("%Y-%m-%dT%H:%M:%S")
    return json.dumps(fields | note._asdict(), default=str).encode() + b"\n"


@lru_cache(maxsize=1024)  # the newest lines are read for several questions
def decode(line: bytes) -> Note | None:
    """None for a line that is torn, junk, or of an unknown version."""
    with suppress(ValueError, TypeError, LookupError, RecursionError):
        fields = json.loads(line.decode("utf-8-sig"))
        if fields["version"] in (1, VERSION):
            kind = _KINDS[fields["note"]]
            fields = _from_version_1(fields) if fields["version"] == 1 else fields
            return kind._make(_READERS[key](fields[key]) for key in kind._fields)
    return None


def _from_version_1(fields: dict[str, Any]) -> dict[str, Any]:
    if fields["note"] != "game":
        return fields | {"late": False, "game": ""}
    if fields["daily"]:
        origin = Origin.FIRST_TRY if fields["counts"] else Origin.ANOTHER_TRY
    else:
        origin = Origin.NEW if fields["counts"] else Origin.GIVEN
    game = f"{fields['header']}{crc32(json.dumps(fields['file']).encode()):08x}"
    return fields | {"game": game, "origin": origin, "lifelines": Allowance.EACH, "inode": None}


def _checked(is_valid: Callable[[Any], bool]) -> Callable[[Any], Any]:
    def read(value: Any) -> Any:
        if not is_valid(value):
            raise ValueError(value)
        return value

    return read


def _or_null(read: Callable[[Any], Any]) -> Callable[[Any], Any]:
    return lambda value: None if value is None else read(value)


def _names(value: Any) -> tuple[str, str]:
    first, second = value
    return _text(first), _text(second)


_text = _checked(lambda value: isinstance(value, str))
_count = _checked(lambda value: type(value) is int and value >= 0)
_LARGEST_SUM = 1e6  # of gains or losses in one game; the comparisons also refuse NaN

_READERS: dict[str, Callable[[Any], Any]] = {
    "game": _text,
    "origin": Origin,
    "daily": _or_null(date.fromisoformat),
    "header": _text,
    "names": _names,
    "level": _or_null(Level),
    "war_cards": _checked(lambda value: type(value) is int and value in WAR_CARDS),
    "lifelines": Allowance,
    "state": State,
    "rounds": _count,
    "file": _or_null(_checked(lambda value: isinstance(value, str) and "\0" not in value)),
    "inode": _or_null(_count),
    "result": Result,
    "late": _checked(lambda value: isinstance(value, bool)),
    "skill": _checked(lambda value: abs(value) < _LARGEST_SUM),
    "loss": _checked(lambda value: 0 <= value < _LARGEST_SUM),
    "grades": lambda value: tuple(map(Grade, value)),
    "right": _count,
    "asked": _count,
}

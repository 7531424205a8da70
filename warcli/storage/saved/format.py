"""The kinds of note, and their lines of JSON. docs/rules.md describes every version."""

import json
import os
import time
from collections import Counter
from collections.abc import Callable
from contextlib import suppress
from datetime import date, timedelta
from typing import Any, NamedTuple
from zlib import crc32

from warcli.coach.decisions import Grade
from warcli.game.rules import WAR_CARDS, Allowance, Level
from warcli.game.text import Keyword

VERSION = 2

_LONGEST_LINE = 10**6  # bytes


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
        match self:
            case Origin.FIRST_TRY | Origin.LATE_FIRST_TRY:
                return True
            case Origin.NEW | Origin.GIVEN | Origin.RETRY | Origin.ANOTHER_TRY:
                return False

    @property
    def counts(self) -> bool:
        match self:
            case Origin.NEW | Origin.FIRST_TRY | Origin.LATE_FIRST_TRY:
                return True
            case Origin.GIVEN | Origin.RETRY | Origin.ANOTHER_TRY:
                return False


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
    touched: bool = False  # a round has been played, or a person has used a lifeline
    graded: bool = True  # False with the coach off
    by_script: bool = False  # it is noted only so that its file is not taken for another game's

    @property
    def counts(self) -> bool:
        """Whether its result belongs in the record."""
        return self.origin.counts and self.level is not None and self.lifelines is not Allowance.NONE

    def kept_in(self, path: str) -> "GameNote":
        return self._replace(file=os.path.realpath(path))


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


class Preferences(NamedTuple):
    """The choices that are kept between runs. The last note holds."""

    more: bool = False
    coach: bool = True


class Totals(NamedTuple):
    """What all the notes before this one add up to."""

    lines: int  # how many stand before it in the file
    results: Counter[tuple[Level, Result]]
    days: frozenset[date]  # whose first try was begun on the day, and finished
    last_deal: date | None  # the latest day whose deal has any note
    scores: tuple[tuple[int, int], ...]  # (right, decisions) in each of the last games that had any
    practice: PracticeNote | None
    lessons: bool
    preferences: Preferences


Note = GameNote | ResultNote | ReviewNote | PracticeNote | LessonsNote | Preferences | Totals

_KINDS: dict[str, type[Note]] = {
    "game": GameNote,
    "result": ResultNote,
    "review": ReviewNote,
    "practice": PracticeNote,
    "lessons": LessonsNote,
    "preferences": Preferences,
    "totals": Totals,
}
_NAMES = {kind: name for name, kind in _KINDS.items()}


def encode(note: Note) -> bytes:
    fields: dict[str, object] = {"version": VERSION, "note": _NAMES[type(note)]}
    if isinstance(note, GameNote | PracticeNote):
        fields["time"] = time.strftime("%Y-%m-%dT%H:%M:%S")
    fields |= note._asdict()
    if isinstance(note, GameNote):
        fields["inode"] = None  # earlier releases pass over a game without this key
    if isinstance(note, Totals):
        fields["results"] = [[*kind, count] for kind, count in note.results.items()]
        fields["days"] = _as_runs(note.days)
        fields["practice"] = note.practice and note.practice._asdict()
        fields["preferences"] = note.preferences._asdict()
    return json.dumps(fields, default=str).encode() + b"\n"


def decode(line: bytes) -> Note | None:
    """None for a line that is torn, junk, or of an unknown kind or version."""
    if len(line) > _LONGEST_LINE:
        return None
    with suppress(ValueError, TypeError, LookupError, RecursionError):
        fields = json.loads(line.decode("utf-8-sig"))
        if fields["version"] in (1, VERSION):
            kind = _KINDS[fields["note"]]
            fields = _from_version_1(fields) if fields["version"] == 1 else fields
            if kind is GameNote:  # earlier releases did not write these keys
                fields = {"touched": fields["rounds"] > 0, "graded": True, "by_script": False} | fields
            return _read(kind, fields)
    return None


def _read(kind: type[Note], fields: dict[str, Any]) -> Note:
    return kind._make([_READERS[key](fields[key]) for key in kind._fields])


def _from_version_1(fields: dict[str, Any]) -> dict[str, Any]:
    if fields["note"] != "game":
        return fields | {"late": False, "game": ""}
    if fields["daily"]:
        origin = Origin.FIRST_TRY if fields["counts"] else Origin.ANOTHER_TRY
    else:
        origin = Origin.NEW if fields["counts"] else Origin.GIVEN
    game = f"{fields['header']}{crc32(json.dumps(fields['file']).encode()):08x}"
    return fields | {"game": game, "origin": origin, "lifelines": Allowance.EACH}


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


def _as_runs(days: frozenset[date]) -> list[list[date]]:
    """The first and the last day of each unbroken run."""
    runs: list[list[date]] = []
    for day in sorted(days):
        if runs and (day - runs[-1][1]).days == 1:
            runs[-1][1] = day
        else:
            runs.append([day, day])
    return runs


def _days(runs: Any) -> frozenset[date]:
    ends = (map(date.fromisoformat, run) for run in runs)
    return frozenset(
        first + timedelta(step) for first, last in ends for step in range((last - first).days + 1)
    )


def _results(rows: Any) -> Counter[tuple[Level, Result]]:
    return Counter({(Level(level), Result(result)): _count(count) for level, result, count in rows})


def _score(value: Any) -> tuple[int, int]:
    right, decisions = map(_count, value)
    if decisions < max(1, right):
        raise ValueError(value)
    return right, decisions


_flag = _checked(lambda value: isinstance(value, bool))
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
    "touched": _flag,
    "graded": _flag,
    "by_script": _flag,
    "result": Result,
    "late": _flag,
    "skill": _checked(lambda value: abs(value) < _LARGEST_SUM),
    "loss": _checked(lambda value: 0 <= value < _LARGEST_SUM),
    "grades": lambda value: tuple(map(Grade, value)),
    "right": _count,
    "asked": _count,
    "more": _flag,
    "coach": _flag,
    "lines": _count,
    "results": _results,
    "days": _days,
    "last_deal": _or_null(date.fromisoformat),
    "scores": lambda value: tuple(map(_score, value)),
    "practice": _or_null(lambda value: _read(PracticeNote, value)),
    "lessons": _flag,
    "preferences": lambda value: _read(Preferences, value),
}

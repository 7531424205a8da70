"""A person's record: what the lines of its file add up to. docs/rules.md lists the kinds of line.

The record is not defended against its owner: whoever edits or copies files can change their own figures.
"""

import os
from collections import Counter, defaultdict
from dataclasses import dataclass, field
from datetime import date, timedelta
from typing import Any, NamedTuple

from warcli.game.rules import LONGEST_NAME, Allowance, Level, Rules
from warcli.game.user_text import printable

Line = dict[str, Any]
Hint = tuple[int, int]  # in the form of `DecisionFinder.exempt`
Ending = tuple[str | None, tuple[Hint, ...]]  # a finished game's file and hints

FRIEND = "friend"  # the one opponent that is not a level
WAR_SIZES = (3, 5, 10, 25)  # those that the start screen offers
_LARGEST_SCORE = 10**6
_RESULTS = {(str(level), result) for level in Level for result in ("won", "lost", "draw")}


class Preferences(NamedTuple):
    """The switches of the table, and the start screen's settings.

    Earlier releases stored any game's settings here, so the properties give the nearest that are on offer.
    """

    more: bool = False
    coach: bool = True
    opponent: str = Level.NORMAL.value
    war_cards: int = 3
    lifelines: str = Allowance.EACH.value
    name: str = ""
    friend: str = ""
    classic: bool = False  # the game that was last chosen was Classic War

    @property
    def level(self) -> Level | None:
        """None for a friend."""
        if self.opponent == FRIEND:
            return None
        return Level(self.opponent) if self.opponent in (Level.NORMAL, Level.HARD) else Level.EASY

    @property
    def rules(self) -> Rules:
        """The rules of a game with lifelines."""
        size = min(WAR_SIZES, key=lambda size: abs(size - self.war_cards))
        return Rules(
            size, lifelines=Allowance.REFILL if self.lifelines == Allowance.REFILL else Allowance.EACH
        )

    @property
    def is_classic(self) -> bool:
        return self.classic or self.lifelines == Allowance.NONE

    def names(self, opponent: Level | None) -> list[str]:
        """The names for a game against this level, or a friend. One that was never typed is empty."""
        names = [self.name] if opponent else [self.name, self.friend]
        return [printable(name)[:LONGEST_NAME].strip() for name in names]


@dataclass
class PuzzleProgress:
    """What was done at one puzzle, up to the moment when it was first solved."""

    tries: list[str] = field(default_factory=list)  # each one's moves, or nothing if they were not stored
    is_hinted: bool = False
    is_solved: bool = False

    @property
    def has_star(self) -> bool:
        return self.is_solved and len(self.tries) == 1 and not self.is_hinted


class Record:
    """A person's figures. A game is known by the fingerprint of its header, whichever file it is in."""

    def __init__(self) -> None:
        self.results = Counter[tuple[str, str]]()  # by level and result
        self.scores: list[tuple[int, int]] = []  # (right, decisions) of each game that had any, oldest first
        self.unfinished: dict[str, list[str]] = {}  # each game's files; the latest game and file are last
        self.ungraded: set[str] = set()  # games in which a move was made with the coach off
        self.hints = defaultdict[str, set[Hint]](set)  # by game, from every time that it was played
        self.ended: dict[str, list[Ending]] = {}  # by game
        self.last_ended: tuple[str | None, bool] | None = None  # its file, and whether it was graded
        self.puzzles: dict[str, PuzzleProgress] = {}  # by number or date
        self.days: set[date] = set()
        self.practice: tuple[int, int] | None = None
        self.has_had_lessons = False
        self.preferences = Preferences()
        self._yet_to_count: set[str] = set()

    def add(self, line: Line) -> None:
        """A faulty line raises `ValueError`, `TypeError` or `LookupError`. An unknown kind is ignored."""
        match line["note"]:
            case "game":
                self._add_game(line["header"], _file(line), line["counts"], line["graded"])
            case "hint":
                self.hints[line["header"]].add(_hint((line["events"], line["seat"])))
            case "end":
                self._add_end(line["header"], line)
            case "puzzle":
                self._add_puzzle(str(line["puzzle"]), line["did"], line.get("moves", ""))
            case "day":
                self.days.add(date.fromisoformat(line["date"]))
            case "practice":
                self.practice = _score(line["score"])
            case "lessons":
                self.has_had_lessons = True
            case "preference" if line["key"] in Preferences._fields:
                if not isinstance(line["value"], type(Preferences._field_defaults[line["key"]])):
                    raise TypeError
                self.preferences = self.preferences._replace(**{line["key"]: line["value"]})

    def hints_in(self, game_id: str, path: str) -> set[Hint]:
        """The hints that were taken in the game in this file. A later game from its seed does not add any."""
        if not (endings := self.ended.get(game_id)):
            return self.hints[game_id]
        by_name = {os.path.basename(file or ""): hints for file, hints in endings}
        return set(by_name.get(os.path.basename(path), endings[0][1]))

    def played(self, level: Level) -> int:
        return sum(count for (against, _), count in self.results.items() if against == level)

    def days_in_a_row(self, today: date) -> int:
        """How many days running the daily puzzle was solved. A run is not broken until today is over."""
        last = today if today in self.days else today - timedelta(1)
        return next(run for run in range(len(self.days) + 1) if last - timedelta(run) not in self.days)

    def progress(self, puzzle: int | date | None) -> PuzzleProgress:
        return self.puzzles.get(str(puzzle)) or PuzzleProgress()

    def _add_game(self, game_id: str, file: str | None, counts: bool, graded: bool) -> None:
        if file:
            self.unfinished[game_id] = [*self.unfinished.pop(game_id, ()), file]
        if counts:
            self._yet_to_count.add(game_id)
        if not graded:
            self.ungraded.add(game_id)

    def _add_end(self, game_id: str, line: Line) -> None:
        file, hints = _file(line), line.get("hints", self.hints.get(game_id, ()))
        self.last_ended = file, line["score"] is not None
        self.unfinished.pop(game_id, None)
        self.ended.setdefault(game_id, []).append((file, tuple(map(_hint, hints))))
        if game_id in self._yet_to_count:
            if (result := (line["level"], line["result"])) not in _RESULTS:
                raise ValueError(result)
            if line["score"] and (score := _score(line["score"]))[1]:
                self.scores.append(score)
            self.results[result] += 1
            self._yet_to_count.remove(game_id)

    def _add_puzzle(self, puzzle: str, did: str, moves: object) -> None:
        if not isinstance(moves, str):
            raise TypeError
        progress = self.puzzles.setdefault(puzzle, PuzzleProgress())
        if not progress.is_solved:
            if did == "try":
                progress.tries.append(moves)
            elif did == "move":
                progress.tries[-1] = moves
            progress.is_hinted |= did == "hint"
            progress.is_solved = did == "solve"


def _file(line: Line) -> str | None:
    if (file := line["file"]) is None or isinstance(file, str):
        return file
    raise TypeError


def _hint(value: Any) -> Hint:
    events, seat = value
    if type(events) is type(seat) is int:
        return events, seat
    raise ValueError(value)


def _score(value: Any) -> tuple[int, int]:
    right, decisions = value
    if type(right) is type(decisions) is int and 0 <= right <= decisions < _LARGEST_SCORE:
        return right, decisions
    raise ValueError(value)

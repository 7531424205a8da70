"""What the notes add up to: the record against each level, the run of days, and the games to go back to."""

import os
from collections import Counter
from collections.abc import Iterable, Iterator
from datetime import date, timedelta
from itertools import islice
from typing import NamedTuple

from warcli.game.rules import Level
from warcli.replay.read.glance import Glance, glance
from warcli.saved.notes import GameNote, Notes, Result, State

_RECENT = 300  # lines that the start screen looks through for games
_MOST_UNFINISHED = 5


class Found(NamedTuple):
    """A noted game that is still in its file."""

    note: GameNote
    now: Glance


class Record(NamedTuple):
    """All that the start screen remembers."""

    results: Counter[tuple[Level, Result]]
    days: dict[date, Result]  # the first tries of daily deals
    last_settings: GameNote | None
    unfinished: list[Found]  # newest first
    last_finished: Found | None

    def played(self, level: Level) -> int:
        return sum(self.results[level, result] for result in Result)

    def run_of_days(self, today: date) -> int:
        """A run is not broken until a whole day has gone by."""
        last = today if today in self.days else today - timedelta(1)
        return next(run for run in range(len(self.days) + 1) if last - timedelta(run) not in self.days)


def read_record() -> Record:
    notes, results, days = Notes(), Counter[tuple[Level, Result]](), dict[date, Result]()
    for (level, result, daily), count in notes.results().items():
        if daily is None:
            results[level, result] += count
        elif daily not in days:
            results[level, result] += 1
            days[daily] = result
    recent = list(latest(notes.games(lines=_RECENT)))
    unfinished = still_there(note for note in recent if note.state is State.UNFINISHED)
    finished = still_there(note for note in recent if note.state is State.FINISHED)
    return Record(
        results,
        days,
        next((note for note in recent if not note.daily), None),
        list(islice((found for found in unfinished if not found.now.finished), _MOST_UNFINISHED)),
        next((found for found in finished if found.now.finished), None),
    )


def latest(notes: Iterable[GameNote]) -> Iterator[GameNote]:
    """Of notes that come newest first, the one that holds for each file."""
    seen = set()
    for note in notes:
        if note.file not in seen:
            seen.add(note.file)
            yield note


def still_there(notes: Iterable[GameNote]) -> Iterator[Found]:
    for note in notes:
        if (now := glance(note.file)) and now.header == note.header:
            yield Found(note, now)


def note_on(path: str, header: str) -> GameNote | None:
    """The note on the game in this file, even if the file has been moved since."""
    notes = list(latest(Notes().games(containing=header)))
    here = [note for note in notes if note.file == os.path.realpath(path)]
    return next(iter(here + [note for note in notes if not os.path.exists(note.file)]), None)


def has_tried(day: date) -> bool:
    """Only looking at a day's deal is not a try."""
    notes = [note for note in Notes().games(containing=str(day)) if note.daily == day]
    return any(note.rounds for note in notes) or any(found.now.rounds for found in still_there(notes))

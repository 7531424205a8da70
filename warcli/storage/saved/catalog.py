"""The noted games, held against their replays.

This is the one place that decides which game a file holds, whether a game is unfinished, which is a day's
first try, and when a result counts.
"""

import os
from collections.abc import Iterable, Iterator
from contextlib import suppress
from datetime import date
from itertools import islice
from typing import NamedTuple

from warcli.coach.review import Review, review
from warcli.game.errors import WarError
from warcli.game.rules import P1, P2
from warcli.game.view import View
from warcli.storage.replay.destination import replay_folder
from warcli.storage.replay.glance import Glance, glance
from warcli.storage.saved.format import GameNote, Origin, Result, ResultNote, ReviewNote, State
from warcli.storage.saved.notes import Notes
from warcli.storage.saved.stored import read_game

RECENT_GAMES = 100  # that are looked through whenever a person starts `war play`
_RECENT_REVIEWS = 10  # games whose missing reviews are made up for
_QUICK_REVIEW_ROUNDS = 1_000  # a longer game is reviewed only where somebody waits for that review


class Found(NamedTuple):
    """A noted game, and the file that holds it now."""

    note: GameNote
    path: str
    now: Glance


class Day(NamedTuple):
    """How the first try at one day's deal stands."""

    day: date
    first_try: GameNote | None = None
    unfinished: Found | None = None
    result: ResultNote | None = None
    review: ReviewNote | None = None

    @property
    def is_tried(self) -> bool:
        return bool(self.first_try or self.result)


def result_of(view: View) -> Result:
    """For p1, of a finished game."""
    assert view.end
    return {P1: Result.WON, P2: Result.LOST, None: Result.DRAW}[view.end.winner]


def review_note(note: GameNote, found: Review) -> ReviewNote:
    grades = tuple(decision.grade for decision in found.decisions_of(P1))
    return ReviewNote(note.game, note.daily, found.skill(P1), found.loss(P1), grades)


class Catalog:
    def __init__(self, notes: Notes) -> None:
        self.notes = notes

    def games(self, most: int | None = RECENT_GAMES) -> Iterator[GameNote]:
        """The last note on each game, newest first."""
        return islice(_last_on_each_game(self.notes.read(GameNote, "header")), most)

    def game_in(self, path: str, header: str, rounds: int) -> tuple[GameNote | None, bool]:
        """The last note on the game that this file is of, and whether the game has gone on in another file.

        Tries at one deal share a header, and files get renamed. So of the files that were noted with this
        header, this is the one with the same inode, or else the same path, name or number of rounds.
        """
        path, inode = os.path.realpath(path), inode_of(path)
        last_on: dict[str, GameNote] = {}
        best, best_likeness = None, (False, False, False)
        for note in self.notes.read(GameNote, header):
            last = last_on.setdefault(note.game, note)
            if not note.file or last.state is State.DROPPED or note.rounds > rounds:
                continue
            if inode is not None and note.inode == inode:
                best = note
                break
            is_gone = not os.path.exists(note.file)
            same_name = os.path.basename(note.file) == os.path.basename(path)
            likeness = (note.file == path, is_gone and same_name, is_gone and note.rounds == rounds)
            if likeness > best_likeness:
                best, best_likeness = note, likeness
        if best is None:
            return None, False
        last = last_on[best.game]
        return last, last.state is State.MOVED or last.file != best.file

    def find(self, note: GameNote, finished: bool) -> Found | None:
        """The game's file, if its replay is finished or unfinished as asked. Its folder may have moved."""
        for path in _likely_paths(note):
            now = glance(path)
            if now and (now.header, now.finished) == (note.header, finished):
                holds, went_on = self.game_in(path, now.header, now.rounds)
                if holds and holds.game == note.game and not went_on:
                    return Found(note, path, now)
        return None

    def unfinished(self, note: GameNote) -> Found | None:
        """Where this game can go on, if it can."""
        return self.find(note, finished=False) if note.state is State.UNFINISHED else None

    def day(self, day: date) -> Day:
        """A day's first try is the one that got furthest, or else the earliest.

        There is more than one to choose from only in version 1, or if two windows began at the same moment.
        """
        notes = list(self.notes.mentioning(day))
        tries = [
            note
            for note in _last_on_each_game(each for each in notes if isinstance(each, GameNote))
            if note.daily == day
            and note.origin.is_first_try
            and note.state in (State.UNFINISHED, State.FINISHED)
        ]
        if self._count_if_ended(tries):
            notes = list(self.notes.mentioning(day))
        if result := next((each for each in reversed(notes) if isinstance(each, ResultNote)), None):
            if result.game:
                ended = (note for note in tries if note.game == result.game)
            else:
                ended = (note for note in tries if note.state is State.FINISHED)
            reviews = (each for each in notes if isinstance(each, ReviewNote) and each.game == result.game)
            return Day(day, next(ended, None), None, result, next(reviews, None))
        begun = [Day(day, note, self.unfinished(note)) for note in reversed(tries)]
        return max(begun, key=_rounds_played, default=Day(day))

    def origin_of(self, note: GameNote) -> Origin:
        """As noted, except that a day has only one first try."""
        if note.daily and note.origin.is_first_try:
            day = self.day(note.daily)
            if day.is_tried and not (day.first_try and day.first_try.game == note.game):
                return Origin.ANOTHER_TRY
        return note.origin

    def note_end(self, note: GameNote, view: View) -> None:
        """Noting an end twice does no harm, since only the first result for a game or a day is read."""
        finished = note._replace(state=State.FINISHED, rounds=view.rounds)
        if note.origin.counts and note.level:
            late = note.origin is Origin.LATE_FIRST_TRY
            self.notes.write(ResultNote(note.level, result_of(view), note.daily, late, note.game), finished)
        else:
            self.notes.write(finished)

    def note_review(self, note: GameNote, found: Review) -> None:
        if self._lacks_review(note):
            self.notes.write(review_note(note, found))

    def review_if_quick(self, note: GameNote, view: View) -> None:
        if view.rounds <= _QUICK_REVIEW_ROUNDS and self._lacks_review(note):
            self.notes.write(review_note(note, review(view)))

    def catch_up(self) -> None:
        """Note the ends and the reviews that were missed, as by a process that was killed."""
        self._count_if_ended(self.games())
        results = islice(self.notes.read(ResultNote, "result"), _RECENT_REVIEWS)
        missing = {result.game for result in results if result.game}
        if missing:
            missing -= {each.game for each in islice(self.notes.read(ReviewNote, "skill"), RECENT_GAMES)}
        for note in reversed([note for note in self.games() if note.game in missing] if missing else []):
            if note.rounds <= _QUICK_REVIEW_ROUNDS and (found := self.find(note, finished=True)):
                with suppress(WarError):
                    self.review_if_quick(note, read_game(found.path).view)

    def _count_if_ended(self, notes: Iterable[GameNote]) -> bool:
        """Whether any of these games had ended without a note."""
        any_ended = False
        for note in reversed([note for note in notes if note.state is State.UNFINISHED]):
            if found := self.find(note, finished=True):
                with suppress(WarError):  # a replay that does not verify has no result
                    if (view := read_game(found.path).view).end:
                        self.note_end(located(note, found.path), view)
                        any_ended = True
        return any_ended

    def _lacks_review(self, note: GameNote) -> bool:
        kinds = set(map(type, self.notes.mentioning(note.game)))
        return ResultNote in kinds and ReviewNote not in kinds


def inode_of(path: str) -> int | None:
    with suppress(OSError):
        return os.stat(path).st_ino or None  # some drives give every file the number 0
    return None


def located(note: GameNote, path: str) -> GameNote:
    return note._replace(file=os.path.realpath(path), inode=inode_of(path))


def _likely_paths(note: GameNote) -> list[str]:
    return [note.file, os.path.join(replay_folder(), os.path.basename(note.file))] if note.file else []


def _last_on_each_game(newest_first: Iterable[GameNote]) -> Iterator[GameNote]:
    seen = set()
    for note in newest_first:
        if note.game not in seen:
            seen.add(note.game)
            yield note


def _rounds_played(day: Day) -> int:
    assert day.first_try
    return day.unfinished.now.rounds if day.unfinished else day.first_try.rounds

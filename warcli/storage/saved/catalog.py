"""The noted games, held against their replays.

This is the one place that decides which game a file holds, whether a game is unfinished, which is a day's
first try, and when a result counts.
"""

import os
from collections.abc import Iterable, Iterator
from contextlib import suppress
from datetime import date
from itertools import chain, islice
from typing import NamedTuple

from warcli.coach.review import Review, review
from warcli.game.errors import WarError
from warcli.game.rules import P1, P2
from warcli.game.view import View
from warcli.storage.replay.destination import replay_folder
from warcli.storage.replay.glance import Glance, glance
from warcli.storage.saved.format import GameNote, Note, Origin, Result, ResultNote, ReviewNote, State, Totals
from warcli.storage.saved.notes import Notes
from warcli.storage.saved.replay_file import read_game
from warcli.storage.saved.totals import note_totals_if_due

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
    first_try: GameNote | None = None  # None until somebody has made a move
    unfinished: Found | None = None  # the first try, or else a look at the deal whose file was kept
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
    grades = tuple(found.grades(P1))
    return ReviewNote(note.game, note.daily, found.skill(P1), found.loss(P1), grades)


class Catalog:
    def __init__(self, notes: Notes) -> None:
        self.notes = notes

    def games(self, most: int | None = RECENT_GAMES) -> Iterator[GameNote]:
        """The last note on each of a person's games, newest first."""
        last_notes = _last_on_each_game(self.notes.newest_first())
        return islice((note for note in last_notes if not note.by_script), most)

    def unfinished(self, note: GameNote) -> Found | None:
        """Where this game can go on, if it can."""
        return self._find(note, finished=False) if note.state is State.UNFINISHED else None

    def finished(self, note: GameNote) -> Found | None:
        """Where this game can be looked back on, if it can."""
        return self._find(note, finished=True) if note.state is State.FINISHED else None

    def game_in(self, path: str, header: str, rounds: int) -> tuple[GameNote | None, bool]:
        """The last note on the game that this file is of, and whether the game has gone on in another file.

        It is the game that was last noted with this path and header, or else one that has lost its file.
        """
        path = os.path.realpath(path)
        if note := self._last_game_at(path, header):
            is_here = note.file == path or self._has_lost_its_file(note)
            if is_here and note.rounds <= rounds:
                return note, note.state is State.MOVED
            if note.file != path:
                return note, True
        note = self._renamed_game(path, header, rounds)
        return note, bool(note and note.state is State.MOVED)

    def could_pass_for_a_game_that_counts(self, new: GameNote) -> bool:
        """Whether this game's file, if it were not noted, could be taken for another's that was renamed."""
        others = chain(self.games(), _last_on_each_game(self._notes_on_day(new.daily)) if new.daily else ())
        return any(
            note.header == new.header and note.counts and note.state is State.UNFINISHED for note in others
        )

    def day(self, day: date) -> Day:
        """A day's first try is the one that has the result, or else the one that got furthest."""
        self._note_missed_ends(_first_tries(self._notes_on_day(day)))
        notes = list(self._notes_on_day(day))
        tries = _first_tries(notes)
        if result := next((note for note in reversed(notes) if isinstance(note, ResultNote)), None):
            ended = (note for note in tries if note.game == result.game)
            reviews = (note for note in notes if isinstance(note, ReviewNote) and note.game == result.game)
            return Day(day, next(ended, None), None, result, next(reviews, None))
        days = []
        for note in reversed(tries):
            found = self.unfinished(note)
            rounds = found.now.rounds if found else note.rounds
            first_try = note if note.touched or rounds else None
            days.append(((bool(first_try), rounds, bool(found)), Day(day, first_try, found)))
        return max(days, key=lambda each: each[0])[1] if days else Day(day)

    def origin_of(self, note: GameNote) -> Origin:
        """As noted, except that a day has only one first try."""
        if note.daily and note.origin.is_first_try:
            day = self.day(note.daily)
            if day.is_tried and not (day.first_try and day.first_try.game == note.game):
                return Origin.ANOTHER_TRY
        return note.origin

    def note_end(self, note: GameNote, view: View) -> None:
        """Several windows may see one game end. Only the first notes its result."""
        finished = note._replace(state=State.FINISHED, rounds=view.rounds, touched=True)
        with self.notes.locked():
            if note.counts and note.level and ResultNote not in self._kinds_since_end(note):
                late = note.origin is Origin.LATE_FIRST_TRY
                result = ResultNote(note.level, result_of(view), note.daily, late, note.game)
                self.notes.write(result, finished)
            else:
                self.notes.write(finished)

    def note_review(self, note: GameNote, found: Review) -> None:
        """Keep the grades of a game that counts and is graded, once."""
        if self._lacks_review(note):
            new = review_note(note, found)
            with self.notes.locked():
                if self._lacks_review(note):
                    self.notes.write(new)

    def review_if_quick(self, note: GameNote, view: View) -> None:
        if view.rounds <= _QUICK_REVIEW_ROUNDS and self._lacks_review(note):
            self.note_review(note, review(view))

    def catch_up(self) -> None:
        """Note the ends and the reviews that were missed, as by a process that was killed, and the totals."""
        self._note_missed_ends(self.games())
        counted = [note for note in self.games() if note.counts and note.state is State.FINISHED]
        for note in reversed(counted[:_RECENT_REVIEWS]):
            is_due = note.rounds <= _QUICK_REVIEW_ROUNDS and self._lacks_review(note)
            if is_due and (found := self.finished(note)):
                with suppress(WarError):
                    self.note_review(note, review(read_game(found.path).view))
        note_totals_if_due(self.notes)

    def _find(self, note: GameNote, finished: bool) -> Found | None:
        """The game's file, if its replay is finished or unfinished as asked. Its folder may have moved."""
        if not note.file:
            return None
        for path in (note.file, os.path.join(replay_folder(), os.path.basename(note.file))):
            now = _glance_at_game(path, note.header)
            if now and now.finished == finished:
                holds, went_on = self.game_in(path, note.header, now.rounds)
                if holds and holds.game == note.game and not went_on:
                    return Found(note, path, now)
        return None

    def _last_game_at(self, path: str, header: str) -> GameNote | None:
        """The last note on the game that was last kept under this path. It may be elsewhere by now."""
        last_on: dict[str, GameNote] = {}
        for note in self.notes.read(GameNote):
            last = last_on.setdefault(note.game, note)
            if (note.file, note.header) == (path, header) and last.state is not State.DROPPED:
                return last
        return None

    def _has_lost_its_file(self, note: GameNote) -> bool:
        if not (note.file and _glance_at_game(note.file, note.header)):
            return True
        return self._last_game_at(note.file, note.header) != note

    def _renamed_game(self, path: str, header: str, rounds: int) -> GameNote | None:
        """The game whose file was moved here. None if this is a copy, or is not known at all.

        Tries at one deal share a header, so the likeliest is taken. In doubt, it is one that does not count.
        """

        def likeness(note: GameNote) -> tuple[bool, ...]:
            is_lost = self._has_lost_its_file(note)
            same_name = os.path.basename(note.file or "") == os.path.basename(path)
            return note.rounds == rounds, is_lost, same_name, not note.counts

        candidates = (
            note
            for note in _last_on_each_game(self.notes.newest_first())
            if note.header == header
            and note.file
            and note.rounds <= rounds
            and note.state is not State.DROPPED
        )
        best = max(candidates, key=likeness, default=None)
        return best if best and self._has_lost_its_file(best) else None

    def _notes_on_day(self, day: date) -> Iterator[Note]:
        for note in self.notes.newest_first():
            if isinstance(note, Totals) and (note.last_deal is None or note.last_deal < day):
                return
            if isinstance(note, GameNote | ResultNote | ReviewNote) and note.daily == day:
                yield note

    def _note_missed_ends(self, games: Iterable[GameNote]) -> None:
        for note in reversed([note for note in games if note.state is State.UNFINISHED]):
            if found := self._find(note, finished=True):
                with suppress(WarError):  # a replay that does not verify has no result
                    if (view := read_game(found.path).view).end:
                        self.note_end(note.kept_in(found.path), view)

    def _lacks_review(self, note: GameNote) -> bool:
        return note.counts and note.graded and self._kinds_since_end(note) == {ResultNote}

    def _kinds_since_end(self, game: GameNote) -> set[type[Note]]:
        """Whether a game has a result and a review. They can only follow its last note as unfinished."""
        kinds: set[type[Note]] = set()
        for note in self.notes.newest_first():
            if isinstance(note, GameNote) and note.game == game.game and note.state is State.UNFINISHED:
                break
            if isinstance(note, ResultNote | ReviewNote) and note.game == game.game:
                kinds.add(type(note))
        return kinds


def _glance_at_game(path: str, header: str) -> Glance | None:
    """None unless the file holds a game with this header. One that was edited has to be read whole."""
    now = glance(path)
    if not (now and now.header == header) and os.path.isfile(path):
        with suppress(WarError):
            now = read_game(path).glance
    return now if now and now.header == header else None


def _last_on_each_game(newest_first: Iterable[Note]) -> Iterator[GameNote]:
    seen = set()
    for note in newest_first:
        if isinstance(note, GameNote) and note.game not in seen:
            seen.add(note.game)
            yield note


def _first_tries(on_one_day: Iterable[Note]) -> list[GameNote]:
    """There is more than one if the deal was only looked at before, and in version 1."""
    return [
        note
        for note in _last_on_each_game(on_one_day)
        if note.origin.is_first_try and note.state in (State.UNFINISHED, State.FINISHED)
    ]

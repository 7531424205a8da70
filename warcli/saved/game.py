"""One game of `war play` with its file and its note: starting, resuming, retrying and leaving it."""

import os
from collections.abc import Sequence
from datetime import date
from typing import NamedTuple

from warcli.errors import Mismatch, WarError
from warcli.files import STANDARD_STREAM, Output, remove
from warcli.game.events import Event
from warcli.game.randomness import fresh_seed
from warcli.game.rules import LONGEST_NAME, P1, P2, Kind, Level, Rules, named_players, person
from warcli.game.setup import Setup
from warcli.match import Match
from warcli.replay.format import replay_bytes
from warcli.replay.read.glance import fingerprint
from warcli.replay.read.source import Unreadable, load
from warcli.replay.read.verify import Status, verify
from warcli.replay.write.recorder import Recorder
from warcli.replay.write.store import Destination, play_name
from warcli.saved import notes, record
from warcli.saved.notes import GameNote, Result, ResultNote, State
from warcli.saved.resume import reopen
from warcli.signals import uninterrupted


class Stakes(NamedTuple):
    """What a game means for a person's record."""

    counts: bool = False
    daily: date | None = None


class StoredGame(NamedTuple):
    """A game as it was read from a file, and found to match the engine."""

    setup: Setup
    events: list[Event]
    finished: bool
    data: bytes


class SavedGame:
    """A match that is kept in a file as it is played. If it is `noted`, the notes follow it."""

    def __init__(
        self, setup: Setup, past: Sequence[Event], file: Output | None, noted: bool, stakes: Stakes
    ) -> None:
        so_far = replay_bytes(setup, past)
        self.recorder = Recorder(file, so_far)
        self.match = Match(setup, self.recorder.save, past)
        self.stakes = stakes
        self.is_rematch = self.is_retry = False
        self.dropped = False
        self._header = fingerprint(so_far)
        self._noted = noted
        self._note: GameNote | None = None
        self._take_note()

    @property
    def way_back(self) -> str | None:
        """The file from which the game can be resumed."""
        return self.recorder.path if self.recorder.is_file else None

    @property
    def is_touched(self) -> bool:
        view = self.match.view
        return bool(view.rounds) or any(view.used[seat] for seat in view.people)

    def close(self) -> None:
        """Make sure of the file and the note. It does no harm to ask again."""
        with uninterrupted():
            if not self.dropped:
                self.recorder.close()
                self.dropped = self.is_rematch and not self.is_touched
                if self.dropped and self.way_back:
                    remove(self.way_back)
                self._take_note()

    def note_left_behind(self, path: str) -> None:
        """If this game came from another file, that one is no longer where it goes on."""
        if self._note and not _same_file(path, self._note.file):
            notes.write(self._note._replace(file=os.path.realpath(path), state=State.MOVED), self._note)

    def _take_note(self) -> None:
        view = self.match.view
        if not (self._noted and self.way_back):
            return
        first, second = view.players
        state = State.DROPPED if self.dropped else State.FINISHED if view.end else State.UNFINISHED
        names, file = (first.name[:LONGEST_NAME], second.name[:LONGEST_NAME]), os.path.realpath(self.way_back)
        note = GameNote(
            file, self._header, state, view.rounds, names, second.level, view.rules.war_cards, *self.stakes
        )
        before, self._note = self._note, note
        due: list[GameNote | ResultNote] = [note] if note != before else []
        if before and before.file != file:
            due.insert(0, before._replace(state=State.MOVED))
        if view.end and self.stakes.counts and second.level and before and before.state is not State.FINISHED:
            result = {P1: Result.WON, P2: Result.LOST, None: Result.DRAW}[view.end.winner]
            due.append(ResultNote(second.level, result, self.stakes.daily))
        if due:
            notes.write(*due)


class Shelf(NamedTuple):
    """Where games are put: the place for their replays, and whether they are noted."""

    destination: Destination
    noted: bool

    def start(self, setup: Setup, stakes: Stakes, past: Sequence[Event] = ()) -> SavedGame:
        file = self.destination.open(play_name(), replay_bytes(setup, past))
        return SavedGame(setup, past, file, self.noted, stakes)

    def daily(self, day: date, names: Sequence[str]) -> SavedGame:
        """The same game for everybody on that day. Only the first try counts."""
        setup = Setup(int(f"{day:%Y%m%d}"), Rules(war_cards=5), named_players(names, Level.HARD))
        return self.start(setup, Stakes(not (self.noted and record.has_tried(day)), day))

    def rematch(self, setup: Setup) -> SavedGame:
        game = self.start(
            _with_a_person(setup)._replace(seed=fresh_seed()), Stakes(counts=setup.deal is None)
        )
        game.is_rematch = True
        return game

    def retry(self, setup: Setup, events: Sequence[Event], round_number: int) -> SavedGame:
        """Play on from just before a round's lifelines, in a new file."""
        past = events[: setup.view_after(events).events_before(round_number)]
        game = self.start(_with_a_person(setup), Stakes(), past)
        game.is_retry = True
        return game

    def retry_file(self, path: str, round_number: int) -> SavedGame:
        stored = read_game(path)
        if self.destination.path and _same_file(self.destination.path, path):
            raise WarError(f"{path}: a game that is tried again stays as it is. Give -o another name.")
        return self.retry(stored.setup, stored.events, round_number)

    def resume(self, path: str) -> SavedGame:
        """Go on in the same file if that can be done, and in a new one if not."""
        stored = read_game(path)
        if stored.finished:
            raise WarError(
                f"{path}: this game is finished. Look back on it with 'war review', or start another."
            )
        so_far = replay_bytes(stored.setup, stored.events)
        note = record.note_on(path, fingerprint(so_far)) if self.noted else None
        stakes = Stakes(note.counts and note.state is State.UNFINISHED, note.daily) if note else Stakes()

        in_place = self.destination.folder and _same_file(self.destination.path or path, path)
        if in_place and (file := reopen(path, stored.data, so_far)):
            game = SavedGame(stored.setup, stored.events, file, self.noted, stakes)
        else:
            game = (self.for_later_games() if in_place else self).start(stored.setup, stakes, stored.events)
        game.note_left_behind(note.file if note else path)
        return game

    def for_later_games(self) -> "Shelf":
        """A file that was named is for one game only."""
        return self._replace(destination=self.destination._replace(path=None))


def read_game(path: str) -> StoredGame:
    if path == STANDARD_STREAM:
        raise WarError("--resume needs a file, because standard input is where the moves come from")
    try:
        data = load(path)
    except Unreadable as error:
        raise WarError(f"{path}: {error}") from None
    verdict = verify(data)
    if verdict.status is Status.MISMATCH:
        raise Mismatch(f"{verdict.complaint(path)}. It cannot be resumed.")
    if not verdict.setup:
        raise WarError(verdict.complaint(path))
    return StoredGame(verdict.setup, verdict.events, verdict.status is Status.VERIFIED, data)


def _with_a_person(setup: Setup) -> Setup:
    first, second = setup.players
    return (
        setup
        if Kind.HUMAN in (first.kind, second.kind)
        else setup._replace(players=(person(first.name), second))
    )


def _same_file(one: str, other: str) -> bool:
    return os.path.realpath(one) == os.path.realpath(other)

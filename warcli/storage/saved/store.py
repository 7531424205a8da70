"""Every way in which a game of `war play` begins, and the origin that each gives it."""

import os
from collections.abc import Sequence
from datetime import date
from typing import NamedTuple

from warcli.game.errors import WarError
from warcli.game.events import Event
from warcli.game.randomness import fresh_seed
from warcli.game.rules import LONGEST_NAME, Kind, Level, Rules, named_players, person
from warcli.game.setup import Setup
from warcli.storage.files import STANDARD_STREAM, NameInUse, Output
from warcli.storage.replay.destination import Destination, play_name
from warcli.storage.replay.format import replay_bytes
from warcli.storage.replay.glance import fingerprint
from warcli.storage.saved.catalog import Catalog
from warcli.storage.saved.format import GameNote, Origin, State
from warcli.storage.saved.game import SavedGame
from warcli.storage.saved.replay_file import people_for_programs, read_game


class GameStore(NamedTuple):
    """Where games are put. Only a person's are noted, but a noted game is followed whoever resumes it."""

    destination: Destination
    catalog: Catalog
    for_person: bool

    def start(
        self, setup: Setup, origin: Origin, past: Sequence[Event] = (), tentative: bool = False
    ) -> SavedGame:
        return self._begin(setup, past, self._open(setup, past), _new_note(setup, origin), tentative)

    def daily(self, day: date, today: date, names: Sequence[str]) -> SavedGame:
        """Go on with the first try at a day's deal, or begin a try. A script always begins one."""
        seed = day.year * 10_000 + day.month * 100 + day.day
        setup = Setup(seed, Rules(war_cards=5), named_players(names, Level.HARD))
        note = _new_note(setup, Origin.FIRST_TRY if day == today else Origin.LATE_FIRST_TRY, day)
        if not self.for_person:
            return self._begin(setup, (), self._open(setup), note)

        so_far, tentative = self.catalog.day(day), self.destination.path is None
        is_first = not so_far.is_tried
        if so_far.unfinished and self.destination.folder and self.destination.path != STANDARD_STREAM:
            try:
                return self.resume(so_far.unfinished.path)
            except NameInUse:  # it is open in another window
                is_first = False
        file = self._open(setup)
        if is_first:  # it is noted even without a file, or there could be a second
            return SavedGame(setup, (), file, note, self.catalog, tentative)
        return self._begin(setup, (), file, note._replace(origin=Origin.ANOTHER_TRY), tentative)

    def rematch(self, setup: Setup) -> SavedGame:
        origin = Origin.NEW if setup.deal is None else Origin.GIVEN
        return self.start(_with_a_person(setup)._replace(seed=fresh_seed()), origin, tentative=True)

    def retry(self, setup: Setup, events: Sequence[Event], round_number: int) -> SavedGame:
        """Play on from just before a round's lifelines, in a new file."""
        past = events[: setup.view_after(events).events_before(round_number)]
        return self.start(_with_a_person(setup), Origin.RETRY, past)

    def retry_file(self, path: str, round_number: int) -> SavedGame:
        replay = read_game(path)
        if self.destination.path and _same_file(self.destination.path, path):
            raise WarError(f"{path}: a game that is tried again stays as it is. Give -o another name.")
        return self.retry(replay.setup, replay.view.events, round_number)

    def resume(self, path: str) -> SavedGame:
        """Go on in the same file if that can be done, and in a new one if not."""
        replay = read_game(path)
        setup, past = people_for_programs(replay.setup), replay.view.events
        note, went_on = self.catalog.game_in(path, replay.header, replay.view.rounds)
        followed = note if note and note.state is State.UNFINISHED and not went_on else None
        if replay.view.end:
            if followed:
                self.catalog.note_end(followed.kept_in(path), replay.view)
            raise WarError(
                f"{path}: this game is finished. Look back on it with 'war review', or start another."
            )

        if not (self.destination.folder and _same_file(self.destination.path or path, path)):
            file = self._open(setup, past)
        elif replay.can_go_on_in_place:
            file = replay.reopen()
        else:
            file = self.for_later_games()._open(setup, past)

        if followed and file and file.regular:
            origin, by_script = self.catalog.origin_of(followed), followed.by_script and not self.for_person
            followed = followed._replace(origin=origin, by_script=by_script)
            return SavedGame(setup, past, file, followed, self.catalog)
        return self._begin(
            setup, past, file, _not_counting(_new_note(setup, Origin.GIVEN, note.daily if note else None))
        )

    def for_later_games(self) -> "GameStore":
        """A file that was named is for one game only."""
        return self._replace(destination=self.destination._replace(path=None))

    def _open(self, setup: Setup, past: Sequence[Event] = ()) -> Output | None:
        return self.destination.open(play_name(), replay_bytes(setup, past))

    def _begin(
        self,
        setup: Setup,
        past: Sequence[Event],
        file: Output | None,
        note: GameNote,
        tentative: bool = False,
    ) -> SavedGame:
        """A script's game is noted only if its file could otherwise pass for a person's."""
        catalog = self.catalog if file and file.regular else None
        if catalog and not self.for_person:
            if catalog.could_pass_for_a_game_that_counts(note):
                note = _not_counting(note)._replace(by_script=True)
            else:
                catalog = None
        return SavedGame(setup, past, file, note, catalog, tentative)


def _new_note(setup: Setup, origin: Origin, daily: date | None = None) -> GameNote:
    first, second = setup.players
    return GameNote(
        game=os.urandom(8).hex(),
        origin=origin,
        daily=daily,
        header=fingerprint(replay_bytes(setup)),
        names=(first.name[:LONGEST_NAME], second.name[:LONGEST_NAME]),
        level=second.level,
        war_cards=setup.rules.war_cards,
        lifelines=setup.rules.lifelines,
    )


def _not_counting(note: GameNote) -> GameNote:
    return note._replace(origin=Origin.ANOTHER_TRY if note.daily else Origin.GIVEN)


def _with_a_person(setup: Setup) -> Setup:
    setup = people_for_programs(setup)
    first, second = setup.players
    if Kind.HUMAN in (first.kind, second.kind):
        return setup
    return setup._replace(players=(person(first.name), second))


def _same_file(one: str, other: str) -> bool:
    return os.path.realpath(one) == os.path.realpath(other)

"""A game of `war play`: the ways in which one begins, and how it is kept in its file and in the record."""

import os
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from typing import NamedTuple

from warcli.coach.coached_game import CoachedGame
from warcli.coach.review import review
from warcli.game.errors import WarError
from warcli.game.events import End, Event, LifelineUsed
from warcli.game.match import Match
from warcli.game.randomness import fresh_seed
from warcli.game.rules import P1, P2, Kind, person
from warcli.game.setup import Setup
from warcli.model.levels import choosers_for
from warcli.storage.replay.replay_format import replay_bytes
from warcli.storage.replay.replay_writer import Destination, ReplayWriter, play_name, replay_folder
from warcli.storage.replay.verifier import ReplayFile
from warcli.storage.safe_files import Output, remove
from warcli.storage.saved.record_file import RecordFile, data_folder, make_data_folder
from warcli.storage.saved.resuming import can_go_on_in_place, fingerprint, people_for_programs, reopen
from warcli.system.signals import uninterrupted

MOST_ROUNDS_SCORED = 2_000  # A longer game would hold up its last round while it is graded.


class SavedGame:
    """A match that is written to its file as it is played, and recorded from its first move.

    An `is_optional` file is one that nobody asked for. It is removed if the game is left before any move,
    and if it cannot be written the game goes on, with the cause in `problem`.
    """

    def __init__(
        self,
        setup: Setup,
        past: Sequence[Event],
        file: Output | None,
        record_file: RecordFile,
        is_optional: bool = False,
    ) -> None:
        start = replay_bytes(setup, past)
        self.game_id = fingerprint(start)  # The record has this under the key "header".
        self.writer = ReplayWriter(file, start)
        self.match = Match(setup, self._save, past, choosers_for(setup.players))
        self.coached = CoachedGame(
            self.match, record_file.record.preferences.coach, lambda is_on: record_file.prefer(coach=is_on)
        )
        self.is_fresh = False  # whether nobody chose its deal, so that it may count
        self.has_moved = False  # whether a move has been made since it was opened
        self.problem = ""
        self._told = False
        self._record_file, self._is_optional = record_file, is_optional
        self._recorded: tuple[str | None, bool] | None = None

    @property
    def path(self) -> str | None:
        """The file that the game can be read back from, if there is one."""
        return os.path.abspath(self.writer.path) if self.writer.is_file and self.writer.path else None

    def take_news(self) -> str:
        """The `problem`, the first time that it is asked for."""
        news, self._told = "" if self._told else self.problem, bool(self.problem)
        return news

    def close(self) -> None:
        """Finish the file, and record the game if it is unfinished. It is safe to call this again."""
        with uninterrupted():
            with self._forgiving():
                self.writer.close()
            if self._is_optional and self.path and not self.has_moved:
                remove(self.path)
                self.writer = ReplayWriter(None, b"")
            if self.path and not self.match.view.end:
                self._record_game()

    def _save(self, event: Event) -> None:
        with self._forgiving():
            self.writer.save(event)
        # The computer may use a lifeline before the first round, and that does not begin the person's game.
        if not isinstance(event, LifelineUsed) or event.by in self.match.view.people:
            with uninterrupted():
                self.has_moved = True
                self._record_game()
                if isinstance(event, End):
                    self._record_end(event)

    @contextmanager
    def _forgiving(self) -> Iterator[None]:
        try:
            yield
        except WarError as error:
            if not self._is_optional:
                raise
            with suppress(WarError):
                self.writer.close()
            self.writer, self.problem = ReplayWriter(None, b""), str(error)

    def _record_game(self) -> None:
        rules, players = self.match.view.rules, self.match.view.players
        if (now := (self.writer.path, self.coached.is_graded)) != self._recorded:
            is_for_the_totals = self.is_fresh and rules.has_lifelines and bool(players[P2].level)
            counts = is_for_the_totals and not self._recorded  # Only a game's first line says so.
            self._record_file.write("game", header=self.game_id, file=self.path, counts=counts, graded=now[1])
            self._recorded = now
        for events, seat in sorted(self.coached.finder.exempt - self._record_file.record.hints[self.game_id]):
            self._record_file.write("hint", header=self.game_id, events=events, seat=seat)

    def _record_end(self, end: End) -> None:
        view, score = self.match.view, None
        if self._record_file.path and self.coached.is_graded and view.rounds <= MOST_ROUNDS_SCORED:
            score = review(view, [P1], self.coached.finder).score(P1)
        result = {P1: "won", P2: "lost", None: "draw"}[end.winner]
        level = view.players[P2].level
        facts = {
            "level": level,
            "result": result,
            "score": score,
            "hints": sorted(self.coached.finder.exempt),
        }
        self._record_file.write("end", header=self.game_id, file=self.path, **facts)


class GameStore(NamedTuple):
    """Where games are put. A person's go to one home, and a script's to the folder that it runs in."""

    destination: Destination
    record_file: RecordFile
    for_person: bool

    def folder(self) -> str:
        """The folder for a replay that was given no name."""
        if not self.for_person:
            return replay_folder()
        if os.environ.get("WAR_REPLAY_DIR") or os.path.isdir(replay_folder()):
            return os.path.abspath(replay_folder())
        with suppress(OSError):  # This makes the data folder private. Opening the replay names any fault.
            make_data_folder()
        return os.path.join(data_folder(), "replays")

    def start(self, setup: Setup, is_fresh: bool) -> SavedGame:
        game = self._open(setup, ())
        game.is_fresh = is_fresh
        return game

    def rematch(self, setup: Setup) -> SavedGame:
        return self.start(_with_a_person(setup)._replace(seed=fresh_seed()), is_fresh=setup.deal is None)

    def retry(self, replay: ReplayFile, round_number: int) -> SavedGame:
        """Play on from just before a round's lifelines, in a new file."""
        if self.destination.path and _same_file(self.destination.path, replay.path):
            raise WarError(f"{replay.path}: a game that is tried again stays as it is. Give -o another name.")
        return self.play_on(replay.setup, replay.view.events[: replay.view.events_before(round_number)])

    def play_on(self, setup: Setup, past: Sequence[Event]) -> SavedGame:
        return self._open(_with_a_person(setup), past)

    def resume(self, replay: ReplayFile) -> SavedGame:
        """Go on in the same file if that can be done, and in a new one if not."""
        path, setup, past = replay.path, people_for_programs(replay.setup), replay.view.events
        if replay.view.end:
            raise WarError(
                f"{path}: this game is finished. Look back on it with 'war review', or start another."
            )
        if not (self.destination.folder and _same_file(self.destination.path or path, path)):
            game = self._open(setup, past)
        elif can_go_on_in_place(replay):
            game = SavedGame(setup, past, reopen(replay), self.record_file)
        else:
            game = self.for_later_games()._open(setup, past)
        game.coached.finder.exempt |= self.record_file.record.hints[game.game_id]
        game.coached.is_graded &= game.game_id not in self.record_file.record.ungraded
        return game

    def for_later_games(self) -> "GameStore":
        """This store without its named file, which is for one game only."""
        return self._replace(destination=self.destination._replace(path=None))

    def _open(self, setup: Setup, past: Sequence[Event]) -> SavedGame:
        destination, file, problem = self.destination, None, ""
        is_optional = self.for_person and bool(destination.folder) and not destination.path
        try:
            destination = destination._replace(folder=self.folder()) if is_optional else destination
            file = destination.open(play_name(), replay_bytes(setup, past))
        except WarError as error:
            if not is_optional:
                raise
            problem = str(error)
        game = SavedGame(setup, past, file, self.record_file, is_optional)
        game.problem = problem
        return game


def _with_a_person(setup: Setup) -> Setup:
    setup = people_for_programs(setup)
    first, second = setup.players
    if Kind.HUMAN in (first.kind, second.kind):
        return setup
    return setup._replace(players=(person(first.name), second))


def _same_file(one: str, other: str) -> bool:
    return os.path.realpath(one) == os.path.realpath(other)

"""One run of `war play` at a terminal: which screen follows which, and the games that are begun."""

from collections import Counter
from collections.abc import Callable
from datetime import date
from functools import partial

from warcli.coach.decisions import DecisionFinder
from warcli.coach.practice_questions import PracticeSet
from warcli.game.errors import WarError
from warcli.game.randomness import fresh_seed
from warcli.game.rules import SEATS, Player, Rules, Seat
from warcli.game.setup import Setup
from warcli.game.user_text import printable
from warcli.game.view import View
from warcli.puzzles.puzzle import puzzle_for
from warcli.storage.saved.resuming import finder_with_hints, read_game
from warcli.storage.saved.saved_game import GameStore, SavedGame
from warcli.storage.saved.saved_practice import SavedCourse
from warcli.storage.saved.saved_puzzle import SavedPuzzle, first_unsolved
from warcli.ui.console import Console
from warcli.ui.screens.ending_screen import EndingScreen, Finished
from warcli.ui.screens.game_screen import GameScreen
from warcli.ui.screens.practice_screen import PracticeScreen
from warcli.ui.screens.puzzle_screen import PuzzleScreen
from warcli.ui.screens.screen import Screen, run
from warcli.ui.screens.start_screen import StartScreen
from warcli.ui.screens.table_screen import TableSettings
from warcli.words import start_text as words
from warcli.words.game_summary import match_score
from warcli.words.narrator import Narrator
from warcli.words.puzzle_text import shared_on_leaving


class Navigator:
    """Makes each screen. Every game joins `games`, so that it can be closed however the program ends."""

    def __init__(
        self,
        store: GameStore,
        games: list[SavedGame],
        delay: float | None,
        today: Callable[[], date] = date.today,
    ) -> None:
        self.today = today
        self._store, self._games = store, games
        self._settings = TableSettings(delay, store.record_file)
        self._course: SavedCourse | None = None
        self._puzzles: SavedPuzzle | None = None
        self._wins = Counter[tuple[tuple[Player, Player], Seat | None]]()
        self._chosen = ""  # the title of the start screen's entry for what was played last

    def run(self, console: Console) -> None:
        try:
            run(console, self._open(self._games[-1]) if self._games else self.menu())
        finally:
            self._end_practice()

    def to_share(self) -> list[str]:
        return shared_on_leaving(self._puzzles) if self._puzzles else []

    def menu(self) -> Screen:
        self._end_practice()
        for game in self._games[-1:]:
            game.close()
        return StartScreen(self, self._store.record_file, self._chosen)

    def ladder(self) -> Screen:
        return self._puzzle(first_unsolved(self._store.record_file.record, self.today()), words.PUZZLES)

    def todays_puzzle(self) -> Screen:
        return self._puzzle(self.today(), words.TODAYS_PUZZLE)

    def resume(self, path: str) -> Screen:
        return self._begin(self._store.resume(read_game(path)))

    def new_game(self, players: tuple[Player, Player], rules: Rules) -> Screen:
        return self._begin(self._store.start(Setup(fresh_seed(), rules, players), is_fresh=True))

    def practice(self) -> Screen:
        self._chosen = words.PRACTICE
        self._course = SavedCourse(PracticeSet(fresh_seed()), self._store.record_file)
        return PracticeScreen(self._course, self._settings).for_step()

    def look_back(self, path: str) -> Screen:
        file = read_game(path)
        if not (file.view.end and file.view.people):
            raise WarError(f"{path}: your last game is no longer in this file")
        finder = finder_with_hints(file, self._store.record_file.record)
        return self._ending(file.setup, file.view, file.view.rules.has_lifelines, finder).open_review()

    def _puzzle(self, name: int | date, entry: str) -> Screen:
        saved = self._puzzles = self._puzzles or SavedPuzzle(
            puzzle_for(name), self._store.record_file, self.today()
        )
        saved.today = self.today()
        saved.open(puzzle_for(name))
        self._chosen = entry
        return PuzzleScreen(saved, self._settings.pace)

    def _end_practice(self) -> None:
        if self._course:
            self._course.close()
        self._course = None

    def _begin(self, game: SavedGame) -> Screen:
        self._games.append(game)
        return self._open(game)

    def _open(self, game: SavedGame) -> Screen:
        self._chosen = ""
        return GameScreen(game, self._settings, partial(self._after, game))

    def _after(self, saved: SavedGame) -> Screen:
        saved.close()
        game = saved.coached
        assert game.view.end
        is_retry = any(each.game_id == saved.game_id and each.match.view.end for each in self._games[:-1])
        self._wins[game.view.players, game.view.end.winner] += not is_retry
        return self._ending(
            saved.match.setup, game.view, game.is_graded and bool(game.view.people), game.finder
        )

    def _ending(self, setup: Setup, view: View, is_graded: bool, finder: DecisionFinder) -> EndingScreen:
        def play_on_from(round_number: int) -> Screen:
            return self._begin(self._store.play_on(setup, view.events[: view.events_before(round_number)]))

        wins = [self._wins[view.players, seat] for seat in SEATS]
        facts = [match_score(Narrator(view, short_names=True).names, wins)] if sum(wins) > 1 else []
        record_file = self._store.record_file
        self._chosen, _ = words.WAR if view.rules.has_lifelines else words.CLASSIC
        game = Finished(
            setup,
            view,
            is_graded,
            finder,
            [*facts, printable(record_file.problem)] if record_file.is_failing else facts,
            rematch=lambda: self._begin(self._store.rematch(setup)),
            menu=self.menu,
            play_on_from=play_on_from,
        )
        return EndingScreen(game, self._settings)

"""One run of `war play` at a terminal: from the start screen to a game, to its end, and round again."""

from collections import Counter
from collections.abc import Callable
from datetime import date
from functools import partial

from warcli.coach.review import Review
from warcli.game.errors import WarError
from warcli.game.randomness import fresh_seed
from warcli.game.rules import P1, P2, Player, Seat
from warcli.game.setup import Setup
from warcli.game.text import counted, printable
from warcli.game.view import View
from warcli.storage.saved.catalog import result_of, review_note
from warcli.storage.saved.format import GameNote, Origin
from warcli.storage.saved.game import SavedGame
from warcli.storage.saved.replay_file import read_game
from warcli.storage.saved.store import GameStore
from warcli.ui.console import Console
from warcli.ui.preferences import Preferences
from warcli.ui.screens.days import wants_another_try
from warcli.ui.screens.end import EndChoice, EndScreen, TryAgain
from warcli.ui.screens.play import TableGame
from warcli.ui.screens.practice import practise
from warcli.ui.screens.start import Continue, Daily, LookBack, NewGame, Other, Pick, StartScreen
from warcli.words.daily import share_line
from warcli.words.events import Narrator
from warcli.words.summary import seed_and_file

# Shows a screen, and gives the step that follows it, or None to leave.
Step = Callable[[], "Step | None"]


class Series:
    """Plays the game in `games`, if there is one, and adds each further game to that list."""

    def __init__(
        self,
        console: Console,
        store: GameStore,
        games: list[SavedGame],
        delay: float | None,
        today: Callable[[], date] = date.today,
    ) -> None:
        self._console = console
        self._store, self._catalog = store, store.catalog
        self._games = games
        self._preferences = Preferences(delay)
        self._today = today
        self._wins = Counter[tuple[tuple[Player, Player], Seat | None]]()

    def play(self) -> None:
        step: Step | None = partial(self._warn_of_another_try, None) if self._games else self._start
        while step:
            step = step()

    def _start(self) -> Step | None:
        screen = StartScreen(self._console, self._catalog, self._today)
        while True:
            try:
                return self._step_for(screen.ask())
            except WarError as error:
                screen.notice = [printable(str(error))]

    def _step_for(self, pick: Pick) -> Step | None:
        match pick:
            case Continue(path):
                return self._begin(self._store.resume(path))
            case Daily(day, name):
                return self._begin(self._store.daily(day, self._today(), [name]))
            case NewGame(players, rules):
                return self._begin(self._store.start(Setup(fresh_seed(), rules, players), Origin.NEW))
            case LookBack(game):
                stored = read_game(game.path)
                return partial(self._end, stored.setup, stored.view, game.path, game.note)
            case Other.PRACTICE:
                practise(self._console)
                return self._start
            case Other.QUIT:
                return None

    def _begin(self, game: SavedGame) -> Step:
        self._games.append(game)
        return partial(self._warn_of_another_try, self._start)

    def _warn_of_another_try(self, if_declined: Step | None) -> Step | None:
        game = self._games[-1]
        day = game.note.daily
        if (
            day
            and game.is_start_of_another_try
            and not wants_another_try(self._console, self._catalog.day(day))
        ):
            game.close()
            return if_declined
        return self._table

    def _table(self) -> Step | None:
        game = self._games[-1]
        view = game.match.view
        first, second, _ = score = self._score(view)
        status = f"score {first} to {second}" if any(score) else ""
        TableGame(self._console, game.match, self._preferences, lambda: game.resume_path, status).play()
        game.close()
        if not view.end:
            return None
        if game.note.origin is not Origin.RETRY:
            self._wins[view.players, view.end.winner] += 1
        return partial(self._end, game.match.setup, view, game.recorder.path, game.note)

    def _end(self, setup: Setup, view: View, path: str | None, note: GameNote) -> Step | None:
        reviews: list[Review] = []

        def to_share(found: Review) -> list[str]:
            reviews[:] = [found]
            if not note.daily:
                return []
            return [share_line(note.daily, result_of(view), review_note(note, found), note.origin)]

        screen = EndScreen(view, [seed_and_file(setup.seed, path), *self._score_line(view)], to_share)
        while True:
            choice = screen.ask(self._console)
            for found in reviews:  # none if the screen was left before its review was ready
                self._catalog.note_review(note, found)
            try:
                if choice is EndChoice.REMATCH:
                    return self._begin(self._store.rematch(setup))
                if isinstance(choice, TryAgain):
                    return self._begin(self._store.retry(setup, view.events, choice.round))
                return self._start if choice is EndChoice.MENU else None
            except WarError as error:
                screen.notice = [printable(str(error))]

    def _score(self, view: View) -> list[int]:
        """The wins of each of these players against the other in this run, and their draws."""
        return [self._wins[view.players, winner] for winner in (P1, P2, None)]

    def _score_line(self, view: View) -> list[str]:
        names, (first, second, draws) = Narrator(view, short_names=True).names, self._score(view)
        parts = [f"{names[P1]} {first}", f"{names[P2]} {second}"]
        if draws:
            parts.append(counted(draws, "draw"))
        return [f"Score in this match: {', '.join(parts)}"] if first or second or draws else []

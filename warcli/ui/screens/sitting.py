"""One run of `war play` at a terminal: which screen follows which, and the games that are begun."""

from collections import Counter
from collections.abc import Callable
from datetime import date
from functools import partial

from warcli.coach.coached_game import CoachedGame
from warcli.coach.practice.course import Course
from warcli.coach.practice.questions import PracticeSet
from warcli.coach.review import Review
from warcli.coach.stops import Stops
from warcli.game.randomness import fresh_seed
from warcli.game.rules import P1, SEATS, Player, Rules, Seat
from warcli.game.setup import Setup
from warcli.game.view import View
from warcli.storage.saved.catalog import Found, result_of
from warcli.storage.saved.format import GameNote, Origin
from warcli.storage.saved.game import SavedGame
from warcli.storage.saved.record import note_practice, read_preferences
from warcli.storage.saved.replay_file import read_game
from warcli.storage.saved.store import GameStore
from warcli.ui.screens.ending import Ending, Finished
from warcli.ui.screens.play import PlayScreen
from warcli.ui.screens.practice import PracticeScreen
from warcli.ui.screens.screen import Page, Screen
from warcli.ui.screens.start import StartScreen
from warcli.ui.screens.table_screen import Comfort
from warcli.words.daily import before_another_try, share_line
from warcli.words.events import Narrator
from warcli.words.summary import match_score


class Sitting:
    """Each game is added to `games`, so that it can be closed however the program ends."""

    def __init__(
        self,
        store: GameStore,
        games: list[SavedGame],
        delay: float | None,
        today: Callable[[], date] = date.today,
    ) -> None:
        self.today = today
        self._store, self._catalog, self._games = store, store.catalog, games
        self._comfort = Comfort(delay, read_preferences(store.catalog.notes))
        self._courses: list[Course] = []
        self._wins = Counter[tuple[tuple[Player, Player], Seat | None]]()

    def first_screen(self) -> Screen:
        return self._open(self._games[-1]) if self._games else self.menu()

    def close(self) -> None:
        while self._courses:
            note_practice(*self._courses.pop(0).score)

    def menu(self) -> Screen:
        self.close()
        return StartScreen(self, self._catalog)

    def resume(self, path: str) -> Screen:
        return self._begin(self._store.resume(path))

    def new_game(self, players: tuple[Player, Player], rules: Rules) -> Screen:
        return self._begin(self._store.start(Setup(fresh_seed(), rules, players), Origin.NEW))

    def daily(self, day: date, name: str) -> Screen:
        return self._begin(self._store.daily(day, self.today(), [name]))

    def practice(self) -> Screen:
        return PracticeScreen(PracticeSet(fresh_seed()), self._comfort, self._courses, self.menu).begin(False)

    def look_back(self, game: Found) -> Screen:
        file = read_game(game.path)
        return self._ending(file.setup, file.view, game.note, Stops()).open_review_when_ready()

    def _begin(self, game: SavedGame) -> Screen:
        self._games.append(game)
        return self._open(game)

    def _open(self, game: SavedGame) -> Screen:
        if game.note.daily and game.is_start_of_another_try:
            warning = before_another_try(self._catalog.day(game.note.daily))
            return Page(lambda _: warning, partial(self._table, game), "play it anyway")
        return self._table(game)

    def _table(self, saved: SavedGame) -> Screen:
        game = CoachedGame(saved.match, self._comfort.preferences.coach)
        return PlayScreen(saved, game, self._comfort, partial(self._after, saved, game)).begin()

    def _after(self, saved: SavedGame, game: CoachedGame) -> Screen:
        saved.close()
        assert game.view.end
        if saved.note.origin is not Origin.RETRY:
            self._wins[game.view.players, game.view.end.winner] += 1
        return self._ending(saved.match.setup, game.view, saved.note, game.stops)

    def _ending(self, setup: Setup, view: View, note: GameNote, stops: Stops) -> Ending:
        def on_review(review: Review) -> list[str]:
            self._catalog.note_review(note, review)
            grades = review.grades(P1)
            return [share_line(note.daily, result_of(view), grades, note.origin)] if note.daily else []

        wins = [self._wins[view.players, seat] for seat in SEATS]
        game = Finished(
            setup,
            view,
            note.graded and view.rules.has_lifelines and bool(view.people),
            stops,
            [match_score(Narrator(view, short_names=True).names, wins)] if sum(wins) > 1 else [],
            on_review,
            rematch=lambda: self._begin(self._store.rematch(setup)),
            menu=self.menu,
            play_on_from=lambda number: self._begin(self._store.retry(setup, view.events, number)),
        )
        return Ending(game, self._comfort)

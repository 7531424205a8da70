"""One run of `war play` at a terminal: from the start screen to a game, to its end, and round again."""

from collections import Counter
from collections.abc import Callable
from datetime import date
from functools import partial

from warcli.analysis.review import Review
from warcli.errors import WarError
from warcli.game.randomness import fresh_seed
from warcli.game.rules import P1, P2, Player, Rules, Seat
from warcli.game.setup import Setup
from warcli.game.view import View
from warcli.saved.game import SavedGame, Shelf, Stakes, read_game
from warcli.saved.record import read_record
from warcli.terminal.console import Console
from warcli.terminal.preferences import Preferences
from warcli.terminal.screens.end import EndChoice, EndScreen, TryAgain
from warcli.terminal.screens.play import TableGame
from warcli.terminal.screens.start import Continue, Daily, LookBack, NewGame, StartScreen
from warcli.terminal.words.daily import share_line
from warcli.terminal.words.events import Narrator
from warcli.terminal.words.summary import seed_and_file
from warcli.text import counted, printable

# Shows a screen, and gives the step that follows it, or None to leave.
Step = Callable[[], "Step | None"]


class Series:
    """Plays the game in `games`, if there is one, and adds each further game to that list."""

    def __init__(self, console: Console, shelf: Shelf, games: list[SavedGame], delay: float | None) -> None:
        self._console = console
        self._shelf = shelf
        self._games = games
        self._preferences = Preferences(delay)
        self._wins = Counter[tuple[tuple[Player, Player], Seat | None]]()

    def play(self) -> None:
        step: Step | None = self._table if self._games else self._start
        while step:
            step = step()

    def _start(self) -> Step | None:
        screen = StartScreen(read_record(), date.today())
        while pick := screen.ask(self._console):
            try:
                match pick:
                    case Continue(path):
                        return self._begin(self._shelf.resume(path))
                    case Daily(names):
                        return self._begin(self._shelf.daily(date.today(), names))
                    case NewGame(players, war_cards):
                        setup = Setup(fresh_seed(), Rules(war_cards), players)
                        return self._begin(self._shelf.start(setup, Stakes(counts=True)))
                    case LookBack((note, _)):
                        stored = read_game(note.file)
                        view = stored.setup.view_after(stored.events)
                        return partial(
                            self._end, stored.setup, view, note.file, Stakes(note.counts, note.daily)
                        )
            except WarError as error:
                screen.notice = [printable(str(error))]
        return None

    def _begin(self, game: SavedGame) -> Step:
        self._games.append(game)
        return self._table

    def _table(self) -> Step | None:
        game = self._games[-1]
        view = game.match.view
        first, second, _ = score = self._score(view)
        status = f"score {first} to {second}" if any(score) else ""
        TableGame(self._console, game.match, self._preferences, lambda: game.way_back, status).play()
        game.close()
        if not view.end:
            return None
        self._wins[view.players, view.end.winner] += not game.is_retry
        return partial(self._end, game.match.setup, view, game.recorder.path, game.stakes)

    def _end(self, setup: Setup, view: View, path: str | None, stakes: Stakes) -> Step | None:
        names, (first, second, draws) = Narrator(view, short_names=True).names, self._score(view)
        score = f"Score: {names[P1]} {first}, {names[P2]} {second}" + f", {counted(draws, 'draw')}" * bool(
            draws
        )
        facts = [seed_and_file(setup.seed, path), *[score] * bool(first or second or draws)]

        def to_share(found: Review) -> list[str]:
            return [share_line(stakes.daily, view, found, stakes.counts)] if stakes.daily else []

        screen = EndScreen(view, facts, to_share)
        while True:
            choice = screen.ask(self._console)
            try:
                if choice is EndChoice.REMATCH:
                    return self._begin(self._shelf.rematch(setup))
                if isinstance(choice, TryAgain):
                    return self._begin(self._shelf.retry(setup, view.events, choice.round))
                return self._start if choice is EndChoice.MENU else None
            except WarError as error:
                screen.notice = [printable(str(error))]

    def _score(self, view: View) -> list[int]:
        """The wins of each of these players against the other in this run, and their draws."""
        return [self._wins[view.players, winner] for winner in (P1, P2, None)]

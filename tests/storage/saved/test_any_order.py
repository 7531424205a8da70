"""Whatever a person does, in whatever order, the record agrees with a simple model of it."""

import os
import random
from collections import Counter
from dataclasses import dataclass
from datetime import date, timedelta

import pytest

from tests.storage.saved.games import DAY, SHORT, catalog, flip, kill, play, record, store
from warcli.game.errors import WarError
from warcli.game.rules import Level
from warcli.storage.saved.catalog import result_of
from warcli.storage.saved.format import Origin, Result
from warcli.storage.saved.game import SavedGame


@dataclass(eq=False)
class Game:
    """The model of one file, or of a game without any."""

    origin: Origin
    day: date | None
    path: str | None
    window: SavedGame | None = None  # while it is open
    header: str = ""
    is_touched: bool = False
    result: Result | None = None
    end_was_seen: bool = False  # by a process that could note it
    is_lost: bool = False  # renamed, and not named to `war` since
    is_left_behind: bool = False  # its game went on in another file
    is_tentative: bool = False


class Person:
    def __init__(self, seed):
        self.chance, self.today, self.games, self.names = random.Random(seed), DAY, [], 0
        self.headers = Counter()  # how many files have had each

    def step(self):
        steps = [self.start, self.daily, self.resume, self.play, self.leave, self.kill] * 2
        steps += [self.look, self.retry, self.rename, self.rename_folder, self.finish_by_pipe, self.midnight]
        self.chance.choice(steps)()

    def start(self):
        origin = self.chance.choice([Origin.NEW, Origin.GIVEN])
        setup = SHORT._replace(seed=self.chance.randrange(10**9 if origin.counts else 2))
        self._opened(store().start(setup, origin), Game(origin, None, None))

    def daily(self):
        day, saves = self.today - timedelta(self.chance.choice([0, 0, 0, 1])), self.chance.random() < 0.8
        first = next((game for game in self.games if game.day == day and game.origin.counts), None)
        if first and not first.is_touched:
            return  # what follows a mere look has tests of its own
        self._see_ends([first] if first else [])
        window = store(folder="replays" if saves else None).daily(day, self.today, [])
        if saves and first in self._unfinished() and not first.window:
            assert os.path.samefile(window.resume_path, first.path)
            self._opened(window, first)
        else:
            origin = Origin.FIRST_TRY if day == self.today else Origin.LATE_FIRST_TRY
            self._opened(window, Game(Origin.ANOTHER_TRY if first else origin, day, None, is_tentative=True))

    def resume(self):
        for game in self._one_in_a_file(lambda game: True):
            if game.result:
                with pytest.raises(WarError, match="finished"):
                    store().resume(game.path)
                game.end_was_seen = True
            elif game.is_left_behind:
                self.games.remove(game)
                self._opened(store().resume(game.path), Game(self._of_a_copy(game), game.day, None))
            else:
                self._opened(store(self._maybe_another_file(game)).resume(game.path), game)

    def finish_by_pipe(self):
        for game in self._one_in_a_file(lambda game: not game.result and not game.is_left_behind):
            self._opened(store(self._maybe_another_file(game), for_person=False).resume(game.path), game)
            self._close(game, play(game.window))

    def retry(self):
        for game in self._one_in_a_file(lambda game: not game.is_lost):
            self._opened(store().retry_file(game.path, 1), Game(Origin.RETRY, None, None))

    def play(self):
        for game in self._one(lambda game: game.window):
            view = flip(game.window, self.chance.choice([1, 2, 10_000])).match.view
            game.result, game.is_touched = result_of(view) if view.end else None, True

    def leave(self):
        for game in self._one(lambda game: game.window):
            self._close(game, game.window)

    def kill(self):
        for game in self._one(lambda game: game.window):
            kill(game.window)
            game.window = None

    def rename(self):
        for game in self._one_in_a_file(self._has_its_own_header):
            os.rename(game.path, new := self._new_name())
            game.path, game.is_lost = new, True

    def rename_folder(self):
        inside = [game for game in self.games if game.path and os.path.dirname(game.path).endswith("replays")]
        if inside and all(self._has_its_own_header(game) and not game.window for game in inside):
            os.rename("replays", folder := self._new_name())
            for game in inside:
                game.path, game.is_lost = os.path.join(folder, os.path.basename(game.path)), True

    def midnight(self):
        self.today += timedelta(1)

    def look(self):
        self._see_ends(self.games)
        found, notes = record(), catalog()
        counted = [game for game in self.games if game.origin.counts and game.end_was_seen]
        assert found.results == Counter(
            (Level.HARD if game.day else Level.PASSIVE, game.result) for game in counted
        )
        assert found.days == {game.day for game in counted if game.origin is Origin.FIRST_TRY}
        offered = [each.path for note in notes.games() if (each := notes.unfinished(note))]
        assert sorted(offered) == sorted(os.path.realpath(game.path) for game in self._unfinished())
        assert ([found.unfinished.path] if found.unfinished else []) == offered[:1]

    def _has_its_own_header(self, game):
        """A renamed file that shares its header can be in doubt, which has tests of its own."""
        return self.headers[game.header] == 1

    def _opened(self, window, game):
        assert (window.note.origin, window.note.daily) == (game.origin, game.day)
        if game in self.games:
            game.is_tentative = False
        else:
            self.games.append(game)
            game.header = window.note.header
            self.headers[game.header] += 1
        game.window, game.path, game.is_lost = window, window.resume_path, False

    def _close(self, game, window):
        window.close()
        game.window = None
        if window.match.view.end:
            game.result, game.end_was_seen, game.is_touched = result_of(window.match.view), True, True
        elif game.is_tentative and not window.is_touched:
            assert not (game.path and os.path.exists(game.path))
            self.games.remove(game)

    def _see_ends(self, games):
        for game in games:
            game.end_was_seen |= bool(game.result and game.path and not game.is_lost)

    def _unfinished(self):
        return [g for g in self.games if g.path and not (g.result or g.is_lost or g.is_left_behind)]

    def _maybe_another_file(self, game):
        if self.chance.random() < 0.7:
            return None
        self.games.append(
            Game(self._of_a_copy(game), game.day, game.path, header=game.header, is_left_behind=True)
        )
        self.headers[game.header] += 1
        return self._new_name()

    def _of_a_copy(self, game):
        return Origin.ANOTHER_TRY if game.day else Origin.GIVEN

    def _one(self, is_fit):
        fit = [game for game in self.games if is_fit(game)]
        return self.chance.sample(fit, min(1, len(fit)))

    def _one_in_a_file(self, is_fit):
        return self._one(lambda game: game.path and not game.window and is_fit(game))

    def _new_name(self):
        self.names += 1
        return f"name-{self.names}"


@pytest.mark.stress
@pytest.mark.parametrize("seed", range(12))
def test_each_game_counts_once_and_each_day_has_one_first_try(seed, monkeypatch, without_reviews):
    monkeypatch.setattr("warcli.storage.saved.totals.LINES_BETWEEN_TOTALS", 5)
    person = Person(seed)
    for _ in range(80):
        person.step()
    person.look()
    for game in person.games:
        if game.window:
            kill(game.window)

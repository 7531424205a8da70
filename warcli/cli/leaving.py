"""What `war play` does on its way out: it closes its games, and says how each stands."""

from contextlib import ExitStack
from enum import Enum, auto
from typing import TextIO

from warcli.cli.json_output import print_json, result_fields
from warcli.cli.output import complain
from warcli.coach.review import review
from warcli.game.rules import P1
from warcli.storage.saved.catalog import Catalog, result_of
from warcli.storage.saved.game import SavedGame
from warcli.ui.streams import say
from warcli.words.daily import share_line
from warcli.words.farewell import after_leaving, after_the_end


class Mode(Enum):
    """Who is playing, and how."""

    TABLE = auto()
    LINES = auto()  # a person who types commands
    SCRIPT = auto()  # the same commands from a pipe or a file
    PROGRAM = auto()  # `--json -v`

    @property
    def is_person(self) -> bool:
        return self in (Mode.TABLE, Mode.LINES)


def report(games: list[SavedGame], catalog: Catalog, mode: Mode, as_json: bool, stream: TextIO) -> None:
    """One file that cannot be saved does not keep the others from being named."""
    last_played = next((game for game in reversed(games) if game.is_touched), None)

    def report_one(game: SavedGame) -> None:
        game.close()
        view = game.match.view
        if mode is not Mode.PROGRAM and not game.is_dropped:
            say(stream, *_farewell(game, chart=mode is Mode.TABLE and game is last_played))
        if as_json and (game is games[0] or not game.is_dropped):
            seed = game.match.setup.seed if view.end else None  # it would give the hidden cards away
            print_json(result_fields(view, seed, None if game.is_dropped else game.recorder.path))
        game.review_if_quick()

    def name_the_problem() -> None:
        if catalog.notes.problem and mode.is_person:
            complain(catalog.notes.problem)

    with ExitStack() as reports:
        reports.callback(name_the_problem)
        for game in reversed(games):
            reports.callback(report_one, game)


def _farewell(game: SavedGame, chart: bool) -> list[str]:
    view, note = game.match.view, game.note
    if not view.end:
        return after_leaving(view, game.resume_path)
    lines = after_the_end(view, game.match.setup.seed, game.recorder.path, chart)
    if note.daily:  # such a game is short, so its review is quick
        grades = review(view, [P1]).grades(P1) if game.is_graded else []
        lines.append(share_line(note.daily, result_of(view), grades, note.origin))
    return lines

"""`war play`."""

import re
import sys
from contextlib import ExitStack, closing, suppress
from datetime import date, timedelta
from typing import Any, TextIO

import click
from click.core import ParameterSource

from warcli import system
from warcli.cli import options
from warcli.cli.json_play import JsonTeller
from warcli.cli.leaving import Mode, report
from warcli.cli.output import complain, destination_from, stream_for_people
from warcli.game.errors import WarError
from warcli.game.rules import LONGEST_NAME, Level, named_players
from warcli.game.text import Keyword, quoted
from warcli.storage.files import STANDARD_STREAM
from warcli.storage.replay.destination import Destination, replay_folder
from warcli.storage.saved.catalog import Catalog
from warcli.storage.saved.format import Origin
from warcli.storage.saved.game import SavedGame
from warcli.storage.saved.latest import latest_unfinished
from warcli.storage.saved.notes import Notes
from warcli.storage.saved.store import GameStore
from warcli.ui.console import Console, has_console
from warcli.ui.lines.game import LineGame
from warcli.ui.lines.teller import TextTeller
from warcli.ui.streams import say
from warcli.words.daily import before_another_try

_LATEST = "\0"  # what a bare --resume stands for; no file can have this name


class Opponent(Keyword):
    CPU = "cpu"
    FRIEND = "friend"


def _parse_name(name: str) -> str:
    if not name.strip() or len(name) > LONGEST_NAME:
        raise WarError(f"a name has 1 to {LONGEST_NAME} characters, and not only spaces")
    if re.search("[\ud800-\udfff]", name):
        raise WarError(f"{quoted(name)} is not text in this system's encoding: check the locale")
    return name


def _parse_day(text: str) -> date:
    """Read `2026-03-14`, also with other separators or none, or `today` or `yesterday`."""
    today, word = date.today(), text.strip().lower()
    day = {"today": today, "yesterday": today - timedelta(1)}.get(word)
    if parts := re.fullmatch(r"(\d{4})[-/.](\d\d?)[-/.](\d\d?)|(\d{4})(\d\d)(\d\d)", word):
        with suppress(ValueError):
            day = date(*(int(part) for part in parts.groups() if part))
    if day is None:
        raise WarError(f"{quoted(text)} is not a date: write the year, month and day, as in {today}")
    if day > today:
        raise WarError(f"{day} is still to come: choose a day up to {today}")
    return day


@click.command(cls=options.DenseCommand)
@click.option("--vs", type=options.word(Opponent, "cpu|friend"), help="The opponent (default cpu).")
@click.option("--level", type=options.word(Level, "LEVEL"), help=f"{options.one_of(Level, Level.NORMAL)}.")
@click.option(
    "--name", "names", type=options.Parsed("NAME", _parse_name), multiple=True, help="Once for each player."
)
@click.option(
    "--daily",
    type=options.Parsed("DATE", _parse_day),
    is_flag=False,
    flag_value="today",
    metavar="[DATE]",
    help="Today's deal, the same for all, or an earlier day's.",
)
@click.option(
    "--resume",
    type=options.FILE,
    is_flag=False,
    flag_value=_LATEST,
    metavar="[FILE]",
    help="Go on with this game, or with the latest.",
)
@click.option(
    "--from", "first", type=options.ROUND, metavar="ROUND", help="Resume before this round, in a new file."
)
@click.option("-v", "--verbose", is_flag=True, help="Line mode, with the remembered cards.")
@options.delay_option
@options.game_options
@options.output_options
@options.json_option
@click.pass_context
def play(
    context: click.Context,
    /,
    verbose: bool,
    delay: float | None,
    output: str | None,
    no_replay: bool,
    force: bool,
    as_json: bool,
    **which: Any,
) -> None:
    """Play the computer or a friend. Example: war play --vs cpu"""
    destination = destination_from(output, no_replay, force, as_json)
    stream = sys.stderr if as_json else stream_for_people(destination.path)
    mode = _mode(verbose, as_json, destination, stream)
    store = GameStore(destination, Catalog(Notes()), mode.is_person)
    given = {
        each.opts[-1]
        for each in context.command.params
        if context.get_parameter_source(each.name or "") is ParameterSource.COMMANDLINE
    }

    games: list[SavedGame] = []
    with ExitStack() as at_the_end:  # also after Ctrl-C or a fault, when the way to resume matters most
        at_the_end.callback(report, games, store.catalog, mode, as_json, stream)
        if given or mode is not Mode.TABLE:
            if mode.is_person:
                store.catalog.catch_up()
            games.append(_open_game(store, mode, given, **which))
        if mode is Mode.TABLE:
            from warcli.ui.screens.screen import run
            from warcli.ui.screens.sitting import Sitting

            with (
                closing(Sitting(store.for_later_games(), games, delay)) as sitting,
                Console(stream) as console,
            ):
                run(console, sitting.first_screen())
        else:
            (game,) = games
            if game.note.daily and game.is_start_of_another_try and mode.is_person:
                say(stream, *before_another_try(store.catalog.day(game.note.daily)))
            view = game.match.view
            teller = JsonTeller(view) if mode is Mode.PROGRAM else TextTeller(view, stream, verbose)
            LineGame(game, teller, mode.is_person).play()


def _mode(verbose: bool, as_json: bool, destination: Destination, stream: TextIO) -> Mode:
    if as_json and verbose:
        return Mode.PROGRAM
    if not system.is_tty(sys.stdin):
        return Mode.SCRIPT
    replay_on_screen = destination.path == STANDARD_STREAM and system.is_tty(sys.stdout)
    return Mode.LINES if verbose or replay_on_screen or not has_console(stream) else Mode.TABLE


def _open_game(
    store: GameStore,
    mode: Mode,
    given: set[str],
    daily: date | None,
    resume: str | None,
    first: int | None,
    names: tuple[str, ...],
    **settings: Any,
) -> SavedGame:
    def refuse_with(option: str, *others: str) -> None:
        options.refuse_together(option, {other: other in given for other in others})

    setting_options = [f"--{key.replace('_', '-')}" for key in settings]
    if first and resume in (None, _LATEST):
        raise click.UsageError("--from goes back to a round of a saved game: name it with --resume FILE")
    if len(names) > 2 and not resume:
        raise click.UsageError("--name can be given twice at most, once for each player")
    if resume:
        refuse_with("--resume", *setting_options, "--name", "--daily")
        return _resume(store, mode, resume, first)
    if daily:
        refuse_with("--daily", *setting_options)
        game = store.daily(daily, date.today(), names)
        if game.is_touched and game.note.origin.is_first_try:
            complain(f"Going on with your first try at the deal of {daily}.")
        return game
    if settings["vs"] is Opponent.FRIEND:
        refuse_with("--vs friend", "--level")
    level = None if settings["vs"] is Opponent.FRIEND else settings["level"] or Level.NORMAL
    setup = options.setup_from(settings, named_players(names, level))
    return store.start(setup, Origin.GIVEN if given & {"--seed", "--deal"} else Origin.NEW)


def _resume(store: GameStore, mode: Mode, path: str, first: int | None) -> SavedGame:
    if path == _LATEST:
        path = latest_unfinished(replay_folder(), store.catalog, complain, look_elsewhere=mode.is_person)
    game = store.retry_file(path, first) if first else store.resume(path)
    if mode is not Mode.PROGRAM:
        elsewhere = game.recorder.path not in (path, None)
        moved = f" It stays as it is, and the game goes on in {game.recorder.path}." if elsewhere else ""
        complain(f"Resuming {path}.{moved}")
    return game

"""`war play`: a person, a script or a program plays a game."""

import re
import sys
from contextlib import ExitStack
from enum import Enum, auto
from typing import Any, TextIO

import click
from click.core import ParameterSource

from warcli import system
from warcli.cli import options
from warcli.cli.coach_json import JsonTeller
from warcli.cli.output import complain, destination_from, print_json, result_fields, stream_for_people
from warcli.game.errors import WarError
from warcli.game.rules import LONGEST_NAME, Level, named_players
from warcli.game.user_text import Keyword, parse_word, quoted
from warcli.storage.replay.replay_writer import Destination
from warcli.storage.safe_files import STANDARD_STREAM
from warcli.storage.saved.record import Preferences
from warcli.storage.saved.record_file import RecordFile
from warcli.storage.saved.resuming import latest_unfinished, read_game
from warcli.storage.saved.saved_game import GameStore, SavedGame
from warcli.ui.console import Console, has_console
from warcli.ui.lines.game_lines import LineGame, TextTeller
from warcli.ui.streams import say
from warcli.words.game_summary import after_leaving, seed_and_file, summary
from warcli.words.help_text import not_saved

_LATEST = "\0"  # what a bare --resume stands for; no file can have this name


class Mode(Enum):
    """Who is playing, and how."""

    TABLE = auto()
    LINES = auto()  # a person who types commands
    SCRIPT = auto()  # the same commands from a pipe or a file
    PROGRAM = auto()  # `--json -v`


class Opponent(Keyword):
    CPU = "cpu"
    FRIEND = "friend"


def _parse_opponent(text: str) -> Opponent:
    return Opponent.CPU if text.strip().lower() in ("pc", "computer") else parse_word(text, Opponent)


def _parse_name(name: str) -> str:
    if not name.strip() or len(name) > LONGEST_NAME:
        raise WarError(f"a name has 1 to {LONGEST_NAME} characters, and not only spaces")
    if re.search("[\ud800-\udfff]", name):
        raise WarError(f"{quoted(name)} is not text in this system's encoding: check the locale")
    return name


@click.command(cls=options.DenseCommand)
@click.option(
    "--vs", type=options.Parsed("cpu|friend", _parse_opponent, Opponent), help="The opponent (default cpu)."
)
@click.option(
    "--level", type=options.word(Level, "LEVEL"), help=f"{options.listed_with_default(Level, Level.NORMAL)}."
)
@click.option(
    "--name", "names", type=options.Parsed("NAME", _parse_name), multiple=True, help="Once for each player."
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
    is_person = mode in (Mode.TABLE, Mode.LINES)
    store = GameStore(destination, RecordFile(is_on_disk=is_person), is_person)
    given = {
        each.opts[-1]
        for each in context.command.params
        if context.get_parameter_source(each.name or "") is ParameterSource.COMMANDLINE
    }

    games: list[SavedGame] = []
    with ExitStack() as at_the_end:  # also after Ctrl-C or a fault, when the way to resume matters most
        at_the_end.callback(_report, games, store.record_file, mode, as_json, stream)
        if given or mode is not Mode.TABLE:
            games.append(_open_game(store, mode, given, **which))
        if mode is Mode.TABLE:
            from warcli.ui.screens.navigator import Navigator

            navigator = Navigator(store.for_later_games(), games, delay)
            at_the_end.callback(lambda: say(stream, *navigator.to_share()))
            with Console(stream) as console:
                navigator.run(console)
        else:
            (game,) = games
            view = game.match.view
            teller = JsonTeller(view) if mode is Mode.PROGRAM else TextTeller(view, stream, verbose)
            LineGame(game, teller).play()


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
        refuse_with("--resume", *setting_options, "--name")
        return _resume(store, mode, resume, first)
    if settings["vs"] is Opponent.FRIEND:
        refuse_with("--vs friend", "--level")
    is_fresh = settings["seed"] is None and settings["deal"] is None
    # A seed or a deal is the same game for everybody. A script has no record, so it gets the defaults too.
    usual = store.record_file.record.preferences if is_fresh else Preferences()
    level = None if settings["vs"] is Opponent.FRIEND else settings["level"] or usual.level or Level.NORMAL
    players = named_players([*names, *usual.names(level)[len(names) :]], level)
    chosen = {key: value for key, value in settings.items() if value is not None}
    return store.start(options.setup_from(settings | usual.rules._asdict() | chosen, players), is_fresh)


def _resume(store: GameStore, mode: Mode, path: str, first: int | None) -> SavedGame:
    if path == _LATEST:
        replay = latest_unfinished(store.folder(), store.record_file.record, complain)
    else:
        replay = read_game(path)
    game = store.retry(replay, first) if first else store.resume(replay)
    if mode in (Mode.LINES, Mode.SCRIPT):
        elsewhere = game.writer.path not in (replay.path, None)
        moved = f" It stays as it is, and the game goes on in {game.writer.path}." if elsewhere else ""
        complain(f"Resuming {replay.path}.{moved}")
    return game


def _report(
    games: list[SavedGame], record_file: RecordFile, mode: Mode, as_json: bool, stream: TextIO
) -> None:
    """Close every game, and say how the last one that was played stands."""
    with ExitStack() as closing_all:  # One file that cannot be saved does not keep the others open.
        for game in games:
            closing_all.callback(game.close)
    kept = [game for game in games if game.has_moved or game.path]
    if mode is not Mode.PROGRAM:
        for game in kept[-1:] if mode is Mode.TABLE else games:
            say(stream, *_farewell(game))
            if game.problem and mode is Mode.TABLE:
                complain(not_saved(game.problem))
    for game in games:
        if as_json and (game is games[0] or game in kept):
            view = game.match.view
            seed = game.match.setup.seed if view.end else None  # until then it would give cards away
            print_json(result_fields(view, seed, game.writer.path))
    if record_file.problem:
        complain(record_file.problem)


def _farewell(game: SavedGame) -> list[str]:
    view = game.match.view
    if not view.end:
        return [after_leaving(view, game.path)]
    return [
        *summary(view, chart=False),
        seed_and_file(game.match.setup.seed, game.writer.path),
    ]

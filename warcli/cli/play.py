"""`war play`."""

import re
import sys
from contextlib import ExitStack
from datetime import date
from typing import Any, TextIO

import click

from warcli import system
from warcli.cli import options
from warcli.cli.output import complain, destination_from, stream_for_people
from warcli.errors import WarError
from warcli.files import STANDARD_STREAM
from warcli.game.rules import LONGEST_NAME, Level, named_players
from warcli.json_output import print_json, result_fields
from warcli.replay.write.store import replay_folder
from warcli.saved.game import SavedGame, Shelf, Stakes
from warcli.saved.resume import latest_unfinished
from warcli.terminal.console import Console, has_console
from warcli.terminal.lines import LineGame
from warcli.terminal.style import say
from warcli.terminal.tellers import JsonTeller, TextTeller
from warcli.terminal.words.farewell import farewell
from warcli.text import Keyword, quoted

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


@click.command(cls=options.DenseCommand)
@click.option("--vs", type=options.word(Opponent, "cpu|friend"), help="The opponent (default cpu).")
@click.option("--level", type=options.word(Level, "LEVEL"), help=f"{options.one_of(Level, Level.NORMAL)}.")
@click.option(
    "--name", "names", type=options.Parsed("NAME", _parse_name), multiple=True, help="Once for each player."
)
@click.option("--daily", is_flag=True, help="Today's deal, the same for everybody.")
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
@click.option("-v", "--verbose", is_flag=True, help="Play by lines, with the memory at each turn.")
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
    """Play the computer or a friend. Example: war play --war-cards 10"""
    destination = destination_from(output, no_replay, force, as_json)
    stream = sys.stderr if as_json else stream_for_people(destination.path)
    for_program = as_json and verbose
    by_person = system.is_tty(sys.stdin) and not for_program
    replay_on_screen = destination.path == STANDARD_STREAM and system.is_tty(sys.stdout)
    at_table = by_person and not verbose and not replay_on_screen and has_console(stream)
    shelf = Shelf(destination, noted=by_person and not no_replay)

    games: list[SavedGame] = []
    with ExitStack() as at_the_end:  # also after Ctrl-C or a fault, which is when the way back matters most
        at_the_end.callback(_report, games, as_json, None if for_program else stream, at_table)
        if not at_table or any(map(_is_given, context.params.values())):
            games.append(_open_game(shelf, by_person, quiet=for_program, **which))
        if at_table:
            from warcli.terminal.screens.series import Series

            with Console(stream) as console:
                Series(console, shelf.for_later_games(), games, delay).play()
        else:
            teller = (
                JsonTeller(games[0].match.view)
                if for_program
                else TextTeller(games[0].match.view, stream, verbose)
            )
            LineGame(games[0].match, teller, lambda: games[0].way_back).play()


def _is_given(value: object) -> bool:
    return value is not None and value is not False and value != ()


def _open_game(
    shelf: Shelf,
    by_person: bool,
    quiet: bool,
    daily: bool,
    resume: str | None,
    first: int | None,
    names: tuple[str, ...],
    **settings: Any,
) -> SavedGame:
    given: dict[str, object] = {
        f"--{key.replace('_', '-')}": _is_given(value) for key, value in settings.items()
    }
    if first and resume in (None, _LATEST):
        raise click.UsageError("--from goes back to a round of a saved game: name it with --resume FILE")
    if resume:
        options.refuse_together("--resume", given | {"--name": names, "--daily": daily})
        path = latest_unfinished(replay_folder(), complain, by_person) if resume == _LATEST else resume
        game = shelf.retry_file(path, first) if first else shelf.resume(path)
        if not quiet:
            elsewhere = game.recorder.path not in (path, None)
            moved = f" It stays as it is, and the game goes on in {game.recorder.path}." if elsewhere else ""
            complain(f"Resuming {path}.{moved}")
        return game
    if len(names) > 2:
        raise click.UsageError("--name can be given twice at most, once for each player")
    if daily:
        options.refuse_together("--daily", given)
        return shelf.daily(date.today(), names)
    if settings["vs"] is Opponent.FRIEND:
        options.refuse_together("--vs friend", {"--level": settings["level"]})
    level = None if settings["vs"] is Opponent.FRIEND else settings["level"] or Level.NORMAL
    setup = options.setup_from(settings, named_players(names, level))
    return shelf.start(setup, Stakes(counts=not (given["--seed"] or given["--deal"])))


def _report(games: list[SavedGame], as_json: bool, stream: TextIO | None, at_table: bool) -> None:
    """One file that cannot be saved does not keep the others from being named."""
    with ExitStack() as reports:
        last_played = next((game for game in reversed(games) if game.is_touched), None)
        for game in reversed(games):
            reports.callback(_report_one, game, as_json, stream, chart=at_table and game is last_played)


def _report_one(game: SavedGame, as_json: bool, stream: TextIO | None, chart: bool) -> None:
    game.close()
    if game.dropped:
        return
    if stream:
        say(stream, *farewell(game, chart))
    if as_json:
        seed = game.match.setup.seed if game.match.view.end else None  # it would give the hidden cards away
        print_json(result_fields(game.match.view, seed, game.recorder.path))

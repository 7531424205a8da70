"""`war play`."""

import re
import sys
from collections import Counter
from contextlib import closing
from typing import Any

import click

from warcli.cli import options
from warcli.cli.output import destination_from, stream_for_people
from warcli.errors import WarError
from warcli.files import STANDARD_STREAM
from warcli.game.rules import P1, P2, Level
from warcli.game.setup import Player
from warcli.replay.write.store import Destination
from warcli.saved import game as sitting
from warcli.saved.game import Sitting
from warcli.terminal.console import Console, has_console
from warcli.terminal.lines import LineGame
from warcli.terminal.screens.play import TableGame
from warcli.terminal.screens.start import ask_settings
from warcli.terminal.table.table import BEAT
from warcli.terminal.words.events import Narrator
from warcli.text import Keyword, counted, quoted

_LATEST = "\0"  # what a bare --resume stands for; no file can have this name
_LONGEST_NAME = 100


class Opponent(Keyword):
    CPU = "cpu"
    FRIEND = "friend"


def _parse_name(name: str) -> str:
    if not name.strip() or len(name) > _LONGEST_NAME:
        raise WarError(f"a name has 1 to {_LONGEST_NAME} characters, and not only spaces")
    if re.search("[\ud800-\udfff]", name):
        raise WarError(f"{quoted(name)} is not text in this system's encoding: check the locale")
    return name


@click.command()
@click.option("--vs", type=options.word(Opponent, "cpu|friend"), help="The opponent (default cpu).")
@click.option("--level", type=options.word(Level, "LEVEL"), help=f"{options.one_of(Level, Level.NORMAL)}.")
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
@options.delay_option
@options.game_options
@options.output_options
@options.json_option
@click.pass_context
def play(
    context: click.Context,
    /,
    vs: Opponent | None,
    level: Level | None,
    names: tuple[str, ...],
    resume: str | None,
    delay: float | None,
    output: str | None,
    no_replay: bool,
    force: bool,
    as_json: bool,
    **game: Any,
) -> None:
    """Play the computer or a friend. Example: war play --war-cards 10"""
    given = [key for key, value in context.params.items() if value not in (None, ()) and value is not False]
    destination = destination_from(output, no_replay, force, as_json)
    stream = sys.stderr if as_json else stream_for_people(destination.path)
    replay_on_screen = destination.path == STANDARD_STREAM and sys.stdout.isatty()
    at_table = sys.stdin.isatty() and has_console(stream) and not replay_on_screen

    sittings: list[Sitting] = []
    if resume:
        fixed = {f"--{key.replace('_', '-')}": key in given for key in ("vs", "level", *game)}
        options.refuse_together("--resume", fixed | {"--name": names})
        sittings.append(sitting.resume(None if resume == _LATEST else resume, destination))
    elif given or not at_table:
        if vs is Opponent.FRIEND:
            options.refuse_together("--vs friend", {"--level": level})
        opponent = None if vs is Opponent.FRIEND else level or Level.NORMAL
        sittings.append(sitting.start(options.setup_from(game, _players(opponent, names)), destination))
    try:
        if at_table:
            with Console(stream) as console:
                if not sittings and (chosen := ask_settings(console)):
                    setup = options.setup_from(game | {"war_cards": chosen[1]}, _players(chosen[0], ()))
                    sittings.append(sitting.start(setup, destination))
                if sittings:
                    _play_series(console, sittings, destination, BEAT if delay is None else delay)
        else:
            with closing(sittings[0].recorder):
                LineGame(sittings[0].match, stream).play()
    finally:  # also after Ctrl-C or a fault, which is when the way back matters most
        for each in sittings:
            each.report(as_json, stream, chart=at_table and each is sittings[-1])


def _players(opponent: Level | None, names: tuple[str, ...]) -> tuple[Player, Player]:
    if len(names) > 2:
        raise click.UsageError("--name can be given twice at most, once for each player")
    first, second = names + ("Player 1", "CPU" if opponent else "Player 2")[len(names) :]
    return Player(first), Player(second, opponent)


def _play_series(console: Console, sittings: list[Sitting], destination: Destination, beat: float) -> None:
    """Play the game in `sittings`, and add each rematch to the list."""
    match, recorder = sittings[0]
    first, second = Narrator(match.setup, short_names=True).names
    wins = Counter[int | None]()
    while True:
        table = TableGame(console, match, beat, f"score {wins[P1]} to {wins[P2]}" if wins else "")
        with closing(recorder):
            table.play()
        if not match.game.end:
            return
        wins[match.game.end.winner] += 1
        draws = f", {counted(wins[None], 'draw')}" if wins[None] else ""
        if not table.wants_rematch(recorder.path, f"{first} {wins[P1]}, {second} {wins[P2]}{draws}"):
            return
        # --seed and -o were for the first game.
        sittings.append(
            sitting.start(match.setup._replace(seed=options.fresh_seed()), destination._replace(path=None))
        )
        match, recorder = sittings[-1]

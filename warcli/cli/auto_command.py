"""`war auto`: one game between levels or programs."""

from collections import deque
from collections.abc import Iterable, Iterator
from contextlib import closing
from typing import Any, TextIO

import click

from warcli.arena.entrants import Entrant, Lineup, level_chooser
from warcli.cli import options
from warcli.cli.output import (
    Exit,
    complain,
    destination_from,
    event_lines,
    print_json,
    result_fields,
    stream_for_people,
)
from warcli.game.errors import WarError
from warcli.game.events import Event
from warcli.game.match import Match
from warcli.game.rules import DEFAULT_NAMES, P1, P2, SEATS, Player, Seat
from warcli.game.setup import Setup
from warcli.game.view import View
from warcli.storage.replay.replay_format import replay_bytes
from warcli.storage.replay.replay_writer import Destination, ReplayWriter, auto_name
from warcli.ui.streams import say
from warcli.words.game_summary import fault_sentence, seed_and_file, summary


@click.command(cls=options.DenseCommand)
@options.player_options
@options.watch_options
@options.game_options
@options.output_options
@options.json_option
def auto(
    p1: Entrant,
    p2: Entrant,
    timeout: float,
    verbose: bool,
    watch: bool,
    delay: float | None,
    output: str | None,
    no_replay: bool,
    force: bool,
    as_json: bool,
    **game: Any,
) -> Exit:
    """Let levels or programs play a game. Example: war auto --seed 42 -v"""
    options.check_watch(watch, delay, as_json)
    destination = destination_from(output, no_replay, force, as_json)
    stream = stream_for_people(destination.path)
    has_program = bool(p1.command or p2.command)
    setup = options.setup_from(game, (_seated(p1, P1), _seated(p2, P2)), has_program)
    has_left_early = False
    if has_program:
        view, path = _play_programs(setup, Lineup([p1, p2], timeout), destination)
    else:
        match = Match(setup, choosers=list(map(level_chooser, setup.players)))
        events = match.play_out()
        with closing(_open_replay(match, events, destination)) as writer:
            match.save_with(writer.save)
            if watch:
                has_left_early = not _watch(match.view, stream, delay, events)
            deque(events, maxlen=0)  # a watcher who leaves early does not stop the game
        view, path = match.view, writer.path

    # The game is told only now, so that a closed pipe cannot cut the replay short.
    faulted = [seat for seat in SEATS if view.players[seat].fault]
    for seat in faulted:
        complain(f"war: {fault_sentence(view.players, seat)} {seed_and_file(setup.seed, path)}")
    if watch and has_program:  # during the game, a program's standard error would have spoilt the table
        has_left_early = not _watch(view, stream, delay)
    if verbose and not watch:
        say(stream, *event_lines(view, view.events, as_json))
    if as_json:
        print_json(result_fields(view, setup.seed, path))
    else:
        say(stream, *([] if has_left_early else summary(view)), seed_and_file(setup.seed, path))
    return Exit.BAD_INPUT if faulted else Exit.DONE


def _play_programs(setup: Setup, lineup: Lineup, destination: Destination) -> tuple[View, str | None]:
    """Play a game with a program in it, which must not find the seed or the stacks on disk meanwhile."""
    with closing(lineup):
        match = Match(setup, choosers=lineup.begin_game(SEATS))
        for seat, cause in lineup.not_started(SEATS).items():
            raise WarError(f"cannot start {setup.players[seat].name}: {cause}.")

        def play() -> None:
            deque(match.play_out(), maxlen=0)
            lineup.end_game(SEATS, match.view)

        def replay() -> bytes:
            return replay_bytes(lineup.with_faults(SEATS, setup), match.view.events)

        path = destination.write_after(play, auto_name(setup.seed), replay)
    return lineup.with_faults(SEATS, setup).view_after(match.view.events), path


def _seated(entrant: Entrant, seat: Seat) -> Player:
    """A level that was given no name is named after its seat."""
    player = entrant.player
    return player._replace(name=DEFAULT_NAMES[seat]) if player.name == player.level else player


def _open_replay(match: Match, to_come: Iterator[Event], destination: Destination) -> ReplayWriter:
    """Open the game's file. If another is in the way, the game is played now, so as to compare the two."""

    def whole() -> bytes:
        deque(to_come, maxlen=0)
        return replay_bytes(match.setup, match.view.events)

    header = replay_bytes(match.setup)
    file = destination.open(auto_name(match.setup.seed), header, whole)
    return ReplayWriter(file, header, complete=bool(file and file.was_occupied))


def _watch(view: View, stream: TextIO, delay: float | None, to_come: Iterable[Event] = ()) -> bool:
    from warcli.ui.screens.watch_screen import watch_game

    return watch_game(view, stream, delay, to_come=to_come)

"""`war auto`."""

from collections import deque
from contextlib import closing
from typing import Any

import click

from warcli.cli import options
from warcli.cli.output import destination_from, print_events, stream_for_people
from warcli.game.rules import Level
from warcli.json_output import print_json, result_fields
from warcli.match import Match
from warcli.replay.format import replay_bytes
from warcli.replay.write.recorder import Recorder
from warcli.replay.write.store import auto_name
from warcli.terminal.style import say
from warcli.terminal.words.summary import seed_and_file, summary


@click.command()
@options.level_options
@options.watch_options
@options.game_options
@options.output_options
@options.json_option
def auto(
    p1: Level,
    p2: Level,
    verbose: bool,
    watch: bool,
    delay: float | None,
    output: str | None,
    no_replay: bool,
    force: bool,
    as_json: bool,
    **game: Any,
) -> None:
    """Let the computer play a whole game. Example: war auto --seed 42 -v"""
    options.check_watch(watch, delay, as_json)
    destination = destination_from(output, no_replay, force, as_json)
    stream = stream_for_people(destination.path)
    setup = options.setup_from(game, options.computers(p1, p2))

    header = replay_bytes(setup)
    file = destination.open(
        auto_name(setup.seed), header, lambda: replay_bytes(setup, Match(setup).play_out())
    )
    with closing(Recorder(file, header, complete=bool(file and file.was_occupied))) as recorder:
        match = Match(setup, recorder.save)
        events = match.play_out()
        if watch:
            from warcli.terminal.screens.watch import watch_game

            watch_game(match.view, stream, delay, to_come=events)
        deque(events, maxlen=0)  # a watcher who leaves early does not stop the game

    # Told only now, so that a closed pipe cannot cut the replay short.
    if verbose and not watch:
        print_events(match.view, match.view.events, as_json, stream)
    if as_json:
        print_json(result_fields(match.view, setup.seed, recorder.path))
    else:
        say(stream, *summary(match.view), seed_and_file(setup.seed, recorder.path))

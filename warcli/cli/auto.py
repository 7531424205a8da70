"""`war auto`."""

from collections import deque
from contextlib import closing
from typing import Any

import click

from warcli.cli import options
from warcli.cli.output import destination_from, print_events, print_json, result_fields, stream_for_people
from warcli.game.rules import Level
from warcli.match import Match
from warcli.replay.format import replay_bytes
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

    recorder = destination.open(
        auto_name(setup.seed), replay_bytes(setup), whole=lambda: replay_bytes(setup, Match(setup).play_out())
    )
    with closing(recorder):
        match = Match(setup, recorder.save)
        events = match.play_out()
        if watch:
            from warcli.terminal.screens.watch import watch_game

            watch_game(setup, events, stream, delay)
        deque(events, maxlen=0)  # a watcher who leaves early does not stop the game

    # Told only now, so that a closed pipe cannot cut the replay short.
    if verbose and not watch:
        print_events(setup, match.history, as_json, stream)
    if as_json:
        print_json(result_fields(setup, match.history, recorder.path))
    else:
        say(stream, *summary(setup, match.history), seed_and_file(setup.seed, recorder.path))

"""One game of `war play` with its file: starting it, resuming it, and saying how it was left."""

import os
import sys
from typing import NamedTuple, TextIO, cast

from warcli.cli.main import Mismatch, complain
from warcli.cli.output import print_json, result_fields
from warcli.errors import WarError
from warcli.files import STANDARD_STREAM
from warcli.game.setup import Setup
from warcli.match import Match
from warcli.replay.format import replay_bytes
from warcli.replay.read.source import Unreadable, load
from warcli.replay.read.verify import Status, verify
from warcli.replay.write.store import Destination, Recorder, play_name, replay_folder
from warcli.saved.resume import latest_unfinished, reopen
from warcli.terminal.style import say
from warcli.terminal.words.events import resume_command
from warcli.terminal.words.summary import seed_and_file, summary
from warcli.text import counted, printable


class Sitting(NamedTuple):
    match: Match
    recorder: Recorder

    def report(self, as_json: bool, stream: TextIO, chart: bool) -> None:
        match, path = self.match, self.recorder.path
        result = result_fields(match.setup, match.history, path)
        if result["reason"]:
            say(
                stream,
                *summary(match.setup, match.history, chart_rows=3 * chart),
                seed_and_file(match.setup.seed, path),
            )
        else:
            result["seed"] = None  # it would give the hidden cards away
            can_resume = path and self.recorder.file and self.recorder.file.regular
            way_back = [resume_command(path)] if path and can_resume else []
            left = f"Left after {counted(cast(int, result['rounds']), 'round')}."
            say(stream, f"{left} The game is saved. To go on:" if way_back else left, *way_back)
        if as_json:
            print_json(result)


def start(setup: Setup, destination: Destination) -> Sitting:
    recorder = destination.open(play_name(), replay_bytes(setup))
    return Sitting(Match(setup, recorder.save), recorder)


def resume(path: str | None, destination: Destination) -> Sitting:
    """Go on with the game in a file, or with the latest."""
    if path == STANDARD_STREAM:
        raise WarError("--resume needs a file, because standard input is where the moves come from")
    path = path or latest_unfinished(replay_folder(), warn=complain)
    try:
        data = load(path)
    except Unreadable as error:
        raise WarError(f"{path}: {error}") from None
    verdict = verify(data)
    if verdict.status is Status.MISMATCH:
        raise Mismatch(f"{verdict.complaint(path)}. It cannot be resumed.")
    if not verdict.setup:
        raise WarError(verdict.complaint(path))
    if verdict.status is Status.VERIFIED:
        raise WarError(
            f"{path}: this game is finished. Watch it with 'war replay --watch', or start another."
        )

    so_far = replay_bytes(verdict.setup, verdict.events)
    in_place = destination.folder and os.path.realpath(destination.path or path) == os.path.realpath(path)
    recorder = reopen(path, data, so_far) if in_place else None
    if recorder is None:
        if in_place:
            destination = destination._replace(path=None)
        recorder = destination.open(play_name(), so_far)
    moved = (
        f" It stays as it is, and the game goes on in {recorder.path}."
        if recorder.path not in (path, None)
        else ""
    )
    say(sys.stderr, printable(f"Resuming {path}.{moved}"))
    return Sitting(Match(verdict.setup, recorder.save, verdict.events), recorder)

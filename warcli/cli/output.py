"""Where a command's results go, their JSON, and how it exits. The keys of the JSON are a promise."""

import sys
from collections.abc import Iterable
from enum import IntEnum
from typing import TextIO

from warcli.arena.protocol import json_lines, outcome_fields
from warcli.cli.options import refuse_together
from warcli.game.events import Event
from warcli.game.user_text import printable
from warcli.game.view import View
from warcli.storage.replay.replay_format import Fields, action_fields, fault_fields
from warcli.storage.replay.replay_writer import Destination, replay_folder
from warcli.storage.safe_files import STANDARD_STREAM, is_stdout
from warcli.ui.streams import say
from warcli.words.narrator import Narrator


class Exit(IntEnum):
    DONE = 0
    MISMATCH = 1
    BAD_INPUT = 2
    UNFINISHED = 3


def data_path(option: str, path: str | None, as_json: bool) -> str | None:
    """A file option's value, as `-` if it leads to standard output, which JSON then cannot share."""
    if not is_stdout(path):
        return path
    refuse_together(f"{option} {path}", {"--json": as_json})
    return STANDARD_STREAM


def stream_for_people(data_path: str | None) -> TextIO:
    return sys.stderr if data_path == STANDARD_STREAM else sys.stdout


def destination_from(output: str | None, no_replay: bool, force: bool, as_json: bool) -> Destination:
    if no_replay:
        refuse_together("--no-replay", {"-o": output})
        return Destination()
    return Destination(data_path("-o", output, as_json), replay_folder(), force)


def complain(message: str) -> None:
    say(sys.stderr, printable(message))


def json_line(fields: Fields) -> str:
    return json_lines(fields).rstrip()


def print_json(*objects: Fields) -> None:
    sys.stdout.write(json_lines(*objects))
    sys.stdout.flush()


def result_fields(view: View, seed: int | None, path: str | None) -> Fields:
    fields = {"seed": seed, **outcome_fields(view), "replay": path}
    faults = fault_fields(view.players)
    return fields | {"faults": faults} if faults else fields


def event_lines(view: View, events: Iterable[Event], as_json: bool) -> list[str]:
    if as_json:
        return [json_line(action_fields(event)) for event in events]
    narrator = Narrator(view)
    return [line for event in events for line in narrator.tell(event)]

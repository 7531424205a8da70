"""The JSON that scripts get. docs/scripting.md describes it, and its keys are a promise."""

import sys

from warcli.arena.protocol import json_lines, outcome_fields
from warcli.game.view import View
from warcli.storage.replay.format import Fields


def print_json(*objects: Fields) -> None:
    sys.stdout.write(json_lines(*objects))
    sys.stdout.flush()


def result_fields(view: View, seed: int | None, path: str | None) -> Fields:
    return {"seed": seed, **outcome_fields(view), "replay": path}

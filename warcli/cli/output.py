"""Where a command's results go, and their shape in JSON."""

import sys
from collections.abc import Iterable, Sequence
from typing import TextIO

from warcli.cli.options import refuse_together
from warcli.files import STANDARD_STREAM, is_stdout
from warcli.game.events import End, Event, Round
from warcli.game.rules import SEAT_NAMES
from warcli.game.setup import Setup
from warcli.replay.format import Fields, action_fields, player_fields, seat_name
from warcli.replay.write.store import Destination, replay_folder
from warcli.terminal.style import say
from warcli.terminal.words.events import Narrator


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


def print_json(*objects: Fields) -> None:
    import json

    sys.stdout.writelines(json.dumps(each) + "\n" for each in objects)
    sys.stdout.flush()


def print_events(setup: Setup, events: Iterable[Event], as_json: bool, stream: TextIO) -> None:
    if as_json:
        print_json(*map(action_fields, events))
    else:
        narrator = Narrator(setup)
        say(stream, *(line for event in events for line in narrator.tell(event)))


def setup_fields(setup: Setup) -> Fields:
    players = dict(zip(SEAT_NAMES, map(player_fields, setup.players), strict=True))
    return {"rules": setup.rules._asdict(), "players": players}


def result_fields(setup: Setup, events: Sequence[Event], path: str | None) -> Fields:
    """The result of a game as far as its events go."""
    rounds = [event for event in events if isinstance(event, Round)]
    end = events[-1] if events and isinstance(events[-1], End) else None
    return {
        "seed": setup.seed,
        "winner": end and seat_name(end.winner),
        "reason": end and end.reason,
        "rounds": len(rounds),
        "wars": sum(played.wars(setup.rules.war_cards) for played in rounds if played.is_war),
        "cards": dict(zip(SEAT_NAMES, rounds[-1].left if rounds else setup.new_game().sizes, strict=True)),
        **setup_fields(setup),
        "replay": path,
    }

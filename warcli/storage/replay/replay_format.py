"""The bytes of a replay.

They are written here and not by PyYAML, whose two dumpers differ from each other, because the same
game must give the same bytes everywhere.
"""

import re
from collections.abc import Iterable, Mapping
from typing import TYPE_CHECKING

from warcli.game.cards import DECK, NAMES, names
from warcli.game.events import Event, LifelineUsed, Round
from warcli.game.rules import P1, P2, SEAT_NAMES, SEATS, Allowance, Kind, Player, Rules, Seat
from warcli.game.user_text import CONTROL

if TYPE_CHECKING:  # arena/protocol.py imports this module, and must not be able to reach the engine
    from warcli.game.setup import Setup

FORMAT = "war-replay"
VERSIONS = (1, 2, 3, 4)

Fields = dict[str, object]

_YAML_WORDS = {"y", "n", "yes", "no", "on", "off", "true", "false", "null"}


def seat_name(seat: Seat | None) -> str | None:
    return None if seat is None else SEAT_NAMES[seat]


def version_for(setup: "Setup") -> int:
    """The oldest version that can hold this game, so that older releases read as many files as they can."""
    if any(each.fault for each in setup.players):
        return 4
    if setup.rules.lifelines is Allowance.REFILL or any(each.kind is Kind.PROGRAM for each in setup.players):
        return 3
    has_shuffled_side = setup.deal is not None and any(setup.deal.shuffled)
    return 2 if setup.rules.deck != len(DECK) or has_shuffled_side else 1


def rules_fields(rules: Rules) -> Fields:
    fields: Fields = rules._asdict()
    if rules.deck == len(DECK):
        del fields["deck"]
    return fields


def player_fields(player: Player) -> Fields:
    fields: Fields = {"name": player.name, "kind": player.kind}
    return fields | {"level": player.level} if player.level else fields


def fault_fields(players: Iterable[Player]) -> list[Fields]:
    """A game's faults, in seat order."""
    return [
        {"seat": seat, "round": player.fault.round, "cause": player.fault.cause}
        for seat, player in zip(SEAT_NAMES, players, strict=True)
        if player.fault
    ]


def action_fields(event: Event) -> Fields:
    """An event under the keys that it has in a replay and in JSON."""
    if isinstance(event, Round):
        p1, p2 = map(names, event.piles)
        won = seat_name(event.winner)
        return {"round": event.number, "p1": p1, "p2": p2, "won": won, "left": list(event.left)}
    if isinstance(event, LifelineUsed):
        fields: Fields = {"lifeline": event.lifeline, "by": seat_name(event.by)}
        if event.traded:
            fields["gave"], fields["got"] = (NAMES[card] for card in event.traded)
        return fields
    return {
        "end": event.reason,
        "winner": seat_name(event.winner),
        "rounds": event.rounds,
        "wars": event.wars,
    }


def action_line(event: Event) -> str:
    return f"- {_flow_mapping(action_fields(event))}\n"


def starts_like_an_action(text: bytes) -> bool:
    """Whether `text` agrees with the opening of every `action_line`, as far as it goes."""
    return b"- {".startswith(text[:3])


def header(setup: "Setup") -> str:
    players = [player_fields(player) | {"name": _text(player.name)} for player in setup.players]
    faults = [fault | {"cause": _text(str(fault["cause"]))} for fault in fault_fields(setup.players)]
    dealt = setup.new_game().dealt
    lines = [
        f"format: {FORMAT}",
        f"version: {version_for(setup)}",
        f"seed: {setup.seed}",
        f"rules: {_flow_mapping(rules_fields(setup.rules))}",
        "players:",
        f"  p1: {_flow_mapping(players[P1])}",
        f"  p2: {_flow_mapping(players[P2])}",
        *([f"deal: {setup.deal}"] if setup.deal else []),
        "stacks:",
        *(f"  {SEAT_NAMES[seat]}: {flow(names(dealt[seat]))}" for seat in SEATS),
        *(["faults:"] if faults else []),
        *(f"  - {_flow_mapping(fault)}" for fault in faults),
        "actions:",
    ]
    return "\n".join(lines) + "\n"


def replay_bytes(setup: "Setup", events: Iterable[Event] = ()) -> bytes:
    return (header(setup) + "".join(map(action_line, events))).encode()


def may_be_same_game(header: bytes, file: bytes) -> bool:
    """Whether a file begins like a game that has this header before it is played, and may yet have faults."""
    fixed = header.removesuffix(b"actions:\n")
    return fixed.startswith(file[: len(fixed)].replace(b"\nversion: 4\n", b"\nversion: 3\n"))


def flow(value: object) -> str:
    """A field's value in YAML's one-line style."""
    if isinstance(value, list):
        return f"[{', '.join(map(str, value))}]"
    return "null" if value is None else str(value)


def _flow_mapping(fields: Mapping[str, object]) -> str:
    return "{" + ", ".join([f"{key}: {flow(value)}" for key, value in fields.items()]) + "}"


def _text(text: str) -> str:
    """Quote a name or a cause, unless every YAML reader is sure to take it for the same text."""
    if re.fullmatch("[A-Za-z]( ?[A-Za-z0-9])*", text) and text.lower() not in _YAML_WORDS:
        return text
    escaped = text.replace("\\", "\\\\").replace('"', '\\"')
    return '"' + re.sub(f"[{CONTROL}]", lambda found: f"\\u{ord(found[0]):04x}", escaped) + '"'

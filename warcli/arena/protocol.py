"""The JSON that a program is sent: a turn and a result. Its keys are a promise."""

from collections.abc import Iterable

from warcli.game.cards import names
from warcli.game.rules import P1, SEAT_NAMES, SEATS, Player, Rules, Seat
from warcli.game.view import View
from warcli.storage.replay.replay_format import Fields, player_fields, rules_fields, seat_name


def json_lines(*objects: Fields) -> str:
    import json

    return "".join([json.dumps(each) + "\n" for each in objects])


def by_seat(values: Iterable[object]) -> Fields:
    return dict(zip(SEAT_NAMES, values, strict=True))


def setup_fields(rules: Rules, players: tuple[Player, Player]) -> Fields:
    return {"rules": rules_fields(rules), "players": by_seat(map(player_fields, players))}


def outcome_fields(view: View) -> Fields:
    """The public result of a game as far as it has got."""
    return {
        "winner": view.end and seat_name(view.end.winner),
        "reason": view.end and view.end.reason,
        "rounds": view.rounds,
        "wars": view.wars,
        "cards": by_seat(view.sizes),
        **setup_fields(view.rules, view.players),
    }


def turn_fields(view: View, seat: Seat = P1, with_chance: bool = True) -> Fields:
    """All that a player may know before a round. `seat` is the one that is asked."""
    first, second = stacks = view.knowledge.stacks
    numbers = {bag: number for number, bag in enumerate(dict.fromkeys(first + second))}
    return {
        "turn": view.rounds + 1,
        "cards": by_seat(view.sizes),
        "lifelines": by_seat(map(view.lifelines, SEATS)),
        **({"chance": _chance(view)} if with_chance else {}),
        "bags": [names(bag.cards) for bag in numbers],
        "stacks": by_seat([numbers[bag] for bag in stack] for stack in stacks),
        "seat": SEAT_NAMES[seat],
        "rules": rules_fields(view.rules),
    }


def _chance(view: View) -> float:
    from warcli.model.evaluation import chance_of_winning  # imported late, to keep start-up short

    return round(chance_of_winning(view), 4)

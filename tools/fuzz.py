"""Seeded mutations of replays and deals: `make fuzz`. The tests run the first few thousand."""

import json
import random
import re
from collections import Counter
from functools import cache
from pathlib import Path

import yaml

from tools.common import scaled
from warcli.errors import WarError
from warcli.game.deal import MAX_CARDS, parse_deal
from warcli.game.engine import Game
from warcli.game.events import FLIP, Use, Used
from warcli.game.rules import Rules
from warcli.replay.format import replay_bytes
from warcli.replay.read.verify import Status, verify

DATA = Path(__file__).parents[1] / "tests/data"
PIECES = [
    *"-:,[]{}#&*!|>'\"%@`?~\\/ \t\r\n\0\x1b\x850129AKTCSé♥\ufeff\u2028",
    *[
        "- ",
        ": ",
        "---\n",
        "...\n",
        "null",
        "true",
        "p1",
        "p2",
        "rest",
        "10",
        "-1",
        "1e3",
        "0x_",
        "2026-13-45",
    ],
    *[
        "&a ",
        "*a",
        "!!bool ",
        "<<: ",
        '"\\U99999999"',
        '"\\ud800"',
        "%YAML 9.9\n",
        "9" * 5_000,
        "[" * 50,
        "[]",
        "{}",
    ],
    *["swap", "trade", "actions:", "- {lifeline: swap, by: p1}\n", "deal: A / K\n"],
]
DEALS = [
    b"AS KH 7D / 3D 4D",
    b"A A A A / rest",
    "rest / 10♥, t, j♠".encode(),
    b"2 3 " * 52 + b"/" + b" A" * 104,
]


@cache
def replays():
    """The stored replays, each also in block style and as JSON."""
    found = [path.read_bytes() for path in sorted(DATA.glob("version-*/*.yaml"))]
    loaded = [yaml.safe_load(data) for data in found]
    return found * 3 + [dump(each).encode() for each in loaded for dump in (yaml.safe_dump, json.dumps)]


def mutate(data, chance):
    for _ in range(chance.choice([1, 1, 1, 2, 5])):
        parts = re.findall(chance.choice([rb"(?s).", rb"\w+|\W", rb".*\n|.+"]), data) or [b""]
        here, there = (chance.randrange(len(parts)) for _ in range(2))
        piece = chance.choice([chance.choice(PIECES).encode(), parts[there], bytes([chance.randrange(256)])])
        match chance.randrange(9):
            case 0:
                del parts[here:]
            case 1 | 2:
                del parts[here]
            case 3:
                parts[here], parts[there] = parts[there], parts[here]
            case 4 | 5:
                parts.insert(here, piece)
            case _:
                parts[here] = piece
        data = b"".join(parts)
    return data


def meaning(value):
    """What loaded YAML says, spelling aside. Written apart from the reader that it checks."""
    if isinstance(value, dict):
        return {key: meaning(item) for key, item in value.items()}
    if isinstance(value, list):
        return [
            part for item in value for part in ([meaning(item)] if isinstance(item, dict) else words(item))
        ]
    return words(value)


def words(text):
    if re.fullmatch(r"\s*[-+]?[\d_,]+\s*", text):
        return [int(text.replace(",", ""))]
    text = text.upper().replace("_", "-").replace("♥", "H").replace(",", " ")
    return [word for word in re.sub(r"\bT(?=[CDHS]\b)", "10", text).split() if word not in ("NULL", "~")]


def check_replay(seed):
    chance = random.Random(seed)
    data = mutate(chance.choice(replays()), chance)
    verdict = verify(data)
    if verdict.status is Status.VERIFIED:
        game, events = verdict.setup.new_game(), []
        for event in verdict.events[:-1]:
            events += game.apply(Use(event.lifeline, event.by) if isinstance(event, Used) else FLIP)
        assert game.end
        # The same forgiveness for JSON as the reader's; names are not compared.
        text = re.sub(r"(?i)(?<=\\)ud[89a-f]", "u00", data.decode("utf-8-sig"))
        text = text.replace("\t", " ") if text.lstrip().startswith("{") else text
        loader = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
        said, true = (yaml.load(each, loader) for each in (text, replay_bytes(verdict.setup, events)))
        for key in ("seed", "rules", "stacks", "actions"):
            assert meaning(said[key]) == meaning(true[key]), (seed, key)
    elif verdict.status is not Status.UNFINISHED:
        assert "\n" not in verdict.error and len(verdict.error) < 2_000, seed
    return str(verdict.status)


def check_deal(seed):
    chance = random.Random(seed)
    try:
        deal = parse_deal(mutate(chance.choice(DEALS), chance).decode(errors="surrogateescape"))
    except WarError:
        return "refused"
    sizes = Game(seed, Rules(), deal).sizes
    assert min(sizes) > 0 and sum(sizes) <= MAX_CARDS and parse_deal(str(deal)) == deal, seed
    return "accepted"


def main():
    for check in (check_replay, check_deal):
        print(check.__name__, dict(Counter(map(check, range(scaled(500_000, quick=100))))))


if __name__ == "__main__":
    main()

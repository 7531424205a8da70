"""Seeded mutations of replays, deals and notes: `make fuzz`. The tests run the first few thousand."""

import json
import os
import random
import re
import tempfile
from collections import Counter
from datetime import date
from functools import cache, partial
from multiprocessing import Pool
from pathlib import Path
from unittest.mock import patch

import yaml

from tools.common import check_bytes, scaled
from warcli.game.cards import DECKS
from warcli.game.deal import MAX_CARDS, parse_deal
from warcli.game.engine import Game
from warcli.game.errors import WarError
from warcli.game.events import choice_behind
from warcli.game.rules import Level, Rules
from warcli.storage.replay.replay_format import replay_bytes
from warcli.storage.replay.verifier import Status, verify_fully, verify_quickly
from warcli.storage.saved.record_file import RecordFile
from warcli.storage.saved.resuming import game_to_continue
from warcli.words.start_text import practice, record_in_words

DATA = Path(__file__).parents[1] / "tests/data"
DAY = date(2026, 12, 25)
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
    *[
        "shuffled",
        "shuffled ",
        "14",
        "11",
        "32",
        "36",
        "52",
        ", deck: 36",
        "version: 2\n",
        "9999-12-31",
        "0001-01-01",
    ],
]
DEALS = [
    b"AS KH 7D / 3D 4D",
    b"A A A A / rest",
    b"shuffled 14 13 12h 11 / Shuffled 7 8",
    b"rest / shuffled A K",
    "rest / 10♥, t, j♠".encode(),
    b"2 3 " * 52 + b"/" + b" A" * 104,
]


@cache
def replays():
    """The stored replays, each also in block style and as JSON."""
    found = [path.read_bytes() for path in sorted(DATA.glob("version-*/*.yaml"))]
    loaded = [yaml.safe_load(data) for data in found]
    dumps = yaml.safe_dump, partial(json.dumps, ensure_ascii=False)
    return found * 3 + [dump(each).encode() for each in loaded for dump in dumps]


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
    check = check_bytes(data)
    if verify_quickly(data):
        full = verify_fully(data)
        assert (full.status, full.setup, full.events) == check[:3], seed
    if check.status is Status.VERIFIED:
        game, events = check.setup.new_game(), []
        for event in check.events[:-1]:
            events += game.apply(choice_behind(event))
        assert game.end
        loader = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
        said, true = (yaml.load(each, loader) for each in (data, replay_bytes(check.setup, events)))
        for key in ("seed", "rules", "stacks", "actions"):
            assert meaning(said[key]) == meaning(true[key]), (seed, key)
    elif check.status is not Status.UNFINISHED:
        assert "\n" not in check.error and len(check.error) < 2_000, seed
    return str(check.status)


def check_deal(seed):
    chance = random.Random(seed)
    deck = chance.choice(list(DECKS))
    try:
        deal = parse_deal(mutate(chance.choice(DEALS), chance).decode(errors="surrogateescape"), deck)
    except WarError:
        return "refused"
    sizes = Game(seed, Rules(deck=deck), deal).sizes
    assert min(sizes) > 0 and sum(sizes) <= MAX_CARDS and parse_deal(str(deal), deck) == deal, seed
    return "accepted"


@cache
def sample_record():
    return b"".join(path.read_bytes() for path in sorted(DATA.glob("notes-*/games.jsonl")))


def check_record(seed):
    """All that the start screen asks must be answered, and a new note must not be lost."""
    with tempfile.TemporaryDirectory() as folder, patch.dict(os.environ, WAR_DATA_DIR=folder):
        Path(folder, "games.jsonl").write_bytes(mutate(sample_record(), random.Random(seed)))
        RecordFile().write("day", date=str(DAY))
        record = (record_file := RecordFile()).record
    assert record.days_in_a_row(DAY) and not game_to_continue(record), seed
    assert practice(record) and len(record_in_words(record, Level.HARD)) <= 2, seed
    return "some passed over" if record_file.problem else "all read"


def main():
    with Pool() as pool:
        for check, cases in ((check_replay, 500_000), (check_deal, 500_000), (check_record, 50_000)):
            outcomes = pool.imap_unordered(check, range(scaled(cases, quick=100)), chunksize=100)
            print(check.__name__, dict(Counter(outcomes)), flush=True)


if __name__ == "__main__":
    main()

import json
import re

import pytest
import yaml

from tests.shell import EXAMPLE, ROOT, STORED
from tools.common import check_bytes
from tools.fuzz import check_deal, check_replay
from warcli.storage.replay.verifier import Status

pytestmark = pytest.mark.usefixtures("either_parser")


def dumped(dump, **options):
    return lambda text: dump(yaml.safe_load(text), **options)


RESAVED = {
    "CRLF": lambda text: text.replace("\n", "\r\n"),
    "CR": lambda text: text.replace("\n", "\r"),
    "BOM": lambda text: text.encode("utf-8-sig"),
    "UTF-16": lambda text: text.replace("\n", "\r\n").encode("utf-16"),
    "UTF-16 big-endian": lambda text: f"\ufeff{text}".encode("utf-16-be"),
    "document marks": lambda text: f"%YAML 1.1\n---\n{text}...\n",
    "comments and blank lines": lambda text: "# mine\n" + text.replace("\n", "  # so\n\n") + "# - {end",
    "no final newline": lambda text: text.rstrip(),
    "indented": lambda text: text.replace("\n- ", "\n  - "),
    "a note that is called faults": lambda text: f"faults: none that I saw\n{text}",
    "unknown top-level keys": lambda text: f"note: [a, {{b: c}}]\n{text}saved: 2026-13-45\n",
    "block style with sorted keys": dumped(yaml.safe_dump),
    "block style without final newline": lambda text: dumped(yaml.safe_dump, sort_keys=False)(text).rstrip(),
    "flow style": dumped(yaml.safe_dump, default_flow_style=True, allow_unicode=True),
    "JSON as jq writes it": dumped(json.dumps, indent=2, ensure_ascii=False),
    "compact JSON": dumped(json.dumps, separators=(",", ":"), ensure_ascii=False),
    "quoted numbers": lambda text: re.sub(r"(?:(?<=[:,] )|(?<=\[))(\d+)(?=[,\]}\n])", r"'\1'", text),
    "grouped numbers": lambda text: text.replace("max_rounds: 10000", "max_rounds: 10_000"),
    "lower-case cards": lambda text: re.sub(r"\b(10|[2-9JQKA])[CDHS]\b", lambda card: card[0].lower(), text),
    "T and suit symbols": lambda text: re.sub(
        r"\b(\d+|[JQKA])H\b", r"\1♥", re.sub(r"\b10(?=[CDHS])", "T", text)
    ),
    "cards without commas": lambda text: re.sub(r"(?<=[\dJQKA][CDHS]), (?=\w+[,\]])", "  ", text),
    "values in capitals": lambda text: text.replace("all-cards", "ALL_CARDS").replace("won: p1", "won: P1"),
}


@pytest.mark.parametrize(
    "path",
    [
        STORED / "friends.yaml",
        ROOT / "tests/data/version-2/deck-32-and-rest.yaml",
        ROOT / "replays/examples/triple-war.yaml",
    ],
    ids=lambda path: path.name,
)
@pytest.mark.parametrize("way", RESAVED)
@pytest.mark.stress
def test_a_replay_saved_again_tells_the_same_game(path, way):
    data = RESAVED[way](path.read_text("utf-8"))
    check = check_bytes(data if isinstance(data, bytes) else data.encode())
    assert check.status is Status.VERIFIED
    assert check == check_bytes(path.read_bytes())


def edited(old, new):
    assert old in EXAMPLE
    return EXAMPLE.replace(old, new, 1).encode()


@pytest.mark.parametrize(
    ("cause", "line", "data"),
    [
        ("empty", None, b""),
        ("empty", None, b"# nothing\n"),
        ("not text in UTF-8", 1, b"\x89PNG\r\n\x1a\n\0\0"),
        ("characters are not allowed", 22, EXAMPLE.encode() + bytes(100)),
        ("UTF-16 with a byte-order mark", 1, EXAMPLE.encode("utf-16-le")),
        ("UTF-16 with a byte-order mark", 1, EXAMPLE.encode("utf-32")),
        ("not text in UTF-8", 21, EXAMPLE.encode("utf-16")[:-3]),
        ("not text in UTF-8", 6, EXAMPLE.replace("Player 1", "Åse").encode("cp1252")),
        ("not text in UTF-8", 9_006, b"# a\n" * 9_000 + EXAMPLE.replace("Player 1", "Åse").encode("cp1252")),
        ("characters are not allowed", 7, edited("CPU", "C\x1bPU")),
        ("not a replay", 1, b"Dear diary\n"),
        ("not a replay", 1, b"- 1\n- 2\n"),
        ("not a replay", None, b"name: ci\nactions: [checkout]\n"),
        ("not valid YAML", 15, edited("[7, 6]}", "[7, 6]")),
        ("starts '```yaml'", 1, f"```yaml\n{EXAMPLE}```\n".encode()),
        (r"starts 'seed:\xa093'", 3, edited("seed: ", "seed:\xa0")),
        (r"starts '- {round:\xa02,", 15, edited("round: 2", "round:\xa02")),
        (r"starts '\tp1: {", 6, edited("  p1", "\tp1")),
        ("starts '> format", 1, re.sub("(?m)^", "> ", EXAMPLE).encode()),
        ("starts '- {round: 1,", 8, edited("deal:", "- {round: 1, p1: []}\ndeal:")),
        ("upgrade", 2, edited("version: 1", "version: 99")),
        ("upgrade", 3, b"actions: [{peek: p1}]\nformat: war-replay\nversion: 99\n"),
        ("'40' is not a deck", 4, edited("10000", "10000, deck: 40")),
        ("has a 2", 8, edited("10000", "10000, deck: 36")),
        ("'version' is missing", None, edited("version: 1\n", "")),
        ("'seed' is missing", None, edited("seed: 93\n", "")),
        ("'True' is not a whole number", 3, edited("seed: 93", "seed: True")),
        ("'9.3e1' is not a whole number", 3, edited("seed: 93", "seed: 9.3e1")),
        ("'0x_' is not a whole number", 3, edited("seed: 93", "seed: 0x_")),
        ("out of range", 3, edited("seed: 93", f"seed: {2**64}")),
        ("out of range", 3, edited("seed: 93", "seed: -1")),
        ("too long for a number", 3, edited("seed: 93", "seed: " + "9" * 5000)),
        ("single value", 3, edited("seed: 93", "seed: [93]")),
        ("'seed' appears twice", 4, edited("seed: 93", "seed: 93\nseed: 93")),
        ("'won' appears twice", 13, edited("won: p1", "won: p2, won: p1")),
        ("aliases", 3, edited("seed: 93", "seed: &a 93")),
        ("aliases", 13, edited("[KH]", "[*a]")),
        ("aliases", 13, edited("won: p1", "*a : p1")),
        ("tags", 3, edited("seed: 93", "seed: !!bool x")),
        ("tags", 13, edited("[KH]", "!!python/tuple [KH]")),
        ("plain text", 3, edited("seed: 93", "[a]: 1\nseed: 93")),
        ("second YAML document", 22, f"{EXAMPLE}---\n{EXAMPLE}".encode()),
        ("nests more than 20", 3, edited("seed: 93", "seed: " + "[" * 30 + "]" * 30)),
        ("nest", 3, edited("seed: 93", "seed: " + "[" * 100_000)),
        ("more values than any game", 13, edited("[KH]", "[" + "KH, " * 2_000 + "]")),
        ("'war_cards': 26 is out of range", 4, edited("war_cards: 3", "war_cards: 26")),
        ("'pickup': 'random' is unknown", 4, edited("shuffled", "random")),
        ("unknown key 'jokers'", 4, edited("war_cards", "jokers: 2, war_cards")),
        ("lacks the key 'short_war'", 4, edited("short_war: lose, ", "")),
        ("'kind': 'robot'", 7, edited("kind: cpu", "kind: robot")),
        ("one / between", 8, edited(" / ", " ")),
        ("'actions' must be a list", 12, EXAMPLE[: EXAMPLE.index("\n- ")].encode() + b" 5\n"),
        ("unknown key 'note'", 13, edited("won: p1", "note: hi, won: p1")),
        ("lacks the key 'left'", 13, edited(", left: [8, 5]", "")),
        ("lacks the key 'gave'", 14, edited("gave: AD, ", "")),
        ("unknown key 'gave'", 16, edited("swap, by: p1", "swap, by: p1, gave: AD")),
        ("'peek' is unknown", 16, edited("swap", "peek")),
        ("'p3' is not a seat", 16, edited("by: p1", "by: p3")),
        ("round, lifeline or end", 16, edited("{lifeline: swap, by: p1}", "swap")),
        ("'1H' is not a card", 13, edited("[KH]", "[1H]")),
        ("no game has more than 208", 13, edited("[KH]", "[" + "KH, " * 209 + "]")),
        ("no suit", 13, edited("[KH]", "[K]")),
        ("list of cards", 13, edited("[KH]", "KH")),
        ("two stack sizes", 13, edited("[8, 5]", "[8]")),
    ],
    ids=lambda value: "" if isinstance(value, bytes) else str(value),
)
def test_a_file_that_is_not_a_replay_is_refused_with_the_cause(cause, line, data):
    check = check_bytes(data)
    assert (check.status, check.line) == (Status.UNREADABLE, line)
    assert cause in check.error
    assert len(check.error) < 300


def test_a_header_of_too_many_values_is_refused(monkeypatch):
    monkeypatch.setattr("warcli.storage.replay.yaml_reader.MAX_HEADER_VALUES", 200)
    assert check_bytes(EXAMPLE.encode()).status is Status.VERIFIED
    assert (
        "more values than any game" in check_bytes(edited("seed", "notes: [" + "a," * 200 + "]\nseed")).error
    )


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_long_file_is_decoded_whole(encoding):
    assert check_bytes(f"# {'🂡李' * 50_000}\n{EXAMPLE}".encode(encoding)).status is Status.VERIFIED


def test_a_tab_in_a_quoted_name_is_a_tab():
    assert check_bytes(edited("Player 1", '"a\tb"')).setup.players[0].name == "a\tb"


def test_json_with_tabs_is_read_by_libyaml_and_else_refused_with_its_line():
    check = check_bytes(json.dumps(yaml.safe_load(EXAMPLE), indent="\t").encode())
    wanted = (Status.VERIFIED, None) if hasattr(yaml, "CBaseLoader") else (Status.UNREADABLE, 2)
    assert (check.status, check.line) == wanted


def as_json(name, **options):
    replay = yaml.safe_load(EXAMPLE)
    replay["players"]["p1"]["name"] = name
    return json.dumps(replay, **options).encode()


@pytest.mark.parametrize(
    ("name", "ensure_ascii"), [("Åse 李 \\ud83c\\udca1", True), ("🂡 👍🏽", False), ("🂡 👍🏽", True)]
)
def test_a_name_survives_pythons_json(name, ensure_ascii):
    assert check_bytes(as_json(name, ensure_ascii=ensure_ascii)).setup.players[0].name == name


def test_a_line_of_utf_16_is_not_shown_as_nonsense():
    check = check_bytes(EXAMPLE.replace("seed: 93", "seed: x").encode("utf-16"))
    assert (check.line, check.error) == (3, "'seed': 'x' is not a whole number")


@pytest.mark.parametrize(
    ("torn", "status"),
    [
        ("- {lifeline: s", Status.UNFINISHED),
        ("- {lifeline: shuffle, by: p2", Status.UNFINISHED),
        ("- {lifeline: trade, by: p", Status.UNFINISHED),
        ("- {lifeline: trade, by: p2", Status.UNREADABLE),  # it is spent
        ("- {lifeline: swap, by: p1, gave", Status.UNREADABLE),
        ("- {round: 2, p1: [", Status.UNFINISHED),
        ("- {round: 3", Status.UNREADABLE),
    ],
)
def test_a_torn_line_is_set_aside_only_if_it_could_have_come_next(torn, status):
    assert check_bytes((EXAMPLE[: EXAMPLE.index("- {round: 2")] + torn).encode()).status is status


@pytest.mark.stress
def test_mutated_replays_never_crash_or_verify_wrongly():
    cases = 500 if hasattr(yaml, "CBaseLoader") else 100  # the Python parser is slow
    assert set(map(check_replay, range(cases))) >= {Status.VERIFIED, Status.MISMATCH, Status.UNREADABLE}


def test_mutated_deals_are_playable_or_refused():
    assert set(map(check_deal, range(500))) == {"accepted", "refused"}

"""The one reader: a file's bytes to the game that it tells of. Whether that is true is for `verify`."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

from warcli.game.cards import DECK, Pile, parse_deck
from warcli.game.deal import parse_deal
from warcli.game.errors import WarError
from warcli.game.events import Event
from warcli.game.randomness import SEEDS
from warcli.game.rules import (
    MAX_ROUNDS,
    SEAT_NAMES,
    WAR_CARDS,
    Allowance,
    Kind,
    Level,
    Pickup,
    Player,
    Rules,
    ShortWar,
)
from warcli.game.setup import Setup
from warcli.game.text import listed, quoted
from warcli.storage.replay.document import NULLS, Document, Raw
from warcli.storage.replay.fields import as_event, as_mapping, as_number, as_pile, as_text, as_word
from warcli.storage.replay.format import FORMAT, VERSIONS, starts_like_an_action
from warcli.storage.replay.source import Unreadable, as_yaml, pasting_damage


class Replay(NamedTuple):
    setup: Setup
    stacks: list[tuple[int, Pile]]  # each with its line, like the two below
    actions: list[tuple[int, Event]]
    torn: tuple[int, bytes] | None  # a last line that breaks off


def read(data: bytes) -> Replay:
    text = as_yaml(data)
    try:
        return _read_text(text)
    except Unreadable as error:
        raise pasting_damage(text, error.line) or error from None


def _read_text(text: bytes) -> Replay:
    text, torn = _split_torn_line(text)
    document = Document(text)
    actions, fault = [], None
    for line, raw in document.actions():
        try:
            actions.append((line, as_event(raw)))
        except WarError as error:
            # A newer version or a foreign file is the likelier cause, and with sorted keys those come last.
            fault = fault or Unreadable(str(error), line)
            if "format" in document.header and "version" in document.header:
                break
    header = _Header(document)
    version = header.version()
    if fault:
        raise fault
    setup, stacks = header.setup(version), header.stacks()
    if torn and list(document.header)[-1] != "actions":
        raise Unreadable("the last line breaks off, and is not an action", torn[0])
    return Replay(setup, stacks, actions, torn)


def _split_torn_line(text: bytes) -> tuple[bytes, tuple[int, bytes] | None]:
    """Set aside a last line that looks like the start of an action, as a crash leaves it."""
    start = text.rfind(b"\n") + 1
    last = text[start:].lstrip(b" ")
    if start and last and starts_like_an_action(last) and b"}" not in last:
        return text[:start], (text.count(b"\n") + 1, last)
    return text, None


class _Header:
    """Everything but the actions."""

    def __init__(self, document: Document) -> None:
        self._values = document.header
        self._lines = document.lines

    def version(self) -> int:
        said = self._values.get("format")
        if not isinstance(said, str) or said.strip().lower().replace("_", "-") != FORMAT:
            raise Unreadable(
                f"not a replay: it does not say 'format: {FORMAT}'", self._lines.get(("format",))
            )
        with self._at("version") as raw:
            version = as_text(raw, "version")
            known = list(map(str, VERSIONS))
            if (number := version.strip().lstrip("0")) not in known:
                raise WarError(
                    f"the file has format version {quoted(version)}, and this war reads {listed(known)}: "
                    "upgrade it"
                )
            return int(number)

    def setup(self, version: int) -> Setup:
        with self._at("seed") as raw:
            seed = as_number(raw, "seed", SEEDS)
        rules, deal = self._rules(version), None
        if self._values.get("deal", "") not in NULLS:
            with self._at("deal") as raw:
                deal = parse_deal(as_text(raw, "deal"), rules.deck)
                if any(deal.shuffled) and version < 2:
                    raise WarError("a 'shuffled' side needs 'version: 2'")
        with self._at("actions") as raw:
            if raw != [] and raw not in NULLS:
                raise WarError("'actions' must be a list")
        with self._at("players") as raw:
            as_mapping(raw, "'players'", SEAT_NAMES)
        first, second = (self._player(seat, version) for seat in SEAT_NAMES)
        return Setup(seed, rules, (first, second), deal)

    def stacks(self) -> list[tuple[int, Pile]]:
        with self._at("stacks") as raw:
            as_mapping(raw, "'stacks'", SEAT_NAMES)
        stacks = []
        for seat in SEAT_NAMES:
            with self._at("stacks", seat) as raw:
                stacks.append((self._lines["stacks", seat], as_pile(raw, seat)))
        return stacks

    def _rules(self, version: int) -> Rules:
        with self._at("rules") as raw:
            has_deck = isinstance(raw, dict) and "deck" in raw
            if has_deck and version < 2:
                raise WarError("the rule 'deck' needs 'version: 2'")
            rules = as_mapping(raw, "'rules'", [key for key in Rules._fields if key != "deck" or has_deck])
            lifelines = as_word(rules["lifelines"], "lifelines", Allowance)
            if lifelines is Allowance.REFILL and version < 3:
                raise WarError("'lifelines: refill' needs 'version: 3'")
            return Rules(
                as_number(rules["war_cards"], "war_cards", WAR_CARDS),
                as_word(rules["pickup"], "pickup", Pickup),
                as_word(rules["short_war"], "short_war", ShortWar),
                lifelines,
                as_number(rules["max_rounds"], "max_rounds", MAX_ROUNDS),
                parse_deck(as_text(rules["deck"], "deck")) if has_deck else len(DECK),
            )

    def _player(self, seat: str, version: int) -> Player:
        with self._at("players", seat) as raw:
            kind = as_word(raw.get("kind", Kind.HUMAN), "kind", Kind) if isinstance(raw, dict) else Kind.HUMAN
            if kind is Kind.PROGRAM and version < 3:
                raise WarError("'kind: program' needs 'version: 3'")
            is_cpu = kind is Kind.CPU
            player = as_mapping(
                raw, f"player {seat}", ["name", "kind", "level"] if is_cpu else ["name", "kind"]
            )
            level = as_word(player["level"], "level", Level) if is_cpu else None
            return Player(as_text(player["name"], "name"), kind, level)

    @contextmanager
    def _at(self, key: str, inner: str | None = None) -> Iterator[Raw]:
        """The value under a key. A fault found in it gets the key's line."""
        if key not in self._values:
            raise Unreadable(f"the key '{key}' is missing: the file is incomplete")
        raw = self._values[key]
        try:
            yield raw[inner] if inner and isinstance(raw, dict) else raw
        except WarError as error:
            raise Unreadable(str(error), self._lines[(key, inner) if inner else (key,)]) from None

"""From a file's bytes to the game that it tells of. `verify` finds out whether the engine agrees."""

import io
import re
from codecs import BOM_UTF16_BE, BOM_UTF16_LE
from collections import deque
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from functools import lru_cache
from itertools import islice
from typing import NamedTuple

from warcli.game.cards import DECK, Card, Pile, parse_card, parse_deck, split_cards
from warcli.game.deal import MAX_CARDS, parse_deal
from warcli.game.errors import Unreadable, WarError
from warcli.game.events import End, Event, LifelineUsed, Reason, Round
from warcli.game.randomness import SEEDS
from warcli.game.rules import (
    MAX_ROUNDS,
    P1,
    P2,
    SEAT_NAMES,
    WAR_CARDS,
    Allowance,
    Fault,
    Kind,
    Level,
    Lifeline,
    Pickup,
    Player,
    Rules,
    Seat,
    ShortWar,
)
from warcli.game.setup import Setup
from warcli.game.user_text import W, listed, parse_number, parse_word, quoted
from warcli.storage.replay.replay_format import FORMAT, VERSIONS, starts_like_an_action
from warcli.storage.replay.yaml_reader import NULLS, Document, Raw

_LONGEST_CARDS = 500  # characters in one list item, which may be several cards with only spaces between
_LONGEST_SHOWN = 40  # bytes of a line that could not be read


class Replay(NamedTuple):
    """What a file says, before it is checked. The number in each pair is a line of the file."""

    setup: Setup
    stacks: list[tuple[int, Pile]]
    actions: list[tuple[int, Event]]
    torn: tuple[int, bytes] | None  # a last line that breaks off


def read(data: bytes) -> Replay:
    try:
        return _read(data)
    except Unreadable as error:
        raise _showing_its_line(error, data) from None


def read_setup(start: bytes) -> Setup:
    """The setup in the lines that come before a replay's stacks."""
    document = Document(start + b"\nactions:")
    deque(document.actions(), maxlen=0)
    header = _Header(document)
    return header.setup(header.version())


def _read(data: bytes) -> Replay:
    whole_lines, torn = _split_torn_line(data)
    document = Document(whole_lines)
    actions, bad_action = [], None
    for line, raw in document.actions():
        try:
            actions.append((line, _as_event(raw)))
        except WarError as error:
            # A newer version or a foreign file is the likelier cause, and with sorted keys those come last.
            bad_action = bad_action or Unreadable(str(error), line)
            if "format" in document.header and "version" in document.header:
                break
    header = _Header(document)
    version = header.version()
    if bad_action:
        raise bad_action
    setup, stacks = header.setup(version), header.stacks()
    ends_with_actions = list(document.header)[-1] == "actions"
    if torn and not ends_with_actions:
        raise Unreadable("the last line breaks off, and is not an action", torn[0])
    return Replay(setup, stacks, actions, torn)


def _showing_its_line(error: Unreadable, data: bytes) -> Unreadable:
    """With escapes for what cannot be seen, such as a tab or a no-break space."""
    line = next(islice(io.BytesIO(data), error.line - 1, None), b"") if error.line else b""
    if not line.strip() or data.startswith((BOM_UTF16_LE, BOM_UTF16_BE)):  # UTF-16 would show as nonsense
        return error
    shown = line[:_LONGEST_SHOWN].rstrip(b"\r\n").decode(errors="replace")
    return Unreadable(f"{error}. The line starts {shown!r}", error.line)


def _split_torn_line(data: bytes) -> tuple[bytes, tuple[int, bytes] | None]:
    """Set aside a last line that looks like the start of an action, as a crash leaves it."""
    start = data.rfind(b"\n") + 1
    last = data[start:].lstrip(b" ")
    is_open_action = last != b"" and starts_like_an_action(last) and b"}" not in last
    if start > 0 and is_open_action:
        return data[:start], (data.count(b"\n") + 1, last)
    return data, None


class _Header:
    """Reads everything in a replay but its actions."""

    def __init__(self, document: Document) -> None:
        self._values = document.header
        self._lines = document.lines

    def version(self) -> int:
        said = self._values.get("format")
        is_our_format = isinstance(said, str) and said.strip().lower().replace("_", "-") == FORMAT
        if not is_our_format:
            raise Unreadable(
                f"not a replay: it does not say 'format: {FORMAT}'", self._lines.get(("format",))
            )
        with self._at("version") as raw:
            version = _as_text(raw, "version")
            known = list(map(str, VERSIONS))
            if (number := version.strip().lstrip("0")) not in known:
                raise WarError(
                    f"the file has format version {quoted(version)}, and this war reads {listed(known)}: "
                    "upgrade it"
                )
            return int(number)

    def setup(self, version: int) -> Setup:
        with self._at("seed") as raw:
            seed = _as_number(raw, "seed", SEEDS)
        rules, deal = self._rules(), None
        is_deal_given = self._values.get("deal", "") not in NULLS
        if is_deal_given:
            with self._at("deal") as raw:
                deal = parse_deal(_as_text(raw, "deal"), rules.deck)
        with self._at("actions") as raw:
            if not (isinstance(raw, list) or raw in NULLS):
                raise WarError("'actions' must be a list")
        with self._at("players") as raw:
            _as_mapping(raw, "'players'", SEAT_NAMES)
        players = [self._player(seat) for seat in SEAT_NAMES]
        if version >= 4 or self._lists_faults():
            with self._at("faults") as raw:
                _add_faults(raw, players)
        return Setup(seed, rules, (players[P1], players[P2]), deal)

    def _lists_faults(self) -> bool:
        """Whatever the version says. Before version 4, `faults` may also be a note of the file's owner."""
        raw = self._values.get("faults")
        return isinstance(raw, list) and any(isinstance(item, dict) for item in raw)

    def stacks(self) -> list[tuple[int, Pile]]:
        with self._at("stacks") as raw:
            _as_mapping(raw, "'stacks'", SEAT_NAMES)
        stacks = []
        for seat in SEAT_NAMES:
            with self._at("stacks", seat) as raw:
                stacks.append((self._lines["stacks", seat], _as_pile(raw, seat)))
        return stacks

    def _rules(self) -> Rules:
        with self._at("rules") as raw:
            has_deck = isinstance(raw, dict) and "deck" in raw
            rules = _as_mapping(raw, "'rules'", [key for key in Rules._fields if key != "deck" or has_deck])
            return Rules(
                _as_number(rules["war_cards"], "war_cards", WAR_CARDS),
                _as_word(rules["pickup"], "pickup", Pickup),
                _as_word(rules["short_war"], "short_war", ShortWar),
                _as_word(rules["lifelines"], "lifelines", Allowance),
                _as_number(rules["max_rounds"], "max_rounds", MAX_ROUNDS),
                parse_deck(_as_text(rules["deck"], "deck")) if has_deck else len(DECK),
            )

    def _player(self, seat: str) -> Player:
        with self._at("players", seat) as raw:
            is_cpu = isinstance(raw, dict) and _as_word(raw.get("kind", Kind.HUMAN), "kind", Kind) is Kind.CPU
            keys = ["name", "kind", "level"] if is_cpu else ["name", "kind"]
            player = _as_mapping(raw, f"player {seat}", keys)
            level = _as_word(player["level"], "level", Level) if is_cpu else None
            return Player(_as_text(player["name"], "name"), _as_word(player["kind"], "kind", Kind), level)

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


# The rest turns raw values into the game's own types, with a message that names the key if one is wrong.


def _as_text(raw: Raw, key: str) -> str:
    if not isinstance(raw, str):
        raise WarError(f"'{key}' must be a single value, not a list or a mapping")
    if not raw.isascii() and re.search("[\ud800-\udfff]", raw):  # libyaml refuses these by itself
        raise WarError(f"'{key}' has an escape that is not a character")
    return raw


def _as_number(raw: Raw, key: str, allowed: range | None = None) -> int:
    text = _as_text(raw, key)
    try:
        return parse_number(text, allowed)
    except WarError as error:
        raise WarError(f"'{key}': {error}") from None


def _as_word(raw: Raw, key: str, words: type[W]) -> W:
    text = _as_text(raw, key)
    try:
        return parse_word(text, words)
    except WarError as error:
        raise WarError(f"'{key}': {error}") from None


def _as_mapping(raw: Raw, what: str, keys: Collection[str]) -> dict[str, Raw]:
    """A mapping with exactly these keys, since a check must not skip what it does not understand."""
    if not isinstance(raw, dict):
        raise WarError(f"{what} must be a mapping with the keys {listed(list(keys))}")
    for key in raw:
        if key not in keys:
            raise WarError(f"{what} has the unknown key {quoted(key)}: its keys are {listed(list(keys))}")
    for key in keys:
        if key not in raw:
            raise WarError(f"{what} lacks the key '{key}'")
    return raw


def _as_pile(raw: Raw, key: str) -> Pile:
    if type(raw) is not list:
        raise WarError(f"'{key}' must be a list of cards, such as [KH, 7S]")
    cards = [card for item in raw for card in _cards(_as_text(item, f"a card in {key}"))]
    if len(cards) > MAX_CARDS:
        raise WarError(f"'{key}' has {len(cards):,} cards, and no game has more than {MAX_CARDS}")
    return tuple(cards)


def _add_faults(raw: Raw, players: list[Player]) -> None:
    if type(raw) is not list:
        raise WarError("'faults' must be a list")
    for item in raw:
        fields = _as_mapping(item, "a fault", ["seat", "round", "cause"])
        seat = _as_seat(fields["seat"], "seat")
        can_fault = players[seat].kind is Kind.PROGRAM and not players[seat].fault
        if not can_fault:
            raise WarError("only a program can have a fault, and only one in a game")
        fault = Fault(_as_number(fields["round"], "round", MAX_ROUNDS), _as_text(fields["cause"], "cause"))
        players[seat] = players[seat]._replace(fault=fault)


def _as_event(raw: Raw) -> Event:
    if type(raw) is dict:
        if "round" in raw:
            return _as_round(raw)
        if "lifeline" in raw:
            return _as_lifeline(raw)
        if "end" in raw:
            return _as_end(raw)
    raise WarError("an action must be a mapping with the key round, lifeline or end")


def _as_round(raw: dict[str, Raw]) -> Round:
    _as_mapping(raw, "a round", ["round", "p1", "p2", "won", "left"])
    left = raw["left"]
    if type(left) is not list or len(left) != 2:
        raise WarError("'left' must be a list of the two stack sizes, such as [27, 25]")
    return Round(
        _as_number(raw["round"], "round"),
        (_as_pile(raw["p1"], "p1"), _as_pile(raw["p2"], "p2")),
        _as_winner(raw["won"], "won"),
        (_as_number(left[0], "left"), _as_number(left[1], "left")),
    )


def _as_lifeline(raw: dict[str, Raw]) -> LifelineUsed:
    lifeline = _as_word(raw["lifeline"], "lifeline", Lifeline)
    is_trade = lifeline is Lifeline.TRADE
    _as_mapping(raw, f"a {lifeline}", ["lifeline", "by", "gave", "got"] if is_trade else ["lifeline", "by"])
    traded = (_as_card(raw["gave"], "gave"), _as_card(raw["got"], "got")) if is_trade else None
    return LifelineUsed(lifeline, _as_seat(raw["by"], "by"), traded)


def _as_end(raw: dict[str, Raw]) -> End:
    _as_mapping(raw, "the end", ["end", "winner", "rounds", "wars"])
    return End(
        _as_word(raw["end"], "end", Reason),
        _as_winner(raw["winner"], "winner"),
        _as_number(raw["rounds"], "rounds"),
        _as_number(raw["wars"], "wars"),
    )


def _as_winner(raw: Raw, key: str) -> Seat | None:
    return None if raw in NULLS else _as_seat(raw, key)


def _as_seat(raw: Raw, key: str) -> Seat:
    text = _as_text(raw, key)
    if (name := text.strip().lower()) not in SEAT_NAMES:
        raise WarError(f"'{key}': {quoted(text)} is not a seat: use p1 or p2")
    return SEAT_NAMES.index(name)


def _as_card(raw: Raw, key: str) -> Card:
    cards = _cards(_as_text(raw, key))
    if len(cards) != 1:
        raise WarError(f"'{key}' must be one card")
    return cards[0]


@lru_cache(256)
def _cards(text: str) -> Pile:
    if not 0 < len(text) <= _LONGEST_CARDS:
        raise WarError(f"{quoted(text)} is not a card")
    return tuple(map(parse_card, split_cards(text)))

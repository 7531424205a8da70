"""Raw YAML values to the game's own types, with a message that names the key when one is wrong."""

from collections.abc import Collection
from functools import lru_cache

from warcli.game.cards import Card, Pile, parse_card, split_cards
from warcli.game.deal import MAX_CARDS
from warcli.game.errors import WarError
from warcli.game.events import End, Event, Reason, Round, Used
from warcli.game.rules import SEAT_NAMES, Lifeline, Seat
from warcli.game.text import W, listed, parse_number, parse_word, quoted
from warcli.storage.replay.document import NULLS, Raw

_LONGEST_CARDS = 500  # characters in one item, which may be several cards with only spaces between
_ROUND_KEYS = dict.fromkeys(["round", "p1", "p2", "won", "left"]).keys()


def as_text(raw: Raw, key: str) -> str:
    if not isinstance(raw, str):
        raise WarError(f"'{key}' must be a single value, not a list or a mapping")
    return raw


def as_number(raw: Raw, key: str, allowed: range | None = None) -> int:
    if allowed is None and type(raw) is str and len(raw) < 10 and raw.isdecimal() and raw.isascii():
        return int(raw)  # three times a round, so worth a short cut
    text = as_text(raw, key)
    try:
        return parse_number(text, allowed)
    except WarError as error:
        raise WarError(f"'{key}': {error}") from None


def as_word(raw: Raw, key: str, words: type[W]) -> W:
    text = as_text(raw, key)
    try:
        return parse_word(text, words)
    except WarError as error:
        raise WarError(f"'{key}': {error}") from None


def as_mapping(raw: Raw, what: str, keys: Collection[str]) -> dict[str, Raw]:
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


def as_pile(raw: Raw, key: str) -> Pile:
    if type(raw) is not list:
        raise WarError(f"'{key}' must be a list of cards, such as [KH, 7S]")
    if len(raw) == 1 and type(raw[0]) is str:
        return _cards(raw[0])
    cards = [card for item in raw for card in _cards(as_text(item, f"a card in {key}"))]
    if len(cards) > MAX_CARDS:
        raise WarError(f"'{key}' has {len(cards):,} cards, and no game has more than {MAX_CARDS}")
    return tuple(cards)


def as_event(raw: Raw) -> Event:
    if type(raw) is dict:
        if "round" in raw:
            return _as_round(raw)
        if "lifeline" in raw:
            return _as_lifeline(raw)
        if "end" in raw:
            return _as_end(raw)
    raise WarError("an action must be a mapping with the key round, lifeline or end")


def _as_round(raw: dict[str, Raw]) -> Round:
    if raw.keys() != _ROUND_KEYS:
        as_mapping(raw, "a round", _ROUND_KEYS)
    left = raw["left"]
    if type(left) is not list or len(left) != 2:
        raise WarError("'left' must be a list of the two stack sizes, such as [27, 25]")
    return Round(
        as_number(raw["round"], "round"),
        (as_pile(raw["p1"], "p1"), as_pile(raw["p2"], "p2")),
        _as_winner(raw["won"], "won"),
        (as_number(left[0], "left"), as_number(left[1], "left")),
    )


def _as_lifeline(raw: dict[str, Raw]) -> Used:
    lifeline = as_word(raw["lifeline"], "lifeline", Lifeline)
    is_trade = lifeline is Lifeline.TRADE
    as_mapping(raw, f"a {lifeline}", ["lifeline", "by", "gave", "got"] if is_trade else ["lifeline", "by"])
    traded = (_as_card(raw["gave"], "gave"), _as_card(raw["got"], "got")) if is_trade else None
    return Used(lifeline, _as_seat(raw["by"], "by"), traded)


def _as_end(raw: dict[str, Raw]) -> End:
    as_mapping(raw, "the end", ["end", "winner", "rounds", "wars"])
    return End(
        as_word(raw["end"], "end", Reason),
        _as_winner(raw["winner"], "winner"),
        as_number(raw["rounds"], "rounds"),
        as_number(raw["wars"], "wars"),
    )


def _as_winner(raw: Raw, key: str) -> Seat | None:
    if raw in SEAT_NAMES:
        return SEAT_NAMES.index(raw)
    return None if raw in NULLS else _as_seat(raw, key)


def _as_seat(raw: Raw, key: str) -> Seat:
    text = as_text(raw, key)
    if (name := text.strip().lower()) not in SEAT_NAMES:
        raise WarError(f"'{key}': {quoted(text)} is not a seat: use p1 or p2")
    return SEAT_NAMES.index(name)


def _as_card(raw: Raw, key: str) -> Card:
    cards = _cards(as_text(raw, key))
    if len(cards) != 1:
        raise WarError(f"'{key}' must be one card")
    return cards[0]


@lru_cache(256)
def _cards(text: str) -> Pile:
    if not 0 < len(text) <= _LONGEST_CARDS:
        raise WarError(f"{quoted(text)} is not a card")
    return tuple(map(parse_card, split_cards(text)))

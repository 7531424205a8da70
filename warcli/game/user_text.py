"""Text from outside: reading numbers and words as people type them, and making text safe to show."""

import re
from enum import Enum
from typing import TypeVar

from warcli.game.errors import WarError

# Characters that steer a terminal or end a YAML line. The list is fixed, unlike `str.isprintable`,
# so that a replay's bytes do not depend on Python's Unicode tables.
CONTROL = "\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff\ufeff\ufffe\uffff"

_NUMBER = r"[-+]?(?:[0-9]+(?:_[0-9]+)*|[0-9]{1,3}(?:,[0-9]{3})+)"
_LONGEST = 40


class Keyword(str, Enum):
    """An enum whose members print as the word that stands for them in options, files and JSON."""

    __str__ = str.__str__


W = TypeVar("W", bound=Keyword)


def printable(text: str) -> str:
    return text if text.isprintable() else re.sub(f"[{CONTROL}]", "?", text)


def quoted(text: str) -> str:
    """The user's own text for an error message: short and harmless."""
    return f"'{printable(text[:_LONGEST])}{'...' if len(text) > _LONGEST else ''}'"


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def listed(items: list[str], conjunction: str = "and") -> str:
    return f"{', '.join(items[:-1])} {conjunction} {items[-1]}" if len(items) > 1 else items[0]


def parse_number(text: str, allowed: range | None = None) -> int:
    """Read `1000`, `1_000` or `1,000`. Leading zeros do not make it octal."""
    text = text.strip()
    if not re.fullmatch(_NUMBER, text[:_LONGEST]):
        raise WarError(f"{quoted(text)} is not a whole number")
    if len(text) > _LONGEST:
        raise WarError(f"{quoted(text)} is too long for a number")
    number = int(text.replace(",", ""))
    if allowed is not None and number not in allowed:
        raise WarError(f"{text} is out of range: use {allowed.start:,} to {allowed.stop - 1:,}")
    return number


def parse_word(text: str, words: type[W]) -> W:
    """Read a word in any letter case, with `_` or `-`."""
    try:
        return words(text.strip().lower().replace("_", "-"))
    except ValueError:
        raise WarError(f"{quoted(text)} is unknown: use {listed(list(words), 'or')}") from None

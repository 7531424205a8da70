"""Colour, width and ASCII stand-ins.

Text is always composed with colours and symbols. What a stream cannot take is dealt with at the last
moment: colours by `for_stream`, symbols by the stream's own error handler.
"""

import re
import sys
import unicodedata
from collections.abc import Callable

import click

_ESCAPE = "\x1b\\[[0-9;]*m"
_COLOUR = "\x1b\\[[34][0-9][0-9;]*m"
_RESET = "\x1b[0m"
STAND_INS = {
    symbol: stand_in
    for symbols, stand_ins in (
        ("♣♦♥♠", "CDHS"),
        ("─│╭╮╰╯┄┆┼", "-|..''.:+"),
        ("█▄▀░▒▞▚", "#.':-/\\"),
        ("▁▂▃▅▆▇", "_.-=*#"),
        ("▶→←↑↓▲▼", ">><^v^v"),
        ("○✓✗★🟩🟥", "o+x*+x"),
        ("·…–", "-~-"),
        ("━┃┏┓┗┛", "=#####"),
    )
    for symbol, stand_in in zip(symbols, stand_ins, strict=True)
}


def ink(code: int | str) -> Callable[[str], str]:
    """A function that colours or styles text. They nest: the outer one goes on where an inner one ends."""
    start = f"\x1b[{code}m"
    return lambda text: f"{start}{text.replace(_RESET, _RESET + start)}{_RESET}" if text else ""


# Text has no background and is never black, so light and dark terminals both work.
bold, dim, red, green, yellow, magenta, cyan = map(ink, (1, 2, 31, 32, 33, 35, 36))
SEAT_INKS = (cyan, magenta)


plain = click.unstyle


def without_colour(text: str) -> str:
    """The text with only its bold and dim."""
    return re.sub(_COLOUR, "", text)


def width(text: str) -> int:
    """How many columns the text takes on a terminal."""
    text = plain(text)
    return len(text) if text.isascii() else sum(map(_columns, text))


def _columns(char: str) -> int:
    if unicodedata.category(char) in ("Mn", "Me", "Cf"):
        return 0
    if "\u1160" <= char <= "\u11ff" or "\ud7b0" <= char <= "\ud7ff":  # these join a Hangul syllable
        return 0
    if unicodedata.east_asian_width(char) not in "WF":
        return 1
    gets_stand_in = char in STAND_INS and not char.encode(sys.stdout.encoding, "ignore")
    return 1 if gets_stand_in else 2


def pad(text: str, columns: int) -> str:
    return text + " " * (columns - width(text))


def spaced(left: str, right: str, columns: int) -> str:
    return pad(left, columns - width(right)) + right


def centred(text: str, columns: int) -> str:
    return pad(" " * ((columns - width(text)) // 2) + text, columns)


def clip(text: str, columns: int) -> str:
    """Shorten the text to fit, keeping its colours."""
    if width(text) <= columns:
        return text
    kept, room = "", columns - 1
    for piece in re.findall(f"{_ESCAPE}|.", text):
        if len(piece) == 1:
            room -= _columns(piece)
        if room >= 0 or len(piece) > 1:
            kept += piece
    return kept + "…"


def wrap(text: str, columns: int) -> list[str]:
    """Like `textwrap.wrap`, which would count colour codes as text and wide characters as one column."""
    words = text.split(" ")
    # A long path is broken up rather than cut off.
    pieces = [
        part for word in words for part in ([word] if width(word) <= columns else _chop(plain(word), columns))
    ]
    return _fill(pieces, " ", columns)


def _chop(word: str, columns: int) -> list[str]:
    return _fill(list(word), "", columns)


def wrapped(texts: list[str], columns: int) -> list[str]:
    return [line for text in texts for line in wrap(text, columns)]


def hanging(label: str, text: str, columns: int) -> list[str]:
    """The text beside a label, wrapped so that it stays clear of it."""
    first, *rest = wrap(text, max(1, columns - width(label)))
    return [label + first, *(" " * width(label) + line for line in rest)]


def _fill(pieces: list[str], gap: str, columns: int) -> list[str]:
    lines: list[str] = []
    for piece in pieces:
        if lines and width(lines[-1] + gap + piece) <= columns:
            lines[-1] += gap + piece
        else:
            lines.append(piece)
    return lines or [""]

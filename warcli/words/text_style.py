"""Colour, width and ASCII stand-ins.

Text is always composed with colours and symbols. What a stream cannot take is dealt with at the last
moment: colours by `for_stream`, symbols by the stream's own error handler.

`wcwidth` is imported where it is used, because loading it would add half to the start-up of `war auto`.
"""

import re
from collections.abc import Callable

import click

_COLOUR = "\x1b\\[[34][0-9][0-9;]*m"
_RESET = "\x1b[0m"
STAND_INS = {
    ord(symbol): stand_in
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
    if text.isascii():
        return len(plain(text))
    import wcwidth

    return wcwidth.width(text)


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
    import wcwidth

    return wcwidth.clip(text, 0, max(0, columns - 1)) + "…"


def wrap(text: str, columns: int) -> list[str]:
    import wcwidth

    return wcwidth.wrap(text, columns, break_on_hyphens=False) or [""]


def wrapped(texts: list[str], columns: int) -> list[str]:
    return [line for text in texts for line in wrap(text, columns)]


def hanging(label: str, text: str, columns: int) -> list[str]:
    """The text beside a label, wrapped so that it stays clear of it."""
    first, *rest = wrap(text, max(1, columns - width(label)))
    return [label + first, *(" " * width(label) + line for line in rest)]

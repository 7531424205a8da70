"""Colour, width and ASCII stand-ins.

Text is always composed with colours and symbols. What a stream cannot take is dealt with at the last
moment: colours by `for_stream`, symbols by the stream's own error handler.
"""

import re
import sys
import unicodedata
from collections.abc import Callable

_ESCAPE = "\x1b\\[[0-9;]*m"
STAND_INS = {
    symbol: stand_in
    for symbols, stand_ins in (
        ("♣♦♥♠", "CDHS"),
        ("─│┌┐└┘├┤┬┴┼═║╔╗╚╝", "-|++++||+++=|++++"),
        ("█▄▀░", "#.':"),
        ("▁▂▃▅▆▇", "_.-=*#"),
        ("▶→←↑↓", ">><^v"),
        ("○✓×", "o+x"),
        ("·…–±", "-~-~"),
        ("🟩🟨🟥", "+~x"),
    )
    for symbol, stand_in in zip(symbols, stand_ins, strict=True)
}


def _ink(code: int) -> Callable[[str], str]:
    return lambda text: f"\x1b[{code}m{text}\x1b[0m" if text else ""


# No background is ever painted and black is never used, so light and dark terminals both work.
bold, dim, red, magenta, cyan = map(_ink, (1, 2, 31, 35, 36))
SEAT_INKS = (cyan, magenta)


def plain(text: str) -> str:
    return re.sub(_ESCAPE, "", text)


def width(text: str) -> int:
    """How many columns the text takes on a terminal."""
    text = plain(text)
    return len(text) if text.isascii() else sum(map(_columns, text))


def _columns(char: str) -> int:
    if unicodedata.category(char) in ("Mn", "Me", "Cf"):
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


def key_legend(keys: dict[str, str], columns: int) -> list[str]:
    """Keys and what they do, on as many lines as that takes."""
    return _fill([f"{bold(key)} {meaning}" for key, meaning in keys.items()], "   ", columns)


def _fill(pieces: list[str], gap: str, columns: int) -> list[str]:
    lines: list[str] = []
    for piece in pieces:
        if lines and width(lines[-1] + gap + piece) <= columns:
            lines[-1] += gap + piece
        else:
            lines.append(piece)
    return lines or [""]

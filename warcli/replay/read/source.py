"""From a path to the text of a replay, whatever an editor or a mail program did to it."""

import codecs
import io
import os
import re
import sys

from warcli.errors import WarError
from warcli.files import STANDARD_STREAM

MAX_BYTES = 40 * 2**20

_MARKS = [  # UTF-32 first, because its little-endian mark starts with UTF-16's
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
]

_PIECE = 100_000  # bytes
_MOST_EMOJI = 50_000  # far more than two names hold; a foreign file with millions is still refused quickly
_DAMAGE = {
    "^```": "this line is a Markdown code fence: remove it",
    '^[^"#]*\xa0': "this line has a no-break space: replace it with an ordinary one",
    "^\t+[^\\s#]": "this line is indented with a tab: use spaces",
    "^> ": "this line is quoted with '>', as in a reply to mail: remove those",
}


class Unreadable(WarError):
    """A file that is not a replay, as opposed to a replay of a game that the engine would not play."""

    def __init__(self, cause: str, line: int | None = None) -> None:
        super().__init__(cause)
        self.line = line


def load(path: str) -> bytes:
    try:
        if path == STANDARD_STREAM:
            data = sys.stdin.buffer.read(MAX_BYTES + 1)
        else:
            with open(path, "rb") as file:
                data = file.read(MAX_BYTES + 1)
    except OSError as error:
        if os.path.isdir(path):
            raise Unreadable("this is a folder: name the files in it, as in FOLDER/*.yaml") from None
        check = "its permissions" if isinstance(error, PermissionError) else "the name"
        raise Unreadable(f"cannot read: {error.strerror}. Check {check}.") from None
    if len(data) > MAX_BYTES:
        raise Unreadable(f"not a replay: it is larger than {MAX_BYTES >> 20} MiB, which no game is")
    return data


def as_yaml(data: bytes) -> bytes:
    """The file in UTF-8, and JSON as YAML."""
    encoding = next((name for mark, name in _MARKS if data.startswith(mark)), "utf-8-sig")
    if encoding == "utf-8-sig" and b"\0" in data:
        if data.startswith(b"format:") and b"\0" not in data.rstrip(b"\0"):
            raise Unreadable("it ends in NUL bytes, which a crash can leave behind: remove them")
        raise Unreadable(
            "not a replay: it is binary, or UTF-16 without a byte-order mark. Replays are UTF-8."
        )
    text = data if data.isascii() else _recoded(data, encoding)
    return _json_as_yaml(text) if re.match(rb'\s*\{\s*"', text) else text


def pasting_damage(text: bytes, line: int | None) -> Unreadable | None:
    """What mail or chat did to an unreadable file at or before its bad line, which YAML would not name."""
    for number, content in enumerate(text[:_PIECE].decode(errors="ignore").split("\n"), start=1):
        for pattern, cause in _DAMAGE.items():
            if (line is None or line >= number - 1) and re.search(pattern, content):
                return Unreadable(cause, number)
    return None


def _recoded(data: bytes, encoding: str) -> bytes:
    """Piece by piece, because a `str` with one emoji in it takes four bytes for every character."""
    decoder, text = codecs.getincrementaldecoder(encoding)(), io.BytesIO()
    try:
        for start in range(0, len(data), _PIECE):
            text.write(decoder.decode(data[start : start + _PIECE], start + _PIECE >= len(data)).encode())
    except UnicodeDecodeError as error:
        if encoding != "utf-8-sig":
            raise Unreadable(f"the {encoding.upper()} text is damaged: save the file as UTF-8") from None
        cause = "not UTF-8 text: if the encoding is Windows-1252 or the like, save the file as UTF-8"
        line = text.getvalue().count(b"\n") + error.object.count(b"\n", 0, error.start) + 1
        raise Unreadable(cause, line) from None
    return text.getvalue()


def _json_as_yaml(text: bytes) -> bytes:
    """JSON is YAML but for two things: tabs, and an emoji escaped as a pair of surrogates."""

    def join_pair(found: re.Match[bytes]) -> bytes:
        return bytes.fromhex((found[1] + found[2]).decode()).decode("utf-16-be").encode()

    pair = rb"\\u([dD][89abAB][0-9a-fA-F]{2})\\u([dD][c-fC-F][0-9a-fA-F]{2})"
    return re.sub(pair, join_pair, text, count=_MOST_EMOJI).replace(b"\t", b" ")

"""From a path to the text of a replay, whatever an editor or a mail program did to it."""

import json
import os
import re
import sys

from warcli.game.errors import WarError
from warcli.storage.files import STANDARD_STREAM

MAX_BYTES = 40 * 2**20

_SEARCHED_FOR_DAMAGE = 100_000  # bytes
_MOST_EMOJI = 50_000  # far more than two names hold; a foreign file with millions is still refused quickly
_BINARY = "not a replay: it is binary, and replays are text"
_ENDS_IN_NULS = "it ends in NUL bytes, which a crash can leave behind: remove them"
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
    try:
        text = str(memoryview(data), json.detect_encoding(data)).encode()  # a view saves a copy
    except UnicodeDecodeError as error:
        raise _not_text(error) from None
    if b"\0" in text:
        ends_in_them = text.startswith(b"format:") and b"\0" not in text.rstrip(b"\0")
        raise Unreadable(_ENDS_IN_NULS if ends_in_them else _BINARY)
    return _json_as_yaml(text) if re.match(rb'\s*\{\s*"', text) else text


def pasting_damage(text: bytes, line: int | None) -> Unreadable | None:
    """What mail or chat did to an unreadable file at or before its bad line, which YAML would not name."""
    lines = text[:_SEARCHED_FOR_DAMAGE].decode(errors="ignore").split("\n")
    for number, content in enumerate(lines, start=1):
        for pattern, cause in _DAMAGE.items():
            if (line is None or line >= number - 1) and re.search(pattern, content):
                return Unreadable(cause, number)
    return None


def _not_text(error: UnicodeDecodeError) -> Unreadable:
    if error.encoding != "utf-8":
        name = error.encoding.upper().removesuffix("-LE").removesuffix("-BE")
        return Unreadable(f"it is binary, or its {name} text is damaged: save a replay as UTF-8")
    if b"\0" in error.object:
        return Unreadable(_BINARY)
    cause = "not UTF-8 text: if the encoding is Windows-1252 or the like, save the file as UTF-8"
    return Unreadable(cause, error.object.count(b"\n", 0, error.start) + 1)


def _json_as_yaml(text: bytes) -> bytes:
    """JSON is YAML but for two things: tabs, and an emoji escaped as a pair of surrogates."""

    def join_pair(found: re.Match[bytes]) -> bytes:
        return bytes.fromhex((found[1] + found[2]).decode()).decode("utf-16-be").encode()

    pair = rb"\\u([dD][89abAB][0-9a-fA-F]{2})\\u([dD][c-fC-F][0-9a-fA-F]{2})"
    return re.sub(pair, join_pair, text, count=_MOST_EMOJI).replace(b"\t", b" ")

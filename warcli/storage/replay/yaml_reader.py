"""From a path to raw YAML values, whatever an editor or a mail program did to the file.

The values come straight from PyYAML's parser events. A loader would guess types (`No` is false, `010` is 8),
let the last of two keys win and follow aliases. Events give raw text and line numbers, several times faster.
"""

import io
import json
import os
import re
import sys
from collections.abc import Iterator
from itertools import islice
from typing import Any

import yaml
from yaml import (
    AliasEvent,
    MappingEndEvent,
    MappingStartEvent,
    ScalarEvent,
    SequenceEndEvent,
    SequenceStartEvent,
)

from warcli.game.errors import Unreadable
from warcli.game.user_text import quoted
from warcli.storage.safe_files import STANDARD_STREAM

MAX_BYTES = 40 * 2**20
MAX_DEPTH = 20
MAX_HEADER_VALUES = 50_000
MAX_ACTION_VALUES = 1_000
NULLS = ("", "~", "null", "Null", "NULL")

Raw = str | list["Raw"] | dict[str, "Raw"]
Keys = tuple[str, ...]
_Events = Iterator[Any]  # PyYAML's events are told apart by their exact type, which is quickest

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
    """The file as UTF-8. If it is JSON, it is also made valid YAML."""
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
    """JSON is YAML but for an emoji escaped as a pair of surrogates."""

    def join_pair(found: re.Match[bytes]) -> bytes:
        return bytes.fromhex((found[1] + found[2]).decode()).decode("utf-16-be").encode()

    pair = rb"\\u([dD][89abAB][0-9a-fA-F]{2})\\u([dD][c-fC-F][0-9a-fA-F]{2})"
    return re.sub(pair, join_pair, text, count=_MOST_EMOJI)


class _PythonParser(yaml.BaseLoader):
    """For a PyYAML without libyaml. Like libyaml, it lets a ? stand in unquoted text between brackets."""

    _is_in_text = False

    def scan_plain(self) -> Any:
        self._is_in_text = True
        token = super().scan_plain()
        self._is_in_text = False
        return token

    def peek(self, index: int = 0) -> str:
        """The scanner decides by what it peeks at, but takes the text itself from elsewhere."""
        char: str = super().peek(index)
        return "_" if char == "?" and self._is_in_text else char


class Document:
    """One YAML mapping. `actions()` reads all of it, and fills in `header` with every other key."""

    def __init__(self, text: bytes) -> None:
        self.header: dict[str, Raw] = {}
        self.lines: dict[Keys, int] = {}  # where each of the header's keys stands
        # Only one of PyYAML's two parsers takes a stray byte order mark for white space.
        self._text = text.replace("\n\ufeff".encode(), b"\n ")

    def actions(self) -> Iterator[tuple[int, Raw]]:
        """Each item under `actions` with its line, one by one, so that a long game is never held raw."""
        try:
            parser = getattr(yaml, "CBaseLoader", _PythonParser)(io.BytesIO(self._text))
            yield from self._read(iter(parser.get_event, None))
        except yaml.MarkedYAMLError as error:
            # A bracket or quote that is left open is noticed later than where it needs mending.
            left_open = "flow" in str(error.context) or "quoted" in str(error.context)
            mark = error.context_mark if left_open and error.context_mark else error.problem_mark
            raise Unreadable(f"not valid YAML: {error.problem}", mark.line + 1 if mark else None) from None
        except yaml.YAMLError:
            raise Unreadable("not a replay: it holds control characters, which YAML does not allow") from None
        except (ValueError, OverflowError):  # from the Python parser alone, on a huge number or escape
            raise Unreadable("not valid YAML: an escape or a directive is out of range") from None

    def _read(self, events: _Events) -> Iterator[tuple[int, Raw]]:
        _, _, top = next(events), next(events), next(events, None)
        if top is None:
            raise Unreadable("not a replay: the file is empty")
        if type(top) is not MappingStartEvent:
            raise Unreadable("not a replay: a replay starts with 'format: war-replay'", _line(top))
        _refuse_marked(top)
        budgeted = islice(events, MAX_HEADER_VALUES)
        while type(event := _next(budgeted, top)) is not MappingEndEvent:
            key = _key(event, self.header)
            self.lines[key,] = _line(event)
            event = _next(budgeted, event)
            if key == "actions" and type(event) is SequenceStartEvent:
                _refuse_marked(event)
                self.header[key] = []
                while type(item := next(events)) is not SequenceEndEvent:
                    yield (
                        item.start_mark.line + 1,
                        self._value(item, islice(events, MAX_ACTION_VALUES), 1, None),
                    )
            else:
                self.header[key] = self._value(event, budgeted, 1, (key,))
        _, after = next(events), next(events)
        if type(after) is not yaml.StreamEndEvent:
            raise Unreadable("a second YAML document starts here: keep one game to a file", _line(after))

    def _value(self, start: Any, events: _Events, depth: int, path: Keys | None) -> Raw:
        """The value that begins with `start`. Lines are noted for keys under a `path`."""
        if start.anchor or start.tag:
            _refuse_marked(start)
        if type(start) is ScalarEvent:
            return str(start.value)
        if depth > MAX_DEPTH:
            raise Unreadable(f"not a replay: it nests more than {MAX_DEPTH} levels deep", _line(start))
        # Plain scalars are nearly all there is, so both loops take them without a call.
        if type(start) is SequenceStartEvent:
            items: list[Raw] = []
            for event in events:
                if type(event) is ScalarEvent and not (event.anchor or event.tag):
                    items.append(event.value)
                elif type(event) is SequenceEndEvent:
                    return items
                else:
                    items.append(self._value(event, events, depth + 1, None))
        else:
            entries: dict[str, Raw] = {}
            key = None
            for event in events:
                plain = type(event) is ScalarEvent and not (event.anchor or event.tag)
                if key is not None:
                    entries[key] = (
                        event.value if plain else self._value(event, events, depth + 1, path and (*path, key))
                    )
                    key = None
                elif type(event) is MappingEndEvent:
                    return entries
                else:
                    key = event.value if plain and event.value not in entries else _key(event, entries)
                    if path:
                        where = (*path, key)
                        self.lines[where] = _line(event)
        raise _too_large(start)


def _line(event: Any) -> int:
    return int(event.start_mark.line) + 1


def _next(events: _Events, inside: Any) -> Any:
    for event in events:
        return event
    raise _too_large(inside)


def _too_large(start: Any) -> Unreadable:
    return Unreadable("not a replay: what starts here holds more values than any game has", _line(start))


def _key(event: Any, entries: dict[str, Raw]) -> str:
    _refuse_marked(event)
    if type(event) is not ScalarEvent:
        raise Unreadable("a key must be plain text, not a list or a mapping", _line(event))
    if event.value in entries:
        raise Unreadable(f"the key {quoted(event.value)} appears twice: remove one", _line(event))
    return str(event.value)


def _refuse_marked(event: Any) -> None:
    if type(event) is AliasEvent or event.anchor:
        raise Unreadable("anchors and aliases (& and *) are not allowed: write the value out", _line(event))
    if event.tag:
        raise Unreadable(f"tags such as {quoted(event.tag)} are not allowed: remove it", _line(event))

"""From a path to raw YAML values.

The values come straight from PyYAML's parser events. A loader would guess types (`No` is false, `010` is 8),
let the last of two keys win and follow aliases. Events give raw text and line numbers, several times faster.
"""

import io
import json
import re
import sys
from collections.abc import Iterator
from itertools import islice
from typing import Any

import yaml
from yaml import AliasEvent, CollectionEndEvent, MappingStartEvent, ScalarEvent, SequenceStartEvent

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
_Events = Iterator[Any]

# JSON is YAML but for one thing: Python's `json` writes an emoji as two escapes, which YAML refuses.
_ESCAPED_EMOJI = re.compile(rb"\\ud[89ab][0-9a-f]{2}\\ud[c-f][0-9a-f]{2}")
_MOST_EMOJI = 1_000


def load(path: str) -> bytes:
    try:
        if path == STANDARD_STREAM:
            data = sys.stdin.buffer.read(MAX_BYTES + 1)
        else:
            with open(path, "rb") as file:
                data = file.read(MAX_BYTES + 1)
    except OSError as error:
        raise Unreadable(f"cannot read: {error.strerror}") from None
    if len(data) > MAX_BYTES:
        raise Unreadable(f"not a replay: it is larger than {MAX_BYTES >> 20} MiB, which no game is")
    return data


class Document:
    """One YAML mapping. `actions()` reads all of it, and fills in `header` with every other key."""

    def __init__(self, data: bytes) -> None:
        self.header: dict[str, Raw] = {}
        self.lines: dict[Keys, int] = {}  # where each of the header's keys stands
        if data.startswith(b"{"):
            data = _ESCAPED_EMOJI.sub(lambda pair: json.loads(b'"%s"' % pair[0]).encode(), data, _MOST_EMOJI)
        self._data = data

    def actions(self) -> Iterator[tuple[int, Raw]]:
        """Each item under `actions` with its line, one by one, so that a long game is never held raw."""
        try:
            parser = getattr(yaml, "CBaseLoader", yaml.BaseLoader)(io.BytesIO(self._data))
            yield from self._read(iter(parser.get_event, None))
        except yaml.MarkedYAMLError as error:
            # A bracket, quote or key that is left open is noticed later than where it needs mending.
            is_left_open = error.context_mark and "block" not in str(error.context)
            mark = error.context_mark if is_left_open else error.problem_mark
            raise Unreadable(f"not valid YAML: {error.problem}", mark.line + 1 if mark else None) from None
        except yaml.reader.ReaderError as error:
            cause = f"not text in UTF-8, or in UTF-16 with a byte-order mark: {error.reason}"
            raise Unreadable(cause, self._data.count(b"\n", 0, error.position) + 1) from None
        except (ValueError, OverflowError):  # from a PyYAML without libyaml, on a huge number or escape
            raise Unreadable("not valid YAML: an escape or a directive is out of range") from None

    def _read(self, events: _Events) -> Iterator[tuple[int, Raw]]:
        _stream_start, _document_start, top = next(events), next(events), next(events, None)
        if top is None:
            raise Unreadable("not a replay: the file is empty")
        if type(top) is not MappingStartEvent:
            raise Unreadable("not a replay: a replay starts with 'format: war-replay'", _line(top))
        _refuse_anchor_or_tag(top)
        header_events = islice(events, MAX_HEADER_VALUES)
        for event in _inside(top, header_events):
            key = _key(event, self.header)
            self.lines[key,] = _line(event)
            start = _next(header_events, event)
            if key == "actions" and type(start) is SequenceStartEvent:
                _refuse_anchor_or_tag(start)
                self.header[key] = []
                for item in _inside(start, events):
                    yield _line(item), self._value(item, islice(events, MAX_ACTION_VALUES), 1, None)
            else:
                self.header[key] = self._value(start, header_events, 1, (key,))
        _document_end, after = next(events), next(events)
        if type(after) is not yaml.StreamEndEvent:
            raise Unreadable("a second YAML document starts here: keep one game to a file", _line(after))

    def _value(self, start: Any, events: _Events, depth: int, path: Keys | None) -> Raw:
        """The value that begins with `start`. Lines are recorded for keys under a `path`."""
        _refuse_anchor_or_tag(start)
        if type(start) is ScalarEvent:
            return str(start.value)
        if depth > MAX_DEPTH:
            raise Unreadable(f"not a replay: it nests more than {MAX_DEPTH} levels deep", _line(start))
        if type(start) is SequenceStartEvent:
            return [self._value(item, events, depth + 1, None) for item in _inside(start, events)]
        entries: dict[str, Raw] = {}
        for event in _inside(start, events):
            key = _key(event, entries)
            if inner_path := path and (*path, key):
                self.lines[inner_path] = _line(event)
            entries[key] = self._value(_next(events, start), events, depth + 1, inner_path)
        return entries


def _line(event: Any) -> int:
    return int(event.start_mark.line) + 1


def _inside(start: Any, events: _Events) -> _Events:
    """The first event of each item or key in a list or a mapping. The caller reads the rest of each."""
    while not isinstance(event := _next(events, start), CollectionEndEvent):
        yield event


def _next(events: _Events, start: Any) -> Any:
    """The events run out only where they have been cut off at a limit."""
    if (event := next(events, None)) is None:
        raise Unreadable("not a replay: what starts here holds more values than any game has", _line(start))
    return event


def _key(event: Any, entries: dict[str, Raw]) -> str:
    _refuse_anchor_or_tag(event)
    if type(event) is not ScalarEvent:
        raise Unreadable("a key must be plain text, not a list or a mapping", _line(event))
    if event.value in entries:
        raise Unreadable(f"the key {quoted(event.value)} appears twice: remove one", _line(event))
    return str(event.value)


def _refuse_anchor_or_tag(event: Any) -> None:
    if type(event) is AliasEvent or event.anchor:
        raise Unreadable("anchors and aliases (& and *) are not allowed: write the value out", _line(event))
    if event.tag:
        raise Unreadable(f"tags such as {quoted(event.tag)} are not allowed: remove it", _line(event))

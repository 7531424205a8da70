"""YAML text to raw values, straight from PyYAML's parser events.

A loader would guess types (`No` is false, `010` is 8), let the last of two keys win and follow aliases.
Events give raw text and line numbers instead, and several times faster.
"""

import io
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

from warcli.game.text import quoted
from warcli.storage.replay.source import Unreadable

MAX_DEPTH = 20
MAX_HEADER_VALUES = 50_000
MAX_ACTION_VALUES = 1_000
NULLS = ("", "~", "null", "Null", "NULL")

Raw = str | list["Raw"] | dict[str, "Raw"]
Keys = tuple[str, ...]
_Events = Iterator[Any]  # PyYAML's events are told apart by their exact type, which is quickest


class Document:
    """One YAML mapping. `actions()` reads all of it, and fills in `header` with every other key."""

    def __init__(self, text: bytes) -> None:
        self.header: dict[str, Raw] = {}
        self.lines: dict[Keys, int] = {}  # where each of the header's keys stands
        self._text = text

    def actions(self) -> Iterator[tuple[int, Raw]]:
        """Each item under `actions` with its line, one by one, so that a long game is never held raw."""
        try:
            parser = getattr(yaml, "CBaseLoader", yaml.BaseLoader)(io.BytesIO(self._text))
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

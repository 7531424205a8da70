"""Laying out panels in a window of any size."""

from typing import NamedTuple

from warcli.words.style import clip, width, wrap

_MARGIN = 2
_NARROW = 50  # columns below which there is no room for margins


class Panel(NamedTuple):
    """Lines that are shown together or not at all."""

    rank: int  # the lower, the sooner it gets its room
    lines: list[str]
    at_least: int | None = None  # if given, it may be cut down to so many of its lines


def gap(rank: int) -> Panel:
    return Panel(rank, [""])


def inner_columns(columns: int, widest: int) -> int:
    return max(1, columns - 1 if columns < _NARROW else min(widest, columns - 2 * _MARGIN))


def wrapped(texts: list[str], columns: int) -> list[str]:
    return [line for text in texts for line in wrap(text, columns)]


def hanging(label: str, text: str, columns: int) -> list[str]:
    """The text beside a label, wrapped so that it stays clear of it."""
    first, *rest = wrap(text, max(1, columns - width(label)))
    return [label + first, *(" " * width(label) + line for line in rest)]


def fitted(panels: list[Panel], rows: int) -> list[list[str]]:
    """Each panel's lines, or none for a panel that finds no room."""
    shown: list[list[str]] = [[] for _ in panels]
    for index in sorted(range(len(panels)), key=lambda each: panels[each].rank):
        _, lines, at_least = panels[index]
        if (len(lines) if at_least is None else at_least) <= rows:
            shown[index] = lines[:rows]
            rows -= len(shown[index])
    return shown


def arrange(panels: list[Panel], inner: int, columns: int, rows: int) -> list[str]:
    """As many panels as fit, in their order, in the middle of the window."""
    lines = [line for shown in fitted(panels, rows) for line in shown]
    margin = " " * ((columns - inner) // 2)
    return [""] * ((rows - len(lines)) // 2) + [(margin + clip(line, inner)).rstrip() for line in lines]

"""The rows of a menu: things to pick, settings to choose, and names to type."""

import re
from collections.abc import Mapping
from dataclasses import dataclass

from warcli.game.rules import LONGEST_NAME
from warcli.game.text import CONTROL
from warcli.ui.keys import Key
from warcli.words.style import bold, cyan, dim, pad, width

_TITLE_COLUMNS = 17
_CELL = 15


def _title(text: str, current: bool, indent: str = "", columns: int = _TITLE_COLUMNS) -> str:
    return pad(bold(f"▶ {indent}{text} ") if current else f"  {indent}{text} ", columns)


@dataclass(eq=False)
class Entry:
    title: str
    note: str = ""
    about: str = ""  # shown while it is the current row

    def lines(self, current: bool, brief: bool) -> list[str]:
        return [_title(self.title, current, columns=0 if brief else _TITLE_COLUMNS) + f" {dim(self.note)}"]


@dataclass(eq=False)
class Setting:
    title: str
    values: Mapping[str, tuple[str, ...]]  # each with the lines that stand under it
    value: str
    about: str = ""

    def lines(self, current: bool, brief: bool) -> list[str]:
        if brief:
            note = dim(", ".join(filter(None, self.values[self.value])))
            return [f"{_title(self.title, current, '  ', 0)}[{self.value}] {note}"]
        cell_columns = max(_CELL, *(width(value) + 4 for value in self.values))
        cells = [cyan(bold(f"[{value}]")) if value == self.value else f" {value}" for value in self.values]
        lines = [
            _title(self.title, current, "  ") + "".join(pad(cell, cell_columns) for cell in cells).rstrip()
        ]
        for notes in zip(*self.values.values(), strict=True):
            lines.append(
                " " * _TITLE_COLUMNS + dim("".join(pad(f" {note}", cell_columns) for note in notes).rstrip())
            )
        return lines

    def change(self, step: int) -> None:
        values = list(self.values)
        self.value = values[(values.index(self.value) + step) % len(values)]


@dataclass(eq=False)
class Name:
    title: str
    default: str
    text: str = ""
    about: str = "Type a name, or leave it as it is."

    def lines(self, current: bool, brief: bool) -> list[str]:
        shown = self.text
        while width(shown) > 2 * _CELL:  # the end is where the typing is
            shown = shown[1:]
        field = shown + "_" * current + ("" if shown else dim(self.default))
        return [f"{_title(self.title, current, '  ', 0 if brief else _TITLE_COLUMNS)} {field}"]

    def take(self, key: Key) -> bool:
        """Whether the key was typed into the name."""
        if key.name == "backspace":
            self.text = self.text[:-1]
        typed = re.sub(f"[{CONTROL}]+", " ", key.text)
        self.text = (self.text + (typed.strip() if key.name == "paste" else typed))[:LONGEST_NAME]
        return bool(key.text) or key.name == "backspace"


Row = Entry | Setting | Name

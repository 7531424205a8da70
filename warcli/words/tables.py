"""Rows of figures in columns."""

from warcli.words.text_style import pad, width


def table(rows: list[list[str]]) -> list[str]:
    """Each row starts with its label, at the left. The other cells are aligned at the right."""
    label_room, *rooms = (max(map(width, column)) for column in zip(*rows, strict=True))
    return [
        pad(label, label_room)
        + "".join(" " * (2 + room - width(cell)) + cell for cell, room in zip(cells, rooms, strict=True))
        for label, *cells in rows
    ]

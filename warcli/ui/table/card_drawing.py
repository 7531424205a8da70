"""Playing cards in several sizes: faces, backs, and the dotted cards that are only remembered."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

from warcli.game.cards import ACE, RANKS, Card, rank_of, suit_of
from warcli.game.rules import Seat
from warcli.ui.table import pixel_art
from warcli.words.card_names import SUIT_SYMBOLS, is_red
from warcli.words.text_style import ink

Drawing = list[str]  # rows of one width


class Size(NamedTuple):
    rows: int
    columns: int


SIZES = HUGE, LARGE, USUAL, SMALL, TINY, FLAT = [
    Size(19, 29), Size(11, 17), Size(7, 11), Size(5, 7), Size(3, 5), Size(1, 5)
]  # fmt: skip

# From the 256 colours, which themes leave alone. The edge keeps a white card apart from a white window.
_WHITE, _CREAM, _BLACK, _RED, _GOLD, _EDGE = 231, 229, 16, 160, 172, 245
_BACKS = [(75, 25), (177, 90)]  # each seat's pattern and ground
_SOLID, _DOTTED, _HEAVY = "╭─╮│╰╯", "╭┄╮┆╰╯", "┏━┓┃┗┛"

# Where the pips of a two to a ten lie, as a real deck has them: the rows, of seven, with a pip at each side,
# and those with one in the middle.
_PIPS = [("", "06"), ("", "036"), ("06", ""), ("06", "3"), ("036", ""), ("036", "1"), ("036", "15"),
         ("0246", "3"), ("0246", "15")]  # fmt: skip
_PIPS_IN_THREE_ROWS = ["101", "111", "202", "212", "222", "232", "323", "333", "343"]


class _Paper:
    """A card's outline, and the cells inside it."""

    def __init__(self, size: Size, ground: int = _WHITE, outline: str = _SOLID) -> None:
        self.rows, self.columns = max(1, size.rows - 2), size.columns - 2
        self._size, self._ground, self._outline = size, ground, outline
        self._cells = [[(" ", _BLACK, ground)] * self.columns for _ in range(self.rows)]

    def put(
        self, row: int, column: int, lines: Iterable[str], colour: int, ground: int | None = None
    ) -> None:
        for cells, line in zip(self._cells[row:], lines, strict=False):
            cells[column : column + len(line)] = [(char, colour, ground or self._ground) for char in line]

    def centre(self, lines: Sequence[str], colour: int) -> None:
        for row, line in enumerate(lines, start=(self.rows - len(lines)) // 2):
            self.put(row, (self.columns - len(line)) // 2, [line], colour)

    def drawing(self, showing: int | None) -> Drawing:
        """The card's rows. `showing` is how many columns are left in sight by the card on top of it."""

        def edge(text: str) -> list[tuple[str, int, int]]:
            return [(char, _GOLD if self._outline == _HEAVY else _EDGE, self._ground) for char in text]

        first, across, second, side, third, fourth = list(self._outline)
        if self._size.rows == 1:
            left, right = "><" if self._outline == _HEAVY else "[]"
            rows = [edge(left) + self._cells[0] + edge(right)]
        else:
            inside = [edge(side) + cells + edge(side) for cells in self._cells]
            line = across * self.columns
            rows = [edge(first + line + second), *inside, edge(third + line + fourth)]
        return [
            "".join(
                ink(f"38;5;{colour};48;5;{ground}")("".join(cell[0] for cell in run))
                for (colour, ground), run in groupby(row[:showing], key=lambda cell: cell[1:])
            )
            for row in rows
        ]


@lru_cache(512)
def face(
    card: Card, size: Size, showing: int | None = None, is_marked: bool = False, is_picked: bool = False
) -> Drawing:
    """A card face up. One that `is_marked` has a star, and one that `is_picked` a heavy outline."""
    paper = _Paper(size, _CREAM if is_marked or is_picked else _WHITE, _HEAVY if is_picked else _SOLID)
    colour = _RED if is_red(card) else _BLACK
    rank, suit = RANKS[rank_of(card)], SUIT_SYMBOLS[suit_of(card)]
    if paper.rows == 1:
        paper.put(0, 0, [rank + suit], colour)
        if is_marked and rank != "10":
            paper.put(0, 2, "★", _GOLD)
        return paper.drawing(showing)
    if showing is None:
        _fill(paper, size, rank_of(card), suit, colour)
    has_index = showing is not None or size.rows >= LARGE.rows or rank in pixel_art.FACES
    paper.put(0, 0, [rank, suit] if has_index else [rank], colour)
    paper.put(paper.rows - 1, paper.columns - len(rank), [rank], colour)
    if has_index and size.rows >= USUAL.rows:
        paper.put(paper.rows - 2, paper.columns - 1, [suit], colour)
    if is_marked:
        paper.put(paper.rows - 1, 0, "★", _GOLD)
    return paper.drawing(showing)


@lru_cache(128)
def back(seat: Seat, size: Size, showing: int | None = None) -> Drawing:
    paper = _Paper(size)
    lattice = [("▞▚▚▞"[2 * (row % 2) :][:2] * paper.columns)[: paper.columns] for row in range(paper.rows)]
    paper.put(0, 0, lattice, *_BACKS[seat])
    return paper.drawing(showing)


def remembered(lines: list[str], size: Size, is_marked: bool = False) -> Drawing:
    """A dotted card with these short lines on it. On a large card, the ranks among them are large too."""
    if size.rows <= TINY.rows:
        lines = [" ".join(lines)]
    elif size.rows >= LARGE.rows:
        scale = 2 if size is HUGE else 1
        lines = [row for line in lines for row in (pixel_art.large(line, scale) if line in RANKS else [line])]
    wide = size._replace(columns=max(size.columns, 2 + max(map(len, lines))))
    paper = _Paper(wide, _CREAM if is_marked else _WHITE, _DOTTED)
    paper.centre(lines, _BLACK)
    return paper.drawing(None)


def beside(*drawings: Drawing) -> Drawing:
    return ["".join(parts) for parts in zip(*drawings, strict=True)]


def blank(size: Size, columns: int) -> Drawing:
    return [" " * columns] * size.rows


def _fill(paper: _Paper, size: Size, rank: int, suit: str, colour: int) -> None:
    """Draw the pips or the portrait in the middle of a card."""
    scale = 2 if size is HUGE else 1
    if size is SMALL:
        paper.centre([suit], colour)
    elif RANKS[rank] in pixel_art.FACES:
        figure = (
            pixel_art.FACES[RANKS[rank]]
            if size is USUAL
            else pixel_art.in_blocks(pixel_art.PORTRAITS[RANKS[rank]], scale)
        )
        top, left = (paper.rows - len(figure)) // 2, (paper.columns - len(figure[0])) // 2
        paper.put(top, left, figure, colour)
        paper.put(top, left, figure[: 1 if size is USUAL else 2 * scale], _GOLD)  # the crown or the hat
    elif rank == ACE:
        paper.centre(pixel_art.in_blocks(pixel_art.PIPS[suit], scale), colour)
        if size is USUAL:  # pixels this coarse need the suit's own symbol beside them
            paper.put(0, 1, [suit], colour)
    elif size is USUAL:
        rows = map(int, _PIPS_IN_THREE_ROWS[rank])
        paper.centre([("   " if count == 2 else " ").join(suit * count) for count in rows], colour)
    else:
        pip = pixel_art.in_blocks(pixel_art.PIPS[suit]) if size is HUGE else [suit]
        sides, middle = _PIPS[rank]
        centre, reach = (paper.columns - len(pip[0])) // 2, 4 * scale - (size is LARGE)
        for column, rows_of_seven in ((centre - reach, sides), (centre, middle), (centre + reach, sides)):
            for row in map(int, rows_of_seven):
                paper.put(1 + scale * row, column, pip, colour)

"""Pixel pictures: large letters, pips and court cards. A cell of the terminal holds two pixels."""

Pixels = list[str]  # rows, in which a dot is blank


def _sheet(names: str, rows: str) -> dict[str, Pixels]:
    """Pictures that stand side by side, with spaces between."""
    pictures = zip(*(row.split() for row in rows.strip().splitlines()), strict=True)
    return dict(zip(names, map(list, pictures), strict=True))


LETTERS = _sheet(
    "ABCDEFGHIJKLMNOPQRST",
    """
    .#. ##. .## ##. ### ### .### #.# ### ..# #..# #.. #...# #..# .##. ##. .##. ##. .## ###
    #.# #.# #.. #.# #.. #.. #... #.# .#. ..# #.#. #.. ##.## ##.# #..# #.# #..# #.# #.. .#.
    ### ##. #.. #.# ##. ##. #.## ### .#. ..# ##.. #.. #.#.# #.## #..# ##. #..# ##. .#. .#.
    #.# #.# #.. #.# #.. #.. #..# #.# .#. #.# #.#. #.. #...# #..# #..# #.. #.#. #.# ..# .#.
    #.# ##. .## ##. ### #.. .### #.# ### .#. #..# ### #...# #..# .##. #.. .#.# #.# ##. .#.
    """,
) | _sheet(
    "UVWXYZ0123456789!? ",
    """
    #..# #.# #...# #.# #.# ### ### .#. ### ### #.# ### ### ### ### ### # ### .
    #..# #.# #...# #.# #.# ..# #.# ##. ..# ..# #.# #.. #.. ..# #.# #.# # ..# .
    #..# #.# #.#.# .#. .#. .#. #.# .#. ### .## ### ### ### ..# ### ### # .## .
    #..# #.# ##.## #.# .#. #.. #.# .#. #.. ..# ..# ..# #.# ..# #.# ..# . ... .
    .##. .#. #...# #.# .#. ### ### ### ### ### ..# ### ### ..# ### ### # .#. .
    """,
)

PIPS = _sheet(
    "♣♦♥♠",
    """
    ..###.. ...#... .##.##. ...#...
    ..###.. ..###.. ####### ..###..
    ##.#.## .#####. ####### .#####.
    ####### ..###.. .#####. #######
    ##.#.## ...#... ..###.. ##.#.##
    ..###.. ....... ...#... ..###..
    """,
)

PORTRAITS = _sheet(
    "JQK",
    """
    ........##. ...#.#.#... .#..#.#..#.
    ...######.. ...#####... .##.###.##.
    ..#######.. ....###.... .#########.
    .########## ........... .#########.
    ..#.....#.. ..#######.. .#.......#.
    ..#.#.#.#.. .###...###. .#.##.##.#.
    ..#.....#.. .##.#.#.##. .#.......#.
    ..#.###.#.. .##.....##. .##.###.##.
    ...#...#... .##..#..##. .####.####.
    ....###.... ####...#### ..#######..
    .###...###. ##..#.#..## #..#####..#
    ##.##.##.## ..##...##.. ##..###..##
    ###.###.### .####.####. ###..#..###
    ####.#.#### ########### ####...####
    """,
)

# These are the court cards' portraits on a card that has room for only three rows.
FACES = {
    "J": ["  __,/ ", " (o -) ", " /<*>\\ "],
    "Q": ["  vVv  ", "((^.^))", " )) (( "],
    "K": [" \\WWW/ ", " (o_o) ", " /\\V/\\ "],
}


def in_blocks(pixels: Pixels, scale: int = 1) -> list[str]:
    rows = ["".join(pixel * scale for pixel in row) for row in pixels for _ in range(scale)]
    rows += ["." * len(rows[0])] * (len(rows) % 2)
    return [
        "".join(" ▄▀█"[2 * (upper != ".") + (lower != ".")] for upper, lower in zip(*pair, strict=True))
        for pair in zip(rows[::2], rows[1::2], strict=True)
    ]


def large(text: str, scale: int = 1) -> list[str]:
    """The text in large letters. It may hold only characters that are in `LETTERS`."""
    return in_blocks([".".join(rows) for rows in zip(*(LETTERS[each] for each in text), strict=True)], scale)

"""The README's pictures, captured from the real program. Run it with `make picture`."""

import os
import tempfile
from itertools import groupby
from pathlib import Path
from xml.sax.saxutils import escape

import pexpect
import pyte

from tools.common import WAR

DOCS = Path(__file__).parents[1] / "docs"
# Each picture's command, and the keys that are then pressed, each with the text that it must bring up.
PICTURES = {
    "war.svg": (
        "play --seed 96 --level passive --delay 0 --no-replay",
        {"n": "k keep", "1": "You swap", " ": "Right to swap"},
    ),
    "puzzle.svg": ("puzzle 40", {}),
}
COLUMNS, ROWS = 80, 24
REDRAW, END_OF_ROW = "\x0c", r"\x1b\[K"
CELL_WIDTH, CELL_HEIGHT, MARGIN = 9, 20, 12
COLOURS = {
    "default": "#d8dee9",
    "red": "#ff7b72",
    "green": "#7ee787",
    "cyan": "#56d4dd",
    "magenta": "#d2a8ff",
}
# Blocks and lines are drawn as shapes, which meet whatever font the reader has.
BLOCKS = {"█": "M0 0h9v20H0z", "▀": "M0 0h9v10H0z", "▄": "M0 10h9v10H0z"}
BLOCKS |= {"▞": "M4.5 0H9v10H0v10h4.5z", "▚": "M0 0h4.5v20H9V10H0z"}
LINES = {"─": "M0 10h9", "│": "M4.5 0v20", "╭": "M9 10Q4.5 10 4.5 20", "╮": "M0 10Q4.5 10 4.5 20"}
LINES |= {"╰": "M9 10Q4.5 10 4.5 0", "╯": "M0 10Q4.5 10 4.5 0"}
LINES |= {"━": "M0 10h9", "┃": "M4.5 0v20", "┏": "M9 10H4.5V20", "┓": "M0 10h4.5v10"}
LINES |= {"┗": "M9 10H4.5V0", "┛": "M0 10h4.5V0"}
SHAPES = {char: f"s{number}" for number, char in enumerate([*BLOCKS, *LINES])}


def capture(command, keys):
    screen = pyte.Screen(COLUMNS, ROWS)
    stream = pyte.Stream(screen)
    with tempfile.TemporaryDirectory() as folder:
        env = {"PATH": os.environ["PATH"], "TERM": "xterm", "PYTHONUTF8": "1", "WAR_DATA_DIR": folder}
        game = pexpect.spawn(WAR, command.split(), dimensions=(ROWS, COLUMNS), env=env, encoding="utf-8")

        def read_through(pattern):
            game.expect(pattern)
            stream.feed((game.before + game.after).replace("\x1b[2m", "\x1b[3m"))  # pyte knows no dim

        for key, text in {"": "quit", **keys}.items():
            game.send(key)
            while text not in "".join(screen.display):
                read_through(END_OF_ROW)
        game.send(REDRAW)  # Only changed rows are sent, so this is the way to know that the frame is whole.
        read_through(rf"\x1b\[{ROWS};1H[^\n]*?{END_OF_ROW}")
        game.close(force=True)
    return [[screen.buffer[row][column] for column in range(COLUMNS)] for row in range(ROWS)]


def colour(name):
    return COLOURS.get(name, f"#{name}")


def shapes(cells, top):
    lefts = [MARGIN + column * CELL_WIDTH for column in range(COLUMNS)]
    for ground, run in groupby(zip(lefts, cells, strict=True), lambda pair: pair[1].bg):
        (left, _), *rest = run
        if ground != "default":
            size = f'width="{(len(rest) + 1) * CELL_WIDTH}" height="{CELL_HEIGHT + 0.5}"'
            yield f'<rect x="{left}" y="{top}" {size} fill="{colour(ground)}"/>'
    for left, cell in zip(lefts, cells, strict=True):
        if cell.data in SHAPES:
            yield f'<use href="#{SHAPES[cell.data]}" x="{left}" y="{top}" color="{colour(cell.fg)}"/>'
        elif cell.data != " ":
            style = f'fill="{colour(cell.fg)}"' + ' font-weight="bold"' * cell.bold
            style += ' opacity="0.6"' * cell.italics
            yield f'<text x="{left}" y="{top + 15}" {style}>{escape(cell.data)}</text>'


def picture(name):
    width, height = COLUMNS * CELL_WIDTH + 2 * MARGIN, ROWS * CELL_HEIGHT + 2 * MARGIN
    font = 'font-family="DejaVu Sans Mono, Menlo, Consolas, monospace" font-size="15"'
    lines = [
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" {font}><defs>',
        *(f'<path id="{SHAPES[char]}" d="{path}" fill="currentColor"/>' for char, path in BLOCKS.items()),
        *(
            f'<path id="{SHAPES[char]}" d="{path}" stroke="currentColor" fill="none"/>'
            for char, path in LINES.items()
        ),
        f'</defs><rect width="{width}" height="{height}" rx="8" fill="#161b22"/>',
        *(
            "".join(shapes(cells, MARGIN + row * CELL_HEIGHT))
            for row, cells in enumerate(capture(*PICTURES[name]))
        ),
        "</svg>",
    ]
    return "".join(f"{line}\n" for line in lines)


if __name__ == "__main__":
    for name in PICTURES:
        (DOCS / name).write_text(picture(name), "utf-8")

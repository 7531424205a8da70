"""The README's picture: a decision, captured from the real program. Run it with `make picture`."""

import os
import re
import tempfile
from itertools import groupby
from pathlib import Path
from xml.sax.saxutils import escape

import pexpect
import pyte

from tools.common import WAR

PATH = Path(__file__).parents[1] / "docs/decision.svg"
GAME = "play --seed 2 --level passive --delay 0 --no-replay"
ROUND = 44  # a certain war, with an ace and a queen in it

COLUMNS, ROWS = 80, 24
CELL_WIDTH, CELL_HEIGHT, MARGIN = 9, 20, 12
COLOURS = {"default": "#d8dee9", "red": "#ff7b72", "cyan": "#56d4dd", "magenta": "#d2a8ff"}
# Blocks and lines are drawn as shapes, which meet whatever font the reader has.
BLOCKS = {"█": 1, "░": 0.3}  # opacity
LINES = {"─": "M0 10h9", "│": "M4.5 0v20", "┌": "M9 10H4.5V20", "┐": "M0 10H4.5V20"}
LINES |= {"└": "M9 10H4.5V0", "┘": "M0 10H4.5V0"}


def capture():
    """The screen at the decision, reached by pressing n as a person would."""
    screen = pyte.Screen(COLUMNS, ROWS)
    stream = pyte.Stream(screen)
    with tempfile.TemporaryDirectory() as folder:
        env = {"PATH": os.environ["PATH"], "TERM": "xterm", "PYTHONUTF8": "1", "WAR_DATA_DIR": folder}
        game = pexpect.spawn(WAR, GAME.split(), dimensions=(ROWS, COLUMNS), env=env, encoding="utf-8")

        def next_frame():
            game.expect(r"quit\x1b\[K")
            stream.feed((game.before + game.after).replace("\x1b[2m", "\x1b[3m"))  # pyte knows no dim
            return int(re.search(r"Round (\d+)", screen.display[0])[1])

        number = next_frame()
        while number < ROUND:
            game.delaybeforesend = 0.3  # or the key would count as held
            game.send("n")
            number = next_frame()
            while "[n] keep" not in "".join(screen.display):
                number = next_frame()
        game.close(force=True)
    assert number == ROUND, f"the game no longer stops before round {ROUND}"
    return [[screen.buffer[row][column] for column in range(COLUMNS)] for row in range(ROWS)]


def shapes(cells, top):
    def look(pair):
        _, cell = pair
        kind = cell.data if cell.data in BLOCKS or cell.data in LINES or cell.data == " " else "text"
        return kind, COLOURS[cell.fg], cell.bold, cell.italics

    for (kind, colour, is_bold, is_dim), run in groupby(enumerate(cells), look):
        columns, text = zip(*((column, cell.data) for column, cell in run), strict=True)
        lefts = [MARGIN + column * CELL_WIDTH for column in columns]
        if kind in BLOCKS:
            size = f'width="{len(lefts) * CELL_WIDTH}" height="{CELL_HEIGHT - 2}"'
            yield f'<rect x="{lefts[0]}" y="{top + 1}" {size} fill="{colour}" opacity="{BLOCKS[kind]}"/>'
        elif kind in LINES:
            for left in lefts:
                where = f'transform="translate({left} {top})"'
                yield f'<path {where} d="{LINES[kind]}" stroke="{colour}" fill="none"/>'
        elif kind == "text":
            style = (' font-weight="bold"' if is_bold else "") + (' opacity="0.6"' if is_dim else "")
            yield f'<text x="{lefts[0]}" y="{top + 15}" fill="{colour}"{style}>{escape("".join(text))}</text>'


def picture():
    width, height = COLUMNS * CELL_WIDTH + 2 * MARGIN, ROWS * CELL_HEIGHT + 2 * MARGIN
    font = 'font-family="DejaVu Sans Mono, Menlo, Consolas, monospace" font-size="15"'
    lines = [
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" {font}>',
        f'<rect width="{width}" height="{height}" rx="8" fill="#161b22"/>',
        *(
            shape
            for row, cells in enumerate(capture())
            for shape in shapes(cells, MARGIN + row * CELL_HEIGHT)
        ),
        "</svg>",
    ]
    return "".join(f"{line}\n" for line in lines)


if __name__ == "__main__":
    PATH.write_text(picture(), "utf-8")

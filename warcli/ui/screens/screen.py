"""A screen is a state, its keys and a picture. One loop runs them all."""

from collections.abc import Callable
from math import inf
from typing import NamedTuple

from warcli.game.errors import WarError
from warcli.game.user_text import printable
from warcli.ui.console import Console
from warcli.ui.keyboard import Key
from warcli.words.help_text import unused_key
from warcli.words.text_style import bold, clip, dim, pad, spaced, width, wrap, wrapped

Action = Callable[[], "Screen | None"]  # gives the screen to go to, or None to stay


class Binding(NamedTuple):
    """Some keys, and what they do. A screen's list of these feeds its keys, its legend and its help."""

    keys: tuple[str, ...]  # as `Key.name` gives them
    label: str  # for the legend, or "" to leave it out
    action: Action
    help: str = ""  # the words in the help, if they differ from the label
    shown_as: str = ""  # how the keys are written, if not as the first one's name
    is_kept: bool = False  # whether it stays in a legend that has too little room for every key

    @property
    def title(self) -> str:
        first = self.keys[0]
        return self.shown_as or (first.capitalize() if len(first) > 1 else first)


class Screen:
    """`run` draws its `picture`, and calls `press` for a key, or `tick` if none comes in its `seconds`."""

    notice = ""  # shown in place of the legend, until the next key

    def picture(self, columns: int, rows: int) -> list[str]:
        raise NotImplementedError

    def bindings(self) -> list[Binding]:
        """The keys that work at this moment, apart from `q`, which leaves every screen."""
        return []

    def seconds(self) -> float:
        """How long to wait for a key before `tick` is called. Long work is done in ticks after 0 seconds."""
        return inf

    def tick(self) -> "Screen | None":
        return None

    def press(self, key: Key) -> "Screen | None":
        self.notice = ""
        for binding in [*self.bindings(), QUIT_KEY]:
            if key.name in binding.keys:
                return binding.action()
        self.notice = unused_key(key.name, key.text)
        return None

    def trying(self, action: Action) -> Action:
        """Wrap an action that opens a file. If that fails, this screen stays and says why."""

        def tried() -> Screen | None:
            try:
                return action()
            except WarError as error:
                self.notice = printable(str(error))
                return None

        return tried

    def footer(self, columns: int, title: str = "") -> str:
        """The legend of keys. If it does not fit, the title goes, then words, and then the middle keys."""
        if self.notice:
            return bold(clip(self.notice, columns))
        by_title = {each.title: each for each in self.bindings()}
        by_title.setdefault("q", QUIT_KEY)
        keys = [(key, each.label) for key, each in by_title.items() if each.label]
        legend = "   ".join(f"{bold(key)} {label}" for key, label in keys)
        if width(legend) <= columns:
            return (
                spaced(dim(title), legend, columns) if title and width(title + legend) < columns else legend
            )
        short = {key: f"{bold(key)} {label.split()[0]}" for key, label in keys}
        others = list(short)[1:]
        for key in [*others[-3::-1], *others[-2:]]:
            if width("  ".join(short.values())) > columns and not by_title[key].is_kept:
                del short[key]
        return "  ".join(short.values())

    def key_list(self, columns: int) -> list[str]:
        """Every key with its help, in as many columns as there is room for."""
        keys = [(each.title, each.help or each.label) for each in [*self.bindings(), QUIT_KEY]]
        cells = [f"{pad(bold(key), 6)} {text}" for key, text in keys if text]
        across = max(1, columns // (2 + max(map(width, cells))))
        down = -(-len(cells) // across)
        return [
            "".join(pad(cell, columns // across) for cell in cells[row::down]).rstrip() for row in range(down)
        ]

    def page(self, lines: list[str], columns: int, rows: int) -> list[str]:
        """Centre lines that are `page_columns` wide in the window, above the legend or the notice."""
        inner = page_columns(columns)
        foot = list(map(bold, wrap(self.notice, inner))) if self.notice else [self.footer(inner)]
        body = lines[: max(0, rows - len(foot))]
        body += ["", *foot] if len(body) + len(foot) < rows else foot
        return [""] * ((rows - len(body)) // 2) + indented(body, inner, columns)


QUIT = Screen()
QUIT_KEY = Binding(("q",), "quit", lambda: QUIT)


def run(console: Console, screen: Screen) -> None:
    """Show one screen after another, until one leads to `QUIT`."""
    while screen is not QUIT:
        console.show(screen.picture)
        key = console.keys.next(screen.seconds())
        screen = (screen.press(key) if key else screen.tick()) or screen


def page_columns(columns: int) -> int:
    return max(1, columns - 1 if columns < 50 else min(76, columns - 4))


def indented(lines: list[str], inner: int, columns: int) -> list[str]:
    margin = " " * ((columns - inner) // 2)
    return [(margin + clip(line, inner)).rstrip() for line in lines]


class Page(Screen):
    """Text to read. In a window that is too small for it, Space turns the page."""

    def __init__(self, texts: Callable[[int], list[str]], then: Action, label: str = "back") -> None:
        """`texts` gives the paragraphs for a width."""
        self._texts, self._then, self._label = texts, then, label
        self._top = self._end = self._length = 0

    def picture(self, columns: int, rows: int) -> list[str]:
        lines = wrapped(self._texts(page_columns(columns)), page_columns(columns))
        self._top = 0 if len(lines) < rows else self._top
        self._end, self._length = self._top + max(1, rows - 1), len(lines)
        return self.page(lines[self._top : self._end], columns, rows)

    def bindings(self) -> list[Binding]:
        if self._end < self._length:
            return [Binding(("space", "enter"), "more", self._turn), Binding(("?",), self._label, self._then)]
        return [Binding(("space", "enter", "?"), self._label, self._then)]

    def _turn(self) -> None:
        self._top = self._end

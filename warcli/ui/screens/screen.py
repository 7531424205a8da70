"""A screen is a state, its keys and a picture. One loop runs them all, under one rule for keys.

- A key that is held, doubled or drummed acts once, unless its binding `repeats`.
- A key that works at rest ends an animation, and then acts.
- But a key that `spends` something is refused if the player has yet to see the position. So is every such key
  that follows it without a pause, because those were meant for a game in which it had acted.
"""

from collections.abc import Callable
from math import inf
from typing import NamedTuple

from warcli.game.errors import WarError
from warcli.game.user_text import printable
from warcli.ui.console import Console
from warcli.ui.keyboard import END_OF_INPUT, PAUSE, Key
from warcli.words.help_text import LET_GO, TOO_EARLY, unused_key
from warcli.words.text_style import bold, clip, dim, pad, spaced, width, wrap, wrapped

Action = Callable[[], "Screen | None"]  # gives the screen to go to, or None to stay

SPACE_OR_ENTER = ("space", "enter")


class Binding(NamedTuple):
    """Some keys, and what they do. A screen's list of these feeds its keys, its legend and its help."""

    keys: tuple[str, ...]  # as `Key.name` gives them
    label: str  # for the legend, or "" to leave it out
    action: Action
    help: str = ""  # the words in the help, if they differ from the label
    shown_as: str = ""  # how the keys are written, if not as the first one's name
    is_kept: bool = False  # whether it stays in a legend that has too little room for every key
    repeats: bool = False  # for turning a card or moving a cursor, and nothing that leaves or opens
    spends: bool = False  # for a lifeline, an answer or a move, which cannot be taken back

    @property
    def title(self) -> str:
        first = self.keys[0]
        return self.shown_as or (first.capitalize() if len(first) > 1 else first)


def back_key(action: Action, label: str = "back") -> Binding:
    return Binding(("esc",), label, action, help=label or "back")


class Screen:
    """`run` draws its `picture`, and calls `press` for a key, or `tick` if none comes in its `seconds`."""

    notice = ""  # shown in place of the legend, until the next key
    back: Binding | None = None  # where Esc leads, if not to the menu
    menu: Action | None = None  # the way to the start screen, which every screen after it inherits
    _is_player_ahead = False  # whether the keys now coming were meant for a position that was not in sight

    def picture(self, columns: int, rows: int) -> list[str]:
        raise NotImplementedError

    def bindings(self) -> list[Binding]:
        """The keys that work at rest."""
        return []

    def ways_out(self) -> list[Binding]:
        """Esc and `q`, which work at any moment."""
        leave = Binding(("q", "esc"), "menu", self.menu, is_kept=True) if self.menu else QUIT_KEY
        return [self.back, leave] if self.back else [leave]

    def animation_keys(self) -> list[Binding]:
        """The keys that hurry an animation on. There are none at rest."""
        return []

    def end_animation(self) -> bool:
        """Come to rest. Returns whether that shows something that the player needed for their next move."""
        raise NotImplementedError

    def seconds(self) -> float:
        """How long to wait for a key before `tick` is called. Long work is done in ticks after 0 seconds."""
        return inf

    def tick(self) -> "Screen | None":
        return None

    def press(self, key: Key) -> "Screen | None":
        self._is_player_ahead &= key.is_quick
        binding, self.notice = self._bound_to(key), ""
        if not binding:
            self.notice = unused_key(key.name, key.text)
        elif binding.spends and (key.is_repeat or self._is_player_ahead):
            self.notice, self._is_player_ahead = TOO_EARLY, True
        elif key.is_repeat and not binding.repeats:
            self.notice = LET_GO
        else:
            return binding.action()
        return None

    def _bound_to(self, key: Key) -> Binding | None:
        """The key's binding. If that is one for a screen at rest, any animation is ended first."""

        def among(bindings: list[Binding]) -> Binding | None:
            return next((each for each in bindings if key.name in each.keys), None)

        if self.animation_keys() and not among(self._keys_now()) and among(self.bindings()):
            self._is_player_ahead |= self.end_animation()
        return among(self._keys_now())

    def _keys_now(self) -> list[Binding]:
        return [*(self.animation_keys() or self.bindings()), *self.ways_out()]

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
        """The legend of keys. If it does not fit, the title goes, then words, and then keys from the end."""
        if self.notice:
            return bold(clip(self.notice, columns))
        keys = [each for each in self._keys_now() if each.label]
        legend = "   ".join(f"{bold(each.title)} {each.label}" for each in keys)
        if width(legend) <= columns:
            has_room = title and width(title + legend) < columns
            return spaced(dim(title), legend, columns) if has_room else legend
        short = {each: f"{bold(each.title)} {each.label.split()[0]}" for each in keys}
        for each in reversed(keys[1:]):
            if width("  ".join(short.values())) > columns and not each.is_kept:
                del short[each]
        return "  ".join(short.values())

    def key_list(self, columns: int) -> list[str]:
        """Every key with its help, in as many columns as there is room for."""
        keys = [(each.title, each.help or each.label) for each in self._keys_now()]
        cells = [f"{pad(bold(key), 6)} {text}" for key, text in keys if text]
        across = max(1, columns // (2 + max(map(width, cells))))
        down = -(-len(cells) // across)
        return [
            "".join(pad(cell, columns // across) for cell in cells[row::down]).rstrip() for row in range(down)
        ]

    def help_key(self, texts: list[str], label: str = "help") -> Binding:
        """The key for a page with these paragraphs, and a list of this screen's keys."""

        def page() -> Screen:
            return Page(lambda columns: [*texts, "", *self.key_list(columns)], lambda: self)

        return Binding(("?",), label, page, is_kept=True)

    def page(self, lines: list[str], columns: int, rows: int) -> list[str]:
        """Centre lines that are `page_columns` wide in the window, above the legend or the notice."""
        inner = page_columns(columns)
        foot = list(map(bold, wrap(self.notice, inner))) if self.notice else [self.footer(inner)]
        body = lines[: max(0, rows - len(foot))]
        body += ["", *foot] if len(body) + len(foot) < rows else foot
        return [""] * ((rows - len(body)) // 2) + indented(body, inner, columns)


QUIT = Screen()
QUIT_KEY = Binding(("q",), "quit", lambda: QUIT, is_kept=True)


def run(console: Console, screen: Screen) -> None:
    """Show one screen after another, until one leads to `QUIT` or the input ends."""
    while screen is not QUIT:
        console.show(screen.picture)
        is_key_held = screen.notice == LET_GO
        key = console.keys.next(PAUSE if is_key_held else screen.seconds())
        if key and key.name == END_OF_INPUT:
            return
        if is_key_held and not key:
            screen.notice = ""
        elif following := screen.press(key) if key else screen.tick():
            following.menu = following.menu or screen.menu
            screen = following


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
        self.back = back_key(then, "")

    def picture(self, columns: int, rows: int) -> list[str]:
        lines = wrapped(self._texts(page_columns(columns)), page_columns(columns))
        self._top = 0 if len(lines) < rows else self._top
        self._end, self._length = self._top + max(1, rows - 1), len(lines)
        return self.page(lines[self._top : self._end], columns, rows)

    def bindings(self) -> list[Binding]:
        if self._end < self._length:
            return [Binding(SPACE_OR_ENTER, "more", self._turn), Binding(("?",), self._label, self._then)]
        return [Binding((*SPACE_OR_ENTER, "?"), self._label, self._then)]

    def _turn(self) -> None:
        self._top = self._end

"""The help, and any other text that may be longer than the window."""

from collections.abc import Callable, Mapping
from functools import partial

from warcli.game.rules import Allowance, Rules
from warcli.ui.console import Console
from warcli.ui.keymap import Binding, action_for, legend
from warcli.ui.layout import Panel, arrange, hanging, inner_columns, wrapped
from warcli.words.help import IDEA, READING_THE_TABLE, rules_in_brief
from warcli.words.style import bold, key_legend, pad, width

_WIDEST = 100


def show_help(
    console: Console, rules: Rules, saving: list[str], keys: Mapping[str, str] | None = None
) -> None:
    """`keys` are those of the screen that asks."""
    _Pager(console, partial(_help_lines, rules, saving, keys or {})).show()


def page_through(console: Console, texts: list[str]) -> None:
    _Pager(console, partial(wrapped, texts)).show()


def _help_lines(rules: Rules, saving: list[str], keys: Mapping[str, str], columns: int) -> list[str]:
    room = 2 + max(map(width, keys), default=0)
    listed = [line for key, text in keys.items() for line in hanging(pad(bold(key), room), text, columns)]
    sections = {
        "Rules": wrapped(rules_in_brief(rules), columns),
        "The idea": [] if rules.lifelines is Allowance.NONE else wrapped(IDEA, columns),
        "Reading the table": wrapped(READING_THE_TABLE, columns),
        "Keys": listed + wrapped(saving, columns),
    }
    return [line for title, lines in sections.items() if lines for line in ["", bold(title), *lines]][1:]


class _Pager:
    """Scrolls the lines that `lines_for` gives for a width. No key here does anything to a game."""

    def __init__(self, console: Console, lines_for: Callable[[int], list[str]]) -> None:
        self._console = console
        self._lines_for = lines_for
        self._top = 0

    def show(self) -> None:
        while True:
            self._console.show(self._picture)
            action = action_for(self._bindings(*self._console.size), self._console.keys.key().name)
            if action and not action():
                return

    def _bindings(self, columns: int, rows: int) -> list[Binding[bool]]:
        """Each action says whether the help stays open. Arrows never close it: a wheel sends them."""
        page = max(1, rows - 1)
        last = max(0, len(self._lines(columns)) - page)

        def scroll(lines: int) -> bool:
            self._top = max(0, min(last, self._top + lines))
            return True

        def turn() -> bool:
            return self._top < last and scroll(page)

        return [
            Binding(("space", "enter", "n"), "more" if self._top < last else "", turn),
            Binding(("down",), "scroll" if last else "", partial(scroll, 1), shown_as="↑↓"),
            Binding(("up",), "", partial(scroll, -1)),
            Binding(("right",), "", partial(scroll, page)),
            Binding(("left", "b"), "", partial(scroll, -page)),
            Binding(("?", "q"), "back", lambda: False),
        ]

    def _picture(self, columns: int, rows: int) -> list[str]:
        inner = inner_columns(columns, _WIDEST)
        page = self._lines(columns)[self._top : self._top + max(1, rows - 1)]
        keys = key_legend(legend(self._bindings(columns, rows)), inner)[:1]
        return arrange([Panel(0, page), Panel(1, keys)], inner, columns, rows)

    def _lines(self, columns: int) -> list[str]:
        return self._lines_for(inner_columns(columns, _WIDEST))

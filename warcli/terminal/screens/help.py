"""Help, and any other text that is too long for the table: a page at a time."""

from warcli.game.rules import Allowance, Rules
from warcli.terminal.console import Console
from warcli.terminal.layout import Panel, arrange, inner_columns, wrapped
from warcli.terminal.style import bold, key_legend
from warcli.terminal.words.help import IDEA, rules_in_brief

_WIDEST = 110
_KEYS = [
    "n plays on to your next decision, w through the next war, a to the end.",
    "Space or Enter plays a round. h gives a hint, m hides the memory, q leaves.",
    "1, 2, 3 are swap, trade and shuffle; for a friend 8, 9, 0.",
]
_MEMORY = [
    "Each column is a place in both stacks, whose two cards will meet.",
    "5/J is a 5 or a jack. K? is one of many, a king at best. ? could be any.",
    "Under a column is its chance to tie. The marks between the rows show which places a war would lay "
    "face down, and which would decide it.",
    "Beside each name are the aces, kings and queens that the player holds.",
    "The bar is the chance of winning by the cards, lifelines left out.",
]


def show_help(console: Console, rules: Rules, saving: list[str]) -> None:
    idea = [] if rules.lifelines is Allowance.NONE else [bold("The idea"), *IDEA, ""]
    keys = [bold("Keys"), *_KEYS, *saving, ""]
    page_through(
        console, [*idea, *keys, bold("Rules"), *rules_in_brief(rules), "", bold("The memory"), *_MEMORY]
    )


def page_through(console: Console, texts: list[str]) -> None:
    """No key here does anything to the game."""
    top = 0

    def picture(columns: int, rows: int) -> list[str]:
        inner = inner_columns(columns, _WIDEST)
        lines = wrapped(texts, inner)
        keys = {"Space": "more", "?": "back"} if top + rows - 1 < len(lines) else {"?": "back"}
        page = lines[top : top + max(1, rows - 1)]
        page += [""] * (rows - 1 - len(page) if top else 0)
        return arrange([Panel(0, page), Panel(1, key_legend(keys, inner)[:1])], inner, columns, rows)

    while True:
        console.show(picture)
        key = console.keys.key().name
        columns, rows = console.size
        step = max(1, rows - 1)
        if key in ("space", "enter", "down", "right", "n"):
            top += step
        elif key in ("up", "left", "b"):
            top = max(0, top - step)
        if key in ("?", "q") or top >= len(wrapped(texts, inner_columns(columns, _WIDEST))):
            return

"""The screens around the table: start, help and end."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from warcli.game.events import Event
from warcli.game.rules import Level, Rules
from warcli.game.setup import Setup
from warcli.terminal.console import Console, Picture
from warcli.terminal.style import bold, cyan, dim, key_legend, pad, red, wrap
from warcli.terminal.words.events import rules_in_brief
from warcli.terminal.words.summary import seed_and_file, summary

MEAN_ROUNDS = {"3": 236, "5": 135, "10": 53, "25": 17}  # by war size, from `war sim`

_KEYS_IN_FULL = [
    "Space or Enter plays a round. w plays on through the next war. a plays on to the end; any key stops it.",
    "1, 2, 3 are swap, trade and shuffle; for a friend 8, 9, 0. h gives a hint.",
    "q leaves. The game is saved as you play: war play --resume goes on with it.",
]


@dataclass
class _Setting:
    title: str
    values: Mapping[str, tuple[str, ...]]  # each with the lines that stand under it
    chosen: int = 0

    @property
    def value(self) -> str:
        return list(self.values)[self.chosen]

    def lines(self, current: bool, brief: bool) -> list[str]:
        title = bold(f"▶ {self.title:<10}") if current else f"  {self.title:<10}"
        if brief:
            return [f"{title}[{self.value}] {dim(' '.join(self.values[self.value]))}"]
        cells = [cyan(bold(f"[{value}]")) if value == self.value else f" {value}" for value in self.values]
        lines = [title + "".join(pad(cell, 16) for cell in cells)]
        for notes in zip(*self.values.values(), strict=True):
            lines.append(" " * 12 + dim("".join(f" {note:<15}" for note in notes)))
        return [*lines, ""]


def ask_settings(console: Console) -> tuple[Level | None, int] | None:
    """The opponent's level (None for a friend) and the war size, or None to leave."""
    opponent = _Setting("Opponent", {"computer": (), "friend": ()})
    levels = {"easy": ("plays on a whim",), "normal": ("counts cards",), "hard": ("plans ahead",)}
    level = _Setting("Level", levels, chosen=1)
    notes = {
        n: (f"about {rounds}", "rounds", "sudden death" * (n == "25")) for n, rounds in MEAN_ROUNDS.items()
    }
    size = _Setting("War size", notes)
    row = 0

    def settings() -> list[_Setting]:
        return [opponent, level, size] if opponent.value == "computer" else [opponent, size]

    def picture(columns: int, rows: int) -> list[str]:
        brief = columns < 80 or rows < 20
        lines = ["", f"♠ {red('♥')}  {bold('W A R')}  {red('♦')} ♣", ""]
        if not brief:
            lines += ["The higher card wins, a tie is war, and three lifelines bend your luck.", ""]
        for index, setting in enumerate(settings()):
            lines += setting.lines(index == row, brief)
        return _page(lines, {"Enter": "play", "arrows": "choose", "q": "quit"}, columns, rows)

    while True:
        console.show(picture)
        key = console.key().name
        if key == "q":
            return None
        if key == "enter":
            return Level(level.value) if level in settings() else None, int(size.value)
        setting = settings()[row]
        setting.chosen = (setting.chosen + {"left": -1, "right": 1, "space": 1}.get(key, 0)) % len(
            setting.values
        )
        row = (row + {"up": -1, "down": 1, "tab": 1}.get(key, 0)) % len(settings())


def help_screen(rules: Rules) -> Picture:
    def picture(columns: int, rows: int) -> list[str]:
        lines = [bold("Keys"), *_KEYS_IN_FULL, "", bold("Rules"), *rules_in_brief(rules)]
        return _page(_wrapped(lines, columns), {"?": "back to the table"}, columns, rows)

    return picture


def end_screen(
    setup: Setup, events: Sequence[Event], last_words: str, path: str | None, score: str
) -> Picture:
    def picture(columns: int, rows: int) -> list[str]:
        outcome, facts, *chart = summary(setup, events, columns - 4, max(0, min(4, (rows - 14) // 2)))
        gap = [""] if rows > 14 else []
        above = _wrapped([*gap, outcome, facts, *gap, f"Last round: {last_words}"], columns)
        below = _wrapped([seed_and_file(setup.seed, path), bold(f"Score: {score}")], columns)
        return _page(above + chart + below, {"r": "rematch", "q": "quit"}, columns, rows)

    return picture


def _wrapped(lines: list[str], columns: int) -> list[str]:
    return [part for line in lines for part in wrap(line, columns - 4)]


def _page(lines: list[str], keys: dict[str, str], columns: int, rows: int) -> list[str]:
    """The keys always get their room."""
    legend = key_legend(keys, columns - 4)
    return [f"  {line}" for line in [*lines, ""][: rows - len(legend)] + legend]

"""A person's record in words."""

from warcli.game.rules import P1, P2, Level
from warcli.game.text import counted, printable
from warcli.storage.saved.catalog import Found
from warcli.storage.saved.format import Result
from warcli.storage.saved.record import ACCURACY_GAMES, Record
from warcli.words.daily import day_and_month
from warcli.words.style import clip, cyan

_BARS = "▁▂▃▄▅▆▇█"
_NAME_COLUMNS = 12

ACCURACY_EXPLAINED = [
    "Accuracy is the share of what your lifelines offered that you took.",
    "Each choice is judged on what you could know then, so luck does not come into it.",
    "A game with nothing to decide is left out, and so is a retry or a chosen deal.",
    f"The figure is for your last {ACCURACY_GAMES} games. The trend shows how it stood after each game.",
]


def wins_against(record: Record, level: Level) -> str:
    played = record.played(level)
    return f"won {record.results[level, Result.WON]:,} of {played:,}" if played else ""


def accuracy_and_trend(record: Record) -> str:
    """For a record that has a trend. The chart's last bar is the figure."""
    trend = record.trend
    games = min(len(trend), ACCURACY_GAMES)
    figure = f"{trend[-1]:.0%} in your last {'game' if games == 1 else f'{games} games'}"
    chart = "".join(_BARS[min(len(_BARS) - 1, int(each * len(_BARS)))] for each in trend)
    return f"{figure} · trend {cyan(chart)}" if len(trend) > 1 else figure


def progress(game: Found) -> str:
    note, now = game.note, game.now
    first, second = (clip(printable(name), _NAME_COLUMNS) for name in note.names)
    if note.daily:
        what = f"deal of {day_and_month(note.daily)}"
    else:
        what = f"against {note.level}" if note.level else f"{first} against {second}"
    cards = f", {counted(now.cards[P1], 'card')} to {now.cards[P2]}" if now.cards else ""
    return f"{what}, round {now.rounds + 1:,}{cards}"

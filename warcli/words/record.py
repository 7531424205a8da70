"""A person's record in words."""

from warcli.game.rules import P1, P2, Level
from warcli.game.text import counted, printable
from warcli.storage.saved.catalog import Found
from warcli.storage.saved.format import Result
from warcli.storage.saved.record import Record
from warcli.words.daily import day_and_month
from warcli.words.style import clip, cyan

_BARS = "▁▂▃▄▅▆▇█"
_NAME_COLUMNS = 12

ACCURACY_EXPLAINED = [
    "A decision is right if your choice was the best, or close to it.",
    "Each choice is judged on what you could know then, so luck does not come into it.",
    "A game with nothing to decide is left out, and so is a retry or a chosen deal.",
    "The figure is for your last games together. The trend has a bar for each of them.",
]


def wins_against(record: Record, level: Level) -> str:
    played = record.played(level)
    return f"won {record.results[level, Result.WON]:,} of {played:,}" if played else ""


def accuracy_and_trend(record: Record) -> str:
    """For a record that has scores."""
    trend = [right / decisions for right, decisions in record.scores]
    right, decisions = map(sum, zip(*record.scores, strict=True))
    figure = f"{right} of {decisions} decisions right"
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

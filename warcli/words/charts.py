"""Charts of a game. Bars go up from the axis while p1 is ahead, and down while p2 is."""

from collections.abc import Mapping, Sequence
from math import ceil

from warcli.game.rules import P1, P2
from warcli.words.text_style import SEAT_INKS, clip, dim, width

CHART_COLUMNS = 72  # samples that a chart of the chances needs at most

_LEAD_COLUMNS = 60
_LABEL_COLUMNS = 14


def lead_chart(leads: Sequence[int], names: list[str], columns: int, rows: int) -> list[str]:
    """The lead in cards after each round. Each half of the chart is at most `rows` high."""
    labels = [clip(name, _LABEL_COLUMNS) for name in names]
    margin = max(5, *map(width, labels))
    samples = _sampled(leads, min(_LEAD_COLUMNS, columns - margin - 3))
    peak = max(1, *map(abs, samples))
    halves = []
    for seat in (P1, P2):
        bars = _bars(seat, samples, peak, rows)
        bars = bars[:1] + [bar for bar in bars[1:] if bar]
        halves.append(_labelled(bars, SEAT_INKS[seat](labels[seat]), margin))
    return [*reversed(halves[P1]), _row(dim("lead"), dim("┼" + "─" * len(samples)), margin), *halves[P2]]


def chance_chart(
    chances: Sequence[float],
    names: list[str],
    columns: int,
    rows: int,
    marks: Mapping[float, str],
) -> list[str]:
    """p1's chances through a game. `marks` has symbols for the axis, by the share of the game before them."""
    labels = [f"{clip(name, max(1, min(_LABEL_COLUMNS, columns // 6)))} 100%" for name in names]
    margin = max(map(width, labels))
    samples = _sampled([chance - 0.5 for chance in chances], min(CHART_COLUMNS, columns - margin - 3))
    axis = ["─"] * len(samples)
    for share, mark in marks.items():
        axis[min(len(axis) - 1, int(share * len(axis)))] = mark
    up, down = (
        _labelled(_bars(seat, samples, 0.5, rows), SEAT_INKS[seat](labels[seat]), margin) for seat in (P1, P2)
    )
    return [*reversed(up), _row("50%", f"┼{''.join(axis)}", margin), *down]


def _sampled(values: Sequence[float], most: int) -> list[float]:
    count = max(1, min(most, 4 * len(values)))
    return [values[ceil((column + 1) * len(values) / count) - 1] for column in range(count)]


def _bars(seat: int, samples: list[float], peak: float, rows: int) -> list[str]:
    """One half of a chart, from the axis outwards."""
    sign, blocks = (1, " ▄█") if seat == P1 else (-1, " ▀█")
    heights = [ceil(sign * sample * 2 * rows / peak) for sample in samples]
    return [
        SEAT_INKS[seat]("".join(blocks[max(0, min(2, height - 2 * level))] for height in heights).rstrip())
        for level in range(rows)
    ]


def _labelled(bars: list[str], label: str, margin: int) -> list[str]:
    return [_row(label if n == len(bars) else "", dim("│") + bar, margin) for n, bar in enumerate(bars, 1)]


def _row(label: str, body: str, margin: int) -> str:
    return f"{' ' * (margin - width(label))}{label} {body}".rstrip()

"""A game at a glance: who won, how long it took, and a chart of the lead."""

from collections.abc import Sequence
from itertools import groupby
from math import ceil

from warcli.game.events import End, Event, Round
from warcli.game.rules import P1, P2
from warcli.game.setup import Setup
from warcli.terminal.style import SEAT_INKS, bold, clip, dim, width
from warcli.terminal.words.events import Narrator, length
from warcli.text import counted, printable

_CHART_COLUMNS = 60
_LABEL_COLUMNS = 14


def summary(setup: Setup, events: Sequence[Event], columns: int = 80, chart_rows: int = 3) -> list[str]:
    """For a finished game. `chart_rows` is the height of each half of the chart."""
    narrator = Narrator(setup)
    rounds = [event for event in events if isinstance(event, Round)]
    end = events[-1]
    assert isinstance(end, End)
    leads = [played.left[P1] - played.left[P2] for played in rounds]
    leaders = len(list(groupby(lead > 0 for lead in leads if lead)))
    facts = length(end.rounds, end.wars)
    if leaders and len(leads) > 1:
        facts += (
            f", {counted(leaders - 1, 'change')} of lead" if leaders > 1 else ", and the lead never changed"
        )
    lines = [bold(narrator.outcome(end, rounds[-1].left)), f"{facts}."]
    if chart_rows and len(leads) > 1:
        lines += ["", *_chart(leads, narrator.names, columns, chart_rows), ""]
    return lines


def seed_and_file(seed: int, path: str | None) -> str:
    if path is None:
        return f"Seed {seed}. No replay was saved."
    return f"Seed {seed}. Replay: {'standard output' if path == '-' else printable(path)}"


def _chart(leads: list[int], names: list[str], columns: int, rows: int) -> list[str]:
    """Bars go up from the axis while p1 is ahead, and down while p2 is."""
    labels = [clip(name, _LABEL_COLUMNS) for name in names]
    margin = max(5, *map(width, labels))
    count = max(1, min(_CHART_COLUMNS, columns - margin - 3, 4 * len(leads)))
    samples = [leads[ceil((column + 1) * len(leads) / count) - 1] for column in range(count)]
    peak = max(1, *map(abs, samples))

    def row(label: str, body: str) -> str:
        return f"{' ' * (margin - width(label))}{label} {body}".rstrip()

    halves = []
    for seat, sign, blocks in ((P1, 1, " ▄█"), (P2, -1, " ▀█")):
        heights = [ceil(sign * lead * 2 * rows / peak) for lead in samples]
        bars = [
            "".join(blocks[max(0, min(2, h - 2 * level))] for h in heights).rstrip() for level in range(rows)
        ]
        bars = bars[:1] + [bar for bar in bars[1:] if bar]
        ink = SEAT_INKS[seat]
        halves.append(
            [
                row(ink(labels[seat]) if n == len(bars) else "", dim("│") + ink(bar))
                for n, bar in enumerate(bars, 1)
            ]
        )
    return [*reversed(halves[P1]), row(dim("lead"), dim("┼" + "─" * count)), *halves[P2]]

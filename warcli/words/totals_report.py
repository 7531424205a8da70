"""The table that ends a review of many games."""

from warcli.coach.decisions import Idea
from warcli.coach.totals import Totals
from warcli.game.user_text import printable
from warcli.words.tables import table
from warcli.words.text_style import bold, clip

_WIDEST_NAME = 40


def totals_table(players: dict[str, Totals]) -> list[str]:
    rows = [["", "games", "decisions", "right", *Idea]]
    for name, totals in sorted(players.items()):
        counts = (f"{count:,}" for count in (totals.games, totals.decisions, totals.right))
        points = (f"{100 * loss:,.1f}" for loss in totals.losses)
        rows.append([clip(printable(name), _WIDEST_NAME), *counts, *points])
    return ["", bold("Totals, and the points lost where each idea was best (100 are one win):"), *table(rows)]

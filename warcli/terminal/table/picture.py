"""The table's picture: which panels a window of a given size gets, and in what order."""

from warcli.analysis.worth import chance_of_winning
from warcli.game.rules import P1, P2
from warcli.terminal.layout import Panel, arrange, gap, inner_columns
from warcli.terminal.style import key_legend
from warcli.terminal.table import panels
from warcli.terminal.table.drawings import chance_bar
from warcli.terminal.table.table import Table
from warcli.terminal.words.charts import chance_chart

_FULL_COLUMNS, _FULL_ROWS = 64, 22  # below these the cards are not drawn
_WIDEST = 150
_FIXED_ROWS = 18  # of a full table, without what is told under it
_MOST_TOLD_ROWS = 14
_TALL = 38  # rows from which there is a chart


def draw_table(table: Table, columns: int, rows: int) -> list[str]:
    inner = inner_columns(columns, _WIDEST)
    bar = chance_bar(chance_of_winning(table.view), table.narrator.names, inner)
    parts = _in_full(table, inner, rows, bar) if _is_full(columns, rows) else _in_brief(table, inner, bar)
    return arrange(parts, inner, columns, rows)


def notice_fits(table: Table, columns: int, rows: int) -> bool:
    lines = panels.notice(table, inner_columns(columns, _WIDEST))
    return len(lines) <= rows - (_FIXED_ROWS - 2 if _is_full(columns, rows) else 2)


def _is_full(columns: int, rows: int) -> bool:
    return columns >= _FULL_COLUMNS and rows >= _FULL_ROWS


def _in_full(table: Table, columns: int, rows: int, bar: str) -> list[Panel]:
    chart = chance_chart(table.chances(), table.narrator.names, columns, 4) if rows >= _TALL else []
    legend = key_legend(table.keys, columns)
    # What is told keeps its room whether it is used or not, so that the table stands still.
    room = min(
        _MOST_TOLD_ROWS, rows - _FIXED_ROWS - len(chart) - (len(legend) - 1) - 2 * (rows > 26) - bool(chart)
    )
    notice, decision = panels.notice(table, columns), panels.decision(table, columns)
    urgent = decision + notice if len(decision + notice) <= room + 2 else notice or decision
    log = panels.log(table, columns, room - len(urgent))
    told = log + [""] * bool(log and urgent and len(log + urgent) < room) + urgent
    return [
        Panel(0, [panels.title(table, columns)]),
        gap(4),
        Panel(
            0,
            [
                panels.player(table, P2, columns),
                *panels.cloth(table, columns),
                panels.player(table, P1, columns),
            ],
        ),
        gap(5),
        Panel(0, [bar]),
        gap(3),
        Panel(2, [*chart, ""] if chart else []),
        Panel(1, told + [""] * (room - len(told)), at_least=1),
        gap(5),
        Panel(0, legend),
    ]


def _in_brief(table: Table, columns: int, bar: str) -> list[Panel]:
    """The cards, the counts and the notice come first."""
    legend = key_legend(table.keys, columns)
    if len(legend) > 1:
        first, *_ = table.keys
        kept = {key: meaning.split()[0] for key, meaning in table.keys.items() if key in (first, "?", "q")}
        legend = key_legend(kept, columns)
    keyed = [P1] if table.keyed_seats == [P1] else []
    return [
        Panel(4, [panels.title(table, columns)]),
        Panel(0, [panels.player_in_brief(table, P2, columns)]),
        Panel(7, [panels.lifelines(table, P2)]),
        Panel(5, [table.shown.banner]),
        Panel(0, [panels.player_in_brief(table, P1, columns)]),
        Panel(4 if keyed else 7, [panels.lifelines(table, P1)]),
        Panel(6, panels.memory_in_brief(table, columns)),
        Panel(8, [bar]),
        Panel(3, [] if table.notice else panels.decision(table, columns), at_least=1),
        Panel(1, panels.notice(table, columns), at_least=1),
        Panel(2, legend),
    ]

"""The table's picture: which panels a window of a given size gets, and in what order."""

from warcli.coach.outlook import ALWAYS_SHOWN
from warcli.game.rules import P1, P2, Seat
from warcli.model.evaluation import chance_of_winning
from warcli.ui.layout import Panel, arrange, fitted, inner_columns
from warcli.ui.table import panels
from warcli.ui.table.drawings import chance_bar
from warcli.ui.table.table import Table
from warcli.ui.table.told import told
from warcli.words.charts import chance_chart
from warcli.words.style import dim, key_legend, width

_FULL_COLUMNS, _FULL_ROWS = 72, 23  # below these the cards are not drawn
_WIDEST = 130
_MOST_TOLD_ROWS = 14
_ROOMY, _TALL = 30, 42  # rows from which there are gaps and a longer list, and from which there is a chart
_MEMORY_ROWS = 9  # that a small window would like for the grid and the list


def draw_table(table: Table, columns: int, rows: int) -> list[str]:
    inner = inner_columns(columns, _WIDEST)
    bar = chance_bar(chance_of_winning(table.view), table.narrator.names, inner)
    layout = _in_full if columns >= _FULL_COLUMNS and rows >= _FULL_ROWS else _in_brief
    return arrange(layout(table, inner, rows, bar), inner, columns, rows)


def _in_full(table: Table, columns: int, rows: int, bar: str) -> list[Panel]:
    space = [""] * (rows >= _ROOMY)
    lines = [
        panels.title(table, columns),
        *space,
        panels.player(table, P2, columns),
        *panels.card_area(table, columns, panels.CARD_AREA_ROWS + 2 * len(space)),
        panels.player(table, P1, columns),
        *space,
        bar,
    ]
    if rows >= _TALL:
        lines += ["", *chance_chart(table.chances(), table.narrator.names, columns, 4)]
    # What is told keeps its room whether it is used or not, so that the table stands still.
    room = min(_MOST_TOLD_ROWS, rows - len(lines) - 1)
    said = [line for shown in fitted(told(table, columns, room, len(table.verdicts)), room) for line in shown]
    return [Panel(0, [*lines, *said, *[""] * (room - len(said)), _legend(table.keys, columns)])]


def _in_brief(table: Table, columns: int, rows: int, bar: str) -> list[Panel]:
    """The choices and the counts come first, and then the memory."""
    parts = [
        Panel(4, [panels.title(table, columns)]),
        Panel(2, [panels.player_in_brief(table, P2, columns)]),
        _lifelines_in_brief(table, P2, columns),
        *(_memory_in_brief(table, columns) if panels.has_memory(table) else [Panel(4, [table.shown.banner])]),
        Panel(2, [panels.player_in_brief(table, P1, columns)]),
        _lifelines_in_brief(table, P1, columns),
        Panel(8, [bar]),
        *told(table, columns, rows - 3, _MEMORY_ROWS + 2 + len(table.verdicts)),
    ]
    lines = [line for shown in fitted(parts, rows - 1) for line in shown]
    return [Panel(0, [*lines, *[""] * (rows - 1 - len(lines)), _legend(table.keys, columns)])]


def _lifelines_in_brief(table: Table, seat: Seat, columns: int) -> Panel:
    """They matter most to a person who is not being shown a list of choices."""
    held = panels.lifelines(table, seat)
    labelled = f"  {dim('lifelines:')} {held}"
    is_wanted = seat in table.keyed_seats and not (table.deciders or table.comparison)
    return Panel(4 if is_wanted else 15, [labelled if width(labelled) <= columns else held] if held else [])


def _memory_in_brief(table: Table, columns: int) -> list[Panel]:
    grid = panels.memory(table, columns)
    marks = [" " * grid.margin + grid.marks] if grid.marks else []
    return [
        Panel(5, [grid.titles, grid.stacks[P2], grid.stacks[P1], grid.ties, *marks], at_least=4),
        Panel(6, panels.coming_up(table, columns, ALWAYS_SHOWN), at_least=2),
    ]


def _legend(keys: dict[str, str], columns: int) -> str:
    """One line. Where that is too short, keys go from the middle, and labels are cut to a word."""
    shown = list(keys.items())
    while len(key_legend(dict(shown), columns)) > 1 and len(shown) > 4:
        del shown[-3]
    if len(key_legend(dict(shown), columns)) > 1:
        shown = [(key, label.split()[0]) for key, label in shown]
    while len(key_legend(dict(shown), columns)) > 1 and len(shown) > 1:
        del shown[-2]
    return key_legend(dict(shown), columns)[0]

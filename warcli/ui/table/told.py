"""What is told under the table: the last verdict, the news, a decision's choices, or their comparison."""

from enum import Enum, auto

from warcli.coach.decisions import Decision
from warcli.game.rules import Seat
from warcli.ui.layout import Panel, gap, hanging, wrapped
from warcli.ui.table.panels import lifeline_label
from warcli.ui.table.table import Comparison, Table
from warcli.words.advice import (
    explanation,
    figures,
    note,
    option_name,
    short_verdict,
    verdict,
    worth_kept,
)
from warcli.words.outlook import Sides, effects, refill_note, why_stopped
from warcli.words.people import abbreviated, short_labels
from warcli.words.review import mark_of
from warcli.words.style import SEAT_INKS, bold, dim, pad, width, wrap

_WIDE, _ROOM_FOR_NOTES = 70, 54  # columns


class _Detail(Enum):
    """How much is said of each choice."""

    FULL = auto()
    BRIEF = auto()
    NAMES = auto()


def told(table: Table, columns: int, rows: int, spare_rows: int) -> list[Panel]:
    """The choices may take all the `rows`, but are told in full only if that leaves the `spare_rows`.

    The ranks are 0 to 4 for what matters more than the memory in a small window, and from 10 for the rest.
    """
    notice = Panel(0, list(map(bold, wrapped(table.notice, columns))), at_least=1)
    if table.comparison:
        return [gap(13), *_comparison(table, table.comparison, columns), notice]
    decision = _decision(table, columns, rows - len(notice.lines), spare_rows) if table.deciders else []
    verdicts, news = _verdicts(table, columns), _news(table, columns)
    above = [*verdicts, *([gap(15)] if verdicts and news and not decision else []), *news]
    between = [gap(13)] if above and (decision or notice.lines) else []
    return [gap(12), *above, *between, *decision, notice]


def _verdicts(table: Table, columns: int) -> list[Panel]:
    lines = [Panel(3, [_verdict(table, each, columns)]) for each in table.verdicts]
    if len(table.verdicts) != 1:
        return lines
    (only,) = table.verdicts
    reason = explanation(only, table.sides(only.by))
    return [*lines, Panel(11, hanging("  ", reason, columns) if reason else [])]


def _verdict(table: Table, decision: Decision, columns: int) -> str:
    head, sides = f"{bold(mark_of(decision))} Round {decision.round:,}: ", table.sides(decision.by)
    text = verdict(decision, sides)
    if width(head + text) > columns:
        text = short_verdict(decision)
        if len(table.view.people) > 1:
            head = f"{bold(mark_of(decision))} {abbreviated(table.narrator.players)[decision.by]}: "
    return head + text


def _news(table: Table, columns: int) -> list[Panel]:
    """The newest gets its room first. What has only just happened may be why the game has stopped."""
    panels = []
    for age, (events, text) in enumerate(reversed(table.log)):
        is_fresh = events == len(table.view.events)
        if is_fresh or not table.deciders:
            panels.append(Panel(10 if is_fresh else 14 + age, wrap(text, columns)))
    return panels[::-1]


def _decision(table: Table, columns: int, rows: int, spare_rows: int) -> list[Panel]:
    heads = [Panel(2 + 2 * index, _why(table, seat, columns)) for index, seat in enumerate(table.deciders)]
    for detail in _Detail if table.shows_memory else [_Detail.NAMES]:
        choices = _choices(table, detail, columns)
        wanted = len(heads[0].lines) + spare_rows if detail is _Detail.FULL else 1
        if len(choices) + wanted <= rows:
            break
    notes = [refill_note(table.view, seat, table.sides(seat).own) for seat in table.deciders]
    return [*heads, Panel(0, choices, at_least=1), Panel(10, wrapped(list(filter(None, notes)), columns))]


def _why(table: Table, seat: Seat, columns: int) -> list[str]:
    sides = table.sides(seat)
    if not table.shows_memory:
        return wrap(bold(f"{sides.own.capital.does('have')} a decision."), columns)
    return list(map(bold, wrap(why_stopped(table.outlook(seat), sides), columns)))


def _choices(table: Table, detail: _Detail, columns: int) -> list[str]:
    view, lines = table.view, list[str]()
    players = abbreviated(table.narrator.players)
    names = short_labels([who.text for who in players], 9 if columns >= _ROOM_FOR_NOTES else 4)
    labels = {
        seat: {each: lifeline_label(table, each, seat) for each in view.lifelines(seat)}
        for seat in table.deciders
    }
    owners = {seat: SEAT_INKS[seat](f"{names[seat]} ") if len(view.people) > 1 else "" for seat in labels}
    room = 2 + max(width(owners[seat] + label) for seat in labels for label in labels[seat].values())
    for seat in table.deciders:
        if detail is _Detail.NAMES:
            lines.append(owners[seat] + " ".join(labels[seat].values()))
            continue
        for lifeline, label in labels[seat].items():
            said = effects(
                table.outlook(seat), lifeline, Sides.of(players, seat), brief=detail is _Detail.BRIEF
            )
            together = hanging(pad(owners[seat] + label, room), "; ".join(said), columns)
            if (
                len(together) > 1 and len(said) > 1 and detail is _Detail.FULL
            ):  # a break between the two reads better
                together = hanging(pad(owners[seat] + label, room), f"{said[0]};", columns)
                together += hanging(" " * room, said[1], columns)
            lines += together
    keep = f"[{bold(table.keep_key)}] keep" if table.keyed_seats else "keep"
    if detail is _Detail.NAMES:
        return [*lines, keep]
    whose = table.sides(table.deciders[0]).own.own
    worth = worth_kept(table.outlook(table.deciders[0])) if len(table.deciders) == 1 else ""
    text = (
        (worth or f"save {whose} lifelines for later, and play on") if detail is _Detail.FULL else "play on"
    )
    return [*lines, *hanging(pad(keep, max(room, width(keep) + 1)), text, columns)]


def _comparison(table: Table, comparison: Comparison, columns: int) -> list[Panel]:
    """The best choice comes first."""
    outlook, marked, text = comparison
    choices, sides = outlook.evaluation.choices, table.sides(outlook.evaluation.seat)
    titles = ["to win", "+ later", "= total"]
    if columns >= _WIDE:
        whose = f"{sides.own.whose} chance"
        titles = [whose if len(whose) <= 12 else "chance", "+ lifelines", "= total"]
    rows = [dim(" " * 9 + "".join(f" {title}" for title in titles))]
    for option in sorted(choices, key=lambda each: -choices[each].total):
        chance, kept, total = figures(outlook, option)
        cells = [f"{chance}%", f"+{kept:>2}", str(total)]
        row = f"{'▶' if option is marked else ' '} {option_name(option):<7}"
        row += "".join(
            f" {cell:>3}".center(len(title) + 1) for cell, title in zip(cells, titles, strict=True)
        )
        row = bold(row) if option is outlook.evaluation.best else row
        rows += hanging(f"{row} ", note(outlook, option), columns) if columns >= _ROOM_FOR_NOTES else [row]
    legend = f"The total is {sides.own.whose} chance to win, plus what the lifelines left should add later."
    return [
        Panel(1, list(map(bold, wrap(text, columns))), at_least=1),
        gap(14),
        Panel(0, rows, at_least=2),
        Panel(11, list(map(dim, wrap(legend, columns)))),
    ]

"""The memory as a grid: a column for each coming place, and a row for each stack."""

from collections.abc import Sequence
from enum import Enum, auto
from typing import NamedTuple

from warcli.coach.memory import MOST_NAMED, QUEEN, Layout, high_cards, next_war, possible
from warcli.coach.outlook import LIKELY_WAR
from warcli.game.cards import RANKS
from warcli.game.knowledge import Stack
from warcli.game.rules import P1, P2, SEATS
from warcli.game.view import View
from warcli.model.evaluation import RoundForecast
from warcli.words.cards import honours, percent
from warcli.words.people import short_labels
from warcli.words.style import SEAT_INKS, bold, centred, dim, pad, red, width

_CELL, _BOTTOM_CELL, _FOLDED_CELL = 6, 7, 14
_NARROW_RANGE = 6  # ranks from the lowest to the highest that may lie in a place


class Role(Enum):
    """In a war that starts with the next round."""

    FACE_DOWN = auto()
    DECIDES = auto()


class Column(NamedTuple):
    title: str
    places: tuple[range, range]  # in each stack: one, or several that lie face down, or none
    role: Role | None = None
    room: int = _CELL


class Grid(NamedTuple):
    titles: str
    stacks: tuple[str, str]
    ties: str
    marks: str  # without the margin
    margin: int  # columns that the labels take


def draw_memory(view: View, rounds: list[RoundForecast], names: list[str], columns: int) -> Grid:
    labels = short_labels(names, 9 if columns > 50 else 5)
    margin = 1 + max(map(width, ["place", *labels]))
    war = next_war(view) if rounds[0].tie >= LIKELY_WAR else None
    shown, stacks = choose_columns(view, war, columns - margin), view.knowledge.stacks

    def row(label: str, cells: list[str]) -> str:
        return pad(label, margin) + "".join(map(centred, cells, (column.room for column in shown)))

    first, second = (
        row(
            SEAT_INKS[seat](labels[seat]),
            [cell(stacks[seat], each.places[seat], each.room - 1) for each in shown],
        )
        for seat in SEATS
    )
    ties = row(dim("tie"), [_tie(rounds, column) for column in shown[:-1]])
    titles = dim(row("place", [column.title for column in shown]))
    return Grid(titles, (first, second), ties, _marks(shown, war), margin)


def choose_columns(view: View, war: Layout | None, columns: int) -> list[Column]:
    """The next places and the bottom. The deciding place of the `war` is always among them."""
    sizes = view.sizes

    def single(place: int, role: Role | None = None, ends: Sequence[int] = sizes) -> Column:
        first, second = (range(place, min(place + 1, end)) for end in ends)
        return Column(str(place + 1) if place else "next", (first, second), role)

    bottoms = range(sizes[P1] - 1, sizes[P1]), range(sizes[P2] - 1, sizes[P2])
    shown, last = [single(0)], 0
    if war and war.short is None and (last := max(war.deciding)):
        first, second = war.deciding
        if (last + 1) * _CELL + _BOTTOM_CELL <= columns or last <= 3:
            shown += [single(place, Role.FACE_DOWN, war.deciding) for place in range(1, last)]
        else:
            shown.append(
                Column(f"2 to {last}", (range(1, first), range(1, second)), Role.FACE_DOWN, _FOLDED_CELL)
            )
        title = str(last + 1) if first == second else "last"
        shown.append(Column(title, (range(first, first + 1), range(second, second + 1)), Role.DECIDES))
    room = (columns - sum(column.room for column in shown) - _BOTTOM_CELL) // _CELL
    later = map(single, range(last + 1, max(sizes))[: max(0, room)])
    return [*shown, *later, Column("bottom", bottoms, room=_BOTTOM_CELL)]


def cell(stack: Stack, places: range, room: int) -> str:
    """`5/J` is one of those two, `3–7` is in that range, and a dot is unknown.

    For several places it is the aces, kings and queens that are sure to be among them.
    """
    if not places:
        return ""
    if len(places) > 1:
        return bold(honours(high_cards(stack[places.start : places.stop]).sure)) or dim("· · ·")
    ranks = possible([stack[places.start]])
    names = [bold(RANKS[rank]) if rank >= QUEEN else RANKS[rank] for rank in ranks]
    if len(ranks) <= MOST_NAMED and width("/".join(names)) <= room:
        return "/".join(names)
    if len(ranks) <= MOST_NAMED or ranks[-1] - ranks[0] < _NARROW_RANGE:
        return f"{names[0]}–{names[-1]}"
    return dim("·")


def _tie(rounds: list[RoundForecast], column: Column) -> str:
    first, second = column.places
    if len(first) != 1 or first != second or first.start >= len(rounds):
        return ""
    forecast = rounds[first.start]
    if forecast.reached and forecast.tie >= LIKELY_WAR:
        return red(bold(percent(forecast.tie)))
    return "" if forecast.place else dim(percent(forecast.tie))


def _marks(shown: list[Column], war: Layout | None) -> str:
    if war is None:
        return ""
    marks = centred("WAR" if war.chance == 1 else "WAR?", _CELL)
    if war.short is not None:
        marks += "would end the game"
    elif any(column.role is Role.DECIDES for column in shown):
        down = sum(column.room for column in shown if column.role is Role.FACE_DOWN)
        label = " face down " if down > 13 else "down"
        marks += (f"└{label:─^{down - 3}}┘ " if down > _CELL else f"{label:^{down}}"[:down]) + "decides"
    return red(marks)

"""The memory as a grid: a column for each coming place, and a row for each stack."""

from collections.abc import Sequence
from typing import NamedTuple

from warcli.analysis.memory import QUEEN, Layout, high_cards, next_war, possible, tie_chance
from warcli.analysis.stacks import Stack
from warcli.game.cards import RANKS
from warcli.game.rules import P1, P2, SEATS
from warcli.game.view import View
from warcli.terminal.style import bold, centred, dim, red, width
from warcli.terminal.words.cards import MOST_NAMED, percent

NARROWEST = 40  # columns that a default war needs

_CELL = 6
_FOLDED_CELL = 14
_ALMOST_ANY = 10  # ranks
_NOTABLE_TIE = 0.15


class Column(NamedTuple):
    title: str
    places: tuple[range, range]  # in each stack: one, or several that lie face down, or none
    role: str = ""  # in a war: "tie", "down" or "decides"


class Grid(NamedTuple):
    """Rows of equal width."""

    titles: str
    stacks: tuple[str, str]
    marks: str
    ties: str


def draw_memory(view: View, columns: int) -> Grid:
    war, stacks = next_war(view), view.knowledge.stacks
    shown = choose_columns(view, columns)
    rows = [[column.title for column in shown]]
    rows += [
        [cell(stacks[seat], column.places[seat], _room(column) - 1) for column in shown] for seat in SEATS
    ]
    rows.append([_tie(view, column) for column in shown[:-1]])
    rows[-1].append("to tie" if any(rows[-1]) else "")
    titles, first, second, ties = (
        "".join(centred(text, _room(column)) for text, column in zip(row, shown, strict=True)) for row in rows
    )
    return Grid(dim(titles), (first, second), _marks(shown, war), ties)


def choose_columns(view: View, columns: int) -> list[Column]:
    """The next places and the bottom. If a war may come, its deciding place is always among them."""
    war, sizes = next_war(view), view.sizes

    def single(place: int, role: str = "", ends: Sequence[int] = sizes) -> Column:
        first, second = (range(place, min(place + 1, end)) for end in ends)
        return Column(str(place + 1) if place else "next", (first, second), role)

    bottom = Column("bottom", (range(sizes[P1] - 1, sizes[P1]), range(sizes[P2] - 1, sizes[P2])))
    shown, last = [single(0, "tie" if war else "")], 0
    if war and war.short is None and (last := max(war.deciding)):
        first, second = war.deciding
        if (last + 1) * _CELL + _room(bottom) <= columns or last <= 3:
            shown += [single(place, "down", war.deciding) for place in range(1, last)]
        else:
            shown.append(Column(f"2 to {last}", (range(1, first), range(1, second)), "down"))
        title = str(last + 1) if first == second else "last"
        shown.append(Column(title, (range(first, first + 1), range(second, second + 1)), "decides"))
    room = (columns - sum(map(_room, [*shown, bottom]))) // _CELL
    return [*shown, *map(single, range(last + 1, max(sizes))[: max(0, room)]), bottom]


def cell(stack: Stack, places: range, room: int) -> str:
    """`5/J` is one of those two. `K?` is one of many, and a king at best. `?` could be almost any card.

    For several places it is the aces, kings and queens among them, with a `?` on those that are not sure.
    """
    if not places:
        return ""
    if len(places) > 1:
        sure, maybe = high_cards(stack[places.start : places.stop])
        words = [bold(honours(sure))] * bool(sure) + [f"{RANKS[rank]}?" for rank in maybe if rank not in sure]
        return (" ".join(words) if width(" ".join(words)) <= room else words[0]) or dim("· · ·")
    ranks = possible([stack[places.start]])
    if len(ranks) > _ALMOST_ANY:
        return dim("?")
    text = "/".join(bold(RANKS[rank]) if rank >= QUEEN else RANKS[rank] for rank in ranks)
    return text if len(ranks) <= MOST_NAMED and width(text) <= room else dim(f"{RANKS[ranks[-1]]}?")


def honours(ranks: list[int]) -> str:
    """`AAA K QQ`. More of a rank than one deck has are counted: `6A`."""
    counts = {RANKS[rank]: ranks.count(rank) for rank in ranks}
    return " ".join(name * count if count <= 4 else f"{count}{name}" for name, count in counts.items())


def _room(column: Column) -> int:
    return _FOLDED_CELL if " to " in column.title else _CELL + 2 if column.title == "bottom" else _CELL


def _tie(view: View, column: Column) -> str:
    first, second = column.places
    if len(first) != 1 or first != second:
        return ""
    chance = tie_chance(*(stack[first.start] for stack in view.knowledge.stacks))
    if chance >= _NOTABLE_TIE:
        return red(percent(chance))
    return dim(percent(chance)) if column.role == "tie" else ""


def _marks(shown: list[Column], war: Layout | None) -> str:
    if war is None:
        return ""
    likely = war.chance >= _NOTABLE_TIE or war.short is not None
    marks = centred("WAR" if war.chance == 1 else "WAR?" if likely else "war?", _CELL)
    if war.short is not None:
        marks += "would end the game"
    elif any(column.role == "decides" for column in shown):
        down = sum(_room(column) for column in shown if column.role == "down")
        label = " face down " if down > 13 else "down"
        marks += (f"└{label:─^{down - 3}}┘ " if down > _CELL else f"{label:^{down}}"[:down]) + "decides"
    return red(bold(marks)) if likely else dim(marks)

"""The parts of the table's picture, each drawn for a given width."""

from warcli.analysis.memory import high_cards, unplaced
from warcli.game.rules import P1, P2, SEATS, Allowance, Lifeline, Rules, Seat
from warcli.terminal.keys import LIFELINE_KEYS
from warcli.terminal.layout import wrapped
from warcli.terminal.style import SEAT_INKS, bold, clip, dim, pad, spaced, width, wrap
from warcli.terminal.table import memory
from warcli.terminal.table.drawings import draw_spread, draw_stack, spell_spread
from warcli.terminal.table.table import Table
from warcli.terminal.words.advice import Voice, at_stake
from warcli.text import counted

_KEY_OF = {use: key for key, use in LIFELINE_KEYS.items()}
_STACK_COLUMNS = 10
_SPREAD_COLUMNS = 9  # at least
_LABEL_COLUMNS = 13


def has_memory(table: Table) -> bool:
    """While a war is acted out, the memory is behind the cards on the table."""
    return table.shows_memory and table.view.in_play and table.shown.round == table.view.rounds


def title(table: Table, columns: int) -> str:
    rules = table.view.rules
    limit = f" of {rules.max_rounds:,}" if rules.max_rounds < Rules().max_rounds else ""
    left = f"{bold('WAR')}   Round {table.shown.round:,}{limit} · {counted(table.view.wars, 'war')}"
    deck = f"{rules.deck} cards" if rules.deck != Rules().deck else ""
    right = " · ".join(filter(None, [table.status, deck, f"war size {rules.war_cards}"]))
    return spaced(left, right, columns) if width(left + right) < columns else left


def player(table: Table, seat: Seat, columns: int) -> str:
    level, held = table.view.players[seat].level, lifelines(table, seat)
    facts = f"  {counted(table.shown.sizes[seat], 'card')}"
    if has_memory(table):
        facts += f"  {bold(memory.honours(high_cards(table.view.knowledge.stacks[seat]).sure))}"
    who = _name(table, seat) + (dim(f" ({level})") if level else "")
    room = columns - width(held) - 1
    return spaced(clip(clip(who, max(8, room - width(facts))) + facts, room), held, columns)


def player_in_brief(table: Table, seat: Seat, columns: int) -> str:
    scene = table.shown
    cards = f" {scene.sizes[seat]} {spell_spread(scene.spreads[seat])}"
    return clip(_name(table, seat), max(3, columns - width(cards))) + cards


def lifelines(table: Table, seat: Seat) -> str:
    view = table.view
    if view.rules.lifelines is Allowance.NONE:
        return ""
    labels = []
    for lifeline in Lifeline:
        label = _label(table, lifeline, seat)
        labels.append(label if lifeline in view.lifelines(seat) else dim("-" * width(label)))
    left = f"{len(Lifeline) - len(view.used[seat])} of: " if view.rules.lifelines is Allowance.ANY else ""
    return left + "  ".join(labels)


def cloth(table: Table, columns: int) -> list[str]:
    """Both stacks, the cards that were laid, the banner between them, and beside them the memory."""
    scene, with_memory = table.shown, has_memory(table)
    room = columns - _STACK_COLUMNS - memory.NARROWEST * with_memory
    spreads = [draw_spread(scene.spreads[seat], seat, room) for seat in SEATS]
    top, bottom = (
        [
            f"{left}   {right}"
            for left, right in zip(draw_stack(scene.sizes[seat], seat), spreads[seat], strict=True)
        ]
        for seat in (P2, P1)
    )
    if not with_memory:
        return [*top, f"{'':{_STACK_COLUMNS}}{scene.banner}", *bottom]
    # The grid keeps its place from round to round, and gives way only to the cards of a war.
    start = _STACK_COLUMNS + max(
        _SPREAD_COLUMNS, min(room, columns // 6), *(width(rows[0]) for rows in spreads)
    )
    grid, either = memory.draw_memory(table.view, columns - start), memory.honours(unplaced(table.view))
    beside = [dim(f" not yet seen: {either}") if either else "", "", grid.titles, "", grid.stacks[P2]]
    beside += [grid.marks, grid.stacks[P1], "", grid.ties, "", ""]
    lines = [*top, _beside_marks(scene.banner, start - 1), *bottom]
    return [pad(left, start) + right for left, right in zip(lines, beside, strict=True)]


def memory_in_brief(table: Table, columns: int) -> list[str]:
    if not has_memory(table):
        return []
    grid = memory.draw_memory(table.view, columns)
    return [grid.titles, grid.stacks[P2], grid.marks, grid.stacks[P1]]


def decision(table: Table, columns: int) -> list[str]:
    """What is at stake, and what each lifeline would do."""
    lines, view, names = [], table.view, table.narrator.names
    said = " ".join(table.notice).lower().replace(" was ", " is ")  # a hint may tell of the same stakes
    for seat in table.deciders:
        if not table.shows_memory:
            lines += wrap(bold(f"{names[seat]} has a decision."), columns)
            continue
        now, effects = at_stake(
            view, seat, Voice() if table.keyed_seats == [seat] else Voice.naming(names, seat)
        )
        if seat == table.deciders[0] and now[:-1].lower() not in said:
            lines += map(bold, wrap(now, columns))
        for lifeline, effect in effects.items():
            label = _label(table, lifeline, seat)
            first, *rest = wrap(effect, max(1, columns - _LABEL_COLUMNS))
            lines += [pad(label, _LABEL_COLUMNS) + first, *(" " * _LABEL_COLUMNS + line for line in rest)]
    return lines


def notice(table: Table, columns: int) -> list[str]:
    return list(map(bold, wrapped(table.notice, columns)))


def log(table: Table, columns: int, rows: int) -> list[str]:
    """The last events, as many whole ones as there is room for."""
    lines: list[str] = []
    for entry in reversed(table.log):
        entry_lines = wrap(entry, columns)
        if len(lines) + len(entry_lines) > rows:
            break
        lines = entry_lines + lines
    return lines


def _beside_marks(banner: str, room: int) -> str:
    """Under the laid cards if it fits there, and else further left."""
    return " " * max(0, min(_STACK_COLUMNS, room - width(banner))) + clip(banner, room)


def _name(table: Table, seat: Seat) -> str:
    return SEAT_INKS[seat](bold(table.narrator.names[seat]))


def _label(table: Table, lifeline: Lifeline, seat: Seat) -> str:
    return f"[{bold(_KEY_OF[lifeline, seat])}] {lifeline}" if seat in table.keyed_seats else str(lifeline)

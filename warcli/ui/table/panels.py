"""The parts of the table that are always there, each drawn for a given width."""

from warcli.coach.memory import held_high_cards, unplaced
from warcli.game.events import Round
from warcli.game.rules import P1, P2, Allowance, Kind, Lifeline, Rules, Seat
from warcli.game.text import counted
from warcli.ui.keys import LIFELINE_KEYS
from warcli.ui.table.coming import draw_coming
from warcli.ui.table.drawings import CARD_ROWS, draw_spread, draw_stack, spell_spread
from warcli.ui.table.memory import Grid, draw_memory
from warcli.ui.table.table import Table
from warcli.words.cards import honours
from warcli.words.style import SEAT_INKS, bold, clip, dim, pad, spaced, width

CARD_AREA_ROWS = 2 * CARD_ROWS + 1

_KEY_OF = {use: key for key, use in LIFELINE_KEYS.items()}
_STACK_COLUMNS = 8
_SPREAD_COLUMNS = 10  # at least
_MEMORY_COLUMNS = 58  # before the cards get more room


def has_memory(table: Table) -> bool:
    """The cards of a war need its room. They keep it afterwards only where nobody has a choice to make."""
    view, last = table.view, table.view.events[-1] if table.view.events else None
    may_choose = table.deciders or table.comparison or any(map(view.lifelines, table.keyed_seats))
    after_war = isinstance(last, Round) and last.is_war and not may_choose
    return table.shows_memory and view.in_play and not table.acting and not after_war


def title(table: Table, columns: int) -> str:
    """The round is the one to come, as in a review and for --from."""
    view, rules = table.view, table.view.rules
    limit = f" of {rules.max_rounds:,}" if rules.max_rounds < Rules().max_rounds else ""
    left = f"{bold('WAR')}   {table.title or f'Round {view.rounds + view.in_play:,}{limit}'}"
    deck = f"{rules.deck} cards" if rules.deck != Rules().deck else ""
    for parts in ([table.status, deck, f"war size {rules.war_cards}"], [table.status]):
        if width(left + (right := " · ".join(filter(None, parts)))) < columns:
            return spaced(left, right, columns)
    return left


def player(table: Table, seat: Seat, columns: int) -> str:
    _, kind, level = table.view.players[seat]
    held, facts = lifelines(table, seat), f"  {counted(table.shown.sizes[seat], 'card')}"
    if high := _high_cards(table, seat):
        facts += f", with {high}"
    who = _name(table, seat) + ("" if kind is Kind.HUMAN else dim(f" ({level or kind})"))
    room = columns - width(held) - 1
    return spaced(clip(clip(who, max(8, room - width(facts))) + facts, room), held, columns)


def player_in_brief(table: Table, seat: Seat, columns: int) -> str:
    scene, high = table.shown, _high_cards(table, seat)
    facts = f" {counted(scene.sizes[seat], 'card')}" + (f", with {high}" if high else "")
    laid = spell_spread(scene.spreads[seat])
    if width(_name(table, seat) + facts + laid) >= columns and high:
        facts = f" {scene.sizes[seat]}: {high}"
    room = columns - width(laid) - 1
    return spaced(clip(clip(_name(table, seat), max(8, room - width(facts))) + facts, room), laid, columns)


def lifelines(table: Table, seat: Seat) -> str:
    view = table.view
    if view.rules.lifelines is Allowance.NONE:
        return ""
    labels = []
    for lifeline in Lifeline:
        label = lifeline_label(table, lifeline, seat)
        labels.append(label if lifeline in view.lifelines(seat) else dim("-" * width(label)))
    left = f"{len(Lifeline) - len(view.used[seat])} of: " if view.rules.lifelines is Allowance.ANY else ""
    return left + "  ".join(labels)


def lifeline_label(table: Table, lifeline: Lifeline, seat: Seat) -> str:
    return f"[{bold(_KEY_OF[lifeline, seat])}] {lifeline}" if seat in table.keyed_seats else str(lifeline)


def card_area(table: Table, columns: int, rows: int) -> list[str]:
    """Both stacks, the cards that were laid, the banner between them, and beside them the memory."""
    scene, with_memory = table.shown, has_memory(table)
    room = columns - _STACK_COLUMNS
    if with_memory:
        room = max(_SPREAD_COLUMNS, min(room - _MEMORY_COLUMNS, columns // 5))
    top, bottom = (
        [
            f"{left} {right}"
            for left, right in zip(
                draw_stack(scene.sizes[seat], seat), draw_spread(scene.spreads[seat], seat, room), strict=True
            )
        ]
        for seat in (P2, P1)
    )
    start = _STACK_COLUMNS + room
    lines = [*top, f" {scene.banner}", *bottom] + [""] * (rows - CARD_AREA_ROWS)
    if not with_memory:
        return lines
    grid = memory(table, columns - start)
    # The row of marks has no label, so the banner may take that room too.
    lines[CARD_ROWS] = pad(clip(lines[CARD_ROWS], start + grid.margin - 1), start + grid.margin)
    beside = [grid.titles, grid.stacks[P2], grid.stacks[P1], grid.ties, grid.marks]
    beside += coming_up(table, columns - start, rows - len(beside) - 1)
    if len(beside) < rows and (either := honours(unplaced(table.view))):
        beside += [""] * (rows - len(beside) - 1) + [dim(f"High cards not yet seen: {either}")]
    beside += [""] * (rows - len(beside))
    return [pad(left, start) + right for left, right in zip(lines, beside, strict=True)]


def memory(table: Table, columns: int) -> Grid:
    rounds = table.outlook().evaluation.choices[None].rounds
    return draw_memory(table.view, rounds, table.narrator.names, columns)


def coming_up(table: Table, columns: int, most: int) -> list[str]:
    return draw_coming(table.outlook(), table.narrator.players, columns, most)


def _high_cards(table: Table, seat: Seat) -> str:
    """Not while a war is acted out, which takes cards from the stacks."""
    if table.acting or not (table.shows_memory and table.view.in_play):
        return ""
    return bold(honours(held_high_cards(table.view, seat)))


def _name(table: Table, seat: Seat) -> str:
    return SEAT_INKS[seat](bold(table.narrator.names[seat]))

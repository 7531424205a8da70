"""A `Table` drawn for a window of any size. The cards are as large as the text leaves room for."""

from math import ceil, floor

from warcli.game.cards import QUEEN, RANKS, SUITS, rank_of
from warcli.game.rules import P1, P2, SEATS, Seat
from warcli.game.user_text import counted
from warcli.ui.table import card_drawing
from warcli.ui.table.card_drawing import FLAT, SIZES, TINY, USUAL, Drawing, Size, beside, blank
from warcli.ui.table.table_state import Memory, Side, Stage, Table, WarPicture
from warcli.words.card_names import faces, suits_of_aces
from warcli.words.decision_text import ABOUT_REMEMBERED, AT_STAKE, MAYBE, TOO_FEW_CARDS, option_name
from warcli.words.text_style import SEAT_INKS, bold, centred, clip, dim, pad, spaced, width, wrapped

_FRAME_ROWS = 4  # two names, the news and the keys
# Rows are kept free for a decision's text and for a verdict, so that the cards do not move when one comes.
_DECISION_ROWS, _VERDICT_ROWS = 6, 2
_CARDS_IN_AN_EDGE = 9  # a stack is drawn one column thicker for each 9 cards
_NARROW = 70  # with no more columns than this, a name's row is abridged
_DEED_COLUMNS = 26
_HALF_BAR, _BAR_NAME_COLUMNS = 26, 8


def draw_table(table: Table, footer: str, columns: int, rows: int) -> list[str]:
    """The lines of the window. `columns` is a width that `table_columns` has given."""
    text = _text(table, columns)
    size = _card_size(len(text), columns, rows)
    if table.war_picture:
        top, middle, bottom = _war_picture(table.war_picture, size, columns)
    else:
        top, bottom = _cards(table.sides, size, columns)
        middle = centred(clip(_news(table, columns), columns), columns)
    names = [_name_row(table.sides[seat], seat, columns) for seat in SEATS]
    spare = rows - _FRAME_ROWS - 2 * size.rows - max(len(text), _VERDICT_ROWS)
    bar = "" if table.war_picture else _bar(table.sides, columns)
    above_text = [bar] if spare >= 1 or (bar and len(text) < _VERDICT_ROWS) else []
    around_news = [""] if spare >= 3 else []
    lines = [names[P2], *top, *around_news, middle, *around_news, *bottom, names[P1], *above_text, *text]
    margin = max(0, spare - len(above_text) - 2 * len(around_news)) // 2
    if (free := rows - 1 - margin - len(lines)) > 0:
        lines += [clip(line, columns) for line in table.earlier[-free:]]
    if len(lines) >= rows:  # the choices matter most, and then the cards
        lines = [*top, middle, *bottom, *text][1 - rows :]
    return [*[""] * margin, *lines, *[""] * (rows - 1 - len(lines) - margin), footer]


def table_columns(columns: int, rows: int) -> int:
    """How much of a window's width the table takes."""
    widest = max(76, 5 * _card_size(0, columns, rows).columns)
    return max(1, columns - 1 if columns < 50 else min(widest, columns - 4))


def _card_size(text_rows: int, columns: int, rows: int) -> Size:
    def fits(size: Size) -> bool:
        kept = max(text_rows, _DECISION_ROWS if size.rows > USUAL.rows else _VERDICT_ROWS)
        return 2 * size.rows + _FRAME_ROWS + kept <= rows and 4 * size.columns + 6 <= columns

    return next(filter(fits, SIZES), FLAT)


def _news(table: Table, columns: int) -> str:
    """The line between the cards. Arrows point to whoever takes them, for a player who cannot read yet."""
    if table.winner is None or not table.news:
        return bold(table.news)
    arrow = SEAT_INKS[table.winner]("▼" if table.winner == P1 else "▲")
    return f"{arrow}  {bold(clip(table.news, columns - 6))}  {arrow}"


def _bar(sides: tuple[Side, Side], columns: int) -> str:
    """Each player's share of the cards. Whoever reaches past the gap in the middle has more."""
    first, second = (SEAT_INKS[seat](clip(side.name, _BAR_NAME_COLUMNS)) for seat, side in enumerate(sides))
    half = max(1, min(_HALF_BAR, (columns - width(first + second) - 3) // 2))
    lead = (sides[P1].cards - sides[P2].cards) / max(1, sides[P1].cards + sides[P2].cards)
    filled = half + (ceil if lead > 0 else floor)(half * lead)  # Any lead shows, however short the bar is.
    left, right = (
        SEAT_INKS[P1]("█" * own) + SEAT_INKS[P2]("▒" * (half - own))
        for own in (min(half, filled), max(0, filled - half))
    )
    return centred(clip(f"{first} {left} {right} {second}", columns), columns)


def _name_row(side: Side, seat: Seat, columns: int) -> str:
    if columns > _NARROW:
        aces = faces(side.aces) if len(side.aces) <= len(SUITS) else counted(len(side.aces), "ace")
        count = f"  {counted(side.cards, 'card')}" + (f", with {aces}" if aces else "")
    else:
        count = f" {side.cards} {suits_of_aces(side.aces[: len(SUITS)])}".rstrip()
    lifelines = ("   " if columns > _NARROW else " ").join(side.lifelines)
    name = clip(side.name, max(3, columns - width(count + lifelines) - 1))
    return clip(spaced(SEAT_INKS[seat](bold(name)) + count + " ", lifelines, columns), columns)


def _text(table: Table, columns: int) -> list[str]:
    lines = wrapped(list(table.said), columns)
    rows = [(f"{bold(key)} {option_name(effect.option):<7} ", effect) for key, effect in table.choices]
    in_full = [f"{label}  {effect.deed:<{_DEED_COLUMNS}}{effect.odds}" for label, effect in rows]
    is_room = all(width(line) <= columns for line in in_full)
    lines += in_full if is_room else [label + effect.odds for label, effect in rows]
    return [*lines, *_memory(table.memory, table.sides, columns)] if table.memory else lines


def _memory(memory: Memory, sides: tuple[Side, Side], columns: int) -> list[str]:
    """The remembered cards. Each takes four columns, so that those which will meet stand in a line."""
    names = [clip(side.name, 8) for side in sides]
    lines = [dim(ABOUT_REMEMBERED)] if width(ABOUT_REMEMBERED) <= columns else []
    for seat in (P2, P1):
        row = "".join(map(_run, memory.stacks[seat]))
        lines.append(clip(SEAT_INKS[seat](pad(names[seat], 1 + max(map(width, names)))) + row, columns))
    return [*lines, clip(memory.chance, columns)] if memory.chance else lines


def _run(names: list[str]) -> str:
    text = "".join(f"{name:<4}" for name in names).rstrip().replace("  10", " 10")
    return f"{f' {text}'[-4:] if len(names) == 1 else f'[{text}]':<{4 * len(names)}}"


def _cards(sides: tuple[Side, Side], size: Size, columns: int) -> tuple[Drawing, Drawing]:
    """Each stack at the left, and what has been laid in the middle. A war spreads both alike."""
    stacks = [_stack(side.cards, seat, size) for seat, side in enumerate(sides)]
    start = size.columns + 6 if size.rows > TINY.rows else 0  # small cards need the stack's room
    most = max((len(stage.down) for side in sides for stage in side.stages), default=0)
    stages = max(len(side.stages) for side in sides)
    ways = [(0, fanned, False) for fanned in range(most, min(most, 3) - 1, -1)]
    ways += [(first, fanned, True) for first in range(stages) for fanned in (3, 1, 0)]
    for way in ways:
        spreads = [_spread(side, seat, size, *way) for seat, side in enumerate(sides)]
        if (widest := max(width(each[0]) for each in spreads)) <= columns - start:
            break
    left = max(start, (columns - widest) // 2)
    shows_stacks = left >= size.columns + 6
    first, second = (
        [pad(stack if shows_stacks else "", left) + laid for stack, laid in zip(*both, strict=True)]
        for both in zip(stacks, spreads, strict=True)
    )
    return second, first


def _stack(count: int, seat: Seat, size: Size) -> Drawing:
    edges = [card_drawing.back(seat, size, 1)] * min(5, count // _CARDS_IN_AN_EDGE)
    return beside(*edges, card_drawing.back(seat, size)) if count else blank(size, 0)


def _spread(side: Side, seat: Seat, size: Size, first: int, fanned: int, is_tight: bool) -> Drawing:
    """The stages from the `first` on, each with `fanned` of its face-down cards in sight."""

    def draw(card: int | None, showing: int | None, is_winner: bool = False) -> Drawing:
        if card is None:
            return card_drawing.back(seat, size, showing and (showing if fanned <= 5 else 1))
        return card_drawing.face(card, size, showing, side.has_lost_war and rank_of(card) >= QUEEN, is_winner)

    edge, parts = _edge(size), [blank(size, 0)]
    stages: tuple[Stage, ...] = side.stages[min(first, max(0, len(side.stages) - 1)) :]
    for number, (down, up) in enumerate(stages, start=1):
        is_covered = is_tight and number < len(stages)
        parts += [draw(card, edge) for card in down[:fanned]]
        if fanned and down[fanned:]:
            parts += [card_drawing.back(seat, size, 1)] * min(2, len(down[fanned:]))
        if down and not up:
            parts[-1] = draw(None, None)
        parts += [
            draw(card, edge if is_covered else None, side.has_won and number == len(stages)) for card in up
        ]
        if number < len(stages) and not is_covered:
            parts.append(blank(size, 2))
    return beside(*parts)


def _edge(size: Size) -> int:
    """The columns of a card that the next one in a fan leaves in sight."""
    return 3 if TINY.rows < size.rows <= USUAL.rows else 4


def _war_picture(picture: WarPicture, size: Size, columns: int) -> tuple[Drawing, str, Drawing]:
    """The two cards that may tie, and beside the loser's the rest of the pile that is at stake."""
    war, loser, _ = picture
    tie = card_drawing.remembered([RANKS[war.tie]], size, is_marked=war.tie >= QUEEN)
    caption, gap = "will tie" if war.is_certain else "may tie", " " * 3
    left = max(len(caption), size.columns)
    pile = _pile_at_stake(picture, size, columns - left - len(gap))
    right = max(len(AT_STAKE), *map(width, pile))

    def row(first: str, second: str) -> str:
        return centred(centred(first, left) + gap + centred(second, right), columns)

    top, bottom = (list(map(row, tie, pile if seat == loser else blank(size, 0))) for seat in (P2, P1))
    return top, row(caption, "" if war.stake.is_short else AT_STAKE), bottom


def _pile_at_stake(picture: WarPicture, size: Size, room: int) -> Drawing:
    """The high cards that would follow the tie, as far as there is room, and a back for all the others."""
    war, loser, laid = picture
    if war.stake.is_short:
        return [bold(TOO_FEW_CARDS) if row == size.rows // 2 else "" for row in range(size.rows)]
    ranks = war.stake.cards.copy()
    if war.tie in ranks:
        ranks.remove(war.tie)
    labels = [[RANKS[rank]] for rank in ranks]
    if labels and war.stake.is_ace_unsure:
        labels[0].insert(0, MAYBE)
    cards = [card_drawing.remembered(lines, size, is_marked=True) for lines in labels]
    if len(cards) < laid - 1:
        cards.append(card_drawing.back(loser, size))
    while len(cards) > 1 and width(beside(*cards)[0]) > room:
        cards.pop()
    return beside(*cards)

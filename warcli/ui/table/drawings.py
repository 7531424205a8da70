"""Drawings of cards, stacks and the chances."""

from collections.abc import Sequence
from typing import NamedTuple

from warcli.game.cards import RANKS, Card, Pile, rank_of, suit_of
from warcli.game.rules import P1, P2, Seat
from warcli.words.cards import whole_percent
from warcli.words.events import SUIT_SYMBOLS, face, in_suit_colour
from warcli.words.people import short_labels
from warcli.words.style import SEAT_INKS, bold, dim, width

CARD_ROWS = 4
_INNER = 5  # columns inside a card's frame
_FANNED = 2  # and inside one that the next card overlaps

Drawing = list[str]


class Stage(NamedTuple):
    """What one player laid for one comparison."""

    down: Pile
    up: Card | None  # None until it is laid


class Spread(NamedTuple):
    """One player's cards on the table."""

    stages: list[Stage]
    turned: bool = True  # the last deciding card is face up
    revealed: bool = True  # and so are all the face-down cards
    moving: tuple[str, ...] = ()  # labelled backs in place of the stages, with "" for a gap


def stages_of(showdowns: Sequence[tuple[Pile, Pile]], seat: Seat) -> list[Stage]:
    stages, before = [], 0
    for piles in showdowns:
        if laid := piles[seat][before:]:
            stages.append(Stage(laid[:-1], laid[-1]))
        before += len(laid)
    return stages


def draw_stack(size: int, seat: Seat) -> Drawing:
    if not size:
        return [" " * (_INNER + 2)] * CARD_ROWS
    return _draw_labelled(str(size), seat)


def draw_spread(spread: Spread, seat: Seat, columns: int) -> Drawing:
    """As much as fits: first fewer face-down cards are fanned out, then the earliest stages go."""
    if spread.moving:
        return _beside(
            *(_draw_labelled(label, seat) if label else ["   "] * CARD_ROWS for label in spread.moving)
        )
    last = len(spread.stages) - 1
    fanned = max((len(stage.down) for stage in spread.stages), default=0)
    while fanned and sum(_stage_columns(stage, fanned) for stage in spread.stages) > columns:
        fanned -= 1
    rows = [""] * CARD_ROWS
    for index in range(last, -1, -1):
        stage = spread.stages[index]
        if index == last and _stage_columns(stage, fanned) > columns:  # room for the deciding card alone
            stage = stage._replace(down=())
        if width(rows[0]) + _stage_columns(stage, fanned) > columns:
            return _beside([" ", " ", "…", " "], rows)
        drawings = _draw_down(stage.down, fanned, seat, spread.revealed)
        if stage.up is not None:
            drawings.append(
                _draw_card(stage.up) if spread.turned or index < last else _draw_back(seat, _INNER)
            )
        rows = _beside(*drawings, [" "] * CARD_ROWS, rows)
    return rows


def spell_spread(spread: Spread) -> str:
    """The last stage in one line, for a window too small for drawings."""
    if spread.moving or not spread.stages:
        return " ".join(f"[{label}]" for label in spread.moving if label)
    down, up = spread.stages[-1]
    parts = [dim(f"{len(down)} down")] if down else []
    if up is not None:
        parts.append(f"[{face(up) if spread.turned else '??'}]")
    return " ".join(parts)


def chance_bar(chance: float, names: list[str], columns: int) -> str:
    """p1's chance of winning from the left, and p2's from the right."""
    first, labels = whole_percent(chance), short_labels(names, max(3, (columns - 24) // 2))
    left, right = f"{labels[P1]} {first}% to win", f"{100 - first}% {labels[P2]}"
    room = max(2, columns - width(left + right) - 2)
    filled = min(max(round(room * chance), chance > 0), room - (chance < 1))
    return SEAT_INKS[P1](f"{left} {'█' * filled}") + SEAT_INKS[P2](f"{'░' * (room - filled)} {right}")


def _stage_columns(stage: Stage, fanned: int) -> int:
    packet = _FANNED + 2 if len(stage.down) > fanned else 0
    return min(fanned, len(stage.down)) * (_FANNED + 1) + packet + _INNER + 3


def _draw_down(cards: Pile, fanned: int, seat: Seat, revealed: bool) -> list[Drawing]:
    """So many cards fanned out, the best if there are more, and the rest as one packet."""
    shown = cards if len(cards) <= fanned else sorted(cards, reverse=True)[:fanned]
    drawings = [_draw_edge(card) if revealed else _draw_back(seat, _FANNED) for card in shown]
    if rest := len(cards) - len(shown):
        back = SEAT_INKS[seat]("░" * (_FANNED + 1))
        drawings.append(_framed([back, f"+{rest:<{_FANNED}}"], closed=False))
    return drawings


def _draw_card(card: Card) -> Drawing:
    rank, suit = RANKS[rank_of(card)], SUIT_SYMBOLS[suit_of(card)]
    inside = [rank.ljust(_INNER), suit.center(_INNER)]
    return _framed([bold(in_suit_colour(row, card)) for row in inside], closed=True)


def _draw_edge(card: Card) -> Drawing:
    inside = [RANKS[rank_of(card)], SUIT_SYMBOLS[suit_of(card)]]
    return _framed([in_suit_colour(row.ljust(_FANNED), card) for row in inside], closed=False)


def _draw_labelled(label: str, seat: Seat) -> Drawing:
    back = SEAT_INKS[seat]("░" * _INNER)
    return _framed([back, bold(f"{label:^{_INNER}}")], closed=True)


def _draw_back(seat: Seat, inner: int) -> Drawing:
    return _framed([SEAT_INKS[seat]("░" * inner)] * (CARD_ROWS - 2), closed=inner == _INNER)


def _framed(inside: list[str], closed: bool) -> Drawing:
    line = "─" * width(inside[0])
    top, side, bottom = "┐│┘" if closed else ("", "", "")
    return [f"┌{line}{top}", *(f"│{row}{side}" for row in inside), f"└{line}{bottom}"]


def _beside(*drawings: Drawing) -> Drawing:
    return ["".join(parts) for parts in zip(*drawings, strict=True)]

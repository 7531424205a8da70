"""A puzzle's table: both stacks face up, with the cards that will meet one above the other."""

from collections.abc import Iterator
from typing import NamedTuple

from warcli.game.cards import RANKS, Card, Pile, rank_of
from warcli.game.rules import P1, P2, SEATS, Seat
from warcli.game.user_text import counted
from warcli.puzzles.attempt import Attempt, Layout, Turn
from warcli.puzzles.defence import WAR_NEEDS
from warcli.puzzles.puzzle import RULES, Move, Puzzle
from warcli.ui.table import card_drawing
from warcli.ui.table.card_drawing import FLAT, SMALL, TINY, USUAL, Drawing, Size
from warcli.words import puzzle_text as words
from warcli.words.narrator import war_cry
from warcli.words.text_style import SEAT_INKS, bold, dim, pad, red, spaced, width, wrapped

_OTHER_ROWS = 6  # the title, two names, and three rows between the stacks
_TEXT_ROWS = 3


class Scene(NamedTuple):
    """One moment of a try. No card is in a puzzle twice, so a card names its place."""

    layout: Layout
    round: int
    said: list[str]
    laid: Pile = ()  # the cards that are pushed towards the other stack
    picked: Pile = ()  # the cards that have a heavy outline
    won: Pile = ()  # the cards that were won in the last round
    is_your_turn: bool = False
    aside: str = ""  # a sentence that comes before `said`, if there is room
    more: tuple[str, ...] = ()  # sentences that come after it, if there is room for that too


def at_rest(attempt: Attempt, said: list[str]) -> Scene:
    last = attempt.turns[-1] if attempt.turns else None
    won = _pot(last) if last else ()
    if not attempt.is_over:
        yours, cpus = (layout := attempt.layout).stacks
        playable = (cpus[0], yours[0], yours[-1]) if layout.swaps[P1] else (cpus[0], yours[0])
        return Scene(layout, len(attempt.turns) + 1, said, picked=playable, won=won, is_your_turn=True)
    assert last
    if last.played.winner is None:  # The war could not be fought, so its cards stay where they tied.
        return Scene(
            last.chosen, last.played.number, said, _pot(last), tuple(pile[-1] for pile in last.played.piles)
        )
    return Scene(last.after, last.played.number, said, won=won)


def play_out(turn: Turn, attempt: Attempt) -> Iterator[tuple[Scene, float]]:
    """The round that was just played and CPU's next move, each scene with its seconds."""
    played = turn.played
    if turn.your_move is Move.SWAP:
        yield from _swap(turn.offered, turn.chosen, P1, played.number, "You swap.")
    for earlier_ties, (yours, cpus) in enumerate(played.showdowns(RULES.war_cards)):
        said = words.meeting(yours[-1], cpus[-1])
        if rank_of(yours[-1]) == rank_of(cpus[-1]):
            said = f"{said}  {red(bold(war_cry(earlier_ties)))}"
        scene = Scene(turn.chosen, played.number, [said], yours + cpus, (yours[-1], cpus[-1]))
        yield scene, 1.3 if played.is_war else 0.8
    if played.winner is not None:
        yield Scene(turn.after, played.number, [words.round_in_words(turn)], _pot(turn), won=_pot(turn)), 0.7
    if attempt.cpus_move is Move.SWAP:
        yield from _swap(turn.after, attempt.layout, P2, played.number + 1, "CPU swaps.")


def _swap(before: Layout, after: Layout, seat: Seat, number: int, said: str) -> Iterator[tuple[Scene, float]]:
    ends = before.stacks[seat][0], before.stacks[seat][-1]
    for layout in (before, after):
        yield Scene(layout, number, [said], ends, ends), 0.35 if seat == P1 else 0.6


def _pot(turn: Turn) -> Pile:
    return turn.played.piles[P1] + turn.played.piles[P2]


class _Row(NamedTuple):
    """How the cards of a stack are spaced. It is the same all through a puzzle, so that nothing jumps."""

    size: Size
    step: int  # columns of each card that stay in sight; all of the front card does

    def left(self, place: int) -> int:
        front = self.step if self.size is FLAT else self.size.columns
        return place and front + (place - 1) * self.step

    def draw(self, card: Card, is_covered: bool, is_picked: bool) -> Drawing:
        if self.size is FLAT:
            rank = pad(RANKS[rank_of(card)], self.step)
            return [bold(rank) if is_picked else rank]
        showing = self.step if is_covered and self.step < self.size.columns else None
        return card_drawing.face(card, self.size, showing, is_picked=is_picked)


def _row_for(puzzle: Puzzle, columns: int, rows: int) -> _Row:
    most = len(puzzle.deal.p1 + puzzle.deal.p2)
    for size in (USUAL, SMALL, TINY):
        for row in (_Row(size, size.columns), _Row(size, 4), _Row(size, 3)):
            if (
                2 * size.rows + _OTHER_ROWS + _TEXT_ROWS + 2 <= rows
                and row.left(most - 1) + size.columns <= columns
            ):
                return row
    return _Row(FLAT, 3)


def draw_puzzle(scene: Scene, puzzle: Puzzle, title: str, columns: int, rows: int) -> list[str] | None:
    """Lines that fill the rows, or None if there is no room for the cards and what is `said`."""
    row = _row_for(puzzle, columns, rows)
    yours, cpus = (_stack(scene, seat, row) for seat in SEATS)
    if scene.is_your_turn and max(width(each.rstrip()) for each in yours + cpus) > columns:
        return None
    middle = ""
    if scene.is_your_turn:
        yours[0], middle, cpus[-1] = _marks(scene.layout, puzzle, row, columns)
    spare = rows - _OTHER_ROWS - 2 * row.size.rows - _TEXT_ROWS
    if spare >= 2:
        cpus.insert(0, _just_won(scene, P2, row, columns))
        yours.append(_just_won(scene, P1, row, columns))
    names = [_name(scene, seat, puzzle, columns) for seat in SEATS]
    table = [_heading(scene, puzzle, title, columns), names[P2], *cpus, middle, *yours, names[P1]]
    table[:0] = [""] * (spare // 2 - 3)
    said, aside, more = (
        wrapped(list(filter(None, each)), columns) for each in (scene.said, [scene.aside], scene.more)
    )
    tight = list(filter(str.strip, table))
    choices = [
        table + aside + said + more,
        table + said + more,
        tight + aside + said + more,
        tight + said + more,
    ]
    choices += [tight + aside + said, tight + said]
    if not scene.is_your_turn:  # there is nothing to choose, so the words matter more than the cards
        choices.append([tight[0], *said])
    return next((lines + [""] * (rows - len(lines)) for lines in choices if len(lines) <= rows), None)


def _heading(scene: Scene, puzzle: Puzzle, title: str, columns: int) -> str:
    task, count = bold(words.task(puzzle)), words.round_number(scene.round, puzzle)
    whole = f"{title}   {task}"
    if width(whole + count) < columns:
        return spaced(whole, count, columns)
    return spaced(task, count if scene.round > 1 else words.short_title(puzzle.name), columns)


def _name(scene: Scene, seat: Seat, puzzle: Puzzle, columns: int) -> str:
    size = len(scene.layout.stacks[seat])
    facts = [words.swaps_left(scene.layout.swaps[seat]), counted(size, "card")]
    if puzzle.can_tie and size and scene.layout.would_lose_a_tie(seat):
        facts[-1] = f"{facts[-1]}: {words.TOO_FEW}" if columns >= 50 else words.TOO_FEW
    return "   ".join([SEAT_INKS[seat](bold(words.NAMES[seat])), *facts])


def _stack(scene: Scene, seat: Seat, row: _Row) -> Drawing:
    """A stack's cards, with one more line on the side of the other stack for laid cards to move into."""
    stack, drawings = scene.layout.stacks[seat], [[""] * (row.size.rows + 1)]
    for place, card in enumerate(stack):
        drawing = row.draw(card, 0 < place < len(stack) - 1, card in scene.picked)
        gap = [" " * width(drawing[0])]
        drawings.append(drawing + gap if (card in scene.laid) == (seat == P1) else gap + drawing)
    return card_drawing.beside(*drawings)


def _marks(layout: Layout, puzzle: Puzzle, row: _Row, columns: int) -> tuple[str, str, str]:
    """The lines over your cards, in the middle, and under CPU's."""
    size, inset = len(layout.stacks[P1]), int(row.size is not FLAT)
    key = "" if row.size is FLAT else "key "
    labels: list[dict[int, str]] = [{0: bold(f"{key}←")}, {0: "plays"}]
    if layout.swaps[P1] and size > 1:
        labels[P1][size - 1] = bold(f"{key}→")
    fifth, middle = WAR_NEEDS - 1, ""
    if puzzle.can_tie and layout.can_fight_a_war:
        labels[P2][fifth] = red("▲")
        indent = row.left(fifth) + inset
        if layout.front_card_would_decide:
            label = words.decides_against(layout.stacks[P1][0], is_brief=columns < 50)
        else:
            label = words.DECIDES
            labels[P1][fifth] = f"{red('▼')} {labels[P1].get(fifth, '')}".rstrip()
        middle = " " * min(indent, columns - len(label)) + red(label)
    lines = ["", ""]
    for seat in SEATS:
        for place, label in sorted(labels[seat].items()):
            lines[seat] = pad(f"{lines[seat]} " if place else "", row.left(place) + inset) + label
    return lines[P1], middle, lines[P2]


def _just_won(scene: Scene, seat: Seat, row: _Row, columns: int) -> str:
    """A bracket along the cards that were just won, apart from one that CPU has swapped to the front."""
    stack = scene.layout.stacks[seat]
    places = [place for place, card in enumerate(stack) if card in scene.won]
    if len(places) < 2:
        return ""
    if places[0] == 0 and stack[-1] not in scene.won:
        del places[0]
    left = row.left(places[0])
    is_last = places[-1] == len(stack) - 1 and row.size is not FLAT
    right = min(columns, row.left(places[-1]) + (row.size.columns if is_last else row.step))
    start, end = ("╰╯", "╭╮")[seat]
    if right - left < len(words.JUST_WON) + 2:
        return " " * min(left, columns - len(words.JUST_WON) - 1) + dim(start + words.JUST_WON)
    return " " * left + dim(f"{start}{words.JUST_WON:─^{right - left - 2}}{end}")

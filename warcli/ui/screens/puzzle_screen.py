"""Solving puzzles at the table."""

from collections import deque
from datetime import date
from functools import partial
from math import inf

from warcli.game.errors import IllegalChoice
from warcli.game.rules import P1
from warcli.game.user_text import printable
from warcli.puzzles.puzzle import Move
from warcli.storage.saved.saved_puzzle import SavedPuzzle
from warcli.ui.screens.screen import Action, Binding, Page, Screen, indented, page_columns
from warcli.ui.table.puzzle_table import Scene, at_rest, draw_puzzle, play_out
from warcli.words import puzzle_text as words
from warcli.words.text_style import bold


class PuzzleScreen(Screen):
    """Shows the puzzle that is open. `menu` leads back to the start screen, if it was opened from there."""

    def __init__(self, saved: SavedPuzzle, pace: float = 1, menu: Action | None = None) -> None:
        self._saved, self._pace, self._menu = saved, pace, menu
        self._scenes: deque[tuple[Scene, float]] = deque()
        self._shows_hint = self._was_warned = False
        self.notice = printable(saved.notes.problem)

    def picture(self, columns: int, rows: int) -> list[str]:
        saved, inner = self._saved, page_columns(columns)
        scene = self._scenes[0][0] if self._scenes else self._at_rest()
        earned = " ★" if saved.progress.has_star else " ✓"
        title = words.title(saved.name) + (earned if saved.was_solved else "")
        return indented(
            draw_puzzle(scene, saved.puzzle, title, self.footer(inner), inner, rows), inner, columns
        )

    def bindings(self) -> list[Binding]:
        if self._scenes:
            return [Binding(("space", "enter", "1"), "skip", self._scenes.clear)]
        saved, attempt = self._saved, self._saved.attempt
        if not attempt.is_over:
            keys = [
                Binding(("space", "enter"), "flip", partial(self._play, Move.FLIP), "play your front card"),
                Binding(
                    ("1",),
                    "swap" if attempt.position.swaps[P1] else "",
                    partial(self._play, Move.SWAP),
                    "swap, and play your back card",
                    is_kept=True,
                ),
                Binding(("r",), "restart" if attempt.turns else "", self._start_again, "start again"),
            ]
        elif not attempt.is_solved:
            keys = [Binding(("r", "enter"), "retry", self._start_again)]
        else:
            onward = saved.next_unsolved
            keys = [Binding(("enter",), "next puzzle", partial(self._open, onward))] if onward else []
            keys.append(Binding(("r",), "", self._start_again, "play it again"))
        if not attempt.is_solved:
            keys.append(Binding(("h",), "hint", self._hint))
        is_idle = attempt.is_over or not attempt.turns
        is_daily = isinstance(saved.name, date)
        for key, step, label in (("p", -1, "previous"), ("n", 1, "next")):
            if name := saved.neighbour(step):
                is_shown = is_idle and (is_daily or (step > 0 and not attempt.is_solved))
                keys.append(
                    Binding((key,), label if is_shown else "", partial(self._open, name), f"{label} puzzle")
                )
        if self._menu:
            keys.append(Binding(("m",), "menu" if is_idle else "", self._menu, "menu"))
        return [*keys, Binding(("?",), "rules", lambda: Page(self._help, lambda: self))]

    def seconds(self) -> float:
        return self._scenes[0][1] * self._pace if self._scenes else inf

    def tick(self) -> None:
        self._scenes.popleft()

    def _at_rest(self) -> Scene:
        attempt = self._saved.attempt
        choice = words.cpus_choice(attempt)
        if attempt.is_over:
            aside, said = words.round_in_words(attempt.turns[-1]), words.outcome(self._saved)
        elif attempt.turns:
            aside = words.round_in_words(attempt.turns[-1])
            said = [bold(choice) if attempt.cpus_move is Move.SWAP else choice]
        else:
            aside, said = choice, [] if self._shows_hint else [words.first_words(attempt.puzzle)]
        if self._shows_hint:
            said.append(bold(words.hint(attempt)))
        return at_rest(attempt, list(filter(None, said)))._replace(aside=aside)

    def _play(self, move: Move) -> None:
        try:
            turn = self._saved.play(move)
        except IllegalChoice as error:
            self.notice = str(error)
            return
        self._shows_hint = self._was_warned = False
        if self._pace:
            self._scenes.extend(play_out(turn, self._saved.attempt))

    def _open(self, name: int | date) -> None:
        self._saved.open(name)
        self._shows_hint = self._was_warned = False

    def _start_again(self) -> None:
        self._open(self._saved.name)

    def _hint(self) -> None:
        if self._saved.can_earn_star and not self._was_warned:
            self.notice, self._was_warned = words.HINT_COSTS_THE_STAR, True
        else:
            self._saved.take_hint()
            self._shows_hint = True

    def _help(self, columns: int) -> list[str]:
        return [*words.HOW_TO_SOLVE, "", *self.key_list(columns)]

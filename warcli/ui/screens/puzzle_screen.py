"""Solving puzzles at the table."""

from collections import deque
from functools import partial
from math import inf

from warcli.game.errors import IllegalChoice
from warcli.game.rules import P1
from warcli.game.user_text import printable
from warcli.puzzles.puzzle import Move, Puzzle
from warcli.storage.saved.saved_puzzle import SavedPuzzle
from warcli.ui.screens.all_puzzles_screen import AllPuzzlesScreen
from warcli.ui.screens.screen import SPACE_OR_ENTER, Action, Binding, Screen, back_key, indented, page_columns
from warcli.ui.table.puzzle_table import Scene, at_rest, draw_puzzle, play_out
from warcli.words import puzzle_text as words
from warcli.words.help_text import choose_with
from warcli.words.text_style import bold, wrap


class PuzzleScreen(Screen):
    """Shows the puzzle that is open."""

    def __init__(self, saved: SavedPuzzle, pace: float = 1) -> None:
        self._saved, self._pace = saved, pace
        self._scenes: deque[tuple[Scene, float]] = deque()
        self._shows_hint = False
        self._is_in_sight = True  # whether the window has room for the cards
        self._question: tuple[str, Action] | None = None  # the last one asked, and what a yes to it does
        self.notice = printable(saved.record_file.problem)
        if saved.name:
            self.back = back_key(lambda: AllPuzzlesScreen(saved, self._open), "all puzzles")

    def picture(self, columns: int, rows: int) -> list[str]:
        saved, inner = self._saved, page_columns(columns)
        scene = self._scenes[0][0] if self._scenes else self._at_rest()
        title = words.title(saved.name) + (
            f" {words.state_mark(saved.progress)}" if saved.name and saved.was_solved else ""
        )
        lines = draw_puzzle(scene, saved.puzzle, title, inner, rows - 1)
        self._is_in_sight = lines is not None
        if lines is None:
            return self.page(wrap(words.TOO_SMALL, inner), columns, rows)
        return indented([*lines, self.footer(inner)], inner, columns)

    def bindings(self) -> list[Binding]:
        if not self._is_in_sight:
            return []
        saved, attempt = self._saved, self._saved.attempt
        if not attempt.is_over:
            keys = self._move_keys()
        elif attempt.is_solved and saved.name:
            keys = [
                Binding(("enter", "space"), "next puzzle", lambda: self._open(saved.next_unsolved)),
                Binding(("r",), "", self._start_again, "play it again"),
            ]
        else:
            label = "play again" if attempt.is_solved else "retry"
            keys = [Binding(("enter", "space", "r"), label, self._start_again)]
        if not attempt.is_solved:
            keys.append(Binding(("h",), "hint", self._hint, repeats=True))
        if self._question and self._question[0] == self.notice:  # only while it is on the screen
            keys.append(Binding(("y",), "", self._question[1]))
        for key, step, label in (("p", -1, "previous puzzle"), ("n", 1, "next puzzle")):
            if puzzle := saved.neighbour(step):
                keys.append(Binding((key,), "", partial(self._open, puzzle), label, repeats=True))
        return [*keys, self.help_key(words.HOW_TO_SOLVE, "rules")]

    def animation_keys(self) -> list[Binding]:
        return [Binding(SPACE_OR_ENTER, "skip", self._scenes.clear)] if self._scenes else []

    def end_animation(self) -> bool:
        shown, _ = self._scenes[0]
        self._scenes.clear()
        return shown.layout != self._saved.attempt.layout

    def seconds(self) -> float:
        return self._scenes[0][1] * self._pace if self._scenes else inf

    def tick(self) -> None:
        self._scenes.popleft()

    def _move_keys(self) -> list[Binding]:
        attempt = self._saved.attempt
        front, back = words.move_labels(attempt.layout)
        can_swap = bool(attempt.layout.swaps[P1])
        flip = Binding(("left",), front, partial(self._play, Move.FLIP), shown_as="←", spends=True)
        swap = Binding(("right", "1"), back, partial(self._play, Move.SWAP), shown_as="→", spends=True)
        restart = partial(self._ask, words.RESTART_COUNTS, self._start_again)
        return [
            flip,
            swap._replace(is_kept=True) if can_swap else swap._replace(label=""),
            Binding(SPACE_OR_ENTER, "", self._refuse, repeats=True),
            *([Binding(("r",), "", restart, "start again", repeats=True)] if attempt.turns else []),
        ]

    def _at_rest(self) -> Scene:
        saved, attempt = self._saved, self._saved.attempt
        choice = words.cpus_choice(attempt)
        if attempt.is_over:
            said, more = words.outcome(saved), words.about_sharing(saved)
        elif attempt.turns:
            said, more = [bold(choice) if attempt.cpus_move is Move.SWAP else choice], []
        else:
            first, *more = words.first_words(saved.puzzle)
            said = [] if self._shows_hint else [first]
        if self._shows_hint:
            said.append(bold(words.hint(attempt)))
        if saved.record_file.is_failing:
            (said if attempt.is_over else more).append(words.NOT_KEPT)
        aside = words.round_in_words(attempt.turns[-1]) if attempt.turns else choice
        return at_rest(attempt, list(filter(None, said)))._replace(aside=aside, more=tuple(more))

    def _play(self, move: Move) -> None:
        try:
            turn = self._saved.play(move)
        except IllegalChoice as error:
            self.notice = str(error)
            return
        self._shows_hint = False
        if self._pace:
            self._scenes.extend(play_out(turn, self._saved.attempt))

    def _refuse(self) -> None:
        self.notice = choose_with(["←", "→"])

    def _open(self, puzzle: Puzzle) -> Screen:
        self._saved.open(puzzle)
        self._scenes.clear()
        self._shows_hint = False
        return self

    def _start_again(self) -> None:
        self._saved.start_again()
        self._shows_hint = False

    def _hint(self) -> None:
        progress = self._saved.progress
        if progress.is_hinted or progress.is_solved or not self._saved.name:
            self._take_hint()
        else:
            self._ask(words.hint_costs(self._saved.can_earn_star), self._take_hint)

    def _take_hint(self) -> None:
        self._saved.take_hint()
        self._shows_hint = True

    def _ask(self, question: str, if_yes: Action) -> None:
        """What costs something takes a second key, which is not the same as the first."""
        self.notice, self._question = question, (question, if_yes)

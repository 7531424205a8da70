"""A puzzle with its progress noted. The table and line mode both drive one of these."""

from datetime import date, timedelta

from warcli.puzzles.attempt import Attempt, Turn
from warcli.puzzles.puzzle import NUMBERS, Move, puzzle_for
from warcli.storage.saved.notes import Notes
from warcli.storage.saved.record import PuzzleProgress, Record


def first_unsolved(record: Record, after: int = 0) -> int | None:
    """The first unsolved puzzle on the ladder `after` this number, or else the first one before it."""
    numbers = [*NUMBERS[after:], *NUMBERS[:after]]
    return next((number for number in numbers if not record.progress(number).is_solved), None)


class SavedPuzzle:
    """The puzzle that is open, with the try that is under way. Tries, hints and solving are noted."""

    def __init__(self, name: int | date, notes: Notes, today: date) -> None:
        self.notes, self.today = notes, today
        self.open(name)

    def open(self, name: int | date) -> None:
        """Begin a new try, at this puzzle or another."""
        self.name, self.puzzle = name, puzzle_for(name)
        self.attempt = Attempt(self.puzzle)
        self.was_solved = self.progress.is_solved  # whether it was solved before this try began

    @property
    def progress(self) -> PuzzleProgress:
        return self.notes.record.progress(self.name)

    @property
    def can_earn_star(self) -> bool:
        progress = self.progress
        earlier_tries = progress.tries - 1 if self.attempt.turns else progress.tries
        return not (earlier_tries or self.attempt.is_over or progress.is_solved or progress.is_hinted)

    @property
    def next_unsolved(self) -> int | None:
        return first_unsolved(self.notes.record, after=0 if isinstance(self.name, date) else self.name)

    def neighbour(self, step: int) -> int | date | None:
        """The puzzle before or after this one, if there is one yet."""
        if isinstance(self.name, date):
            is_there = self.name > date.min if step < 0 else self.name < self.today
            return self.name + timedelta(step) if is_there else None
        return self.name + step if self.name + step in NUMBERS else None

    def play(self, move: Move) -> Turn:
        """Play a round. A try counts from its first move, so leaving it half way does not save the star."""
        turn = self.attempt.play(move)
        if len(self.attempt.turns) == 1:
            self._note("try")
        if self.attempt.is_solved:
            if self.name == self.today and self.today not in self.notes.record.days:
                self.notes.write("day", date=str(self.name))
            self._note("solve")
        return turn

    def take_hint(self) -> None:
        if not self.progress.is_hinted:
            self._note("hint")

    def _note(self, did: str) -> None:
        if not self.progress.is_solved:
            self.notes.write("puzzle", puzzle=str(self.name), did=did)

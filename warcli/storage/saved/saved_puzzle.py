"""A puzzle with its progress recorded. The table and line mode both drive one of these."""

from datetime import date, timedelta
from itertools import chain, count

from warcli.puzzles.attempt import Attempt, Turn, attempt_with
from warcli.puzzles.puzzle import NUMBERS, Move, Puzzle, moves_in, puzzle_for
from warcli.storage.saved.record import PuzzleProgress, Record
from warcli.storage.saved.record_file import RecordFile


def first_unsolved(record: Record, today: date, after: int = 0) -> int | date:
    """The first on the ladder `after` this number, or else before it, or else the latest day."""
    days = (today - timedelta(back) for back in count())
    names = chain[int | date](NUMBERS[after:], NUMBERS[:after], days)
    return next(name for name in names if not record.progress(name).is_solved)


class SavedPuzzle:
    """The puzzle that is open, with the try that is under way. Moves, hints and solving are recorded."""

    def __init__(self, puzzle: Puzzle, record_file: RecordFile, today: date) -> None:
        self.puzzle, self.record_file, self.today = puzzle, record_file, today
        self._days_opened: list[date] = []
        self.open(puzzle)

    def start_again(self) -> None:
        self.attempt = Attempt(self.puzzle)
        self.was_solved = self.progress.is_solved  # whether it was solved before this try began

    def open(self, puzzle: Puzzle) -> None:
        """A try that was left half way goes on, so leaving costs no star and saves none."""
        self.puzzle, self.name = puzzle, puzzle.name
        self.start_again()
        if not self.was_solved and self.progress.tries:
            left = attempt_with(puzzle, moves_in(self.progress.tries[-1]))
            self.attempt = self.attempt if left.is_over else left
        if isinstance(self.name, date):
            self._days_opened.append(self.name)

    @property
    def progress(self) -> PuzzleProgress:
        return self.record_file.record.progress(self.name)

    @property
    def can_earn_star(self) -> bool:
        progress = self.progress
        earlier_tries = len(progress.tries) - bool(self.attempt.turns)
        return not (earlier_tries or self.attempt.is_over or progress.is_solved or progress.is_hinted)

    @property
    def next_unsolved(self) -> Puzzle:
        after = self.name if isinstance(self.name, int) else 0
        return puzzle_for(first_unsolved(self.record_file.record, self.today, after))

    @property
    def days_to_share(self) -> list[date]:
        """Of the solved days that were opened, the last one and today."""
        solved = [day for day in self._days_opened if self.record_file.record.progress(day).is_solved]
        return sorted({day for day in solved if day in (solved[-1], self.today)})

    def neighbour(self, step: int) -> Puzzle | None:
        """The puzzle before or after this one, if there is one yet."""
        if isinstance(self.name, date):
            is_there = self.name > date.min if step < 0 else self.name < self.today
            return puzzle_for(self.name + timedelta(step)) if is_there else None
        return puzzle_for(self.name + step) if self.name and self.name + step in NUMBERS else None

    def play(self, move: Move) -> Turn:
        """Play a round. A try counts from its first move."""
        turn = self.attempt.play(move)
        letters = "".join(each.letter for each in self.attempt.moves)
        self._record("try" if len(letters) == 1 else "move", moves=letters)
        if self.attempt.is_solved:
            if self.name == self.today and self.today not in self.record_file.record.days:
                self.record_file.write("day", date=str(self.name))
            self._record("solve")
        return turn

    def take_hint(self) -> None:
        if not self.progress.is_hinted:
            self._record("hint")

    def _record(self, did: str, **more: str) -> None:
        if not self.progress.is_solved:
            self.record_file.write("puzzle", puzzle=str(self.name), did=did, **more)

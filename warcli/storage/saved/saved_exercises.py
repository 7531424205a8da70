"""Puzzles and practice with their progress noted. The table and line mode both drive these."""

from datetime import date, timedelta

from warcli.coach.practice_course import Course
from warcli.coach.practice_questions import PracticeSet
from warcli.puzzles.attempt import Attempt, Turn
from warcli.puzzles.puzzle import NUMBERS, Move, puzzle_for
from warcli.storage.saved.notes import Notes
from warcli.storage.saved.record import PuzzleProgress, Record


def first_unsolved(record: Record, after: int = 0) -> int | None:
    """The first unsolved puzzle on the ladder `after` this number, or else the first one before it."""
    numbers = [*NUMBERS[after:], *NUMBERS[:after]]
    return next((number for number in numbers if not record.progress(number).is_solved), None)


class SavedPuzzle:
    """One puzzle with the try that is under way. Tries, hints and the first solving are noted."""

    def __init__(self, name: int | date, notes: Notes, today: date) -> None:
        self.name, self.notes, self.today = name, notes, today
        self.puzzle = puzzle_for(name)
        self.attempt = Attempt(self.puzzle)
        self.was_solved = self.progress.is_solved  # whether it was solved before this try began

    @property
    def progress(self) -> PuzzleProgress:
        return self.notes.record.progress(self.name)

    @property
    def can_earn_star(self) -> bool:
        progress, is_begun = self.progress, bool(self.attempt.turns)
        is_first_try = progress.tries == is_begun and not self.attempt.is_over
        return is_first_try and not (progress.is_solved or progress.is_hinted)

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

    def start_again(self) -> None:
        self.attempt, self.was_solved = Attempt(self.puzzle), self.progress.is_solved

    def take_hint(self) -> None:
        if not self.progress.is_hinted:
            self._note("hint")

    def _note(self, did: str) -> None:
        if not self.progress.is_solved:
            self.notes.write("puzzle", puzzle=str(self.name), did=did)


class SavedCourse(Course):
    """Practice that begins with the lessons if they are wanted or due. `close` notes each set's score."""

    def __init__(
        self, asked: PracticeSet, notes: Notes, is_person: bool = True, wants_lessons: bool = False
    ) -> None:
        are_due = is_person and not notes.record.has_had_lessons
        super().__init__(asked, wants_lessons or are_due, after_lessons=lambda: notes.write("lessons"))
        self._notes = notes

    def close(self) -> None:
        for answered in self.sets:
            if answered.answers:
                self._notes.write("practice", score=answered.score)

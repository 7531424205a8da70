"""Practice with its lessons and scores noted. The table and line mode both drive one of these."""

from warcli.coach.practice_course import Course
from warcli.coach.practice_questions import PracticeSet
from warcli.storage.saved.notes import Notes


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

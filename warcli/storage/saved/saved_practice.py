"""Practice with its lessons and scores recorded. The table and line mode both drive one of these."""

from warcli.coach.practice_course import Course
from warcli.coach.practice_questions import PracticeSet
from warcli.storage.saved.record_file import RecordFile


class SavedCourse(Course):
    """Practice that begins with the lessons if they are wanted or due. `close` records each set's score."""

    def __init__(
        self, asked: PracticeSet, record_file: RecordFile, is_person: bool = True, wants_lessons: bool = False
    ) -> None:
        are_due = is_person and not record_file.record.has_had_lessons
        super().__init__(asked, wants_lessons or are_due, after_lessons=lambda: record_file.write("lessons"))
        self._record_file = record_file

    def close(self) -> None:
        for answered in self.sets:
            if answered.answers:
                self._record_file.write("practice", score=answered.score)

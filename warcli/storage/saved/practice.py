"""What the notes keep of `war practice`. A function that writes gives a line to show if it could not."""

from warcli.storage.saved.format import LessonsNote, Note, PracticeNote
from warcli.storage.saved.notes import Notes


def note_practice(right: int, asked: int) -> str | None:
    """For a set that is over or was left early. One without any answer leaves the last score as it is."""
    return _write(PracticeNote(right, asked)) if asked else None


def note_lessons_done() -> str | None:
    return _write(LessonsNote())


def has_had_lessons() -> bool:
    return next(Notes().read(LessonsNote, "lessons"), None) is not None


def _write(note: Note) -> str | None:
    notes = Notes()
    notes.write(note)
    return notes.problem

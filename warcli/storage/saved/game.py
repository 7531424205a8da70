"""One game of `war play`, with its file and its note."""

from collections.abc import Sequence

from warcli.game.events import Event, Used
from warcli.game.match import Match
from warcli.game.setup import Setup
from warcli.model.levels import choosers_for
from warcli.storage.files import Output, remove
from warcli.storage.replay.format import replay_bytes
from warcli.storage.replay.recorder import Recorder
from warcli.storage.saved.catalog import Catalog
from warcli.storage.saved.format import GameNote, Origin, State
from warcli.system.signals import uninterrupted


class SavedGame:
    """A match that is kept in its file as it is played. With a `catalog`, the notes follow it.

    A `tentative` game is dropped, with its file, if it is left before any move.
    """

    def __init__(
        self,
        setup: Setup,
        past: Sequence[Event],
        file: Output | None,
        note: GameNote,
        catalog: Catalog | None,
        tentative: bool = False,
    ) -> None:
        self.recorder = Recorder(file, replay_bytes(setup, past))
        self.match = Match(setup, self._save, past, choosers_for(setup.players))
        self._catalog = catalog
        self._tentative = tentative
        self.note = self._up_to_date(note._replace(state=State.UNFINISHED))
        if catalog:
            catalog.notes.write(self.note)

    @property
    def resume_path(self) -> str | None:
        return self.recorder.path if self.recorder.is_file else None

    @property
    def is_touched(self) -> bool:
        view = self.match.view
        return bool(view.rounds) or any(view.used[seat] for seat in view.people)

    @property
    def is_start_of_another_try(self) -> bool:
        return self.note.origin is Origin.ANOTHER_TRY and not self.is_touched

    @property
    def is_dropped(self) -> bool:
        return self.note.state is State.DROPPED

    @property
    def is_graded(self) -> bool:
        """Clear it when the coach is off. That is noted at once, so it outlasts a kill or a resume."""
        return self.note.graded

    @is_graded.setter
    def is_graded(self, graded: bool) -> None:
        if graded != self.note.graded:
            self._take_note(self.note._replace(graded=graded))

    def close(self) -> None:
        """Make sure of the file and the note. It does no harm to ask again."""
        with uninterrupted():
            if self.is_dropped:
                return
            self.recorder.close()
            if self._tentative and not self.is_touched:
                if self.resume_path:
                    remove(self.resume_path)
                self._take_note(self.note._replace(state=State.DROPPED))
            else:
                self._take_note(self.note)

    def review_if_quick(self) -> None:
        """Note how well a finished game was played, unless the end screen has done that."""
        if self._catalog and self.note.state is State.FINISHED:
            self._catalog.review_if_quick(self.note, self.match.view)

    def _save(self, event: Event) -> None:
        """A look at a daily deal becomes a try with the first move, unless another window moved first."""
        if self._catalog and self.note.origin.is_first_try and not self.note.touched:
            is_by_computer = isinstance(event, Used) and event.by not in self.match.view.people
            if not is_by_computer:
                with uninterrupted(), self._catalog.notes.locked():
                    self._take_note(
                        self.note._replace(touched=True, origin=self._catalog.origin_of(self.note))
                    )
        self.recorder.save(event)

    def _take_note(self, note: GameNote) -> None:
        if self.match.view.end:
            note = note._replace(state=State.FINISHED)
        before, self.note = self.note, self._up_to_date(note)
        if self._catalog and self.note != before:
            if self.note.state is State.FINISHED:
                self._catalog.note_end(self.note, self.match.view)
            else:
                self._catalog.notes.write(self.note)

    def _up_to_date(self, note: GameNote) -> GameNote:
        note = note._replace(rounds=self.match.view.rounds, touched=note.touched or self.is_touched)
        return note.kept_in(self.resume_path) if self.resume_path else note

"""A set as somebody works through it: the search that runs ahead of them, and their answers."""

from collections.abc import Callable
from contextlib import suppress
from queue import Empty, Full, Queue
from threading import Event, Thread

from warcli.coach.decisions import Decision
from warcli.coach.outlook import Option
from warcli.coach.practice.positions import Position
from warcli.coach.practice.search import PracticeSet, find_positions

_AHEAD = 10  # positions that may be found before they are needed
_POLL = 0.1  # seconds; on Windows a wait without an end would not notice Ctrl-C


class Attempt:
    """The search runs for as long as a `with` block lasts. The score is noted however the block ends."""

    def __init__(self, asked: PracticeSet, note: Callable[[int, int], str | None] | None = None) -> None:
        self.asked = asked
        self.decisions: list[Decision] = []
        self.problem: str | None = None  # if the score could not be noted
        self._note = note
        self._found: Queue[Position | Exception] = Queue(_AHEAD)
        self._ended = Event()

    def __enter__(self) -> "Attempt":
        Thread(target=self._search, daemon=True).start()
        return self

    def __exit__(self, *_: object) -> None:
        self._ended.set()
        if self._note:
            self.problem = self._note(self.right, len(self.decisions))

    @property
    def right(self) -> int:
        return sum(each.chose is each.best for each in self.decisions)

    @property
    def is_complete(self) -> bool:
        return len(self.decisions) == self.asked.size

    def next_position(self) -> Position | None:
        """None if it is not found within a moment: ask again."""
        try:
            found = self._found.get(timeout=_POLL)
        except Empty:
            return None
        if isinstance(found, Exception):
            raise found
        return found

    def answer(self, position: Position, chose: Option) -> Decision:
        self.decisions.append(position.decide(chose))
        return self.decisions[-1]

    def _search(self) -> None:
        try:
            for position in find_positions(self.asked, self._ended.is_set):
                self._hand_over(position)
        except Exception as error:  # or the person would wait for ever
            self._hand_over(error)

    def _hand_over(self, found: Position | Exception) -> None:
        while not self._ended.is_set():
            with suppress(Full):
                self._found.put(found, timeout=_POLL)
                return

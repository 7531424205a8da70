"""How a game by lines is told."""

from typing import Protocol, TextIO

from warcli.coach.stops import Situation
from warcli.game.events import Event
from warcli.game.rules import P2
from warcli.game.view import View
from warcli.ui.streams import say
from warcli.words.advice import hint
from warcli.words.events import Narrator
from warcli.words.memory import memory_in_words
from warcli.words.people import Sides
from warcli.words.stops import stop_in_words


class Teller(Protocol):
    """In sentences for people, or in JSON for programs."""

    for_people: bool

    def events(self, events: list[Event]) -> None: ...
    def stop(self, stop: Situation) -> None: ...
    def hint(self, situation: Situation) -> None: ...
    def text(self, lines: list[str]) -> None: ...
    def waiting(self, prompt: bool) -> None: ...


class TextTeller:
    for_people = True

    def __init__(self, view: View, stream: TextIO, with_memory: bool) -> None:
        self._view = view
        self._stream = stream
        self._with_memory = with_memory and view.rules.has_lifelines
        self._narrator = Narrator(view)

    def events(self, events: list[Event]) -> None:
        self.text([line for event in events for line in self._narrator.tell(event)])

    def stop(self, stop: Situation) -> None:
        sides = Sides.of(self._narrator.players, stop.seat)
        headline, *rest = stop_in_words(stop, self._view, sides, " p2" if stop.seat == P2 else "")
        self.text([f"Round {self._view.rounds + 1:,}: a decision for {sides.own}. {headline}", *rest])

    def hint(self, situation: Situation) -> None:
        sides = Sides.of(self._narrator.players, situation.seat)
        lead = f"Hint for {sides.own}. " if len(self._view.people) > 1 else ""
        self.text([lead + hint(situation, self._view, sides)])

    def text(self, lines: list[str]) -> None:
        say(self._stream, *lines)

    def waiting(self, prompt: bool) -> None:
        if self._with_memory:
            self.text(memory_in_words(self._view))
        if prompt:
            print("> ", end="", file=self._stream, flush=True)

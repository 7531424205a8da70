"""The two ways in which a game by lines is told: in sentences for people, and in JSON for programs."""

from typing import TextIO

from warcli.game.events import Event
from warcli.game.rules import P1, P2, SEAT_NAMES, Seat
from warcli.game.view import View
from warcli.json_output import print_json, turn_fields
from warcli.replay.format import action_fields
from warcli.terminal.style import plain, say
from warcli.terminal.words.advice import addressed, hint
from warcli.terminal.words.events import Narrator
from warcli.terminal.words.memory import decision_in_words, memory_in_words
from warcli.text import counted


class TextTeller:
    def __init__(self, view: View, stream: TextIO, with_memory: bool) -> None:
        self._view = view
        self._stream = stream
        self._with_memory = with_memory
        self._narrator = Narrator(view)

    def opening(self, instructions: list[str]) -> None:
        view, (first, second) = self._view, self._narrator.names
        so_far = f" after {counted(view.rounds, 'round')}" if view.rounds else ""
        self.text(
            [f"{first} against {second}. Cards{so_far}: {view.sizes[P1]} to {view.sizes[P2]}.", *instructions]
        )

    def events(self, events: list[Event]) -> None:
        self.text([line for event in events for line in self._narrator.tell(event)])

    def decision(self, seat: Seat) -> None:
        self.text(decision_in_words(self._view, seat, self._narrator.names))

    def hint(self, seat: Seat) -> None:
        self.text([addressed(hint(self._view, seat)[1], self._view, self._narrator.names, seat)])

    def text(self, lines: list[str]) -> None:
        say(self._stream, *lines)

    def waiting(self, prompt: bool) -> None:
        if self._with_memory:
            self.text(memory_in_words(self._view, self._narrator.names))
        if prompt:
            print("> ", end="", file=self._stream, flush=True)


class JsonTeller:
    def __init__(self, view: View) -> None:
        self._view = view

    def opening(self, instructions: list[str]) -> None:
        """The first turn says it all."""

    def events(self, events: list[Event]) -> None:
        print_json(*map(action_fields, events))

    def decision(self, seat: Seat) -> None:
        """The next turn says it all."""

    def hint(self, seat: Seat) -> None:
        lifeline, text = hint(self._view, seat)
        print_json({"hint": lifeline or "flip", "for": SEAT_NAMES[seat], "text": text})

    def text(self, lines: list[str]) -> None:
        print_json({"text": plain("\n".join(lines))})

    def waiting(self, prompt: bool) -> None:
        print_json(turn_fields(self._view))


Teller = TextTeller | JsonTeller

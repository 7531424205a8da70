"""The two ways in which a game by lines is told: in sentences for people, and in JSON for programs."""

from typing import Protocol, TextIO

from warcli.coach.decisions import Decision
from warcli.coach.outlook import Outlook, outlook
from warcli.game.events import Event
from warcli.game.rules import P1, P2, Seat
from warcli.game.text import counted
from warcli.game.view import View
from warcli.ui.streams import say
from warcli.words.advice import decision_in_full, hint, no_hint
from warcli.words.events import Narrator
from warcli.words.memory import comparison_in_words, decision_in_words, memory_in_words
from warcli.words.outlook import Sides
from warcli.words.people import players_of


class Teller(Protocol):
    for_people: bool

    def opening(self, instructions: list[str]) -> None: ...
    def events(self, events: list[Event]) -> None: ...
    def decision(self, seat: Seat) -> None: ...
    def hint(self, seat: Seat) -> None: ...
    def text(self, lines: list[str]) -> None: ...
    def waiting(self, prompt: bool) -> None: ...


class TextTeller:
    for_people = True

    def __init__(self, view: View, stream: TextIO, with_memory: bool) -> None:
        self._view = view
        self._stream = stream
        self._with_memory = with_memory
        self._narrator = Narrator(view)

    def opening(self, instructions: list[str]) -> None:
        view, (first, second) = self._view, self._narrator.players
        so_far = f" after {counted(view.rounds, 'round')}" if view.rounds else ""
        self.text(
            [
                f"{first.capital} against {second}. Cards{so_far}: {view.sizes[P1]} to {view.sizes[P2]}.",
                *instructions,
            ]
        )

    def events(self, events: list[Event]) -> None:
        self.text([line for event in events for line in self._narrator.tell(event)])

    def decision(self, seat: Seat) -> None:
        self.text(decision_in_words(self._view, outlook(self._view, seat), self._narrator.players))

    def hint(self, seat: Seat) -> None:
        ahead, sides = outlook(self._view, seat), Sides.of(self._narrator.players, seat)
        lead = f"Hint for {sides.own}. " if len(self._view.people) > 1 else ""
        compared = comparison_in_words(ahead, sides) if self._view.lifelines(seat) else []
        self.text([lead + hint_text(self._view, ahead), *compared])

    def text(self, lines: list[str]) -> None:
        say(self._stream, *lines)

    def waiting(self, prompt: bool) -> None:
        if self._with_memory:
            self.text(memory_lines(self._view))
        if prompt:
            print("> ", end="", file=self._stream, flush=True)


def memory_lines(view: View) -> list[str]:
    return memory_in_words(view, outlook(view, [*view.people, P1][0]), players_of(view))


def verdict_lines(view: View, decision: Decision, compared: bool) -> list[str]:
    """A decision's verdict with its reason and, if `compared`, with each choice's figures."""
    sides = Sides.of(players_of(view), decision.by)
    verdict = f"Verdict on round {decision.round:,}: {decision_in_full(decision, sides)}"
    return [verdict, *(comparison_in_words(decision.outlook, sides) if compared else [])]


def hint_text(view: View, ahead: Outlook) -> str:
    seat = ahead.evaluation.seat
    sides = Sides.of(players_of(view), seat)
    return hint(ahead, sides) if view.lifelines(seat) else no_hint(view.rules, sides.own)

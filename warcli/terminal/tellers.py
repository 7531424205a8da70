"""The two ways in which a game by lines is told: in sentences for people, and in JSON for programs."""

from typing import TextIO

from warcli.analysis.decisions import Decision
from warcli.analysis.outlook import Outlook, outlook
from warcli.game.events import Event
from warcli.game.rules import P1, P2, SEAT_NAMES, Seat
from warcli.game.view import View
from warcli.json_advice import choices_fields
from warcli.json_output import print_json, turn_fields
from warcli.replay.format import action_fields
from warcli.terminal.style import plain, say
from warcli.terminal.words.advice import decision_in_full, hint, no_hint
from warcli.terminal.words.events import Narrator
from warcli.terminal.words.memory import comparison_in_words, decision_in_words, memory_in_words
from warcli.terminal.words.outlook import Sides
from warcli.terminal.words.people import players_of
from warcli.text import counted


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
        self.text([lead + _hint(self._view, ahead), *compared])

    def text(self, lines: list[str]) -> None:
        say(self._stream, *lines)

    def waiting(self, prompt: bool) -> None:
        if self._with_memory:
            self.text(memory_lines(self._view))
        if prompt:
            print("> ", end="", file=self._stream, flush=True)


class JsonTeller:
    for_people = False

    def __init__(self, view: View) -> None:
        self._view = view

    def opening(self, instructions: list[str]) -> None:
        """The first turn says it all."""

    def events(self, events: list[Event]) -> None:
        print_json(*map(action_fields, events))

    def decision(self, seat: Seat) -> None:
        """The next turn says it all."""

    def hint(self, seat: Seat) -> None:
        ahead = outlook(self._view, seat)
        fields = {
            "hint": ahead.evaluation.best or "flip",
            "for": SEAT_NAMES[seat],
            "text": _hint(self._view, ahead),
        }
        print_json({**fields, "choices": choices_fields(ahead.evaluation)})

    def text(self, lines: list[str]) -> None:
        print_json({"text": plain("\n".join(lines))})

    def waiting(self, prompt: bool) -> None:
        print_json(turn_fields(self._view))


Teller = TextTeller | JsonTeller


def memory_lines(view: View) -> list[str]:
    return memory_in_words(view, outlook(view, [*view.people, P1][0]), players_of(view))


def verdict_lines(view: View, decision: Decision, compared: bool) -> list[str]:
    """A decision's verdict with its reason and, if `compared`, with each choice's figures."""
    sides = Sides.of(players_of(view), decision.by)
    verdict = f"Verdict on round {decision.round:,}: {decision_in_full(decision, sides)}"
    return [verdict, *(comparison_in_words(decision.outlook, sides) if compared else [])]


def _hint(view: View, ahead: Outlook) -> str:
    seat = ahead.evaluation.seat
    sides = Sides.of(players_of(view), seat)
    return hint(ahead, sides) if view.lifelines(seat) else no_hint(view.rules, sides.own)

"""Playing a game by line commands, and telling it in sentences."""

import sys
from collections.abc import Iterator
from typing import Protocol, TextIO

from warcli.coach.decisions import Situation
from warcli.coach.review import review
from warcli.game.errors import IllegalChoice, WarError
from warcli.game.events import Event
from warcli.game.rules import P1, P2, SEAT_NAMES, Lifeline, Seat
from warcli.game.user_text import parse_number, quoted
from warcli.game.view import View
from warcli.storage.saved.saved_game import MOST_ROUNDS_SCORED, SavedGame
from warcli.ui.keyboard import LIFELINE_KEYS
from warcli.ui.lines.line_commands import Commands, Mistake
from warcli.ui.streams import say
from warcli.words import help_text as words
from warcli.words.advice_text import compared, dated_verdict, hint
from warcli.words.decision_text import decision_in_words, memory_in_words
from warcli.words.narrator import Narrator
from warcli.words.player_names import Sides
from warcli.words.review_text import scores


class Teller(Protocol):
    """Tells what happens in a game: in sentences for people, or in JSON for programs."""

    for_people: bool

    def events(self, events: list[Event]) -> None: ...
    def decision(self, decision: Situation) -> None: ...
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

    def decision(self, decision: Situation) -> None:
        sides = Sides.of(self._narrator.players, decision.seat)
        headline, *rest = decision_in_words(decision, self._view, sides, " p2" if decision.seat == P2 else "")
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


class LineGame:
    """Reads commands from standard input, and carries them out."""

    def __init__(self, saved: SavedGame, teller: Teller) -> None:
        self._saved, self._view, self._teller = saved, saved.match.view, teller
        self._game = saved.coached
        self._game.gives_verdicts &= teller.for_people
        self._narrator = Narrator(self._view)
        self._commands = Commands()
        self._announced = -1  # how many events had happened when the decisions were last told

    def play(self) -> None:
        """Obey commands until the game or the input ends."""
        view, commands = self._view, self._commands
        if self._teller.for_people:
            self._teller.text([self._narrator.opening()])
            if commands.is_typed:
                self._teller.text([words.HOW_TO_TYPE])
        self._teller.events(self._game.match.begin())
        while not view.end:
            if problem := self._saved.take_news():
                self._teller.text([words.not_saved(problem)])
            self._announce()
            self._teller.waiting(prompt=commands.is_typed)
            if (command := commands.read()) is None:
                break
            try:
                self._obey(command.split())
            except Mistake as mistake:
                commands.refuse(str(mistake))
        self._give_verdicts(at_once=True)
        if (
            view.end
            and self._game.gives_verdicts
            and self._game.is_graded
            and view.rounds <= MOST_ROUNDS_SCORED
        ):
            self._teller.text(
                scores(view, review(view, view.people, self._game.finder), self._narrator.players)
            )

    def _announce(self) -> None:
        """Tell any new decisions. A program is told of none, so none are looked for."""
        if self._announced != len(self._view.events) and self._teller.for_people:
            self._announced = len(self._view.events)
            for decision in self._game.ask():
                self._teller.decision(decision)

    def _obey(self, command: list[str]) -> None:
        game = self._game
        match command:
            case [] | ["flip"]:
                self._tell(game.play_on(1))
            case ["flip", count]:
                self._tell(game.play_on(_rounds(count)))
            case ["next" | "n"]:
                self._tell(game.play_on(to_decision=True))
            case ["war" | "w" as word]:
                self._tell(game.play_on(to_war=True, to_decision=word == "w"))
            case ["auto" | "a"]:
                self._tell(game.play_on())
            case ["keep" | "k", *seat]:
                self._keep(self._person(seat) if seat else None)
            case [name, *seat] if name in list(Lifeline):
                self._use(Lifeline(name), _seat(seat))
            case [key] if key in LIFELINE_KEYS:
                self._use(*LIFELINE_KEYS[key])
            case ["h"]:
                for person in self._view.people:
                    self._teller.hint(game.hint(person))
            case ["hint", *seat]:
                self._teller.hint(game.hint(self._person(seat)))
            case ["memory" | "m"]:
                self._teller.text(memory_in_words(self._view))
            case ["compare" | "c"]:
                self._teller.text(
                    compared(game.last_choices, self._narrator.players) or [words.NOTHING_TO_COMPARE]
                )
            case ["coach" | "v"]:
                game.switch()
                self._announced = -1
                self._teller.text([words.coach_is(game.is_on)])
            case ["help" | "?"]:
                saving = words.about_saving(bool(self._saved.path))
                self._teller.text(
                    [*words.LINE_HELP, saving, *filter(None, words.how_to_play(self._view.rules))]
                )
            case _:
                raise Mistake(words.not_a_command(self._commands.line, words.LINE_COMMANDS))

    def _tell(self, moves: Iterator[list[Event]]) -> None:
        for events in moves:
            self._teller.events(events)
            self._give_verdicts()

    def _keep(self, seat: Seat | None) -> None:
        """Keep the lifelines and play the round, unless a friend has yet to answer a decision."""
        if decisions := self._game.ask():
            self._game.choose(None, decisions[0].seat if seat is None else seat)
        if not self._game.ask():
            self._tell(self._game.play_on(1))

    def _use(self, lifeline: Lifeline, seat: Seat) -> None:
        try:
            self._tell(iter([self._game.choose(lifeline, seat)]))
        except IllegalChoice as error:
            raise Mistake(self._narrator.refusal(lifeline, seat, error)) from None

    def _give_verdicts(self, at_once: bool = False) -> None:
        for graded in self._game.verdicts(at_once):
            self._teller.text([dated_verdict(graded, self._narrator.players)])

    def _person(self, command: list[str]) -> Seat:
        if (seat := _seat(command)) not in self._view.people:
            raise Mistake(f"Not for {self._narrator.players[seat]}: the computer plays that seat.")
        return seat


def _rounds(text: str) -> int:
    try:
        return parse_number(text, range(1, sys.maxsize))
    except WarError:
        raise Mistake(f"flip takes a number of rounds from 1 up, not {quoted(text)}.") from None


def _seat(command: list[str]) -> Seat:
    name = " ".join(command) or SEAT_NAMES[P1]
    if name not in SEAT_NAMES:
        raise Mistake(f"{quoted(name)} is not a seat: use p1 or p2.")
    return SEAT_NAMES.index(name)

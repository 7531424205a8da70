"""A game with its coach: what it asks, what was answered, and when each verdict is due.

The table and line mode both drive one of these.
"""

from collections.abc import Callable, Iterator
from itertools import count

from warcli.coach.decisions import DecisionFinder, Situation
from warcli.coach.grading import GradedChoice, graded_choice
from warcli.game.events import FLIP, Event
from warcli.game.match import Match
from warcli.game.rules import Lifeline, Option, Seat
from warcli.model.trust import is_trusted


class CoachedGame:
    """While the coach `is_on` there are decisions, and a person who plays alone gets a verdict on each."""

    def __init__(
        self, match: Match, is_on: bool = True, on_switch: Callable[[bool], object] = lambda is_on: None
    ) -> None:
        self.match, self.view = match, match.view
        self.is_on, self._on_switch = is_on, on_switch
        self.is_graded = self.view.rules.has_lifelines  # it gets a score, unless a move is made uncoached
        self.gives_verdicts = len(self.view.people) == 1
        self.last_choices: list[GradedChoice] = []  # each person's latest, before the last round that had any
        self.finder = DecisionFinder()
        self._seats_that_kept: set[Seat] = set()  # who has answered a decision before this round
        self._shown: list[Situation] = []  # the decisions that have been asked, and not yet answered
        self._answers: list[GradedChoice] = []  # those that wait for their verdicts

    def switch(self) -> None:
        """Turn the coach off or on."""
        self.is_on = not self.is_on
        self.ask()
        self._on_switch(self.is_on)

    def ask(self) -> list[Situation]:
        """The decisions before the next round. From now on they count as shown, and so get verdicts."""
        seats = [seat for seat in self.view.people if self.is_on and seat not in self._seats_that_kept]
        self._shown = [decision for seat in seats if (decision := self.finder.at(self.view, seat))]
        return self._shown

    @property
    def owes_a_verdict(self) -> bool:
        return bool(self._answers) and self.is_on and self.gives_verdicts

    def hint(self, seat: Seat) -> Situation:
        """The coach's view of this position. A choice that follows a hint is not scored."""
        self.finder.exempt.add((len(self.view.events), seat))
        return self.finder.size_up(self.view, seat)

    def choose_unasked(self, lifeline: Lifeline, seat: Seat) -> list[Event]:
        """Use a lifeline while no question is on the screen. If one was waiting, this is no answer to it."""
        if lifeline in self.view.lifelines(seat) and self.finder.at(self.view, seat):
            self.finder.exempt.add((len(self.view.events), seat))
            self._shown = []
        return self._use(lifeline, seat)

    def choose(self, option: Option, seat: Seat) -> list[Event]:
        """Use a lifeline, or keep them at a decision. An illegal choice raises `IllegalChoice`."""
        if option:
            return self._use(option, seat)
        for decision in self._shown:
            if decision.seat == seat:
                self._remember(graded_choice(self.view, None, decision, self.finder))
                self._seats_that_kept.add(seat)
        self._shown = [decision for decision in self._shown if decision.seat != seat]
        return []

    def flip(self) -> list[Event]:
        """Play a round. At a decision that has been shown, that answers it by keeping the lifelines."""
        for decision in self._shown:
            self.choose(None, decision.seat)
        self._seats_that_kept.clear()
        self.is_graded &= self.is_on
        return self.match.apply(FLIP)

    def play_on(
        self, rounds: int | None = None, to_decision: bool = False, to_war: bool = False
    ) -> Iterator[list[Event]]:
        """Play at least one round, and on until the end, the number of `rounds`, a decision or a war."""
        wars = self.view.wars
        for played in count(1):
            yield self.flip()
            if self.view.end or played == rounds or (to_war and self.view.wars > wars):
                return
            if to_decision and self.ask():
                return

    def verdicts(self, at_once: bool = False) -> list[GradedChoice]:
        """The answers whose round has been played since the last call. With `at_once`, the others too."""
        due = [each for each in self._answers if at_once or each.round <= self.view.rounds]
        del self._answers[: len(due)]
        return due if self.is_on and self.gives_verdicts else []

    def _use(self, lifeline: Lifeline, seat: Seat) -> list[Event]:
        graded = graded_choice(self.view, lifeline, self.finder.size_up(self.view, seat), self.finder)
        events = self.match.use(lifeline, seat)
        self.is_graded &= self.is_on
        self._seats_that_kept.clear()  # the position has changed, so a friend may think again
        if is_trusted(self.view):
            self._remember(graded)
        self._shown = []
        return events

    def _remember(self, graded: GradedChoice) -> None:
        if any(decision.seat == graded.by for decision in self._shown):
            self._answers.append(graded)
        others = [each for each in self.last_choices if each.round == graded.round and each.by != graded.by]
        self.last_choices = [*others, graded]

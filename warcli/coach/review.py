"""A game looked back on: its decisions, how the chances went, and where the aces went."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from warcli.coach.decisions import DecisionFinder
from warcli.coach.grading import Grade, GradedChoice, Score, graded_choice
from warcli.game.events import LifelineUsed, Round
from warcli.game.rules import SEATS, Seat
from warcli.game.view import View
from warcli.model.evaluation import chance_of_winning
from warcli.model.real_chance import real_chance
from warcli.model.trust import is_trusted

_LEAST_ON_OFFER = 0.01
_MOST_WARS = 12  # a usual game has three that are notable


class Review(NamedTuple):
    choices: list[GradedChoice]  # in order

    def choices_by(self, seat: Seat) -> list[GradedChoice]:
        return [each for each in self.choices if each.by == seat]

    def grades(self, seat: Seat) -> list[Grade]:
        return [each.grade for each in self.choices_by(seat) if each.is_scored]

    def score(self, seat: Seat) -> Score:
        return Score.of(self.grades(seat))

    def skill(self, seat: Seat) -> float:
        return round(sum(each.gain for each in self.choices_by(seat)), 6)

    def loss(self, seat: Seat) -> float:
        return round(sum(each.loss for each in self.choices_by(seat)), 6)

    def accuracy(self, seat: Seat) -> float | None:
        """The share of what the lifelines offered that a player took. None if they offered next to nothing.

        Lifelines that added 0.12 and choices that fell 0.04 short of the best give 0.12 / 0.16 = 0.75.
        """
        taken, loss = max(0.0, self.skill(seat)), self.loss(seat)
        return round(taken / (taken + loss), 6) if taken + loss >= _LEAST_ON_OFFER else None


def review(game: View, seats: Sequence[Seat] = SEATS, finder: DecisionFinder | None = None) -> Review:
    """Grade these seats' choices. A `finder` that followed the game saves work, and knows of its hints."""
    finder, choices = finder or DecisionFinder(), []
    for view, event in game.walk() if is_trusted(game.rewound()) else ():
        for seat in seats:
            if _has_failed(view, seat):
                continue
            if isinstance(event, LifelineUsed) and event.by == seat:
                if is_trusted(view):
                    choices.append(graded_choice(view, event.lifeline, finder.size_up(view, seat), finder))
            elif view.ends_turn(event, seat) and (decision := finder.at(view, seat)):
                choices.append(graded_choice(view, None, decision, finder))
    # A keep comes before the lifeline by which the other seat ended its turn.
    return Review(sorted(choices, key=lambda each: (each.events_before, each.chose is not None)))


def _has_failed(view: View, seat: Seat) -> bool:
    """From the round of a program's fault, its seat flips without choosing to."""
    fault = view.players[seat].fault
    return fault is not None and fault.round <= view.rounds + 1


def shown_chance(view: View) -> float | None:
    """p1's chance, wherever a person sees one. None where the model cannot be trusted."""
    if view.in_play and not is_trusted(view):
        return None
    asked = [seat for seat in view.people[1:] if DecisionFinder().at(view, seat)]
    return real_chance(view, next(iter(asked + view.people), None))


def chart_chances(game: View, most: int) -> Iterator[float | None]:
    """The `shown_chance` before evenly spaced rounds, once the computer has chosen, and at the end."""
    count = min(game.rounds + 1, most)
    rounds = {index * game.rounds // (count - 1) for index in range(count - 1)}
    for view, event in game.walk():
        is_computer_choosing = isinstance(event, LifelineUsed) and event.by not in game.people
        if view.rounds in rounds and not is_computer_choosing:
            rounds.remove(view.rounds)
            yield shown_chance(view)
    yield shown_chance(game)


def bare_chances(game: View) -> Iterator[float | None]:
    """p1's chance if no more lifelines are used, at the deal and after each round, or None."""
    view = game.rewound()
    yield chance_of_winning(view) if is_trusted(view) else None
    for event in game.events:
        view.see(event)
        if isinstance(event, Round) and game.end and event.number == game.rounds:
            yield chance_of_winning(game)
        elif isinstance(event, Round):
            yield chance_of_winning(view) if is_trusted(view) else None


def notable_wars(game: View) -> list[Round]:
    """The latest wars in which an ace changed hands, and one that ended the game."""
    wars = (event for event in game.events if isinstance(event, Round) and event.is_war)
    return [war for war in wars if war.aces_taken or (game.end and war.number == game.rounds)][-_MOST_WARS:]

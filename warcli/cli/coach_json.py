"""The JSON of `play -v`, hints, reviews and practice. Its keys are a promise: see docs/scripting.md."""

from warcli.arena.protocol import by_seat, turn_fields
from warcli.cli.output import print_json
from warcli.coach.decisions import Situation
from warcli.coach.grading import GradedChoice
from warcli.coach.practice_questions import Question
from warcli.coach.review import Review
from warcli.game.events import Event
from warcli.game.rules import P1, P2, SEAT_NAMES, SEATS
from warcli.game.view import View
from warcli.storage.replay.replay_format import Fields, action_fields
from warcli.words.advice_text import hint
from warcli.words.player_names import Sides, players_of
from warcli.words.review_text import story
from warcli.words.text_style import plain


def hint_fields(situation: Situation, view: View) -> Fields:
    return {
        "hint": situation.best or "flip",
        "for": SEAT_NAMES[situation.seat],
        "text": plain(hint(situation, view, Sides.of(players_of(view), situation.seat))),
        "choices": _choices_fields(situation),
        "idea": situation.idea,
    }


def question_fields(question: Question) -> Fields:
    decision = question.situation
    answer = {"choices": _choices_fields(decision), "best": decision.best or "flip", "idea": decision.idea}
    return {**turn_fields(question.view()), **answer}


def review_fields(review: Review, by_round: list[float | None], view: View) -> Fields:
    """A review as JSON. `by_round` has the game's `bare_chances`."""
    first, last = by_round[0], by_round[-1]
    skill = review.skill(P1) - review.skill(P2)
    waits = [each for each in review.choices if each.chose is None and not each.situation.should_spend]
    others = [each for each in review.choices if each.chose or each.situation.best]
    return {
        "chance": by_round,
        "skill": by_seat(map(review.skill, SEATS)),
        "loss": by_seat(map(review.loss, SEATS)),
        "accuracy": by_seat(map(review.accuracy, SEATS)),
        "luck": None if first is None or last is None else round(last - first - skill, 6),
        "decisions": [_graded_fields(each, view) for each in others],
        "waits": [_graded_fields(each, view) for each in waits],
    }


def _graded_fields(graded: GradedChoice, view: View) -> Fields:
    return {
        "round": graded.round,
        "by": SEAT_NAMES[graded.by],
        "chose": graded.chose or "flip",
        "best": graded.situation.best or "flip",
        "gain": graded.gain,
        "loss": graded.loss,
        "verdict": graded.grade,
        "scored": graded.is_scored,
        "text": plain(story(graded, view, with_answer=True)),
        "choices": _choices_fields(graded.situation),
        "idea": graded.situation.idea,
    }


def _choices_fields(situation: Situation) -> Fields:
    return {
        option or "flip": {"chance": each.bare, "kept": round(each.real - each.bare, 6)}
        for option, each in situation.choices.items()
    }


class JsonTeller:
    """Tells a game in line mode to a program, as JSON."""

    for_people = False

    def __init__(self, view: View) -> None:
        self._view = view

    def events(self, events: list[Event]) -> None:
        print_json(*map(action_fields, events))

    def decision(self, decision: Situation) -> None:
        """A program is told nothing extra at a decision, because its next turn has all that it may know."""

    def hint(self, situation: Situation) -> None:
        print_json(hint_fields(situation, self._view))

    def text(self, lines: list[str]) -> None:
        print_json({"text": plain("\n".join(lines))})

    def waiting(self, prompt: bool) -> None:
        print_json(turn_fields(self._view))

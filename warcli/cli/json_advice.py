"""The JSON of hints and reviews. docs/scripting.md describes it, and its keys are a promise."""

from warcli.arena.protocol import by_seat
from warcli.coach.decisions import Decision
from warcli.coach.review import Review
from warcli.game.rules import SEAT_NAMES, SEATS
from warcli.model.evaluation import Evaluation
from warcli.storage.replay.format import Fields
from warcli.words.advice import decision_in_full
from warcli.words.outlook import Sides
from warcli.words.people import Who
from warcli.words.style import plain


def choices_fields(evaluation: Evaluation) -> Fields:
    return {
        option or "flip": {"chance": value.chance, "kept": value.kept}
        for option, value in evaluation.choices.items()
    }


def review_fields(review: Review, players: list[Who]) -> Fields:
    return {
        "chance": review.chances,
        "skill": by_seat(map(review.skill, SEATS)),
        "loss": by_seat(map(review.loss, SEATS)),
        "accuracy": by_seat(map(review.accuracy, SEATS)),
        "luck": review.luck,
        "decisions": [_decision_fields(each, players) for each in review.decisions if not each.is_right_wait],
        "waits": [_decision_fields(each, players) for each in review.decisions if each.is_right_wait],
    }


def _decision_fields(decision: Decision, players: list[Who]) -> Fields:
    return {
        "round": decision.round,
        "by": SEAT_NAMES[decision.by],
        "chose": decision.chose or "flip",
        "best": decision.best or "flip",
        "gain": decision.gain,
        "loss": decision.loss,
        "verdict": decision.grade,
        "text": plain(decision_in_full(decision, Sides.of(players, decision.by))),
        "choices": choices_fields(decision.outlook.evaluation),
    }

"""A review in sentences: the score, each decision, the computer's lifelines, and the notable wars."""

from typing import NamedTuple

from warcli.coach.grading import GradedChoice
from warcli.coach.review import Review, chart_chances, notable_wars
from warcli.game.events import LifelineUsed, Round
from warcli.game.rules import SEATS, Seat
from warcli.game.view import View
from warcli.model.trust import is_trusted
from warcli.words.advice_text import CANNOT_JUDGE, deed, judgement, mark, score_in_words
from warcli.words.charts import CHART_COLUMNS, chance_chart
from warcli.words.decision_text import headline
from warcli.words.narrator import Narrator
from warcli.words.player_names import Sides, Who, players_of
from warcli.words.text_style import hanging, pad

REVIEWING = "Reviewing the game…"

_COLUMNS = 80
_LABEL_COLUMNS = 13
_WITHOUT_PEOPLE = 6  # a game between computers has only this many of its decisions told


class Happening(NamedTuple):
    """A war or a lifeline that a review tells without grading it."""

    round: int
    events_before: int
    event: Round | LifelineUsed


Moment = GradedChoice | Happening


def printed_review(view: View, review: Review) -> list[str]:
    players, choices = players_of(view, short=True), review.choices
    lines = scores(view, review, players)
    if not view.people and len(choices) > _WITHOUT_PEOPLE:
        choices = sorted(choices, key=lambda each: -max(each.gain, each.loss))[:_WITHOUT_PEOPLE]
        lines.append(f"These are the {_WITHOUT_PEOPLE} decisions that mattered most. --json has them all.")
    moments = moments_of(view, choices)
    if has_chart(view):
        lines[:0] = ["", *chart(view, list(chart_chances(view, CHART_COLUMNS)), moments, _COLUMNS, 3), ""]
    if moments:
        lines.append("")
    for moment in moments:
        lines += hanging(label(moment), story(moment, view, with_answer=True), _COLUMNS)
    return lines


def has_chart(view: View) -> bool:
    return view.rounds > 1 and is_trusted(view.rewound())


def moments_of(view: View, choices: list[GradedChoice]) -> list[Moment]:
    """These choices in order, with the notable wars and, in a person's game, every other lifeline."""
    moments: list[Moment] = [*choices]
    wars, spent_at, rounds = notable_wars(view), {each.events_before for each in choices if each.chose}, 0
    for index, event in enumerate(view.events):
        if isinstance(event, Round):
            rounds = event.number
            moments += [Happening(rounds, index, event)] if event in wars else []
        elif isinstance(event, LifelineUsed) and view.people and index not in spent_at:
            moments.append(Happening(rounds + 1, index, event))
    return sorted(moments, key=lambda each: each.events_before)


def scores(view: View, review: Review, players: list[Who]) -> list[str]:
    """A sentence for each person, or for both seats of a game without people."""
    if not view.rules.has_lifelines:
        return ["This game has no lifelines, so it is all luck."]
    if not is_trusted(view.rewound()):
        return [CANNOT_JUDGE]
    return [_score(review, seat, players[seat].capital) for seat in view.people or SEATS]


def chart(
    view: View, samples: list[float | None], moments: list[Moment], columns: int, rows: int
) -> list[str]:
    marks = {each.round / (view.rounds + 1): _mark(each) for each in reversed(moments)}
    chances = [0.5 if each is None else each for each in samples]  # an even chance has no bar
    return chance_chart(chances, Narrator(view, short_names=True).names, columns, rows, marks)


def label(moment: Moment) -> str:
    return pad(f"{_mark(moment)} Round {moment.round:,} ", _LABEL_COLUMNS)


def gist(moment: Moment, view: View) -> str:
    narrator = Narrator(view, short_names=True)
    if isinstance(moment, Happening):
        return narrator.news(moment.event)
    return deed(moment, Sides.of(narrator.players, moment.by))


def story(moment: Moment, view: View, with_answer: bool) -> str:
    """A war or a decision in full. If the answer is held back, the position is recalled in its place."""
    if isinstance(moment, Happening):
        return gist(moment, view)
    sides = Sides.of(players_of(view, short=True), moment.by)
    if with_answer:
        return f"{deed(moment, sides)} {judgement(moment, sides)}"
    reminder = f"{headline(moment.situation, sides)} " if moment.situation.is_decision else ""
    return reminder + deed(moment, sides)


def _mark(moment: Moment) -> str:
    if isinstance(moment, Happening):
        return "○" if isinstance(moment.event, Round) else "·"
    return mark(moment) or "·"


def _score(review: Review, seat: Seat, who: Who) -> str:
    score = review.score(seat)
    return f"{who} got {score_in_words(score)}." if score.decisions else f"{who} had no decision to score."

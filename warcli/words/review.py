"""A review in sentences: the score, the story of the game, each decision, and the luck that decided it."""

from typing import NamedTuple

from warcli.coach.decisions import Decision, Grade
from warcli.coach.luck import Swing
from warcli.coach.memory import QUEEN
from warcli.coach.review import Moment, Review
from warcli.game.cards import rank_of
from warcli.game.events import Used
from warcli.game.rules import P1, SEATS, Allowance, Seat
from warcli.game.text import counted
from warcli.game.view import View
from warcli.words.advice import explanation, verdict
from warcli.words.cards import percent, points
from warcli.words.charts import chance_chart
from warcli.words.events import best_first, face
from warcli.words.outlook import Sides
from warcli.words.people import Who, players_of
from warcli.words.style import bold, pad, red, wrap

_COLUMNS = 80
_HEAD_COLUMNS = 23
_WITHOUT_PEOPLE = 6  # decisions that are told of a game between computers
_PRAISE = {0.95: "superbly", 0.75: "well", 0.5: "fairly well"}


class Entry(NamedTuple):
    """One line of the review's list."""

    moment: Moment
    mark: str  # also on the chart
    label: str
    text: str
    detail: str = ""


def printed_review(view: View, review: Review) -> list[str]:
    players = players_of(view, short=True)
    listed = entries(view, review, players)
    names = [who.capital.text for who in players]
    chart = chance_chart(review.chances, names, _COLUMNS, 3, marks(listed)) if view.rounds > 1 else []
    lines = ["", *chart, ""] if chart else []
    texts = [*scores(view, review, players), *story(review, players)]
    if not view.people and sum(len(review.decisions_of(seat)) for seat in SEATS) > _WITHOUT_PEOPLE:
        texts.append(f"These are the {_WITHOUT_PEOPLE} decisions that mattered most. --json has them all.")
    lines += [line for text in texts for line in wrap(text, _COLUMNS)]
    lines += [""] * bool(listed)
    return lines + [line for entry in listed for line in entry_lines(entry, _COLUMNS, with_detail=True)]


def entries(view: View, review: Review, players: list[Who]) -> list[Entry]:
    """The people's decisions in order, and then the strokes of luck."""
    decisions = [each for each in review.decisions if each.counts and each.by in (view.people or SEATS)]
    if not view.people:
        weightiest = sorted(decisions, key=lambda each: -max(each.gain, each.loss))[:_WITHOUT_PEOPLE]
        decisions = sorted(weightiest, key=lambda each: each.events)
    return [
        *(_decision(each, Sides.of(players, each.by)) for each in decisions),
        *(_luck(each, view, players) for each in review.strokes),
    ]


def marks(listed: list[Entry]) -> dict[int, str]:
    return {entry.moment.round: entry.mark for entry in listed}


def mark_of(decision: Decision) -> str:
    return red("×") if decision.is_mistake else "✓"


def entry_lines(entry: Entry, columns: int, with_detail: bool) -> list[str]:
    head = f"{entry.mark} {f'Round {entry.moment.round:,}':<9} {bold(entry.label)}"
    text = f"{entry.text} {entry.detail}".rstrip() if with_detail else entry.text
    if columns < 3 * _HEAD_COLUMNS:
        first, *rest = wrap(f"{head}: {text}", max(1, columns - 2))
        return [first, *(f"  {line}" for line in rest)]
    first, *rest = wrap(text, columns - _HEAD_COLUMNS - 1)
    return [f"{pad(head, _HEAD_COLUMNS)} {first}", *(f"{'':{_HEAD_COLUMNS}} {line}" for line in rest)]


def scores(view: View, review: Review, players: list[Who]) -> list[str]:
    """A sentence for each person, or for both seats of a game without people."""
    if view.rules.lifelines is Allowance.NONE:
        return ["This game has no lifelines, so it is all luck."]
    return [_score(review, seat, players[seat].capital) for seat in view.people or SEATS]


def story(review: Review, players: list[Who]) -> list[str]:
    if not (lead := review.lost_lead):
        return []
    who, (own, other) = players[lead.seat].capital, lead.cards
    cards = f"{counted(own, 'card')} to {other}"
    when = f"after round {lead.after_round:,}" if lead.after_round else "at the deal"
    return [f"{who} had {cards} {when}, and a chance of {percent(lead.chance)} to win."]


def _score(review: Review, seat: Seat, who: Who) -> str:
    accuracy, decisions = review.accuracy(seat), review.decisions_of(seat)
    right = f"{sum(not each.is_mistake for each in decisions)} of {counted(len(decisions), 'decision')} right"
    if accuracy is None:
        if decisions:
            return f"{who} got {right}. No lifeline offered enough to give a score."
        return f"{who} had nothing to decide, so there is no score."
    score = bold(f"{accuracy:.0%}")
    praised = accuracy if len(decisions) > 2 else min(accuracy, 0.75)  # one good choice is not yet superb
    praise = next((word for least, word in _PRAISE.items() if praised >= least), None)
    lead = f"{who} played {praise}: accuracy {score}" if praise else f"{who.whose} accuracy was {score}"
    skill, loss = (round(100 * each) for each in (max(0, review.skill(seat)), review.loss(seat)))
    if not any(each.chose for each in decisions):
        return f"{lead}, with {right}. Only lifelines that are used can score."
    sums = f" {who.whose} lifelines added {points(skill)}, and better choices would have added {loss} more."
    return f"{lead}, with {right}.{sums if loss else ''}"


def _decision(decision: Decision, sides: Sides) -> Entry:
    label = "mistake" if decision.is_mistake else "best" if decision.grade is Grade.BEST else "fine"
    return Entry(decision, mark_of(decision), label, verdict(decision, sides), explanation(decision, sides))


def _luck(swing: Swing, view: View, players: list[Who]) -> Entry:
    seat = view.people[0] if len(view.people) == 1 else swing.favours
    label = "luck" if len(view.people) != 1 else "good luck" if swing.favours == seat else "bad luck"
    before, after = (chance if seat == P1 else 1 - chance for chance in (swing.before, swing.after))
    change = f"{players[seat].capital.whose} chance went from {percent(before)} to {percent(after)}."
    return Entry(swing, "○", label, _what_happened(swing, players), change)


def _what_happened(swing: Swing, players: list[Who]) -> str:
    event, lucky, unlucky = swing.event, players[swing.favours], players[1 - swing.favours]
    if isinstance(event, Used):
        gave, got = map(face, event.traded or ())
        return f"{players[event.by].capital.whose} trade gave {gave} and got {got}."
    lost, won = event.piles[1 - swing.favours], event.piles[swing.favours]
    if event.winner is None:
        return f"A tie came when {unlucky} had too few cards for a war."
    if event.winner != swing.favours:
        return f"The cards left in both stacks now lay well for {lucky}."
    if event.is_war:
        return f"{unlucky.capital} lost a war, with {best_first(lost, 4)}."
    took = f"{lucky.capital.whose} {face(won[-1])} took {unlucky.whose} {face(lost[-1])}"
    if rank_of(lost[-1]) >= QUEEN or swing.after in (0, 1):
        return f"{took}."
    return (
        f"{took}, which showed that the next cards lay well for {lucky}."  # a low card is not what mattered
    )

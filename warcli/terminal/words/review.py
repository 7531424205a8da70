"""A review in sentences: skill, luck and the moments at which the game turned."""

from warcli.analysis.review import Decision, Grade, Moment, Review, Swing
from warcli.game.rules import P1, P2, SEATS, Allowance, Seat
from warcli.game.view import View
from warcli.terminal.style import bold, pad, wrap
from warcli.terminal.words.advice import Voice, reason, situation
from warcli.terminal.words.cards import percent, points
from warcli.terminal.words.charts import chance_chart
from warcli.terminal.words.events import Narrator, best_first, face
from warcli.text import sentence

_LABELS = {Grade.BEST: "Well played", Grade.FINE: "Fine", Grade.MISSED: "Missed", Grade.WASTED: "Wasted"}
_COLUMNS = 80
_HEAD_COLUMNS = 27


def printed_review(view: View, review: Review) -> list[str]:
    names = Narrator(view, short_names=True).names
    chart = chance_chart(review.chances, names, _COLUMNS, 3, marks(review)) if view.rounds > 1 else []
    lines = ["", *chart, ""] if chart else []
    lines += [line for text in skill_and_luck(view, review, names) for line in wrap(text, _COLUMNS)]
    lines += [""] * bool(review.turning_points)
    for number, moment in enumerate(review.turning_points, start=1):
        lines += turning_point(number, moment, view, names, _COLUMNS)
    return lines


def marks(review: Review) -> list[int]:
    return [moment.round for moment in review.turning_points]


def skill_and_luck(view: View, review: Review, names: list[str]) -> list[str]:
    lines = (
        []
        if view.rules.lifelines is Allowance.NONE
        else [_skill(view, review, names, seat) for seat in SEATS]
    )
    lucky = P1 if review.luck > 0 else P2
    if abs(review.luck) < 0.005:
        return [*lines, "Luck was even."]
    return [*lines, f"Luck, which is all the rest, gave {names[lucky]} {points(abs(review.luck))}."]


def turning_point(number: int, moment: Moment, view: View, names: list[str], columns: int) -> list[str]:
    label = _luck_label(moment, view) if isinstance(moment, Swing) else _LABELS[moment.grade]
    head = f"{number}  {f'Round {moment.round:,}':<10}  {bold(label)}"
    text = moment_in_words(moment, names)
    if columns < 2 * _HEAD_COLUMNS:
        return wrap(f"{head} {text}", columns)
    first, *rest = wrap(text, columns - _HEAD_COLUMNS - 1)
    return [f"{pad(head, _HEAD_COLUMNS)} {first}", *(f"{'':{_HEAD_COLUMNS}} {line}" for line in rest)]


def moment_in_words(moment: Moment, names: list[str]) -> str:
    return _swing(moment, names) if isinstance(moment, Swing) else _decision(moment, names)


def _skill(view: View, review: Review, names: list[str], seat: Seat) -> str:
    skill, loss = review.skill(seat), review.loss(seat)
    if not view.used[seat]:
        did = f"{names[seat]} used no lifeline"
    else:
        did = f"{names[seat]}'s lifelines {'added' if skill > -0.005 else 'cost'} {points(abs(skill))}"
    return f"{did}, and {'nothing' if loss < 0.005 else points(loss)} was given away."


def _decision(decision: Decision, names: list[str]) -> str:
    advice, voice = decision.advice, Voice.naming(names, decision.by, be="was")
    gain = f"added {points(decision.gain)}" if decision.gain > -0.005 else f"cost {points(-decision.gain)}"
    if decision.chose is None:
        missed = f"A {advice.lifeline} would have added {points(advice.gain)} for {voice.you}"
        return f"{missed}: {reason(advice, voice)}."
    did = f"{voice.your} {decision.chose} {gain}"
    if decision.grade is Grade.BEST:
        return f"{did}: {reason(advice, voice)}."
    if advice.lifeline:
        return f"{did}, but a {advice.lifeline} was better: {reason(advice, voice)}."
    saved = "about as much" if decision.grade is Grade.FINE else f"{points(decision.loss)} more"
    return f"{did}, but saving it was worth {saved}. {sentence(situation(advice.pairing, voice))}."


def _luck_label(swing: Swing, view: View) -> str:
    if len(view.people) != 1:
        return "Luck"
    return "Good luck" if (swing.change > 0) == (view.people[0] == P1) else "Bad luck"


def _swing(swing: Swing, names: list[str]) -> str:
    loser, piles = (P2 if swing.change > 0 else P1), swing.played.piles
    last, winning = face(piles[loser][-1]), face(piles[1 - loser][-1])
    if swing.played.winner is None:
        what = f"{last} tied with {winning}, and {names[loser]} could not fight the war"
    elif swing.played.is_war:
        what = f"{names[loser]} lost {best_first(piles[loser], 4)} in a war, {last} against {winning}"
    else:
        what = f"{names[loser]} lost {last} to {winning}"
    return f"{what}: a swing of {percent(abs(swing.change))}."

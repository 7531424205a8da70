"""Hints and verdicts: the idea, and the cards at stake or else the chances."""

from warcli.coach.coming_war import War
from warcli.coach.decisions import RIGHT_WITHIN, Idea, Situation
from warcli.coach.grading import GradedChoice, Score
from warcli.game.rules import Lifeline, Option
from warcli.game.user_text import counted
from warcli.game.view import View
from warcli.model.trust import is_trusted
from warcli.words.card_names import how_often, whole_percent
from warcli.words.decision_text import at_stake, option_name
from warcli.words.player_names import Sides, Who
from warcli.words.text_style import green, red

RIGHT, WRONG = green("✓"), red("✗")
CANNOT_JUDGE = "The coach cannot judge a fixed pick-up, or the last 100 rounds before the limit."


def hint(situation: Situation, view: View, sides: Sides) -> str:
    own, best, war = sides.own, situation.best, situation.war
    if not view.rules.has_lifelines:
        return "This game has no lifelines."
    if not view.lifelines(situation.seat):
        return f"{own.capital.does('have')} no lifelines left."
    if not is_trusted(view):
        return CANNOT_JUDGE
    if best is None:
        return f"Keep {own.own} lifelines. {_why_wait(war) if war else 'None would do better now.'}"
    if situation.is_last_chance:
        return f"{best.capitalize()}. It is {own.whose} last chance."
    if not war:
        return f"{best.capitalize()}. It works out best, though no one war shows why."
    return f"{best.capitalize()}, to {_aim(war)}. {_why_spend(war, best)}"


def verdict(graded: GradedChoice, sides: Sides) -> str:
    return " ".join(filter(None, [mark(graded), judgement(graded, sides)]))


def mark(graded: GradedChoice) -> str:
    if not graded.is_scored:
        return ""
    return RIGHT if graded.grade.is_right else WRONG


def judgement(graded: GradedChoice, sides: Sides) -> str:
    situation, chose = graded.situation, graded.chose
    if situation.is_last_chance:
        return "That was a last chance, so it is not scored."
    figures = _percents(situation)
    if not situation.is_decision:
        return f"Not asked, so not scored: {figures[chose]}% to win with it, and {figures[None]}% without."
    if graded.is_exempt:
        return "Not scored: it came after a hint, or before the game had asked."
    war, best = situation.war, situation.best
    assert war
    if graded.grade.is_right:
        if situation.is_close_call:
            return "A close call: spending and keeping were both right."
        if not chose:
            return f"Right to wait. {_why_wait(war)}"
        if chose in war.lifelines:
            return f"Right to {chose}. {_why_spend(war, chose)}"
        return "That was about as good as the best."
    if best and not chose:
        return f"Better to {best}, to {_aim(war)}. {_why_spend(war, best)}"
    if not best:
        return f"Better to keep it. {_why_wait(war)}"
    return f"Better to {best}: {figures[best]}% to win, against {figures[chose]}%."


def deed(graded: GradedChoice, sides: Sides) -> str:
    """What was chosen, without a word on what was better."""
    who = sides.own.capital
    return f"{who} used {who.own} {graded.chose}." if graded.chose else f"{who} kept {who.own} lifelines."


def score_in_words(score: Score) -> str:
    return f"{score.right:,} of {counted(score.decisions, 'decision')} right"


def dated_verdict(graded: GradedChoice, players: list[Who]) -> str:
    sides = Sides.of(players, graded.by)
    whose = "" if sides.own.is_you else f", for {sides.own}"
    return f"Verdict on round {graded.round:,}{whose}: {verdict(graded, sides)}"


def compared(choices: list[GradedChoice], players: list[Who]) -> list[str]:
    """The chance of winning after every choice, the best first. Only a decision has its verdict here."""
    lines = []
    for graded in choices:
        if graded.situation.is_decision:
            lines.append(dated_verdict(graded, players))
        else:
            lines.append(f"Round {graded.round:,}: {deed(graded, Sides.of(players, graded.by))}")
        for option, percent in _percents(graded.situation).items():
            lines.append(f"  {option_name(option)}: {percent}% to win.")
    return lines


def the_idea(situation: Situation) -> str:
    assert situation.idea
    return f"The idea: {_about(situation.idea)}."


def _about(idea: Idea) -> str:
    match idea:
        case Idea.DODGE:
            return "dodge a bad war"
        case Idea.TRAP:
            return "set a trap"
        case Idea.WAIT:
            return "wait for a better moment"


def _percents(situation: Situation) -> dict[Option, int]:
    """Each choice's chance, the best first. Rounding never moves one across the line of a right answer."""
    least_right = whole_percent(situation.choices[situation.best].real) - round(100 * RIGHT_WITHIN)
    percents = {}
    for option in sorted(situation.choices, key=situation.loss):
        percent = whole_percent(situation.choices[option].real)
        is_right = situation.is_right(option)
        percents[option] = max(percent, least_right) if is_right else max(0, min(percent, least_right - 1))
    return percents


def _aim(war: War) -> str:
    return "set a trap" if war.started_by else "dodge a war"


def _why_spend(war: War, lifeline: Lifeline) -> str:
    """The odds that the decision showed, and what was at stake."""
    if war.started_by:
        odds = f"It wins a war {how_often(war.odds[lifeline])}"
    else:
        odds = f"Keeping loses a war {how_often(war.odds[None])}"
    stake = at_stake(war.stake)
    return f"{odds}, with {stake} at stake." if stake else f"{odds}."


def _why_wait(war: War) -> str:
    stake = at_stake(war.stake)
    return f"This war{f' for {stake}' if stake else ''} is not worth a lifeline."

"""Hints and verdicts: the idea, and the cards at stake or else the chances."""

from warcli.coach.coming_war import War
from warcli.coach.decisions import Decision, Score
from warcli.coach.stops import RIGHT_WITHIN, SELDOM, Idea, Situation
from warcli.game.rules import Option
from warcli.game.user_text import counted
from warcli.game.view import View
from warcli.model.trust import is_trusted
from warcli.words.card_names import all_of, how_often, rank_name, whole_percent
from warcli.words.player_names import Sides, Who
from warcli.words.stop_text import option_name
from warcli.words.text_style import green, red

RIGHT, WRONG = green("✓"), red("✗")
CANNOT_JUDGE = "The coach cannot judge a fixed pick-up, or the last 100 rounds before the limit."

_MOST_AT_STAKE = 2  # one sentence names this many high cards


def hint(situation: Situation, view: View, sides: Sides) -> str:
    own, best, war = sides.own, situation.best, situation.war
    if not view.rules.has_lifelines:
        return "This game has no lifelines."
    if not view.lifelines(situation.seat):
        return f"{own.capital.does('have')} no lifelines left."
    if not is_trusted(view):
        return CANNOT_JUDGE
    if best is None:
        return f"Keep {own.own} lifelines. {_why_wait(war, sides) if war else 'None would do better now.'}"
    if situation.is_last_chance:
        return f"{best.capitalize()}. It is {own.whose} last chance."
    if not war:
        return f"{best.capitalize()}. It works out best, though no one war shows why."
    return f"{best.capitalize()}, to {_aim(war)}. {_at_stake(war, sides)}"


def verdict(decision: Decision, sides: Sides) -> str:
    return " ".join(filter(None, [mark(decision), judgement(decision, sides)]))


def mark(decision: Decision) -> str:
    if not decision.is_scored:
        return ""
    return RIGHT if decision.grade.is_right else WRONG


def judgement(decision: Decision, sides: Sides) -> str:
    situation, chose = decision.situation, decision.chose
    if situation.is_last_chance:
        return "That was a last chance, so it is not scored."
    if decision.is_hinted:
        return "That came after a hint, so it is not scored."
    if not decision.is_scored:
        return f"A {situation.best} was better, but no one war shows why, so it is not scored."
    war, best = situation.war, situation.best
    if decision.grade.is_right:
        if not war or (chose and chose not in situation.lifelines):
            return "That was best." if chose is best else "That was about as good as the best."
        if abs(situation.margin) <= RIGHT_WITHIN:
            return "A close call: spending and keeping were both right."
        if chose:
            return f"Right to {chose}. {_at_stake(war, sides)}"
        return f"Right to wait. {_why_wait(war, sides)}"
    if war and best and not chose:
        return f"Better to {best}, to {_aim(war)}. {_at_stake(war, sides)}"
    if war and not best and chose in situation.lifelines and chose not in situation.costly:
        return f"Better to keep it. {_why_wait(war, sides)}"
    figures = _percents(situation)
    return f"Better to {best or 'keep it'}: {figures[best]}% to win, against {figures[chose]}%."


def deed(decision: Decision, sides: Sides) -> str:
    """What was chosen, without a word on what was better."""
    who = sides.own.capital
    return f"{who} used {who.own} {decision.chose}." if decision.chose else f"{who} kept {who.own} lifelines."


def score_in_words(score: Score) -> str:
    return f"{score.right:,} of {counted(score.decisions, 'decision')} right"


def dated_verdict(decision: Decision, players: list[Who]) -> str:
    sides = Sides.of(players, decision.by)
    whose = "" if sides.own.is_you else f", for {sides.own}"
    return f"Verdict on round {decision.round:,}{whose}: {verdict(decision, sides)}"


def compared(decisions: list[Decision], players: list[Who]) -> list[str]:
    """The chance of winning after every choice, the best first. Only a stop has its verdict here."""
    lines = []
    for decision in decisions:
        if decision.situation.is_stop:
            lines.append(dated_verdict(decision, players))
        else:
            lines.append(f"Round {decision.round:,}: {deed(decision, Sides.of(players, decision.by))}")
        for option, percent in _percents(decision.situation).items():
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


def _at_stake(war: War, sides: Sides, only: str = "") -> str:
    """What the war takes, and how often it both comes and does so."""
    is_trap, cards = war.started_by is not None, war.at_risk.at_stake
    often = only + how_often(war.chance_taken)
    whose = (sides.other if is_trap else sides.own).whose
    if war.at_risk.is_all_in:
        return f"That trap wins the game {often}." if is_trap else f"That war loses the game {often}."
    if cards.sure and not cards.is_best_unsure:
        named = all_of(cards.sure[: max(_MOST_AT_STAKE, cards.sure.count(cards.sure[0]))])
        return f"That {'trap wins' if is_trap else 'war takes'} {whose} {named} {often}."
    maybe = f", maybe with {whose} {rank_name(cards.maybe[0])}" if cards.maybe else ""
    return f"That trap works {often}{maybe}." if is_trap else f"That war is lost {often}{maybe}."


def _why_wait(war: War, sides: Sides) -> str:
    pile = war.at_risk
    if not (pile.is_all_in or pile.at_stake.sure or pile.at_stake.maybe):
        whose = (sides.other if war.started_by else sides.own).whose
        return f"That war is not known to hold any of {whose} high cards."
    if war.chance_taken <= SELDOM:
        return _at_stake(war, sides, only="only ")
    return _at_stake(war, sides).removesuffix(".") + ", but a lifeline is worth more."

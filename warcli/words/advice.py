"""Hints and verdicts: the idea, the cards at stake, and one figure at most."""

from warcli.coach.decisions import Decision, Score, WarOutcome
from warcli.coach.stops import Idea, Situation
from warcli.coach.war import War
from warcli.game.cards import ACE
from warcli.game.rules import Lifeline
from warcli.game.text import counted
from warcli.game.view import View
from warcli.words.cards import how_often, whole_percent
from warcli.words.people import Sides, Who
from warcli.words.stops import option_name, stake
from warcli.words.style import green, red

RIGHT, CLOSE, WRONG = green("✓"), "≈", red("✗")

_SELDOM = 0.3  # from here a chance is too large to be called "only"


def hint(situation: Situation, view: View, sides: Sides) -> str:
    own, best, war = sides.own, situation.best, situation.war
    if not view.rules.has_lifelines:
        return "This game has no lifelines."
    if not view.lifelines(situation.seat):
        return f"{own.capital.does('have')} no lifelines left."
    if best is None:
        reason = _why_wait(war, sides) if war and situation.is_stop else "No war in sight is worth one."
        return f"Keep {own.own} lifelines. {reason}"
    if situation.is_last_chance:
        return f"{best.capitalize()}. It is {own.whose} last chance."
    if not (war and situation.idea):
        return f"{best.capitalize()}. It works out a little better, but no one war shows why."
    return f"{best.capitalize()}, to {_aim(war)}. {_at_stake(war, sides)}"


def verdict(decision: Decision, sides: Sides) -> str:
    return " ".join(filter(None, [mark(decision), judgement(decision, sides)]))


def mark(decision: Decision) -> str:
    if not decision.is_scored:
        return ""
    if not decision.grade.is_right:
        return WRONG
    return CLOSE if _is_close_call(decision) else RIGHT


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
    """Each verdict, and then every choice with its figures, the best first."""
    lines = []
    for decision in decisions:
        choices = decision.situation.evaluation.choices
        lines.append(dated_verdict(decision, players))
        for option, value in sorted(choices.items(), key=lambda item: -item[1].total):
            chance, total = whole_percent(value.chance), whole_percent(value.total)
            lines.append(
                f"  {option_name(option)}: {chance}% to win with no more lifelines, {total}% with them."
            )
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


def _is_close_call(decision: Decision) -> bool:
    situation = decision.situation
    if decision.does_the_job and situation.invites_spending:
        return False  # it follows the rule of thumb, and is simply right
    if decision.does_the_job and situation.margin < 0:
        return situation.excuses_spending
    return (decision.chose is None or decision.does_the_job) and situation.is_close


def judgement(decision: Decision, sides: Sides) -> str:
    situation, chose, war = decision.situation, decision.chose, decision.situation.war
    if not decision.is_scored:
        return "That was a last chance, so it is not scored."
    if chose and not decision.does_the_job:
        return _beside_the_point(decision, chose, sides)
    assert war
    if _is_close_call(decision):
        return f"A close call: either was fine.{_why_close(situation, war, sides)}"
    if situation.margin < 0 and not (chose and decision.grade.is_right):
        return f"{'Better to keep it' if chose else 'Right to wait'}. {_why_wait(war, sides)}"
    if not chose:
        return f"Better to {situation.lifeline}, to {_aim(war)}. {_at_stake(war, sides)}"
    return _how_it_went(war, decision.outcome, sides)


def _beside_the_point(decision: Decision, lifeline: Lifeline, sides: Sides) -> str:
    """For a lifeline that neither dodges a bad war nor starts a good one."""
    situation, war = decision.situation, decision.situation.war
    if decision.grade.is_right:
        return f"That {lifeline} was fine, though no one war shows why."
    better = situation.best if situation.is_stop and situation.best else "keep it"
    if situation.coming and situation.coming.gains[None] > 0:
        reason = f"The war in sight was good for {sides.own}."
    elif war and (situation.is_stop or not war.started_by):
        reason = f"A {lifeline} does not {'start' if war.started_by else 'get out of'} that war."
    else:
        reason = "There was no war to dodge."
    return f"Better to {better}. {reason}"


def _aim(war: War) -> str:
    return "set a trap" if war.started_by else "dodge a war"


def _how_it_went(war: War, outcome: WarOutcome | None, sides: Sides) -> str:
    """For a lifeline that was rightly spent."""
    is_trap = war.started_by is not None
    match outcome:
        case None:
            start = "A good trap" if is_trap else "A good dodge"
        case WarOutcome.NO_WAR:
            start = "A good trap, though it did not spring" if is_trap else "Dodged"
        case WarOutcome.WON | WarOutcome.LOST if not is_trap:
            return "A good dodge, though a war came anyway."
        case WarOutcome.WON:
            start = "A good trap, and it sprang"
        case WarOutcome.LOST:
            start = f"A good trap, though {sides.other} won"
    return f"{start}. {_at_stake(war, sides)}"


def _at_stake(war: War, sides: Sides, only: str = "") -> str:
    """What the war takes, and how often it both comes and does so."""
    is_trap, often = war.started_by is not None, f"{only}{how_often(war.strikes)}"
    found = stake(sides.other if is_trap else sides.own, war.prey)
    if war.prey.is_all_in:
        return f"That trap wins the game {often}." if is_trap else f"That war loses the game {often}."
    if found and found.is_sure:
        return f"That {'trap wins' if is_trap else 'war takes'} {found.cards} {often}."
    maybe = f", maybe with {found.cards}" if found else ""
    return f"That trap works {often}{maybe}." if is_trap else f"That war is lost {often}{maybe}."


def _why_close(situation: Situation, war: War, sides: Sides) -> str:
    """Odds that call for a lifeline would not explain it."""
    if not situation.invites_spending:
        return f" {_at_stake(war, sides)}"
    if any(army.is_short or army.is_all_in for army in (war.own, war.other)):
        return ""
    who, army = (sides.own, war.own) if war.started_by else (sides.other, war.other)
    found = stake(who, army)
    return f" That war is also for {found.cards}." if found and found.is_sure else ""


def _why_wait(war: War, sides: Sides) -> str:
    found = stake(sides.other if war.started_by else sides.own, war.prey)
    if war.prey.is_all_in or ACE in war.prey.at_stake.sure + war.prey.at_stake.maybe:
        return _at_stake(war, sides, only="only " * (war.strikes < _SELDOM))
    if not found:
        return "That war is only for low cards."
    return _at_stake(war, sides).removesuffix(".") + ", but no ace."

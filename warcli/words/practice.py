"""What `war practice` says of an answer and of a set."""

from warcli.coach.decisions import Decision
from warcli.coach.practice.attempt import Attempt
from warcli.coach.practice.lessons import Lesson
from warcli.coach.practice.search import PracticeSet
from warcli.game.rules import Rules
from warcli.words.advice import decision_in_full, margin, option_name
from warcli.words.outlook import Sides

ABOUT_PRACTICE = (
    "Each position is from a real game, and has one clear answer: a lifeline, or keeping them all. "
    "A lifeline is right only if it adds more now than it is worth later."
)
SEARCHING = "Looking for a position…"


def judgement(decision: Decision, sides: Sides) -> str:
    return (
        f"{'✓ Right.' if decision.chose is decision.best else '× Wrong.'} {decision_in_full(decision, sides)}"
    )


def reply(lesson: Lesson, decision: Decision) -> str:
    text = lesson.replies[decision.chose]
    return f"✓ Right. {text}" if decision.chose is lesson.answer else f"× {text} Try again."


def answer_in_brief(decision: Decision, with_margin: bool) -> str:
    chose, best = option_name(decision.chose), option_name(decision.best)
    if decision.chose is decision.best:
        return chose
    better = f"{margin(decision.outlook, decision.best, decision.chose)} better" if with_margin else "best"
    return f"{chose}, but {best} was {better}"


def score(attempt: Attempt) -> str:
    right, answered = attempt.right, len(attempt.decisions)
    if attempt.is_complete:
        return f"You got {right:,} of {answered:,} right."
    return f"You got {right:,} of {answered:,} right, and left {attempt.asked.size - answered:,} unanswered."


def advice(decisions: list[Decision]) -> str:
    """On the kind of mistake that was made most, if it was made more than once."""
    wrong = [each for each in decisions if each.chose is not each.best]
    counts = {
        "Most often you spent a lifeline that was worth more kept.": sum(not each.best for each in wrong),
        "Most often you waited when it was time to act.": sum(not each.chose for each in wrong),
        "Most often you were right to act, but another lifeline did more.": sum(
            bool(each.chose and each.best) for each in wrong
        ),
    }
    most, second, _ = sorted(counts.values(), reverse=True)
    return max(counts, key=counts.__getitem__) if most > max(1, second) else ""


def summary(attempt: Attempt) -> list[str]:
    """Empty for a set that was left before its first answer."""
    lines = [f"{score(attempt)} {advice(attempt.decisions)}".rstrip(), same_set(attempt.asked)]
    return [*lines, *filter(None, [attempt.problem])] if attempt.decisions else []


def same_set(asked: PracticeSet) -> str:
    command = f"war practice --seed {asked.seed}"
    if asked.size != PracticeSet(asked.seed).size:
        command += f" --count {asked.size}"
    if asked.rules.war_cards != Rules().war_cards:
        command += f" --war-cards {asked.rules.war_cards}"
    return f"This set again: {command}"

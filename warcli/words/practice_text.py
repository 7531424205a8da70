"""What `war practice` says: its lessons, and what comes before and after a set."""

from warcli.coach.decisions import Idea
from warcli.coach.practice_course import AnsweredSet, Exercise, Section
from warcli.coach.practice_questions import PracticeSet
from warcli.words.advice_text import score_in_words

SEARCHING = "Looking for a position…"
MISSED_AGAIN = "Try the missed positions again? Type yes or no."
ANOTHER_SET = "Another set? Type yes or no."


def lesson(exercise: Exercise) -> list[str]:
    """An exercise's pages, if it is to be taught. Each fits three lines of a window 40 columns wide."""
    if not exercise.is_taught:
        return []
    idea = exercise.question.situation.idea
    assert idea
    match idea:
        case Idea.DODGE:
            return [
                "Won cards come back nearly in order, so you can see a war coming. Here, two 9s will tie.",
                "A tie is a war. You would probably lose this one, and with it your ace and queen.",
                "Only a war or a trade can take an ace. Dodge this war with a swap.",
            ]
        case Idea.TRAP:
            return [
                "A war can also win an ace. If CPU's 4 meets a tie, CPU's ace lies face down.",
                "Your bottom card may be a 4, and you would win that war. Set the trap with a swap.",
            ]
        case Idea.WAIT:
            return [
                "Here a war is certain, and you would lose it.",
                "But you have no high card in it, and only three lifelines. Keep them for an ace.",
            ]


def title(exercise: Exercise) -> str:
    number = f"{exercise.number:,} of {exercise.out_of:,}"
    match exercise.section:
        case Section.LESSONS:
            return f"Lesson {number}"
        case Section.QUESTIONS:
            return f"Position {number}"
        case Section.MISSED:
            return f"Missed position {number}"


def result(answered: AnsweredSet) -> list[str]:
    """A set's score and the command to repeat it, or nothing if it was left before its first answer."""
    if not answered.answers:
        return []
    left = answered.asked.size - len(answered.answers)
    unanswered = f", and left {left:,} unanswered" if left else ""
    return [f"You got {score_in_words(answered.score)}{unanswered}.", _same_set(answered.asked)]


def _same_set(asked: PracticeSet) -> str:
    usual, command = PracticeSet(asked.seed), f"war practice --seed {asked.seed}"
    if asked.size != usual.size:
        command += f" --count {asked.size}"
    if asked.rules.war_cards != usual.rules.war_cards:
        command += f" --war-cards {asked.rules.war_cards}"
    return f"This set again: {command}"

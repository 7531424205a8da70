"""A day's deal in words."""

from collections.abc import Sequence
from datetime import date

from warcli.coach.decisions import Grade, Score
from warcli.game.text import printable
from warcli.storage.saved.catalog import Day
from warcli.storage.saved.format import Origin, Result
from warcli.words.advice import score_in_words

_RESULTS = {Result.WON: "won", Result.LOST: "lost", Result.DRAW: "drew"}
_REMARKS = {Origin.LATE_FIRST_TRY: " (played later)", Origin.ANOTHER_TRY: " (not a first try)"}


def share_line(day: date, result: Result, grades: Sequence[Grade], origin: Origin) -> str:
    """For a friend who has yet to play, so it has no cards and no rounds."""
    squares = "".join("🟩" if grade.is_right else "🟥" for grade in grades)
    played = f"{squares} {score_in_words(Score.of(grades))}, " if grades else ""
    return f"War {day}: {played}{_RESULTS[result]}{_REMARKS.get(origin, '')}"


def first_trys_line(day: Day) -> list[str]:
    """The line to share, if the first try is over."""
    if not day.result:
        return []
    origin = Origin.LATE_FIRST_TRY if day.result.late else Origin.FIRST_TRY
    return [share_line(day.day, day.result.result, day.review.grades if day.review else (), origin)]


def day_and_month(day: date) -> str:
    return f"{day.day} {day:%B}"


def standing(day: Day) -> str:
    if day.result:
        return _RESULTS[day.result.result]
    if day.unfinished:
        return "begun"
    return "not finished" if day.is_tried else "the same cards for all"


def before_another_try(day: Day) -> list[str]:
    lines = [f"This is not your first try at the deal of {day_and_month(day.day)}, so it will not count."]
    if day.result:
        return [*lines, "Your first try:", *first_trys_line(day)]
    if day.unfinished:
        return [
            *lines,
            f"Your first try is unfinished in {printable(day.unfinished.path)}, and may be open elsewhere.",
        ]
    if day.first_try and day.first_try.file:
        return [
            *lines,
            f"Your first try is no longer in {printable(day.first_try.file)}.",
            "If you moved it, go on with: war play --resume FILE",
        ]
    return lines

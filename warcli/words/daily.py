"""A day's deal in words."""

from datetime import date

from warcli.coach.accuracy import accuracy
from warcli.coach.decisions import Grade
from warcli.game.text import printable
from warcli.storage.saved.catalog import Day
from warcli.storage.saved.format import Origin, Result, ReviewNote

_SQUARES = {Grade.BEST: "🟩", Grade.FINE: "🟨"}
_MISTAKE = "🟥"
_RESULTS = {Result.WON: "won", Result.LOST: "lost", Result.DRAW: "drew"}
_REMARKS = {Origin.LATE_FIRST_TRY: " (played later)", Origin.ANOTHER_TRY: " (not a first try)"}

SQUARES_EXPLAINED = "Each square is a decision: 🟩 best, 🟨 close, 🟥 a mistake."


def share_line(day: date, result: Result, review: ReviewNote | None, origin: Origin) -> str:
    """For a friend who has yet to play, so it has no cards and no rounds."""
    played = ""
    if review:
        squares = "".join(_SQUARES.get(grade, _MISTAKE) for grade in review.grades)
        score = accuracy(review.skill, review.loss)
        played = f"{squares} {'little to decide' if score is None else f'accuracy {score:.0%}'}, ".lstrip()
    return f"War {day}: {played}{_RESULTS[result]}{_REMARKS.get(origin, '')}"


def first_trys_line(day: Day) -> list[str]:
    """The line to share, if the first try is over."""
    if not day.result:
        return []
    origin = Origin.LATE_FIRST_TRY if day.result.late else Origin.FIRST_TRY
    return [share_line(day.day, day.result.result, day.review, origin)]


def day_and_month(day: date) -> str:
    return f"{day.day} {day:%B}"


def standing(day: Day) -> str:
    if day.result:
        return _RESULTS[day.result.result]
    if day.unfinished:
        return "begun"
    return "not finished" if day.is_tried else "not played"


def what_enter_does(day: Day) -> str:
    if day.unfinished:
        return "Enter goes on with your first try."
    return "Another try will not count." if day.is_tried else "Your first try counts."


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

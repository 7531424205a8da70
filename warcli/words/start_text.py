"""The start screen's words. An entry is a title and a note."""

from datetime import date

from warcli.coach.grading import Score
from warcli.game.rules import Allowance, Level
from warcli.game.user_text import counted, printable
from warcli.game.view import View
from warcli.puzzles.puzzle import NUMBERS
from warcli.storage.saved.record import FRIEND, WAR_SIZES, Record
from warcli.words.advice_text import score_in_words
from warcli.words.puzzle_text import day_and_month, ladder
from warcli.words.text_style import bold, clip, cyan, red

TITLE = f"♠ {red('♥')}  {bold('W A R')}  {red('♦')} ♣"
WAR = "War", "with lifelines, to dodge a bad war or set a trap"
CLASSIC = "Classic War", "just turn the cards: good for a child"
PUZZLES, TODAYS_PUZZLE, PRACTICE = "Puzzles", "Today's puzzle", "Practice"
LAST_GAME = "Review", "your last game"

OPPONENTS = {Level.EASY: "easy", Level.NORMAL: "normal", Level.HARD: "hard", FRIEND: "a friend"}
# The minutes are those of the median game at 30 rounds a minute, rounded up.
LENGTHS = {size: f"{size} ({minutes} min)" for size, minutes in zip(WAR_SIZES, (6, 4, 2, 1), strict=True)}
ALLOWANCES = {Allowance.EACH: "three a game", Allowance.REFILL: "they come back"}

_BARS = "▁▂▃▄▅▆▇█"
_NAME_COLUMNS = 12
_RECENT_GAMES, _GAMES_WITH_BARS = 10, 20


def unfinished(game: View) -> tuple[str, str]:
    first, second = (clip(printable(each.name), _NAME_COLUMNS) for each in game.players)
    who = f"{first} against {second}" if len(game.people) > 1 else f"against {second}"
    return "Continue", f"{who}, round {game.rounds + 1:,}"


def puzzles(record: Record) -> tuple[str, str]:
    is_begun = any(record.progress(number).is_solved for number in NUMBERS)
    return PUZZLES, ladder(record) if is_begun else "all cards face up: find the winning moves"


def todays_puzzle(record: Record, today: date) -> tuple[str, str]:
    run, is_solved = record.days_in_a_row(today), record.progress(today).is_solved
    parts = [
        day_and_month(today),
        "solved" if is_solved else "",
        f"{counted(run, 'day')} in a row" if run else "",
    ]
    return TODAYS_PUZZLE, " · ".join(filter(None, parts))


def practice(record: Record) -> tuple[str, str]:
    last = record.practice
    return (
        PRACTICE,
        f"last time {score_in_words(Score(*last))}" if last else "three lessons, and ten decisions",
    )


def record_in_words(record: Record, level: Level | None) -> list[str]:
    """The wins against that level, and the score with a bar for each game."""
    lines = []
    if level and (played := record.played(level)):
        won = record.results[level, "won"]
        lines.append(f"You have won {won:,} of {counted(played, 'game')} against {level}.")
    if recent := record.scores[-_RECENT_GAMES:]:
        score = Score(sum(right for right, _ in recent), sum(decisions for _, decisions in recent))
        games = "game" if len(recent) == 1 else f"{len(recent)} games"
        trend = "".join(
            _BARS[(len(_BARS) - 1) * right // decisions]
            for right, decisions in record.scores[-_GAMES_WITH_BARS:]
        )
        bars = cyan(trend) if len(trend) > 1 else ""
        lines.append(f"Your last {games}: {score_in_words(score)}. {bars}".rstrip())
    return lines

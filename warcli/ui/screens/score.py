"""The pictures of practice that have no table: a set's score, and the wait for a position."""

from warcli.coach.practice.attempt import Attempt
from warcli.ui.layout import Panel, arrange, gap, inner_columns, wrapped
from warcli.words.practice import SEARCHING, advice, answer_in_brief, same_set, score
from warcli.words.review import mark_of
from warcli.words.style import bold, key_legend

_WIDEST, _ROOM_FOR_MARGINS = 64, 50  # columns


def draw_score(attempt: Attempt, keys: dict[str, str], columns: int, rows: int) -> list[str]:
    inner, decisions = inner_columns(columns, _WIDEST), attempt.decisions
    answers = [
        f"{number:>3} {mark_of(each)} {answer_in_brief(each, inner >= _ROOM_FOR_MARGINS)}"
        for number, each in enumerate(decisions, start=1)
    ]
    remarks = list(filter(None, [advice(decisions), attempt.problem]))
    panels = [
        Panel(0, [bold(score(attempt))]),
        Panel(4, [" ".join(map(mark_of, decisions))] if 2 * len(decisions) <= inner else []),
        gap(5),
        Panel(7, [*answers, ""]),
        Panel(3, wrapped(remarks, inner)),
        Panel(2, wrapped([same_set(attempt.asked)], inner)),
        gap(6),
        Panel(1, key_legend(keys, inner)),
    ]
    return arrange(panels, inner, columns, rows)


def draw_searching(keys: dict[str, str], columns: int, rows: int) -> list[str]:
    inner = inner_columns(columns, len(SEARCHING))
    return arrange([Panel(0, [SEARCHING]), gap(2), Panel(1, key_legend(keys, inner))], inner, columns, rows)

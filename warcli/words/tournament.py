"""A tournament's result for people."""

from collections.abc import Sequence
from itertools import combinations

from warcli.arena.standings import Estimate, Standing, Standings
from warcli.game.text import counted, listed
from warcli.words.style import bold, pad, width, wrap

_COLUMNS = 80
_ABOUT_ADJUSTED = (
    "'adjusted' is the share of wins with luck taken out: what each side's lifelines were expected to "
    "gain. It needs far fewer games, but it rests on war's own model of the chances."
)


def tournament_summary(standings: Standings, seed: int, wanted: int) -> list[str]:
    ranking = standings.ranking()
    if standings.games < wanted:
        heading = f"Partial result, stopped early: {standings.games:,} of {wanted:,} games from seed {seed}"
    else:
        each = wanted // len(list(combinations(ranking, 2)))
        heading = f"{wanted:,} games from seed {seed}: {each:,} for each pair, half in each seat"
    if not standings.games:
        return [bold(heading)]
    by_wins = {each.name: each.share for each in ranking if each.share}
    by_adjusted = {each.name: each.adjusted for each in ranking if each.adjusted}
    return [
        bold(heading),
        "",
        "In order of wins:",
        *_ranking(ranking),
        "",
        "Wins of the player in each row against the player in each column:",
        *_crosstable(ranking),
        "",
        *_told_apart("By wins", by_wins),
        *_told_apart("By 'adjusted'", by_adjusted),
        "",
        *wrap(_ABOUT_ADJUSTED, _COLUMNS),
        *_remarks(ranking),
    ]


def _ranking(ranking: Sequence[Standing]) -> list[str]:
    rows = [
        [f"{each.games:,}", f"{each.wins:,}", *_estimate(each.share), *_estimate(each.adjusted)]
        for each in ranking
    ]
    return _table(ranking, ["games", "wins", "share", "95% interval", "adjusted", "95% interval"], rows)


def _estimate(estimate: Estimate | None) -> list[str]:
    if not estimate:
        return ["-", "-"]
    return [f"{estimate.share:.1%}", f"{estimate.low:.1%} to {estimate.high:.1%}"]


def _crosstable(ranking: Sequence[Standing]) -> list[str]:
    """The columns are headed by names, or by places if the names do not fit."""
    rows = [
        [f"{one.wins_against[other.name]:,}" if one.games_against[other.name] else "-" for other in ranking]
        for one in ranking
    ]
    named = _table(ranking, [each.name for each in ranking], rows)
    if width(named[0]) <= _COLUMNS:
        return named
    return _table(ranking, [str(place) for place in range(1, len(ranking) + 1)], rows)


def _table(ranking: Sequence[Standing], titles: list[str], rows: list[list[str]]) -> list[str]:
    """A row for each player, which starts with the place and the name."""
    digits = len(str(len(ranking)))
    labels = [""] + [f"{place:>{digits}} {each.name}" for place, each in enumerate(ranking, start=1)]
    widths = [max(map(width, column)) for column in zip(titles, *rows, strict=True)]
    return [
        pad(label, max(map(width, labels)))
        + "".join(" " * (2 + room - width(cell)) + cell for cell, room in zip(row, widths, strict=True))
        for label, row in zip(labels, [titles, *rows], strict=True)
    ]


def _told_apart(measure: str, estimates: dict[str, Estimate]) -> list[str]:
    names = sorted(estimates, key=lambda name: -estimates[name].share)
    beaten = {one: [other for other in names if estimates[one].is_above(estimates[other])] for one in names}
    apart, pairs = sum(map(len, beaten.values())), len(list(combinations(names, 2)))
    if not apart:
        return [f"{measure}, these games cannot tell any two players apart."]
    if apart == pairs:
        return wrap(f"{measure}, every place is clear: {', then '.join(names)}.", _COLUMNS)
    claims = [f"{name} is better than {listed(worse)}." for name, worse in beaten.items() if worse]
    return [
        f"{measure}, these games tell only {apart} of the {pairs} pairs apart:",
        *(f"  {line}" for claim in claims for line in wrap(claim, _COLUMNS - 2)),
    ]


def _remarks(ranking: Sequence[Standing]) -> list[str]:
    remarks = []
    if draws := sum(each.draws for each in ranking) // 2:
        remarks.append(f"{counted(draws, 'game')} ended in a draw, which 'adjusted' counts as half a win.")
    if faults := [f"{each.name} in {counted(each.faults, 'game')}" for each in ranking if each.faults]:
        remarks.append(f"Faults: {listed(faults)}. After a fault, a program only flips until that game ends.")
    return [line for remark in remarks for line in wrap(remark, _COLUMNS)]

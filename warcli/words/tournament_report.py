"""A tournament's result for people."""

from collections.abc import Sequence
from itertools import combinations, permutations

from warcli.arena.standings import Estimate, Standing, Standings
from warcli.arena.tournament import FAULTS_IN_A_ROW, Out
from warcli.game.rules import Pickup
from warcli.game.user_text import counted, listed
from warcli.model.trust import model_error
from warcli.words.tables import table
from warcli.words.text_style import bold, width, wrap

_COLUMNS = 80
_ABOUT_ADJUSTED = (
    "'adjusted' is the share of wins with luck taken out: what each side's lifelines were expected to "
    "gain. It needs far fewer games, but it rests on war's own model of the chances."
)


def tournament_summary(standings: Standings, seed: int, cycles: int) -> list[str]:
    """The whole report. `cycles` is how many cycles were to be played."""
    ranking, places = standings.ranking(), standings.places()
    wanted = cycles * len(ranking) * (len(ranking) - 1)
    if not wanted:
        heading = "No result: fewer than two players are left"
    elif standings.games < wanted:
        heading = f"Partial result, stopped early: {standings.games:,} of {wanted:,} games from seed {seed}"
    else:
        heading = f"{wanted:,} games from seed {seed}: {2 * cycles:,} for each pair, half in each seat"
    if not standings.games:
        return [bold(heading), *_out(standings)]
    return [
        bold(heading),
        "",
        "In order of wins:",
        *_ranking(ranking, places),
        *_out(standings),
        "",
        "Wins of the player in each row against the player in each column:",
        *_crosstable(ranking, places),
        "",
        *_told_apart("By wins", {each.name: each.share for each in ranking if each.share}),
        *_by_adjusted(standings),
        "",
        *wrap(_ABOUT_ADJUSTED, _COLUMNS),
        *_remarks(ranking),
    ]


def why_out(out: Out) -> str:
    return f"it faulted in {FAULTS_IN_A_ROW} games in a row" if out.started else "it cannot be started"


def _out(standings: Standings) -> list[str]:
    lines = ["", "Out, and left out of everybody's figures:"] if standings.out else []
    for player in standings.players:
        if out := standings.out.get(player.name):
            cause = f"{why_out(out)}{'. The last time' if out.started else ''}: {out.cause}."
            first, *rest = wrap(f"{player.name}: {cause}", _COLUMNS - 4)
            lines += [f"  {first}", *(f"    {line}" for line in rest)]
    return lines


def _ranking(ranking: Sequence[Standing], places: dict[str, int]) -> list[str]:
    rows = [
        [f"{each.games:,}", f"{each.wins:,}", *_estimate(each.share), *_estimate(each.adjusted)]
        for each in ranking
    ]
    return _table(places, ["games", "wins", "share", "95% interval", "adjusted", "95% interval"], rows)


def _estimate(estimate: Estimate | None) -> list[str]:
    if not estimate:
        return ["-", "-"]
    return [f"{estimate.share:.1%}", f"{estimate.low:.1%} to {estimate.high:.1%}"]


def _crosstable(ranking: Sequence[Standing], places: dict[str, int]) -> list[str]:
    """Each player's wins against each other. Columns have names, or places if the names do not fit."""
    rows = [
        ["-" if one is other else f"{one.against[other.name].wins:,}" for other in ranking] for one in ranking
    ]
    named = _table(places, [each.name for each in ranking], rows)
    if width(named[0]) <= _COLUMNS:
        return named
    return _table(places, list(map(str, places.values())), rows)


def _table(places: dict[str, int], titles: list[str], rows: list[list[str]]) -> list[str]:
    """A row for each player, which starts with the place and the name."""
    digits = len(str(len(places)))
    labels = [""] + [f"{place:>{digits}} {name}" for name, place in places.items()]
    return table([[label, *row] for label, row in zip(labels, [titles, *rows], strict=True)])


def _by_adjusted(standings: Standings) -> list[str]:
    """Which players 'adjusted' tells apart. No place is called clear where the model cannot know."""
    measure, ranking, error = "By 'adjusted'", standings.ranking(), model_error(standings.rules)
    if standings.rules.pickup is not Pickup.SHUFFLED:
        return [f"{measure}, no place is clear: the model is poor with a fixed pick-up."]
    if standings.limit_is_near:
        return [f"{measure}, no place is clear: the model is poor so near the round limit."]

    estimates = {each.name: each.adjusted for each in ranking if each.adjusted}
    doubted = [each.name for each in ranking if each.figures_disagree]
    close = [
        f"{one} and {other}"
        for one, other in permutations([name for name in estimates if name not in doubted], 2)
        if estimates[one].is_above(estimates[other]) and not estimates[one].is_above(estimates[other], error)
    ]
    doubts = []
    if doubted:
        doubts.append(
            f"For {listed(doubted)}, it differs from the wins by more than their intervals: trust the wins."
        )
    if close:
        gap = f"The gap between {close[0]}" if len(close) == 1 else f"For {len(close)} pairs, the gap"
        doubts.append(f"{gap} may be within the model's own error of {100 * error:.1f} points.")
    return [
        *_told_apart(measure, estimates, error, doubted),
        *(line for doubt in doubts for line in wrap(doubt, _COLUMNS)),
    ]


def _told_apart(
    measure: str, estimates: dict[str, Estimate], margin: float = 0, doubted: Sequence[str] = ()
) -> list[str]:
    names = sorted(estimates, key=lambda name: -estimates[name].share)
    trusted = [name for name in names if name not in doubted]
    beaten = {
        one: [other for other in trusted if estimates[one].is_above(estimates[other], margin)]
        for one in trusted
    }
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

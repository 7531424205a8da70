"""A simulation's answer for people."""

from collections import Counter

from warcli.arena.sim.tally import Tally, interval
from warcli.game.cards import rank_of
from warcli.game.deal import Deal
from warcli.game.events import Reason
from warcli.game.rules import P1, P2, SEAT_NAMES, SEATS, Level, Rules
from warcli.game.setup import Setup
from warcli.game.user_text import counted, listed
from warcli.words.game_summary import may_be_endless, quoted_for_any_shell
from warcli.words.text_style import bold, cyan

_BAR_COLUMNS = 40
_BINS = 12
_ENDINGS = {
    Reason.ALL_CARDS: "all cards won",
    Reason.SHORT_IN_WAR: "short in a war",
    Reason.LOOP: "endless loop",
    Reason.ROUND_LIMIT: "round limit",
}


def sim_summary(setup: Setup, tally: Tally, wanted: int) -> list[str]:
    games = counted(tally.games, "game")
    if tally.games < wanted:
        games = f"Partial result, stopped early: {tally.games:,} of {counted(wanted, 'game')}"
    lines = [bold(f"{games} from seed {setup.seed}, {' against '.join(str(p.level) for p in setup.players)}")]
    lines += _fixed_sides(setup.deal)
    if not (tally.shortest and tally.longest):
        return lines

    lines += ["", f"{'':16}{'games':>13}{'share':>9}   95% interval"]
    for label, winner in (("p1 wins", P1), ("p2 wins", P2), ("draws", None)):
        low, high = interval(tally.wins[winner], tally.games)
        lines.append(f"{_share(label, tally.wins[winner], tally)}   {low:.2%} to {high:.2%}")
    lines += ["", *(_share(_ENDINGS[end], tally.reasons[end], tally) for end in Reason if tally.reasons[end])]

    if tally.reasons[Reason.ROUND_LIMIT]:
        lines += may_be_endless(setup.rules)

    median, p90, p99 = map(tally.percentile, (50, 90, 99))
    return [
        *lines,
        "",
        f"Rounds: mean {tally.mean_rounds:,.1f}, median {median:,}, 90% within {p90:,}, 99% within {p99:,}",
        *_spread(tally),
        f"Wars:   mean {tally.wars / tally.games:,.1f}, most {tally.most_wars:,}",
        "",
        *_histogram(tally, p99),
        "",
        f"Shortest, {counted(tally.shortest.rounds, 'round')}: {_command(setup, tally.shortest.seed)}",
        f"Longest, {counted(tally.longest.rounds, 'round')}: {_command(setup, tally.longest.seed)}",
    ]


def _fixed_sides(deal: Deal | None) -> list[str]:
    """Say which sides of a deal keep their order in every game. A side of one rank has no order."""
    sides = zip(SEAT_NAMES, (deal.p1, deal.p2), deal.shuffled, strict=True) if deal else []
    fixed = [
        f"{name}'s" for name, cards, shuffled in sides if not shuffled and len(set(map(rank_of, cards))) > 1
    ]
    if not fixed:
        return []
    return [
        f"The order of {listed(fixed)} cards is fixed: as typed, in every game.",
        "For a new order each time, start a side with 'shuffled'.",
    ]


def _spread(tally: Tally) -> list[str]:
    lines = []
    if tally.games > 1:
        low, high = tally.mean_interval()
        lines.append(
            f"standard deviation {tally.sd_rounds:,.1f}, 95% interval of the mean {low:,.1f} to {high:,.1f}"
        )
    if 0 < tally.ended < tally.games:
        mean = tally.ended_rounds / tally.ended
        lines.append(
            f"mean {mean:,.1f} for the {counted(tally.ended, 'game')} that ended without a loop or the limit"
        )
    return [f"{'':8}{line}" for line in lines]


def _share(label: str, count: int, tally: Tally) -> str:
    return f"{label:16}{count:>13,}{count / tally.games:>9.2%}"


def _histogram(tally: Tally, reach: int) -> list[str]:
    """Bins of a round width up to `reach`, and one for the long tail."""
    step = next(n * 10**power for power in range(6) for n in (1, 2, 5) if n * 10**power * _BINS >= reach)
    tail = -(-reach // step)
    bins = Counter[int]()
    for rounds, games in tally.lengths.items():
        bins[min((rounds - 1) // step, tail)] += games
    lines = []
    for index in range(min(bins), max(bins) + 1):
        first, last = index * step + 1, (index + 1) * step
        label = (
            f"over {first - 1:,}" if index == tail else f"{first:,} to {last:,}" if step > 1 else str(first)
        )
        bar = "█" * round(_BAR_COLUMNS * bins[index] / max(bins.values()))
        lines.append(f"{label:>17} {bins[index] / tally.games:>6.1%} {cyan(bar)}".rstrip())
    return lines


def _command(setup: Setup, seed: int) -> str:
    words = ["war", "auto", "--seed", str(seed)]
    for seat in SEATS:
        if (level := setup.players[seat].level) is not Level.PASSIVE:
            words += [f"--{SEAT_NAMES[seat]}", str(level)]
    for key, value, default in zip(Rules._fields, setup.rules, Rules(), strict=True):
        if value != default:
            words += [f"--{key.replace('_', '-')}", str(value)]
    if setup.deal:
        words += ["--deal", quoted_for_any_shell(str(setup.deal))]
    return " ".join(words)

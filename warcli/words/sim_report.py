"""A simulation's answer for people."""

from collections import Counter

from warcli.arena.sim.tally import STOPPED, Tally, interval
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
    heading = f"{games} from seed {setup.seed}, {' against '.join(str(p.level) for p in setup.players)}"
    settings = " ".join(_settings(setup))
    lines = [bold(f"{heading}, with {settings}" if settings else heading), *_fixed_sides(setup.deal)]
    if not tally.games:
        return lines

    lines += ["", f"{'':16}{'games':>13}{'share':>9}   95% interval"]
    for label, winner in (("p1 wins", P1), ("p2 wins", P2), ("draws", None)):
        low, high = interval(tally.wins[winner], tally.games)
        lines.append(f"{_share(label, tally.wins[winner], tally)}   {low:.2%} to {high:.2%}")
    lines += ["", *(_share(_ENDINGS[end], tally.reasons[end], tally) for end in Reason if tally.reasons[end])]

    if tally.reasons[Reason.ROUND_LIMIT]:
        lines += may_be_endless(setup.rules)

    ended = tally.ended
    if not (ended.shortest and ended.longest):
        return [*lines, "", "No game ended without a loop or the limit."]
    return [
        *lines,
        "",
        *_rounds_and_wars(tally),
        "",
        *_histogram(tally),
        "",
        f"Shortest, {counted(ended.shortest.rounds, 'round')}: {_command(setup, ended.shortest.seed)}",
        f"Longest, {counted(ended.longest.rounds, 'round')}: {_command(setup, ended.longest.seed)}",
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


def _rounds_and_wars(tally: Tally) -> list[str]:
    """A game that was stopped has no length, so it is in no mean, and ranks as longer than any that ended."""
    ended = tally.ended
    ranks = {"median": 50, "90% within": 90, "99% within": 99}
    reached = [f"{label} {rounds:,}" for label, rank in ranks.items() if (rounds := tally.ends_within(rank))]
    mean = f"Rounds: mean {ended.mean_rounds:,.1f}"
    if ended.games == tally.games:
        lines = [", ".join([mean, *reached])]
    else:
        lines = [
            f"Rounds to the end, of all games: {', '.join(reached) or 'no median, as fewer than half ended'}",
            "",
            f"Of the {counted(ended.games, 'game')} that ended without a loop or the limit:",
            mean,
        ]
    if ended.games > 1:
        low, high = ended.mean_interval()
        spread = (
            f"standard deviation {ended.sd_rounds:,.1f}, 95% interval of the mean {low:,.1f} to {high:,.1f}"
        )
        lines.append(f"{'':8}{spread}")
    return [*lines, f"Wars:   mean {ended.wars / ended.games:,.1f}, most {ended.most_wars:,}"]


def _share(label: str, count: int, tally: Tally) -> str:
    return f"{label:16}{count:>13,}{count / tally.games:>9.2%}"


def _histogram(tally: Tally) -> list[str]:
    """Bins of a round width for 99% of the games that ended, one for their long tail, and the other games."""
    reach = tally.ended.percentile(99) or 0
    step = next(n * 10**power for power in range(6) for n in (1, 2, 5) if n * 10**power * _BINS >= reach)
    tail = -(-reach // step)
    bins = Counter[int]()
    for rounds, games in tally.ended.lengths.items():
        bins[min((rounds - 1) // step, tail)] += games
    rows = {}
    for index in range(min(bins), max(bins) + 1):
        first, last = index * step + 1, (index + 1) * step
        label = (
            f"over {first - 1:,}" if index == tail else f"{first:,} to {last:,}" if step > 1 else str(first)
        )
        rows[label] = bins[index]
    rows |= {_ENDINGS[end]: tally.reasons[end] for end in STOPPED if tally.reasons[end]}
    lines = []
    for label, games in rows.items():
        bar = "█" * round(_BAR_COLUMNS * games / max(rows.values()))
        lines.append(f"{label:>17} {games / tally.games:>6.1%} {cyan(bar)}".rstrip())
    return lines


def _command(setup: Setup, seed: int) -> str:
    words = ["war", "auto", "--seed", str(seed)]
    for seat in SEATS:
        if (level := setup.players[seat].level) is not Level.PASSIVE:
            words += [f"--{SEAT_NAMES[seat]}", str(level)]
    return " ".join(words + _settings(setup))


def _settings(setup: Setup) -> list[str]:
    """The options that give the deal, and each rule that is not the default."""
    words = []
    for key, value, default in zip(Rules._fields, setup.rules, Rules(), strict=True):
        if value != default:
            words += [f"--{key.replace('_', '-')}", str(value)]
    if setup.deal:
        words += ["--deal", quoted_for_any_shell(str(setup.deal))]
    return words

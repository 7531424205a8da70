"""Whether the game stops where it should. It is a part of `make accuracy`."""

from collections import Counter
from functools import partial

from tools.common import over_games, report
from warcli.coach.stops import Stops, closer_look
from warcli.game.events import FLIP, Use
from warcli.game.match import Match
from warcli.game.rules import P1, Allowance, Level, Rules, named_players
from warcli.game.setup import Setup


def follow_hints(rules, seed):
    """Counts for a person who makes the best choice before every round, whether the game stops or not."""
    match = Match(Setup(seed, rules, named_players([], Level.PASSIVE)))
    view, rule, counts, last_stop = match.view, Stops(), Counter(), 0
    while not view.end:
        evaluation = closer_look(view, P1)
        is_stop, best = (rule.is_stop(view, evaluation), evaluation.best) if evaluation else (False, None)
        gain = evaluation.gain(best) if best else 0
        counts.update(stops=is_stop, waits=is_stop and not best, gain=gain, gain_at_stops=gain * is_stop)
        last_stop = view.rounds if is_stop else last_stop
        choice = Use(best, P1) if best else FLIP
        rule.follow(view, choice, evaluation)
        match.apply(choice)
    return {**counts, "games": 1, "rounds": view.rounds, "after_last_stop": view.rounds - last_stop}


def totals(rules, games):
    total = Counter()
    for counts in over_games(partial(follow_hints, rules), games):
        total.update(counts)
    return total


def stops():
    total = totals(Rules(), 1_000)
    report(
        "stops a game", total["stops"] / total["games"], f"{total['games']:,} games", at_least=5, at_most=15
    )
    report(
        "share of the best choices' gain at stops, %",
        100 * total["gain_at_stops"] / total["gain"],
        "",
        at_least=95,
    )
    report("stops at which waiting is right, %", 100 * total["waits"] / total["stops"], "", at_least=50)
    report("rounds after the last stop, %", 100 * total["after_last_stop"] / total["rounds"], "")
    total = totals(Rules(lifelines=Allowance.REFILL), 400)
    report("refill: stops a game", total["stops"] / total["games"], f"{total['games']:,} games")
    report(
        "refill: rounds after the last stop, %",
        100 * total["after_last_stop"] / total["rounds"],
        "",
        at_most=15,
    )
    for size in (5, 10, 25):
        total = totals(Rules(size), 300)
        waits = f"waiting is right at {total['waits'] / max(1, total['stops']):.0%}"
        report(f"war size {size}: stops a game", total["stops"] / total["games"], waits)

"""Whether the game stops where it should. It is a part of `make accuracy`."""

from collections import Counter
from multiprocessing import Pool

from tools.common import report, scaled
from warcli.analysis.stops import Stops, closer_look
from warcli.game.events import FLIP, Use
from warcli.game.rules import P1, Level, Rules, named_players
from warcli.game.setup import Setup
from warcli.match import Match

FIRST_SEED = 1_000_000


def play_as_hard(seed):
    """Counts for a person who makes `hard`'s choice before every round, whether the game stops or not."""
    match = Match(Setup(seed, Rules(), named_players([], Level.PASSIVE)))
    view, rule, counts = match.view, Stops(), Counter()
    while not view.end and view.lifelines(P1):
        evaluation = closer_look(view, P1)
        is_stop, best = (rule.is_stop(view, evaluation), evaluation.best) if evaluation else (False, None)
        gain = evaluation.gain(best) if best else 0
        counts.update(stops=is_stop, waits=is_stop and not best, gain=gain, gain_at_stops=gain * is_stop)
        rule.follow(view, Use(best, P1) if best else FLIP, evaluation)
        match.use(best, P1) if best else match.apply(FLIP)
    return counts


def stops():
    with Pool() as pool:
        games = pool.map(play_as_hard, range(FIRST_SEED, FIRST_SEED + scaled(2_000, quick=4)), chunksize=50)
    total = Counter()
    for counts in games:
        total.update(counts)
    report("stops a game", total["stops"] / len(games), f"{len(games):,} games", at_least=5, at_most=15)
    report("share of hard's gain at stops, %", 100 * total["gain_at_stops"] / total["gain"], "", at_least=95)
    report("stops at which waiting is right, %", 100 * total["waits"] / total["stops"], "", at_least=50)


if __name__ == "__main__":
    stops()

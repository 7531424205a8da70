"""What each card is worth, and the chance of winning that follows from who holds which."""

from bisect import bisect_right
from collections.abc import Sequence
from functools import lru_cache
from math import erf, sqrt

from warcli.analysis import weights
from warcli.analysis.meetings import Meetings
from warcli.game.cards import DECK, RANKS, Pile, rank_of
from warcli.game.rules import P1, P2, Seat
from warcli.game.view import View

LEADS = (0.0, 0.03, 0.07, 0.12, 0.2, 0.3, 0.4, 0.6, 0.8, 1.0)  # as a share of all the cards' worth

_ENDGAME = 100  # over this many rounds before the limit, counting cards takes over from weighing them
_SWING = 10  # the variance that one round adds to the difference between the stacks' sizes


class Worth:
    """The value of each card, and of each stack in one position, in shares of a win."""

    def __init__(self, view: View) -> None:
        self._view = view
        self.rounds_left = view.rules.max_rounds - view.rounds
        # 1 while the round limit is far off, and 0 in the last rounds.
        self.future = 1 if self.rounds_left >= _ENDGAME else round(self.rounds_left / _ENDGAME - 0.001, 1)
        self.war_size, self.meetings, total = _table(view.cards, view.rules.war_cards, self.future)
        shorter, mean = view.sizes[P1] > view.sizes[P2], self.meetings.mean
        held = sum([mean(bag.ranks) for bag in view.knowledge.stacks[shorter]])
        self.held = (total - held, held) if shorter else (held, total - held)  # by each seat, as expected

    def lead(self, seat: Seat) -> float:
        """From -1 to 1: how much more of the cards' worth a player holds than the other."""
        own, other = self.held[seat], self.held[1 - seat]
        return (own - other) / (own + other)

    def chance(self, seat: Seat) -> float:
        """Of winning by the cards, with unspent lifelines left out."""
        lead = self.lead(seat)
        edge = along(LEADS, weights.EDGES[self.war_size], abs(lead))
        by_worth = 0.5 + (edge if lead > 0 else -edge)
        if self.future == 1:
            return by_worth
        ahead = self._view.sizes[seat] - self._view.sizes[1 - seat]
        by_count = (1 + erf(ahead / sqrt(2 * _SWING * self.rounds_left))) / 2
        return self.future * by_worth + (1 - self.future) * by_count


def chance_of_winning(view: View) -> float:
    """For p1, at any point of a game. A draw counts as half."""
    if view.in_play:
        return round(min(0.999, max(0.001, Worth(view).chance(P1))), 6)
    first, second = view.sizes
    winner = view.end.winner if view.end else None if first == second else int(first < second)
    return 0.5 if winner is None else float(winner == P1)


def along(knots: Sequence[float], values: Sequence[float], at: float) -> float:
    """The value on the straight lines between the knots' values."""
    above = bisect_right(knots, at, 1, len(knots) - 1)
    part = (at - knots[above - 1]) / (knots[above] - knots[above - 1])
    return values[above - 1] + part * (values[above] - values[above - 1])


@lru_cache(32)
def _table(cards: Pile, war_cards: int, future: float) -> tuple[int, Meetings, float]:
    """The fitted war size that suits these cards, their meetings, and their worth in all."""
    # With few cards a war takes a larger part of a stack, as a larger war does with a whole deck.
    felt = (war_cards + 1) * max(1, len(DECK) / len(cards)) - 1
    war_size = min(weights.CARDS, key=lambda size: abs(size - felt))
    worth = [future * each + (1 - future) / len(cards) for each in _by_rank(cards, weights.CARDS[war_size])]
    return war_size, Meetings(worth, cards), sum(worth[rank_of(card)] for card in cards)


def _by_rank(cards: Pile, table: list[float]) -> list[float]:
    """Among other cards, a rank counts as the rank of a whole deck with as large a share above it."""
    ranks = sorted(map(rank_of, cards))
    above = [len(ranks) - bisect_right(ranks, rank) for rank in range(len(RANKS))]
    worth = [table[max(0, len(RANKS) - 1 - len(RANKS) * count // len(ranks))] for count in above]
    scale = sum(table[rank_of(card)] for card in DECK) / sum(worth[rank] for rank in ranks)
    return [scale * each for each in worth]

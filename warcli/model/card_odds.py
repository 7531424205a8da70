"""The probabilities of the ranks in one place, and what happens when two places meet."""

from collections.abc import Iterable, Sequence
from itertools import accumulate, compress
from operator import mul
from typing import NamedTuple

from warcli.game.cards import RANKS

Worth = tuple[float, ...]  # what a card of each rank is worth, as a share of all the cards in the game


class CardOdds:
    """A probability for each rank, for a card that is drawn from a group of `cards` cards.

    With the probability `from_pool` it is one of a `pool` of cards that the card it meets may come from too.
    """

    __slots__ = (
        "below",
        "cards",
        "from_pool",
        "mean",
        "pool",
        "probabilities",
        "ranks",
        "worth",
        "worth_below",
    )

    def __init__(self, probabilities: Sequence[float], worth: Worth, cards: int) -> None:
        self.probabilities = probabilities
        self.worth = worth
        self.cards = cards
        self.ranks = list(compress(range(len(RANKS)), probabilities))
        self.below = list(accumulate(probabilities, initial=0.0))  # P(lower than each rank)
        self.worth_below = list(accumulate(map(mul, probabilities, worth), initial=0.0))
        self.mean = self.worth_below[-1]
        self.pool: CardOdds | None = None
        self.from_pool = 0.0


class Matchup(NamedTuple):
    """One comparison, for the owner of the first card. Each worth is weighted by its probability."""

    win: float
    tie: float
    lose: float
    takes: float  # the other card's worth, when it is won
    tied: float  # either card's worth, when they tie
    gives: float  # the own card's worth, when it is lost


def odds_of(ranks: bytes, worth: Worth) -> CardOdds:
    """A card that is any of these, with equal probability."""
    probabilities = [0.0] * len(RANKS)
    for rank in set(ranks):
        probabilities[rank] = ranks.count(rank) / len(ranks)
    return CardOdds(probabilities, worth, len(ranks))


def drawn_from(pool: CardOdds) -> CardOdds:
    """One of these cards, where the card that it meets may be another of them."""
    odds = CardOdds(pool.probabilities, pool.worth, pool.cards)
    odds.pool, odds.from_pool = pool, 1.0
    return odds


def mixture(parts: Iterable[tuple[float, CardOdds]], cards: int, pool: CardOdds | None = None) -> CardOdds:
    """One of these cards, each with its probability."""
    probabilities, from_pool = [0.0] * len(RANKS), 0.0
    for weight, part in parts:
        for rank in part.ranks:
            probabilities[rank] += weight * part.probabilities[rank]
        if part.pool is pool:
            from_pool += weight * part.from_pool
    odds = CardOdds(probabilities, part.worth, cards)
    if from_pool:
        odds.pool, odds.from_pool = pool, from_pool
    return odds


def matchup(own: CardOdds, other: CardOdds) -> Matchup:
    """Compare two cards. A 5 or jack against a 5 or king wins 1 time in 4, ties 1 time in 4, or loses."""
    independent = _independent(own, other)
    if own.pool is None or own.pool is not other.pool:
        return independent
    # One card cannot lie in both places. Of A A K Q, two independent cards tie in 6 ways of 16. Without the
    # 4 ways to draw one card twice, that is 2 of 12.
    weight = own.from_pool * other.from_pool / (own.pool.cards - 1)
    cases = zip(
        independent, _independent(own.pool, own.pool), Matchup(0, 1, 0, 0, own.pool.mean, 0), strict=True
    )
    corrected = [value + weight * (any_two - same_card) for value, any_two, same_card in cases]
    return Matchup(*[value if value > 1e-12 else 0.0 for value in corrected])


def wins(own: CardOdds, other: CardOdds) -> float:
    """The probability that the own card is the higher. A tie counts as half."""
    met = matchup(own, other)
    return met.win + met.tie / 2


def _independent(own: CardOdds, other: CardOdds) -> Matchup:
    # The loop is over the card that has fewer possible ranks.
    first, second = (other, own) if len(own.ranks) > len(other.ranks) else (own, other)
    win = tie = lose = takes = tied = gives = 0.0
    below = second.below
    for rank in first.ranks:
        probability, worth = first.probabilities[rank], first.worth[rank]
        equal, higher = probability * second.probabilities[rank], probability * (below[-1] - below[rank + 1])
        win += probability * below[rank]
        tie += equal
        lose += higher
        takes += probability * second.worth_below[rank]
        tied += equal * worth
        gives += higher * worth
    if first is own:
        return Matchup(win, tie, lose, takes, tied, gives)
    return Matchup(lose, tie, win, gives, tied, takes)


def matchup_after_no_tie(own: CardOdds, other: CardOdds) -> Matchup:
    """The second cards of two bags of two, given that their first cards did not tie.

    Where 5 9 meets 5 K, the fives meet in one place at most, so the second place ties 1 time in 3, not 4.
    """
    cases = [
        _of_ranks(own_second, other_second, own.worth)
        for own_first, own_second in _orders(own)
        for other_first, other_second in _orders(other)
        if own_first != other_first
    ]
    return (
        Matchup(*[sum(values) / len(cases) for values in zip(*cases, strict=True)])
        if cases
        else matchup(own, other)
    )


def _of_ranks(own: int, other: int, worth: Worth) -> Matchup:
    if own == other:
        return Matchup(0, 1, 0, 0, worth[own], 0)
    return Matchup(1, 0, 0, worth[other], 0, 0) if own > other else Matchup(0, 0, 1, 0, 0, worth[own])


def _orders(pair: CardOdds) -> list[tuple[int, int]]:
    return [(pair.ranks[0], pair.ranks[-1]), (pair.ranks[-1], pair.ranks[0])]

"""The static chance of winning: from the size of a stack and the worth of its cards, in whatever order."""

from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from functools import lru_cache, partial
from math import erf, exp, sqrt

from warcli.game.cards import DECK, RANKS, Pile, rank_of
from warcli.game.knowledge import Stack
from warcli.game.rules import Rules, ShortWar
from warcli.model import weights
from warcli.model.card_odds import odds_of, wins
from warcli.model.constants import CACHED_NUMBERS, CACHED_ODDS, ENDGAME_ROUNDS, LEAD_VARIANCE, LEAST_CHANCE

SIZE_KNOTS = (0, 2, 5, 9, 13, 18, 22, 25, 26)  # sizes of the shorter stack, in a deck of 52


class Material:
    """What cards and stack sizes are worth, with these cards in the game and under these rules."""

    def __init__(self, cards: Pile, rules: Rules) -> None:
        self.cards = len(cards)
        self.war_places = rules.war_cards + 2  # the tie, the face-down cards and the deciding one
        self.last_card = rules.short_war is ShortWar.LAST_CARD
        # With few cards a war takes a larger part of a stack, as a larger war does with a whole deck.
        self.effective_war_size = self.war_places * max(1, len(DECK) / len(cards)) - 2
        tables = weights.STATIC[rules.short_war]
        worth, self.steepness, sizes = tables[
            min(tables, key=lambda size: abs(size - self.effective_war_size))
        ]
        self.worth = _by_rank(cards, worth)
        self.odds_of = lru_cache(CACHED_ODDS)(partial(odds_of, worth=self.worth))
        self._mean_of = lru_cache(CACHED_NUMBERS)(self._mean)
        self.tie_and_gain = lru_cache(CACHED_NUMBERS)(self._tie_and_gain)
        self.wins = lru_cache(CACHED_NUMBERS)(self._wins)
        self.any_card = self.odds_of(bytes(map(rank_of, cards)))
        self._odds_against = [exp(-size_term(sizes, size, len(cards))) for size in range(len(cards) + 1)]

    def chance(self, size: int, worth: float, rounds_left: float) -> float:
        """The chance of winning for a stack of `size` cards that holds the share `worth` of all worth.

        The log odds are `steepness * log(worth / (1 - worth))` plus a term for the size. With a steepness of
        1.3 and no size term, 60% of the worth gives odds of 1.5 ** 1.3 = 1.69 to 1, which is a chance of 63%.
        """
        if not rounds_left:
            return 0.5 if 2 * size == self.cards else float(2 * size > self.cards)
        worth = 0.0001 if worth < 0.0001 else 0.9999 if worth > 0.9999 else worth
        chance: float = 1 / (1 + self._odds_against[size] * (1 / worth - 1) ** self.steepness)
        if rounds_left < ENDGAME_ROUNDS:
            by_count = (1 + erf((2 * size - self.cards) / sqrt(2 * LEAD_VARIANCE * rounds_left))) / 2
            weight = rounds_left / ENDGAME_ROUNDS
            chance = weight * chance + (1 - weight) * by_count
        return LEAST_CHANCE + (1 - 2 * LEAST_CHANCE) * chance

    def lifeline_scale(self, rounds_left: int) -> float:
        """A kept lifeline is worth less near the round limit, and among more cards."""
        scale = 1.0 if rounds_left >= ENDGAME_ROUNDS else rounds_left / ENDGAME_ROUNDS
        return scale if self.cards <= len(DECK) else scale * len(DECK) / self.cards

    def worth_of(self, places: Stack) -> float:
        """The expected worth of the cards in these places."""
        worth, last = 0.0, None
        for bag in places:
            if bag is not last:  # neighbouring places are mostly of one bag
                mean, last = self._mean_of(bag.ranks), bag
            worth += mean
        return worth

    def _mean(self, ranks: bytes) -> float:
        return sum(map(self.worth.__getitem__, ranks)) / len(ranks)

    def _wins(self, own: bytes, other: bytes) -> float:
        """For the prefilter: the probability that a card of the own ranks is higher. A tie counts as half."""
        return wins(self.odds_of(own), self.odds_of(other))

    def _tie_and_gain(self, own: bytes, other: bytes) -> tuple[float, float]:
        """A quick `matchup`: the probability that cards of these ranks tie, and the worth gained if not."""
        are_both_unknown = len(own) > len(RANKS) and len(other) > len(RANKS)
        if are_both_unknown:
            return 1 / len(RANKS), 0.0
        if len(own) > len(other):  # it is quicker to go through the smaller bag
            tie, gain = self._tie_and_gain(other, own)
            return tie, -gain
        ties, gain = 0, 0.0
        for rank in own:
            lower, not_higher = bisect_left(other, rank), bisect_right(other, rank)
            ties += not_higher - lower
            won = 0.0
            for beaten in other[:lower]:
                won += self.worth[beaten]
            gain += won - (len(other) - not_higher) * self.worth[rank]
        pairs = len(own) * len(other)
        return ties / pairs, gain / pairs


material_for = lru_cache(32)(Material)


def size_term(at_knots: Sequence[float], size: int, cards: int) -> float:
    """Straight lines between the values at `SIZE_KNOTS`. The longer stack gets the opposite sign."""
    shorter, values = min(size, cards - size) * len(DECK) / cards, [*at_knots, 0.0]
    above = bisect_right(SIZE_KNOTS, shorter, 1, len(SIZE_KNOTS) - 1)
    part = (shorter - SIZE_KNOTS[above - 1]) / (SIZE_KNOTS[above] - SIZE_KNOTS[above - 1])
    value = values[above - 1] + part * (values[above] - values[above - 1])
    return value if 2 * size < cards else -value


def _by_rank(cards: Pile, table: Sequence[float]) -> tuple[float, ...]:
    """What each rank is worth among these cards.

    The table is for a whole deck. A rank gets the entry that has the same share of the cards above it.
    """
    ranks = sorted(map(rank_of, cards))
    above = [len(ranks) - bisect_right(ranks, rank) for rank in range(len(RANKS))]
    worth = [table[max(0, len(RANKS) - 1 - len(RANKS) * count // len(ranks))] for count in above]
    total = sum(worth[rank] for rank in ranks)
    return tuple(each / total for each in worth)

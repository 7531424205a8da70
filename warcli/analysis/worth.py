"""What cards and unspent lifelines are worth, in shares of a win."""

from bisect import bisect_left, bisect_right
from collections import Counter
from functools import lru_cache

from warcli.analysis import weights
from warcli.game.cards import DECK, RANKS, Pile, rank_of
from warcli.game.knowledge import Knowledge
from warcli.game.rules import Lifeline, Seat

STANDINGS = (0.0, 0.15, 0.5, 0.85, 1.0)
_ENDGAME = 100  # over this many rounds before the limit, counting cards takes over from weighing them
_LEAST = 0.0001


class Worth:
    """As one player sees things now."""

    def __init__(self, knowledge: Knowledge, seat: Seat) -> None:
        rules, cards = knowledge.rules, knowledge.cards
        self._war_size = min(weights.CARDS, key=lambda size: abs(size - rules.war_cards))
        self.rounds_left = rules.max_rounds - knowledge.rounds
        future = min(1, (self.rounds_left - 1) / _ENDGAME)
        self._patience = future * min(1, len(DECK) / len(cards))
        self.ranks = [future * worth + (1 - future) / len(cards) for worth in _by_rank(cards, self._war_size)]

        own, other = (
            sum(
                places * sum([self.ranks[rank_of(card)] for card in bag.cards]) / len(bag.cards)
                for bag, places in Counter(knowledge.stacks[side]).items()
            )
            for side in (seat, 1 - seat)
        )
        self.standing = min(0.99, max(0.01, (1 + own - other) / 2))  # the chance of winning, by material

    def unspent(self, lifeline: Lifeline) -> float:
        """What the lifeline is expected to gain later, if it is saved now."""
        curve = weights.LIFELINES[self._war_size][list(Lifeline).index(lifeline)]
        above = bisect_left(STANDINGS, self.standing)
        along = (self.standing - STANDINGS[above - 1]) / (STANDINGS[above] - STANDINGS[above - 1])
        return max(_LEAST, self._patience * (curve[above - 1] + along * (curve[above] - curve[above - 1])))


@lru_cache(4)
def _by_rank(cards: Pile, war_size: int) -> list[float]:
    """In a given deal, a rank counts as the rank of one deck that has as large a share of cards above it."""
    table = weights.CARDS[war_size]
    ranks = sorted(map(rank_of, cards))
    above = [len(ranks) - bisect_right(ranks, rank) for rank in range(len(RANKS))]
    worth = [table[max(0, len(RANKS) - 1 - len(RANKS) * count // len(ranks))] for count in above]
    scale = sum(table[rank_of(card)] for card in DECK) / sum(worth[rank] for rank in ranks)
    return [scale * each for each in worth]

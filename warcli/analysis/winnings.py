"""The first cards that a player will win, which come to lie under the known ones.

They matter as soon as the shorter stack has been played through: they fight the wars that start in its
last places, and the rounds just after.
"""

from collections import defaultdict
from itertools import accumulate

from warcli.analysis.meetings import Meetings
from warcli.game.cards import RANKS, Card, make_card
from warcli.game.knowledge import Bag

_STAND_INS = 40  # cards for all that may come to lie in a place; with few, rounding drowns the odds
_ONE_OF_EACH = [make_card(rank, 0) for rank in range(len(RANKS))]
_UNLIKELY = 0.08


def first_winnings(
    own: list[Bag], other: list[Bag], pairs: int, war_places: int, meetings: Meetings
) -> list[Bag]:
    """Bags for the next places under `own`, two by two. Unlike real bags they are only a likely guess."""
    places = min(len(own), len(other))
    likely = [[0.0] * len(RANKS) for _ in range(pairs)]
    # The chance that a round starts at a place, by how many pairs of cards have been won before it.
    starts = defaultdict[int, list[float]](lambda: [0.0] * (pairs + 1))
    starts[0][0] = 1.0
    while starts and (place := min(starts)) < places:
        chances = [(won, chance) for won, chance in enumerate(starts.pop(place)[:-1]) if chance > _UNLIKELY]
        if not chances:
            continue
        mine, theirs = own[place], other[place]
        tie, _, wins, _, _ = meetings.meet(mine.ranks, theirs.ranks, mine is theirs)
        pot, following = meetings.pot(mine.ranks, theirs.ranks), starts[place + 1]
        for won, chance in chances:
            weights = likely[won]
            for rank, share in pot:
                weights[rank] += chance * share
            following[won + 1] += chance * (wins - tie / 2)
            following[won] += chance * (1 - wins - tie / 2)
        if tie > _UNLIKELY and (end := place + war_places) <= places:
            war_won = meetings.meet(own[end - 1].ranks, other[end - 1].ranks, False).wins
            taken = [0.0] * pairs
            for won, chance in chances:
                starts[end][won] += chance * tie * (1 - war_won)
                starts[end][min(pairs, won + war_places)] += chance * tie * war_won
                for pair in range(won, min(pairs, won + war_places)):
                    taken[pair] += chance * tie * war_won
            shares = _shares(own[place:end] + other[place:end])
            for weights, chance in zip(likely, taken, strict=True):
                for rank, share in shares if chance else ():
                    weights[rank] += chance * share
    return [bag for weights in likely for bag in [_stand_in(weights) or meetings.any_card] * 2]


def _shares(places: list[Bag]) -> list[tuple[int, float]]:
    """How the cards in these places are spread over the ranks."""
    shares = [0.0] * len(RANKS)
    for bag in dict.fromkeys(places):
        each = places.count(bag) / len(bag.ranks) / len(places)
        for rank in bag.ranks:
            shares[rank] += each
    return [(rank, share) for rank, share in enumerate(shares) if share]


def _stand_in(weights: list[float]) -> Bag | None:
    """Cards whose ranks are spread as the weights are."""
    up_to = list(accumulate(weights))
    if not up_to[-1]:
        return None
    cards: list[Card] = []
    for card, weight in zip(_ONE_OF_EACH, up_to, strict=True):
        # Off the middle, so that round weights do not leave the count to the last digit of a float.
        cards += [card] * (int(_STAND_INS * weight / up_to[-1] + 0.4999) - len(cards))
    return Bag(cards)

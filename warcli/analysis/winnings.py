"""The first cards that a player will win, which come to lie under the known ones.

They matter as soon as the shorter stack has been played through: they fight the wars that start in its
last places, and the rounds just after.
"""

from bisect import bisect_left
from collections import Counter
from itertools import accumulate

from warcli.analysis.meetings import Meetings
from warcli.game.cards import RANKS, make_card
from warcli.game.knowledge import Bag

_STAND_INS = 13  # cards that stand for all that may come to lie in a place
_UNLIKELY = 0.08


def first_winnings(
    own: list[Bag], other: list[Bag], pairs: int, war_places: int, meetings: Meetings
) -> list[Bag]:
    """Bags for the next places under `own`, two by two. Unlike real bags they are only a likely guess."""
    places = min(len(own), len(other))
    likely = [[0.0] * len(RANKS) for _ in range(pairs)]
    # The chance that a round starts at a place, by how many pairs of cards have been won before it.
    starts = [[0.0] * (pairs + 1) for _ in range(places + war_places)]
    starts[0][0] = 1.0
    for place in range(places):
        chances = [(won, chance) for won, chance in enumerate(starts[place][:pairs]) if chance > _UNLIKELY]
        if not chances:
            continue
        mine, theirs = own[place], other[place]
        tie, _, wins, _, _ = meetings.meet(mine.ranks, theirs.ranks, mine is theirs)
        for won, chance in chances:
            for rank, share in meetings.pot(mine.ranks, theirs.ranks):
                likely[won][rank] += chance * share
            starts[place + 1][won + 1] += chance * (wins - tie / 2)
            starts[place + 1][won] += chance * (1 - wins - tie / 2)
        if tie > _UNLIKELY and (end := place + war_places) <= places:
            war_won = meetings.meet(own[end - 1].ranks, other[end - 1].ranks, False).wins
            pot = _shares(own[place:end] + other[place:end])
            for won, chance in chances:
                starts[end][won] += chance * tie * (1 - war_won)
                starts[end][min(pairs, won + war_places)] += chance * tie * war_won
                for pair in range(won, min(pairs, won + war_places)):
                    taken = chance * tie * war_won
                    likely[pair] = [old + taken * share for old, share in zip(likely[pair], pot, strict=True)]
    return [bag for weights in likely for bag in [_stand_in(weights) or meetings.any_card] * 2]


def _shares(places: list[Bag]) -> list[float]:
    """How the cards in these places are spread over the ranks."""
    shares = [0.0] * len(RANKS)
    for bag, count in Counter(places).items():
        each = count / len(bag.ranks) / len(places)
        for rank in bag.ranks:
            shares[rank] += each
    return shares


def _stand_in(weights: list[float]) -> Bag | None:
    """A few cards, taken at even steps through the weights of the ranks."""
    up_to = list(accumulate(weights))
    step = up_to[-1] / _STAND_INS
    if not step:
        return None
    # Off the middle, so that round weights do not leave the choice to the last digit of a float.
    return Bag([make_card(bisect_left(up_to, (index + 0.5001) * step), 0) for index in range(_STAND_INS)])

"""What a war is likely to bring, given the places that each side lays and that their first cards tie."""

from typing import NamedTuple

from warcli.analysis.meetings import Meetings
from warcli.game.knowledge import Bag

_SMALL_BAG = 6  # in a larger one it hardly matters to the deciding card which card has tied


class SingleWar(NamedTuple):
    """For the first side. In `gain` and `won` a second tie counts as even odds."""

    gain: float
    won: float  # its chance
    tie: float  # the chance that the deciding cards tie as well
    prize: float  # what the other side has laid, times that chance
    risk: float  # the same for the first side


def single_war(own: list[Bag], other: list[Bag], meetings: Meetings) -> SingleWar:
    tops = own[0].ranks, other[0].ranks, own[0] is other[0]
    if _decided_by_few(own) or _decided_by_few(other):
        ties = meetings.ties(*tops)
        total = sum(ties.values())
        cases = [(chance / total, meetings.worth[rank], rank) for rank, chance in ties.items()]
    else:
        cases = [(1, meetings.meet(*tops).tie_worth, -1)]
    gain = won = again = prizes = risks = 0.0
    for chance, tie_worth, tied in cases:
        own_ranks, risk, own_share = _side(own, tie_worth, tied, meetings)
        other_ranks, prize, other_share = _side(other, tie_worth, tied, meetings)
        tie, _, wins, takes, gives = meetings.meet(own_ranks, other_ranks, False)
        gain += chance * (wins * prize + other_share * takes - (1 - wins) * risk - own_share * gives)
        won += chance * wins
        again += chance * tie
        prizes += chance * tie * prize
        risks += chance * tie * risk
    return SingleWar(gain, won, again, prizes, risks)


def _decided_by_few(laid: list[Bag]) -> bool:
    """Whether the deciding card comes from the same few as the card that ties."""
    return laid[0] is laid[-1] and (len(laid) == 1 or len(laid[0].ranks) <= _SMALL_BAG)


def _side(laid: list[Bag], tie_worth: float, tied: int, meetings: Meetings) -> tuple[bytes, float, float]:
    """The ranks that could decide, and the pile's worth as a fixed part and a share of the decider's.

    A card that ties or decides is not face down, which matters most in a bag of two. `tied` is the
    rank that tied, or -1 for any.
    """
    top, decider = laid[0], laid[-1]
    ranks = decider.ranks
    if decider is top and tied >= 0:
        if len(laid) == 1:
            return bytes([tied]), 0, 1
        ranks = ranks.replace(bytes([tied]), b"", 1)
    fixed, beside_decider, mean = tie_worth, 0, meetings.mean
    for bag in laid[1:-1]:
        if bag is decider:
            beside_decider += 1
        elif bag is top:
            size = len(bag.ranks)
            fixed += (size * mean(bag.ranks) - tie_worth) / (size - 1)
        else:
            fixed += mean(bag.ranks)
    if not beside_decider:
        return ranks, fixed, 1
    share = beside_decider / (len(ranks) - 1)
    return ranks, fixed + share * len(ranks) * mean(ranks), 1 - share

"""What unspent lifelines are worth: the gain that they are expected to bring later. `make fit` fits it."""

from collections.abc import Sequence
from itertools import accumulate
from operator import mul

from warcli.analysis import weights
from warcli.game.rules import Allowance, Lifeline

CHANCES = (0.0, 0.12, 0.3, 0.5, 0.7, 0.88, 1.0)

_SMALL_LOSS = 0.02  # nobody would spend a lifeline on it
_KINDS = list(Lifeline)


def features(chance: float, sizes: tuple[int, int], gains: Sequence[float], exchange: float) -> list[float]:
    """What the fit sees of a position, given the `gains` at its coming places.

    That is the chance of winning with those gains added, whether a stack is short, the losses that are
    still to be dodged after the next round, and what an `exchange` of two random cards would bring.
    """
    chance = min(1, max(0, chance + sum(gains)))
    nearness = [0.0] * len(CHANCES)
    above = next(index for index in range(1, len(CHANCES)) if chance <= CHANCES[index])
    nearness[above] = (chance - CHANCES[above - 1]) / (CHANCES[above] - CHANCES[above - 1])
    nearness[above - 1] = 1 - nearness[above]
    later = gains[1:] or [0.0]
    own, other = (max(0, 1 - 3 * size / sum(sizes)) for size in sizes)
    return [
        *nearness,
        own * chance,
        other * (1 - chance),
        -sum([gain for gain in later if gain < 0]),
        max(0, -min(later) - _SMALL_LOSS),  # the worst, which a swap could dodge
        max(0, -min(accumulate(reversed(later))) - _SMALL_LOSS),  # from the best place to shuffle
        max(0, exchange),
    ]


def holding(allowance: Allowance, used: Sequence[Lifeline]) -> list[int]:
    """How often each row of weights counts: one for each kind, and one for each lifeline after the first."""
    if allowance is Allowance.ANY:  # so many free choices count as so many different kinds
        held = [int(index < len(_KINDS) - len(used)) for index in range(len(_KINDS))]
    else:
        held = [int(kind not in used) for kind in _KINDS]
    return [*held, max(0, sum(held) - 1)]


def worth_saved(war_size: int, held: list[int], seen: list[float]) -> float:
    rows = zip(held, weights.SAVING[war_size], strict=True)
    return max(0, sum(count * sum(map(mul, row, seen)) for count, row in rows if count))

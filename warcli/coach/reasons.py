"""What separates two choices: the difference between their totals, split into parts that can be named."""

from enum import Enum, auto
from typing import NamedTuple

from warcli.coach.outlook import Matchup, Option, Outlook

_WORTH_NAMING = 0.005
_SECOND_REASON = 0.4  # of the first's weight


class Cause(Enum):
    AVOIDS = auto()  # a bad matchup that comes with the other choice
    GETS = auto()  # a good matchup that comes with this one
    EXCHANGE = auto()  # the two cards of a trade
    KEPT = auto()  # the lifelines that are left
    ORDER = auto()  # all the rounds that are not shown one by one


class Reason(NamedTuple):
    cause: Cause
    gain: float  # of the one choice over the other
    matchup: Matchup | None = None

    @property
    def weight(self) -> float:
        """A player learns more from a card on the table than from a sum, so sums count half."""
        return self.gain / 2 if self.cause in (Cause.KEPT, Cause.ORDER) else self.gain


def reasons(outlook: Outlook, option: Option, rival: Option) -> list[Reason]:
    """The one or two main things that speak for a choice against its rival, the weightiest first."""
    found = sorted(parts(outlook, option, rival), key=lambda each: -each.weight)
    least = _SECOND_REASON * found[0].weight
    return [each for each in found[:2] if each.gain >= _WORTH_NAMING and each.weight >= least]


def parts(outlook: Outlook, option: Option, rival: Option) -> list[Reason]:
    """Their gains add up to the difference between the two totals."""
    one, other = outlook.evaluation.choices[option], outlook.evaluation.choices[rival]
    candidates = [(Cause.GETS, each) for each in outlook.shown_for(option) if each.forecast.gain > 0]
    candidates += [(Cause.AVOIDS, each) for each in outlook.shown_for(rival) if each.forecast.gain < 0]
    by_place = {}
    for cause, matchup in sorted(candidates, key=lambda each: abs(each[1].forecast.gain)):
        gain = one.rounds[matchup.place].gain - other.rounds[matchup.place].gain
        if 0 < gain <= 3 * abs(matchup.forecast.gain):  # or else the matchup is not what makes the difference
            by_place[matchup.place] = Reason(cause, gain, matchup)
    named = [*by_place.values(), Reason(Cause.EXCHANGE, one.exchange - other.exchange)]
    rest = one.chance - other.chance - sum(each.gain for each in named)
    return [*named, Reason(Cause.ORDER, rest), Reason(Cause.KEPT, one.kept - other.kept)]


def main_reason_now(outlook: Outlook, option: Option, rival: Option) -> Reason | None:
    """The weightiest thing for a choice in the chance of winning, with kept lifelines left out."""
    found = [each for each in parts(outlook, option, rival) if each.cause is not Cause.KEPT]
    best = max(found, key=lambda each: each.weight)
    return best if best.gain >= _WORTH_NAMING else None

"""What lies ahead after a choice: the chance of winning, and the wars that may come."""

from collections.abc import Sequence
from typing import NamedTuple

from warcli.game.rules import Lifeline, Option
from warcli.model.forecast import Forecast
from warcli.model.position import Cards, Position
from warcli.model.round_odds import RoundOdds, exchanged_worth, horizon, round_odds, rounds_after_trade

_UNSURE = 1e-6  # the least distance from 0 and 1 of a probability that is not sure
_ROUNDING = 1e-12  # what adding up floats may be off by


class RoundForecast(NamedTuple):
    """The round that may start at one place, for the chooser. A probability is 0 or 1 only if it is sure."""

    place: int  # 0 for the next round
    reached: float  # P(a round starts here: no earlier war has taken the place or ended the game)
    tie: float  # P(war, given that a round starts here)
    war_won: float  # P(the chooser wins it, given a war), counting one that the other is too short to fight

    @property
    def war(self) -> float:
        """The probability that a war starts here."""
        return self.reached * self.tie


class Lookahead:
    """The rounds with these `odds`, and then the static chance. A trade comes first if `traded`."""

    def __init__(self, position: Position, odds: Sequence[RoundOdds], traded: bool = False) -> None:
        self.odds, self._traded, self._last_card = odds, traded, position.material.last_card
        material, worth = position.material, position.own.worth + (exchanged_worth(position) if traded else 0)
        self.forecast = ahead = Forecast(odds, position.own.size, worth, material)
        # A war takes several places but is one round, so only the very last round is sure to reach the limit.
        rounds_left = 0 if position.rounds_left == 1 else max(0.5, position.rounds_left - len(odds))
        quality = ahead.quality / (sum(ahead.going_on) or 1)
        chance = sum([step.wins_game for step in ahead.steps])
        chance += sum(
            [
                probability * material.chance(size, size / material.cards + quality, rounds_left)
                for size, probability in enumerate(ahead.going_on)
                if probability
            ]
        )
        self.chance = _unsure(chance) if traded else _rounded(chance)

    @property
    def danger(self) -> float:
        """The worth that is expected to be lost after the next round, in the rounds that lose on average."""
        later = zip(self.odds[1:], self.forecast.steps[1:], strict=True)
        gains = [step.reached * (odds.gain + sum([war.gain for war in odds.wars])) for odds, step in later]
        return -sum([gain for gain in gains if gain < 0])

    def rounds(self, places: range) -> list[RoundForecast]:
        """The rounds that may start at these places, as far as the forecast goes."""
        return [self.round_at(place) for place in places if place < len(self.odds)]

    def round_at(self, place: int) -> RoundForecast:
        step, tie = self.forecast.steps[place], self.odds[place].tie
        war = step.reached * tie
        won, short = (step.war_won / war, step.war_short / war) if war else (0.5, 0.0)
        # Little is sure after a trade, because the card given away is followed only if it lands on top.
        is_exact = place == 0 or not self._traded
        reached, tie = map(_rounded if is_exact else _unsure, (step.reached, tie))
        is_surely_reached = is_exact and reached == 1
        is_settled_by_sizes = _rounded(short) == 1 and not self._last_card
        may_be_sure = is_surely_reached and (is_settled_by_sizes or not self._traded)
        won = _rounded(won) if may_be_sure else _unsure(won)
        return RoundForecast(place, reached or _UNSURE, tie, won)


def lookaheads(position: Position, lifelines: Sequence[Lifeline]) -> dict[Option, Lookahead]:
    """A lookahead for the flip, under the key None, and one for each of these lifelines."""
    places = horizon(position)
    as_they_lie = round_odds(position, places)

    def with_own(own: Cards) -> Lookahead:
        after = position._replace(own=own)
        return Lookahead(after, round_odds(after, places))

    found: dict[Option, Lookahead] = {None: Lookahead(position, as_they_lie)}
    for lifeline in lifelines:
        match lifeline:
            case Lifeline.SWAP:
                found[lifeline] = with_own(position.own.swapped())
            case Lifeline.TRADE:
                found[lifeline] = Lookahead(position, rounds_after_trade(position, as_they_lie), traded=True)
            case Lifeline.SHUFFLE:
                found[lifeline] = with_own(position.own.shuffled())
    return found


def _rounded(probability: float) -> float:
    """Round to six places, so that all versions of Python agree. Only a certainty gives 0 or 1."""
    if probability < _ROUNDING:
        return 0.0
    return 1.0 if probability > 1 - _ROUNDING else _unsure(probability)


def _unsure(probability: float) -> float:
    """Round to six places, but never to 0 or 1."""
    return min(1 - _UNSURE, max(_UNSURE, round(probability, 6)))

"""What each lifeline would gain now, against what it is worth if saved."""

from collections import Counter
from typing import NamedTuple

from warcli.analysis.odds import Odds, Stack
from warcli.analysis.worth import Worth
from warcli.game import moves
from warcli.game.knowledge import Bag, Knowledge
from warcli.game.rules import Lifeline, Seat

_HORIZON = 26  # places
_EFFORT = 200  # places times cards in a war, at most, which keeps a decision quick when wars are huge
_FADE = 0.92  # a place: what lies further off is less sure, and may yet be dodged
_URGENCY = 0.6  # this much of a lifeline's unspent worth must be gained at once
_TRADES = 24  # pairs of places that stand for all possible trades
_GOLDEN = 0.618034  # its multiples spread evenly


class Plan(NamedTuple):
    lifeline: Lifeline
    gain: float


class Judge:
    """One decision of one player."""

    def __init__(self, knowledge: Knowledge, seat: Seat) -> None:
        self.own, self.other = knowledge.stacks[seat], knowledge.stacks[1 - seat]
        self.held = knowledge.lifelines(seat)
        self.worth = Worth(knowledge, seat)
        self.odds = Odds(knowledge.rules, self.worth.ranks, self.worth.standing)
        self._horizon = min(_HORIZON, _EFFORT // (knowledge.rules.war_cards + 2))

    def best_plan(self) -> Plan | None:
        """The lifeline that most exceeds its unspent worth. Waiting is free, so one that can wait does."""
        plans = [
            Plan(lifeline, self.gain_in_all(lifeline))
            for lifeline in self.held
            if self.gain_at_once(lifeline) > _URGENCY * self.worth.unspent(lifeline)
        ]
        best = max(plans, key=self._surplus, default=None)
        return best if best and self._surplus(best) > 0 else None

    def gain_at_once(self, lifeline: Lifeline) -> float:
        # A trade puts a card on top, so the first round that it can arrange is the second.
        return self._gain(lifeline, places=2 if lifeline is Lifeline.TRADE else 1, trades=2)

    def gain_in_all(self, lifeline: Lifeline) -> float:
        return self._gain(lifeline, self._horizon, _TRADES * self._horizon // _HORIZON)

    def material(self, lifeline: Lifeline) -> float:
        """The gain from the cards that change hands."""
        if lifeline is not Lifeline.TRADE:
            return 0
        return self.odds.mean_worth(self.other) - self.odds.mean_worth(self.own)

    def stacks_after(self, lifeline: Lifeline, trades: int) -> list[tuple[Stack, Stack]]:
        """Equally likely pairs of stacks."""
        if lifeline is Lifeline.SHUFFLE:
            return [([_pooled(self.own)] * len(self.own), self.other)]
        if lifeline is Lifeline.SWAP:
            own = self.own.copy()
            moves.swap(own)
            return [(own, self.other)]
        outcomes: list[tuple[Stack, Stack]] = []
        for i, j in _spread(len(self.own), len(self.other), trades):
            own, other = self.own.copy(), self.other.copy()
            moves.trade(own, other, i, j)
            outcomes.append((own, other))
        return outcomes

    def _gain(self, lifeline: Lifeline, places: int, trades: int) -> float:
        places = min(places, self.worth.rounds_left)
        after = [self.odds.gain(*stacks, places, _FADE) for stacks in self.stacks_after(lifeline, trades)]
        gain = (
            self.material(lifeline)
            + sum(after) / len(after)
            - self.odds.gain(self.own, self.other, places, _FADE)
        )
        return round(gain, 9)  # versions of Python add floats up slightly differently

    def _surplus(self, plan: Plan) -> float:
        return plan.gain - self.worth.unspent(plan.lifeline)


def _pooled(stack: Stack) -> Bag:
    """A stack's cards as one bag. Of a bag that both players share, an even selection stands in."""
    shares = Counter(stack)
    if len(shares) == 1:
        return stack[0]
    return Bag(
        bag.cards[(2 * index + 1) * len(bag.cards) // (2 * places)]
        for bag, places in shares.items()
        for index in range(places)
    )


def _spread(own: int, other: int, most: int) -> list[tuple[int, int]]:
    """All pairs of places, or so many that cover both stacks evenly."""
    if own * other <= most:
        return [(i, j) for i in range(own) for j in range(other)]
    return [(int((k + 0.5) * _GOLDEN % 1 * own), (2 * k + 1) * other // (2 * most)) for k in range(most)]

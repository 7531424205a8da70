"""What the coming rounds are likely to win or lose, worked out from bags without sampling.

Both players always lay the same number of cards, so place `t` of one stack meets place `t` of the
other, and a tie there puts the next places face down. Gains are in shares of a win.
"""

from collections import Counter
from collections.abc import Sequence
from itertools import accumulate
from typing import NamedTuple

from warcli.game.cards import RANKS, rank_of
from warcli.game.knowledge import Bag
from warcli.game.rules import Rules, ShortWar

Stack = Sequence[Bag]
_Laid = tuple[Bag, ...]


class Outlook(NamedTuple):
    """One round."""

    war_chance: float
    war_gain: float  # both gains are weighted by their chance
    plain_gain: float


class _Contents(NamedTuple):
    counts: dict[int, int]  # by rank
    size: int
    worth: float


class _Side(NamedTuple):
    """One player's part in a war, by the rank of a deciding card."""

    beats: list[float]  # the chance of beating that rank; a second war counts as even odds
    risks: dict[int, float]  # the chance of turning up that rank, times the pile's worth with it


class Odds:
    """Good for one decision only: it remembers what bags hold, and they change as cards are laid."""

    def __init__(self, rules: Rules, worth: Sequence[float], standing: float) -> None:
        self._rules = rules
        self._worth = worth
        self._standing = standing
        self._contents: dict[Bag, _Contents] = {}
        self._meetings: dict[tuple[Bag, Bag], tuple[float, dict[int, float]]] = {}
        self._wars: dict[tuple[_Laid, _Laid], float] = {}
        self._sides: dict[tuple[_Laid, int], _Side] = {}

    def mean_worth(self, stack: Stack) -> float:
        return sum(held.worth / held.size for held in map(self._open, stack)) / len(stack)

    def gain(self, own: Stack, other: Stack, places: int, fade: float) -> float:
        """The expected gain from rounds that start in the first so many places."""
        places = min(places, len(own), len(other))
        after_war = self._rules.war_cards + 2
        reached = [1.0] + [0.0] * (places + after_war)  # the chance that a round starts at each place
        total = 0.0
        for place in range(places):
            war_chance, war_gain, plain_gain = self.outlook(own, other, place)
            total += reached[place] * (war_gain + plain_gain) * fade**place
            reached[place + 1] += reached[place] * (1 - war_chance)
            reached[place + after_war] += reached[place] * war_chance
        return total

    def outlook(self, own: Stack, other: Stack, place: int = 0) -> Outlook:
        plain_gain, ties = self._meet(own[place], other[place])
        if not ties:
            return Outlook(0, 0, plain_gain)
        war_chance = sum(ties.values())
        # Stacks are taken to be as large at a later war as they are now.
        if is_short(own, other, self._rules):
            return Outlook(war_chance, war_chance * -self._standing, plain_gain)
        if is_short(other, own, self._rules):
            return Outlook(war_chance, war_chance * (1 - self._standing), plain_gain)
        needed = self._rules.war_cards + 2
        return Outlook(
            war_chance, self._war(_laid(own, place, needed), _laid(other, place, needed), ties), plain_gain
        )

    def _open(self, bag: Bag) -> _Contents:
        if bag not in self._contents:
            counts: dict[int, int] = {}
            worth = 0.0
            for rank in map(rank_of, bag.cards):
                counts[rank] = counts.get(rank, 0) + 1
                worth += self._worth[rank]
            self._contents[bag] = _Contents(counts, len(bag.cards), worth)
        return self._contents[bag]

    def _meet(self, own: Bag, other: Bag) -> tuple[float, dict[int, float]]:
        """The gain from unequal cards, and the chance of a tie in each rank."""
        if (own, other) not in self._meetings:
            mine, theirs, shared = self._open(own), self._open(other), own is other
            pairs = mine.size * (theirs.size - shared)
            gain, ties = 0.0, {}
            for a, count in mine.counts.items():
                for b, other_count in theirs.counts.items():
                    if a != b:
                        gain += count * other_count * (self._worth[b] if a > b else -self._worth[a])
                    elif other_count > shared:
                        ties[a] = count * (other_count - shared) / pairs
            self._meetings[own, other] = gain / pairs, ties
        return self._meetings[own, other]

    def _war(self, own: _Laid, other: _Laid, ties: dict[int, float]) -> float:
        if (own, other) not in self._wars:
            gain = 0.0
            for tied, chance in ties.items():
                mine, theirs = self._side(own, tied), self._side(other, tied)
                won = sum([mine.beats[rank] * prize for rank, prize in theirs.risks.items()])
                lost = sum([theirs.beats[rank] * pile for rank, pile in mine.risks.items()])
                gain += chance * (won - lost)
            self._wars[own, other] = gain
        return self._wars[own, other]

    def _side(self, laid: _Laid, tied: int) -> _Side:
        if (laid, tied) not in self._sides:
            chances, risks = [0.0] * len(RANKS), {}
            for rank, chance, pile in self._deciders(laid, tied):
                chances[rank], risks[rank] = chance, chance * pile
            beats = [
                1 - up_to + chance / 2 for chance, up_to in zip(chances, accumulate(chances), strict=True)
            ]
            self._sides[laid, tied] = _Side(beats, risks)
        return self._sides[laid, tied]

    def _deciders(self, laid: _Laid, tied: int) -> list[tuple[int, float, float]]:
        """Each rank that could decide the war, its chance, and the pile's worth with it.

        A card that ties or decides is not face down, which matters most in a bag of two.
        """
        if len(laid) == 1:
            return [(tied, 1.0, self._worth[tied])]
        face_down = Counter(laid[1:-1])
        pile, beside_decider = self._worth[tied], face_down.pop(laid[-1], 0)
        for bag, places in face_down.items():
            _, size, worth = self._open(bag)
            pile += places * ((worth - self._worth[tied]) / (size - 1) if bag is laid[0] else worth / size)
        counts, size, worth = self._open(laid[-1])
        if laid[-1] is laid[0]:
            counts, size, worth = counts | {tied: counts[tied] - 1}, size - 1, worth - self._worth[tied]
        share = beside_decider / (size - 1) if beside_decider else 0
        return [
            (rank, count / size, pile + self._worth[rank] + share * (worth - self._worth[rank]))
            for rank, count in counts.items()
        ]


def is_short(stack: Stack, other: Stack, rules: Rules) -> bool:
    """Whether a tie at the top would lose the game for this stack."""
    return len(stack) < min(rules.war_cards + 2, len(other)) and rules.short_war is ShortWar.LOSE


def _laid(stack: Stack, place: int, count: int) -> _Laid:
    """The places that a war uses. Cards won until then are unknown, so the stack's top stands in for them."""
    return (*stack[place : place + count], *stack[: max(0, min(place, place + count - len(stack)))])

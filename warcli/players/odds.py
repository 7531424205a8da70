"""What the coming rounds are likely to win or lose, worked out from bags without sampling.

Both players always lay the same number of cards, so place `t` of one stack meets place `t` of the
other, and a tie there puts the next places face down. Gains are in shares of a win.
"""

from collections.abc import Sequence
from typing import NamedTuple

from warcli.game.cards import rank_of
from warcli.game.knowledge import Bag
from warcli.game.rules import Rules, ShortWar

Stack = Sequence[Bag]
_Deciders = list[tuple[int, float, float]]  # each possible rank, its chance, and the pile's worth with it


class Outlook(NamedTuple):
    """One round."""

    war_chance: float
    war_gain: float  # both gains are weighted by their chance
    plain_gain: float


class _Contents(NamedTuple):
    counts: dict[int, int]  # by rank
    size: int
    worth: float


class Odds:
    """Good for one decision only: it remembers what bags hold, and they change as cards are laid."""

    def __init__(self, rules: Rules, worth: Sequence[float], standing: float) -> None:
        self._rules = rules
        self._worth = worth
        self._standing = standing
        self._contents: dict[Bag, _Contents] = {}
        self._meetings: dict[tuple[Bag, Bag], tuple[float, list[tuple[int, float]]]] = {}
        self._wars: dict[tuple[int, tuple[Bag, ...], tuple[Bag, ...]], float] = {}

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
        war_chance = war_gain = 0.0
        for rank, chance in ties:
            war_chance += chance
            war_gain += chance * self._war(own, other, place, rank)
        return Outlook(war_chance, war_gain, plain_gain)

    def _open(self, bag: Bag) -> _Contents:
        if bag not in self._contents:
            counts: dict[int, int] = {}
            worth = 0.0
            for rank in map(rank_of, bag.cards):
                counts[rank] = counts.get(rank, 0) + 1
                worth += self._worth[rank]
            self._contents[bag] = _Contents(counts, len(bag.cards), worth)
        return self._contents[bag]

    def _meet(self, own: Bag, other: Bag) -> tuple[float, list[tuple[int, float]]]:
        """The gain from unequal cards, and the chance of a tie in each rank."""
        if (own, other) not in self._meetings:
            mine, theirs, shared = self._open(own), self._open(other), own is other
            pairs = mine.size * (theirs.size - shared)
            gain, ties = 0.0, []
            for a, count in mine.counts.items():
                for b, other_count in theirs.counts.items():
                    if a != b:
                        gain += count * other_count * (self._worth[b] if a > b else -self._worth[a])
                    elif other_count > shared:
                        ties.append((a, count * (other_count - shared) / pairs))
            self._meetings[own, other] = gain / pairs, ties
        return self._meetings[own, other]

    def _war(self, own: Stack, other: Stack, place: int, tied: int) -> float:
        """The gain from a war over this rank. Stacks are taken to be as large then as they are now."""
        if is_short(own, other, self._rules):
            return -self._standing
        if is_short(other, own, self._rules):
            return 1 - self._standing
        needed = self._rules.war_cards + 2
        key = tied, _laid(own, place, needed), _laid(other, place, needed)
        if key not in self._wars:
            gain, theirs = 0.0, self._deciders(key[2], tied)
            for a, chance, at_risk in self._deciders(key[1], tied):
                for b, other_chance, prize in theirs:
                    # A second war counts as even odds.
                    gain += (
                        chance
                        * other_chance
                        * (prize if a > b else -at_risk if a < b else (prize - at_risk) / 2)
                    )
            self._wars[key] = gain
        return self._wars[key]

    def _deciders(self, laid: tuple[Bag, ...], tied: int) -> _Deciders:
        """A card that ties or decides is not face down, which matters most in a bag of two."""
        if len(laid) == 1:
            return [(tied, 1.0, self._worth[tied])]
        pile, beside_decider = self._worth[tied], 0
        for bag in laid[1:-1]:
            if bag is laid[-1]:
                beside_decider += 1
            else:
                _, size, worth = self._open(bag)
                pile += (worth - self._worth[tied]) / (size - 1) if bag is laid[0] else worth / size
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


def _laid(stack: Stack, place: int, count: int) -> tuple[Bag, ...]:
    """The places that a war uses. Cards won until then are unknown, so the stack's top stands in for them."""
    return (*stack[place : place + count], *stack[: max(0, min(place, place + count - len(stack)))])

"""A position as the model sees it, and how a swap or a shuffle changes a stack."""

from collections import Counter
from typing import NamedTuple

from warcli.game import moves
from warcli.game.cards import rank_of
from warcli.game.knowledge import Bag, Stack
from warcli.game.rules import Pickup, Seat
from warcli.game.view import View
from warcli.model.card_odds import CardOdds, drawn_from, mixture
from warcli.model.material import Material, material_for


class Cards(NamedTuple):
    """A stack, top first. Places with the same group hold cards of the same bag."""

    odds: list[CardOdds]
    groups: list[object]

    @property
    def size(self) -> int:
        return len(self.odds)

    @property
    def worth(self) -> float:
        return sum([odds.mean for odds in self.odds])

    def any_card(self) -> CardOdds:
        """The card at a place that is picked at random."""
        size, kinds = self.size, Counter(self.odds)
        pool = next((odds.pool for odds in kinds if odds.pool), None)
        return mixture([(count / size, odds) for odds, count in kinds.items()], size, pool)

    def without_top(self) -> "Cards":
        return Cards(self.odds[1:], self.groups[1:])

    def with_top(self, top: CardOdds) -> "Cards":
        return Cards([top, *self.odds], [object(), *self.groups])

    def swapped(self) -> "Cards":
        odds, groups = self.odds.copy(), self.groups.copy()
        moves.swap(odds)
        moves.swap(groups)
        return Cards(odds, groups)

    def shuffled(self) -> "Cards":
        size = self.size
        if self.groups.count(self.groups[0]) == size:
            return self
        return Cards([self.any_card()] * size, [object()] * size)

    def without_bottom(self) -> "Cards":
        return Cards(self.odds[:-1], self.groups[:-1])


class Position(NamedTuple):
    """Both stacks, from one player's side."""

    own: Cards
    other: Cards
    material: Material
    rounds_left: int
    winner_first: tuple[bool, bool] | None  # for each side, the order of a pot that it wins; None if shuffled


def position_of(view: View, seat: Seat) -> Position:
    known, rules = view.knowledge, view.rules
    material = material_for(view.cards, rules)
    own, other = known.stacks[seat], known.stacks[1 - seat]
    odds = {bag: material.odds_of(bag.ranks) for bag in {*own, *other}}
    cards = []
    for side, stack in ((seat, own), (1 - seat, other)):
        if known.shared:
            odds[known.shared] = _in_shared_bag(known.shared, side, stack, material)
        cards.append(Cards([odds[bag] for bag in stack], list(stack)))
    order = rules.pickup.first_pile(seat) == seat, rules.pickup.first_pile(1 - seat) != seat
    shuffled = rules.pickup is Pickup.SHUFFLED
    return Position(cards[0], cards[1], material, rules.max_rounds - view.rounds, None if shuffled else order)


def _in_shared_bag(bag: Bag, seat: Seat, stack: Stack, material: Material) -> CardOdds:
    """A seat's places in this bag hold the cards that it is known to have, and any of the unclaimed ones."""
    if not bag.held:
        return drawn_from(material.odds_of(bag.ranks))
    unclaimed = drawn_from(material.odds_of(bytes(map(rank_of, bag.unclaimed()))))
    if not (held := bag.held[seat]):
        return unclaimed
    places = stack.count(bag)
    parts = [
        (len(held) / places, material.odds_of(bytes(map(rank_of, held)))),
        (1 - len(held) / places, unclaimed),
    ]
    return mixture(parts, places, unclaimed.pool)

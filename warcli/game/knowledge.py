"""What a player may know. It is worked out from events alone, and is the same for both players.

Each place in a stack points to a bag: a group of cards whose order nobody has seen. The deal is one
bag that spans both stacks, and each shuffled pot is another. A bag has as many places as cards, and
the card in a place is always one of its bag's. Where bags cannot express what is known they are
merged, which forgets something but never makes a belief false.
"""

from collections.abc import Iterable
from zlib import crc32

from warcli.game import moves
from warcli.game.cards import Card
from warcli.game.events import Event, Round, Used
from warcli.game.rules import SEATS, Lifeline, Pickup, Rules, Seat


class Bag:
    """Cards in unknown order. Two bags with equal cards are still two bags."""

    __slots__ = ("cards",)

    def __init__(self, cards: Iterable[Card]) -> None:
        self.cards = sorted(cards)


class Knowledge:
    def __init__(self, rules: Rules, cards: Iterable[Card], sizes: tuple[int, int]) -> None:
        unseen = Bag(cards)
        self.rules = rules
        self.cards = tuple(unseen.cards)
        self.stacks = ([unseen] * sizes[0], [unseen] * sizes[1])
        self.used: tuple[list[Lifeline], list[Lifeline]] = ([], [])
        self.rounds = 0
        self.digest = 0  # a hash of the public history

    def lifelines(self, seat: Seat) -> list[Lifeline]:
        return self.rules.lifelines.available(self.used[seat])

    def see(self, event: Event) -> None:
        if isinstance(event, Round):
            self._see_round(event)
        elif isinstance(event, Used):
            self._see_lifeline(event)

    def _see_round(self, played: Round) -> None:
        self.rounds = played.number
        for seat in SEATS:
            self.digest = crc32(bytes(played.piles[seat]), self.digest)
            for card in played.piles[seat]:
                self.stacks[seat].pop(0).cards.remove(card)
        if played.winner is None:
            return
        first = self.rules.pickup.first_pile(played.winner)
        pot = played.piles[first] + played.piles[1 - first]
        if self.rules.pickup is Pickup.SHUFFLED:
            self.stacks[played.winner].extend([Bag(pot)] * len(pot))
        else:
            self.stacks[played.winner].extend(Bag([card]) for card in pot)

    def _see_lifeline(self, used: Used) -> None:
        self.digest = crc32(f"{used.lifeline} {used.by} {used.traded}".encode(), self.digest)
        self.used[used.by].append(used.lifeline)
        own, other = self.stacks[used.by], self.stacks[1 - used.by]
        if used.traded:
            self._see_trade(own, other, *used.traded)
        elif used.lifeline is Lifeline.SWAP:
            moves.swap(own)
        else:
            self._merge(own)

    def _see_trade(self, own: list[Bag], other: list[Bag], gave: Card, got: Card) -> None:
        # The cards above the given one move down a place, so all between its possible places blur.
        places = [i for i, bag in enumerate(own) if gave in bag.cards]
        self._merge(own[places[0] : places[-1] + 1])
        receiving = self._merge(bag for bag in other if got in bag.cards)
        own.pop(places[0]).cards.remove(gave)
        receiving.cards.remove(got)
        receiving.cards = sorted([*receiving.cards, gave])
        own.insert(0, Bag([got]))

    def _merge(self, bags: Iterable[Bag]) -> Bag:
        parts = set(bags)
        merged = Bag(card for bag in parts for card in bag.cards)
        for stack in self.stacks:
            stack[:] = [merged if bag in parts else bag for bag in stack]
        return merged

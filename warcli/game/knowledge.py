"""What a player may know. It is worked out from events alone, and is the same for both players.

Each place in a stack points to a bag: a group of cards whose order nobody has seen. The deal is one
bag that spans both stacks, and each shuffled pot is another. A bag has as many places as cards, and
the card in a place is always one of its bag's. Where bags cannot express what is known they are
merged, which forgets something but never makes a belief false.
"""

from bisect import insort
from collections.abc import Iterable
from zlib import crc32

from warcli.game import moves
from warcli.game.cards import Card, rank_of
from warcli.game.events import Event, Round, Used
from warcli.game.rules import P1, P2, SEATS, Lifeline, Pickup, Rules

_RANK_OF = bytes(map(rank_of, range(256)))


class Bag:
    """Cards in unknown order. Two bags with equal cards are still two bags."""

    __slots__ = ("cards", "ranks")

    def __init__(self, cards: Iterable[Card]) -> None:
        self.cards = sorted(cards)
        self.ranks = bytes(self.cards).translate(_RANK_OF)  # all that the odds depend on, as a quick key

    def take(self, card: Card) -> None:
        self.cards.remove(card)
        self.ranks = bytes(self.cards).translate(_RANK_OF) if self.cards else b""

    def put(self, card: Card) -> None:
        insort(self.cards, card)
        self.ranks = bytes(self.cards).translate(_RANK_OF)


class Knowledge:
    """The bag of every place in both stacks, top first."""

    def __init__(self, rules: Rules, cards: Iterable[Card], sizes: tuple[int, int]) -> None:
        unseen = Bag(cards)
        self.stacks = ([unseen] * sizes[0], [unseen] * sizes[1])
        self.events_seen = 0
        self.digest = 0  # a hash of the public history
        self._shuffled = rules.pickup is Pickup.SHUFFLED
        self._first_pile = [rules.pickup.first_pile(winner) for winner in SEATS]

    def see(self, event: Event) -> None:
        self.events_seen += 1
        if isinstance(event, Round):
            self._see_round(event)
        elif isinstance(event, Used):
            self._see_lifeline(event)

    def _see_round(self, played: Round) -> None:
        _, piles, winner, _ = played
        pot = piles[P1] + piles[P2]
        self.digest = crc32(bytes(pot), self.digest)
        for seat in SEATS:
            for card in piles[seat]:
                self.stacks[seat].pop(0).take(card)
        if winner is None:
            return
        if self._shuffled:
            self.stacks[winner].extend([Bag(pot)] * len(pot))
        else:
            first = self._first_pile[winner]
            self.stacks[winner].extend([Bag([card]) for card in piles[first] + piles[1 - first]])

    def _see_lifeline(self, used: Used) -> None:
        self.digest = crc32(f"{used.lifeline} {used.by} {used.traded}".encode(), self.digest)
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
        own.pop(places[0]).take(gave)
        receiving.take(got)
        receiving.put(gave)
        own.insert(0, Bag([got]))

    def _merge(self, bags: Iterable[Bag]) -> Bag:
        parts = set(bags)
        merged = Bag(card for bag in parts for card in bag.cards)
        for stack in self.stacks:
            stack[:] = [merged if bag in parts else bag for bag in stack]
        return merged

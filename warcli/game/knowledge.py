"""What a player may know. It is worked out from events alone, and is the same for both players.

Each place in a stack points to a bag: a group of cards whose order nobody has seen. The deal is one
bag that spans both stacks, and each shuffled pot is another. A bag has as many places as cards, and
the card in a place is always one of its bag's. Where bags cannot express where cards lie they are
merged. That forgets some of the order, but never who holds a card, and it never makes a belief false.
"""

from bisect import insort
from collections.abc import Iterable
from zlib import crc32

from warcli.game import moves
from warcli.game.cards import Card, rank_of
from warcli.game.events import Event, LifelineUsed, Round
from warcli.game.rules import P1, P2, SEATS, Lifeline, Pickup, Rules, Seat

_RANK_OF = bytes(map(rank_of, range(256)))


class Bag:
    """Cards in unknown order. Two bags with equal cards are still two bags.

    In a bag that spans both stacks, `held` has the cards that each seat is known to hold, if there are any.
    """

    __slots__ = ("cards", "held", "ranks")

    def __init__(self, cards: Iterable[Card]) -> None:
        self.cards = sorted(cards)
        self.ranks = bytes(self.cards).translate(_RANK_OF)  # all that the odds depend on, as a quick key
        self.held: tuple[list[Card], list[Card]] | None = None

    def take(self, card: Card, seat: Seat) -> None:
        index = self.cards.index(card)
        del self.cards[index]
        self.ranks = self.ranks[:index] + self.ranks[index + 1 :]
        if self.held and card in self.held[seat]:
            self.held[seat].remove(card)

    def put(self, card: Card) -> None:
        insort(self.cards, card)
        self.ranks = bytes(self.cards).translate(_RANK_OF)

    def unclaimed(self) -> list[Card]:
        """The cards that are not in `held`."""
        cards = self.cards.copy()
        for card in self.held[P1] + self.held[P2] if self.held else ():
            cards.remove(card)
        return cards

    def possible_for(self, seat: Seat) -> list[Card]:
        """The cards that may lie in that seat's places."""
        return sorted(self.held[seat] + self.unclaimed()) if self.held else self.cards


Stack = list[Bag]  # for each place, top first, the bag that its card is from


class Knowledge:
    """The bag of every place in both stacks, top first."""

    def __init__(self, rules: Rules, cards: Iterable[Card], sizes: tuple[int, int]) -> None:
        unseen = Bag(cards)
        self.stacks = ([unseen] * sizes[0], [unseen] * sizes[1])
        self.shared: Bag | None = unseen  # the one bag that spans both stacks
        self.events_seen = 0
        self.digest = 0  # a hash of the public history
        self._shuffled = rules.pickup is Pickup.SHUFFLED
        self._first_pile = [rules.pickup.first_pile(winner) for winner in SEATS]

    def see(self, event: Event) -> None:
        self.events_seen += 1
        if isinstance(event, Round):
            self._see_round(event)
        elif isinstance(event, LifelineUsed):
            self._see_lifeline(event)
        if self.shared:
            self._split_if_known(self.shared)

    def _see_round(self, played: Round) -> None:
        _, piles, winner, _ = played
        pot = piles[P1] + piles[P2]
        self.digest = crc32(bytes(pot), self.digest)
        for seat in SEATS:
            for card in piles[seat]:
                self.stacks[seat].pop(0).take(card, seat)
        if winner is None:
            return
        if self._shuffled:
            self.stacks[winner].extend([Bag(pot)] * len(pot))
        else:
            first = self._first_pile[winner]
            self.stacks[winner].extend([Bag([card]) for card in piles[first] + piles[1 - first]])

    def _see_lifeline(self, used: LifelineUsed) -> None:
        self.digest = crc32(f"{used.lifeline} {used.by} {used.traded}".encode(), self.digest)
        match used.lifeline:
            case Lifeline.SWAP:
                moves.swap(self.stacks[used.by])
            case Lifeline.TRADE:
                assert used.traded
                self._see_trade(used.by, *used.traded)
            case Lifeline.SHUFFLE:
                self._merge(self.stacks[used.by], used.by)

    def _see_trade(self, seat: Seat, gave: Card, got: Card) -> None:
        own, other = self.stacks[seat], self.stacks[1 - seat]
        # The cards above the given one move down a place, so the bags between its possible places merge.
        places = [place for place, bag in enumerate(own) if gave in bag.possible_for(seat)]
        self._merge(own[places[0] : places[-1] + 1], seat)
        receiving = self._merge([bag for bag in other if got in bag.possible_for(1 - seat)], 1 - seat)
        own.pop(places[0]).take(gave, seat)
        receiving.take(got, 1 - seat)
        receiving.put(gave)
        if receiving is self.shared:
            receiving.held = receiving.held or ([], [])
            receiving.held[1 - seat].append(gave)
        own.insert(0, Bag([got]))

    def known_in(self, bag: Bag, seat: Seat) -> list[Card]:
        """The cards that a player is known to hold, of a bag that has places in their stack."""
        if bag is not self.shared:
            return bag.cards
        return bag.held[seat] if bag.held else []

    def known_cards(self, seat: Seat) -> list[Card]:
        """All the cards that a player is known to hold."""
        return [card for bag in dict.fromkeys(self.stacks[seat]) for card in self.known_in(bag, seat)]

    def _merge(self, bags: list[Bag], seat: Seat) -> Bag:
        """Make one bag of these, which all have places in that seat's stack."""
        parts = dict.fromkeys(bags)
        merged = Bag(card for bag in parts for card in bag.cards)
        if self.shared in parts:
            own = [card for bag in parts for card in self.known_in(bag, seat)]
            other = self.known_in(self.shared, 1 - seat)
            merged.held = (own, other) if seat == P1 else (other, own)
            self.shared = merged
        for stack in self.stacks:
            stack[:] = [merged if bag in parts else bag for bag in stack]
        return merged

    def _split_if_known(self, shared: Bag) -> None:
        """Once one seat's cards in the shared bag are all known, the rest are the other's."""
        for seat in SEATS:
            known = self.known_in(shared, seat)
            if self.stacks[seat].count(shared) == len(known):
                for owner, own in ((seat, Bag(known)), (1 - seat, Bag(shared.possible_for(1 - seat)))):
                    self.stacks[owner][:] = [own if bag is shared else bag for bag in self.stacks[owner]]
                self.shared = None
                return

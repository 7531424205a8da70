"""The two stacks that a game starts from."""

from typing import NamedTuple

from warcli.errors import WarError
from warcli.game.cards import DECK, SUITS, Card, Pile, make_card, names, parse_face, split_cards
from warcli.game.randomness import Randomness
from warcli.game.rules import SEAT_NAMES

MAX_CARDS = 208
_LONGEST_TEXT = 10_000

_Face = tuple[int, int | None]


class Deal(NamedTuple):
    """A given deal, top card first. An empty side stands for `rest`."""

    p1: Pile
    p2: Pile

    def rest(self) -> list[Card]:
        """The cards that a `rest` side gets, before they are shuffled."""
        if self.p1 and self.p2:
            return []
        return [card for card in DECK if card not in self.p1 + self.p2]

    def __str__(self) -> str:
        return " / ".join(" ".join(names(side)) or "rest" for side in self)


def deal_stacks(deal: Deal | None, random: Randomness) -> tuple[Pile, Pile]:
    cards = list(DECK) if deal is None else deal.rest()
    random.shuffle(cards)
    if deal is None:
        return tuple(cards[0::2]), tuple(cards[1::2])
    return deal.p1 or tuple(cards), deal.p2 or tuple(cards)


def parse_deal(text: str) -> Deal:
    if len(text) > _LONGEST_TEXT:
        raise WarError(f"the deal is too long: it may have {MAX_CARDS} cards at most")
    if text.count("/") != 1:
        raise WarError("a deal is one text with one / between its two stacks, such as 'AS KH 7D / 3D 4D'")
    first, second = map(_parse_side, text.split("/"), SEAT_NAMES)
    if not first and not second:
        raise WarError("only one side of a deal can be 'rest': name the cards of the other")
    cards = _with_suits(first + second)
    deal = Deal(cards[: len(first)], cards[len(first) :])
    rest = deal.rest()
    if not ((first and second) or rest):
        raise WarError("no card is left for 'rest': the other side names the whole deck")
    if len(cards) + len(rest) > MAX_CARDS:
        raise WarError(f"the deal has {len(cards) + len(rest):,} cards: it may have {MAX_CARDS} at most")
    return deal


def _parse_side(text: str, seat_name: str) -> list[_Face]:
    words = split_cards(text)
    if not words:
        raise WarError(f"{seat_name} has no cards in the deal: give each side at least one, or 'rest'")
    if "rest" not in map(str.lower, words):
        return [parse_face(word) for word in words]
    if len(words) > 1:
        raise WarError("'rest' must stand alone on its side of the deal")
    return []


def _with_suits(faces: list[_Face]) -> Pile:
    """Give each card without a suit the first that its rank has nowhere else, or clubs."""
    taken = set(faces)
    cards = []
    for rank, suit in faces:
        if suit is None:
            suit = next((free for free in range(len(SUITS)) if (rank, free) not in taken), 0)
            taken.add((rank, suit))
        cards.append(make_card(rank, suit))
    return tuple(cards)

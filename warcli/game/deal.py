"""The two stacks that a game starts from."""

from typing import NamedTuple

from warcli.game.cards import (
    DECK,
    DECKS,
    RANKS,
    SUITS,
    Pile,
    make_card,
    names,
    parse_face,
    rank_of,
    split_cards,
)
from warcli.game.errors import WarError
from warcli.game.randomness import Randomness
from warcli.game.rules import P1, P2, SEAT_NAMES

MAX_CARDS = 208
_LONGEST_TEXT = 10_000
_LIST_MARKS = str.maketrans(dict.fromkeys("[]()'\"", " "))  # as in a stack copied from a replay or from JSON

_Face = tuple[int, int | None]


class Deal(NamedTuple):
    """A given deal, top card first. An empty side stands for `rest`."""

    p1: Pile
    p2: Pile
    shuffled: tuple[bool, bool] = (False, False)  # which sides begin with the word `shuffled`

    def sides(self, deck: int) -> list[tuple[Pile, bool]]:
        """Each side's cards before any shuffling, and whether they get shuffled."""
        named = self.p1 + self.p2
        return [
            (cards or tuple(card for card in DECKS[deck] if card not in named), shuffled or not cards)
            for cards, shuffled in zip((self.p1, self.p2), self.shuffled, strict=True)
        ]

    def __str__(self) -> str:
        return " / ".join(
            ("shuffled " if shuffled else "") + (" ".join(names(cards)) or "rest")
            for cards, shuffled in zip((self.p1, self.p2), self.shuffled, strict=True)
        )


def deal_stacks(deal: Deal | None, deck: int, random: Randomness) -> tuple[Pile, Pile]:
    if deal is None:
        cards = list(DECKS[deck])
        random.shuffle(cards)
        return tuple(cards[0::2]), tuple(cards[1::2])
    stacks = []
    for side, shuffled in deal.sides(deck):
        cards = list(side)
        if shuffled:
            random.shuffle(cards)
        stacks.append(tuple(cards))
    return stacks[P1], stacks[P2]


def parse_deal(text: str, deck: int = len(DECK)) -> Deal:
    if len(text) > _LONGEST_TEXT:
        raise WarError(f"the deal is too long: it may have {MAX_CARDS} cards at most")
    if text.count("/") != 1:
        raise WarError('a deal is one text with one / between its two stacks, such as "AS KH 7D / 3D 4D"')
    (first, shuffle_first), (second, shuffle_second) = map(_parse_side, text.split("/"), SEAT_NAMES)
    if not first and not second:
        raise WarError("only one side of a deal can be 'rest': name the cards of the other")
    cards = _with_suits(first + second)
    if (lowest := min(cards)) not in DECKS[deck]:
        raise WarError(
            f"the deal has a {RANKS[rank_of(lowest)]}, "
            f"but the ranks of a deck of {deck} go from {RANKS[rank_of(DECKS[deck][0])]} to A"
        )
    deal = Deal(cards[: len(first)], cards[len(first) :], (shuffle_first, shuffle_second))
    sizes = [len(side) for side, _ in deal.sides(deck)]
    if not all(sizes):
        raise WarError("no card is left for 'rest': the other side names the whole deck")
    if sum(sizes) > MAX_CARDS:
        raise WarError(f"the deal has {sum(sizes):,} cards: it may have {MAX_CARDS} at most")
    return deal


def _parse_side(text: str, seat_name: str) -> tuple[list[_Face], bool]:
    """The cards that a side names, and whether it starts with `shuffled`."""
    words = split_cards(text.translate(_LIST_MARKS))
    shuffled = bool(words) and words[0].lower() == "shuffled"
    if shuffled:
        del words[0]
    if not words:
        raise WarError(f"{seat_name} has no cards in the deal: give each side at least one, or 'rest'")
    if "shuffled" in map(str.lower, words):
        raise WarError("'shuffled' must be the first word of its side of the deal, and stand there once")
    if "rest" not in map(str.lower, words):
        return [parse_face(word, numbered=True) for word in words], shuffled
    if len(words) > 1:
        raise WarError("'rest' must stand alone on its side of the deal")
    return [], shuffled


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

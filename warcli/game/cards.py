"""Cards as small integers, `4 * rank + suit`, and their names."""

from collections.abc import Iterable

from warcli.game.errors import WarError
from warcli.game.user_text import listed, quoted

Card = int
Pile = tuple[Card, ...]

RANKS = ("2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A")
QUEEN, KING, ACE = map(RANKS.index, "QKA")
SUITS = ("C", "D", "H", "S")
NAMES = tuple(rank + suit for rank in RANKS for suit in SUITS)

_NUMBERED = {"11": "J", "12": "Q", "13": "K", "14": "A"}
_SPELLINGS = str.maketrans("♣♦♥♠♧♢♡♤,", "CDHSCDHS ", "\ufe0e\ufe0f")


def make_card(rank: int, suit: int) -> Card:
    return 4 * rank + suit


def rank_of(card: Card) -> int:
    """From 0 for a two to 12 for an ace."""
    return card >> 2


def suit_of(card: Card) -> int:
    return card & 3


DECK: Pile = tuple(make_card(rank, suit) for suit in range(len(SUITS)) for rank in range(len(RANKS)))


# A short deck lacks the lowest ranks.
DECKS = {size: tuple(card for card in DECK if card >= len(DECK) - size) for size in (52, 36, 32)}


def parse_deck(text: str) -> int:
    if (size := text.strip().lstrip("0")) not in map(str, DECKS):
        raise WarError(f"{quoted(text)} is not a deck: use {listed(list(map(str, DECKS)), 'or')} cards")
    return int(size)


def names(cards: Iterable[Card]) -> list[str]:
    return [NAMES[card] for card in cards]


def split_cards(text: str) -> list[str]:
    """Split at spaces and commas, and spell suit symbols as letters."""
    return text.translate(_SPELLINGS).split()


def parse_face(word: str, numbered: bool = False) -> tuple[int, int | None]:
    """The rank and, if it has one, the suit of one of `split_cards`' words. `numbered` allows 11 to 14."""
    rank, suit = word.upper(), None
    if rank.endswith(SUITS):
        rank, suit = rank[:-1], SUITS.index(rank[-1])
    if rank == "T":
        rank = "10"
    if numbered:
        rank = _NUMBERED.get(rank, rank)
    if rank not in RANKS:
        ranks = "2 to 10, J, Q, K, A" + (", or 2 to 14 with the ace as 14" if numbered else "")
        raise WarError(f"{quoted(word)} is not a card: write a rank ({ranks}) and a suit (C, D, H, S)")
    return RANKS.index(rank), suit


def parse_card(word: str) -> Card:
    rank, suit = parse_face(word)
    if suit is None:
        raise WarError(f"the card {quoted(word)} has no suit: add C, D, H or S")
    return make_card(rank, suit)

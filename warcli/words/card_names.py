"""Cards and chances as people say them."""

from collections import Counter
from collections.abc import Iterable, Sequence

from warcli.game.cards import RANKS, Card, rank_of, suit_of
from warcli.game.user_text import counted, listed
from warcli.words.text_style import red

SUIT_SYMBOLS = "♣♦♥♠"

_COURT = {"J": "jack", "Q": "queen", "K": "king", "A": "ace"}
_NUMBERS = {2: "two", 3: "three", 4: "four"}


def is_red(card: Card) -> bool:
    return SUIT_SYMBOLS[suit_of(card)] in "♦♥"


def face(card: Card) -> str:
    """A card as in `10♥`. Black suits keep the terminal's own colour, which shows on any background."""
    text = RANKS[rank_of(card)] + SUIT_SYMBOLS[suit_of(card)]
    return red(text) if is_red(card) else text


def faces(cards: Iterable[Card]) -> str:
    return " ".join(map(face, sorted(cards, reverse=True)))


def suits_of_aces(aces: Iterable[Card]) -> str:
    """Aces in few columns: `A♠♥`."""
    suits = "".join(face(card).replace("A", "") for card in sorted(aces, reverse=True))
    return suits and f"A{suits}"


def rank_name(rank: int) -> str:
    return _COURT.get(RANKS[rank], RANKS[rank])


def _with_article(card: str) -> str:
    return f"an {card}" if card.startswith(("ace", "8")) else f"a {card}"


def all_of(ranks: Sequence[int]) -> str:
    """Several cards in words, as in `two aces and a queen`."""
    return listed(
        [
            _with_article(rank_name(rank))
            if count == 1
            else f"{_NUMBERS.get(count, count)} {rank_name(rank)}s"
            for rank, count in Counter(ranks).items()
        ]
    )


def whole_percent(chance: float) -> int:
    """A chance in percent, which is 0 or 100 only if it is sure."""
    return round(100 * chance) if chance in (0, 1) else min(99, max(1, round(100 * chance)))


def how_often(in_ten: float) -> str:
    """Odds as `coming_war.in_ten` gives them: `3 times in 10`, or `under 1 time in 10` for 0.5."""
    if in_ten % 1:
        return "under 1 time in 10" if in_ten < 1 else "over 9 times in 10"
    return f"{counted(int(in_ten), 'time')} in 10"

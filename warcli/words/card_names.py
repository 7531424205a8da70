"""Cards and chances as people say them."""

from collections import Counter
from collections.abc import Iterable, Sequence

from warcli.game.cards import RANKS, Card, rank_of, suit_of
from warcli.game.user_text import counted, listed
from warcli.words.text_style import red

SUIT_SYMBOLS = "♣♦♥♠"

_COURT = {"J": "jack", "Q": "queen", "K": "king", "A": "ace"}
_NUMBERS = {2: "two", 3: "three", 4: "four"}
_ODDS = [(1, 2), (2, 5), *((1, times) for times in (3, 4, 5, 6, 8, 10, 15, 20))]
_RARE = 0.04  # a smaller chance is told as "hardly ever"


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


def all_of(ranks: Sequence[int]) -> str:
    """Several cards in words, as in `two aces and queen`."""
    return listed(
        [
            rank_name(rank) if count == 1 else f"{_NUMBERS.get(count, count)} {rank_name(rank)}s"
            for rank, count in Counter(ranks).items()
        ]
    )


def whole_percent(chance: float) -> int:
    """A chance in percent, which is 0 or 100 only if it is sure."""
    return round(100 * chance) if chance in (0, 1) else min(99, max(1, round(100 * chance)))


def how_often(chance: float) -> str:
    """A chance as the nearest simple fraction: `3 times in 4` for 0.74."""
    if chance in (0, 1):
        return "every time" if chance else "never"
    rarer = min(chance, 1 - chance)
    if rarer < _RARE:
        return "nearly every time" if chance > 0.5 else "hardly ever"
    times, out_of = min(_ODDS, key=lambda each: abs(each[0] / each[1] - rarer))
    return f"{counted(times if chance < 0.5 else out_of - times, 'time')} in {out_of}"

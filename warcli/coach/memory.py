"""What can be remembered of a position: what may lie where, and how the next war would be laid."""

from collections import Counter
from collections.abc import Iterable
from math import comb
from typing import NamedTuple

from warcli.game.cards import RANKS, rank_of
from warcli.game.knowledge import Bag, Stack
from warcli.game.rules import P1, P2, SEATS, Seat, ShortWar
from warcli.game.view import View

QUEEN = RANKS.index("Q")
MOST_NAMED = 3  # ranks that may lie in one place; more make an unknown card

_WORTH_A_MENTION = 0.25  # the chance from which a card that may lie somewhere is named


class HighCards(NamedTuple):
    """The aces, kings and queens in some places, as ranks, best first."""

    sure: list[int]  # once for each card
    maybe: list[int]  # once for each other rank that is fairly likely to be there


class Layout(NamedTuple):
    """How a war that starts with the next round would be laid."""

    chance: float
    short: Seat | None  # who would lose it for want of cards
    deciding: tuple[int, int]  # each player's place; those between the top and it lie face down


def possible(bags: Iterable[Bag]) -> list[int]:
    """The ranks that may lie in any of these places, lowest first."""
    return sorted({rank for bag in set(bags) for rank in bag.ranks})


def tie_chance(own: Bag, other: Bag) -> float:
    same = own is other
    return sum(other.ranks.count(rank) - same for rank in own.ranks) / (
        len(own.ranks) * (len(other.ranks) - same)
    )


def high_cards(places: Stack) -> HighCards:
    sure, missing = list[int](), dict.fromkeys(range(QUEEN, len(RANKS)), 1.0)
    for bag, inside in Counter(places).items():
        size = len(bag.ranks)
        for rank in missing:
            count = bag.ranks.count(rank)
            sure += [rank] * (count - (size - inside))  # those that the bag's other places have no room for
            missing[rank] *= comb(size - count, inside) / comb(size, inside)
    maybe = [rank for rank, chance in missing.items() if 0 < chance <= 1 - _WORTH_A_MENTION]
    return HighCards(sorted(sure, reverse=True), maybe[::-1])


def held_high_cards(view: View, seat: Seat) -> list[int]:
    """The aces, kings and queens that a player is known to hold, best first."""
    by_place = Counter(high_cards(view.knowledge.stacks[seat]).sure)
    by_owner = Counter(rank for rank in map(rank_of, view.knowledge.held_by(seat)) if rank >= QUEEN)
    return sorted((by_place | by_owner).elements(), reverse=True)


def unplaced(view: View) -> list[int]:
    """The aces, kings and queens that either player could hold."""
    left = Counter(rank for bag in set().union(*view.knowledge.stacks) for rank in bag.ranks if rank >= QUEEN)
    for seat in SEATS:
        left.subtract(held_high_cards(view, seat))
    return sorted(left.elements(), reverse=True)


def too_short(view: View) -> Seat | None:
    """Who would lose the game by a tie in the next round, for want of cards."""
    fewer = P1 if view.sizes[P1] < view.sizes[P2] else P2
    needed = min(view.rules.war_cards + 2, (sum(view.sizes) + 1) // 2)
    return fewer if view.rules.short_war is ShortWar.LOSE and view.sizes[fewer] < needed else None


def next_war(view: View) -> Layout | None:
    """None if the top cards cannot tie."""
    first, second = view.knowledge.stacks
    if not (chance := tie_chance(first[0], second[0])):
        return None
    places = view.rules.war_cards + 2
    return Layout(chance, too_short(view), (min(places, len(first)) - 1, min(places, len(second)) - 1))

"""The facts of one war that has yet to be fought, as a player can remember them.

Both players lay the same number of cards, so each place of one stack meets the same place of the other. A tie
at place `t` puts the next `war_cards` places face down, and the place after those decides.
"""

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from warcli.game import moves
from warcli.game.cards import ACE, KING, QUEEN, RANKS
from warcli.game.knowledge import Bag, Stack
from warcli.game.rules import Lifeline, Option, Seat, ShortWar
from warcli.game.view import View
from warcli.model.evaluation import Evaluation

LIKELY = 0.2  # a war with a smaller chance is not in sight; two unknown cards tie with 0.06
MOST_NAMED = 4  # ranks that may lie in one place; more make an unknown card

# The rule of thumb, which docs/bot.py plays.
WORTH_A_LIFELINE = 0.25  # aces
IN_ACES = {ACE: 1.0, KING: 0.4, QUEEN: 0.2}

_WORTH_A_MENTION = 0.3  # of a high card that is expected in a pile, beyond those that are sure


class HighCards(NamedTuple):
    """The aces, kings and queens in some places, as ranks, best first."""

    sure: list[int]  # once for each card
    maybe: list[int]  # once for each rank of which one more is fairly likely


class Army(NamedTuple):
    """What one player would lay."""

    face_down: int  # how many cards
    hidden: HighCards  # among those
    at_stake: HighCards  # among all that are laid
    decider: list[int]  # the ranks that the deciding card may have, or none if it is unknown
    is_short: bool  # too few cards to fight, so the tie itself loses the game
    is_all_in: bool  # the whole stack is laid, so losing the war loses the game

    @property
    def aces(self) -> float:
        """What it has to lose, by the rule of thumb. The game itself counts as one ace."""
        if self.is_all_in:
            return 1.0
        return (
            sum(map(IN_ACES.__getitem__, self.at_stake.sure))
            + sum(map(IN_ACES.__getitem__, self.at_stake.maybe)) / 2
        )


class War(NamedTuple):
    """For one of its players."""

    started_by: Option  # the lifeline that would bring it about, or None if it comes as the cards lie
    places: range  # where it may start: one place, or two where two pairs meet
    ties: list[int]  # the ranks that would tie
    own: Army
    other: Army
    chances: dict[Option, float]  # of a war at those places, after each choice
    gains: dict[Option, float]  # what such a war adds to the chance of winning, times its chance
    won: float  # the chance of winning it, if it comes

    @property
    def chance(self) -> float:
        return self.chances[self.started_by]

    @property
    def aces(self) -> float:
        """What fighting it is expected to gain, by the rule of thumb."""
        return self.won * self.other.aces - (1 - self.won) * self.own.aces

    @property
    def is_plain(self) -> bool:
        """Whether the cards that can be named tell who is likely to win it."""
        if self.own.is_short or self.other.is_short:
            seen = float(self.other.is_short)
        else:
            any_card = range(len(RANKS))
            meetings = [(a, b) for a in self.own.decider or any_card for b in self.other.decider or any_card]
            seen = sum((a > b) + (a == b) / 2 for a, b in meetings) / len(meetings)
        return abs(seen - self.won) < 0.25


def meeting(view: View, seat: Seat, option: Option) -> tuple[Stack, Stack, range] | None:
    """Both stacks after a choice, and where that choice makes a war likely. This needs no evaluation."""
    own, other = view.knowledge.stacks[seat], view.knowledge.stacks[1 - seat]
    match option:
        case None:
            start = 0
        case Lifeline.SWAP:
            own, start = own.copy(), 0
            moves.swap(own)
        case Lifeline.TRADE:  # the likeliest order: a new card on top, and the next ones a place further down
            own, start = [Bag([]), *own[:-1]], 1
        case Lifeline.SHUFFLE:
            return None
    if start >= min(view.sizes) or _tie_chance(own[start], other[start]) < LIKELY:
        return None
    pairs = all(
        len(each[start].cards) == 2 == each[start : start + 2].count(each[start]) for each in (own, other)
    )
    # Of two equal pairs, the second cards tie only if the first did.
    return own, other, range(start, start + 1 + (pairs and own[start].ranks != other[start].ranks))


def war_after(view: View, evaluation: Evaluation, option: Option) -> War | None:
    """The war that is in sight after a choice."""
    if not (found := meeting(view, evaluation.seat, option)):
        return None
    own, other, places = found
    rounds = {each: value.rounds[places.start : places.stop] for each, value in evaluation.choices.items()}
    chances = {each: sum(one.reached * one.tie for one in ahead) for each, ahead in rounds.items()}
    if chances[option] < LIKELY:
        return None
    ties = sorted(set(own[places.start].ranks) & set(other[places.start].ranks))
    return War(
        option,
        places,
        ties,
        _army(view, own, places, ties),
        _army(view, other, places, ties),
        {each: round(chance, 6) for each, chance in chances.items()},
        {each: round(sum(one.war_gain for one in ahead), 6) for each, ahead in rounds.items()},
        round(sum(one.reached * one.tie * one.war_won for one in rounds[option]) / chances[option], 6),
    )


def possible(bags: Iterable[Bag]) -> list[int]:
    """The ranks that may lie in any of these places, lowest first, or none if they are too many to name."""
    ranks = sorted({rank for bag in bags for rank in bag.ranks})
    return ranks if len(ranks) <= MOST_NAMED else []


def _tie_chance(own: Bag, other: Bag) -> float:
    same = own is other  # one card cannot lie in both places
    ties = sum(other.ranks.count(rank) - same for rank in own.ranks)
    return ties / (len(own.ranks) * (len(other.ranks) - same))


def _army(view: View, stack: Stack, places: range, ties: list[int]) -> Army:
    rules, size = view.rules, len(stack)
    needed = rules.war_cards + 2
    piles = [_pile(stack, start, needed, rank) for start in places for rank in ties]
    # After a first round, the end of a short stack may hold cards that have only just been won.
    is_decider_known = places[-1] == 0 or places[-1] + needed <= size
    sure, maybe = _high_cards([pile[1:-1] for pile in piles])
    return Army(
        face_down=max(0, min(needed, size) - 2),
        hidden=HighCards(sure, [rank for rank in maybe if rank > QUEEN and rank not in sure]),
        at_stake=_high_cards(piles),
        decider=possible(pile[-1] for pile in piles) if is_decider_known else [],
        is_short=rules.short_war is ShortWar.LOSE and size < needed and 2 * size < sum(view.sizes),
        is_all_in=size <= needed,
    )


def _pile(stack: Stack, start: int, size: int, tie: int) -> Stack:
    """The places that are laid, if the first of them holds a card of this rank."""
    first = stack[start]
    at = first.ranks.index(tie)
    rest = Bag(first.cards[:at] + first.cards[at + 1 :])
    return [
        Bag([first.cards[at]]),
        *(rest if bag is first else bag for bag in stack[start + 1 : start + size]),
    ]


def _high_cards(piles: list[Stack]) -> HighCards:
    """For a pile that is any one of these."""
    found = HighCards([], [])
    for rank in reversed(range(QUEEN, len(RANKS))):
        least, expected = zip(*(_count(pile, rank) for pile in piles), strict=True)
        found.sure.extend([rank] * min(least))
        if sum(expected) / len(piles) - min(least) >= _WORTH_A_MENTION:
            found.maybe.append(rank)
    return found


def _count(pile: Stack, rank: int) -> tuple[int, float]:
    """How many cards of a rank lie in these places: at least, and on average."""
    least, expected = 0, 0.0
    for bag, inside in Counter(pile).items():
        count, size = bag.ranks.count(rank), len(bag.ranks)
        least += max(0, count - (size - inside))  # those that the bag's other places have no room for
        expected += count * inside / size
    return least, expected

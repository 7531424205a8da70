"""The facts of one war that has yet to be fought, as a player can remember them.

Both players lay the same number of cards, so each place of one stack meets the same place of the other. A tie
at place `t` puts the next `war_cards` places face down, and the place after those decides.
"""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from warcli.game import moves
from warcli.game.cards import QUEEN, RANKS
from warcli.game.knowledge import Bag, Stack
from warcli.game.rules import Lifeline, Option, Seat, ShortWar
from warcli.game.view import View
from warcli.model.evaluation import Evaluation

LIKELY = 0.2  # a war with a smaller chance is not in sight; two unknown cards tie with 0.06
MOST_NAMED = 4  # if more ranks than this may lie in one place, they are told as a range
ANY_CARD = list(range(len(RANKS)))
_WIDEST_RANGE = 10  # a range of more ranks than this is told as "any card"
# By how much a war's odds may differ from those of its deciding cards, and of their picture.
_PLAIN, _NEARLY_PLAIN = 0.12, 0.25
_GAME_ENDING_TIE = 0.1  # a likelier second tie, for which somebody is too short, is what the war is about
_JUST_AFTER = 2  # a bad war that comes within this many rounds of a dodge has only been put off
_WORTH_A_MENTION = 0.4  # an unsure high card is named if a pile holds this many more of it on average


class HighCards(NamedTuple):
    """The aces, kings and queens in some places, as ranks, best first."""

    sure: list[int]  # once for each card
    maybe: list[int]  # an ace or a king, if there is fairly likely to be one more

    @property
    def is_best_unsure(self) -> bool:
        return max(self.maybe, default=0) > max(self.sure, default=0)


class WarPile(NamedTuple):
    """What one player would lay."""

    first: list[int]  # the ranks that the card which may tie can have
    face_down: int  # how many cards
    hidden: HighCards  # the high cards among the face-down ones
    last_down: list[int]  # the two ranks of the last face-down card, if it is a pair with the deciding card
    at_stake: HighCards  # the high cards among all that are laid
    decider: list[int]  # the ranks that the deciding card may have, as `possible` gives them
    is_short: bool  # too few cards to fight, so the tie itself loses the game
    is_all_in: bool  # the whole stack is laid, so losing the war loses the game


class War(NamedTuple):
    """A war that may come, as one of its players sees it."""

    started_by: Option  # the lifeline that would bring it about, or None if it comes as the cards lie
    places: range  # where it may start: one place, or two where two pairs meet
    ties: list[int]  # the ranks that would tie
    own: WarPile
    other: WarPile
    chances: dict[Option, float]  # after each choice, the chance of a war at those places
    gains: dict[Option, float]  # what such a war adds to the chance of winning, times its chance
    next_wars: dict[Option, float]  # like `gains`, for a war that is likely just beyond those places
    won: float  # the chance of winning it, if it comes
    is_plain: bool  # the cards that are shown tell who is likely to win it, and what that would mean

    @property
    def chance(self) -> float:
        return self.chances[self.started_by]

    @property
    def at_risk(self) -> WarPile:
        """The opponent's pile in a trap, and the player's own in a war that could be dodged."""
        return self.other if self.started_by else self.own

    @property
    def chance_taken(self) -> float:
        """The chance that the war comes, and takes the pile that is `at_risk`."""
        return round(self.chance * (self.won if self.started_by else 1 - self.won), 6)

    @property
    def is_vague(self) -> bool:
        """Whether a player would have to guess at the best card at stake, or at a card that decides."""
        if self.own.is_short or self.other.is_short:
            return False
        return ANY_CARD in (self.own.decider, self.other.decider) or self.at_risk.at_stake.is_best_unsure

    def gain(self, lifeline: Lifeline) -> float:
        """What a lifeline adds to the chance of winning through this war alone."""
        return round(self.gains[lifeline] - self.gains[None], 6)


def meeting(view: View, seat: Seat, option: Option) -> tuple[Stack, Stack, range] | None:
    """Both stacks after a choice, and where that choice makes a war likely. This needs no evaluation."""
    stacks = view.knowledge.stacks
    own, other = stacks[seat], stacks[1 - seat]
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
    rounds = {each: value.lookahead.rounds(places) for each, value in evaluation.choices.items()}
    chances = {each: sum(one.reached * one.tie for one in ahead) for each, ahead in rounds.items()}
    gains = {each: sum(one.war_gain for one in ahead) for each, ahead in rounds.items()}
    if chances[option] < LIKELY:
        return None
    won = sum(one.reached * one.tie * one.war_won for one in rounds[option]) / chances[option]
    if option is Lifeline.TRADE:  # the forecast overlooks that it may take the very card that was to tie
        chances[option] *= 1 - 1 / len(other)
        gains[option] *= 1 - 1 / len(other)
    ties = sorted(set(own[places.start].ranks) & set(other[places.start].ranks))
    laid = view.rules.war_cards + 2
    piles = [[_laid(stack, start, laid, rank) for start in places for rank in ties] for stack in (own, other)]
    first, second = (_war_pile(view, *each, places) for each in zip((own, other), piles, strict=True))
    deciders = [(mine[-1], theirs[-1]) for mine, theirs in zip(*piles, strict=True)]
    is_plain = _is_plain(won, first, second, deciders, can_fight_twice=min(view.sizes) >= 2 * laid - 1)
    if not (first.is_short or second.is_short) and 0 < places[-1] > min(view.sizes) - laid:
        is_plain = False  # the first round would change who is short
    if option is Lifeline.TRADE and not second.is_short and len(own) < 2 * laid - 1:
        is_plain = False  # the card that is given would more likely than not come from among those shown
    next_wars = _next_wars(evaluation, places.stop)
    chances, gains = ({each: round(value, 6) for each, value in one.items()} for one in (chances, gains))
    return War(option, places, ties, first, second, chances, gains, next_wars, round(won, 6), is_plain)


def possible(bags: Iterable[Bag]) -> list[int]:
    """The ranks that may lie in any of these places, as a player is told them: a few, a range, or all."""
    ranks = sorted({rank for bag in bags for rank in bag.ranks})
    if len(ranks) <= MOST_NAMED:
        return ranks
    return ANY_CARD[ranks[0] : ranks[-1] + 1] if ranks[-1] - ranks[0] < _WIDEST_RANGE else ANY_CARD


def _next_wars(evaluation: Evaluation, start: int) -> dict[Option, float]:
    gains = {}
    for choice, value in evaluation.choices.items():
        ahead = value.lookahead.rounds(range(start, start + _JUST_AFTER))
        if likely := [each.war_gain for each in ahead if each.reached * each.tie >= LIKELY]:
            gains[choice] = round(sum(likely), 6)
    return gains


def _is_plain(
    won: float, own: WarPile, other: WarPile, deciders: list[tuple[Bag, Bag]], can_fight_twice: bool
) -> bool:
    """See `War.is_plain`. `deciders` has both deciding cards, for each way in which the war may start."""
    if own.is_short or other.is_short:
        return abs(won - other.is_short) < _NEARLY_PLAIN
    second_ties = [_tie_chance(*both) for both in deciders]
    if max(second_ties) >= 0.5:  # a second war would decide it
        return False
    if max(second_ties) >= _GAME_ENDING_TIE and not (can_fight_twice or own.is_all_in or other.is_all_in):
        return False
    by_deciders = sum(_wins(mine.ranks, theirs.ranks) for mine, theirs in deciders) / len(deciders)
    return abs(won - by_deciders) < _PLAIN and abs(won - _wins(own.decider, other.decider)) < _NEARLY_PLAIN


def _wins(own: Sequence[int], other: Sequence[int]) -> float:
    return sum((a > b) + (a == b) / 2 for a in own for b in other) / (len(own) * len(other))


def _tie_chance(own: Bag, other: Bag) -> float:
    same = own is other  # one card cannot lie in both places
    ties = sum(map(other.ranks.count, own.ranks)) - (len(own.ranks) if same else 0)
    return ties / (len(own.ranks) * (len(other.ranks) - same))


def _war_pile(view: View, stack: Stack, piles: list[Stack], places: range) -> WarPile:
    rules, size = view.rules, len(stack)
    needed = rules.war_cards + 2
    first, decider = possible([stack[places.start]]), possible(pile[-1] for pile in piles)
    # After a first round, a short stack may end in cards that it has just won.
    if 0 < places[-1] > size - needed:
        decider = ANY_CARD
    # A high card that is in the war only if it decides it will hardly be lost.
    laid, before_decider = _high_cards(piles).sure, _high_cards([pile[:-1] for pile in piles])
    more = [rank for rank in before_decider.maybe if before_decider.sure.count(rank) == laid.count(rank)]
    at_stake = HighCards(laid, more)
    sure, maybe = _high_cards([pile[1:-1] for pile in piles])
    is_pair = all(len(pile) > 2 and pile[-2] is pile[-1] and len(pile[-1].cards) == 2 for pile in piles)
    last_down = decider if is_pair and len(decider) == 2 and decider[-1] >= QUEEN else []
    # A card that is at stake is always in the picture.
    shown = {*sure, *(rank for ranks in (first, decider) if len(ranks) <= MOST_NAMED for rank in ranks)}
    maybe = sorted({*maybe, *{*at_stake.sure, *at_stake.maybe} - shown} - {*sure, *last_down}, reverse=True)
    return WarPile(
        first,
        face_down=max(0, min(needed, size) - 2),
        hidden=HighCards(sure, maybe),
        last_down=last_down,
        at_stake=at_stake,
        decider=decider,
        is_short=rules.short_war is ShortWar.LOSE and size < needed and 2 * size < sum(view.sizes),
        is_all_in=size <= needed,
    )


def _laid(stack: Stack, start: int, size: int, tie: int) -> Stack:
    """The places that are laid, if the first of them holds a card of this rank."""
    first = stack[start]
    at = first.ranks.index(tie)
    rest = Bag(first.cards[:at] + first.cards[at + 1 :])
    return [
        Bag([first.cards[at]]),
        *(rest if bag is first else bag for bag in stack[start + 1 : start + size]),
    ]


def _high_cards(piles: list[Stack]) -> HighCards:
    """The high cards in a pile that may be any one of these."""
    found = HighCards([], [])
    for rank in reversed(range(QUEEN, len(RANKS))):
        least, expected = zip(*(_count(pile, rank) for pile in piles), strict=True)
        found.sure.extend([rank] * min(least))
        if sum(expected) / len(piles) - min(least) >= _WORTH_A_MENTION and rank > QUEEN:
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

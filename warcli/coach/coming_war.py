"""A war that has yet to be fought, as a decision shows it: what is at stake, and the odds after each choice.

Both players lay the same number of cards, so each place of one stack meets the same place of the other. A tie
at place `t` puts the next `war_cards` places face down, and the place after those decides. A pair is a bag
of two cards, such as the pot of one round.
"""

from collections import Counter
from statistics import fmean
from typing import NamedTuple

from warcli.game import moves
from warcli.game.cards import ACE, KING, QUEEN
from warcli.game.knowledge import Bag, Stack
from warcli.game.rules import Lifeline, Option, Seat, ShortWar
from warcli.game.view import View
from warcli.model.evaluation import Evaluation
from warcli.model.material import material_for

_LIKELY = 0.15  # a war with a smaller chance is not in sight; two unknown cards tie with 0.06
_LEAST_ROUNDS = 2  # the odds cover this many rounds, so that a war which is only put off still counts
_FEWEST_CARDS = 5  # in a smaller stack, each card that is turned says too much about the next
_LIKELY_ACE = 0.4  # an unsure ace is named if the pile holds this many on average


class Stake(NamedTuple):
    """The pile that a war may take."""

    cards: list[int]  # the ranks of its aces, kings and queens, best first
    is_ace_unsure: bool  # its one ace is only likely to be in it
    is_the_game: bool  # it is the whole stack
    is_short: bool  # it has too few cards to fight, so the tie itself loses the game


class War(NamedTuple):
    """A war to dodge, in which the chooser's pile is at stake, or a trap for the opponent's."""

    started_by: Option  # the lifeline that sets the trap, or None for a war that comes as the cards lie
    places: range  # where it may start: one place, or two where two pairs meet
    tie: int  # a rank that may tie
    is_certain: bool
    stake: Stake
    odds: dict[Option, float]  # after each choice, how many times in 10 a war goes against the stake's owner

    @property
    def rounds(self) -> int:
        """How many rounds the odds cover."""
        return max(_LEAST_ROUNDS, self.places.stop)

    @property
    def lifelines(self) -> list[Lifeline]:
        """Those that dodge the war or set the trap, best odds first, and else in the order of their keys."""
        odds = self.odds
        if self.started_by:
            has_best_odds = max(odds, key=odds.__getitem__) is self.started_by
            return [self.started_by] if has_best_odds else []
        return sorted((each for each in odds if each and odds[each] < odds[None]), key=odds.__getitem__)


def in_ten(chance: float) -> float:
    """A chance as so many times in 10. Only what is sure gives 0 or 10, and nearly so gives 0.5 or 9.5."""
    return 10 * chance if chance in (0, 1) else min(9.5, max(0.5, round(10 * chance)))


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
    if start >= min(view.sizes):
        return None
    tie, _ = material_for(view.cards, view.rules).tie_and_gain(own[start].ranks, other[start].ranks)
    if tie < _LIKELY:
        return None
    # Of two equal pairs, the second cards tie only if the first did.
    may_tie_next = _is_pair(own, start) and _is_pair(other, start) and own[start].ranks != other[start].ranks
    return own, other, range(start, start + 1 + may_tie_next)


def war_after(view: View, evaluation: Evaluation, option: Option) -> War | None:
    """The war that is in sight after a choice."""
    if not (found := meeting(view, evaluation.seat, option)):
        return None
    own, other, places = found
    chance = sum(each.war for each in evaluation.choices[option].lookahead.rounds(places))
    if chance < _LIKELY:
        return None
    ties = sorted(set(own[places.start].ranks) & set(other[places.start].ranks))
    stake = _stake(view, other if option else own, places, ties)
    war = War(option, places, ties[0], round(chance, 6) == 1, stake, odds={})
    for choice, value in evaluation.choices.items():
        ahead = value.lookahead.rounds(range(war.rounds))
        taken = sum(each.war * (each.war_won if option else 1 - each.war_won) for each in ahead)
        is_trap_by_trade = option is Lifeline.TRADE and choice is option
        if is_trap_by_trade:  # the forecast overlooks that it may take the very card that was to tie
            taken *= 1 - 1 / len(other)
        war.odds[choice] = in_ten(min(1, taken))
    return war


def are_odds_true(view: View, seat: Seat) -> bool:
    """False where the odds would mislead, by taking cards that depend on each other as independent."""
    own, other = view.knowledge.stacks[seat], view.knowledge.stacks[1 - seat]
    swapped = own.copy()
    moves.swap(swapped)
    return len(own) >= _FEWEST_CARDS and not any(
        _tie_gives_away_a_card(one, another, view.rules.war_cards + 1)
        for mine in (own, swapped)
        for one, another in ((mine, other), (other, mine))
    )


def _tie_gives_away_a_card(stack: Stack, other: Stack, to_decider: int) -> bool:
    """Whether a card of a pair may tie soon, and the other one then decide that war, or start the next."""
    soon = zip(range(_LEAST_ROUNDS), stack, other, strict=False)
    may_tie = [place for place, bag, met in soon if len(bag.cards) == 2 and set(bag.ranks) & set(met.ranks)]
    has_a_decider = [place for place in may_tie if place + to_decider < len(stack)]
    decides = any(stack[place] is stack[place + to_decider] for place in has_a_decider)
    # Two pairs that meet are no trouble, because the model knows of those.
    starts_the_next = may_tie == [0, 1] and _is_pair(stack, 0) and not _is_pair(other, 0)
    return decides or starts_the_next


def _is_pair(stack: Stack, start: int) -> bool:
    """Whether this place and the next hold the two cards of one bag."""
    bag = stack[start]
    return len(bag.cards) == 2 and stack[start : start + 2] == [bag, bag]


def _stake(view: View, stack: Stack, places: range, ties: list[int]) -> Stake:
    """What this stack lays, wherever the war starts and whichever rank ties."""
    laid = view.rules.war_cards + 2
    piles = [_laid(stack, start, laid, rank) for start in places for rank in ties]
    cards = [rank for rank in (ACE, KING, QUEEN) for _ in range(min(_at_least(pile, rank) for pile in piles))]
    # An ace that is in the war only if it decides it will hardly be lost.
    aces = fmean(sum(bag.ranks.count(ACE) / len(bag.ranks) for bag in pile[:-1] or pile) for pile in piles)
    is_ace_unsure = ACE not in cards and aces >= _LIKELY_ACE
    return Stake(
        [ACE, *cards] if is_ace_unsure else cards,
        is_ace_unsure,
        is_the_game=len(stack) <= laid,
        is_short=len(stack) < laid and view.rules.short_war is ShortWar.LOSE,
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


def _at_least(pile: Stack, rank: int) -> int:
    """How many cards of a rank must lie in these places, since their bags' other places have no room."""
    return sum(
        max(0, bag.ranks.count(rank) - (len(bag.ranks) - inside)) for bag, inside in Counter(pile).items()
    )

"""What is at stake, what each lifeline would do, and why `hard` would choose as it does. All in figures."""

from enum import Enum, auto
from statistics import fmean
from typing import NamedTuple

from warcli.analysis.judge import SHUFFLE, TRADE, Judge
from warcli.analysis.memory import QUEEN, HighCards, high_cards, possible, tie_chance
from warcli.analysis.stacks import Stack
from warcli.game.cards import rank_of
from warcli.game.knowledge import Bag
from warcli.game.rules import Lifeline, Seat
from warcli.game.view import View


class War(NamedTuple):
    """A war that may come, for the player who is advised."""

    chance: float
    won: float  # the chance of winning it
    unfought: bool  # one side has too few cards, so that it ends the game
    own: HighCards  # what each side would have in it
    other: HighCards


class Pairing(NamedTuple):
    """Two places that meet, as the ranks that may lie in each."""

    place: int  # 0 for the next round
    own: list[int]
    other: list[int]
    war: War | None

    @property
    def loss(self) -> tuple[int, int] | None:
        """The best own high card that can be beaten here, and the card that would beat it."""
        return _capture(self.own, self.other)

    @property
    def catch(self) -> tuple[int, int] | None:
        return _capture(self.other, self.own)


class Why(Enum):
    DODGES = auto()  # a pairing as things lie
    ARRANGES = auto()  # a pairing that the lifeline brings about
    EXCHANGE = auto()  # the other's cards are better on average
    NOTHING_TO_GAIN = auto()
    WORTH_MORE_SAVED = auto()


class Advice(NamedTuple):
    """What `hard` would do, and the largest part of its reason."""

    lifeline: Lifeline | None  # None for a flip
    why: Why
    pairing: Pairing  # the one that the reason is about, or else the next round's
    weighed: Lifeline | None = None  # the lifeline that the figures are for
    gain: float = 0
    saved: float = 0  # what it is worth if it is kept


def deciders(view: View) -> list[Seat]:
    """The people who have something to think about before the next round."""
    if not view.in_play:
        return []
    return [seat for seat in view.people if view.lifelines(seat) and Judge(view, seat).is_decision()]


def advise(judge: Judge) -> Advice:
    best = judge.best()
    if best is None and not judge.is_decision():
        return Advice(None, Why.NOTHING_TO_GAIN, pairing(judge))
    weighed = best or max(judge.held, key=lambda kind: judge.option(kind).value)
    gain, saved = judge.option(weighed).gain, judge.option(None).saved - judge.option(weighed).saved
    if best is None:
        return Advice(None, Why.WORTH_MORE_SAVED, pairing(judge), weighed, gain, saved)

    before, after = judge.gains(None), judge.gains(best)
    known = range(min(len(judge.own), len(judge.other), len(before)))
    place = max(known, key=lambda each: (after[each] - before[each]) * (1 if each else 2))  # now is clearest
    if best is TRADE and judge.exchange > after[place] - before[place]:
        return Advice(best, Why.EXCHANGE, pairing(judge), best, gain, saved)
    if -before[place] >= after[place] or (best is SHUFFLE and place):
        return Advice(best, Why.DODGES, pairing(judge, None, place), best, gain, saved)
    return Advice(best, Why.ARRANGES, pairing(judge, best, place), best, gain, saved)


def pairing(judge: Judge, lifeline: Lifeline | None = None, place: int = 0) -> Pairing:
    """What would meet at a place after a choice. After a trade a later pairing is likely, but not sure."""
    own, other = judge.own, judge.other
    if lifeline is SHUFFLE:
        chance = fmean(tie_chance(bag, other[place]) for bag in own)
        own = [_merged(own)] * len(own)
    elif lifeline is TRADE and not place:
        # If their top card is the one taken, it meets the card that was given for it.
        given = fmean(tie_chance(bag, other[0]) for bag in own)
        chance = fmean([given, *(tie_chance(bag, other[0]) for bag in other[1:])])
        own = [_merged(other), *own[:-1]]
    else:
        own = judge.stack_after(lifeline) if lifeline else own
        chance = tie_chance(own[place], other[place])
        if lifeline is TRADE:
            chance *= (1 - place / len(own)) * (1 - 1 / len(other))
    war = _war(judge, own, other, place, chance, certain=lifeline is not TRADE) if chance else None
    return Pairing(place, possible(own[place : place + 1]), possible(other[place : place + 1]), war)


def _war(judge: Judge, own: Stack, other: Stack, place: int, chance: float, certain: bool) -> War:
    laid = [stack[place : place + judge.odds.war_places] for stack in (own, other)]
    ties = set(own[place].ranks) & set(other[place].ranks)
    stakes = [_at_stake(places, ties, certain) for places in laid]
    if judge.odds.somebody_short and not place:
        return War(chance, float(len(own) > len(other)), True, *stakes)
    return War(chance, judge.odds.war_won(own, other, place), False, *stakes)


def _at_stake(laid: Stack, ties: set[int], certain: bool) -> HighCards:
    if ties and laid.count(laid[0]) == 1:  # of the top card's bag, only a card that ties is in the war
        laid = [Bag(card for card in laid[0].cards if rank_of(card) in ties), *laid[1:]]
    sure, maybe = high_cards(laid)
    return HighCards(sure, maybe) if certain else HighCards([], sorted({*sure, *maybe}, reverse=True))


def _merged(stack: Stack) -> Bag:
    return Bag(card for bag in set(stack) for card in bag.cards)


def _capture(losing: list[int], winning: list[int]) -> tuple[int, int] | None:
    beaten = [rank for rank in losing if QUEEN <= rank < winning[-1]]
    return (beaten[-1], winning[-1]) if beaten else None

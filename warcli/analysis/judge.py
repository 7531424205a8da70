"""What each lifeline would gain now, against what it is worth if saved."""

from collections import Counter
from functools import cached_property
from math import copysign
from typing import NamedTuple

from warcli.analysis import saving
from warcli.analysis.odds import Odds, Outlook, blend
from warcli.analysis.stacks import Stack
from warcli.analysis.worth import Worth
from warcli.game import moves
from warcli.game.cards import DECK
from warcli.game.knowledge import Bag
from warcli.game.rules import Lifeline, Seat
from warcli.game.view import View

SWAP, TRADE, SHUFFLE = Lifeline

_HORIZON = 32  # places: about one pass through a stack
_WORTH_A_THOUGHT = 0.022  # gained at once, in an even game
_SPOILERS = 3  # about how many of the other's cards a pairing depends on; a trade may take one of them
_LEVELS_OFF = 0.3  # beyond a half
_GLANCE = 0.6  # of the bar: a lifeline whose rough gain is less gets no closer look
_LEAST_WORTH_A_THOUGHT = 0.005  # in a game that is all but decided


class Option(NamedTuple):
    """A choice, in shares of a win."""

    gain: float  # over flipping
    saved: float  # what the lifelines that are left after it are worth

    @property
    def value(self) -> float:
        return round(self.gain + self.saved, 9)  # versions of Python add floats up slightly differently


class Judge:
    """Weighs one player's choices before one round. A lifeline of None stands for flipping."""

    def __init__(self, view: View, seat: Seat) -> None:
        stacks = view.knowledge.stacks
        self.own, self.other = own, other = stacks[seat], stacks[1 - seat]
        self.held = view.lifelines(seat)
        self.worth = worth = Worth(view)
        self.chance = min(0.99, max(0.01, worth.chance(seat)))
        self.odds = Odds(view.rules, worth.meetings, (len(own), len(other)), self.chance)
        # The gain from giving a random card for a random card.
        self.exchange = worth.held[1 - seat] / len(other) - worth.held[seat] / len(own)
        self._rules, self._used = view.rules, view.used[seat]
        self._horizon = min(worth.rounds_left, _HORIZON)
        # Near the round limit there is little later left, and among many cards each counts for less.
        self._patience = worth.future * min(1, len(DECK) / len(view.cards))
        self._options: dict[Lifeline | None, Option] = {}

    def is_decision(self) -> bool:
        """Whether some lifeline gains enough at once to be worth a thought. Waiting is free otherwise."""
        return bool(self.tempting(_WORTH_A_THOUGHT))

    def tempting(self, in_even_game: float) -> dict[Lifeline, float]:
        """The lifelines that gain more at once than a bar, which falls as the game gets one-sided."""
        bar = max(_LEAST_WORTH_A_THOUGHT, in_even_game * 4 * self.chance * (1 - self.chance))
        bar, gains = max(1e-4, bar * self._patience), {}
        now = self.odds.glance(self.own, self.other)
        for lifeline in self.held:
            if lifeline is SWAP:
                gain = self.odds.glance(self.stack_after(SWAP), self.other) - now
            else:
                # A random top card about breaks even, which dismisses most rounds without a look at it.
                gain = (self._trade_besides_top() if lifeline is TRADE else 0) - now
                if gain > _GLANCE * bar or self.odds.somebody_short:
                    gain += self.next_round_after(lifeline).gain
            # With few cards, those at stake can seem worth more than is left to win.
            if gain > bar and (gain := round(min(gain, 1 - self.chance - now), 9)) > bar:
                gains[lifeline] = gain
        return gains

    def best(self) -> Lifeline | None:
        """What `hard` chooses."""
        tempting = self.tempting(_WORTH_A_THOUGHT)
        return max([None, *tempting], key=lambda choice: self.option(choice).value) if tempting else None

    def option(self, lifeline: Lifeline | None) -> Option:
        if lifeline not in self._options:
            gains = self.gains(lifeline)
            used = [*self._used, lifeline] if lifeline else self._used
            held = saving.holding(self._rules.lifelines, used)
            saved = saving.worth_saved(self.worth.war_size, held, self.features(lifeline, gains))
            before = _levelled(self.chance + sum(self._gains_as_it_lies))
            gain = _levelled(self.chance + self.exchange * (lifeline is TRADE) + sum(gains)) - before
            self._options[lifeline] = Option(gain, saved * self._patience)
        return self._options[lifeline]

    def features(self, lifeline: Lifeline | None, gains: list[float]) -> list[float]:
        chance = self.chance + self.exchange * (lifeline is TRADE)
        return saving.features(chance, (len(self.own), len(self.other)), gains, self.exchange)

    def gains(self, lifeline: Lifeline | None) -> list[float]:
        """The expected gain at each coming place, after a choice."""
        if lifeline is None:
            return self._gains_as_it_lies
        if lifeline is TRADE:
            return self._gains_after_trade()
        return self._gains_with(self.stack_after(lifeline))

    def next_round_after(self, lifeline: Lifeline) -> Outlook:
        if lifeline is TRADE:
            return self._next_round_after_trade
        return self.odds.outlook(self.stack_after(lifeline), self.other)

    def stack_after(self, lifeline: Lifeline) -> Stack:
        """For a trade, as it would be if the bottom card were given, and came back as the top card."""
        if lifeline is SHUFFLE:
            return [self._pooled] * len(self.own)
        if lifeline is TRADE:
            return self.own[-1:] + self.own[:-1]
        own = self.own.copy()
        moves.swap(own)
        return own

    @cached_property
    def _gains_as_it_lies(self) -> list[float]:
        return self._gains_with(self.own)

    def _gains_with(self, own: Stack) -> list[float]:
        stacks = self.odds.with_winnings(own, self.other, self._horizon)
        return self.odds.gains(self.odds.outlooks(*stacks, self._horizon))

    def _gains_after_trade(self) -> list[float]:
        """The cards above the given one move down a place. Two evenly spaced places stand for all."""
        size, all_moved = len(self.own), [self.worth.meetings.any_card, *self.own[:-1]]
        moved, other = self.odds.with_winnings(all_moved, self.other, self._horizon)

        def giving(place: int) -> list[float]:
            own = moved[: place + 1] + self.own[place + 1 :] + moved[size:]
            _, *later = self.odds.outlooks(own, other, self._horizon)
            return self.odds.gains([self._next_round_after_trade, *later])

        (now, *high), (_, *low) = giving(size // 4), giving(3 * size // 4)
        unspoilt = (len(self.other) - 1) / (len(self.other) - 1 + _SPOILERS)
        return [now, *(unspoilt * (one + another) / 2 for one, another in zip(high, low, strict=True))]

    def _trade_besides_top(self) -> float:
        """A trade also arranges the second round. Its exchange can wait, but not for ever, so half counts."""
        own, other = self.own, self.other
        if min(len(own), len(other), self._horizon) < 2:
            return self.exchange / 2
        moved = self.odds.glance(own[-1:] + own[:-1], other, 1)
        if moved < _LEAST_WORTH_A_THOUGHT:
            return self.exchange / 2 + moved
        # A loss in the second round can still be dodged then, so only a gain that is given up counts.
        stays = max(0, self.odds.glance(own, other, 1))
        return self.exchange / 2 + (1 - 1 / len(own)) * (1 - 1 / len(other)) * (moved - stays)

    @cached_property
    def _next_round_after_trade(self) -> Outlook:
        own, other, each = self.own[:-1], self.other, 1 / len(self.other)
        outcomes = [
            (places * each, self.odds.outlook([bag, *own], other))
            for bag, places in Counter(other[1:]).items()
        ]
        outcomes.append((each, self.odds.outlook([other[0], *own], [self._pooled, *other[1:]])))
        return blend(outcomes)

    @cached_property
    def _pooled(self) -> Bag:
        """The own cards as one bag. Of a bag that both players share, an even selection stands in."""
        shares = Counter(self.own)
        if len(shares) == 1:
            return self.own[0]
        cards = []
        for bag, places in shares.items():
            size = len(bag.cards)
            cards += (
                bag.cards
                if size == places
                else [bag.cards[(2 * index + 1) * size // (2 * places)] for index in range(places)]
            )
        return Bag(cards)


def _levelled(chance: float) -> float:
    """Gains count for less as they bring a chance near to 0 or 1, which no cards can take it past."""
    beyond = abs(chance - 0.5) - _LEVELS_OFF
    return chance if beyond <= 0 else 0.5 + copysign(_LEVELS_OFF + beyond / (1 + beyond), chance - 0.5)

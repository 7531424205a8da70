"""The rules of War. docs/rules.md states them exactly."""

from collections import deque

from warcli.game import moves
from warcli.game.cards import Pile, rank_of
from warcli.game.deal import Deal, deal_stacks
from warcli.game.errors import IllegalChoice
from warcli.game.events import Choice, End, Event, Flip, LifelineUsed, Reason, Round, UseLifeline
from warcli.game.randomness import Randomness
from warcli.game.rules import P1, P2, SEATS, Lifeline, LifelineCount, Pickup, Rules, Seat, ShortWar


class Game:
    """The true state of one game. It changes only through `apply`."""

    def __init__(self, seed: int, rules: Rules, deal: Deal | None = None) -> None:
        self.rules = rules
        self._random = Randomness(seed)
        self.dealt = deal_stacks(deal, rules.deck, self._random)
        self.stacks = (deque(self.dealt[P1]), deque(self.dealt[P2]))
        self._lifelines = LifelineCount(rules.lifelines)
        self.used = self._lifelines.used
        self.rounds = 0
        self.wars = 0
        self.end: End | None = None
        self._shuffled = rules.pickup is Pickup.SHUFFLED
        self._first_pile = [rules.pickup.first_pile(winner) for winner in SEATS]
        self._remembered: tuple[list[int], list[int]] | None = None  # the ranks that a loop would repeat

    @property
    def sizes(self) -> tuple[int, int]:
        return len(self.stacks[P1]), len(self.stacks[P2])

    def apply(self, choice: Choice) -> list[Event]:
        """Carry out a choice. An illegal one raises `IllegalChoice` and changes nothing."""
        if self.end:
            raise IllegalChoice("the game is over")
        if isinstance(choice, UseLifeline):
            return [self._use(choice.lifeline, choice.by)]
        if not isinstance(choice, Flip):
            raise TypeError(f"{choice!r} is not a choice")
        played = self._play_round()
        return [played, self.end] if self.end else [played]

    def _use(self, lifeline: Lifeline, seat: Seat) -> LifelineUsed:
        if not self.rules.has_lifelines:
            raise IllegalChoice("this game has no lifelines")
        if lifeline not in self.rules.lifelines.available(self.used[seat]):
            raise IllegalChoice("that lifeline is spent")
        self._lifelines.spend(lifeline, seat)
        self._remembered = None
        own, other = self.stacks[seat], self.stacks[1 - seat]
        match lifeline:
            case Lifeline.SWAP:
                moves.swap(own)
                return LifelineUsed(lifeline, seat)
            case Lifeline.TRADE:
                own_place = self._random.below(len(own))
                other_place = self._random.below(len(other))
                return LifelineUsed(lifeline, seat, moves.trade(own, other, own_place, other_place))
            case Lifeline.SHUFFLE:
                self._random.shuffle(own)
                return LifelineUsed(lifeline, seat)

    def _play_round(self) -> Round:
        first, second = self.stacks
        self.rounds += 1
        piles: tuple[Pile, Pile] = (first.popleft(),), (second.popleft(),)
        while not (lead := rank_of(piles[P1][-1]) - rank_of(piles[P2][-1])):
            self.wars += 1
            if not self._can_fight():
                self._finish(Reason.SHORT_IN_WAR, self._larger_stack())
                return Round(self.rounds, piles, None, self.sizes)
            piles = piles[P1] + self._lay_for_war(P1), piles[P2] + self._lay_for_war(P2)
        winner = P1 if lead > 0 else P2
        self._pick_up(winner, piles)
        if len(piles[P1]) + len(piles[P2]) > 2:
            self._lifelines.refill(1 - winner)

        if not (first and second):
            self._finish(Reason.ALL_CARDS, winner)
        elif not self._shuffled and self._has_looped():
            self._finish(Reason.LOOP, None)
        elif self.rounds == self.rules.max_rounds:
            self._finish(Reason.ROUND_LIMIT, self._larger_stack())
        return Round(self.rounds, piles, winner, (len(first), len(second)))

    def _can_fight(self) -> bool:
        fewer, more = sorted(self.sizes)
        if self.rules.short_war is ShortWar.LOSE and fewer < more:
            return fewer > self.rules.war_cards
        return more > 0

    def _lay_for_war(self, seat: Seat) -> Pile:
        stack = self.stacks[seat]
        return tuple([stack.popleft() for _ in range(min(len(stack), self.rules.war_cards + 1))])

    def _pick_up(self, winner: Seat, piles: tuple[Pile, Pile]) -> None:
        first = self._first_pile[winner]
        pot = [*piles[first], *piles[1 - first]]
        if self._shuffled:
            if len(pot) > 2:
                self._random.shuffle(pot)
            elif self._random.coin():
                pot.reverse()
        self.stacks[winner].extend(pot)

    def _has_looped(self) -> bool:
        """Brent's cycle check: compare with the position after the last power-of-two round."""
        known = self._remembered
        # The size and the top card are compared first, because they rule out nearly every position cheaply.
        own = self.stacks[P1]
        if (
            known
            and len(known[P1]) == len(own)
            and known[P1][0] == rank_of(own[0])
            and known == self._ranks()
        ):
            return True
        if self.rounds.bit_count() == 1:
            self._remembered = self._ranks()
        return False

    def _ranks(self) -> tuple[list[int], list[int]]:
        return list(map(rank_of, self.stacks[P1])), list(map(rank_of, self.stacks[P2]))

    def _larger_stack(self) -> Seat | None:
        first, second = self.sizes
        if first == second:
            return None
        return P1 if first > second else P2

    def _finish(self, reason: Reason, winner: Seat | None) -> None:
        self.end = End(reason, winner, self.rounds, self.wars)

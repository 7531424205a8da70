"""The coming rounds, played forward in probabilities.

For each place the forecast keeps the distribution of the own stack's size: the probabilities of having won 0,
1, 2, ... of the places before it. So entry `i` at place `t` stands for `size - t + 2 i` cards. A tie ends the
game for the sizes that are too short for a war. Beside that runs the stack's expected *quality*: its worth
beyond that of so many average cards.
"""

from collections.abc import Sequence
from math import ceil
from operator import add

from warcli.model.material import Material
from warcli.model.round_odds import RoundOdds, WarOdds

Sizes = list[float]  # by places won, as described above


class Step:
    """What the round at one place does. Every figure is weighted by its probability."""

    def __init__(self, reached: float) -> None:
        self.reached = reached
        self.wins_game = self.loses_game = 0.0
        self.war_won = self.war_short = 0.0


class Forecast:
    """Plays these rounds forward, for a stack of `size` cards that holds the share `worth` of all worth."""

    def __init__(self, rounds: Sequence[RoundOdds], size: int, worth: float, material: Material) -> None:
        self.steps: list[Step] = []
        self.going_on = [0.0] * (material.cards + 1)  # the probability of each own size after the rounds
        self.quality = 0.0  # the quality after the rounds, times the probability that the game goes on
        self._size, self._cards, self._material, self._places = size, material.cards, material, len(rounds)
        self._shorter = min(size, material.cards - size)
        self._after_war: dict[int, tuple[Sizes, float]] = {}  # by the place at which the next round starts

        # `quality` is weighted by the probability of reaching the place, like the sizes.
        sizes, quality = [1.0], worth - size / self._cards
        for place, (win, lose, gain, wars) in enumerate(rounds):
            reached = sum(sizes)
            self.steps.append(step := Step(reached))
            if wars and reached:
                self._fight(wars, place, sizes, quality / reached, step)
            quality = quality * (win + lose) + reached * (gain - (win - lose) / self._cards)
            sizes = _after(sizes, 1, win, lose)
            if place + 1 >= self._shorter:
                self._take_out_ends(sizes, place + 1, step)
            if place + 1 in self._after_war:
                more, their_quality = self._after_war[place + 1]
                sizes, quality = list(map(add, sizes, more)), quality + their_quality
        self._leave_to_static(sizes, size - self._places, quality)

    def _fight(
        self, wars: Sequence[WarOdds], place: int, sizes: Sizes, mean_quality: float, step: Step
    ) -> None:
        laid = 1
        for war in wars:
            laid += self._material.war_places - 1
            end = place + laid
            if end > self._shorter:
                sizes = self._settle_short(war, laid, sizes, self._size - place, mean_quality, step)
            if not (fought := sum(sizes)):
                return
            win, lose, gain = war.win, war.lose, war.gain
            step.war_won += fought * win
            after = _after(sizes, laid, win, lose)
            quality_after = fought * (mean_quality * (win + lose) + gain - (win - lose) * laid / self._cards)
            if end >= self._shorter:
                self._take_out_ends(after, end, step)
            if end > self._places:
                self._leave_to_static(after, self._size - end, quality_after)
            elif end in self._after_war:
                more, their_quality = self._after_war[end]
                self._after_war[end] = list(map(add, after, more)), quality_after + their_quality
            else:
                self._after_war[end] = after, quality_after

    def _settle_short(
        self, war: WarOdds, laid: int, sizes: Sizes, smallest: int, mean_quality: float, step: Step
    ) -> Sizes:
        """End the war for the sizes at which somebody cannot lay `laid` cards. Returns the other sizes."""
        cards, last_card = self._cards, self._material.last_card
        can_be_fought = 2 * laid <= cards
        # In `sizes[:low]` the own stack is short, and in `sizes[high:]` the other. In between nobody is, or,
        # if there are too few cards in all, both fight with their last cards.
        least: float = laid  # the smallest stack that does not count as short
        if not can_be_fought:
            least = cards - laid if last_card else cards / 2
        low = max(0, ceil((least - smallest) / 2))
        high = max(low, int((cards - least - smallest) // 2) + 1)
        own_short, other_short = sum(sizes[:low]), sum(sizes[high:])
        both_short = 0.0 if can_be_fought else sum(sizes[low:high])
        starts, _, _, _, if_own_short, if_other_short, if_both_short, own_pile, other_pile = war
        won = other_short * if_other_short + both_short * if_both_short
        step.war_short += (own_short + other_short + both_short) * starts
        step.war_won += won + own_short * if_own_short
        step.wins_game += won
        step.loses_game += own_short * (starts - if_own_short) + both_short * (starts - if_both_short)
        # A short side plays on if its last card wins. The forecast stops there: the places no longer line up.
        if last_card:
            for part, first, probability, cards_won, worth_won in (
                (sizes[:low], smallest, if_own_short, laid, other_pile / starts),
                (sizes[high:], smallest + 2 * high, starts - if_other_short, -laid, -own_pile / starts),
            ):
                survived = sum(part) * probability
                quality_after = survived * (mean_quality + worth_won - cards_won / cards)
                self._leave_to_static([each * probability for each in part], first + cards_won, quality_after)
        if not can_be_fought:
            return []
        return ([0.0] * low + sizes[low:high] + [0.0] * (len(sizes) - high))[: len(sizes)]

    def _take_out_ends(self, sizes: Sizes, place: int, step: Step) -> None:
        """Move the probabilities of holding every card and none from `sizes` to the step."""
        # These are twice the indexes of no cards and of every card. If one is odd, that size cannot come up.
        none, every = place - self._size, place - self._size + self._cards
        if every <= 2 * place and every % 2 == 0:
            step.wins_game += sizes[every // 2]
            sizes[every // 2] = 0.0
        if none >= 0 and none % 2 == 0:
            step.loses_game += sizes[none // 2]
            sizes[none // 2] = 0.0

    def _leave_to_static(self, sizes: Sizes, smallest: int, quality: float) -> None:
        """Stop forecasting these sizes. The game goes on, and the static chance will judge it."""
        going_on = self.going_on
        for size, probability in zip(range(smallest, self._cards, 2), sizes, strict=False):
            if probability:
                going_on[size] += probability
        self.quality += quality


def _after(sizes: Sizes, places: int, win: float, lose: float) -> Sizes:
    """The sizes after a pot of `places` cards a side, which is won or lost with these probabilities."""
    gap = [0.0] * places
    if win == 1 or lose == 1:
        return gap + sizes if win == 1 else sizes + gap
    return [lose * lost + win * won for lost, won in zip(sizes + gap, gap + sizes)]  # noqa: B905

"""The one evaluation: what each choice before a round is worth to the player who has it."""

from typing import NamedTuple

from warcli.analysis.advice import pairing
from warcli.analysis.judge import Judge
from warcli.analysis.worth import chance_of_winning as chance_of_winning
from warcli.game.rules import P1, Lifeline, Seat
from warcli.game.view import View


class RoundForecast(NamedTuple):
    """The round that may start at one place, for the chooser. A probability is 0 or 1 only if it is sure."""

    place: int  # 0 for the next round
    reached: float  # P(a round starts here: no earlier war has taken the place or ended the game)
    tie: float  # P(war, given that a round starts here)
    war_won: float  # P(the chooser wins it, given a war), counting one that the other is too short to fight
    war_ends_game: float  # P(somebody is too short to fight it, given a war)
    war_gain: float  # what a war here adds to the chance of winning, weighted by its probability
    plain_gain: float  # the same for a round without a war

    @property
    def gain(self) -> float:
        return self.war_gain + self.plain_gain


class ChoiceValue(NamedTuple):
    """One choice, for the chooser. `0 <= chance <= chance + kept <= 1`."""

    chance: float  # of winning after it, if nobody uses another lifeline
    kept: float  # what the lifelines that are then left are expected to add
    exchange: float  # the part of `chance` that a trade's two cards bring by changing hands
    rounds: list[RoundForecast]  # place by place, as the stacks lie after the choice

    @property
    def total(self) -> float:
        return round(self.chance + self.kept, 9)


class Evaluation(NamedTuple):
    seat: Seat
    choices: dict[Lifeline | None, ChoiceValue]  # None, the flip, comes first

    @property
    def best(self) -> Lifeline | None:
        """Of equal choices, the first."""
        return max(self.choices, key=lambda choice: self.choices[choice].total)

    def gain(self, choice: Lifeline | None) -> float:
        """What a choice adds to the chance of winning. It may be negative."""
        return round(self.choices[choice].chance - self.choices[None].chance, 6)

    def loss(self, choice: Lifeline | None) -> float:
        """How far a choice falls short of the best, counting the lifelines that each leaves."""
        return round(self.choices[self.best].total - self.choices[choice].total, 6)


def evaluate(view: View, seat: Seat) -> Evaluation:
    """The flip and each lifeline held, in a game that is in play."""
    judge, choices = Judge(view, seat), {}
    now = chance_of_winning(view) if seat == P1 else 1 - chance_of_winning(view)
    now += sum(judge.gains(None))
    for choice in [None, *judge.held]:
        option, rounds, reached = judge.option(choice), [], 1.0
        for place, gain in enumerate(judge.gains(choice)[: min(view.sizes)]):
            war = pairing(judge, choice, place).war
            tie, won, ends = (war.chance, war.won, float(war.unfought)) if war else (0.0, 0.5, 0.0)
            war_gain = gain if tie > 0.1 else 0.0
            rounds.append(RoundForecast(place, reached, tie, won, ends, war_gain, gain - war_gain))
            reached *= 1 - tie / 2
        chance = round(min(0.999, max(0.001, now + option.gain)), 6)
        exchange = judge.exchange if choice is Lifeline.TRADE else 0.0
        choices[choice] = ChoiceValue(chance, round(min(option.saved, 1 - chance), 6), exchange, rounds)
    return Evaluation(seat, choices)

"""What a player is shown of an evaluation: the next round after each choice, and what lies further on.

A reason may name only a matchup of the outlook, so nothing is graded that was not shown.
"""

from typing import NamedTuple

from warcli.coach.memory import MOST_NAMED, HighCards, high_cards, possible, too_short
from warcli.game import moves
from warcli.game.cards import rank_of
from warcli.game.knowledge import Bag, Stack
from warcli.game.rules import Lifeline, Seat
from warcli.game.view import View
from warcli.model.evaluation import Evaluation, RoundForecast, evaluate

Option = Lifeline | None  # None keeps the lifelines, and flips

LIKELY_WAR = 0.12  # two unknown cards tie about half as often
ALWAYS_SHOWN = 3  # matchups that a table of 80x24 has room for

_MOST_AHEAD = 6
_NOTABLE_GAIN = 0.01
_EVEN_WAR = 0.02  # in ranking them, a war that favours nobody counts as this gain


class Matchup(NamedTuple):
    """The round at one place, for the chooser."""

    forecast: RoundForecast
    own: list[int]  # the ranks that may lie there
    other: list[int]
    own_stake: HighCards  # what each side would lay in a war there
    other_stake: HighCards

    @property
    def place(self) -> int:
        return self.forecast.place

    @property
    def is_war(self) -> bool:
        """Whether a war is what matters here, and not which card is the higher."""
        forecast = self.forecast
        if len(self.own) > MOST_NAMED < len(self.other):
            return forecast.tie > 0
        return forecast.tie >= LIKELY_WAR or abs(forecast.war_gain) > abs(forecast.plain_gain)

    @property
    def speaks_for_itself(self) -> bool:
        """Whether its gain has the sign that a player would expect from what is said of it.

        Gains are measured against the chance as the cards stand, so for a player who is far ahead even a war
        that will probably win the game can count as a loss.
        """
        forecast = self.forecast
        if self.is_war and forecast.war_ends_game > 0.5:
            return (forecast.gain > 0) == (forecast.war_won > 0.5)
        return (forecast.gain > 0) == ((forecast.war_gain if self.is_war else forecast.plain_gain) > 0)


class Outlook(NamedTuple):
    evaluation: Evaluation
    ahead: list[Matchup]  # as the stacks lie, the most important first
    next_round: dict[Option, Matchup]
    later: dict[Option, Matchup]  # the most important one that a swap or a trade would bring about
    too_short: Seat | None  # for a war

    def shown_for(self, option: Option) -> list[Matchup]:
        """The matchups that a player could see for this choice, and that can serve as a reason."""
        later = [self.later[option]] if option in self.later else []
        if option is None:
            later = [each for each in self.ahead[:ALWAYS_SHOWN] if each.place]
        return [each for each in [self.next_round[option], *later] if each.speaks_for_itself]


def outlook(view: View, seat: Seat, evaluation: Evaluation | None = None) -> Outlook:
    """For a game that is in play. `evaluation` saves working it out again."""
    evaluation = evaluation or evaluate(view, seat)
    rounds = {option: value.rounds[: min(view.sizes)] for option, value in evaluation.choices.items()}
    notable = [each for each in rounds[None] if _is_notable(each)]
    notable.sort(key=lambda each: (each.place > 0, -_importance(each)))
    later: dict[Option, Matchup] = {
        option: _matchup(view, seat, option, forecast)
        for option in (Lifeline.SWAP, Lifeline.TRADE)
        if option in rounds and (forecast := _brought_about(rounds[None], rounds[option]))
    }
    return Outlook(
        evaluation,
        [_matchup(view, seat, None, each) for each in notable[:_MOST_AHEAD]],
        {option: _matchup(view, seat, option, forecasts[0]) for option, forecasts in rounds.items()},
        later,
        too_short(view),
    )


def _is_notable(forecast: RoundForecast) -> bool:
    return forecast.reached * forecast.tie >= LIKELY_WAR or abs(forecast.gain) >= _NOTABLE_GAIN


def _importance(forecast: RoundForecast) -> float:
    """Rounded, so that both seats rank the same places alike."""
    return round(abs(forecast.gain) + _EVEN_WAR * forecast.reached * forecast.tie, 5)


def _brought_about(before: list[RoundForecast], after: list[RoundForecast]) -> RoundForecast | None:
    """The later round that a lifeline changes most, of those that matter more after it than before."""
    changes = [
        (abs(new.gain - old.gain), new)
        for old, new in zip(before[1:], after[1:], strict=True)
        if abs(new.gain) > abs(old.gain)
    ]
    change, forecast = max(changes, default=(0.0, None))
    return forecast if change >= _NOTABLE_GAIN else None


def _matchup(view: View, seat: Seat, option: Option, forecast: RoundForecast) -> Matchup:
    stacks, place = view.knowledge.stacks, forecast.place
    own, other = _stack_after(option, stacks[seat], stacks[1 - seat]), stacks[1 - seat]
    ranks = possible([own[place]]), possible([other[place]])
    ties, end = set(ranks[0]) & set(ranks[1]), place + view.rules.war_cards + 2
    stakes = [_at_stake(stack[place:end], ties) for stack in (own, other)]
    if option is Lifeline.TRADE:  # any card may be the one that changes hands
        stakes = [HighCards([], sorted({*sure, *maybe}, reverse=True)) for sure, maybe in stakes]
    return Matchup(forecast, *ranks, *stakes)


def _stack_after(option: Option, own: Stack, other: Stack) -> Stack:
    """After a trade this is only the likeliest order: the cards above the given one move down a place."""
    if option is Lifeline.SHUFFLE:
        return [_merged(own)] * len(own)
    if option is Lifeline.TRADE:
        return [_merged(other), *own[:-1]]
    own = own.copy()
    if option is Lifeline.SWAP:
        moves.swap(own)
    return own


def _at_stake(laid: Stack, ties: set[int]) -> HighCards:
    if not ties:
        return HighCards([], [])
    if laid.count(laid[0]) == 1:  # of the first card's bag, only a card that ties is in the war
        laid = [Bag(card for card in laid[0].cards if rank_of(card) in ties), *laid[1:]]
    return high_cards(laid)


def _merged(stack: Stack) -> Bag:
    return Bag(card for bag in set(stack) for card in bag.cards)

"""The coming rounds after a trade, before it is known which two cards change hands."""

from warcli.model.card_odds import CardOdds, drawn_from, mixture
from warcli.model.position import Cards, Position
from warcli.model.round_odds import RoundOdds, blend, round_odds


def exchanged_worth(position: Position) -> float:
    """What is gained by giving a random card for a random card: the difference between the stacks' means."""
    worth = position.own.worth
    return (1 - worth) / position.other.size - worth / position.own.size


def rounds_after_trade(position: Position, unmoved: list[RoundOdds]) -> list[RoundOdds]:
    """`unmoved` are the rounds as the cards lie now.

    The card that is got goes on top, and the cards above the given one move down a place. So in a stack of
    20, place 5 holds the card from place 4 with the probability 15/20. The given card is followed only where
    it lands on top of the other stack, or on a place that decides a war.
    """
    own, other, given = position.own, position.other, position.own.any_card()
    rest = own.without_bottom()
    if own.size > 1 and position.material.last_card:  # the bottom card stays there, unless it is given
        rest.odds[-1] = _either(own.odds[-2], own.odds[-1], 1 / own.size)

    def deciders(place: int, end: int, mine: CardOdds, theirs: CardOdds) -> tuple[CardOdds, CardOdds]:
        """Where the tie has moved down, the deciding place has too only if the given card lay beyond it."""
        if end < own.size:
            mine = _either(own.odds[end - 1], own.odds[end], (own.size - end) / (own.size - place))
        return mine, _either(given, theirs, 1 / other.size) if end < other.size else theirs

    top_taken = position._replace(own=rest.with_top(other.odds[0]), other=other.without_top().with_top(given))
    if other.size == 1:
        return round_odds(top_taken, len(unmoved), deciders)
    pooled = _with_top_bag_as_pool(other)
    lower_taken = position._replace(own=rest.with_top(pooled.without_top().any_card()), other=pooled)
    moved = round_odds(lower_taken, min(own.size, len(unmoved)), deciders)
    first = blend(round_odds(top_taken, 1)[0], moved[0], 1 / other.size)
    later = [blend(moved[place], unmoved[place], 1 - place / own.size) for place in range(1, len(moved))]
    return [first, *later, *unmoved[len(moved) :]]


def _either(one: CardOdds, another: CardOdds, probability: float) -> CardOdds:
    """`one` with this probability, and else `another`."""
    if one is another:
        return one
    return mixture([(probability, one), (1 - probability, another)], one.cards + another.cards + 1, one.pool)


def _with_top_bag_as_pool(other: Cards) -> Cards:
    """The card that is got may come from the same bag as the top card, which it then meets."""
    top = other.odds[0]
    if top.pool or top.cards == 1:
        return other
    pooled, places = drawn_from(top), zip(other.odds, other.groups, strict=True)
    return Cards([pooled if group is other.groups[0] else odds for odds, group in places], other.groups)

"""A stack as a player knows it, and how many cards it needs for a war."""

from warcli.game.knowledge import Bag
from warcli.game.rules import Rules, ShortWar

Stack = list[Bag]  # for each place, top first, the bag that its card is from


def war_needs(rules: Rules, cards: int) -> int:
    """A stack with fewer cards than this, out of so many in all, loses the game if its top card ties."""
    return min(rules.war_cards + 2, (cards + 1) // 2) if rules.short_war is ShortWar.LOSE else 0

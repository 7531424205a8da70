"""The score of a player's choices."""

_LEAST_ON_OFFER = 0.01


def accuracy(skill: float, loss: float) -> float | None:
    """The share of what the lifelines offered that a player took. None if they offered next to nothing.

    Lifelines that added 0.12 and choices that fell 0.04 short of the best give 0.12 / 0.16 = 0.75. For
    several games, add up their skill and their loss first.
    """
    taken = max(0.0, skill)
    return round(taken / (taken + loss), 6) if taken + loss >= _LEAST_ON_OFFER else None

"""How far the model can be trusted. `make accuracy` measures it, and docs/model.md has the figures."""

from warcli.game.rules import Pickup, Rules
from warcli.game.view import View
from warcli.model.constants import ENDGAME_ROUNDS

USUAL_ERROR = 0.021
_MOST_ERROR = 0.05  # with a larger one, a person is shown no figure and no grade


def model_error(rules: Rules) -> float:
    """A little over the error of a lifeline's gain under these rules, as a share of a win."""
    if rules.pickup is not Pickup.SHUFFLED:  # the order then settles the game, far beyond the forecast
        return 0.4
    if rules.max_rounds <= ENDGAME_ROUNDS:
        return 0.07
    return USUAL_ERROR if 1 <= rules.war_cards <= 10 else 0.045


def is_trusted(view: View) -> bool:
    """Whether the model can judge this position."""
    from_here = view.rules._replace(max_rounds=view.rules.max_rounds - view.rounds)
    return model_error(from_here) <= _MOST_ERROR

"""Which positions of a game make good questions."""

from collections.abc import Iterator
from typing import NamedTuple

from warcli.coach.decisions import Decision
from warcli.coach.outlook import Option, Outlook, outlook
from warcli.coach.reasons import Cause, main_reason_now, reasons
from warcli.coach.stops import most_tempting
from warcli.game.events import FLIP
from warcli.game.match import Match
from warcli.game.rules import P1, Level, Rules, named_players
from warcli.game.setup import Setup
from warcli.game.view import View
from warcli.model.prefilter import QuickLook

# The model is less exact in long wars, and more so late in such a game. Tuned on playouts.
_CLEAR = 0.021  # the least margin at war size 0, as a share of a win
_CLEAR_WITH_STAKES = 0.029  # and from war size 2, before the next is added
_CLEAR_PER_WAR_CARD = 0.0015
_LATEST = 650  # the round times the war size
_MOST_ROUNDS = 250  # chosen for speed

# These are chosen. They are shares of a win.
_TEMPTING = 0.015  # what a lifeline must add at once, for a wait to be a question
_LOOKS_TEMPTING = 0.018  # the same by the quick look
_LOOKS_BEST = 0.03  # by the quick look, a lifeline that gains less is seldom the clear answer
_UNDECIDED = 0.1  # the best choice's chance is at least this far from 0 and from 1


class Position(NamedTuple):
    """A moment of a real game, with all three lifelines in p1's hand."""

    game: int  # its seed
    view: View
    outlook: Outlook

    @property
    def best(self) -> Option:
        return self.outlook.evaluation.best

    @property
    def runner_up(self) -> Option:
        evaluation = self.outlook.evaluation
        return min((each for each in evaluation.choices if each is not self.best), key=evaluation.loss)

    @property
    def margin(self) -> float:
        """By how much the best choice leads the next."""
        return self.outlook.evaluation.loss(self.runner_up)

    def decide(self, chose: Option) -> Decision:
        return Decision(self.view.rounds + 1, len(self.view.events), P1, chose, self.outlook)


def least_margin(rules: Rules) -> float:
    return (_CLEAR if rules.war_cards < 2 else _CLEAR_WITH_STAKES) + _CLEAR_PER_WAR_CARD * rules.war_cards


def rounds_to_search(rules: Rules) -> int:
    """Of each game."""
    return min(_MOST_ROUNDS, _LATEST // max(1, rules.war_cards))


def rounds_of(game: int, rules: Rules) -> Iterator[View]:
    """The view before each round of a game in which nobody uses a lifeline. It is one object."""
    match = Match(Setup(game, rules, named_players([], Level.PASSIVE)))
    while match.view.in_play:
        yield match.view
        match.apply(FLIP)


def looks_promising(view: View, answer: Option) -> bool:
    """A prefilter that is a hundred times as quick as `position_at`, for a question with this answer."""
    gains = QuickLook(view, P1).gains()
    if answer is None:
        return max(gains.values()) >= _LOOKS_TEMPTING
    return gains[answer] >= max(_LOOKS_BEST, max(gains.values()) - _LOOKS_TEMPTING)


def position_at(game: int, view: View) -> Position:
    """The view is copied, so its game may go on."""
    return Position(game, view.rewound(len(view.events)), outlook(view, P1))


def is_question(position: Position) -> bool:
    """Whether it has one clear answer and, if that is to wait, something that speaks for a lifeline."""
    if position.margin < least_margin(position.view.rules):
        return False
    return bool(position.best) or _invites_a_lifeline(position)


def is_teachable(position: Position) -> bool:
    """Whether the game is still open, and the main reason for a lifeline is on the table."""
    ahead, best = position.outlook, position.best
    if not _UNDECIDED <= ahead.evaluation.choices[best].chance <= 1 - _UNDECIDED:
        return False
    found = [reasons(ahead, best, rival) for rival in (None, position.runner_up)] if best else []
    largest = [max(each, key=lambda reason: reason.gain, default=None) for each in found]
    return all(each and each.cause not in (Cause.ORDER, Cause.KEPT) for each in largest)


def _invites_a_lifeline(position: Position) -> bool:
    """One would gain something at once, through a round that the table shows."""
    evaluation = position.outlook.evaluation
    lifeline = most_tempting(evaluation)
    reason = main_reason_now(position.outlook, lifeline, None)
    return evaluation.gain(lifeline) >= _TEMPTING and bool(reason and reason.matchup)

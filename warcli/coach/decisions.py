"""What the coach makes of a position: which choices are right, and whether the game stops for a decision.

There are two things to do with a lifeline: dodge a bad war, or set a trap, which starts a good one. The game
stops where one of them is on offer, and the rule of thumb gives a right answer.
"""

from collections.abc import Iterable
from typing import NamedTuple

from warcli.coach.coming_war import War, are_odds_true, meeting, war_after
from warcli.game.cards import ACE, KING
from warcli.game.events import LifelineUsed, Round
from warcli.game.rules import Allowance, Option, Rules, Seat
from warcli.game.user_text import Keyword
from warcli.game.view import View
from warcli.model.evaluation import evaluate
from warcli.model.prefilter import QuickLook, may_be_doomed
from warcli.model.real_chance import Chances, chances_by_choice
from warcli.model.trust import USUAL_ERROR, is_trusted, model_error

# These are shares of a win. They are chosen, and `make accuracy` holds them to their targets.
RIGHT_WITHIN = 0.02  # an answer this close to the best is right: the one yardstick for every answer
_WORTH_A_LOOK = 0.012  # what a lifeline must gain by the quick look, in an even game
_TEMPTING = 0.008  # what the lifeline with the best odds must gain, for a decision at which keeping is best

_MOST_ROUNDS = 3  # that the odds of a decision can cover


class Idea(Keyword):
    DODGE = "dodge"
    TRAP = "trap"
    WAIT = "wait"


class Situation(NamedTuple):
    """One player's choices before a round."""

    seat: Seat
    choices: dict[Option, Chances]  # keeping comes first
    is_decision: bool = False
    is_last_chance: bool = False  # without a lifeline, the next round is sure to lose the game
    war: War | None = None  # what the decision is about; a last chance may have no war

    @property
    def best(self) -> Option:
        """The choice with the highest real chance. Of equal choices, it is the first."""
        return max(self.choices, key=lambda choice: self.choices[choice].real)

    @property
    def should_spend(self) -> bool:
        return self.best is not None

    def gain(self, choice: Option) -> float:
        """What a choice adds to the bare chance, against keeping. It may be negative."""
        return round(self.choices[choice].bare - self.choices[None].bare, 6)

    def loss(self, choice: Option) -> float:
        """How far a choice's real chance falls short of the best. This is what is graded."""
        return round(self.choices[self.best].real - self.choices[choice].real, 6)

    def is_right(self, choice: Option) -> bool:
        return self.loss(choice) <= RIGHT_WITHIN

    @property
    def margin(self) -> float:
        """By how much spending the best lifeline beats keeping them all. It may be negative."""
        return round(self.loss(None) - min(self.loss(each) for each in self.choices if each), 6)

    @property
    def is_close_call(self) -> bool:
        """Whether spending and keeping are both right."""
        return abs(self.margin) <= RIGHT_WITHIN

    @property
    def idea(self) -> Idea | None:
        """The idea behind the best choice. There is none away from a decision, as no one war shows it."""
        if not self.is_decision:
            return None
        if not self.should_spend:
            return Idea.WAIT
        return Idea.TRAP if self.war and self.war.started_by else Idea.DODGE


def rule_of_thumb(war: War, rules: Rules) -> Option:
    """The answer of the rule that a player is taught. It reads only what a decision shows."""
    enough = KING if rules.lifelines is Allowance.REFILL else ACE
    is_worth_it = war.stake.is_the_game or any(rank >= enough for rank in war.stake.cards)
    return war.lifelines[0] if is_worth_it else None


class DecisionFinder:
    """Finds the decisions of one game, and looks at each position once.

    A position is known by the number of events before it, and a seat. It is `exempt` from the score if a hint
    was taken there, or a lifeline was used before the question was shown. The record calls both a hint.
    """

    def __init__(self, exempt: Iterable[tuple[int, Seat]] = ()) -> None:
        self.exempt = set(exempt)
        self._found: dict[tuple[int, Seat], Situation] = {}
        self._looked_at = [0, 0]  # by seat, a bit for each position, so that a long game takes no room

    def at(self, view: View, seat: Seat) -> Situation | None:
        """The decision in this position, or None if the game does not stop here for that seat."""
        events = len(view.events)
        if not self._has_looked_at(events, seat):
            decision = _decision_at(view, seat) if _may_ask(view, seat) else None
            if decision and (decision.is_last_chance or not self._repeats(view, decision)):
                self._found[events, seat] = decision
            self._looked_at[seat] |= 1 << events
        return self._found.get((events, seat))

    def size_up(self, view: View, seat: Seat) -> Situation:
        """The choices in any position of a game that is in play, whether it is a decision or not."""
        return self.at(view, seat) or Situation(seat, chances_by_choice(view, evaluate(view, seat)))

    def _has_looked_at(self, events: int, seat: Seat) -> bool:
        return bool(self._looked_at[seat] >> events & 1)

    def _repeats(self, view: View, decision: Situation) -> bool:
        """Whether this war was asked about, and should not be again. One war costs one mistake at most."""
        seat, rounds_ago = decision.seat, 0
        for before in reversed(range(len(view.events))):
            event = view.events[before]
            rounds_ago += isinstance(event, Round)
            if rounds_ago == _MOST_ROUNDS or (isinstance(event, Round) and event.is_war):
                break
            chose = event.lifeline if isinstance(event, LifelineUsed) and event.by == seat else None
            if not (chose or view.ends_turn(event, seat)):
                continue
            if not self._has_looked_at(before, seat):
                self.at(view.rewound(before), seat)
            earlier = self._found.get((before, seat))
            if earlier and earlier.war and rounds_ago < earlier.war.rounds:
                has_cost_a_mistake = not earlier.is_right(chose)
                return has_cost_a_mistake or not decision.should_spend
        return False


def _may_ask(view: View, seat: Seat) -> bool:
    """A quick test, which saves evaluating most rounds."""
    if not (view.in_play and view.may_act(seat) and is_trusted(view)) or _has_just_spent(view, seat):
        return False
    if may_be_doomed(view, seat):
        return True
    if not any(meeting(view, seat, option) for option in (None, *view.lifelines(seat))):
        return False
    look = QuickLook(view, seat)
    return max(look.gains().values()) > _WORTH_A_LOOK * look.threshold_scale


def _has_just_spent(view: View, seat: Seat) -> bool:
    """Whether a seat has used a lifeline since the last round. The next may be pressed along with it."""
    for event in reversed(view.events):
        if not isinstance(event, LifelineUsed):
            break
        if event.by == seat:
            return True
    return False


def _decision_at(view: View, seat: Seat) -> Situation | None:
    evaluation = evaluate(view, seat)
    decision = Situation(seat, chances_by_choice(view, evaluation), is_decision=True)
    coming = war_after(view, evaluation, None)
    if evaluation.choices[None].loses_at_once:
        is_next = coming and coming.is_certain and len(coming.places) == 1
        last_chance = decision._replace(is_last_chance=True, war=coming if is_next else None)
        return None if decision.is_right(None) else last_chance
    wars = [coming, *(war_after(view, evaluation, each) for each in view.lifelines(seat))]
    fair = [
        war
        for war in wars
        if war and _is_worth_asking(decision, war) and decision.is_right(rule_of_thumb(war, view.rules))
    ]
    if not fair or _may_grade_wrongly(decision, view.rules) or not are_odds_true(view, seat):
        return None
    return decision._replace(war=min(fair, key=lambda war: decision.loss(rule_of_thumb(war, view.rules))))


def _is_worth_asking(decision: Situation, war: War) -> bool:
    """Whether this war is the reason to spend a lifeline, or a temptation that should be resisted."""
    if not war.lifelines:
        return False
    with_best_odds = war.lifelines[0]
    if decision.should_spend:
        return decision.best in war.lifelines and decision.is_right(with_best_odds)
    return decision.gain(with_best_odds) >= _TEMPTING and not decision.is_close_call


def _may_grade_wrongly(decision: Situation, rules: Rules) -> bool:
    """Whether spending or keeping would be marked as a mistake, by less than the model may be off.

    The usual error is already allowed for by `RIGHT_WITHIN`, so this is only for rules with a larger one.
    """
    error = model_error(rules)
    return error > USUAL_ERROR and not decision.is_close_call and abs(decision.margin) < error

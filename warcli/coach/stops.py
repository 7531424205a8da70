"""What the coach makes of a position: which choices are right, and whether the game stops for it.

There are two things to do with a lifeline: dodge a bad war, or set a trap, which starts a good one. The game
stops where one of them is on offer, and that one war shows whether it is worth a lifeline.
"""

from collections.abc import Iterable
from typing import NamedTuple

from warcli.coach.coming_war import War, meeting, war_after
from warcli.game.cards import ACE
from warcli.game.events import Round
from warcli.game.rules import Allowance, Lifeline, Option, Seat
from warcli.game.user_text import Keyword
from warcli.game.view import View
from warcli.model.evaluation import Evaluation, evaluate
from warcli.model.prefilter import QuickLook, may_be_doomed
from warcli.model.real_chance import Chances, chances_by_choice
from warcli.model.trust import USUAL_ERROR, is_trusted, model_error

# These are shares of a win. They are chosen, and `make accuracy` holds them to their targets.
RIGHT_WITHIN = 0.02  # an answer this close to the best is right: the one yardstick for every answer
_WORTH_A_LOOK = 0.012  # what a lifeline must gain by the quick look, in an even game
_TEMPTING = 0.014  # what the war must be worth, for a stop at which keeping is best
_WORTH_TAKING = 0.02  # what it must be worth, if spending is best but keeping is right too
_HOPELESS = 0.05  # a game, or a trap, with a smaller chance is not worth a stop

_PRICE_UNDER_REFILL = 0.25  # a lifeline that comes back is spent for less, so these thresholds shrink
_DODGED = 2 / 3  # a dodge leaves at most this share of the war's chance
_SHOWN_BY_THE_WAR = 0.5  # the least share of a lifeline's lead over keeping that the war must account for
SELDOM = 0.3  # the largest chance that is called small


class Idea(Keyword):
    DODGE = "dodge"
    TRAP = "trap"
    WAIT = "wait"


class Situation(NamedTuple):
    """One player's choices before a round."""

    seat: Seat
    choices: dict[Option, Chances]  # keeping comes first
    is_stop: bool = False
    is_last_chance: bool = False  # without a lifeline, the next round is sure to lose the game
    war: War | None = None  # what the stop is about; a last chance may have no war

    @property
    def best(self) -> Option:
        """The choice with the highest real chance. Of equal choices, it is the first."""
        return max(self.choices, key=lambda choice: self.choices[choice].real)

    def gain(self, choice: Option) -> float:
        """What a choice adds to the chance of winning, if no other lifeline follows. It may be negative."""
        return round(self.choices[choice].bare - self.choices[None].bare, 6)

    def loss(self, choice: Option) -> float:
        """How far a choice falls short of the best."""
        return round(self.choices[self.best].real - self.choices[choice].real, 6)

    def is_right(self, choice: Option) -> bool:
        return self.loss(choice) <= RIGHT_WITHIN

    @property
    def lifelines(self) -> list[Lifeline]:
        """The lifelines that dodge or start the stop's war."""
        return lifelines_for(self.war) if self.war else []

    @property
    def costly(self) -> list[Lifeline]:
        """The `lifelines` that fall short of another, for reasons beyond the war. The stop says so."""
        least = min(map(self.loss, self.lifelines), default=0)
        return [each for each in self.lifelines if round(self.loss(each) - least, 6) > RIGHT_WITHIN]

    @property
    def margin(self) -> float:
        """By how much spending the best of the `lifelines` beats keeping them all."""
        return round(self.loss(None) - min(map(self.loss, self.lifelines)), 6)

    @property
    def idea(self) -> Idea | None:
        """The idea behind the best choice. Away from a stop there is none, because no one war shows it."""
        if not self.is_stop:
            return None
        if self.best is None:
            return Idea.WAIT
        return Idea.TRAP if self.war and self.war.started_by else Idea.DODGE


class Stops:
    """Finds the stops of one game. It looks at each position once, and knows where a hint was given."""

    def __init__(self, hinted: Iterable[tuple[int, Seat]] = ()) -> None:
        self.hinted = set(hinted)  # each with the number of events before it
        self._found: dict[tuple[int, Seat], Situation] = {}
        self._looked_at = [0, 0]  # by seat, a bit for each position, so that a long game takes no room

    def at(self, view: View, seat: Seat) -> Situation | None:
        """The stop in this position, or None if the game does not stop here for that seat."""
        events = len(view.events)
        if not self._has_looked_at(events, seat):
            stop = _stop_at(view, seat) if _may_stop(view, seat) else None
            if stop and not self._repeats(view, stop):
                self._found[events, seat] = stop
            self._looked_at[seat] |= 1 << events
        return self._found.get((events, seat))

    def size_up(self, view: View, seat: Seat) -> Situation:
        """The choices in any position of a game that is in play, whether it is a stop or not."""
        return self.at(view, seat) or Situation(seat, chances_by_choice(view, evaluate(view, seat)))

    def _has_looked_at(self, events: int, seat: Seat) -> bool:
        return bool(self._looked_at[seat] >> events & 1)

    def _repeats(self, view: View, stop: Situation) -> bool:
        """A war that was asked about a round ago is asked about again only if it is now time to act."""
        before, seat = len(view.events) - 1, stop.seat
        if stop.best or before < 0 or not isinstance(view.events[before], Round):
            return False
        if not self._has_looked_at(before, seat):
            self.at(view.rewound(before), seat)
        earlier = self._found.get((before, seat))
        return bool(earlier and earlier.war and stop.war and earlier.war.ties == stop.war.ties)


def lifelines_for(war: War) -> list[Lifeline]:
    """The lifelines that start a trap's war, or dodge any other. To put a bad war off is no dodge."""
    if war.started_by:
        return [war.started_by]
    return [
        each
        for each, chance in war.chances.items()
        if each and chance <= _DODGED * war.chance and war.next_wars.get(each, 0) >= 0
    ]


def _may_stop(view: View, seat: Seat) -> bool:
    """A quick test, which saves evaluating most rounds."""
    if not (view.in_play and view.lifelines(seat) and is_trusted(view)):
        return False
    if may_be_doomed(view, seat):
        return True
    if not any(meeting(view, seat, option) for option in (None, *view.lifelines(seat))):
        return False
    look = QuickLook(view, seat)
    return max(look.gains().values()) > _WORTH_A_LOOK * _price(view) * look.threshold_scale


def _stop_at(view: View, seat: Seat) -> Situation | None:
    evaluation = evaluate(view, seat)
    stop = Situation(seat, chances_by_choice(view, evaluation), is_stop=True)
    coming = war_after(view, evaluation, None)
    if evaluation.choices[None].loses_at_once:
        war = coming if coming and coming.chances[None] == 1 and len(coming.places) == 1 else None
        return None if stop.is_right(None) else stop._replace(is_last_chance=True, war=war)

    def weight(war: War) -> tuple[bool, float]:
        return stop.best in lifelines_for(war), max(map(war.gain, lifelines_for(war)))

    stop = stop._replace(war=max(_wars_on_offer(view, evaluation, coming), key=weight, default=None))
    return stop if _is_worth_a_stop(stop, view) else None


def _wars_on_offer(view: View, evaluation: Evaluation, coming: War | None) -> list[War]:
    """The bad war that a lifeline would dodge, and the good ones that a lifeline would start."""
    wars = []
    if coming and coming.gains[None] < 0 and any(coming.gain(each) > 0 for each in lifelines_for(coming)):
        wars.append(coming)
    for lifeline in view.lifelines(evaluation.seat):
        trap = war_after(view, evaluation, lifeline)
        if not trap or (coming and trap.places.start):  # the war that comes first is what the player sees
            continue
        if min(trap.gains[lifeline], trap.gain(lifeline)) > 0 and trap.chances[None] <= _DODGED * trap.chance:
            wars.append(trap)
    return wars


def _is_worth_a_stop(stop: Situation, view: View) -> bool:
    """Whether the war in the picture shows why the best choice is best, and the model is sure enough."""
    war, best = stop.war, stop.best
    if not (war and war.is_plain) or min(stop.choices[best].real, war.chance_taken) < _HOPELESS:
        return False
    error = model_error(view.rules)
    if error > USUAL_ERROR and RIGHT_WITHIN < abs(stop.margin) < error:
        return False
    if best is None:
        return _is_worth_a_wait(stop, war, _price(view))
    if best not in stop.lifelines or war.gain(best) < _SHOWN_BY_THE_WAR * stop.margin:
        return False
    return stop.margin > RIGHT_WITHIN or war.gain(best) >= _WORTH_TAKING * _price(view)


def _is_worth_a_wait(stop: Situation, war: War, price: float) -> bool:
    """The war must tempt, and its cards must show that it is not worth a lifeline."""
    pile = war.at_risk
    if war.is_vague or ((pile.is_all_in or ACE in pile.at_stake.sure) and war.chance_taken > SELDOM):
        return False
    return max(map(war.gain, stop.lifelines)) >= _TEMPTING * price and stop.margin < -RIGHT_WITHIN


def _price(view: View) -> float:
    return _PRICE_UNDER_REFILL if view.rules.lifelines is Allowance.REFILL else 1.0

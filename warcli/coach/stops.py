"""What the coach makes of a position: which war a choice is about, and whether the game stops for it.

There are two things to do with a lifeline: dodge a bad war, or set a trap, which starts a good one. The game
stops where one of them is on offer, and that one war settles whether it is worth a lifeline.
"""

from typing import NamedTuple

from warcli.coach.war import NEARLY_WORTH_IT, WORTH_A_LIFELINE, War, meeting, war_after
from warcli.game.events import Round
from warcli.game.rules import Allowance, Lifeline, Option, Seat
from warcli.game.text import Keyword
from warcli.game.view import View
from warcli.model.evaluation import Evaluation, evaluate
from warcli.model.prefilter import QuickLook, may_be_doomed

# All are shares of a win. They are chosen, and `make accuracy` holds them to their targets.
CLOSE = 0.01  # choices that differ by less are both right
_WORTH_A_LOOK = 0.012  # what a lifeline must gain by the quick look, in an even game
_TEMPTING = 0.022  # what the war must be worth, for a stop at which keeping is right
_WORTH_TAKING, _MUCH = 0.033, 0.06  # the same for a close call, if spending is the better and if keeping is
_HOPELESS = 0.05  # the best choice's total

_LURE = 0.16  # aces that make a war tempting, whatever it is worth
_PRICE_UNDER_REFILL = 0.25  # a lifeline that comes back is spent for less, so these thresholds shrink
_DODGED = 2 / 3  # of a war's chance, at most, that a dodge may leave


class Idea(Keyword):
    DODGE = "dodge"
    TRAP = "trap"
    WAIT = "wait"


class Offer(NamedTuple):
    """A war, and the lifelines that would dodge it or start it."""

    war: War
    lifelines: list[Lifeline]

    @property
    def idea(self) -> Idea:
        return Idea.TRAP if self.war.started_by else Idea.DODGE

    def gain(self, lifeline: Lifeline) -> float:
        """What the lifeline adds through this war alone."""
        return round(self.war.gains[lifeline] - self.war.gains[None], 6)

    @property
    def aces(self) -> float:
        """What is to be gained, as a player can count it."""
        return round(self.war.aces * self.war.chance * (1 if self.war.started_by else -1), 6)

    @property
    def lure(self) -> float:
        """The same, if what the other player stands to lose or win is overlooked."""
        return round(self.war.strikes * self.war.prey.aces, 6)


class Situation(NamedTuple):
    """One player's choices before a round."""

    evaluation: Evaluation
    coming: War | None  # as the cards lie, whether it is good or bad
    offer: Offer | None
    price: float  # of a lifeline, against its usual worth
    is_stop: bool = False

    @property
    def seat(self) -> Seat:
        return self.evaluation.seat

    @property
    def best(self) -> Option:
        return self.evaluation.best

    @property
    def war(self) -> War | None:
        if self.is_last_chance:  # which may be lost without any war
            return self.coming if self.coming and self.coming.chance == 1 else None
        return self.offer.war if self.offer else self.coming

    @property
    def is_last_chance(self) -> bool:
        """Without a lifeline the game is lost for certain."""
        choices = self.evaluation.choices
        return choices[None].total == 0 < choices[self.best].total

    @property
    def idea(self) -> Idea | None:
        """Behind the best choice. None where that has no reason in one war."""
        if self.is_last_chance:
            return Idea.DODGE
        if self.offer and self.best in self.offer.lifelines:
            return self.offer.idea
        return Idea.WAIT if self.offer and self.best is None else None

    @property
    def lifeline(self) -> Lifeline:
        """The best of those on offer."""
        assert self.offer
        return min(self.offer.lifelines, key=self.evaluation.loss)

    @property
    def margin(self) -> float:
        """By how much spending that lifeline beats keeping it."""
        return round(self.evaluation.loss(None) - self.evaluation.loss(self.lifeline), 6)

    @property
    def is_close(self) -> bool:
        """Whether both spending and keeping are right: they are close, or the rule of thumb misleads."""
        if not self.offer:
            return False
        worth, offer = WORTH_A_LIFELINE * self.price, self.offer
        if self.margin > 0:
            return self.margin < CLOSE or offer.aces < worth or not self.invites_spending
        return self.margin > -CLOSE or offer.lure >= worth

    @property
    def invites_spending(self) -> bool:
        """By the rule of thumb, for the cards that are sure to be at stake."""
        assert self.offer
        return self.offer.war.strikes * self.offer.war.prey.sure_aces >= WORTH_A_LIFELINE * self.price

    @property
    def excuses_spending(self) -> bool:
        """Even where keeping is best, the rule of thumb may be too near to call."""
        assert self.offer
        return self.margin > 0 or self.is_close or self.offer.lure >= NEARLY_WORTH_IT * self.price


class Stops:
    """Finds the stops of one game. It remembers them, so that each position is evaluated once."""

    def __init__(self) -> None:
        self._found: dict[tuple[int, Seat], Situation | None] = {}  # by the number of events so far
        self._latest: dict[Seat, tuple[int, Situation]] = {}  # stops or not

    def at(self, view: View, seat: Seat) -> Situation | None:
        """None if the game does not stop here for that seat."""
        key = len(view.events), seat
        if key not in self._found:
            situation = self._evaluated(view, seat) if _may_stop(view, seat) else None
            is_stop = situation and _is_worth_a_stop(situation) and not self._repeats(view, situation)
            self._found[key] = situation._replace(is_stop=True) if situation and is_stop else None
        return self._found[key]

    def remember(self, view: View, stop: Situation) -> None:
        """A stop that was found before, in the same position of another copy of the game."""
        self._found[len(view.events), stop.seat] = stop

    def size_up(self, view: View, seat: Seat) -> Situation:
        """Any position of a game that is in play."""
        return self.at(view, seat) or self._evaluated(view, seat)

    def _evaluated(self, view: View, seat: Seat) -> Situation:
        events = len(view.events)
        if seat not in self._latest or self._latest[seat][0] != events:
            self._latest[seat] = events, _size_up(view, seat)
        return self._latest[seat][1]

    def _repeats(self, view: View, situation: Situation) -> bool:
        """A war that was asked about a round ago is asked about again only if it is now time to act."""
        before, seat = len(view.events) - 1, situation.seat
        if situation.best or before < 0 or not isinstance(view.events[before], Round):
            return False
        earlier = (
            self._found[before, seat]
            if (before, seat) in self._found
            else self.at(view.rewound(before), seat)
        )
        return bool(earlier and earlier.war and situation.war and earlier.war.ties == situation.war.ties)


def _size_up(view: View, seat: Seat) -> Situation:
    evaluation = evaluate(view, seat)
    coming = war_after(view, evaluation, None)
    offers = [
        _dodge(coming),
        *(_trap(coming, war_after(view, evaluation, each)) for each in view.lifelines(seat)),
    ]

    def weight(offer: Offer) -> tuple[bool, float]:
        return evaluation.best in offer.lifelines, max(map(offer.gain, offer.lifelines))

    return Situation(evaluation, coming, max(filter(None, offers), key=weight, default=None), _price(view))


def _is_worth_a_stop(situation: Situation) -> bool:
    if situation.is_last_chance:
        return True
    offer = situation.offer
    if not (offer and situation.idea and offer.war.is_plain):
        return False
    if situation.evaluation.choices[situation.best].total < _HOPELESS:
        return False
    gain = offer.gain(situation.lifeline) / situation.price
    if offer.war.is_vague and (situation.is_close or situation.margin < 0):
        return False
    if situation.margin >= CLOSE:
        return gain >= _WORTH_A_LOOK or not situation.is_close
    if situation.is_close:
        return gain >= (_WORTH_TAKING if situation.margin > 0 else _MUCH)
    return gain >= _TEMPTING or offer.lure >= _LURE * situation.price or offer.war.prey.sure_aces >= 1


def _may_stop(view: View, seat: Seat) -> bool:
    """A quick test, which saves evaluating most rounds."""
    if not (view.in_play and view.lifelines(seat)):
        return False
    if may_be_doomed(view, seat):
        return True
    if not any(meeting(view, seat, option) for option in (None, *view.lifelines(seat))):
        return False
    look = QuickLook(view, seat)
    return max(look.gains().values()) > _WORTH_A_LOOK * _price(view) * look.threshold_scale


def _price(view: View) -> float:
    return _PRICE_UNDER_REFILL if view.rules.lifelines is Allowance.REFILL else 1.0


def _dodge(coming: War | None) -> Offer | None:
    if not coming or coming.gains[None] >= 0:
        return None
    offer = Offer(
        coming,
        [each for each, chance in coming.chances.items() if each and chance <= _DODGED * coming.chance],
    )
    return offer if any(offer.gain(each) > 0 for each in offer.lifelines) else None


def _trap(coming: War | None, started: War | None) -> Offer | None:
    """A war that is likely before the trap's would be what the player sees, so then there is none."""
    if not (started and started.started_by) or (coming and started.places.start):
        return None
    offer = Offer(started, [started.started_by])
    is_good = min(started.gains[started.started_by], offer.gain(started.started_by)) > 0
    return offer if is_good and started.chances[None] <= _DODGED * started.chance else None

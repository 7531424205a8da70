"""What `hard` would do, and the largest part of its reason, in a sentence."""

from math import ceil
from statistics import fmean

from warcli.analysis.judge import Judge, Plan
from warcli.analysis.odds import Outlook, Stack, is_short
from warcli.game.cards import RANKS, rank_of
from warcli.game.knowledge import Bag, Knowledge
from warcli.game.rules import Allowance, Rules, Seat

_COURT = {"J": "jack", "Q": "queen", "K": "king", "A": "ace"}
_TRADES = 40  # at least, for the chances that a hint quotes


def hint(knowledge: Knowledge, seat: Seat) -> str:
    if knowledge.rules.lifelines is Allowance.NONE:
        return "Flip: this game has no lifelines."
    if not knowledge.lifelines(seat):
        return "Flip: you have no lifelines left."
    judge = Judge(knowledge, seat)
    if plan := judge.best_plan():
        return f"{plan.lifeline.capitalize()}: {_why_use(judge, plan, knowledge.rules)}."
    return f"Flip: {_why_wait(judge)}."


def _why_wait(judge: Judge) -> str:
    gains = {lifeline: judge.gain_in_all(lifeline) for lifeline in judge.held}
    best = max(judge.held, key=gains.__getitem__)
    now, saved = round(100 * gains[best]), round(100 * judge.worth.unspent(best))
    if now < 1:
        return "from the cards seen so far, no lifeline would add even 1% to your chance of winning"
    if gains[best] > judge.worth.unspent(best):
        return f"a {best} looks useful, but not for what comes at once, and waiting shows you more cards"
    later = f"about {saved}%" if saved > now else "a little more"
    return f"a {best} now would add about {now}% to your chance of winning, and saved it is worth {later}"


def _why_use(judge: Judge, plan: Plan, rules: Rules) -> str:
    own, other = judge.own, judge.other
    before = judge.odds.outlook(own, other)
    trades = len(other) * ceil(_TRADES / len(other))  # so that each of their cards comes up equally often
    outcomes = [(judge.odds.outlook(*stacks), stacks) for stacks in judge.stacks_after(plan.lifeline, trades)]
    after = Outlook(*map(fmean, zip(*(outlook for outlook, _ in outcomes), strict=True)))
    parts = {
        "material": judge.material(plan.lifeline),
        "dodge a war": -before.war_gain,
        "start a war": after.war_gain,
        "save a card": -before.plain_gain,
        "take a card": after.plain_gain,
    }
    parts["later rounds"] = plan.gain - sum(parts.values())

    match max(parts, key=parts.__getitem__):
        case "material":
            return "their cards are on average better than yours, so a random exchange favours you"
        case "dodge a war":
            stake = _at_stake(own, other, rules, "you have", "your") or "the odds in it are against you"
            return f"{_chance_of_war(before)}, and {stake}"
        case "start a war":
            _, (own_after, other_after) = max(outcomes, key=lambda outcome: outcome[0].war_gain)
            stake = (
                _at_stake(other_after, own_after, rules, "they have", "their") or "the odds in it favour you"
            )
            return f"after it {_chance_of_war(after)}, and {stake}"
        case "save a card":
            low, high = _dearest_capture(own[0], other[0])
            return f"as things lie, your {low} could fall to their {high} next"
        case "take a card":
            _, (own_after, other_after) = max(outcomes, key=lambda outcome: outcome[0].plain_gain)
            low, high = _dearest_capture(other_after[0], own_after[0])
            return f"it could put your {high} on top, to take their {low}"
    return "it changes which cards meet in the rounds after the next, and the new pairings favour you"


def _chance_of_war(outlook: Outlook) -> str:
    if outlook.war_chance > 1 - 1e-9:
        return "a war is certain next"
    return f"a war is about {min(99, max(1, round(100 * outlook.war_chance)))}% likely next"


def _at_stake(loser: Stack, winner: Stack, rules: Rules, they_have: str, their: str) -> str | None:
    """What the side that stands to lose a war at the top has to fear, if it is anything to name."""
    if is_short(loser, winner, rules):
        return f"{they_have} too few cards to fight it"
    ties = _ranks(loser[0]) & _ranks(winner[0])
    face_down = set()
    for bag in loser[1:-1][: rules.war_cards]:
        ranks = list(map(rank_of, bag.cards))
        # The card that ties is face up, so it counts only if another can tie in its place.
        face_down |= {
            rank for rank in ranks if bag is not loser[0] or ties != {rank} or ranks.count(rank) > 1
        }
    if face_down and RANKS[max(face_down)] in _COURT:
        return f"{their} {_name(max(face_down))} could lie face down in it"
    return None


def _dearest_capture(loser: Bag, winner: Bag) -> tuple[str, str]:
    """The highest card of one bag that a card of the other beats, and that card."""
    high = max(_ranks(winner))
    return _name(max(rank for rank in _ranks(loser) if rank < high)), _name(high)


def _ranks(bag: Bag) -> set[int]:
    return set(map(rank_of, bag.cards))


def _name(rank: int) -> str:
    return _COURT.get(RANKS[rank], RANKS[rank])

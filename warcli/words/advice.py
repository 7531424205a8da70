"""Which choice is best and why: the hint, the verdict, and the note beside each choice."""

from typing import NamedTuple

from warcli.coach.decisions import Decision, Grade
from warcli.coach.outlook import Matchup, Option, Outlook
from warcli.coach.reasons import Cause, Reason, main_reason_now, reasons
from warcli.game.cards import RANKS
from warcli.game.rules import Allowance, Lifeline, Rules
from warcli.words.cards import all_of, points, whole_percent
from warcli.words.outlook import Sides, at_place, capture, ends_game, is_even, war_result
from warcli.words.people import Who

_DONE = {Lifeline.SWAP: "swapped", Lifeline.TRADE: "traded", Lifeline.SHUFFLE: "shuffled"}
_DOING = {None: "keeping", Lifeline.SWAP: "a swap", Lifeline.TRADE: "a trade", Lifeline.SHUFFLE: "a shuffle"}

# By the cause, and whether it speaks for the lifeline.
_VERBS = {
    (Cause.AVOIDS, True): ("avoids", "avoiding"),
    (Cause.GETS, True): ("sets up", "setting up"),
    (Cause.AVOIDS, False): ("risks", "risking"),
    (Cause.GETS, False): ("spoils", "spoiling"),
}


class _Tense(NamedTuple):
    adds: str
    costs: str
    does: str
    be: str


_NOW = _Tense("adds", "costs", "does", "is")
_USED = _Tense("added", "cost", "did", "was")
_NOT_USED = _Tense("would have added", "would have cost", "would have done", "was")


def option_name(option: Option) -> str:
    return option or "keep"


def figures(outlook: Outlook, option: Option) -> tuple[int, int, int]:
    """The chance, the worth of the lifelines left and their total, in whole points that add up."""
    value = outlook.evaluation.choices[option]
    chance, total = whole_percent(value.chance), whole_percent(value.total)
    return chance, total - chance, total


def worth_kept(outlook: Outlook) -> str:
    """What a kept lifeline is worth, beside an ace and a king, to weigh a danger against. It may be empty."""
    flip = outlook.evaluation.choices[None]
    worths = [
        figures(outlook, None)[1] - figures(outlook, each)[1] for each in outlook.evaluation.choices if each
    ]
    least, most = min(worths), max(worths)
    if least < 1:
        return ""
    worth = points(most) if least == most else f"{least} to {points(most)}"
    ace, king = (round(100 * flip.lookahead.card_value(RANKS.index(name))) for name in "AK")
    scale = f" (an ace {ace}, a king {king})" if king > 0 and outlook.too_short is None and ace < 25 else ""
    return f"a lifeline is worth {worth} later{scale}"


def margin(outlook: Outlook, better: Option, worse: Option) -> str:
    return points(figures(outlook, better)[2] - figures(outlook, worse)[2])


def no_hint(rules: Rules, who: Who) -> str:
    """For a player without lifelines."""
    if rules.lifelines is Allowance.NONE:
        return "Flip: this game has no lifelines."
    return f"Flip: {who.does('have')} no lifelines left."


def hint(outlook: Outlook, sides: Sides) -> str:
    """The best choice, and what separates it from flipping, or from the best of the lifelines."""
    best = outlook.evaluation.best
    rival = _rival(outlook, best)
    lead = best.capitalize() if best else "Flip"
    ahead = f"{margin(outlook, best, rival)} better than {_DOING[rival]}"
    if not best:
        ahead = f"keeping {sides.own.own} lifelines is {ahead}"
    return f"{lead}: {ahead}. {_why(outlook, best, rival, sides, _NOW)}".rstrip()


def verdict(decision: Decision, sides: Sides) -> str:
    """Whether a choice was best, and if not, what was and by how much."""
    who = sides.own.capital
    did = f"{who} {_DONE[decision.chose]}" if decision.chose else f"{who} kept {who.own} lifelines"
    if decision.grade is Grade.BEST:
        return f"{did}, the best choice."
    better = f"{_DOING[decision.best]}{'' if decision.best else ' it'}"
    if not decision.counts:
        return f"{did} where the game does not stop, so it costs nothing that {better} was better."
    if decision.grade is Grade.FINE:
        return f"{did}, about as good as {better}."
    return f"{did}, but {better} was {margin(decision.outlook, decision.best, decision.chose)} better."


def short_verdict(decision: Decision) -> str:
    if decision.is_mistake:
        ahead = margin(decision.outlook, decision.best, decision.chose)
        return f"{option_name(decision.best)} was {ahead} better"
    return f"{option_name(decision.chose)} was {'best' if decision.grade is Grade.BEST else 'nearly best'}"


def explanation(decision: Decision, sides: Sides) -> str:
    """What separates the best choice from the one made. It may be empty."""
    outlook, best, chose = decision.outlook, decision.best, decision.chose
    worse = _rival(outlook, best) if chose is best else chose
    return _why(outlook, best, worse, sides, _USED if (best or worse) is chose else _NOT_USED)


def decision_in_full(decision: Decision, sides: Sides) -> str:
    return f"{verdict(decision, sides)} {explanation(decision, sides)}".rstrip()


def note(outlook: Outlook, option: Option) -> str:
    """In a few words, what makes most of the difference between a choice and flipping."""
    if outlook.evaluation.choices[option].total == 0:
        return "loses for certain"
    if option is None:
        matchup = max(outlook.shown_for(None), key=lambda each: abs(each.forecast.gain), default=None)
        if matchup is None or abs(matchup.forecast.gain) < 0.01:
            return "little is at stake" if outlook.too_short is None else "a tie would end the game"
        return f"{'keeps' if matchup.forecast.gain > 0 else 'faces'} {_short(matchup)}"
    helps = outlook.evaluation.gain(option) >= 0
    reason = main_reason_now(outlook, option, None) if helps else main_reason_now(outlook, None, option)
    if reason is None:
        return "changes little"
    if reason.matchup:
        return f"{_VERBS[reason.cause, helps][0]} {_short(reason.matchup)}"
    if reason.cause is Cause.EXCHANGE:
        return f"may bring a {'better' if helps else 'worse'} card"
    return f"later cards line up {'better' if helps else 'worse'}"


def _rival(outlook: Outlook, best: Option) -> Option:
    choices = outlook.evaluation.choices
    return None if best else max(filter(None, choices), key=lambda each: choices[each].total)


def _why(outlook: Outlook, better: Option, worse: Option, sides: Sides, tense: _Tense) -> str:
    """The subject is a lifeline: what it achieves or, where keeping it is better, what it spoils."""
    found, lifeline = reasons(outlook, better, worse), better or worse
    if better and worse:
        lead = figures(outlook, better)[2] - figures(outlook, worse)[2]
        return f"A {better} {tense.does} better by {_clauses(found, sides, True, lead)}." if found else ""
    (chance, kept, _), (after, left, _) = figures(outlook, None), figures(outlook, lifeline)
    change = f"A {lifeline} {tense.adds if after >= chance else tense.costs} {points(abs(after - chance))}"
    if lifeline is Lifeline.TRADE:  # the bar then moves by what the two cards really were
        change += " on average"
    on_table = [each for each in found if each.cause is not Cause.KEPT]
    if better and outlook.evaluation.choices[None].total == 0:
        change += ", avoiding a certain loss"
    elif on_table and (better or found[0] is on_table[0]):
        change += f", {_clauses(on_table, sides, bool(better), abs(after - chance))}"
    if kept <= left:
        return f"{change}."
    return f"{change}. Kept for later, it {tense.be} worth {kept - left}."


def _clauses(found: list[Reason], sides: Sides, helps: bool, in_all: int) -> str:
    """Several reasons each come with their points. If much of `in_all` is left over, that is one more."""
    said = [_clause(each, sides, helps) for each in found]
    gains = [max(1, round(100 * each.gain)) for each in found]
    first, second = found[0].matchup, found[-1].matchup
    if (
        first
        and second
        and first is not second
        and found[0].cause is found[1].cause
        and first.is_war
        and second.is_war
    ):
        said[1] = f"another {at_place(second) if second.place else 'at once'}"
    rest = in_all - sum(gains)
    if rest == -1 and gains[0] > 1:  # rounding must not make the parts add up to more than the whole
        gains[0] -= 1
    if rest >= max(2, in_all / 3) and all(each.cause is not Cause.ORDER for each in found):
        said, gains = [*said, "smaller changes"], [*gains, rest]
    if len(said) == 1:
        return said[0]
    parts = [f"{clause} ({'+' if helps else '-'}{gain})" for clause, gain in zip(said, gains, strict=True)]
    return f"{' and '.join(parts[: len(found)])}{''.join(f', with {part}' for part in parts[len(found) :])}"


def _clause(reason: Reason, sides: Sides, helps: bool) -> str:
    """What a lifeline does, if it `helps`. If not, the reason is one for its rival."""
    if reason.matchup:
        return f"{_VERBS[reason.cause, helps][1]} {_long(reason.matchup, sides)}"
    if reason.cause is Cause.KEPT:
        return f"leaving {sides.own} the more useful lifelines"
    if reason.cause is Cause.EXCHANGE:
        return f"{'drawing' if helps else 'giving'} a card from the better stack"
    return f"{'improving' if helps else 'spoiling'} how the later cards line up for {sides.own}"


def _short(matchup: Matchup) -> str:
    is_good = matchup.forecast.gain > 0
    if matchup.is_war and ends_game(matchup):
        return f"a {'winning' if is_good else 'fatal'} war {at_place(matchup)}"
    if matchup.is_war and (is_even(matchup) or is_good != (matchup.forecast.war_won > 0.5)):
        return f"{'a war worth fighting' if is_good else 'a costly war'} {at_place(matchup)}"
    return f"a {'good' if is_good else 'bad'} {'war' if matchup.is_war else 'round'} {at_place(matchup)}"


def _long(matchup: Matchup, sides: Sides) -> str:
    where = f" {at_place(matchup)}" if matchup.place else ""
    if not matchup.is_war:
        return f"a round{where} in which {capture(matchup, sides)}"
    loser, stake = sides.own, matchup.own_stake
    if matchup.forecast.gain > 0:
        loser, stake = sides.other, matchup.other_stake
    prize = ""
    if stake.sure and not ends_game(matchup):
        prize = f" for {loser.whose} {all_of(stake.sure[:2])}"
    elif stake.maybe and not ends_game(matchup):
        prize = f", maybe for {loser.whose} {all_of(stake.maybe[:1])},"
    return f"a war{where}{prize} that {war_result(matchup, sides, it='')}"

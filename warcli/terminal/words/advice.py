"""Which choice is best and why: the hint, the verdict, and the note beside each choice."""

from warcli.analysis.decisions import Decision, Grade
from warcli.analysis.outlook import Matchup, Option, Outlook
from warcli.analysis.reasons import Cause, Reason, main_reason_now, reasons
from warcli.game.rules import Allowance, Lifeline, Rules
from warcli.terminal.words.cards import all_of, points, whole_percent
from warcli.terminal.words.outlook import Sides, at_place, capture, ends_game, war_result
from warcli.terminal.words.people import Who

_DONE = {Lifeline.SWAP: "swapped", Lifeline.TRADE: "traded", Lifeline.SHUFFLE: "shuffled"}
_DOING = {None: "keeping", Lifeline.SWAP: "a swap", Lifeline.TRADE: "a trade", Lifeline.SHUFFLE: "a shuffle"}


def option_name(option: Option) -> str:
    return option or "keep"


def figures(outlook: Outlook, option: Option) -> tuple[int, int, int]:
    """The chance, the worth of the lifelines left and their total, in whole points that add up."""
    value = outlook.evaluation.choices[option]
    chance, total = whole_percent(value.chance), whole_percent(value.total)
    return chance, total - chance, total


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
    return f"{lead}: {ahead}. {why(outlook, best, rival, sides)}".rstrip()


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
        return f"{did}, nearly as good as {better}."
    return f"{did}, but {better} was {margin(decision.outlook, decision.best, decision.chose)} better."


def short_verdict(decision: Decision) -> str:
    if decision.is_mistake:
        ahead = margin(decision.outlook, decision.best, decision.chose)
        return f"{option_name(decision.best)} was {ahead} better"
    return f"{option_name(decision.chose)} was {'best' if decision.grade is Grade.BEST else 'nearly best'}"


def explanation(decision: Decision, sides: Sides) -> str:
    """What separates the best choice from the one made. It may be empty."""
    outlook, best = decision.outlook, decision.best
    return why(outlook, best, _rival(outlook, best) if decision.chose is best else decision.chose, sides)


def decision_in_full(decision: Decision, sides: Sides) -> str:
    return f"{verdict(decision, sides)} {explanation(decision, sides)}".rstrip()


def why(outlook: Outlook, better: Option, worse: Option, sides: Sides) -> str:
    """The subject is a lifeline: what it achieves or, where keeping it is better, what it spoils."""
    found, lifeline = reasons(outlook, better, worse), better or worse
    if better and worse:
        clauses = _clauses(found, sides, helps=True)
        return f"Compared with {_DOING[worse]}, it {clauses}." if clauses else ""
    worth = _now_and_kept(outlook, lifeline)
    if worse and found and found[0].cause is Cause.KEPT:
        return f"{worth}."
    clauses = _clauses([each for each in found if each.cause is not Cause.KEPT], sides, helps=bool(better))
    return f"{worth}: it {clauses}." if clauses else f"{worth}."


def note(outlook: Outlook, option: Option, sides: Sides) -> str:
    """In a few words, what makes most of the difference between a choice and flipping."""
    if option is None:
        matchup = max(outlook.shown_for(None), key=lambda each: abs(each.forecast.gain))
        return _short(matchup) if abs(matchup.forecast.gain) >= 0.01 else "little is at stake"
    gains = outlook.evaluation.gain(option) >= 0
    reason = main_reason_now(outlook, option, None) if gains else main_reason_now(outlook, None, option)
    return _clause(reason, sides, gains, brief=True) if reason else "changes little"


def _rival(outlook: Outlook, best: Option) -> Option:
    choices = outlook.evaluation.choices
    return None if best else max(filter(None, choices), key=lambda each: choices[each].total)


def _now_and_kept(outlook: Outlook, lifeline: Option) -> str:
    (chance, kept, _), (after, left, _) = figures(outlook, None), figures(outlook, lifeline)
    if after < chance:
        return f"A {lifeline} costs {points(chance - after)} now"
    adds = f"A {lifeline} adds {points(after - chance)} now"
    return f"{adds}, against {kept - left} if kept" if kept > left else adds


def _clauses(found: list[Reason], sides: Sides, helps: bool) -> str:
    """Two reasons each come with the points that they account for."""
    said = [_clause(each, sides, helps) for each in found]
    if len(found) < 2:
        return "".join(said)
    (cause, _, first), (second_cause, _, second) = found
    if first and second and cause is second_cause and first.is_war and second.is_war:
        said[1] = f"another {at_place(second)}"
    gains = [f"{'+' if helps else '-'}{max(1, round(100 * each.gain))}" for each in found]
    return ", and ".join(f"{clause} ({gain})" for clause, gain in zip(said, gains, strict=True))


def _clause(reason: Reason, sides: Sides, helps: bool, brief: bool = False) -> str:
    """What a lifeline does, if it `helps`. If not, the reason is one for its rival."""
    own, other = sides
    if reason.matchup:
        verbs = ("avoids", "sets up") if helps else ("risks", "spoils")
        verb = verbs[reason.cause is Cause.GETS]
        return f"{verb} {_short(reason.matchup) if brief else _long(reason.matchup, sides)}"
    if reason.cause is Cause.KEPT:
        return f"leaves {own} the more useful lifelines"
    if reason.cause is Cause.EXCHANGE:
        if brief:
            return "likely gets a better card" if helps else "likely gives a better card"
        return f"is likely to leave {own if helps else other} with the better cards"
    return f"{'improves' if helps else 'worsens'} the later rounds" + ("" if brief else " a little each")


def _short(matchup: Matchup) -> str:
    where = at_place(matchup)
    is_good = matchup.forecast.gain > 0
    if not matchup.is_war:
        return f"a {'good' if is_good else 'bad'} round {where}"
    if ends_game(matchup):
        return f"a {'winning' if is_good else 'fatal'} war {where}"
    return f"a {'good' if is_good else 'bad'} war {where}"


def _long(matchup: Matchup, sides: Sides) -> str:
    where = at_place(matchup)
    if not matchup.is_war:
        return f"the round {where}, where {capture(matchup, sides)}"
    loser, stake = (
        (sides.other, matchup.other_stake) if matchup.forecast.gain > 0 else (sides.own, matchup.own_stake)
    )
    prize = f" for {loser.whose} {all_of(stake.sure[:2])}" if stake.sure and not ends_game(matchup) else ""
    return f"a war {where}{prize}, which {war_result(matchup, sides, it='')}"

"""What is at stake, what each lifeline would do, and the hint."""

from typing import NamedTuple

from warcli.analysis.advice import Advice, Pairing, War, Why, advise, pairing
from warcli.analysis.judge import Judge
from warcli.analysis.memory import HighCards
from warcli.game.rules import Allowance, Lifeline, Seat
from warcli.game.view import View
from warcli.terminal.words.cards import (
    MOST_NAMED,
    all_of,
    how_often,
    is_certain,
    one_of,
    percent,
    points,
    rank_name,
)
from warcli.text import sentence

_NOTABLE_WAR = 0.1  # two unknown cards tie about 6% of the time


class Voice(NamedTuple):
    """How the two sides are spoken of, and in which tense."""

    you: str = "you"
    your: str = "your"
    they: str = "they"
    their: str = "their"
    be: str = "is"

    @classmethod
    def naming(cls, names: list[str], seat: Seat, be: str = "is") -> "Voice":
        own, other = names[seat], names[1 - seat]
        return cls(own, f"{own}'s", other, f"{other}'s", be)


def hint(view: View, seat: Seat) -> tuple[Lifeline | None, str]:
    """What `hard` would do in this seat, and that with its reason in words."""
    if view.rules.lifelines is Allowance.NONE:
        return None, "Flip: this game has no lifelines."
    if not view.lifelines(seat):
        return None, "Flip: you have no lifelines left."
    advice = advise(Judge(view, seat))
    text = f"{(advice.lifeline or 'flip').capitalize()}: {reason(advice, Voice())}."
    return advice.lifeline, f"{text} It adds {points(advice.gain)}." if advice.lifeline else text


def addressed(text: str, view: View, names: list[str], seat: Seat) -> str:
    return f"Hint for {names[seat]}. {text}" if len(view.people) > 1 else text


def reason(advice: Advice, voice: Voice) -> str:
    met = advice.pairing
    if advice.why is Why.NOTHING_TO_GAIN:
        return f"{situation(met, voice)}. No lifeline would add much yet"
    if advice.why is Why.WORTH_MORE_SAVED:
        if advice.gain >= advice.saved:
            return f"{situation(met, voice)}. A {advice.weighed} looks useful, but it can wait"
        later = points(advice.saved) if points(advice.saved) != points(advice.gain) else "a little more"
        weighed = f"A {advice.weighed} would add {points(advice.gain)}, but saving it is worth {later}"
        return f"{situation(met, voice)}. {weighed}"
    if advice.why is Why.EXCHANGE:
        return f"a random exchange {voice.be} likely to bring a better card from {voice.their} stack"
    if not met.place:
        return situation(met, voice) if advice.why is Why.DODGES else f"after it {situation(met, voice)}"
    lead = "as the cards lie" if advice.why is Why.DODGES else "after it"
    return f"{lead}, place {met.place + 1} pairs {_meeting(met, voice, 'with')}{_later(met, voice)}"


def situation(met: Pairing, voice: Voice) -> str:
    """The next round: a war and its stakes, or else the cards that meet."""
    war = met.war
    if war and (war.chance >= _NOTABLE_WAR or war.unfought):
        return f"a war {voice.be} {_likely(war)}{_stakes(war, voice)}"
    if met.loss and len(met.own) <= MOST_NAMED:
        return _capture(voice.your, met.own, voice.their, met.other, met.loss)
    if met.catch and len(met.other) <= MOST_NAMED:
        return _capture(voice.their, met.other, voice.your, met.own, met.catch)
    if len(met.own) > MOST_NAMED < len(met.other):
        return f"neither top card {voice.be} known" + (
            f", and a war {voice.be} {_likely(war)}" if war else ""
        )
    return f"{voice.their} {one_of(met.other)} {voice.be} next, against {_own(met, voice)}"


def at_stake(view: View, seat: Seat, voice: Voice) -> tuple[str, dict[Lifeline, str]]:
    """The next round as things lie, and after each held lifeline. It does not say which is best."""
    judge = Judge(view, seat)
    now = f"{sentence(situation(pairing(judge), voice))}."
    return now, {lifeline: _effect(judge, lifeline, voice) for lifeline in judge.held}


def _effect(judge: Judge, lifeline: Lifeline, voice: Voice) -> str:
    met = pairing(judge, lifeline)
    if lifeline is Lifeline.SWAP:
        return f"{_own(met, voice)} comes up: {_in_brief(met, voice)}"
    if lifeline is Lifeline.SHUFFLE:
        return f"any card comes up, the order is lost: {_in_brief(met, voice)}"
    second = pairing(judge, lifeline, 1) if min(len(judge.own), len(judge.other)) > 1 else None
    if second and second.war and second.war.chance >= _NOTABLE_WAR:
        first = f"war {percent(met.war.chance)}" if met.war else "no war"
        return f"a random card: {first}; a round later {_in_brief(second, voice)}"
    exchange = f"{voice.their if judge.exchange > 0 else voice.your} cards are better"
    return f"a random card of theirs ({exchange}): {_in_brief(met, voice)}"


def _in_brief(met: Pairing, voice: Voice) -> str:
    war = met.war
    if war is None:
        catch = met.catch if len(met.other) <= MOST_NAMED and len(met.own) <= MOST_NAMED else None
        return f"no war, {voice.their} {rank_name(catch[0])} in reach" if catch else "no war"
    chance = "war" if is_certain(war.chance) else f"war {percent(war.chance)}"
    if war.unfought:
        return f"{chance}, {'winning' if war.won else 'losing'} the game"
    return f"{chance}, {_won(war)}" if war.chance >= _NOTABLE_WAR else chance


def _won(war: War) -> str:
    return f"won {how_often(war.won)}" if how_often(war.won) != "never" else "never won"


def _likely(war: War) -> str:
    return "certain" if is_certain(war.chance) else f"{percent(war.chance)} likely"


def _stakes(war: War, voice: Voice) -> str:
    if war.unfought:
        return f", and {voice.they if war.won else voice.you} would have too few cards to fight it"
    own, other = _risked(voice.your, war.own), _risked(voice.their, war.other)
    inside = f"{own or other or 'no known high card'} in it"
    if own and other:
        inside += f", and {other}"
    elif own or other:
        inside += f", and no known high card on {voice.their if own else voice.your} side"
    winner, often = (voice.you, war.won) if war.won > 0.47 else (voice.they, 1 - war.won)
    return f", with {inside}; {winner} would win it {how_often(often)}"


def _risked(whose: str, cards: HighCards) -> str:
    sure = cards.sure[:3]
    better = [rank for rank in cards.maybe if not sure or rank > sure[0]]
    if sure:
        return f"{whose} {all_of(sure)}" + (f" (and maybe {rank_name(better[0])})" if better else "")
    return f"maybe {whose} {rank_name(better[0])}" if better else ""


def _later(met: Pairing, voice: Voice) -> str:
    if not met.war:
        return ""
    sides = list(filter(None, [_risked(voice.your, met.war.own), _risked(voice.their, met.war.other)]))
    stakes = f", with {' and '.join(sides)} in it" if sides else ""
    return f": a war, {_likely(met.war)} and {_won(met.war)}{stakes}"


def _own(met: Pairing, voice: Voice) -> str:
    return f"{voice.your} {one_of(met.own)}"


def _meeting(met: Pairing, voice: Voice, joined_by: str) -> str:
    return f"{_own(met, voice)} {joined_by} {voice.their} {one_of(met.other)}"


def _capture(loser: str, losing: list[int], winner: str, winning: list[int], ranks: tuple[int, int]) -> str:
    verb = "would" if len(losing) == len(winning) == 1 else "could"
    return f"{loser} {rank_name(ranks[0])} {verb} fall to {winner} {rank_name(ranks[1])}"

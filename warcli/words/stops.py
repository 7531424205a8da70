"""A stop in words: the facts of its war and what each choice would do, but not which is right."""

from collections.abc import Sequence
from typing import NamedTuple

from warcli.coach.stops import Situation
from warcli.coach.war import ANY_CARD, LIKELY, MOST_NAMED, Army, War, possible
from warcli.game.cards import RANKS
from warcli.game.rules import Lifeline, Option
from warcli.game.text import listed
from warcli.game.view import View
from warcli.words.cards import all_of, how_often, rank_name
from warcli.words.people import Sides, Who

MAYBE = "maybe"
TOO_FEW_CARDS = "too few cards for a war"

_MOST_AT_STAKE = 2  # high cards in one sentence


class Stake(NamedTuple):
    """The best that one player has in a war."""

    cards: str  # such as `your ace and king`
    is_sure: bool
    is_plural: bool


class Effect(NamedTuple):
    """What a choice does, and what then becomes of the war."""

    option: Option
    deed: str
    result: str


def option_name(option: Option) -> str:
    return option or "keep"


def one_of(ranks: Sequence[int]) -> str:
    """The card in a place that may hold these ranks: `7 or jack`."""
    if len(ranks) <= MOST_NAMED:
        return listed(list(map(rank_name, ranks)), "or")
    return "unknown card" if ranks == ANY_CARD else f"{rank_name(ranks[0])} to {rank_name(ranks[-1])}"


def on_a_card(ranks: Sequence[int]) -> list[str]:
    """The same in up to three short lines."""
    *others, last = (RANKS[rank] for rank in ranks)
    if len(ranks) <= MOST_NAMED:
        return [",".join(others), "or", last] if others else [last]
    return ["any", "card"] if ranks == ANY_CARD else [others[0], "to", last]


def stake(who: Who, army: Army) -> Stake | None:
    """None if no high card is known to be in it."""
    sure, maybe = army.at_stake
    if maybe and maybe[0] > max(sure, default=0):
        return Stake(f"{who.whose} {rank_name(maybe[0])}", False, False)
    named = sure[: max(_MOST_AT_STAKE, sure.count(sure[0]))] if sure else []
    return Stake(f"{who.whose} {all_of(named)}", True, len(named) > 1) if named else None


def headline(stop: Situation, sides: Sides) -> str:
    """Why the game has stopped."""
    if stop.is_last_chance:
        return f"Last chance: without a lifeline, {sides.own.does('lose')} the game now."
    war = stop.war
    assert war
    return _trap(war, war.started_by, sides) if war.started_by else _danger(war, sides)


def whose_turn(who: Who) -> str:
    return f"{who}, choose."


def effects(stop: Situation, view: View, sides: Sides) -> list[Effect]:
    """The lifelines first."""
    options = [*view.lifelines(stop.seat), None]
    return [Effect(each, _deed(each, stop, view, sides), _result(each, stop)) for each in options]


def captions(war: War | None, is_brief: bool) -> tuple[str, str, str]:
    """For the three parts of a war's picture. A last chance without a war has only the first."""
    if war is None:
        return "next cards", "", ""
    down = max(war.own.face_down, war.other.face_down)
    if len(war.places) > 1 and war.chance < 1:
        tie = "2 chances" if is_brief else "two chances to tie"
    else:
        tie = ("" if is_brief else "these ") + ("tie" if war.chance == 1 else "may tie")
    return tie, f"{down} face down", "decide" if is_brief else "these decide"


def stop_in_words(stop: Situation, view: View, sides: Sides, suffix: str = "") -> list[str]:
    """All that the table's picture shows. `suffix` follows the name of each lifeline."""
    lines = [headline(stop, sides)]
    if war := stop.war:
        lines += [_army(sides.own, war.own), _army(sides.other, war.other)]
    return lines + [
        f"  {option_name(option)}{suffix if option else ''}: {': '.join(filter(None, [deed, result]))}."
        for option, deed, result in effects(stop, view, sides)
    ]


def _danger(war: War, sides: Sides) -> str:
    own, coming = sides.own, "A war is certain" if war.chance == 1 else "A war may come"
    if war.own.is_short:
        return f"{coming}, and {own.does('have')} too few cards to fight it."
    if war.own.is_all_in:
        return f"{coming}, and {own.whose} last cards are in it."
    if not (found := stake(own, war.own)):
        return f"{coming}."
    verb = ("are" if found.is_plural else "is") if found.is_sure else "may be"
    return f"{coming}, and {found.cards} {verb} in it."


def _trap(war: War, lifeline: Lifeline, sides: Sides) -> str:
    tying = f"two {rank_name(war.ties[0])}s" if len(war.ties) == 1 else "two cards"
    start = f"If {sides.own.does(lifeline)}, {tying} {'will' if war.chance == 1 else 'may'} tie"
    if war.other.is_short:
        return f"{start}, and {sides.other.does('have')} too few cards for a war."
    if war.other.is_all_in:
        return f"{start}, in a war for {sides.other.whose} last cards."
    if not (found := stake(sides.other, war.other)):
        return f"{start}, and start a war."
    return f"{start}, in a war{'' if found.is_sure else ' that may be'} for {found.cards}."


def _deed(option: Option, stop: Situation, view: View, sides: Sides) -> str:
    own, war = sides.own.own, stop.war
    match option:
        case None:
            return "" if stop.is_last_chance else f"save {own} lifelines"
        case Lifeline.SWAP:
            bottom = possible(view.knowledge.stacks[stop.seat][-1:])
            return f"play {own} bottom card" + (f", {_a(one_of(bottom))}" if len(bottom) <= 2 else "")
        case Lifeline.TRADE:
            is_trap = war and war.started_by is option
            return (
                f"a random card each way, so {own} {rank_name(war.ties[-1])} plays 2nd"
                if war and is_trap
                else "a random card each way"
            )
        case Lifeline.SHUFFLE:
            return f"mix {own} cards"


def _result(option: Option, stop: Situation) -> str:
    war = stop.war
    if stop.is_last_chance:
        return "there is still a chance" if stop.evaluation.choices[option].total else "the game is lost"
    assert war
    chance = war.chances[option]
    if war.started_by and option is not war.started_by:
        return "no trap"
    if chance < LIKELY:
        return "war is unlikely" if chance else "no war"
    return "war is certain" if chance == 1 else f"war {how_often(chance)}"


def _army(who: Who, army: Army) -> str:
    if army.is_short:
        return f"{who.capital.does('have')} too few cards to fight it."
    down = f", {army.face_down} face down{_among(army)}," if army.face_down else ""
    return f"{who.capital} would lay {_a(one_of(army.first))}{down} and {_a(one_of(army.decider))} to decide."


def _among(army: Army) -> str:
    cards = army.hidden
    named = [all_of(cards.sure)] if cards.sure else []
    named += [f"maybe {_a(rank_name(rank))}" for rank in cards.maybe]
    named += [_a(one_of(army.twin))] if army.twin else []
    return f" ({listed(named)})" if named else ""


def _a(card: str) -> str:
    return f"an {card}" if card.startswith(("ace", "8", "unknown")) else f"a {card}"

"""What a player can remember, in words: the cards of both stacks, and the war that a stop is about."""

from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

from warcli.coach.coming_war import ANY_CARD, LIKELY, MOST_NAMED, War, WarPile, possible
from warcli.coach.review import shown_chance
from warcli.coach.stops import Situation
from warcli.game.cards import RANKS
from warcli.game.rules import P1, P2, SEATS, Lifeline, Option, Seat
from warcli.game.user_text import counted, listed
from warcli.game.view import View
from warcli.words.card_names import all_of, how_often, rank_name, whole_percent
from warcli.words.player_names import Sides, Who, players_of

MAYBE = "maybe"
TOO_FEW_CARDS = "too few cards for a war"

_NEXT_TO_NONE = 0.01  # a lifeline that leaves a smaller chance of winning is of no help


class Effect(NamedTuple):
    """What a choice does, and what then becomes of the war."""

    option: Option
    deed: str
    result: str


def option_name(option: Option) -> str:
    return option or "keep"


def possible_card(ranks: Sequence[int]) -> str:
    """The card in a place that may hold these ranks: `7 or jack`."""
    if len(ranks) <= MOST_NAMED:
        return listed(list(map(rank_name, ranks)), "or")
    return "unknown card" if ranks == ANY_CARD else f"{rank_name(ranks[0])} to {rank_name(ranks[-1])}"


def on_a_card(ranks: Sequence[int]) -> list[str]:
    """The ranks that a place may hold, in up to three short lines that fit on a card."""
    *others, last = (RANKS[rank] for rank in ranks)
    if len(ranks) <= MOST_NAMED:
        return [",".join(others), "or", last] if others else [last]
    return ["any", "card"] if ranks == ANY_CARD else [others[0], "to", last]


def in_brief(ranks: Sequence[int]) -> str:
    """The ranks that a place may hold, in four columns: `7/J` for either, `3-J` for a range, or `?`."""
    if ranks == ANY_CARD:
        return "?"
    ends = dict.fromkeys([RANKS[ranks[0]], RANKS[ranks[-1]]])
    return ("/" if len(ranks) == 2 else "-").join(ends)


def headline(stop: Situation, sides: Sides) -> str:
    """Why the game has stopped. What is at stake is left to the cards."""
    if stop.is_last_chance:
        return f"Last chance: without a lifeline, {sides.own.does('lose')} the game now."
    war = stop.war
    assert war
    if war.started_by:
        tying = f"two {rank_name(war.ties[0])}s" if len(war.ties) == 1 else "two cards"
        start = f"If {sides.own.does(war.started_by)}, {tying} {'will' if war.chance == 1 else 'may'} tie"
    else:
        start = "A war is certain" if war.chance == 1 else "A war may come"
    for who, pile in ((sides.own, war.own), (sides.other, war.other)):
        if pile.is_short:  # a round that comes first may win the card that is missing
            has = who.does("have") if war.won in (0, 1) else f"{who} may have"
            return f"{start}, and {has} too few cards to fight."
    if war.at_risk.is_all_in:
        return f"{start}, with {(sides.other if war.started_by else sides.own).whose} last cards at stake."
    return f"{start}."


def whose_turn(who: Who) -> str:
    return f"{who}, choose."


def effects(stop: Situation, view: View, sides: Sides) -> list[Effect]:
    """What each lifeline would do at a stop, and then what keeping would."""
    options = [*view.lifelines(stop.seat), None]
    return [Effect(each, _deed(each, stop, view, sides), _result(each, stop)) for each in options]


def captions(war: War | None, is_brief: bool) -> tuple[str, str, str]:
    """A caption for each of the three parts of a war's picture. A last chance may have only the first."""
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
        lines += [
            _laid(who, pile, war)
            for who, pile in zip(sides, (war.own, war.other), strict=True)
            if not pile.is_short
        ]
    return lines + [
        f"  {option_name(option)}{suffix if option else ''}: {': '.join(filter(None, [deed, result]))}."
        for option, deed, result in effects(stop, view, sides)
    ]


def _deed(option: Option, stop: Situation, view: View, sides: Sides) -> str:
    own, war = sides.own.own, stop.war
    match option:
        case None:
            return "" if stop.is_last_chance else f"save {own} lifelines"
        case Lifeline.SWAP:
            bottom = possible(view.knowledge.stacks[stop.seat][-1:])
            return f"play {own} bottom card" + (f", {_a(possible_card(bottom))}" if len(bottom) <= 2 else "")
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
        if option is None:
            return "the game is lost"
        return (
            "there is still a chance" if stop.choices[option].real >= _NEXT_TO_NONE else "little or no help"
        )
    assert war
    chance = war.chances[option]
    if war.started_by and option is not war.started_by:
        return "not this trap"
    if chance >= LIKELY:
        result = "war is certain" if chance == 1 else f"war {how_often(chance)}"
    elif option in war.next_wars:
        result = "a war may follow"
    else:
        result = "war is unlikely" if chance else "no war now"
    return f"{result} (costly)" if option in stop.costly else result


def _laid(who: Who, pile: WarPile, war: War) -> str:
    """What a player would lay in the war. After a trade it is not sure, as any card may be taken away."""
    lay = "would probably lay" if war.started_by is Lifeline.TRADE else "would lay"
    down = f", {pile.face_down} face down{_among(pile)}," if pile.face_down else ""
    first, decider = _a(possible_card(pile.first)), _a(possible_card(pile.decider))
    return f"{who.capital} {lay} {first}{down} and {decider} to decide."


def _among(pile: WarPile) -> str:
    named = [all_of(pile.hidden.sure)] if pile.hidden.sure else []
    named += [f"maybe {_a(rank_name(rank))}" for rank in pile.hidden.maybe]
    named += [_a(possible_card(pile.last_down))] if pile.last_down else []
    return f" ({listed(named)})" if named else ""


def _a(card: str) -> str:
    return f"an {card}" if card.startswith(("ace", "8", "unknown")) else f"a {card}"


ABOUT_REMEMBERED = "Next cards, from the left. Those in one bracket come in any order."

_PLACES = 6


def memory_in_words(view: View) -> list[str]:
    players = players_of(view)
    return list(
        filter(None, [*(_stack(view, seat, players[seat]) for seat in SEATS), chance_in_words(view, players)])
    )


def chance_in_words(view: View, players: list[Who]) -> str:
    """Both players' chances of winning, or nothing where the model cannot be trusted."""
    if (chance := shown_chance(view)) is None:
        return ""
    first = whole_percent(chance)
    return f"Chance of winning: {players[P1]} {first}%, {players[P2]} {100 - first}%."


def _stack(view: View, seat: Seat, who: Who) -> str:
    stack = view.knowledge.stacks[seat]
    runs = [
        (card, len(list(run)))
        for card, run in groupby(possible_card(possible([bag])) for bag in stack[:_PLACES])
    ]
    coming = "; ".join(card if count == 1 else f"{card}, {count} times" for card, count in runs)
    holding = f"{who.capital.does('have')} {counted(len(stack), 'card')}"
    return f"{holding}. Next: {coming}. Bottom: {possible_card(possible(stack[-1:]))}."

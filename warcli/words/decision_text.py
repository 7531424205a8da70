"""What a player can remember, in words: the war that a decision is about, and the cards of both stacks."""

from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

from warcli.coach.coming_war import Stake, in_ten
from warcli.coach.decisions import Situation
from warcli.coach.review import shown_chance
from warcli.game.cards import RANKS
from warcli.game.knowledge import Bag
from warcli.game.rules import P1, P2, SEATS, Lifeline, Option, Seat
from warcli.game.user_text import counted, listed
from warcli.game.view import View
from warcli.words.card_names import all_of, how_often, rank_name, whole_percent
from warcli.words.player_names import Sides, Who, players_of

MAYBE = "maybe"
AT_STAKE = "at stake"
TOO_FEW_CARDS = "too few cards for a war"

_RANKS_AT_STAKE = 2  # a sentence names the cards of this many ranks
_MOST_NAMED = 4  # if more ranks than this may lie in one place, they are told as a range
_WIDEST_RANGE = 10  # a card that may have more ranks than this is unknown


class Effect(NamedTuple):
    """What a choice does, and the odds after it."""

    option: Option
    deed: str
    odds: str


def option_name(option: Option) -> str:
    return option or "keep"


def headline(decision: Situation, sides: Sides) -> str:
    """Why the game has stopped, and what is at stake."""
    if decision.is_last_chance:
        return f"Last chance: without a lifeline, {sides.own.does('lose')} the game now."
    war = decision.war
    assert war
    soon = f"within {war.rounds} rounds"
    if war.started_by:
        start, verb = f"A lifeline may start a war {soon}.", "win"
    else:
        start, verb = "A war is certain." if war.is_certain else f"A war may come {soon}.", "lose"
    if stake := at_stake(war.stake):
        return f"{start} {sides.own.capital} could {verb} {stake}."
    return f"{start} No high card is known to be at stake."


def at_stake(stake: Stake) -> str:
    """The game, or the best of the high cards, or nothing if none is known."""
    if stake.is_the_game:
        return "the game"
    best = sorted(set(stake.cards))[-_RANKS_AT_STAKE:]
    return all_of([rank for rank in stake.cards if rank in best]) if best else ""


def whose_turn(who: Who) -> str:
    return f"{who}, choose."


def effects(decision: Situation, view: View, sides: Sides) -> list[Effect]:
    """What each lifeline would do at a decision, and then what keeping would."""
    options = [*view.lifelines(decision.seat), None]
    return [Effect(each, _deed(each, sides.own), odds_after(each, decision)) for each in options]


def odds_after(option: Option, decision: Situation) -> str:
    if decision.is_last_chance:
        return f"lose {how_often(in_ten(1 - decision.choices[option].real))}"
    assert decision.war
    return f"{'win' if decision.war.started_by else 'lose'} a war {how_often(decision.war.odds[option])}"


def decision_in_words(decision: Situation, view: View, sides: Sides, suffix: str = "") -> list[str]:
    """A decision in line mode. `suffix` follows the name of each lifeline."""
    return [headline(decision, sides)] + [
        f"  {option_name(option)}{suffix if option else ''} ({deed}): {odds}."
        for option, deed, odds in effects(decision, view, sides)
    ]


def _deed(option: Option, who: Who) -> str:
    match option:
        case None:
            return "use no lifeline"
        case Lifeline.SWAP:
            return f"play {who.own} bottom card"
        case Lifeline.TRADE:
            return "a random card each way"
        case Lifeline.SHUFFLE:
            return f"mix {who.own} cards"


def in_brief(bag: Bag) -> str:
    """A card of this bag in four columns: `7/J` for either, `3-J` for a range, or `?`."""
    ranks = sorted(set(bag.ranks))
    if _is_unknown(ranks):
        return "?"
    ends = dict.fromkeys([RANKS[ranks[0]], RANKS[ranks[-1]]])
    return ("/" if len(ranks) == 2 else "-").join(ends)


def _in_words(bag: Bag) -> str:
    """A card of this bag: `7 or jack`, `3 to jack`, or `unknown card`."""
    ranks = sorted(set(bag.ranks))
    if len(ranks) <= _MOST_NAMED:
        return listed(list(map(rank_name, ranks)), "or")
    return "unknown card" if _is_unknown(ranks) else f"{rank_name(ranks[0])} to {rank_name(ranks[-1])}"


def _is_unknown(ranks: Sequence[int]) -> bool:
    return len(ranks) > _MOST_NAMED and ranks[-1] - ranks[0] >= _WIDEST_RANGE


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
    runs = [(card, len(list(run))) for card, run in groupby(map(_in_words, stack[:_PLACES]))]
    coming = "; ".join(card if count == 1 else f"{card}, {count} times" for card, count in runs)
    holding = f"{who.capital.does('have')} {counted(len(stack), 'card')}"
    return f"{holding}. Next: {coming}. Bottom: {_in_words(stack[-1])}."

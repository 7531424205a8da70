"""What lies ahead, why the game has stopped, and what each choice would do, without saying which is best."""

from typing import NamedTuple

from warcli.coach.memory import MOST_NAMED, HighCards
from warcli.coach.outlook import LIKELY_WAR, Matchup, Outlook
from warcli.coach.reasons import Cause, main_reason_now
from warcli.coach.stops import most_tempting
from warcli.game.rules import Allowance, Lifeline, Seat
from warcli.game.view import View
from warcli.words.cards import all_of, how_often, is_certain, one_of, percent, rank_name
from warcli.words.people import Who

_EVEN = 0.05  # a war that is won within this of half the time favours nobody
_NOTABLE = 0.01  # the gain from which even an unlikely war is told with its winner
_LIKE_CARDS = 0.005  # an exchange that is worth less


class Sides(NamedTuple):
    """The chooser and the opponent."""

    own: Who
    other: Who

    @classmethod
    def of(cls, players: list[Who], seat: Seat) -> "Sides":
        return cls(players[seat], players[1 - seat])


def at_place(matchup: Matchup) -> str:
    """Places are counted from 1, as on the table."""
    return f"at place {matchup.place + 1}" if matchup.place else "now"


def is_even(matchup: Matchup) -> bool:
    return abs(matchup.forecast.war_won - 0.5) < _EVEN


def favourite(matchup: Matchup, sides: Sides) -> tuple[Who | None, float]:
    """Who is likelier to win a war there, if anybody, and how likely."""
    won = matchup.forecast.war_won
    if is_even(matchup):
        return None, 0.5
    return (sides.own, won) if won > 0.5 else (sides.other, 1 - won)


def ends_game(matchup: Matchup) -> bool:
    """Whether a war there would most likely not be fought, and the favourite would win the game by it."""
    return matchup.forecast.war_ends_game > 0.5 and not is_even(matchup)


def war_result(matchup: Matchup, sides: Sides, it: str = "it ") -> str:
    """`CPU wins it 3 times in 4`. After "that" there is no `it`."""
    winner, chance = favourite(matchup, sides)
    if winner is None:
        return f"{it}could go either way"
    if ends_game(matchup):
        sure = is_certain(chance) and is_certain(matchup.forecast.war_ends_game)
        return f"{it}would {'' if sure else 'probably '}end the game in {winner.whose} favour"
    return f"{winner.does('win')} {it}{how_often(chance)}"


def war_chance(matchup: Matchup) -> str:
    """`a 25% chance of war`. A sure tie is no certain war while an earlier war may take its cards."""
    forecast = matchup.forecast
    if is_certain(forecast.tie):
        return "a certain war" if is_certain(forecast.reached) else "a war"
    return f"{percent(forecast.tie)} chance of war" if forecast.tie else "no war now"


def capture(matchup: Matchup, sides: Sides) -> str:
    """`CPU's ace takes your king`, for a round that is no war."""
    piles = [(sides.own, matchup.own), (sides.other, matchup.other)]
    (winner, high), (loser, low) = piles if matchup.forecast.plain_gain > 0 else piles[::-1]
    if high[-1] <= low[0] or len(high) > MOST_NAMED < len(low):
        return f"{sides.own.whose} {one_of(matchup.own)} meets {sides.other.whose} {one_of(matchup.other)}"
    if len(low) <= MOST_NAMED:
        beaten = max(rank for rank in low if rank < high[-1])
        verb = "takes" if len(low) == 1 and high[0] > beaten else "may take"
        if len(high) > MOST_NAMED:
            return f"{winner} may take {loser.whose} {rank_name(beaten)}"
        taker = one_of([rank for rank in high if rank > beaten])
        return f"{winner.whose} {taker} {verb} {loser.whose} {rank_name(beaten)}"
    return f"{winner.whose} {one_of(high)} may take {loser.whose} card"


def stakes(matchup: Matchup, sides: Sides) -> str:
    """`your ace and queen, and CPU's king`, or "" if no high card is known to lie in the war."""
    named = [_stake(sides.own, matchup.own_stake), _stake(sides.other, matchup.other_stake)]
    return ", and ".join(filter(None, named))


def matchup_in_words(matchup: Matchup, sides: Sides) -> str:
    """All that the table's list of what is coming up says of it."""
    if not matchup.is_war:
        return capture(matchup, sides)
    inside = "" if ends_game(matchup) else stakes(matchup, sides)
    return f"{war_chance(matchup)}; {war_result(matchup, sides)}" + (f"; in it: {inside}" if inside else "")


def why_stopped(outlook: Outlook, sides: Sides) -> str:
    own, other = sides
    if outlook.evaluation.choices[None].total == 0:
        return f"{own.capital.does('lose')} the game for certain without a lifeline now."
    lifeline = outlook.evaluation.best or most_tempting(outlook.evaluation)
    reason = main_reason_now(outlook, lifeline, None)
    if outlook.too_short is not None and not (reason and reason.matchup and reason.matchup.is_war):
        short = own if outlook.too_short == outlook.evaluation.seat else other
        has = short.capital.does("have")
        return f"{has} too few cards for a war, so a tie ends the game. Every card counts."
    if reason and reason.cause is Cause.EXCHANGE:
        return f"{other.capital.whose} cards are better on average, so a trade may bring {own} a good one."
    if not (reason and reason.matchup):
        return f"As the cards lie, the coming rounds favour {other}."
    matchup = reason.matchup
    if not matchup.is_war:
        lead = "A lifeline could win a card" if reason.cause is Cause.GETS else "A card is in danger"
        return f"{lead} {at_place(matchup)}: {capture(matchup, sides)}."
    if reason.cause is Cause.GETS:
        cards = matchup.other_stake.sure[:3] or matchup.other_stake.maybe[:1]
        prize = "the game" if ends_game(matchup) else f"{other.whose} {all_of(cards)}" if cards else "it"
        return f"A lifeline could start a war {at_place(matchup)}, and {own} might win {prize}."
    return f"{_war_is_coming(matchup)}, and {_danger(matchup, sides)}."


def refill_note(view: View, seat: Seat, who: Who) -> str:
    """Empty unless lifelines come back."""
    if view.rules.lifelines is not Allowance.REFILL:
        return ""
    lifeline = view.rules.lifelines.returned(view.used[seat])
    back = f"{who.whose} {lifeline}" if lifeline else "a spent lifeline"
    return f"If {who.does('lose')} a war, {back} comes back."


def effects(outlook: Outlook, lifeline: Lifeline, sides: Sides, brief: bool) -> list[str]:
    """What a lifeline does to the next round and, if it matters, to a later one."""
    now = _in_brief(outlook.next_round[lifeline], sides, brief)
    said = [now if brief else f"{_deed(outlook, lifeline, sides)}: {now}"]
    if later := outlook.later.get(lifeline):
        lead = f"place {later.place + 1}" if brief else f"then {at_place(later)}"
        if lifeline is Lifeline.TRADE and not brief:
            lead = f"{sides.own.own} cards shift, so {at_place(later)}"
        said.append(f"{lead}: {_in_brief(later, sides, brief)}")
    return said


def _deed(outlook: Outlook, lifeline: Lifeline, sides: Sides) -> str:
    if lifeline is Lifeline.SWAP:
        ranks = outlook.next_round[lifeline].own
        card = f" ({one_of(ranks)})" if len(ranks) <= MOST_NAMED else ""
        return f"play {sides.own.own} bottom card{card}"
    if lifeline is Lifeline.SHUFFLE:
        return "a new, unknown order"
    exchange = outlook.evaluation.choices[lifeline].exchange
    if abs(exchange) < _LIKE_CARDS:
        return "a random card each way"
    better = sides.other if exchange > 0 else sides.own
    return f"a random card each way ({'yours' if better.is_you else better.whose} are better)"


def _in_brief(matchup: Matchup, sides: Sides, brief: bool) -> str:
    forecast = matchup.forecast
    if not matchup.is_war and (matchup.place or abs(forecast.plain_gain) >= 2 * _LIKE_CARDS):
        named = len(matchup.own) <= MOST_NAMED
        if matchup.place or (named and not brief):
            return capture(matchup, sides)
    chance = f"war {percent(forecast.tie)}" if brief and forecast.tie else war_chance(matchup)
    matters = ends_game(matchup) or (abs(forecast.war_gain) >= _NOTABLE and not is_even(matchup))
    if not forecast.tie or (forecast.tie < LIKELY_WAR and not matters):
        return chance
    winner, _ = favourite(matchup, sides)
    if ends_game(matchup):
        hedge = "" if is_certain(forecast.war_ends_game) else "probably "
        return f"{chance}, {hedge}fatal for {sides.other if winner is sides.own else sides.own}"
    if not brief:
        return f"{chance}; {war_result(matchup, sides)}"
    return f"{chance}, {'even' if winner is None else f'good for {winner}'}"


def _war_is_coming(matchup: Matchup) -> str:
    forecast, where = matchup.forecast, f" {at_place(matchup)}" if matchup.place else ""
    if is_certain(forecast.tie):
        return f"A war is {'certain' if is_certain(forecast.reached) else 'coming'}{where}"
    return f"A war is {percent(forecast.tie)} likely{where}"


def _danger(matchup: Matchup, sides: Sides) -> str:
    own, (winner, chance) = sides.own, favourite(matchup, sides)
    if ends_game(matchup) and winner is sides.other:
        hedge = "" if is_certain(matchup.forecast.war_ends_game) and is_certain(chance) else "probably "
        return f"{own} would {hedge}have too few cards to fight it, and lose the game"
    cards, sure = _stake(own, matchup.own_stake), matchup.own_stake.sure[:3]
    if winner is not sides.other:
        return f"it puts {own.whose} {all_of(sure) if sure else 'cards'} at risk"
    lose = f"{own} would {'' if is_certain(chance) else 'probably '}lose"
    if sure:
        return f"{lose} {own.own} {all_of(sure)} in it"
    return f"{lose} it" + (f", and {cards}" if cards else "")


def _stake(who: Who, cards: HighCards) -> str:
    if cards.sure:
        better = [rank for rank in cards.maybe if rank > cards.sure[0]]
        maybe = f" (and maybe {rank_name(better[0])})" if better else ""
        return f"{who.whose} {all_of(cards.sure[:3])}{maybe}"
    return f"maybe {who.whose} {rank_name(cards.maybe[0])}" if cards.maybe else ""

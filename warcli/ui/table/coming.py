"""The list of what is coming up: likely wars at any known place, and high cards that may be taken."""

from warcli.coach.outlook import Matchup, Outlook
from warcli.game.cards import RANKS
from warcli.game.rules import Seat
from warcli.words.cards import NEARLY_SURE, honours, is_certain, odds, percent
from warcli.words.outlook import Sides, capture, ends_game, favourite
from warcli.words.people import Who, abbreviated
from warcli.words.style import SEAT_INKS, bold, dim, pad, red, width

_PLACE, _TIE, _WINNER, _LEAST_STAKES = 11, 6, 17, 12  # columns


def draw_coming(outlook: Outlook, players: list[Who], columns: int, most: int) -> list[str]:
    """A heading and the `most` important matchups, in the order of their places. Empty if there are none."""
    shown, seat = sorted(outlook.ahead[:most], key=lambda each: each.place), outlook.evaluation.seat
    sides, room = Sides.of(abbreviated(players), seat), columns - _PLACE - _TIE - _WINNER
    wars = [each for each in shown if each.is_war]
    heading = pad("Coming up", _PLACE)
    if wars:
        heading += pad("tie", _TIE) + pad("who wins a war", _WINNER)
    if room >= _LEAST_STAKES and wars:
        heading += "at stake"
    rows = [
        pad(f"place {each.place + 1}" if each.place else "next", _PLACE)
        + (_war(each, sides, seat, room) if each.is_war else capture(each, sides))
        for each in shown
    ]
    return [dim(heading.rstrip()), *rows] if rows else []


def _war(matchup: Matchup, sides: Sides, seat: Seat, room: int) -> str:
    winner, chance = favourite(matchup, sides)
    if winner is None:
        result = "even"
    else:
        often = "{} in {}".format(*odds(chance)) if chance < NEARLY_SURE else "nearly sure"
        often = "for sure" if is_certain(chance) else often
        result = SEAT_INKS[seat if winner is sides.own else 1 - seat](f"{winner}, {often}")
    row = pad(red(percent(matchup.forecast.tie)), _TIE) + pad(f"{result} ", _WINNER)
    if room < _LEAST_STAKES:
        return row
    if ends_game(matchup):
        return row + bold("the game" if is_certain(matchup.forecast.war_ends_game) else "probably the game")
    return row + _stakes(matchup, sides, seat, room)


def _stakes(matchup: Matchup, sides: Sides, seat: Seat, room: int) -> str:
    """The high cards in a war. Those that are not sure are left out where there is no room for them."""
    held = [(seat, sides.own, matchup.own_stake), (1 - seat, sides.other, matchup.other_stake)]
    sure = [SEAT_INKS[each](f"{who.whose} {honours(cards.sure)}") for each, who, cards in held if cards.sure]
    maybe = [
        SEAT_INKS[each](f"maybe {who.whose} {RANKS[cards.maybe[0]]}")
        for each, who, cards in held
        if cards.maybe and not cards.sure
    ]
    while maybe and len(sure + maybe) > 1 and width(", ".join(sure + maybe)) > room:
        maybe.pop()
    if width(", ".join(sure)) > room:
        sure = [
            SEAT_INKS[each](f"{who} {honours(cards.sure).replace(' ', '')}")
            for each, who, cards in held
            if cards.sure
        ]
    return ", ".join(sure + maybe) or dim("no known high card")

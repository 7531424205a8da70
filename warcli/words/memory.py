"""What can be remembered of both stacks, and the chance of winning."""

from itertools import groupby

from warcli.coach.coming_war import possible
from warcli.coach.review import shown_chance
from warcli.game.rules import P1, P2, SEATS, Seat
from warcli.game.text import counted
from warcli.game.view import View
from warcli.words.cards import whole_percent
from warcli.words.people import Who, players_of
from warcli.words.stops import one_of

ABOUT_REMEMBERED = "Next cards, from the left. Those in one bracket come in any order."

_PLACES = 6


def memory_in_words(view: View) -> list[str]:
    players = players_of(view)
    return list(
        filter(None, [*(_stack(view, seat, players[seat]) for seat in SEATS), chance_in_words(view, players)])
    )


def chance_in_words(view: View, players: list[Who]) -> str:
    """Empty where the model cannot be trusted."""
    if (chance := shown_chance(view)) is None:
        return ""
    first = whole_percent(chance)
    return f"Chance of winning: {players[P1]} {first}%, {players[P2]} {100 - first}%."


def _stack(view: View, seat: Seat, who: Who) -> str:
    stack = view.knowledge.stacks[seat]
    runs = [
        (card, len(list(run))) for card, run in groupby(one_of(possible([bag])) for bag in stack[:_PLACES])
    ]
    coming = "; ".join(card if count == 1 else f"{card}, {count} times" for card, count in runs)
    holding = f"{who.capital.does('have')} {counted(len(stack), 'card')}"
    return f"{holding}. Next: {coming}. Bottom: {one_of(possible(stack[-1:]))}."

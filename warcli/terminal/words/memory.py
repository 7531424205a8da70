"""The memory and a decision in sentences, for line mode."""

from itertools import groupby

from warcli.analysis.memory import high_cards, next_war, possible, unplaced
from warcli.analysis.worth import chance_of_winning
from warcli.game.rules import P1, P2, SEATS, Seat
from warcli.game.view import View
from warcli.terminal.words.advice import Voice, at_stake
from warcli.terminal.words.cards import all_of, is_certain, one_of, percent, rank_name
from warcli.text import counted, listed

_PLACES = 6


def memory_in_words(view: View, names: list[str]) -> list[str]:
    chance = chance_of_winning(view)
    lines = [_stack(view, seat, names[seat]) for seat in SEATS]
    if either := unplaced(view):
        lines.append(f"Either could hold: {all_of(either)}.")
    lines += _war(view, names)
    return [*lines, f"Chance of winning: {names[P1]} {percent(chance)}, {names[P2]} {percent(1 - chance)}."]


def decision_in_words(view: View, seat: Seat, names: list[str]) -> list[str]:
    now, effects = at_stake(view, seat, Voice())
    return [f"A decision for {names[seat]}. {now}", *(f"  {kind}: {text}." for kind, text in effects.items())]


def _stack(view: View, seat: Seat, name: str) -> str:
    stack = view.knowledge.stacks[seat]
    held = high_cards(stack).sure
    holding = f"{name} has {counted(len(stack), 'card')}" + (f", with {all_of(held)}" if held else "")
    runs = [
        (card, len(list(run))) for card, run in groupby(one_of(possible([bag])) for bag in stack[:_PLACES])
    ]
    coming = "; ".join(card if count == 1 else f"{card}, in {count} places" for card, count in runs)
    return f"{holding}. Next: {coming}. Bottom: {one_of(possible(stack[-1:]))}."


def _war(view: View, names: list[str]) -> list[str]:
    war = next_war(view)
    if war is None:
        return ["No war can come next."]
    lines = [f"A war is {'certain' if is_certain(war.chance) else percent(war.chance) + ' likely'} next."]
    if war.short is not None:
        return [f"{lines[0]} {names[war.short]} has too few cards to fight it."]
    for seat in SEATS:
        stack, deciding = view.knowledge.stacks[seat], war.deciding[seat]
        sure, maybe = high_cards(stack[1:deciding])
        named = ([all_of(sure)] if sure else []) + [f"maybe {rank_name(rank)}" for rank in maybe]
        down = f"{counted(max(0, deciding - 1), 'card')} face down" + (f" ({listed(named)})" if named else "")
        decider = one_of(possible([stack[deciding]]))
        lines.append(f"  {names[seat]}: {down}, and place {deciding + 1} decides: {decider}.")
    return lines

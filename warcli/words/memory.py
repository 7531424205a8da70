"""The memory, a decision and a comparison in sentences, for line mode."""

from itertools import groupby

from warcli.coach.memory import held_high_cards, high_cards, next_war, possible, unplaced
from warcli.coach.outlook import Outlook
from warcli.game.rules import P1, P2, SEATS, Seat
from warcli.game.text import counted, listed
from warcli.game.view import View
from warcli.model.evaluation import chance_of_winning
from warcli.words.advice import figures, note, option_name, worth_kept
from warcli.words.cards import all_of, one_of, percent, rank_name, whole_percent
from warcli.words.outlook import Sides, effects, matchup_in_words, refill_note, why_stopped
from warcli.words.people import Who

_PLACES = 6


def memory_in_words(view: View, outlook: Outlook, players: list[Who]) -> list[str]:
    lines = [_stack(view, seat, players[seat]) for seat in SEATS]
    if either := unplaced(view):
        lines.append(f"Either could hold: {all_of(either)}.")
    first = whole_percent(chance_of_winning(view))
    return [
        *lines,
        *_next_war(view, outlook, players),
        *_coming_up(outlook, Sides.of(players, outlook.evaluation.seat)),
        f"Chance of winning: {players[P1]} {first}%, {players[P2]} {100 - first}%.",
    ]


def decision_in_words(view: View, outlook: Outlook, players: list[Who]) -> list[str]:
    """Why the game has stopped, what is coming up, and the choices."""
    seat = outlook.evaluation.seat
    sides, suffix = Sides.of(players, seat), " p2" if seat == P2 else ""
    worth = worth_kept(outlook)
    heading = f"Round {view.rounds + 1:,}: a decision for {sides.own}. {why_stopped(outlook, sides)}"
    return [
        f"{heading} {refill_note(view, seat, sides.own)}".rstrip(),
        *_coming_up(outlook, sides),
        "Choices:",
        *(
            f"  {lifeline}{suffix}: {'; '.join(effects(outlook, lifeline, sides, brief=False))}."
            for lifeline in view.lifelines(seat)
        ),
        f"  next: keep {sides.own.own} lifelines, and play on{f'; {worth}' if worth else ''}.",
    ]


def comparison_in_words(outlook: Outlook, sides: Sides) -> list[str]:
    """Each choice with its figures, the best first."""
    choices, lines = outlook.evaluation.choices, []
    for option in sorted(choices, key=lambda each: -choices[each].total):
        chance, kept, total = figures(outlook, option)
        sum_ = f"{chance}% for {sides.own} to win + {kept} for the lifelines left = {total}"
        lines.append(f"  {option_name(option)}: {sum_}; {note(outlook, option)}.")
    return lines


def _coming_up(outlook: Outlook, sides: Sides) -> list[str]:
    lines = [
        f"  {f'Place {each.place + 1}' if each.place else 'Next'}: {matchup_in_words(each, sides)}."
        for each in sorted(outlook.ahead, key=lambda each: each.place)
    ]
    return ["Coming up, with places counted from the top of both stacks:", *lines] if lines else []


def _stack(view: View, seat: Seat, who: Who) -> str:
    stack = view.knowledge.stacks[seat]
    held = held_high_cards(view, seat)
    holding = f"{who.capital.does('have')} {counted(len(stack), 'card')}"
    runs = [
        (card, len(list(run))) for card, run in groupby(one_of(possible([bag])) for bag in stack[:_PLACES])
    ]
    coming = "; ".join(card if count == 1 else f"{card}, in {count} places" for card, count in runs)
    with_cards = f", with {all_of(held)}" if held else ""
    return f"{holding}{with_cards}. Next: {coming}. Bottom: {one_of(possible(stack[-1:]))}."


def _next_war(view: View, outlook: Outlook, players: list[Who]) -> list[str]:
    war, tie = next_war(view), outlook.next_round[None].forecast.tie
    if war is None or not tie:
        return ["No war can come next."]
    lines = [f"A war is {'certain' if tie == 1 else percent(tie) + ' likely'} next."]
    if war.short is not None:
        return [f"{lines[0]} {players[war.short].capital.does('have')} too few cards to fight it."]
    for seat in SEATS:
        stack, deciding = view.knowledge.stacks[seat], war.deciding[seat]
        sure, maybe = high_cards(stack[1:deciding])
        named = ([all_of(sure)] if sure else []) + [f"maybe {rank_name(rank)}" for rank in maybe]
        down = f"{counted(max(0, deciding - 1), 'card')} face down" + (f" ({listed(named)})" if named else "")
        decider = one_of(possible([stack[deciding]]))
        lines.append(f"  {players[seat].capital}: {down}, and place {deciding + 1} decides: {decider}.")
    return lines

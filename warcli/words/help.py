"""The idea, the rules and the way back to a game, for the help of the table and of line mode."""

from warcli.game.cards import DECK, DECKS, RANKS, rank_of
from warcli.game.rules import Allowance, Rules, ShortWar
from warcli.game.text import counted, quoted
from warcli.words.shell import resume_command

LESSONS = "Three short lessons teach how to read the memory: war practice --lessons"
IDEA = [
    "Won cards come back nearly in order, so you can see a war coming.",
    "Aces change hands only in wars and trades, so guard yours.",
    "The game stops when a lifeline is tempting. You have few, so keeping them is often best.",
]
FIRST_STEPS = [
    "The higher card takes both, and a tie is a war. Take every card to win.",
    "Won cards come back nearly in order, and the table remembers them.",
    "A point is 1% of your chance to win. Spend a lifeline when it gains many.",
    "Press n. The game stops when a lifeline could change what is coming.",
]
READING_THE_TABLE = [
    "The grid is the memory. Each column is a place in both stacks, counted from the top, whose two "
    "cards will meet.",
    "5/J is a 5 or a jack, 3–7 is in that range, and a dot is unknown. Under a column is its chance "
    "to tie, if a round starts there.",
    "Coming up lists the likely wars, and the high cards that may be taken.",
    "Beside each name are the aces, kings and queens that the player is known to hold.",
    "The bar is each player's chance to win if nobody uses another lifeline. A point is 1% of that chance.",
    "Accuracy, at the end, is the share that you took of what your lifelines offered.",
    LESSONS,
]

_ALLOWANCES = {
    Allowance.EACH: "Before a round you may use a lifeline, one of each a game:",
    Allowance.ANY: "Before a round you may use a lifeline, any three a game:",
    Allowance.REFILL: "Before a round you may use a lifeline. You start with one of each, and when you lose "
    "a war, the one that has been spent longest comes back:",
}


def rules_in_brief(rules: Rules) -> list[str]:
    short = "you lose" if rules.short_war is ShortWar.LOSE else "your last card fights for you"
    lines = [
        "Both turn up a card, and the higher takes both. Aces are high; suits do not count.",
        f"A tie is war: each lays {counted(rules.war_cards, 'card')} face down and one face up, and the "
        f"higher takes all. With too few cards for that, {short}.",
        f"Take every card to win, or hold more after round {rules.max_rounds:,}.",
    ]
    if rules.deck != len(DECK):
        lines.append(f"The deck has {rules.deck} cards, from {RANKS[rank_of(DECKS[rules.deck][0])]} to ace.")
    if rules.lifelines is Allowance.NONE:
        return lines
    return [
        *lines,
        _ALLOWANCES[rules.lifelines],
        "- swap: your top and bottom cards change places.",
        "- trade: a random card of yours for a random one of theirs, played next.",
        "- shuffle: your stack gets a new order.",
    ]


def unused_key(name: str, text: str) -> list[str]:
    """So that a key which does nothing, perhaps for the keyboard's layout, does not seem to be lost."""
    if name == "paste":
        return ["Pasted text does nothing here."]
    return [f"The key {quoted(text)} does nothing here."] if text.strip() else []


def about_saving(path: str | None) -> str:
    """For a game that can be resumed from this file, or from none."""
    if path is None:
        return "This game is not kept in a file, so it cannot be resumed."
    return f"The game is saved as you play. To go on: {resume_command(path)}"

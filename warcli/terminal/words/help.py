"""The idea, the rules and the way back to a game, for the help of the table and of line mode."""

from warcli.game.cards import DECK, DECKS, RANKS, rank_of
from warcli.game.rules import Allowance, Rules, ShortWar
from warcli.terminal.keys import Key
from warcli.terminal.words.shell import resume_command
from warcli.text import counted, quoted

IDEA = [
    "Won cards come back nearly in order, so you can see a war coming.",
    "Aces change hands only in wars and trades, so guard yours.",
    "The card after the face-down ones decides a war: if yours is weaker, dodge.",
]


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
    allowed = "one of each" if rules.lifelines is Allowance.EACH else "any three"
    return [
        *lines,
        f"Before a round you may use a lifeline, {allowed} a game:",
        "swap: your top and bottom cards change places.",
        "trade: a random card of yours for a random one of theirs, played next.",
        "shuffle: your stack gets a new order.",
    ]


def unused_key(key: Key) -> list[str]:
    """So that a key which does nothing, perhaps for the keyboard's layout, does not seem to be lost."""
    if key.name == "paste":
        return ["Pasted text does nothing here."]
    return [f"The key {quoted(key.text)} does nothing here."] if key.text.strip() else []


def about_saving(path: str | None) -> str:
    """For a game that can be resumed from this file, or from none."""
    if path is None:
        return "This game is not kept in a file, so it cannot be resumed."
    return f"The game is saved as you play. To go on: {resume_command(path)}"

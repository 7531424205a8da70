"""How to play, and the small things that are said at the table and in line mode."""

from warcli.game.cards import DECK, DECKS, RANKS, rank_of
from warcli.game.rules import Allowance, Lifeline, Rules, ShortWar
from warcli.game.user_text import counted, printable, quoted

LET_GO = "A held or doubled key counts once."
TOO_EARLY = "Too early, so that key was not used."
ONE_MORE_ROUND = "One more round shows how it turns out."
FIRST_WORDS = "The higher card takes both."
GUARD_YOUR_ACES = "Aces win games, and only a war or a trade can take one."
_WHEN_TO_SPEND = "A rule of thumb: if you could lose or win {} or the game, spend a lifeline. If not, keep."
_WHICH_TO_SPEND = "Take the lifeline with the best odds. Of equal ones, take the first."
RULE_OF_THUMB = [_WHEN_TO_SPEND.format("an ace"), _WHICH_TO_SPEND]
_WHEN_THEY_COME_BACK = [_WHEN_TO_SPEND.format("a king, an ace"), _WHICH_TO_SPEND]
_SEEING_AHEAD = "Won cards come back nearly in order, so wars can be seen coming."
NOTHING_TO_COMPARE = "There is no decision to compare yet."

LINE_COMMANDS = (
    "next, flip [N], war, auto, swap, trade, shuffle, keep, hint, memory, compare, coach, help or quit"
)
HOW_TO_TYPE = f"Enter plays a round. Or type {LINE_COMMANDS}."
LINE_HELP = [
    "'next' plays on to your next decision. An empty line or 'flip' plays a round, and 'flip 5' plays five.",
    "'war' plays on through the next war, and 'auto' to the end.",
    "'swap', 'trade' and 'shuffle' use a lifeline, and 'keep' keeps them. For a friend, add 'p2'.",
    "'hint' gives advice, 'memory' the remembered cards, and 'compare' the figures of your last decision.",
    "'coach' turns the coach off or on. 'quit' leaves.",
]
PRACTICE_COMMANDS = "swap, trade, shuffle, keep, memory, lessons, skip, help or quit"
PRACTICE_HELP = [
    "'swap', 'trade' and 'shuffle' use a lifeline, and 'keep' keeps them.",
    "'memory' gives the remembered cards. 'lessons' starts the lessons, and 'skip' ends them. 'quit' leaves.",
]


def how_to_play(rules: Rules) -> list[str]:
    lines = [
        "Both turn a card, and the higher takes both. Aces are high. Take every card to win.",
        f"A tie is a war: each lays {counted(rules.war_cards, 'card')} face down, and the next "
        f"card decides who takes them all. With too few cards, {_when_short(rules.short_war)}.",
    ]
    if rules.max_rounds != Rules().max_rounds:
        lines.append(f"After round {rules.max_rounds:,}, the larger stack wins.")
    if rules.deck != len(DECK):
        lines.append(f"The deck has {rules.deck} cards, from {RANKS[rank_of(DECKS[rules.deck][0])]} to ace.")
    if allowed := _allowance(rules.lifelines):
        lines += ["", f"{_SEEING_AHEAD} Use a lifeline to dodge a bad one, or set a trap. {allowed}"]
        lines += [f"- {each}: {about_lifeline(each)}." for each in Lifeline]
        lines.append(" ".join(_WHEN_THEY_COME_BACK if rules.lifelines is Allowance.REFILL else RULE_OF_THUMB))
    return lines


def about_lifeline(lifeline: Lifeline) -> str:
    match lifeline:
        case Lifeline.SWAP:
            return "your top and bottom cards change places"
        case Lifeline.TRADE:
            return "a random card each way, and you play theirs next"
        case Lifeline.SHUFFLE:
            return "your stack gets a new order"


def about_saving(is_saved: bool) -> str:
    return "The game is saved as you play." if is_saved else "This game is not saved, and cannot be resumed."


def not_saved(cause: str) -> str:
    return f"This game is not saved: {printable(cause)}"


def coach_is(on: bool) -> str:
    return "The coach is on." if on else "The coach is off: no decisions, and no grades."


def not_a_command(line: str, commands: str) -> str:
    return f"{quoted(line.strip())} is not a command: use {commands}."


def choose_with(keys: list[str]) -> str:
    return f"Choose with {', '.join(keys[:-1])} or {keys[-1]}."


def unused_key(name: str, text: str) -> str:
    """A notice for a paste or a letter from another keyboard layout, so that it does not seem lost."""
    if name == "paste":
        return "Pasted text does nothing here."
    return "" if text.isascii() else f"The key {quoted(text)} does nothing here."


def _when_short(rule: ShortWar) -> str:
    match rule:
        case ShortWar.LOSE:
            return "you lose"
        case ShortWar.LAST_CARD:
            return "your last card fights"


def _allowance(allowance: Allowance) -> str:
    match allowance:
        case Allowance.EACH:
            return "You have one of each."
        case Allowance.ANY:
            return "You have any three."
        case Allowance.REFILL:
            return "A lost war brings one back."
        case Allowance.NONE:
            return ""

"""Puzzles in words: the task, each round, why a try failed, and the idea behind a solution."""

from datetime import date

from warcli.game.cards import RANKS, Card, rank_of
from warcli.game.events import Reason
from warcli.game.rules import P1, P2, Seat
from warcli.game.user_text import counted
from warcli.puzzles.attempt import Attempt, Position, Turn
from warcli.puzzles.defence import WAR_NEEDS
from warcli.puzzles.near_miss import NearMiss, near_miss
from warcli.puzzles.puzzle import NUMBERS, RULES, Goal, Move, Puzzle, PuzzleIdea
from warcli.storage.saved.record import Record
from warcli.storage.saved.saved_puzzle import SavedPuzzle
from warcli.words.card_names import rank_name
from warcli.words.text_style import bold, green, red

NAMES = "You", "CPU"
TOO_FEW, JUST_WON = "too few for a war", "just won"
DECIDES = "would decide a war"
HINT_COSTS_THE_STAR = "A hint costs the star. Press h again."
COMMANDS = "flip, swap, hint, again, next, help or quit"
WHAT_NEXT = "This try is over. Type again, next or quit."

# The first chapter's puzzles each open with one of these.
_BASICS = [
    "The higher card takes both. Take all of CPU's cards to win the game.",
    "A swap exchanges your front and back cards, and the new front card plays.",
    "Won cards go to the back of the stack: first the winner's, then the loser's.",
]
_ABOUT_WARS = (
    "A tie is a war: each lays four more cards, and the last decides. "
    "Whoever has fewer than five loses the game."
)
HOW_TO_SOLVE = [
    *_BASICS,
    _ABOUT_WARS,
    "If both are equally short, their last cards decide. A draw is not enough.",
    "CPU may have swaps too. It chooses before you do, and never makes a mistake.",
    "There is just one answer. Find it at the first try, without a hint, for a star.",
]


def title(name: int | date) -> str:
    return f"Puzzle of {day_and_month(name)}" if isinstance(name, date) else f"Puzzle {name} of {NUMBERS[-1]}"


def day_and_month(day: date) -> str:
    return f"{day.day} {day:%B}"


def task(puzzle: Puzzle) -> str:
    rounds = counted(puzzle.rounds, "round")
    match puzzle.goal:
        case Goal.WIN:
            return f"Win the game in {rounds}"
        case Goal.ACE:
            return f"Take a CPU ace in {rounds}"
        case Goal.SURVIVE:
            return f"Survive {rounds}"


def round_number(number: int, puzzle: Puzzle) -> str:
    return f"round {number} of {puzzle.rounds}"


def first_words(puzzle: Puzzle) -> str:
    if puzzle.can_tie or isinstance(puzzle.name, date):
        return _ABOUT_WARS
    return _BASICS[min(puzzle.name, len(_BASICS)) - 1]


def swaps_left(swaps: int) -> str:
    return counted(swaps, "swap") if swaps else "no swaps"


def position_in_words(attempt: Attempt) -> list[str]:
    """All that the table shows, before your move."""
    position = attempt.position
    front, back = (_name(position.stacks[P1][place]) for place in (0, -1))
    swap = f", and swap plays your {back}" if position.swaps[P1] else ""
    coming = round_number(len(attempt.turns) + 1, attempt.puzzle).capitalize()
    return [
        " ".join(filter(None, [f"{coming}.", cpus_choice(attempt)])),
        *(_stack_in_words(position, seat, attempt.puzzle) for seat in (P2, P1)),
        f"CPU plays its {_name(position.stacks[P2][0])}. Flip plays your {front}{swap}.",
    ]


def cpus_choice(attempt: Attempt) -> str:
    """What CPU chose for this round, or nothing if it had no choice."""
    position = attempt.position
    if attempt.cpus_move is Move.SWAP:
        return f"CPU has swapped its {_name(position.stacks[P2][0])} to the front."
    if not position.swaps[P2]:
        return ""
    return f"CPU {'' if attempt.turns else 'chooses first, and '}does not swap this round."


def decides_against(card: Card, is_brief: bool) -> str:
    """The label for CPU's deciding card, when yours will not lie under it until you swap."""
    rank = RANKS[rank_of(card)]
    return (
        f"decides a war, against your {rank}" if is_brief else f"{DECIDES}, against your {rank} if you swap"
    )


def meeting(yours: Card, cpus: Card) -> str:
    return f"Your {_name(yours)} against CPU's {_name(cpus)}."


def round_in_words(turn: Turn) -> str:
    played = turn.played
    yours, cpus = played.piles
    met = [(mine[-1], theirs[-1]) for mine, theirs in played.showdowns(RULES.war_cards)]
    tied = [f"{_name(mine)}s" for mine, theirs in met if rank_of(mine) == rank_of(theirs)]
    ties = "".join([f"The {each} tied" for each in tied[:1]] + [f", then the {each}" for each in tied[1:]])
    if played.winner is None:
        return f"{ties}."
    if played.winner == P1:
        beat, back = f"your {_name(yours[-1])} beat CPU's {_name(cpus[-1])}", "your stack"
    else:
        beat, back = f"CPU's {_name(cpus[-1])} beat your {_name(yours[-1])}", "its stack"
    if played.is_war:
        return f"{ties}, and {beat}. All {len(yours + cpus)} went to the back of {back}."
    return f"{beat[0].upper()}{beat[1:]}. Both went to the back of {back}."


def outcome(saved: SavedPuzzle) -> list[str]:
    """How a try ended. Only a success has the word "Solved"."""
    attempt = saved.attempt
    if not attempt.is_solved:
        return [f"{red('✗')} {bold(_how_it_failed(attempt))} {_what_it_lacked(attempt)}".rstrip()]
    is_short = attempt.game.end and attempt.game.end.reason is Reason.SHORT_IN_WAR
    how = " CPU had too few cards for a war." if is_short else ""
    solved = "Solved at the first try ★" if saved.progress.has_star and not saved.was_solved else "Solved."
    lines = [f"{green('✓')} {bold(solved)}{how}", _about(saved.puzzle.ideas[0])]
    if isinstance(saved.name, date):
        return [*lines, share_line(saved.name, saved.notes.record, saved.today)]
    return (
        lines if saved.next_unsolved else [*lines, f"That is the whole ladder: {ladder(saved.notes.record)}"]
    )


def hint(attempt: Attempt) -> str:
    """The next move, or the first that was wrong."""
    right = attempt.rounds_right
    if right == len(attempt.turns):
        return f"Hint: {attempt.puzzle.solution[right]} now."
    return f"Hint: start again, and {attempt.puzzle.solution[right]} in round {right + 1}."


def share_line(day: date, record: Record, today: date) -> str:
    """A line to send to a friend who has yet to play, so it has no cards and no moves."""
    progress = record.progress(day)
    tries = "at the first try" if progress.tries == 1 else f"in {progress.tries:,} tries"
    help_had = " with a hint" if progress.is_hinted else " ★" if progress.has_star else ""
    run = record.days_in_a_row(today) if day == today else 0
    return f"War puzzle {day}: solved {tries}{help_had}" + (f", {run:,} days in a row" if run > 1 else "")


def ladder(record: Record) -> str:
    progress = [record.progress(number) for number in NUMBERS]
    solved, stars = sum(each.is_solved for each in progress), sum(each.has_star for each in progress)
    if not solved:
        return "all cards face up: find the winning moves"
    return f"{solved} of {NUMBERS[-1]} solved" + (f" · {stars} ★" if stars else "")


def _name(card: Card) -> str:
    return rank_name(rank_of(card))


def _stack_in_words(position: Position, seat: Seat, puzzle: Puzzle) -> str:
    stack = position.stacks[seat]
    cards = " ".join(RANKS[rank_of(card)] for card in stack)
    line = f"{('You have', 'CPU has')[seat]} {swaps_left(position.swaps[seat])} and, from the front: {cards}."
    if not puzzle.can_tie:
        return line
    if len(stack) < WAR_NEEDS:
        return f"{line} That is {TOO_FEW}."
    if not position.can_fight_a_war:
        return line
    if seat == P1 and position.front_card_would_decide:
        return f"{line} If you swap, the {_name(stack[0])} {DECIDES}."
    return f"{line} The {_name(stack[WAR_NEEDS - 1])} {DECIDES}."


def _how_it_failed(attempt: Attempt) -> str:
    end = attempt.game.end
    if not end:
        if attempt.puzzle.goal is Goal.ACE:
            return "Out of rounds: you took none of CPU's aces."
        return f"Out of rounds: CPU still has {counted(len(attempt.position.stacks[P2]), 'card')}."
    if end.winner is None:
        return "The game is a draw, which is not enough."
    if end.reason is Reason.SHORT_IN_WAR:
        return "You lost the game: you had too few cards for a war."
    return "You lost the game: you have no cards left."


def _what_it_lacked(attempt: Attempt) -> str:
    match near_miss(attempt):
        case NearMiss.CPU_SWAPPED:
            return "That would work if CPU never swapped."
        case NearMiss.NO_SWAP_LEFT:
            return "You ran out of swaps too soon."
        case NearMiss.NO_WAR:
            is_for_an_ace = attempt.puzzle.goal is Goal.ACE
            return "Only a war can take one." if is_for_an_ace else "It takes a war to win this fast."
        case NearMiss.LOST_ROUNDS:
            return "It won too many rounds."
        case None:
            return ""


def _about(idea: PuzzleIdea) -> str:
    return f"The idea: {bold(idea)}. {_meaning(idea)}"


def _meaning(idea: PuzzleIdea) -> str:
    match idea:
        case PuzzleIdea.SWAP:
            return "Play your back card when it wins and the front one does not."
        case PuzzleIdea.STARVE:
            return "Tie when CPU has too few cards for a war."
        case PuzzleIdea.TRAP:
            return "Swap to start a war that you will win."
        case PuzzleIdea.DODGE:
            return "Swap out of a war that you would lose."
        case PuzzleIdea.BOOMERANG:
            return "Take a card, and swap to play it at once."
        case PuzzleIdea.SACRIFICE:
            return "Lose a round that you could have won."
        case PuzzleIdea.PARK:
            return "Send a card to the back, and bring it out later."
        case PuzzleIdea.PLANT:
            return "Put a card where it will decide a later war."
        case PuzzleIdea.BAIT:
            return "Make CPU spend its last swap too soon."
        case PuzzleIdea.FORK:
            return "Have an answer to both of CPU's ends: no swap could save it."

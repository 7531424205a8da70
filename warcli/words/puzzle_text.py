"""Puzzles in words: the task, each round, where a try went wrong, and the idea behind a solution."""

from datetime import date
from functools import lru_cache

from warcli.game.cards import RANKS, Card, rank_of
from warcli.game.events import Reason
from warcli.game.rules import P1, P2, Seat
from warcli.game.user_text import counted
from warcli.puzzles.attempt import Attempt, Layout, Turn, attempt_with
from warcli.puzzles.defence import WAR_NEEDS
from warcli.puzzles.home_made import has_many_answers
from warcli.puzzles.puzzle import NUMBERS, RULES, Goal, Move, Puzzle, PuzzleIdea, moves_in, puzzle_for
from warcli.storage.saved.record import PuzzleProgress, Record
from warcli.storage.saved.saved_puzzle import SavedPuzzle
from warcli.words.card_names import rank_name
from warcli.words.text_style import bold, dim, green, red, yellow

NAMES = "You", "CPU"
TOO_FEW, JUST_WON = "too few for a war", "just won"
DECIDES = "would decide a war"
RESTART_COUNTS = "This try counts. Press y to give it up."
MANY_ANSWERS = "This puzzle has more than one answer."
NOT_KEPT = "Not kept: your record cannot be saved."
TOO_SMALL = "Make the window larger, to see the cards."
COMMANDS = "flip, swap, hint, again, next, help or quit"

DAYS_HEADING = "A puzzle a day"
TO_THE_DAYS, TO_THE_LADDER = "days →", "← the ladder"
WEEKDAYS = " Mon  Tue  Wed  Thu  Fri  Sat  Sun"
ABOUT_MARKS = "★ first try   ✓ solved   · not solved"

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
_BOTH_SHORT = "If both have fewer than five, the shorter stack loses. If equal, their last cards decide."
_SECOND_TIE = (
    "If the deciding cards tie too, it is a new war. With too few cards for it, the shorter stack loses. "
    "If equal, their last cards decide."
)
HOW_TO_SOLVE = [
    *_BASICS,
    _ABOUT_WARS,
    _BOTH_SHORT,
    "If the deciding cards tie too, it is a new war. A draw is not enough.",
    "CPU may have swaps too. It chooses before you do, and never makes a mistake.",
    "Solve a puzzle at the first try, without a hint, for a star.",
]


def title(name: int | date | None) -> str:
    if name is None:
        return "Home-made puzzle"
    return f"Puzzle of {day_and_month(name)}" if isinstance(name, date) else f"Puzzle {name} of {NUMBERS[-1]}"


def short_title(name: int | date | None) -> str:
    return day_and_month(name) if isinstance(name, date) else f"puzzle {name}" if name else "home-made"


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


@lru_cache(1)
def first_words(puzzle: Puzzle) -> list[str]:
    """What is said before the first move. The first sentence matters most."""
    if puzzle.name is None and has_many_answers(puzzle):
        return [MANY_ANSWERS, *_rules_in_play(puzzle)]
    return _rules_in_play(puzzle)


def _rules_in_play(puzzle: Puzzle) -> list[str]:
    """The rule that this puzzle is about, and any rare one that some try at it would meet."""
    if not puzzle.can_tie:
        return [_BASICS[min(puzzle.name, len(_BASICS)) - 1 if isinstance(puzzle.name, int) else 0]]
    wars = [turn for ending in Attempt(puzzle).endings() for turn in ending.turns if turn.played.is_war]
    are_both_short = any(max(map(len, turn.chosen.stacks)) < WAR_NEEDS for turn in wars)
    ties_twice = any(turn.played.wars(RULES.war_cards) > 1 for turn in wars)
    return [_ABOUT_WARS, *[_BOTH_SHORT] * are_both_short, *[_SECOND_TIE] * ties_twice]


def move_labels(layout: Layout) -> tuple[str, str]:
    front, back = (RANKS[rank_of(layout.stacks[P1][place])] for place in (0, -1))
    return f"play {front}", f"swap and play {back}"


def swaps_left(swaps: int) -> str:
    return counted(swaps, "swap") if swaps else "no swaps"


def layout_in_words(attempt: Attempt) -> list[str]:
    """All that the table shows, before your move."""
    layout = attempt.layout
    front, back = (_name(layout.stacks[P1][place]) for place in (0, -1))
    swap = f", and swap plays your {back}" if layout.swaps[P1] else ""
    coming = round_number(len(attempt.turns) + 1, attempt.puzzle).capitalize()
    return [
        " ".join(filter(None, [f"{coming}.", cpus_choice(attempt)])),
        *(_stack_in_words(layout, seat, attempt.puzzle) for seat in (P2, P1)),
        f"CPU plays its {_name(layout.stacks[P2][0])}. Flip plays your {front}{swap}.",
    ]


def cpus_choice(attempt: Attempt) -> str:
    """What CPU chose for this round, or nothing if it had no choice."""
    layout = attempt.layout
    if attempt.cpus_move is Move.SWAP:
        return f"CPU has swapped its {_name(layout.stacks[P2][0])} to the front."
    if not layout.swaps[P2]:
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
        return [_how_it_failed(attempt), _where_it_went_wrong(attempt)]
    is_short = attempt.end and attempt.end.reason is Reason.SHORT_IN_WAR
    how = " CPU had too few cards for a war." if is_short else ""
    earns_a_star = saved.name and saved.progress.has_star and not saved.was_solved
    solved = "Solved at the first try ★" if earns_a_star else "Solved."
    return [f"{green('✓')} {bold(solved)}{how}", *map(_about, saved.puzzle.ideas[:1])]


def what_next(attempt: Attempt) -> str:
    return f"This try is over. Type again, {'' if attempt.is_solved else 'hint, '}next or quit."


def hint_costs(the_star: bool) -> str:
    return "A hint costs the star. Press y for it." if the_star else "A hint is recorded. Press y for it."


def hint(attempt: Attempt) -> str:
    """The next move, or the first that was wrong."""
    right = attempt.rounds_right
    move = attempt_with(attempt.puzzle, attempt.moves[:right]).best_move
    advice = "swap" if move is Move.SWAP else "do not swap"
    if right == len(attempt.turns):
        return f"Hint: {advice} now."
    return f"Hint: start again, and {advice} in round {right + 1}."


def about_sharing(saved: SavedPuzzle) -> list[str]:
    if not (isinstance(saved.name, date) and saved.attempt.is_solved):
        return []
    return [dim("To share, this is printed when you quit:"), *to_share(saved.name, saved)]


def to_share(day: date, saved: SavedPuzzle) -> list[str]:
    """A line and a row for each try, to send to a friend who has yet to play. They have no card or move."""
    record = saved.record_file.record
    progress = record.progress(day)
    tries = "at the first try" if len(progress.tries) == 1 else f"in {len(progress.tries):,} tries"
    help_had = " with a hint" if progress.is_hinted else " ★" if progress.has_star else ""
    run = record.days_in_a_row(saved.today) if day == saved.today else 0
    lines = [f"War puzzle {day}: solved {tries}{help_had}" + (f", {run:,} days in a row" if run > 1 else "")]
    for letters in filter(None, progress.tries):
        attempt = attempt_with(puzzle_for(day), moves_in(letters))
        lines.append("🟩" * (right := attempt.rounds_right) + "🟥" * (right < len(attempt.turns)))
    return lines


def shared_on_leaving(saved: SavedPuzzle) -> list[str]:
    return [line for day in saved.days_to_share for line in to_share(day, saved)]


def ladder(record: Record) -> str:
    progress = [record.progress(number) for number in NUMBERS]
    solved, stars = sum(each.is_solved for each in progress), sum(each.has_star for each in progress)
    return f"{solved} of {NUMBERS[-1]} solved" + (f" · {stars} ★" if stars else "")


def ladder_heading(record: Record) -> str:
    return f"Ladder: {ladder(record)}"


def about_weeks(first: date, last: date) -> str:
    return f"{first.day} {first:%b} to {last.day} {last:%b}   " + dim("↑ earlier")


def state_mark(progress: PuzzleProgress) -> str:
    return yellow("★") if progress.has_star else green("✓") if progress.is_solved else "·"


def about_puzzle(puzzle: Puzzle) -> str:
    """One line for the list of all puzzles, which fits 40 columns."""
    name = (
        f"{puzzle.name:%a} {puzzle.name.day} {puzzle.name:%b %Y}"
        if isinstance(puzzle.name, date)
        else f"Puzzle {puzzle.name}"
    )
    goal = {Goal.WIN: "win in", Goal.ACE: "take an ace in", Goal.SURVIVE: "survive"}[puzzle.goal]
    return f"{name}: {goal} {counted(puzzle.rounds, 'round')}"


def _name(card: Card) -> str:
    return rank_name(rank_of(card))


def _stack_in_words(layout: Layout, seat: Seat, puzzle: Puzzle) -> str:
    stack = layout.stacks[seat]
    cards = " ".join(RANKS[rank_of(card)] for card in stack)
    line = f"{('You have', 'CPU has')[seat]} {swaps_left(layout.swaps[seat])} and, from the front: {cards}."
    if not puzzle.can_tie:
        return line
    if layout.would_lose_a_tie(seat):
        return f"{line} That is {TOO_FEW}."
    if not layout.can_fight_a_war:
        return line
    if seat == P1 and layout.front_card_would_decide:
        return f"{line} If you swap, the {_name(stack[0])} {DECIDES}."
    return f"{line} The {_name(stack[WAR_NEEDS - 1])} {DECIDES}."


def _how_it_failed(attempt: Attempt) -> str:
    end = attempt.end
    if not end:
        if attempt.puzzle.goal is Goal.ACE:
            return "Out of rounds: you took none of CPU's aces."
        return f"Out of rounds: CPU still has {counted(len(attempt.layout.stacks[P2]), 'card')}."
    if end.winner is None:
        return "The game is a draw, which is not enough."
    if end.reason is Reason.SHORT_IN_WAR:
        return "You lost the game: you had too few cards for a war."
    return "You lost the game: you have no cards left."


def _where_it_went_wrong(attempt: Attempt) -> str:
    right, puzzle = attempt.rounds_right, attempt.puzzle
    marks = " ".join([green("✓")] * right + [red("✗")] + ["·"] * (puzzle.rounds - right - 1))
    did = "let CPU catch you" if puzzle.goal is Goal.SURVIVE else "let CPU escape"
    return f"{marks}   " + bold(f"Round {right + 1} {did}.")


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

"""A puzzle from any position that somebody types."""

from math import inf

from warcli.game.cards import ACE, NAMES, rank_of
from warcli.game.deal import Deal
from warcli.game.errors import WarError
from warcli.game.rules import P1, P2
from warcli.game.user_text import counted
from warcli.puzzles.attempt import Attempt, Layout
from warcli.puzzles.defence import rounds_needed
from warcli.puzzles.puzzle import Goal, Puzzle

ROUNDS = range(1, 6)
SWAPS = range(4)
MOST_CARDS = 20  # one stack of them fits a window of 80 columns


def home_made(deal: Deal, swaps: tuple[int, int], goal: Goal, rounds: int | None) -> Puzzle:
    """Without `rounds`, it has the fewest in which the goal can be forced. Its solution is a quickest one."""
    _check_cards(deal)
    if goal is Goal.SURVIVE and not rounds:
        raise WarError("say how many rounds there are to survive, with --rounds")
    if goal is Goal.ACE and ACE not in map(rank_of, deal.p1 + deal.p2):
        raise WarError("the deal has no ace to take: add one, or change the goal")
    start, most = Layout((deal.p1, deal.p2), swaps), rounds or ROUNDS[-1]
    if (needed := rounds_needed(goal, start.hand(P1), start.hand(P2), most)) == inf:
        limits = f"in {counted(most, 'round')} with {counted(swaps[P1], 'swap')}"
        raise WarError(
            f"the goal '{goal}' cannot be forced {limits}. Change the cards, the swaps or the goal."
        )
    attempt = Attempt(Puzzle(None, deal, swaps, goal, rounds or int(needed), (), ()))
    while not attempt.is_over:
        attempt.play(attempt.best_move)
    return attempt.puzzle._replace(solution=attempt.moves)


def has_many_answers(puzzle: Puzzle) -> bool:
    return sum(each.is_solved for each in Attempt(puzzle).endings()) > 1


def _check_cards(deal: Deal) -> None:
    cards = deal.p1 + deal.p2
    if any(deal.shuffled) or not (deal.p1 and deal.p2):
        raise WarError("a puzzle has no luck: name all cards in order, without 'shuffled' or 'rest'")
    if len(cards) > MOST_CARDS:
        raise WarError(f"the deal has {len(cards)} cards, and a puzzle's table can show {MOST_CARDS}")
    if twice := [card for card in cards if cards.count(card) > 1]:
        raise WarError(f"the deal has {NAMES[twice[0]]} twice: a puzzle's cards are from one deck")

"""A player that follows the rule of thumb: it spends a lifeline for an ace or for the game.

Try it with: war tournament passive bot="python3 docs/bot.py"
"""

import json
import sys

RANKS = ["2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A"]
ACE = RANKS.index("A")
WORTH_A_LIFELINE = 0.25  # aces; a program is asked before every round, so it must pass over the long shots


def mean(values):
    return sum(values) / len(values)


def in_aces(places):
    return sum(ranks.count(ACE) / len(ranks) for ranks in places)


def war_gain(mine, theirs, laid):
    """In aces: what a war between the top cards should bring me, times its chance."""
    ties = [a for a in mine[0] for b in theirs[0] if a == b]
    if not ties:
        return 0
    chance = len(ties) / len(mine[0]) / len(theirs[0])
    if min(len(mine), len(theirs)) < laid:  # the game is at stake, which counts as two aces
        return 2 * chance * ((len(mine) > len(theirs)) - (len(mine) < len(theirs)))
    won = mean([(a > b) + (a == b) / 2 for a in mine[laid - 1] for b in theirs[laid - 1]])
    return chance * (won * in_aces([ties, *theirs[1:laid]]) - (1 - won) * in_aces([ties, *mine[1:laid]]))


def choose(turn):
    me, opponent = ("p1", "p2") if turn["seat"] == "p1" else ("p2", "p1")
    bags = [[RANKS.index(card[:-1]) for card in bag] for bag in turn["bags"]]
    mine, theirs = ([bags[bag] for bag in turn["stacks"][seat]] for seat in (me, opponent))
    laid = turn["rules"]["war_cards"] + 2  # the tie, the face-down cards, and the one that decides
    after = {  # of equal ones, the first is taken
        "swap": war_gain([mine[-1], *mine[1:-1], mine[0]][: len(mine)], theirs, laid),
        "trade": war_gain(mine, theirs[1:], laid) if theirs[1:] else 0,  # my cards move down a place
        "shuffle": 0,
    }
    best = max((each for each in after if each in turn["lifelines"][me]), key=after.get)
    return best if after[best] - war_gain(mine, theirs, laid) > WORTH_A_LIFELINE else "flip"


if __name__ == "__main__":
    for line in sys.stdin:
        message = json.loads(line)
        if "turn" in message:
            print(choose(message), flush=True)

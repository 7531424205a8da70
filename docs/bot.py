"""A player that dodges bad wars. Try it with: war tournament passive bot="python3 docs/bot.py" """

import json
import sys

RANKS = ["2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A"]
ACE = RANKS.index("A")


def coming(turn, seat, count):
    """For each of a seat's next cards, the ranks that it may have."""
    return [[RANKS.index(card[:-1]) for card in turn["bags"][bag]] for bag in turn["stacks"][seat][:count]]


def mean(ranks):
    return sum(ranks) / len(ranks)


def choose(turn):
    me, opponent = ("p1", "p2") if turn["seat"] == "p1" else ("p2", "p1")
    (my_top,), (their_top,) = coming(turn, me, 1), coming(turn, opponent, 1)
    tie_chance = sum(map(their_top.count, my_top)) / len(my_top) / len(their_top)
    if tie_chance < 0.25 or not turn["lifelines"][me]:
        return "flip"

    war = turn["rules"]["war_cards"] + 2  # the tie, the face-down cards, and the one that decides
    mine, theirs = coming(turn, me, war), coming(turn, opponent, war)
    if len(theirs) < war:  # too short to fight
        return "flip"
    if len(mine) < war or (any(ACE in ranks for ranks in mine[1:]) and mean(mine[-1]) < mean(theirs[-1])):
        return turn["lifelines"][me][0]
    return "flip"


if __name__ == "__main__":
    for line in sys.stdin:
        message = json.loads(line)
        if "turn" in message:
            print(choose(message), flush=True)

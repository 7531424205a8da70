"""A player that dodges bad wars. It takes the options of `war play`, and prints the game's result."""

import json
import subprocess
import sys
from statistics import mean

RANKS = ["2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A"]
ACE, WAR = 12, 5  # a war takes five cards: the tie, three face down, and the one that decides


def choose(turn):
    bags = [[RANKS.index(card[:-1]) for card in bag] for bag in turn["bags"]]
    mine, theirs = ([bags[index] for index in turn["stacks"][seat][:WAR]] for seat in ("p1", "p2"))
    ties = sum(theirs[0].count(rank) for rank in mine[0]) / len(mine[0]) / len(theirs[0])
    if ties < 0.25 or len(theirs) < WAR or not turn["lifelines"]["p1"]:
        return "flip"
    if len(mine) < WAR or (any(ACE in bag for bag in mine[1:]) and mean(mine[-1]) < mean(theirs[-1])):
        return turn["lifelines"]["p1"][0]
    return "flip"


if __name__ == "__main__":
    command = ["war", "play", "--json", "-v", "--no-replay", *sys.argv[1:]]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as war:
        for line in war.stdout:
            message = json.loads(line)
            if "turn" in message:
                print(choose(message), file=war.stdin, flush=True)
            elif "reason" in message:
                print(line, end="")
    sys.exit(war.returncode)

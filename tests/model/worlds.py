"""Games that fit what the players know, to hold the model's claims to the engine."""

import random
from itertools import permutations, product

from tests.strategies import FRIENDS, positions
from warcli.game.cards import DECK
from warcli.game.deal import Deal, parse_deal
from warcli.game.engine import Game
from warcli.game.events import UseLifeline
from warcli.game.knowledge import Bag
from warcli.game.rules import P1, P2, SEATS, Rules
from warcli.game.setup import Setup
from warcli.game.view import View


def before_round(number, seed, **rules):
    return next(
        view for _, view in positions(Setup(seed, Rules(**rules), FRIENDS)) if view.rounds == number - 1
    )


def knowing(own, other, **rules):
    """A view of two stacks that are written as bags, top first: `5 9, K, 2 3`."""
    sides = [[parse_deal(f"{group} / 2").p1 for group in text.split(",")] for text in (own, other)]
    cards = [sum(side, ()) for side in sides]
    view = View(Rules(**rules), FRIENDS, cards[P1] + cards[P2], (len(cards[P1]), len(cards[P2])))
    view.knowledge.shared = None
    view.knowledge.stacks = tuple([bag for bag in map(Bag, side) for _ in bag.cards] for side in sides)
    return view


def with_the_rest(own, other, **rules):
    """The same, with the other cards of the deck dealt to two bags under them."""
    left = list(DECK)
    for bag in knowing(own, other).cards:
        left.remove(next(card for card in left if card // 4 == bag // 4))
    first, second = (" ".join(str(card // 4 + 2) for card in sorted(left)[seat::2]) for seat in SEATS)
    return knowing(f"{own}, {first}", f"{other}, {second}", **rules)


def every_world(view):
    """For a view from `knowing` with small bags."""
    bags = [list(dict.fromkeys(stack)) for stack in view.knowledge.stacks]
    orders = [
        [sum(order, ()) for order in product(*(permutations(bag.cards) for bag in side))] for side in bags
    ]
    return (Game(0, view.rules, Deal(*stacks)) for stacks in product(*orders))


def worlds(view, count, lifeline=None, seat=P1):
    """So many games with the bags dealt at random, just after a choice."""
    chance, known = random.Random(1), view.knowledge
    rules = view.rules._replace(max_rounds=view.rules.max_rounds - view.rounds)
    for seed in range(count):
        unclaimed, stacks = known.shared.unclaimed() if known.shared else [], []
        chance.shuffle(unclaimed)
        for owner, stack in enumerate(known.stacks):
            orders = {}
            for bag in dict.fromkeys(stack):
                cards = list(known.known_in(bag, owner))
                cards += [unclaimed.pop() for _ in range(stack.count(bag) - len(cards))]
                orders[bag] = chance.sample(cards, len(cards))
            stacks.append(tuple(orders[bag].pop() for bag in stack))
        game = Game(seed, rules, Deal(*stacks))
        if lifeline:
            game.apply(UseLifeline(lifeline, seat))
        yield game

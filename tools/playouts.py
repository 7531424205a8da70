"""The true chance of winning from a position, by dealing its bags at random and playing on many times.

The games are played by the simulator's kernel, so this needs Numba.
"""

import numpy as np
from numba import njit

from warcli.arena.sim import compiled_kernel, kernel
from warcli.game.cards import rank_of
from warcli.game.rules import P1, SEATS, Lifeline, Pickup, ShortWar

FLIP, SWAP, TRADE, SHUFFLE = range(4)
CODES = {None: FLIP, Lifeline.SWAP: SWAP, Lifeline.TRADE: TRADE, Lifeline.SHUFFLE: SHUFFLE}

play_games = njit(locals=compiled_kernel.play_games.locals)(kernel.play_games)


def true_chance(view, seat, choice, playouts, seed=0):
    """For that seat after a choice, with no further lifelines. A draw counts as half."""
    places = [(owner, bag) for owner in SEATS for bag in view.knowledge.stacks[owner]]
    groups = list(dict.fromkeys(places))
    ranks, free = np.zeros(len(places), np.uint8), np.zeros(len(places), np.bool_)
    unclaimed = view.knowledge.shared.unclaimed() if view.knowledge.shared else []
    for owner, bag in groups:
        where = [index for index, place in enumerate(places) if place == (owner, bag)]
        known = view.knowledge.known_in(bag, owner)
        cards = known + [unclaimed.pop() for _ in where[len(known) :]]
        ranks[where] = list(map(rank_of, cards))
        free[where[len(known) :]] = True
    group_of = np.array([groups.index(place) for place in places])
    rules = view.rules._replace(max_rounds=view.rules.max_rounds - view.rounds)
    won = _play(ranks, free, group_of, view.sizes[P1], seat, CODES[choice], *_settings(rules), playouts, seed)
    return won if seat == P1 else 1 - won


def chance_in_any_order(rules, stacks, playouts, seed):
    """For p1 with these cards, when each stack is shuffled."""
    ranks = np.array([rank_of(card) for stack in stacks for card in stack], np.uint8)
    size = len(stacks[P1])
    group_of = (np.arange(len(ranks)) >= size).astype(np.int64)
    free = np.zeros(len(ranks), np.bool_)
    return _play(ranks, free, group_of, size, P1, FLIP, *_settings(rules), playouts, seed)


def _settings(rules):
    fixed = sum(rules.pickup.first_pile(winner) << winner for winner in SEATS)
    pickup = kernel.SHUFFLED if rules.pickup is Pickup.SHUFFLED else fixed
    return rules.war_cards, pickup, rules.short_war is ShortWar.LAST_CARD, rules.max_rounds


@njit
def _play(ranks, free, group_of, size, seat, choice, war_cards, pickup, last_card, rounds, playouts, seed):
    """p1's share of wins. The `free` cards change owners, and then each group's cards change places."""
    np.random.seed(seed)
    total = len(ranks)
    order, no_shuffles = np.arange(total).astype(np.uint8), np.zeros(4, np.uint8)
    room, outcome = np.zeros(kernel.ROOM, np.uint8), np.zeros(1, np.uint8)
    count, aces = np.zeros(1, np.uint32), np.zeros(1, np.uint8)
    by_group, free_places = np.argsort(group_of, kind="mergesort"), np.flatnonzero(free)
    bounds = np.searchsorted(group_of[by_group], np.arange(group_of.max() + 2))
    cards, won = ranks.copy(), 0.0
    own, other = (cards[:size], cards[size:]) if seat == P1 else (cards[size:], cards[:size])
    for playout in range(playouts):
        cards[:] = ranks
        _shuffle(cards, free_places, 0, len(free_places))
        for group in range(len(bounds) - 1):
            _shuffle(cards, by_group, bounds[group], bounds[group + 1])
        _use(choice, own, other)
        game = np.uint64(seed * playouts + playout)
        play_games(
            game,
            cards,
            order,
            no_shuffles,
            size,
            war_cards,
            pickup,
            last_card,
            rounds,
            room,
            outcome,
            count,
            count,
            aces,
        )
        won += (1.0, 0.0, 0.5)[outcome[0] % 3]
    return won / playouts


@njit(inline="always")
def _shuffle(cards, places, start, decision):
    for i in range(decision - 1, start, -1):
        a, b = places[i], places[np.random.randint(start, i + 1)]
        cards[a], cards[b] = cards[b], cards[a]


@njit
def _use(choice, own, other):
    if choice == SWAP:
        own[0], own[-1] = own[-1], own[0]
    elif choice == SHUFFLE:
        np.random.shuffle(own)
    elif choice == TRADE:
        i, j = np.random.randint(len(own)), np.random.randint(len(other))
        got, other[j] = other[j], own[i]
        for place in range(i, 0, -1):
            own[place] = own[place - 1]
        own[0] = got

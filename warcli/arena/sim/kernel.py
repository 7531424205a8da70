"""The fast path: games without lifelines, on flat arrays of ranks.

This is a second copy of the rules, and a property test holds it to the engine. It runs as it
stands, and Numba compiles the same source, so it keeps to integers, arrays and loops. Numba's cache
notices changes in this file alone, which is why it imports no constants.

All ranks lie in one array of three lanes. A stack is the part of its lane from `head` up to `tail`,
and creeps along as cards leave and arrive. Moving it back now and then is cheaper than wrapping
every index, as a ring would. The spare lane holds the deck, and later the remembered position.
"""

from collections.abc import MutableSequence, Sequence

Ints = MutableSequence[int]

LANE_1, LANE_2, SPARE, ROOM = 0, 2048, 4096, 4352
FAR = LANE_2 - 512  # a head beyond this moves back; that leaves space to lay 208 cards and then hold 208
ACE = 12
SHUFFLED = -1  # In any other `pickup`, bit w is the seat whose pile comes first when seat w wins.

# An outcome is a reason plus a winner.
ALL_CARDS, SHORT_IN_WAR, LOOP, ROUND_LIMIT = 0, 3, 6, 9
P1, P2, DRAW = 0, 1, 2

MASK = 0xFFFFFFFFFFFFFFFF
GAMMA, MIX_1, MIX_2 = 0x9E3779B97F4A7C15, 0xBF58476D1CE4E5B9, 0x94D049BB133111EB


def mix(z: int) -> int:
    z = ((z ^ (z >> 30)) * MIX_1) & MASK
    z = ((z ^ (z >> 27)) * MIX_2) & MASK
    return z ^ (z >> 31)


def shuffle(cards: Ints, start: int, count: int, state: int) -> int:
    """Shuffle `count` cards from `start` on, and return the generator's new state."""
    for i in range(count - 1, 0, -1):
        # This is `mix` written out, because most words are drawn here and a call is slow in plain Python.
        state = (state + GAMMA) & MASK
        z = ((state ^ (state >> 30)) * MIX_1) & MASK
        z = ((z ^ (z >> 27)) * MIX_2) & MASK
        j = (((z ^ (z >> 31)) >> 32) * (i + 1)) >> 32
        cards[start + i], cards[start + j] = cards[start + j], cards[start + i]
    return state


def copy(cards: Ints, start: int, to: int, count: int) -> None:
    for i in range(count):
        cards[to + i] = cards[start + i]


def same(cards: Ints, start: int, other: int, count: int) -> bool:
    i = 0
    while i < count and cards[start + i] == cards[other + i]:
        i += 1
    return i == count


def larger(size_1: int, size_2: int) -> int:
    return P1 if size_1 > size_2 else P2 if size_2 > size_1 else DRAW


def play_games(
    seed: int,
    deck: Sequence[int],
    order: Sequence[int],
    shuffles: Sequence[int],
    dealt_1: int,
    war_cards: int,
    pickup: int,
    last_card: bool,
    max_rounds: int,
    cards: Ints,
    outcomes: Ints,
    lengths: Ints,
    war_counts: Ints,
    ace_counts: Ints,
) -> None:
    """Fill the last four arrays with the games from `seed` on. The aces are those dealt to p1.

    Two runs of `deck` are shuffled, whose starts and lengths are in `shuffles`. Its ranks are then taken
    in `order`: `dealt_1` for p1 and the rest for p2. `cards` is space to work in, `ROOM` long.
    """
    total, shuffled = len(deck), pickup == SHUFFLED
    for game in range(len(outcomes)):
        for i in range(total):
            cards[SPARE + i] = deck[i]
        state = shuffle(cards, SPARE + shuffles[0], shuffles[1], seed)
        state = shuffle(cards, SPARE + shuffles[2], shuffles[3], state)
        seed = (seed + 1) & MASK
        aces = 0
        for i in range(dealt_1):
            cards[LANE_1 + i] = rank = cards[SPARE + order[i]]
            if rank == ACE:
                aces += 1
        ace_counts[game] = aces
        for i in range(total - dealt_1):
            cards[LANE_2 + i] = cards[SPARE + order[dealt_1 + i]]
        head_1, tail_1, head_2, tail_2 = LANE_1, LANE_1 + dealt_1, LANE_2, LANE_2 + total - dealt_1
        rounds, wars, coins, coins_left, remembered_size = 0, 0, 0, 0, 0

        while True:
            a, b = cards[head_1], cards[head_2]
            if a != b:
                # Plain rounds, for as long as the coins last. A fixed pick-up is one coin that is not random.
                if not shuffled:
                    coins, coins_left = pickup >> (a < b), 1
                elif not coins_left:
                    state = (state + GAMMA) & MASK
                    coins, coins_left = mix(state), 64
                first = head_1
                for _ in range(min(coins_left, max_rounds - rounds)):
                    # The processor cannot guess these two tests. They only pick between numbers, so they
                    # compile without a branch.
                    if a < b:
                        tail, tail_2 = tail_2, tail_2 + 2
                    else:
                        tail, tail_1 = tail_1, tail_1 + 2
                    if coins & 1:
                        a, b = b, a
                    coins >>= 1
                    cards[tail], cards[tail + 1] = a, b
                    head_1, head_2 = head_1 + 1, head_2 + 1
                    a, b = cards[head_1], cards[head_2]
                    if a == b or head_1 == tail_1 or head_2 == tail_2:
                        break
                played = head_1 - first
                rounds, coins_left = rounds + played, coins_left - played
            else:
                # One round with all its wars. The piles stay in the lanes until it is decided.
                rounds += 1
                left_1, left_2, laid_1, laid_2 = tail_1 - head_1 - 1, tail_2 - head_2 - 1, 1, 1
                while a == b:
                    wars += 1
                    more_1 = more_2 = war_cards + 1
                    if left_1 <= war_cards or left_2 <= war_cards:
                        if left_1 + left_2 == 0 or (left_1 != left_2 and not last_card):
                            break
                        more_1, more_2 = min(left_1, more_1), min(left_2, more_2)
                    left_1, left_2 = left_1 - more_1, left_2 - more_2
                    laid_1, laid_2 = laid_1 + more_1, laid_2 + more_2
                    a, b = cards[head_1 + laid_1 - 1], cards[head_2 + laid_2 - 1]
                if a == b:
                    outcome = SHORT_IN_WAR + larger(left_1, left_2)
                    break
                tail, count = tail_2 if a < b else tail_1, laid_1 + laid_2
                won_by_2 = count * (a < b)
                tail_1, tail_2 = tail_1 + count - won_by_2, tail_2 + won_by_2
                p2_first = not shuffled and (pickup >> (a < b)) & 1 == P2
                copy(cards, head_1, tail + laid_2 if p2_first else tail, laid_1)
                copy(cards, head_2, tail if p2_first else tail + laid_1, laid_2)
                if shuffled:
                    state = shuffle(cards, tail, count, state)
                head_1, head_2 = head_1 + laid_1, head_2 + laid_2

            size_1, size_2 = tail_1 - head_1, tail_2 - head_2
            if not size_1 or not size_2:
                outcome = ALL_CARDS + larger(size_1, size_2)
                break
            if not shuffled:
                if (
                    size_1 == remembered_size
                    and same(cards, head_1, SPARE, size_1)
                    and same(cards, head_2, SPARE + size_1, size_2)
                ):
                    outcome = LOOP + DRAW
                    break
                if rounds & (rounds - 1) == 0:
                    remembered_size = size_1
                    copy(cards, head_1, SPARE, size_1)
                    copy(cards, head_2, SPARE + size_1, size_2)
            if rounds == max_rounds:
                outcome = ROUND_LIMIT + larger(size_1, size_2)
                break
            if head_1 > LANE_1 + FAR or head_2 > LANE_2 + FAR:
                copy(cards, head_1, LANE_1, size_1)
                copy(cards, head_2, LANE_2, size_2)
                head_1, tail_1, head_2, tail_2 = LANE_1, LANE_1 + size_1, LANE_2, LANE_2 + size_2

        outcomes[game], lengths[game], war_counts[game] = outcome, rounds, wars

"""The fast path: games without lifelines, on flat arrays of ranks.

This is the only other copy of the rules, and a property test holds it to the engine. It runs as it
stands, and Numba compiles the same source, so it keeps to integers, arrays and loops. Numba's cache
notices changes in this file alone, which is why it imports no constants.

Each stack is a ring of 256 ranks. Both players always lay cards in step, so the rings share one
`head`.
"""

from collections.abc import MutableSequence, Sequence

Ints = MutableSequence[int]

RING = 256
WRAP = RING - 1
SHUFFLED = -1  # as a `pickup`; otherwise bit w of it is the seat whose pile comes first when seat w wins

# An outcome is a reason plus a winner.
ALL_CARDS, SHORT_IN_WAR, LOOP, ROUND_LIMIT = 0, 3, 6, 9
P1, P2, DRAW = 0, 1, 2

MASK = 0xFFFFFFFFFFFFFFFF
GAMMA, MIX_1, MIX_2 = 0x9E3779B97F4A7C15, 0xBF58476D1CE4E5B9, 0x94D049BB133111EB


def mix(z: int) -> int:
    z = ((z ^ (z >> 30)) * MIX_1) & MASK
    z = ((z ^ (z >> 27)) * MIX_2) & MASK
    return z ^ (z >> 31)


def shuffle(cards: Ints, count: int, state: int) -> int:
    """Shuffle the first `count` cards, and return the generator's new state."""
    for i in range(count - 1, 0, -1):
        # `mix`, written out: most words are drawn here, and calls are dear in plain Python.
        state = (state + GAMMA) & MASK
        z = ((state ^ (state >> 30)) * MIX_1) & MASK
        z = ((z ^ (z >> 27)) * MIX_2) & MASK
        j = ((((z ^ (z >> 31)) >> 32) * (i + 1)) >> 32) & WRAP
        cards[i & WRAP], cards[j] = cards[j], cards[i & WRAP]
    return state


def larger(size_1: int, size_2: int) -> int:
    return P1 if size_1 > size_2 else P2 if size_2 > size_1 else DRAW


def play_games(
    seed: int,
    deck: Sequence[int],
    order: Sequence[int],
    to_shuffle: int,
    dealt_1: int,
    war_cards: int,
    pickup: int,
    last_card: bool,
    max_rounds: int,
    ring_1: Ints,
    ring_2: Ints,
    pot: Ints,
    remembered: Ints,
    outcomes: Ints,
    lengths: Ints,
    war_counts: Ints,
) -> None:
    """Fill the last three arrays with the games from `seed` on.

    The first `to_shuffle` ranks of `deck` are shuffled, and then taken in `order`: `dealt_1` for p1
    and the rest for p2. The four arrays from `ring_1` on are room to work in, each `RING` long.
    """
    total, shuffled = len(deck), pickup == SHUFFLED
    for game in range(len(outcomes)):
        for i in range(total):
            pot[i] = deck[i]
        state = shuffle(pot, to_shuffle, seed)
        seed = (seed + 1) & MASK
        head, tail_1, tail_2 = 0, dealt_1, total - dealt_1
        for i in range(tail_1):
            ring_1[i] = pot[order[i]]
        for i in range(tail_2):
            ring_2[i] = pot[order[tail_1 + i]]
        rounds, wars, coins, coins_left, remembered_size = 0, 0, 0, 0, 0

        while True:
            a, b = ring_1[head], ring_2[head]
            if a != b:
                # Plain rounds, for as long as the coins last. A fixed pick-up is one coin that is not random.
                if not shuffled:
                    coins, coins_left = pickup >> (a < b), 1
                elif not coins_left:
                    state = (state + GAMMA) & MASK
                    coins, coins_left = mix(state), 64
                for played in range(min(coins_left, max_rounds - rounds)):  # noqa: B007
                    # The processor cannot guess the winner. So the pot goes under both stacks, and only
                    # the winner's tail moves on.
                    step = 2 if a < b else 0
                    if coins & 1:
                        a, b = b, a
                    coins >>= 1
                    ring_1[tail_1] = ring_2[tail_2] = a
                    ring_1[(tail_1 + 1) & WRAP] = ring_2[(tail_2 + 1) & WRAP] = b
                    tail_1, tail_2 = (tail_1 + 2 - step) & WRAP, (tail_2 + step) & WRAP
                    head = (head + 1) & WRAP
                    a, b = ring_1[head], ring_2[head]
                    if a == b or head == tail_1 or head == tail_2:
                        break
                rounds, coins_left = rounds + played + 1, coins_left - played - 1
            else:
                # One round with all its wars. The piles stay in the rings until it is decided.
                rounds += 1
                left_1, left_2, laid_1, laid_2 = (tail_1 - head - 1) & WRAP, (tail_2 - head - 1) & WRAP, 1, 1
                while a == b:
                    wars += 1
                    more_1 = more_2 = war_cards + 1
                    if left_1 <= war_cards or left_2 <= war_cards:
                        if left_1 + left_2 == 0 or (left_1 != left_2 and not last_card):
                            break
                        more_1, more_2 = min(left_1, more_1), min(left_2, more_2)
                    left_1, left_2 = left_1 - more_1, left_2 - more_2
                    laid_1, laid_2 = laid_1 + more_1, laid_2 + more_2
                    a, b = ring_1[(head + laid_1 - 1) & WRAP], ring_2[(head + laid_2 - 1) & WRAP]
                if a == b:
                    outcome = SHORT_IN_WAR + larger(left_1, left_2)
                    break
                p2_wins, count = a < b, laid_1 + laid_2
                start_1, start_2 = (laid_2, 0) if not shuffled and (pickup >> p2_wins) & 1 else (0, laid_1)
                copy(ring_1, head, pot, start_1, laid_1)
                copy(ring_2, head, pot, start_2, laid_2)
                if shuffled:
                    state = shuffle(pot, count, state)
                # A player who laid fewer has none left, so that ring may as well start at the other's head.
                head = (head + max(laid_1, laid_2)) & WRAP
                tail_1, tail_2 = head + left_1, head + left_2
                for i in range(count):
                    ring_1[(tail_1 + i) & WRAP] = ring_2[(tail_2 + i) & WRAP] = pot[i]
                step = count * p2_wins
                tail_1, tail_2 = (tail_1 + count - step) & WRAP, (tail_2 + step) & WRAP

            if head == tail_1 or head == tail_2:
                outcome = ALL_CARDS + (P2 if head == tail_1 else P1)
                break
            if not shuffled:
                size = (tail_1 - head) & WRAP
                if (
                    size == remembered_size
                    and same(ring_1, head, remembered, 0, size)
                    and same(ring_2, head, remembered, size, total - size)
                ):
                    outcome = LOOP + DRAW
                    break
                if rounds & (rounds - 1) == 0:
                    remembered_size = size
                    copy(ring_1, head, remembered, 0, size)
                    copy(ring_2, head, remembered, size, total - size)
            if rounds == max_rounds:
                outcome = ROUND_LIMIT + larger((tail_1 - head) & WRAP, (tail_2 - head) & WRAP)
                break

        outcomes[game], lengths[game], war_counts[game] = outcome, rounds, wars


def copy(ring: Ints, head: int, to: Ints, start: int, count: int) -> None:
    for i in range(count):
        to[(start + i) & WRAP] = ring[(head + i) & WRAP]


def same(ring: Ints, head: int, other: Ints, start: int, count: int) -> bool:
    i = 0
    while i < count and other[start + i] == ring[(head + i) & WRAP]:
        i += 1
    return i == count

"""SplitMix64, because Python does not promise that `random` stays the same between versions."""

import os
from collections.abc import MutableSequence

MASK = 2**64 - 1
SEEDS = range(MASK + 1)
SECRET_SEEDS = range(2**53)  # too many for a program to search, and all exact in jq and JavaScript
GAMMA = 0x9E3779B97F4A7C15
MIX_1 = 0xBF58476D1CE4E5B9
MIX_2 = 0x94D049BB133111EB


def fresh_seed() -> int:
    """A seed below 2^32, which is short to type and which spreadsheets keep exact."""
    return int.from_bytes(os.urandom(4), "big")


def secret_seed() -> int:
    """A seed for a game in which a program plays."""
    return int.from_bytes(os.urandom(8), "big") % SECRET_SEEDS.stop


class Randomness:
    """All the chance in one game, which follows from its seed."""

    def __init__(self, seed: int) -> None:
        self._state = seed
        self._coins = 0
        self._coins_left = 0

    def word(self) -> int:
        self._state = z = (self._state + GAMMA) & MASK
        z = ((z ^ (z >> 30)) * MIX_1) & MASK
        z = ((z ^ (z >> 27)) * MIX_2) & MASK
        return z ^ (z >> 31)

    def below(self, limit: int) -> int:
        return ((self.word() >> 32) * limit) >> 32

    def coin(self) -> int:
        if not self._coins_left:
            self._coins, self._coins_left = self.word(), 64
        bit = self._coins & 1
        self._coins >>= 1
        self._coins_left -= 1
        return bit

    def shuffle(self, items: MutableSequence[int]) -> None:
        for i in range(len(items) - 1, 0, -1):
            j = self.below(i + 1)
            items[i], items[j] = items[j], items[i]

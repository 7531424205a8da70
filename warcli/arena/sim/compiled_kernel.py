"""The kernel as machine code. Importing this needs the `fast` extra, and takes a while."""

from collections.abc import Callable

from numba import njit, types
from numba.extending import register_jitable

from warcli.arena.sim import kernel

for _helper in (kernel.mix, kernel.shuffle, kernel.larger, kernel.copy, kernel.same):
    register_jitable(forceinline=True)(_helper)


def _compile(cache: bool) -> Callable[..., None]:
    bytes_, ints = (types.PyArray(item, 1, "C") for item in (types.uint8, types.uint32))
    number = types.int64
    signature = types.void(
        types.uint64, bytes_, bytes_, bytes_, number, number, number, types.boolean, number,
        bytes_, bytes_, ints, ints, bytes_,
    )  # fmt: skip
    # Numba would turn a variable that is sometimes signed and sometimes not into a float. An unsigned index
    # also needs no test for counting from the end.
    counts = [f"{name}_{seat}" for name in ("head", "tail", "size", "laid", "left", "more") for seat in "12"]
    variables = dict.fromkeys([*counts, "tail", "rounds", "wars", "coins_left"], types.uint32)
    variables |= dict.fromkeys(["seed", "state", "coins"], types.uint64)
    compiled: Callable[..., None] = njit(signature, cache=cache, locals=variables)(kernel.play_games)
    return compiled


def _compile_and_cache() -> Callable[..., None]:
    try:
        return _compile(cache=True)
    except Exception:
        njit(cache=True)(kernel.play_games).recompile()  # with nothing to compile, this only clears the cache
        return _compile(cache=True)


# Numba has no one error for a cache that is damaged or cannot be written.
try:
    play_games = _compile_and_cache()
except Exception:
    play_games = _compile(cache=False)

"""Fits the static chance, and then with it the worth of kept lifelines."""

from functools import partial
from multiprocessing import get_context
from pathlib import Path

from tools.fit.kept import ALLOWANCES, fit_kept, stored_positions
from tools.fit.static import fit_static
from warcli.game.rules import Rules, ShortWar
from warcli.model import weights

STATIC_WAR_SIZES = (0, 1, 3, 5, 7, 10, 13, 17, 25)
KEPT_GAMES = {3: 3_000, 10: 1_500, 25: 1_500}  # by war size

HEAD = '''"""Written by `make fit`."""

# ruff: noqa: E501
# fmt: off

'''
STATIC = """\
# By the rule for a short stack and the war size: the worth of a card of each rank from two to ace, the
# steepness, and the size terms at `material.SIZE_KNOTS`.
STATIC: dict[str, dict[int, tuple[list[float], float, list[float]]]] = """
KEPT = """\
# By allowance and war size: a row for each field of `Holding`, with a weight for each of the `Features`.
KEPT: dict[str, dict[int, list[list[float]]]] = """


def in_parallel(work, tasks):
    # Forked, so that the workers play with the weights as they stand now.
    with get_context("fork").Pool() as pool:
        return pool.map(work, tasks, chunksize=1)


def written(tables):
    lines = ["{"]
    for name, table in tables.items():
        rows = [f"        {size}: {row},".replace("], [", "],\n            [") for size, row in table.items()]
        lines += [f'    "{name}": {{', *rows, "    },"]
    return "\n".join([*lines, "}\n"])


def main():
    settings = [Rules(size, short_war=rule) for rule in ShortWar for size in STATIC_WAR_SIZES]
    weights.STATIC = {rule: {} for rule in ShortWar}
    for rules, fitted in zip(settings, in_parallel(fit_static, settings), strict=True):
        weights.STATIC[rules.short_war][rules.war_cards] = fitted
    print("Fitted the static chance.", flush=True)

    weights.KEPT = {allowance: {} for allowance in ALLOWANCES}
    for size, count in KEPT_GAMES.items():
        games = in_parallel(partial(stored_positions, size), range(count))
        for allowance, table in weights.KEPT.items():
            table[size] = fit_kept(games, allowance)
        print(f"Fitted kept lifelines at war size {size}.", flush=True)
    text = HEAD + STATIC + written(weights.STATIC) + "\n" + KEPT + written(weights.KEPT)
    Path("warcli/model/weights.py").write_text(text)


if __name__ == "__main__":
    main()

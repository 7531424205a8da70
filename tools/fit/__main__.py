"""Fits the static chance for each setting."""

from multiprocessing import Pool
from pathlib import Path

from tools.fit.static import fit_static
from warcli.game.rules import Rules, ShortWar

WAR_SIZES = (0, 1, 3, 5, 7, 10, 13, 17, 25)

HEAD = '''"""Written by `make fit`."""

# ruff: noqa: E501
# fmt: off

# By the rule for a short stack and the war size: the worth of a card of each rank from two to ace, the
# steepness, and the size terms at `material.SIZE_KNOTS`.
STATIC: dict[str, dict[int, tuple[list[float], float, list[float]]]] = {'''


def main():
    lines = [HEAD]
    with Pool() as pool:
        for rule in ShortWar:
            fitted = pool.map(fit_static, [Rules(size, short_war=rule) for size in WAR_SIZES], chunksize=1)
            rows = [f"        {size}: {row}," for size, row in zip(WAR_SIZES, fitted, strict=True)]
            lines += [f'    "{rule}": {{', *rows, "    },"]
    Path("warcli/model/weights.py").write_text("\n".join([*lines, "}\n"]))


if __name__ == "__main__":
    main()

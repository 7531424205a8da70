"""Written by `make fit`. For each war size, in shares of a win."""

# A card of each rank, from two to ace.
CARDS: dict[int, list[float]] = {
    3: [
        -0.0017,
        -0.0015,
        -0.0013,
        -0.0003,
        0.0001,
        0.0007,
        0.0025,
        0.0049,
        0.009,
        0.016,
        0.0285,
        0.0584,
        0.1542,
    ]
}

# An unspent swap, trade and shuffle, at each chance of winning in `worth.STANDINGS`.
LIFELINES: dict[int, list[list[float]]] = {3: [[0.01, 0.045, 0.06, 0.035, 0.005]] * 3}

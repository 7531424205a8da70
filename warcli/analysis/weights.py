"""Written by `make fit`. For each war size, in shares of a win."""

# ruff: noqa: E501
# fmt: off

# A card of each rank, from two to ace.
CARDS: dict[int, list[float]] = {
    3: [0.0001, 0.0001, 0.0001, 0.0001, 0.0001, 0.0009, 0.0024, 0.0055, 0.0085, 0.0159, 0.0288, 0.0585, 0.1542],
}

# The chance of winning beyond a half, at each of `worth.LEADS`.
EDGES: dict[int, list[float]] = {
    3: [0.0, 0.009, 0.037, 0.062, 0.113, 0.167, 0.209, 0.337, 0.44, 0.5],
}

# A row for each of `saving.holding`, with a weight for each of `saving.features`.
SAVING: dict[int, list[list[float]]] = {
    3: [[0.008, 0.0354, 0.0532, 0.0586, 0.0506, 0.0304, 0.0058, 0.0255, 0.0109, 0.1728, 0.2924, -0.0497, -0.0627],
        [0.0084, 0.0321, 0.0529, 0.0576, 0.0503, 0.0305, 0.0028, 0.0018, 0.0389, 0.1344, 0.1139, 0.068, 0.0873],
        [0.0058, 0.0344, 0.054, 0.0595, 0.052, 0.0328, 0.005, 0.0356, -0.0161, 0.0949, 0.3, 0.2326, -0.0541],
        [0.001, -0.0017, -0.0057, -0.0128, -0.0152, -0.0126, -0.0029, -0.0025, -0.007, -0.0599, -0.191, -0.0547, 0.0623]],
}

"""Written by `make fit`. For each war size, in shares of a win."""

# ruff: noqa: E501
# fmt: off

# A card of each rank, from two to ace.
CARDS: dict[int, list[float]] = {
    3: [0.0001, 0.0001, 0.0001, 0.0001, 0.0001, 0.001, 0.0025, 0.005, 0.0089, 0.0161, 0.0286, 0.0584, 0.1541],
}

# The chance of winning beyond a half, at each of `worth.LEADS`.
EDGES: dict[int, list[float]] = {
    3: [0.0, 0.012, 0.037, 0.065, 0.108, 0.161, 0.211, 0.334, 0.431, 0.5],
}

# A row for each of `saving.holding`, with a weight for each of `saving.features`.
SAVING: dict[int, list[list[float]]] = {
    3: [[0.0058, 0.0355, 0.0535, 0.0587, 0.0514, 0.0296, 0.0045, 0.0418, 0.0075, 0.1563, 0.3118, -0.0329, -0.0519],
        [0.0073, 0.031, 0.0532, 0.0577, 0.0509, 0.0302, 0.0021, 0.0026, 0.0293, 0.1133, 0.1264, 0.0967, 0.1345],
        [0.0039, 0.035, 0.0548, 0.0608, 0.0537, 0.0336, 0.0032, 0.0266, -0.019, 0.0967, 0.2098, 0.2535, -0.0515],
        [0.0029, -0.001, -0.005, -0.0123, -0.0159, -0.0132, -0.0023, 0.0012, -0.0041, -0.0463, -0.161, -0.068, 0.0206]],
}

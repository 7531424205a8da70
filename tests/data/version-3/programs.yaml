format: war-replay
version: 3
seed: 15
rules: {war_cards: 5, pickup: shuffled, short_war: lose, lifelines: each, max_rounds: 10000}
players:
  p1: {name: ann, kind: program}
  p2: {name: bo, kind: program}
stacks:
  p1: [7S, 8H, 10S, 8S, AD, 7H, KS, 3C, 7D, 6H, 9H, 4C, JS, KC, JH, 8D, 4S, AS, 9S, 6C, KD, 10D, 10H, 5S, QC, 2S]
  p2: [9D, 7C, 3S, JD, 6D, 5C, 5D, 2H, AC, QS, 5H, 2C, JC, 6S, AH, KH, QD, 3D, 2D, 8C, 9C, 4D, QH, 10C, 4H, 3H]
actions:
- {round: 1, p1: [7S], p2: [9D], won: p2, left: [25, 27]}
- {round: 2, p1: [8H], p2: [7C], won: p1, left: [26, 26]}
- {round: 3, p1: [10S], p2: [3S], won: p1, left: [27, 25]}
- {lifeline: swap, by: p1}
- {lifeline: trade, by: p2, gave: 4D, got: 8H}
- {round: 4, p1: [3S], p2: [8H], won: p2, left: [26, 26]}
- {round: 5, p1: [AD], p2: [JD], won: p1, left: [27, 25]}
- {round: 6, p1: [7H], p2: [6D], won: p1, left: [28, 24]}
- {lifeline: shuffle, by: p1}
- {round: 7, p1: [5S, QC, 8S, 7D, AS, 6D, 2S, JH, 7C, AD, 9H, 6H, 10H], p2: [5C, 5D, 2H, AC, QS, 5H, 2C, JC, 6S, AH, KH, QD, 3D], won: p1, left: [41, 11]}
- {round: 8, p1: [9S], p2: [2D], won: p1, left: [42, 10]}
- {round: 9, p1: [4D], p2: [8C], won: p2, left: [41, 11]}
- {round: 10, p1: [10D], p2: [9C], won: p1, left: [42, 10]}
- {round: 11, p1: [JS], p2: [QH], won: p2, left: [41, 11]}
- {round: 12, p1: [6C], p2: [10C], won: p2, left: [40, 12]}
- {round: 13, p1: [8D], p2: [4H], won: p1, left: [41, 11]}
- {round: 14, p1: [7H], p2: [3H], won: p1, left: [42, 10]}
- {round: 15, p1: [KC], p2: [7S], won: p1, left: [43, 9]}
- {round: 16, p1: [10S], p2: [9D], won: p1, left: [44, 8]}
- {round: 17, p1: [KD], p2: [3S], won: p1, left: [45, 7]}
- {round: 18, p1: [KS], p2: [8H], won: p1, left: [46, 6]}
- {round: 19, p1: [4S], p2: [4D], won: null, left: [45, 5]}
- {end: short-in-war, winner: p1, rounds: 19, wars: 3}

format: war-replay
version: 1
seed: 12340
rules: {war_cards: 3, pickup: shuffled, short_war: lose, lifelines: each, max_rounds: 10000}
players:
  p1: {name: Player 1, kind: cpu, level: passive}
  p2: {name: Player 2, kind: cpu, level: passive}
stacks:
  p1: [AS, 2D, JD, 7D, QD, 4H, 10S, 8D, QH, 6H, JS, 6S, AC, KD, KC, 5S, 3S, 3C, 10C, JC, 5D, 9S, 9C, 4S, 4D, QC]
  p2: [3H, QS, 4C, 5C, 2S, 7S, 7H, 8H, AH, 8S, KH, 2H, JH, 6C, KS, AD, 9D, 10H, 10D, 2C, 6D, 5H, 9H, 3D, 7C, 8C]
actions:
- {round: 1, p1: [AS], p2: [3H], won: p1, left: [27, 25]}
- {round: 2, p1: [2D], p2: [QS], won: p2, left: [26, 26]}
- {round: 3, p1: [JD], p2: [4C], won: p1, left: [27, 25]}
- {round: 4, p1: [7D], p2: [5C], won: p1, left: [28, 24]}
- {round: 5, p1: [QD], p2: [2S], won: p1, left: [29, 23]}
- {round: 6, p1: [4H], p2: [7S], won: p2, left: [28, 24]}
- {round: 7, p1: [10S], p2: [7H], won: p1, left: [29, 23]}
- {round: 8, p1: [8D, QH, 6H, JS, 6S], p2: [8H, AH, 8S, KH, 2H], won: p1, left: [34, 18]}
- {round: 9, p1: [AC], p2: [JH], won: p1, left: [35, 17]}
- {round: 10, p1: [KD], p2: [6C], won: p1, left: [36, 16]}
- {round: 11, p1: [KC, 5S, 3S, 3C, 10C, JC, 5D, 9S, 9C, 4S, 4D, QC, AS], p2: [KS, AD, 9D, 10H, 10D, 2C, 6D, 5H, 9H, 3D, 7C, 8C, 2D], won: p1, left: [49, 3]}
- {round: 12, p1: [3H], p2: [QS], won: p2, left: [48, 4]}
- {round: 13, p1: [4C], p2: [4H], won: null, left: [47, 3]}
- {end: short-in-war, winner: p1, rounds: 13, wars: 5}

format: war-replay
version: 1
seed: 18446744073709551615
rules: {war_cards: 10, pickup: loser-first, short_war: lose, lifelines: none, max_rounds: 12}
players:
  p1: {name: Player 1, kind: cpu, level: passive}
  p2: {name: Player 2, kind: cpu, level: passive}
stacks:
  p1: [4D, AC, KS, QH, 2H, KH, 3H, AD, 10H, 6H, QD, 2S, 7H, 5D, 7C, JS, 2D, 8C, KD, 3S, 8S, 2C, KC, AH, 9D, AS]
  p2: [8D, 6D, 4C, 8H, JD, JC, 5H, 3C, QS, 10C, 5C, 7D, 10D, 4H, JH, 7S, 6C, 3D, 9C, 4S, 5S, 10S, 6S, 9H, QC, 9S]
actions:
- {round: 1, p1: [4D], p2: [8D], won: p2, left: [25, 27]}
- {round: 2, p1: [AC], p2: [6D], won: p1, left: [26, 26]}
- {round: 3, p1: [KS], p2: [4C], won: p1, left: [27, 25]}
- {round: 4, p1: [QH], p2: [8H], won: p1, left: [28, 24]}
- {round: 5, p1: [2H], p2: [JD], won: p2, left: [27, 25]}
- {round: 6, p1: [KH], p2: [JC], won: p1, left: [28, 24]}
- {round: 7, p1: [3H], p2: [5H], won: p2, left: [27, 25]}
- {round: 8, p1: [AD], p2: [3C], won: p1, left: [28, 24]}
- {round: 9, p1: [10H], p2: [QS], won: p2, left: [27, 25]}
- {round: 10, p1: [6H], p2: [10C], won: p2, left: [26, 26]}
- {round: 11, p1: [QD], p2: [5C], won: p1, left: [27, 25]}
- {round: 12, p1: [2S], p2: [7D], won: p2, left: [26, 26]}
- {end: round-limit, winner: null, rounds: 12, wars: 0}

format: war-replay
version: 2
seed: 3
rules: {war_cards: 5, pickup: shuffled, short_war: lose, lifelines: each, max_rounds: 10000, deck: 36}
players:
  p1: {name: Player 1, kind: cpu, level: easy}
  p2: {name: Player 2, kind: cpu, level: easy}
stacks:
  p1: [AC, 7D, KS, 9S, 7S, 9H, JS, JD, 6D, 7C, KD, KC, AD, JH, KH, 7H, 8C, QH]
  p2: [AH, 6C, 8S, JC, 9D, 10H, QS, 6S, 9C, 10S, QD, 8D, 6H, 10D, AS, QC, 8H, 10C]
actions:
- {round: 1, p1: [AC, 7D, KS, 9S, 7S, 9H, JS], p2: [AH, 6C, 8S, JC, 9D, 10H, QS], won: p2, left: [11, 25]}
- {round: 2, p1: [JD], p2: [6S], won: p1, left: [12, 24]}
- {round: 3, p1: [6D], p2: [9C], won: p2, left: [11, 25]}
- {round: 4, p1: [7C], p2: [10S], won: p2, left: [10, 26]}
- {round: 5, p1: [KD], p2: [QD], won: p1, left: [11, 25]}
- {round: 6, p1: [KC], p2: [8D], won: p1, left: [12, 24]}
- {round: 7, p1: [AD], p2: [6H], won: p1, left: [13, 23]}
- {round: 8, p1: [JH], p2: [10D], won: p1, left: [14, 22]}
- {round: 9, p1: [KH], p2: [AS], won: p2, left: [13, 23]}
- {round: 10, p1: [7H], p2: [QC], won: p2, left: [12, 24]}
- {round: 11, p1: [8C, QH, JD, 6S, QD, KD, 8D], p2: [8H, 10C, 10H, AC, 8S, QS, 9D], won: p2, left: [5, 31]}
- {round: 12, p1: [KC], p2: [9H], won: p1, left: [6, 30]}
- {round: 13, p1: [6H], p2: [AH], won: p2, left: [5, 31]}
- {round: 14, p1: [AD], p2: [JC], won: p1, left: [6, 30]}
- {round: 15, p1: [JH], p2: [7D], won: p1, left: [7, 29]}
- {round: 16, p1: [10D], p2: [9S], won: p1, left: [8, 28]}
- {round: 17, p1: [KC], p2: [7S], won: p1, left: [9, 27]}
- {round: 18, p1: [9H], p2: [6C], won: p1, left: [10, 26]}
- {round: 19, p1: [AD], p2: [JS], won: p1, left: [11, 25]}
- {round: 20, p1: [JC], p2: [KS], won: p2, left: [10, 26]}
- {round: 21, p1: [7D], p2: [6D], won: p1, left: [11, 25]}
- {round: 22, p1: [JH], p2: [9C], won: p1, left: [12, 24]}
- {round: 23, p1: [9S], p2: [10S], won: p2, left: [11, 25]}
- {round: 24, p1: [10D], p2: [7C], won: p1, left: [12, 24]}
- {round: 25, p1: [KC, 7S, 9H, 6C, JS, AD, 7D], p2: [KH, AS, QC, 7H, 10H, 8C, 8H], won: p2, left: [5, 31]}
- {round: 26, p1: [6D], p2: [8D], won: p2, left: [4, 32]}
- {round: 27, p1: [9C], p2: [9D], won: null, left: [3, 31]}
- {end: short-in-war, winner: p2, rounds: 27, wars: 4}

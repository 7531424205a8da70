format: war-replay
version: 1
seed: 1158873089
rules: {war_cards: 10, pickup: shuffled, short_war: lose, lifelines: each, max_rounds: 10000}
players:
  p1: {name: Ann, kind: human}
  p2: {name: CPU, kind: cpu, level: normal}
stacks:
  p1: [7H, 6D, 9C, 9H, 8S, 4C, 5S, JS, 9S, 7S, AC, JC, 4D, 6H, 3H, 6C, 4S, QD, 5H, QC, 8H, KH, 4H, 3C, 10H, QS]
  p2: [5D, 10C, 10S, 2D, 7D, 8D, KD, 3D, 6S, AH, AD, KS, AS, QH, 2C, 3S, 5C, 8C, KC, 2H, 2S, 7C, 9D, JD, JH, 10D]
actions:
- {round: 1, p1: [7H], p2: [5D], won: p1, left: [27, 25]}
- {round: 2, p1: [6D], p2: [10C], won: p2, left: [26, 26]}

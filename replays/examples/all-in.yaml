format: war-replay
version: 1
seed: 54
rules: {war_cards: 25, pickup: shuffled, short_war: lose, lifelines: each, max_rounds: 10000}
players:
  p1: {name: Player 1, kind: cpu, level: passive}
  p2: {name: Player 2, kind: cpu, level: passive}
stacks:
  p1: [2H, JH, 5C, 5H, AD, 6D, 7D, 8D, 4S, 8C, AS, 6C, 6S, 7S, KD, AC, 2C, KC, 10C, JS, 6H, 7C, JC, 2D, 9S, 4D]
  p2: [2S, 7H, 10H, 3D, 3C, KS, 5D, 9H, 4H, 10S, 8S, 10D, QS, QD, KH, 9C, 4C, 3H, 3S, 9D, QC, 5S, 8H, QH, JD, AH]
actions:
- {round: 1, p1: [2H, JH, 5C, 5H, AD, 6D, 7D, 8D, 4S, 8C, AS, 6C, 6S, 7S, KD, AC, 2C, KC, 10C, JS, 6H, 7C, JC, 2D, 9S, 4D], p2: [2S, 7H, 10H, 3D, 3C, KS, 5D, 9H, 4H, 10S, 8S, 10D, QS, QD, KH, 9C, 4C, 3H, 3S, 9D, QC, 5S, 8H, QH, JD, AH], won: p2, left: [0, 52]}
- {end: all-cards, winner: p2, rounds: 1, wars: 1}

format: war-replay
version: 4
seed: 16
rules: {war_cards: 3, pickup: shuffled, short_war: lose, lifelines: each, max_rounds: 6}
players:
  p1: {name: ann, kind: program}
  p2: {name: bo, kind: program}
stacks:
  p1: [5H, 3D, 3S, 9D, 5D, 10S, 4S, 7S, 7H, 7D, 4D, 9S, 2S, AC, 6S, AS, 4C, KS, QD, 8H, 2H, KH, 2C, QC, 4H, 6C]
  p2: [KC, 10D, 8C, 8S, 5C, 9C, 9H, JD, 10C, QS, JH, 2D, 10H, 7C, 3H, AH, AD, QH, JC, 3C, JS, KD, 6D, 6H, 5S, 8D]
faults:
  - {seat: p1, round: 3, cause: "it answered 'swap', but that lifeline is spent"}
  - {seat: p2, round: 5, cause: it exited with code 3}
actions:
- {round: 1, p1: [5H], p2: [KC], won: p2, left: [25, 27]}
- {lifeline: swap, by: p1}
- {round: 2, p1: [6C], p2: [10D], won: p2, left: [24, 28]}
- {round: 3, p1: [3S], p2: [8C], won: p2, left: [23, 29]}
- {round: 4, p1: [9D], p2: [8S], won: p1, left: [24, 28]}
- {round: 5, p1: [5D, 10S, 4S, 7S, 7H], p2: [5C, 9C, 9H, JD, 10C], won: p2, left: [19, 33]}
- {round: 6, p1: [7D], p2: [QS], won: p2, left: [18, 34]}
- {end: round-limit, winner: p2, rounds: 6, wars: 1}

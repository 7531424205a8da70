format: war-replay
version: 1
seed: 0
rules: {war_cards: 3, pickup: player-order, short_war: lose, lifelines: each, max_rounds: 10000}
players:
  p1: {name: Player 1, kind: cpu, level: passive}
  p2: {name: Player 2, kind: cpu, level: passive}
deal: 2C 4C / 5C 3C
stacks:
  p1: [2C, 4C]
  p2: [5C, 3C]
actions:
- {round: 1, p1: [2C], p2: [5C], won: p2, left: [1, 3]}
- {round: 2, p1: [4C], p2: [3C], won: p1, left: [2, 2]}
- {round: 3, p1: [4C], p2: [2C], won: p1, left: [3, 1]}
- {round: 4, p1: [3C], p2: [5C], won: p2, left: [2, 2]}
- {round: 5, p1: [4C], p2: [3C], won: p1, left: [3, 1]}
- {round: 6, p1: [2C], p2: [5C], won: p2, left: [2, 2]}
- {round: 7, p1: [4C], p2: [2C], won: p1, left: [3, 1]}
- {round: 8, p1: [3C], p2: [5C], won: p2, left: [2, 2]}
- {end: loop, winner: null, rounds: 8, wars: 0}

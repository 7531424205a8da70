format: war-replay
version: 1
seed: 0
rules: {war_cards: 3, pickup: shuffled, short_war: lose, lifelines: each, max_rounds: 10000}
players:
  p1: {name: Player 1, kind: cpu, level: passive}
  p2: {name: Player 2, kind: cpu, level: passive}
deal: AC / AD
stacks:
  p1: [AC]
  p2: [AD]
actions:
- {round: 1, p1: [AC], p2: [AD], won: null, left: [0, 0]}
- {end: short-in-war, winner: null, rounds: 1, wars: 1}

format: war-replay
version: 2
seed: 4
rules: {war_cards: 3, pickup: shuffled, short_war: lose, lifelines: each, max_rounds: 10000}
players:
  p1: {name: Player 1, kind: cpu, level: passive}
  p2: {name: Player 2, kind: cpu, level: easy}
deal: shuffled AC AD KC 7C 9C / shuffled QC JC 10C 7D 9D AH
stacks:
  p1: [AD, AC, 9C, 7C, KC]
  p2: [9D, QC, JC, 7D, AH, 10C]
actions:
- {round: 1, p1: [AD], p2: [9D], won: p1, left: [6, 5]}
- {round: 2, p1: [AC], p2: [QC], won: p1, left: [7, 4]}
- {round: 3, p1: [9C], p2: [JC], won: p2, left: [6, 5]}
- {round: 4, p1: [7C, KC, 9D, AD, AC], p2: [7D, AH, 10C, JC, 9C], won: p1, left: [11, 0]}
- {end: all-cards, winner: p1, rounds: 4, wars: 1}

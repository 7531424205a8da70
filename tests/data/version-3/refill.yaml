format: war-replay
version: 3
seed: 15
rules: {war_cards: 1, pickup: shuffled, short_war: lose, lifelines: refill, max_rounds: 10000}
players:
  p1: {name: Ann, kind: human}
  p2: {name: CPU, kind: cpu, level: hard}
deal: AC KC QC JC 9C 9D 7C 7D / AD KD QD JD 9H 9S 7H 7S
stacks:
  p1: [AC, KC, QC, JC, 9C, 9D, 7C, 7D]
  p2: [AD, KD, QD, JD, 9H, 9S, 7H, 7S]
actions:
- {lifeline: trade, by: p1, gave: 9C, got: 7H}
- {lifeline: swap, by: p1}
- {round: 1, p1: [7D], p2: [AD], won: p2, left: [7, 9]}
- {lifeline: shuffle, by: p2}
- {round: 2, p1: [AC], p2: [JD], won: p1, left: [8, 8]}
- {round: 3, p1: [KC, QC, JC], p2: [KD, 9C, AD], won: p2, left: [5, 11]}
- {round: 4, p1: [9D, 7C, 7H, JD, AC], p2: [9H, 9S, 7S, 7D, QD], won: p1, left: [10, 6]}
- {round: 5, p1: [AC, 7S, 7D], p2: [AD, JC, QC], won: p2, left: [7, 9]}
- {lifeline: swap, by: p1}
- {lifeline: trade, by: p1, gave: QD, got: 9C}
- {lifeline: shuffle, by: p2}
- {round: 6, p1: [9C], p2: [KD], won: p2, left: [6, 10]}
- {round: 7, p1: [JD], p2: [KC], won: p2, left: [5, 11]}
- {round: 8, p1: [7H, 7C, 9H], p2: [7S, QD, AD], won: p2, left: [2, 14]}
- {lifeline: swap, by: p1}
- {round: 9, p1: [9D], p2: [AC], won: p2, left: [1, 15]}
- {round: 10, p1: [9S], p2: [QC], won: p2, left: [0, 16]}
- {end: all-cards, winner: p2, rounds: 10, wars: 5}

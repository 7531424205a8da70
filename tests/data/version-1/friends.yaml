format: war-replay
version: 1
seed: 6
rules: {war_cards: 2, pickup: winner-first, short_war: last-card, lifelines: any, max_rounds: 20}
players:
  p1: {name: "No", kind: human}
  p2: {name: "李雷 \"🂡\": #1", kind: human}
deal: KC KD QC 2C 3C 4C 5C 6C 7C 8C 9C 10C 10D JC / rest
stacks:
  p1: [KC, KD, QC, 2C, 3C, 4C, 5C, 6C, 7C, 8C, 9C, 10C, 10D, JC]
  p2: [9S, QS, 9D, 2D, 5H, 7S, 2H, JH, 4H, KH, KS, 8D, 2S, 9H, AH, 10H, AD, 7H, 5D, 10S, QD, AS, AC, JD, QH, 6D, 3H, 6S, 3S, JS, 8S, 7D, 4S, 8H, 4D, 3D, 6H, 5S]
actions:
- {lifeline: trade, by: p1, gave: 8C, got: 3D}
- {lifeline: trade, by: p2, gave: 10S, got: 3C}
- {round: 1, p1: [3D, KC, KD, QC], p2: [3C, 9S, QS, 9D], won: p1, left: [18, 34]}
- {round: 2, p1: [2C, 10S, 4C, 5C], p2: [2D, 5H, 7S, 2H], won: p1, left: [22, 30]}
- {lifeline: swap, by: p2}
- {lifeline: shuffle, by: p2}
- {lifeline: trade, by: p1, gave: KD, got: 5D}
- {round: 3, p1: [5D], p2: [10H], won: p2, left: [21, 31]}
- {round: 4, p1: [6C], p2: [JH], won: p2, left: [20, 32]}
- {round: 5, p1: [7C], p2: [3S], won: p1, left: [21, 31]}
- {round: 6, p1: [9C], p2: [8C], won: p1, left: [22, 30]}
- {round: 7, p1: [10C], p2: [8H], won: p1, left: [23, 29]}
- {round: 8, p1: [10D], p2: [7H], won: p1, left: [24, 28]}
- {round: 9, p1: [JC], p2: [6S], won: p1, left: [25, 27]}
- {round: 10, p1: [3D], p2: [4H], won: p2, left: [24, 28]}
- {round: 11, p1: [KC], p2: [JD], won: p1, left: [25, 27]}
- {round: 12, p1: [QC], p2: [AS], won: p2, left: [24, 28]}
- {round: 13, p1: [3C], p2: [5S], won: p2, left: [23, 29]}
- {round: 14, p1: [9S], p2: [2S], won: p1, left: [24, 28]}
- {round: 15, p1: [QS, 9D, 2C, 10S], p2: [QH, 3H, KH, AC], won: p2, left: [20, 32]}
- {round: 16, p1: [4C], p2: [QD], won: p2, left: [19, 33]}
- {round: 17, p1: [5C], p2: [7D], won: p2, left: [18, 34]}
- {round: 18, p1: [2D], p2: [6D], won: p2, left: [17, 35]}
- {round: 19, p1: [5H], p2: [KS], won: p2, left: [16, 36]}
- {round: 20, p1: [7S], p2: [AH], won: p2, left: [15, 37]}
- {end: round-limit, winner: p2, rounds: 20, wars: 3}

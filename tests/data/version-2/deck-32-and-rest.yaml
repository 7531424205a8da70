format: war-replay
version: 2
seed: 5
rules: {war_cards: 7, pickup: shuffled, short_war: lose, lifelines: each, max_rounds: 10000, deck: 32}
players:
  p1: {name: Player 1, kind: human}
  p2: {name: Player 2, kind: human}
deal: rest / shuffled AC KC QC JC 10C 9C 8C 7C AD KD
stacks:
  p1: [QH, 10S, JH, 7D, 9D, 10H, 9S, KH, QS, AS, JS, AH, 7S, QD, 8H, KS, 7H, 10D, 8D, JD, 8S, 9H]
  p2: [JC, QC, 8C, AC, 9C, 10C, AD, 7C, KC, KD]
actions:
- {round: 1, p1: [QH], p2: [JC], won: p1, left: [23, 9]}
- {round: 2, p1: [10S], p2: [QC], won: p2, left: [22, 10]}
- {round: 3, p1: [JH], p2: [8C], won: p1, left: [23, 9]}
- {lifeline: trade, by: p1, gave: KH, got: 10S}
- {lifeline: shuffle, by: p2}
- {round: 4, p1: [10S], p2: [KD], won: p2, left: [22, 10]}
- {round: 5, p1: [7D], p2: [9C], won: p2, left: [21, 11]}
- {round: 6, p1: [9D], p2: [KH], won: p2, left: [20, 12]}
- {round: 7, p1: [10H], p2: [AC], won: p2, left: [19, 13]}
- {round: 8, p1: [9S], p2: [KC], won: p2, left: [18, 14]}
- {round: 9, p1: [QS], p2: [10C], won: p1, left: [19, 13]}
- {round: 10, p1: [AS], p2: [7C], won: p1, left: [20, 12]}
- {round: 11, p1: [JS], p2: [QC], won: p2, left: [19, 13]}
- {round: 12, p1: [AH, 7S, QD, 8H, KS, 7H, 10D, 8D, JD], p2: [AD, 10S, KD, 9C, 7D, 9D, KH, 10H, AC], won: p2, left: [10, 22]}
- {round: 13, p1: [8S], p2: [KC], won: p2, left: [9, 23]}
- {round: 14, p1: [9H, JC, QH, 8C, JH, 10C, QS, 7C, AS], p2: [9S, QC, JS, 10H, 10D, 8H, 7D, 7H, JD], won: p1, left: [18, 14]}
- {round: 15, p1: [7C], p2: [9C], won: p2, left: [17, 15]}
- {round: 16, p1: [JC], p2: [AH], won: p2, left: [16, 16]}
- {round: 17, p1: [10H], p2: [9D], won: p1, left: [17, 15]}
- {round: 18, p1: [AS], p2: [KH], won: p1, left: [18, 14]}
- {round: 19, p1: [QC], p2: [7S], won: p1, left: [19, 13]}
- {round: 20, p1: [8C], p2: [AC], won: p2, left: [18, 14]}
- {round: 21, p1: [QS, JD, JS, QH, 10C, 9S, 9H, 8H, 7H], p2: [QD, 10S, AD, KS, 8D, KD, KC, 8S, 7C], won: null, left: [9, 5]}
- {end: short-in-war, winner: p1, rounds: 21, wars: 4}

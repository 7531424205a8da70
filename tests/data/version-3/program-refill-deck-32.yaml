format: war-replay
version: 3
seed: 4
rules: {war_cards: 3, pickup: shuffled, short_war: lose, lifelines: refill, max_rounds: 10000, deck: 32}
players:
  p1: {name: hard, kind: cpu, level: hard}
  p2: {name: ann, kind: program}
deal: shuffled AC AD KC KD 9C 9D 8C 8D 7C 7D JC JD QC QD 10C 10D / rest
stacks:
  p1: [AC, 8D, 9D, KC, JC, 7C, KD, AD, JD, 7D, 10C, 9C, 10D, QC, QD, 8C]
  p2: [9S, AH, AS, KH, QS, 7S, 10H, 10S, QH, 7H, JH, 8H, KS, 9H, 8S, JS]
actions:
- {lifeline: trade, by: p1, gave: QD, got: 9S}
- {lifeline: swap, by: p1}
- {round: 1, p1: [8C], p2: [QD], won: p2, left: [15, 17]}
- {lifeline: shuffle, by: p2}
- {round: 2, p1: [AC], p2: [10H], won: p1, left: [16, 16]}
- {round: 3, p1: [8D], p2: [7S], won: p1, left: [17, 15]}
- {round: 4, p1: [9D], p2: [10S], won: p2, left: [16, 16]}
- {round: 5, p1: [KC], p2: [8C], won: p1, left: [17, 15]}
- {round: 6, p1: [JC], p2: [KS], won: p2, left: [16, 16]}
- {round: 7, p1: [7C], p2: [JH], won: p2, left: [15, 17]}
- {round: 8, p1: [KD], p2: [AS], won: p2, left: [14, 18]}
- {round: 9, p1: [AD, JD, 7D, 10C, 9C], p2: [AH, QD, QH, KH, 8H], won: p1, left: [19, 13]}
- {round: 10, p1: [10D], p2: [9H], won: p1, left: [20, 12]}
- {round: 11, p1: [QC], p2: [7H], won: p1, left: [21, 11]}
- {lifeline: shuffle, by: p2}
- {round: 12, p1: [9S], p2: [JC], won: p2, left: [20, 12]}
- {round: 13, p1: [AC], p2: [QS], won: p1, left: [21, 11]}
- {round: 14, p1: [10H], p2: [7C], won: p1, left: [22, 10]}
- {round: 15, p1: [7S], p2: [KS], won: p2, left: [21, 11]}
- {round: 16, p1: [8D], p2: [KD], won: p2, left: [20, 12]}
- {round: 17, p1: [8C, KC, AD, AH, 7D], p2: [8S, JH, 10S, 9D, AS], won: p2, left: [15, 17]}
- {lifeline: trade, by: p1, gave: QS, got: 7D}
- {round: 18, p1: [7D], p2: [JS], won: p2, left: [14, 18]}
- {round: 19, p1: [9C, KH, JD, QH, 8H], p2: [9S, JC, KS, 7S, KD], won: p2, left: [9, 23]}
- {round: 20, p1: [QD], p2: [8D], won: p1, left: [10, 22]}
- {lifeline: swap, by: p1}
- {round: 21, p1: [QD, 9H, 10D, 7H, QC], p2: [QS, AS, 9D, 8C, JH], won: p1, left: [15, 17]}
- {round: 22, p1: [AC, 7C, 10H, 8D, 10C, 9D, QS, AS, 9H], p2: [AD, KC, 8S, AH, 10S, JS, 7D, JC, JD], won: p2, left: [6, 26]}
- {round: 23, p1: [8C], p2: [9S], won: p2, left: [5, 27]}
- {lifeline: trade, by: p1, gave: JH, got: JC}
- {lifeline: shuffle, by: p2}
- {round: 24, p1: [JC], p2: [10S], won: p1, left: [6, 26]}
- {round: 25, p1: [7H], p2: [8S], won: p2, left: [5, 27]}
- {round: 26, p1: [10D, QC, QD, 10S, JC], p2: [10C, JH, KS, AD, KD], won: p2, left: [0, 32]}
- {end: all-cards, winner: p2, rounds: 26, wars: 7}

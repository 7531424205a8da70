# Games without lifelines and their results under the rules in docs/rules.md. Settings not named have their defaults.
- game: {seed: 42}
  result: {winner: p1, reason: all-cards, rounds: 90, wars: 3}
- game: {seed: 0}
  result: {winner: p1, reason: all-cards, rounds: 76, wars: 4}
- game: {seed: 18446744073709551615}
  result: {winner: p1, reason: all-cards, rounds: 72, wars: 1}
- game: {seed: 7, war_cards: 0}
  result: {winner: p2, reason: all-cards, rounds: 941, wars: 65}
- game: {seed: 7, war_cards: 5}
  result: {winner: p1, reason: short-in-war, rounds: 37, wars: 4}
- game: {seed: 7, war_cards: 10}
  result: {winner: p2, reason: short-in-war, rounds: 62, wars: 2}
- game: {seed: 7, war_cards: 25}
  result: {winner: p2, reason: short-in-war, rounds: 12, wars: 1}
- game: {seed: 7, pickup: winner-first}
  result: {winner: p2, reason: short-in-war, rounds: 113, wars: 9}
- game: {seed: 7, pickup: loser-first}
  result: {winner: p2, reason: all-cards, rounds: 100, wars: 7}
- game: {seed: 7, pickup: player-order}
  result: {winner: p2, reason: round-limit, rounds: 10000, wars: 71}
- game: {seed: 7, short_war: last-card, war_cards: 10}
  result: {winner: p2, reason: all-cards, rounds: 62, wars: 2}
- game: {seed: 7, max_rounds: 20}
  result: {winner: p2, reason: round-limit, rounds: 20, wars: 1}
- game: {seed: 3, deal: K K Q / rest}
  result: {winner: p2, reason: short-in-war, rounds: 65, wars: 4}
# The player who cannot fight the war loses, not the one who can.
- game: {deal: 7 2 3 4 5 6 / 7, seed: 0}
  result: {winner: p1, reason: short-in-war, rounds: 1, wars: 1}
# A tie with the last cards.
- game: {deal: A / A, seed: 0}
  result: {winner: null, reason: short-in-war, rounds: 1, wars: 1}
# Both are short, one more so.
- game: {deal: 9 2 3 / 9 4, seed: 0}
  result: {winner: p1, reason: short-in-war, rounds: 1, wars: 1}
# Both are equally short, so they go all in.
- game: {deal: 9 2 3 / 9 4 5, seed: 0}
  result: {winner: p2, reason: all-cards, rounds: 1, wars: 1}
- game: {seed: 54, war_cards: 25}
  result: {winner: p2, reason: all-cards, rounds: 1, wars: 1}
# Exactly enough cards for the war.
- game: {deal: 5 2 2 2 9 / 5 3 3 3 8, seed: 0}
  result: {winner: p1, reason: all-cards, rounds: 1, wars: 1}
# A double war is one round.
- game: {deal: 5 2 2 2 9 3 3 3 K / 5 4 4 4 9 6 6 6 A, seed: 0}
  result: {winner: p2, reason: all-cards, rounds: 1, wars: 2}
# The last card stays up against a full war.
- game: {deal: 7 2 3 4 5 6 / 7, short_war: last-card, seed: 0}
  result: {winner: p2, reason: all-cards, rounds: 10, wars: 1}
# A cycle ends as a draw.
- game: {deal: 2 4 / 5 3, pickup: player-order, seed: 0}
  result: {winner: null, reason: loop, rounds: 8, wars: 0}

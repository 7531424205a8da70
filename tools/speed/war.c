/* The yardstick for `war sim`: default games in a tight C loop.
 *
 * Usage: war SEED GAMES. Prints the seconds taken, then p1's wins, the rounds and the wars in all.
 * Ring buffers, no branch on who won a plain round, coins from a cached word, and the settings
 * fixed at compile time.
 */
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

enum { CARDS = 52, WAR_CARDS = 3, MAX_ROUNDS = 10000 };

static inline uint64_t word(uint64_t *state) {
    uint64_t z = *state += 0x9E3779B97F4A7C15u;
    z = (z ^ (z >> 30)) * 0xBF58476D1CE4E5B9u;
    z = (z ^ (z >> 27)) * 0x94D049BB133111EBu;
    return z ^ (z >> 31);
}

static inline void shuffle(uint8_t *cards, int count, uint64_t *state) {
    for (int i = count - 1; i > 0; i--) {
        uint64_t j = ((word(state) >> 32) * (uint64_t)(i + 1)) >> 32;
        uint8_t card = cards[i];
        cards[i] = cards[j];
        cards[j] = card;
    }
}

/* Returns 1 if p1 wins. */
static inline int play(uint64_t state, uint64_t *all_rounds, uint64_t *all_wars) {
    uint8_t ring[2][256], pot[CARDS], head = 0;
    for (int suit = 0; suit < 4; suit++)
        for (int rank = 0; rank < 13; rank++) pot[13 * suit + rank] = rank;
    shuffle(pot, CARDS, &state);
    for (int i = 0; i < CARDS; i++) ring[i & 1][i >> 1] = pot[i];

    int size = CARDS / 2, rounds = 0, wars = 0, coins_left = 0;
    uint64_t coins = 0;
    do {
        rounds++;
        uint8_t a = ring[0][head], b = ring[1][head];
        if (a != b) {
            if (!coins_left) coins = word(&state), coins_left = 64;
            int winner = a < b, reverse = coins & 1;
            coins >>= 1, coins_left--;
            uint8_t tail = head + size + winner * (CARDS - 2 * size);
            ring[winner][(uint8_t)(tail + reverse)] = a;
            ring[winner][(uint8_t)(tail + 1 - reverse)] = b;
            size += 1 - 2 * winner;
            head++;
            continue;
        }
        int laid = 1, fewer = size < CARDS - size ? size : CARDS - size;
        while (a == b) {
            wars++;
            int left = fewer - laid;
            if (!left || (left <= WAR_CARDS && size != CARDS / 2)) goto over;
            laid += left <= WAR_CARDS ? left : WAR_CARDS + 1;
            a = ring[0][(uint8_t)(head + laid - 1)], b = ring[1][(uint8_t)(head + laid - 1)];
        }
        for (int i = 0; i < laid; i++) {
            pot[i] = ring[0][(uint8_t)(head + i)];
            pot[laid + i] = ring[1][(uint8_t)(head + i)];
        }
        shuffle(pot, 2 * laid, &state);
        int winner = a < b;
        uint8_t tail = head + size + winner * (CARDS - 2 * size);
        for (int i = 0; i < 2 * laid; i++) ring[winner][(uint8_t)(tail + i)] = pot[i];
        size += laid * (1 - 2 * winner);
        head += laid;
    } while (size > 0 && size < CARDS && rounds < MAX_ROUNDS);
over:
    *all_rounds += rounds, *all_wars += wars;
    return size > CARDS / 2;
}

int main(int argc, char **argv) {
    if (argc != 3) return 2;
    uint64_t seed = strtoull(argv[1], NULL, 10), games = strtoull(argv[2], NULL, 10);
    uint64_t wins = 0, rounds = 0, wars = 0;
    struct timespec start, end;
    clock_gettime(CLOCK_MONOTONIC, &start);
    for (uint64_t game = 0; game < games; game++) wins += play(seed + game, &rounds, &wars);
    clock_gettime(CLOCK_MONOTONIC, &end);
    printf("%f %llu %llu %llu\n", end.tv_sec - start.tv_sec + (end.tv_nsec - start.tv_nsec) / 1e9,
           (unsigned long long)wins, (unsigned long long)rounds, (unsigned long long)wars);
    return 0;
}

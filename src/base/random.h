/* SplitMix64 (Steele, Lea and Flood): the same numbers on every machine, from any seed. */
#ifndef BASE_RANDOM_H
#define BASE_RANDOM_H

#include <stdint.h>

typedef struct {
    uint64_t state;
} Random;

static inline uint64_t random_next(Random *random) {
    uint64_t z = random->state += 0x9E3779B97F4A7C15U;
    z = (z ^ z >> 30) * 0xBF58476D1CE4E5B9U;
    z = (z ^ z >> 27) * 0x94D049BB133111EBU;
    return z ^ z >> 31;
}

/* 0 <= result < bound. */
static inline int random_below(Random *random, int bound) {
    return (int)((random_next(random) >> 32) * (uint64_t)bound >> 32);
}

static inline double random_between(Random *random, double low, double high) {
    return low + (high - low) * (double)(random_next(random) >> 11) * 0x1p-53;
}

#endif

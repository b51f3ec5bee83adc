/*
 * How a table knows a position: by 96 random bits. With 64, a proof that takes an hour would
 * mistake one position for another about once in a hundred times.
 */
#ifndef TTT_KEY_H
#define TTT_KEY_H

#include "random.h"

struct key {
    uint64_t hash;
    uint32_t check;
};

/* Zobrist hashing: the key of a position is the exclusive or of the keys of its facts. */
static inline struct key key_of_fact(uint64_t fact)
{
    const uint64_t hash = random_next(&fact);
    return (struct key){hash, (uint32_t)random_mix(~hash)};
}

static inline struct key key_xor(struct key a, struct key b)
{
    return (struct key){a.hash ^ b.hash, a.check ^ b.check};
}

/* Adds a number to a list that the key stands for, in which the order matters. */
static inline struct key key_fold(struct key key, uint64_t number)
{
    return key_xor(key_of_fact(key.hash ^ number), (struct key){0, key.check});
}

static inline bool key_equals(struct key a, struct key b)
{
    return a.hash == b.hash && a.check == b.check;
}

#endif

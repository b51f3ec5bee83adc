/* A cache of what searches found out about positions. It may forget anything at any time. */
#ifndef TTT_TABLE_H
#define TTT_TABLE_H

#include "key.h"

#include <stddef.h>
#include <stdint.h>

/* For the prover. Lengths count the attacker's moves, and 0 means that nothing is known. */
struct proof_note {
    uint8_t wins_within;
    uint8_t no_win_within;
    uint8_t no_forcing_win_within;
};

/* For the search of threat space: the logarithms of its proof numbers, which hold for one depth. */
struct threat_note {
    uint16_t to_succeed;
    uint16_t to_fail;
    uint8_t depth;
    uint8_t wins_within;
};

/* For the search for chains: it found none with so many jumps. */
struct chain_note {
    uint8_t failed_jumps;
};

/* What a stored score says of the true one. An exact score is both. */
enum bound { AT_MOST = 1, AT_LEAST = 2 };

/* For the search by evaluation. */
struct score_note {
    int16_t score;
    int16_t box;
    uint8_t depth;
    uint8_t bound;
};

/* For a search that is exact: the true score lies between these, both included. */
struct range_note {
    int8_t least;
    int8_t most;
};

struct entry {
    uint32_t key[3]; /* a struct key, without its padding */
    union {
        struct proof_note proof;
        struct threat_note threat;
        struct chain_note chain;
        struct score_note score;
        struct range_note range;
    };
    uint8_t worth; /* 0 in an unused entry; a full bucket gives up its least worthy */
};

enum {
    BUCKET_SIZE = 4,
    LASTING_WORK = 4096 /* an entry that took this much is kept when the table grows */
};

/* All zeros is an empty table with room for one bucket. */
struct table {
    struct entry *entries;
    size_t buckets;
    size_t used;
    size_t max_bytes;
    struct entry spare[BUCKET_SIZE]; /* the only bucket until memory is allocated */
};

/* Forgets everything and releases the memory. */
void ttt_table_clear(struct table *table);

/* The entry for the key, or NULL. The pointer lasts until the next claim. */
const struct entry *ttt_table_find(struct table *table, struct key key);

/* Starts to fetch the key's bucket, so that several look-ups can wait for memory at once. */
void ttt_table_expect(struct table *table, struct key key);

/* The entry for the key, zeroed if it is new. `work` is what its contents took to find. */
struct entry *ttt_table_claim(struct table *table, struct key key, uint64_t work);

#endif

/* The transposition table: a hash table of small buckets, which grows up to its cap. */
#include "table.h"

#include <stdlib.h>
#include <string.h>

enum {
    FIRST_BUCKETS = 1024,
    GROWTH = 16,
    FEW_BUCKETS = FIRST_BUCKETS * GROWTH,
    BUCKET_BYTES = BUCKET_SIZE * sizeof(struct entry)
};

void ttt_table_clear(struct table *table)
{
    free(table->entries);
    *table = (struct table){.max_bytes = table->max_bytes};
}

static struct key key_in(const struct entry *entry)
{
    struct key key = {.check = entry->key[2]};
    memcpy(&key.hash, entry->key, sizeof key.hash);
    return key;
}

static bool holds(const struct entry *entry, struct key key)
{
    return key_equals(key_in(entry), key);
}

/* Scales the key's low 32 bits to the number of buckets, which is cheaper than a remainder. */
static struct entry *bucket_of(struct table *table, struct key key)
{
    if (table->entries == NULL) {
        return table->spare;
    }
    return table->entries + ((key.hash & UINT32_MAX) * table->buckets >> 32) * BUCKET_SIZE;
}

/* The number of binary digits in the work. */
static uint8_t worth_of(uint64_t work)
{
    uint8_t worth = 1;
    for (; work > 1; work /= 2) {
        worth++;
    }
    return worth;
}

/* The key's own entry, or else the least worthy of its bucket. */
static struct entry *place_for(struct table *table, struct key key)
{
    struct entry *bucket = bucket_of(table, key);
    struct entry *entry = bucket;
    for (int i = 1; i < BUCKET_SIZE && !holds(entry, key); i++) {
        if (holds(&bucket[i], key) || bucket[i].worth < entry->worth) {
            entry = &bucket[i];
        }
    }
    table->used += entry->worth == 0;
    return entry;
}

/*
 * The table starts small, so that a small search touches little memory. Once it is large, only
 * the costly entries move to the next one, since copying them all would stall the search.
 */
static void grow(struct table *table)
{
    const size_t most = table->max_bytes / BUCKET_BYTES;
    const size_t wanted = table->entries == NULL ? FIRST_BUCKETS : table->buckets * GROWTH;
    const size_t buckets = wanted < most ? wanted : most;
    if (buckets <= table->buckets) {
        return;
    }
    struct entry *entries = calloc(buckets, BUCKET_BYTES);
    if (entries == NULL) {
        table->max_bytes = table->buckets * BUCKET_BYTES;
        return;
    }
    struct table larger = {.entries = entries, .buckets = buckets, .max_bytes = table->max_bytes};
    const uint8_t lasting = worth_of(table->buckets <= FEW_BUCKETS ? 0 : LASTING_WORK);
    for (size_t i = 0; table->entries != NULL && i < table->buckets * BUCKET_SIZE; i++) {
        if (table->entries[i].worth >= lasting) {
            *place_for(&larger, key_in(&table->entries[i])) = table->entries[i];
        }
    }
    free(table->entries);
    *table = larger;
}

void ttt_table_expect(struct table *table, struct key key)
{
    const struct entry *bucket = bucket_of(table, key);
    __builtin_prefetch(bucket);
    __builtin_prefetch(&bucket[BUCKET_SIZE - 1].worth);
}

const struct entry *ttt_table_find(struct table *table, struct key key)
{
    const struct entry *bucket = bucket_of(table, key);
    for (int i = 0; i < BUCKET_SIZE; i++) {
        if (holds(&bucket[i], key) && bucket[i].worth > 0) {
            return &bucket[i];
        }
    }
    return NULL;
}

struct entry *ttt_table_claim(struct table *table, struct key key, uint64_t work)
{
    if (table->used >= table->buckets * BUCKET_SIZE * 3 / 4) {
        grow(table);
    }
    struct entry *entry = place_for(table, key);
    if (!holds(entry, key)) {
        memset(entry, 0, sizeof *entry);
        memcpy(entry->key, &key.hash, sizeof key.hash);
        entry->key[2] = key.check;
    }
    const uint8_t worth = worth_of(work);
    entry->worth = worth > entry->worth ? worth : entry->worth;
    return entry;
}

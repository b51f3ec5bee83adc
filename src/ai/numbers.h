/* Small functions on integers that standard C leaves out. */
#ifndef TTT_NUMBERS_H
#define TTT_NUMBERS_H

#include <stdint.h>

static inline int min(int a, int b)
{
    return a < b ? a : b;
}

static inline int max(int a, int b)
{
    return a > b ? a : b;
}

/* To within `limit` of 0. */
static inline int clamp(int value, int limit)
{
    return max(-limit, min(value, limit));
}

/* Sideways addition: it sums the bits in twos, then in fours, then in bytes, and then the bytes. */
static inline int count_bits(uint64_t bits)
{
    bits -= bits >> 1 & UINT64_C(0x5555555555555555);
    bits = (bits & UINT64_C(0x3333333333333333)) + (bits >> 2 & UINT64_C(0x3333333333333333));
    bits = (bits + (bits >> 4)) & UINT64_C(0x0f0f0f0f0f0f0f0f);
    return (int)(bits * UINT64_C(0x0101010101010101) >> 56);
}

/* The place of the lowest bit that is set. There must be one. */
static inline int lowest_bit(uint64_t bits)
{
#ifdef __GNUC__
    return __builtin_ctzll(bits);
#else
    return count_bits(~bits & (bits - 1));
#endif
}

/* The place of the highest. */
static inline int highest_bit(uint32_t bits)
{
#ifdef __GNUC__
    return 31 - __builtin_clz(bits);
#else
    return bits > 1 ? 1 + highest_bit(bits / 2) : 0;
#endif
}

/* The lowest `count` bits, in reverse order. */
static inline unsigned mirrored(unsigned bits, int count)
{
    unsigned image = 0;
    for (int i = 0; i < count; i++) {
        image = image << 1 | (bits >> i & 1);
    }
    return image;
}

enum { LOG_BITS = 8, LOG_ONE = 1 << LOG_BITS };

/* LOG_ONE times the logarithm to base 2: exact at powers of 2, and straight in between. */
static inline int rough_log(int number)
{
    const int whole = highest_bit((uint32_t)number);
    return (whole - 1) * LOG_ONE + (int)((uint64_t)number << LOG_BITS >> whole);
}

/* The inverse, for a logarithm from 0 to under 31 * LOG_ONE. */
static inline int rough_power(int log)
{
    return (int)((uint64_t)(LOG_ONE + (log & (LOG_ONE - 1))) << (log >> LOG_BITS) >> LOG_BITS);
}

#endif

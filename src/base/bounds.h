/* Keeps numbers within limits. */
#ifndef BOUNDS_H
#define BOUNDS_H

static inline int min(int a, int b)
{
    return a < b ? a : b;
}

static inline int max(int a, int b)
{
    return a > b ? a : b;
}

static inline int clamp(int value, int low, int high)
{
    return max(low, min(value, high));
}

#endif

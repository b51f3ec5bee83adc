/*
 * Marks a function whose loops gain from wide vector instructions. The compiler builds it once for
 * each generation of x86-64, and the loader picks the best that the processor has. All copies come
 * from the same integer code, so they give the same answers. Other systems get the plain copy.
 */
#ifndef TTT_VECTORS_H
#define TTT_VECTORS_H

#include <stdint.h> /* which tells whether the C library is glibc */

#if defined(__x86_64__) && defined(__GLIBC__) && !defined(__clang__) && __GNUC__ >= 12 &&          \
    !defined(__SANITIZE_THREAD__)
#define VECTORISED                                                                                 \
    __attribute__((flatten, target_clones("arch=x86-64-v4", "arch=x86-64-v3", "default")))
#else
#define VECTORISED
#endif

#endif

/* What the next puzzle should be like, and how far one that was found is from that. */
#ifndef PUZZLE_WISH_H
#define PUZZLE_WISH_H

#include "puzzle.h"

enum { NO_MATCH = 100 }; /* the miss of a puzzle that will never do */

struct wish {
    enum theme theme; /* THEME_ANY stands for any win */
    int grade;
    int task_miss;  /* for a win in place of a defence, or the other way round */
    int theme_miss; /* for a win of another theme */
};

/* A number under the bound, from the maker's random sequence. */
uint64_t wish_draw(struct puzzle_maker *maker, uint64_t bound);

/* The maker's theme, or else one from the mix, at the nearest grade that the theme has. */
struct wish wish_next(struct puzzle_maker *maker, const struct settings *settings, int grade);

/* In half grades. */
int wish_miss(const struct wish *wish, enum theme theme, int grade);

/* Tells the mix what was set in the end. */
void wish_settle(struct puzzle_maker *maker, enum theme theme);

#endif

/* The levels that make mistakes under the standard rules, exact and renju. engine.h has their
 * contract. */
#ifndef TTT_LEVELS_H
#define TTT_LEVELS_H

#include "engine.h"

int ttt_easy_choose(const struct ttt_game *game, uint64_t *random);
int ttt_fallible_choose(const struct ttt_game *game, const struct style *style,
                        struct budget *budget, uint64_t *random);
int ttt_strong_choose(const struct ttt_game *game, const struct style *style, struct budget *budget,
                      uint64_t *random);

#endif

/*
 * Holds the sentences of a reason to the board, under the standard rules at three or five in a row.
 * It only tries marks and counts runs, and shares no code with the coach.
 */
#ifndef REASON_CHECK_H
#define REASON_CHECK_H

#include "reason.h"

enum finding { REASON_HOLDS, REASON_IS_FALSE, REASON_FITS_BOTH };

/* For the position before either box. */
enum finding reason_check(const struct ttt_game *game, struct choice choice, const char *fault,
                          const char *remedy);

/* A seeded game between two of the levels that make mistakes, to be released by the caller. */
struct match reason_check_game(const char *game, int seed);

#endif

/* How play would go on after a marked move and after its better box, for want of a reason. */
#ifndef SEQUEL_H
#define SEQUEL_H

#include "survey.h"

/*
 * Finds both sequels for each marked move that has no reason, unless they are known. The game is
 * played on, and left as it was.
 */
enum ttt_status sequel_find_all(struct survey *history, struct ttt_ai *ai, struct match *match,
                                struct timer timer);

/* "Likely play after j8: O g8, X f7. After i7: O i6, X h5."; or "" if they are not known. */
struct text sequel_tell(const struct match *match, const struct survey *history, int turn);

#endif

/* Whether a box holds against a threat: by proof where there is one, or else as the expert sees it.
 */
#ifndef PUZZLE_DEFENCE_H
#define PUZZLE_DEFENCE_H

#include "inquiry.h"

enum hold {
    HOLD_UNKNOWN,
    HOLD_LOST,     /* by proof */
    HOLD_HOPELESS, /* by estimate, or by a proof that gives no line */
    HOLD_DOUBTFUL, /* playable by estimate, but such a game may hide a long loss */
    HOLD_FIRM
};

struct trial {
    enum hold hold;
    int chances;          /* the defender's; 50 if all that is known is that it does not lose */
    struct ttt_line line; /* the rival's win if it is lost, or best reply if it is hopeless */
};

/*
 * A box holds if it is proven to outlast so many of the rival's moves, no later loss is found, and
 * it leaves a playable game. This forgets first, so that a box always gets the same answer.
 */
struct trial defence_try(struct inquiry *inquiry, int box, int threat);

/* The same, with a long search that settles any doubt. It has the last word. */
struct trial defence_settle(struct inquiry *inquiry, int box, int threat);

/* Whether a glance at the position gives hope of a firm defence. */
bool defence_is_likely(struct inquiry *inquiry);

#endif

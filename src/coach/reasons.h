/* What can be said for a move, by the rules' traits. Every function leaves the game as it was. */
#ifndef REASONS_H
#define REASONS_H

#include "attack.h"
#include "hint.h"
#include "reason.h"

/* These fill in an empty merit for a playable box. */
void merit_standard(struct match *match, int box, struct merit *merit);
void merit_misere(struct match *match, int box, struct merit *merit);
void merit_ultimate(struct match *match, int box, struct merit *merit);

/* These get a hint whose reason holds under any rules, and may put a better one in its place. */
void reasons_standard(struct match *match, struct hint *hint);
void reasons_misere(struct match *match, struct hint *hint);
void reasons_ultimate(struct match *match, struct hint *hint);

/* These fill in an empty reason, or leave it empty: see reason_find. */
void contrast_standard(struct match *match, struct choice choice, struct reason *reason);
void contrast_misere(struct match *match, struct choice choice, struct reason *reason);
void contrast_ultimate(struct match *match, struct choice choice, struct reason *reason);

/* Whether the mover's box leaves the other side no attack as fast, and none on that box. */
bool contrast_stops(struct ttt_game *game, int box, const struct attack *attack);

#define CONTRAST_STOPS_IT "stops it"

/* How such a box does that: "stops it", "blocks X's open three" or "makes a four first, ...". */
struct text contrast_answer(struct match *match, int box, const struct attack *attack);

struct reasons {
    void (*merit)(struct match *match, int box, struct merit *merit);
    void (*explain)(struct match *match, struct hint *hint);
    void (*contrast)(struct match *match, struct choice choice, struct reason *reason);
};

/* Those that are true under rules with these traits. NULL leaves only the plain reasons. */
const struct reasons *reasons_for(const struct ttt_traits *traits);

#endif

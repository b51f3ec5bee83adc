/* What can be said for a move, by the rules' traits. Every function leaves the game as it was. */
#ifndef REASONS_H
#define REASONS_H

#include "hint.h"

/* These fill in an empty merit for a playable box. */
void merit_standard(struct match *match, int box, struct merit *merit);
void merit_misere(struct match *match, int box, struct merit *merit);
void merit_ultimate(struct match *match, int box, struct merit *merit);

/* These get a hint whose reason holds under any rules, and may put a better one in its place. */
void reasons_standard(struct match *match, struct hint *hint);
void reasons_misere(struct match *match, struct hint *hint);
void reasons_ultimate(struct match *match, struct hint *hint);

#endif

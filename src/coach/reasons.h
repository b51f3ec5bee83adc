/*
 * The reasons for a hint that belong to one rule set. Each function gets a hint whose reason holds
 * under any rules, and may put a better one in its place. It leaves the game as it was.
 */
#ifndef REASONS_H
#define REASONS_H

#include "hint.h"

enum ttt_status reasons_standard(struct match *match, struct hint *hint);
enum ttt_status reasons_misere(struct match *match, struct hint *hint);
enum ttt_status reasons_ultimate(struct match *match, struct hint *hint);

#endif

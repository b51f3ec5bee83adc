/*
 * The seam between a game and its rules. game.c keeps the boxes, turns, history and undo. A rule
 * set is a constant table with no state of its own, in one file, and listed in rules.c.
 */
#ifndef TTT_RULES_H
#define TTT_RULES_H

#include "lines.h"

#include <stddef.h>

/* Misere is offered only where it can be solved outright. */
enum { MISERE_MAX_BOXES = 16 };

enum { MAX_NAMED_GAMES = 4 };

struct rules {
    const char *name;
    const char *summary;
    const char *boards;
    struct ttt_named_game games[MAX_NAMED_GAMES]; /* the usual one first */
    struct ttt_traits traits;
    /* Narrows the library's own limits on a board; NULL if they are all that there is. */
    bool (*fits)(int width, int height, int win_length);
    /* Needed if there are small boards: the result of the one with that box. */
    enum ttt_result (*judge_small_board)(const struct ttt_game *game, int box);
    /* Needed unless any free box may be played: why this free one may not be now, or NULL. */
    const char *(*refusal)(const struct ttt_game *game, int box);
    /* Whether the side's mark on that playable box would complete a line. */
    bool (*completes_line)(const struct ttt_game *game, int box, enum ttt_side side);
    /* From the boxes alone. Sets the flags, which start clear, of the line that ended the game. */
    enum ttt_result (*judge)(const struct ttt_game *game, bool winning[]);
    /* False only if no way of playing on ends the unfinished game in a win. */
    bool (*can_be_won)(const struct ttt_game *game);
};

extern const struct rules ttt_standard_rules;
extern const struct rules ttt_misere_rules;
extern const struct rules ttt_ultimate_rules;
extern const struct rules ttt_exact_rules;
extern const struct rules ttt_renju_rules;

/* The winner check of all rules in which a line wins. */
enum ttt_result ttt_line_judge(const struct ttt_game *game, bool winning[]);

/* Whether the side's mark on that free box would complete a line. */
bool ttt_line_is_completed_by(const struct ttt_game *game, int box, enum ttt_side side);

/* Whether a side has the turns left to complete a line that the other has no mark in. */
bool ttt_line_is_possible(const struct ttt_game *game);

/* NULL if there are no such rules. */
const struct rules *ttt_rules_find(enum ttt_rules rules);

#endif

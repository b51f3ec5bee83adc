/*
 * Which moves are worth trying. A threat is a free box that completes a line, and a fork is a
 * move that makes two threats in different boxes. One threat whose block is forbidden is as good.
 */
#ifndef TTT_TACTICS_H
#define TTT_TACTICS_H

#include "forbidden.h"

/* The most pressing fact about a position, for the side to move. */
enum urgency {
    CAN_WIN,     /* it has a threat */
    STUCK,       /* all the free boxes are forbidden, so the game is a tie */
    CANNOT_STOP, /* the other side has two, or one that it may not block */
    MUST_BLOCK,  /* the other side has one */
    CAN_FORK,    /* so it wins with its second move */
    FACES_FORK,  /* with fouls, only of a fork that nothing but its spoilers can stop */
    CALM
};

enum { MAX_SPOILERS = 3 }; /* of a fork: its own box and its two threats */

struct few_boxes {
    int count;
    int at[MAX_SPOILERS];
};

static inline bool holds(const struct few_boxes *set, int box)
{
    for (int i = 0; i < set->count; i++) {
        if (set->at[i] == box) {
            return true;
        }
    }
    return false;
}

struct tactics {
    enum urgency urgency;
    struct few_boxes answers; /* with FACES_FORK, a threat of one's own is an answer too */
};

struct tactics ttt_tactics_find(const struct tally_board *board);

/* False if the free box plainly loses to the fork that the side to move faces. */
static inline bool tactics_allow(const struct tally_board *board, const struct tactics *tactics,
                                 int box)
{
    return tactics->urgency != FACES_FORK || holds(&tactics->answers, box) ||
           tally_with_gaps(board->tallies[box][board->mover], 2) > 0;
}

/*
 * Lists allowed moves for the side to move, among which is a best one, and returns their number.
 * That is 0 if every move loses to a fork, or if no line is alive. The side must not be STUCK.
 */
int ttt_tactics_list_moves(const struct tally_board *board, const struct tactics *tactics,
                           int attacker, bool only_forcing, struct move *moves);

#endif

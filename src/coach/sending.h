/* Where a move in Ultimate sends the reply, and the words for it. The game is left as it was. */
#ifndef SENDING_H
#define SENDING_H

#include "match.h"

/* The small boards that the reply to a playable box may be in. */
unsigned sending_boards(struct ttt_game *game, int box);

static inline bool sending_is_free(unsigned boards)
{
    return (boards & (boards - 1)) != 0;
}

/* "the top left board", or "the game", for one of prizes.h. */
struct text sending_name(const struct ttt_game *game, unsigned prize);

/* "sends O to the top left board", "gives O a free move" or "ends the game". */
struct text sending_tell(struct match *match, int box);

/* "sends O to the top left board, where every box gives X the game". That must be so. */
struct text sending_trap(struct match *match, int box, unsigned prize);

#endif

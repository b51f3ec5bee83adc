/* The ranked level, and its list of boxes, which is the same under all rules. */
#ifndef TTT_RANKED_H
#define TTT_RANKED_H

#include <tictactoe/game.h>

/* The move under rules where a line wins, in a game that is not over. */
int ttt_ranked_choose(const struct ttt_game *game);

/* A box with a lower rank comes sooner in the list. Equal ranks go in reading order. */
int ttt_ranked_rank(const struct ttt_game *game, int box);

/* The first playable box of the list that `suits`, which may be NULL; or else TTT_NO_BOX. */
int ttt_ranked_first(const struct ttt_game *game,
                     bool (*suits)(const struct ttt_game *game, int box));

#endif

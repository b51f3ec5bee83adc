/*
 * A search takes equal moves in reading order, so its cost depends on how the board lies. It is
 * therefore shown the same image of a game, however that game is turned or mirrored.
 *
 * The image is at least as wide as it is high. The set-up marks decide the rest, from the centre
 * out, and then the moves from the first on. So the image stops changing early in a game, and what
 * the tables hold from one move still serves the next.
 */
#ifndef TTT_UPRIGHT_H
#define TTT_UPRIGHT_H

#include <tictactoe/game.h>

struct upright {
    struct ttt_game *game; /* the image, for the caller to destroy */
    int width;             /* of the original */
    int height;
    int symmetry;
};

/* Unless `may_turn`, the image is a plain copy. Fails only if memory runs out. */
enum ttt_status ttt_upright_create(const struct ttt_game *game, bool may_turn,
                                   struct upright *upright);

/* Where a box of the image lies in the original. */
int ttt_upright_origin(const struct upright *upright, int box);

#endif

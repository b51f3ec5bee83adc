/* Zobrist hash keys that come in eights, one for each way to mirror or turn the board. */
#ifndef TTT_SYMMETRY_H
#define TTT_SYMMETRY_H

#include "key.h"

#include <tictactoe/game.h>

#include <stdint.h>

/* A symmetry is a sum of these, of which the mirrors come first. */
enum { MIRROR_X = 1, MIRROR_Y = 2, TRANSPOSE = 4, SYMMETRIES = 8 };

/* Where the symmetry takes a box. Transposing also swaps the board's width and height. */
int ttt_symmetry_image(int symmetry, int box, int width, int height);

struct keys {
    uint64_t hashes[SYMMETRIES];
    uint32_t checks[SYMMETRIES];
};

struct keys ttt_keys_of_box(int box, int width, int height);

/* The keys of the line between two boxes, for one side. */
struct keys ttt_keys_of_line(const struct keys *first, const struct keys *last, int side);

/* Tells boards and rules apart, a byte for each. The lowest bit is left for the side to move. */
static inline uint64_t size_key_of(const struct ttt_game *game)
{
    const int size =
        ttt_game_width(game) << 16 | ttt_game_height(game) << 8 | ttt_game_win_length(game);
    const bool restricts_two =
        ttt_game_traits(game)->has_fouls && ttt_game_x_side(game) == TTT_SIDE_TWO;
    const uint64_t rules = (uint64_t)restricts_two << 8 | ttt_game_rules(game);
    return (rules << 24 | (uint64_t)size) << 1;
}

static inline void keys_toggle(struct keys *restrict sum, const struct keys *restrict keys)
{
    for (int i = 0; i < SYMMETRIES; i++) {
        sum->hashes[i] ^= keys->hashes[i];
    }
    for (int i = 0; i < SYMMETRIES; i++) {
        sum->checks[i] ^= keys->checks[i];
    }
}

/* Symmetric positions have the same eight keys in another order, so the same smallest one. */
static inline struct key keys_smallest(const struct keys *keys)
{
    int least = 0;
    for (int i = 1; i < SYMMETRIES; i++) {
        least = keys->hashes[i] < keys->hashes[least] ? i : least;
    }
    return (struct key){keys->hashes[least], keys->checks[least]};
}

#endif

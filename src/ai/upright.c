/* Picks one of a game's eight images, and plays the game over in it. */
#include "upright.h"

#include "lines.h"
#include "numbers.h"
#include "ranked.h"
#include "symmetry.h"

#include <limits.h>
#include <stddef.h>

static int image_of(const struct upright *upright, int box)
{
    return ttt_symmetry_image(upright->symmetry, box, upright->width, upright->height);
}

int ttt_upright_origin(const struct upright *upright, int box)
{
    const bool transposes = (upright->symmetry & TRANSPOSE) != 0;
    const int plain =
        transposes ? ttt_symmetry_image(TRANSPOSE, box, upright->height, upright->width) : box;
    return ttt_symmetry_image(upright->symmetry & ~TRANSPOSE, plain, upright->width,
                              upright->height);
}

/* A game in numbers: the value that each box was set up with, and then the moves. */
struct story {
    int length;
    int at[2 * MAX_BOXES];
    int rank[2 * MAX_BOXES]; /* the same in all images */
};

static void tell(const struct ttt_game *game, const struct upright *upright, struct story *story)
{
    story->length = ttt_game_box_count(game);
    for (int box = 0; box < story->length; box++) {
        const int image = image_of(upright, box);
        story->at[image] = (int)ttt_game_boxes(game)[box].value;
        story->rank[image] = ttt_ranked_rank(game, box);
    }
    for (int turn = 0; turn < ttt_game_player(game)->numOfTurn; turn++) {
        const int box = image_of(upright, ttt_game_move_at(game, turn));
        story->at[box] = TTT_FREE;
        story->rank[story->length] = INT_MAX - 1;
        story->at[story->length++] = box;
    }
}

/* The difference with the lowest rank decides, or the first of those. */
static bool comes_before(const struct story *a, const struct story *b)
{
    bool is_before = false;
    int lowest = INT_MAX;
    for (int i = 0; i < a->length; i++) {
        if (a->at[i] != b->at[i] && a->rank[i] < lowest) {
            lowest = a->rank[i];
            is_before = a->at[i] < b->at[i];
        }
    }
    return is_before;
}

static enum ttt_status replay(const struct ttt_game *game, const struct story *story,
                              struct upright *upright)
{
    const struct Player *player = ttt_game_player(game);
    const enum ttt_status status = ttt_game_create_with_rules(
        ttt_game_rules(game), max(upright->width, upright->height),
        min(upright->width, upright->height), ttt_game_win_length(game),
        player->numOfTurn % 2 == 0 ? player->currentPlayer : player->nextPlayer, &upright->game);
    if (status != TTT_OK) {
        return status;
    }
    ttt_game_set_x_side(upright->game, ttt_game_x_side(game));
    for (int i = 0; i < story->length; i++) {
        if (i >= ttt_game_box_count(game)) {
            ttt_game_play(upright->game, story->at[i]);
        } else if (story->at[i] != TTT_FREE) {
            ttt_game_preset(upright->game, i,
                            story->at[i] == TTT_MARK_ONE ? TTT_SIDE_ONE : TTT_SIDE_TWO);
        }
    }
    return TTT_OK;
}

enum ttt_status ttt_upright_create(const struct ttt_game *game, bool may_turn,
                                   struct upright *upright)
{
    const int width = ttt_game_width(game);
    const int height = ttt_game_height(game);
    *upright = (struct upright){NULL, width, height, 0};
    struct story first = {0};
    for (struct upright image = *upright; may_turn && image.symmetry < SYMMETRIES;
         image.symmetry++) {
        if ((image.symmetry & TRANSPOSE) != 0 ? height < width : width < height) {
            continue;
        }
        struct story story = {0};
        tell(game, &image, &story);
        if (first.length == 0 || comes_before(&story, &first)) {
            first = story;
            *upright = image;
        }
    }
    return upright->symmetry == 0 ? ttt_game_copy(game, &upright->game)
                                  : replay(game, &first, upright);
}

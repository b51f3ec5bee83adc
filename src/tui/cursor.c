/* Finds the box whose centre is nearest to a point. */
#include "cursor.h"

#include "small_boards.h"

#include <limits.h>

enum { BOX_UNITS = 2 }; /* from one centre to the next */

/* The first of several that are as near. */
static int nearest_box(const struct ttt_game *game, struct Point2D point, bool must_be_playable)
{
    int nearest = 0;
    int least = INT_MAX;
    for (int box = 0; box < ttt_game_box_count(game); box++) {
        const struct Point2D center = ttt_game_boxes(game)[box].center;
        const struct Point2D gap = {center.x - point.x, center.y - point.y};
        const int distance = gap.x * gap.x + gap.y * gap.y;
        if (distance < least && (!must_be_playable || ttt_game_check_move(game, box) == TTT_OK)) {
            least = distance;
            nearest = box;
        }
    }
    return nearest;
}

int cursor_home(const struct ttt_game *game)
{
    const struct Point2D size = {BOX_UNITS * ttt_game_width(game),
                                 BOX_UNITS * ttt_game_height(game)};
    return nearest_box(game, (struct Point2D){size.x / 2, size.y / 2}, false);
}

int cursor_follow(const struct ttt_game *game, int box)
{
    const unsigned playable = small_boards_playable(game);
    if (playable == 0 || (playable >> small_boards_of(game, box) & 1) != 0) {
        return box;
    }
    const struct BoardBox *boxes = ttt_game_boxes(game);
    const int block = small_boards_of(game, nearest_box(game, boxes[box].center, true));
    const struct Point2D corner = boxes[small_boards_corner(game, block)].center;
    const int to_middle = ttt_game_block_size(game) / 2 * BOX_UNITS;
    return nearest_box(game, (struct Point2D){corner.x + to_middle, corner.y + to_middle}, true);
}

int cursor_step(const struct ttt_game *game, int box, struct Point2D direction)
{
    const struct Point2D from = ttt_game_boxes(game)[box].center;
    return nearest_box(
        game, (struct Point2D){from.x + BOX_UNITS * direction.x, from.y + BOX_UNITS * direction.y},
        false);
}

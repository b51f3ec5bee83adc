/*
 * The ranked level: it goes down a list, and takes the first step that it can. On 3x3 that is
 *
 *     step 1         win, by completing a line of its own            1 2 3
 *     step 2         block a line of the other side                  4 5 6
 *     steps 3 to 11  take box 5, 2, 4, 6, 8, 1, 3, 7 or 9            7 8 9
 *
 * Those boxes are in order of their distance from the centre, which gives a list for any board.
 * Players count boxes from 1, and the code counts them from 0.
 */
#include "ranked.h"

#include "lines.h"

#include <stddef.h>

/* The one box that the line still needs from this side, or TTT_NO_BOX. */
static int last_gap(const struct ttt_game *game, struct line line, enum ttt_side side)
{
    const struct BoardBox *boxes = ttt_game_boxes(game);
    int marks = 0;
    int gap = TTT_NO_BOX;
    for (int box = line.first; box <= line.last; box += line.step) {
        if (boxes[box].value == mark_of(side)) {
            marks++;
        } else if (boxes[box].value == TTT_FREE) {
            gap = box;
        }
    }
    return marks == ttt_game_win_length(game) - 1 ? gap : TTT_NO_BOX;
}

/* Some rules let no longer line win, or forbid the box. */
static bool counts(const struct ttt_game *game, int gap, enum ttt_side side)
{
    return ttt_game_would_win(game, gap, side) && ttt_game_check_move(game, gap) == TTT_OK;
}

/* Scans the columns, then the rows, then the diagonal 1-5-9, then 3-5-7. */
static int completing_box(const struct ttt_game *game, enum ttt_side side)
{
    const struct lines *lines = ttt_game_lines(game);
    for (int i = 0; i < lines->count; i++) {
        const int gap = last_gap(game, lines->at[i], side);
        if (gap != TTT_NO_BOX && counts(game, gap, side)) {
            return gap;
        }
    }
    return TTT_NO_BOX;
}

int ttt_ranked_choose(const struct ttt_game *game)
{
    const struct Player *player = ttt_game_player(game);

    const int win = completing_box(game, player->currentPlayer);
    if (win != TTT_NO_BOX) {
        return win;
    }
    const int block = completing_box(game, player->nextPlayer);
    if (block != TTT_NO_BOX) {
        return block;
    }
    return ttt_ranked_first(game, NULL);
}

/* The square of the distance from the centre of the board. A box is 2 units wide and 2 high. */
int ttt_ranked_rank(const struct ttt_game *game, int box)
{
    const struct Point2D middle = {ttt_game_width(game), ttt_game_height(game)};
    const struct Point2D center = ttt_game_boxes(game)[box].center;
    const int dx = center.x - middle.x;
    const int dy = center.y - middle.y;
    return dx * dx + dy * dy;
}

int ttt_ranked_first(const struct ttt_game *game,
                     bool (*suits)(const struct ttt_game *game, int box))
{
    int first = TTT_NO_BOX;
    for (int box = 0; box < ttt_game_box_count(game); box++) {
        if (ttt_game_check_move(game, box) != TTT_OK || (suits != NULL && !suits(game, box))) {
            continue;
        }
        if (first == TTT_NO_BOX || ttt_ranked_rank(game, box) < ttt_ranked_rank(game, first)) {
            first = box;
        }
    }
    return first;
}

/* The standard rules: whoever completes a line wins. */
#include "rules.h"

static bool is_complete(const struct BoardBox *boxes, struct line line)
{
    for (int box = line.first; box <= line.last; box += line.step) {
        if (boxes[box].value == TTT_FREE || boxes[box].value != boxes[line.first].value) {
            return false;
        }
    }
    return true;
}

static int count_free(const struct ttt_game *game)
{
    const struct BoardBox *boxes = ttt_game_boxes(game);
    int count = 0;
    for (int box = 0; box < ttt_game_box_count(game); box++) {
        count += boxes[box].value == TTT_FREE;
    }
    return count;
}

static bool can_fill(const struct BoardBox *boxes, struct line line, enum ttt_side side, int turns)
{
    for (int box = line.first; box <= line.last; box += line.step) {
        if (boxes[box].value != mark_of(side) && (boxes[box].value != TTT_FREE || --turns < 0)) {
            return false;
        }
    }
    return true;
}

bool ttt_line_is_possible(const struct ttt_game *game)
{
    const struct BoardBox *boxes = ttt_game_boxes(game);
    const struct lines *lines = ttt_game_lines(game);
    const struct Player *player = ttt_game_player(game);
    const int turns = count_free(game);
    for (int i = 0; i < lines->count; i++) {
        if (can_fill(boxes, lines->at[i], player->currentPlayer, (turns + 1) / 2) ||
            can_fill(boxes, lines->at[i], player->nextPlayer, turns / 2)) {
            return true;
        }
    }
    return false;
}

/* How many of the value follow the box without a gap, going one way. */
static int run_beyond(const struct ttt_game *game, int box, int dx, int dy, enum ttt_value value)
{
    const struct BoardBox *boxes = ttt_game_boxes(game);
    const int width = ttt_game_width(game);
    const int height = ttt_game_height(game);
    int run = 0;
    int x = box % width + dx;
    int y = box / width + dy;
    while (on_board(x, y, width, height) && boxes[y * width + x].value == value) {
        run++;
        x += dx;
        y += dy;
    }
    return run;
}

/* How long a run of the value the box would be in, along one direction. */
static int run_through(const struct ttt_game *game, int box, struct Point2D way,
                       enum ttt_value value)
{
    return run_beyond(game, box, way.x, way.y, value) + 1 +
           run_beyond(game, box, -way.x, -way.y, value);
}

static bool is_line(const struct ttt_game *game, int run, enum ttt_side side)
{
    const int length = ttt_game_win_length(game);
    return run == length || (run > length && ttt_game_overline_wins(game, side));
}

bool ttt_line_is_completed_by(const struct ttt_game *game, int box, enum ttt_side side)
{
    for (int direction = 0; direction < DIRECTIONS; direction++) {
        if (is_line(game, run_through(game, box, ttt_directions[direction], mark_of(side)), side)) {
            return true;
        }
    }
    return false;
}

/* Under some rules, a complete line is none if it is part of a longer run. */
static bool counts(const struct ttt_game *game, struct line line)
{
    const struct BoardBox *boxes = ttt_game_boxes(game);
    const struct Point2D from = boxes[line.first].center;
    const struct Point2D to = boxes[line.first + line.step].center;
    const struct Point2D way = {(to.x - from.x) / 2, (to.y - from.y) / 2};
    const enum ttt_value value = boxes[line.first].value;
    return is_line(game, run_through(game, line.first, way, value),
                   value == TTT_MARK_ONE ? TTT_SIDE_ONE : TTT_SIDE_TWO);
}

/* A complete line overrules a full board, so a win on the last free box is a win. */
enum ttt_result ttt_line_judge(const struct ttt_game *game, bool winning[])
{
    const struct BoardBox *boxes = ttt_game_boxes(game);
    const struct lines *lines = ttt_game_lines(game);
    enum ttt_result result = count_free(game) == 0 ? TTT_TIE : TTT_PLAYING;
    for (int i = 0; i < lines->count; i++) {
        const struct line line = lines->at[i];
        if (!is_complete(boxes, line) || !counts(game, line)) {
            continue;
        }
        result = boxes[line.first].value == TTT_MARK_ONE ? TTT_ONE_WINS : TTT_TWO_WINS;
        for (int box = line.first; box <= line.last; box += line.step) {
            winning[box] = true;
        }
    }
    return result;
}

const struct rules ttt_standard_rules = {
    .name = "standard",
    .summary = "The first to complete a line is the winner. If the board fills up first, the game "
               "is tied.",
    .boards = "boards with sides from 3 to 20",
    .games = {{"Classic", "Three in a row on 3x3. Best play ties.", 3, 3, 3},
              {"Four in a row", "A short game of traps on 5x5. Best play ties.", 5, 5, 4},
              {"Quick five", "Five in a row on 10x10: a shorter game that either side may take.",
               10, 10, 5},
              {"Five in a row", "The long game on 15x15, also called gomoku.", 15, 15, 5}},
    .traits = {.line_wins = true, .any_free_box = true, .can_be_set_up = true},
    .completes_line = ttt_line_is_completed_by,
    .judge = ttt_line_judge,
    .can_be_won = ttt_line_is_possible,
};

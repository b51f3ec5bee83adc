/* A game under any rules: its boxes, turns, history and undo. */
#include "rules.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

struct ttt_game {
    enum ttt_rules rules;
    int width;
    int height;
    int win_length;
    enum ttt_side x_side;
    struct Player player;
    enum ttt_result result;
    struct BoardBox boxes[MAX_BOXES];
    bool winning[MAX_BOXES];
    int history[MAX_BOXES];
    struct lines lines;
};

static bool in_range(const struct ttt_game *game, int box)
{
    return box >= 0 && box < ttt_game_box_count(game);
}

enum ttt_status ttt_game_create(int width, int height, int win_length, enum ttt_side first,
                                struct ttt_game **game)
{
    return ttt_game_create_with_rules(TTT_STANDARD, width, height, win_length, first, game);
}

enum ttt_status ttt_game_create_with_rules(enum ttt_rules rules, int width, int height,
                                           int win_length, enum ttt_side first,
                                           struct ttt_game **game)
{
    if (width < MIN_SIDE || width > MAX_SIDE || height < MIN_SIDE || height > MAX_SIDE) {
        return TTT_BAD_SIZE;
    }
    if (win_length < MIN_WIN_LENGTH || (win_length > width && win_length > height)) {
        return TTT_BAD_WIN_LENGTH;
    }
    const struct rules *found = ttt_rules_find(rules);
    if (!is_side(first) || found == NULL) {
        return TTT_BAD_ARGUMENT;
    }
    if (found->fits != NULL && !found->fits(width, height, win_length)) {
        return TTT_WRONG_BOARD;
    }
    struct ttt_game *made = calloc(1, sizeof *made);
    if (made == NULL) {
        return TTT_NO_MEMORY;
    }
    made->rules = rules;
    made->width = width;
    made->height = height;
    made->win_length = win_length;
    made->x_side = first;
    made->player = (struct Player){
        .selectedBox = TTT_NO_BOX,
        .currentPlayer = first,
        .nextPlayer = first == TTT_SIDE_ONE ? TTT_SIDE_TWO : TTT_SIDE_ONE,
    };
    for (int box = 0; box < width * height; box++) {
        made->boxes[box].center = (struct Point2D){2 * (box % width) + 1, 2 * (box / width) + 1};
    }
    ttt_lines_list(&made->lines, width, height, win_length);
    *game = made;
    return TTT_OK;
}

enum ttt_status ttt_game_copy(const struct ttt_game *game, struct ttt_game **copy)
{
    struct ttt_game *made = malloc(sizeof *made);
    if (made == NULL) {
        return TTT_NO_MEMORY;
    }
    *made = *game;
    *copy = made;
    return TTT_OK;
}

void ttt_game_destroy(struct ttt_game *game)
{
    free(game);
}

enum ttt_rules ttt_game_rules(const struct ttt_game *game)
{
    return game->rules;
}

const struct ttt_traits *ttt_game_traits(const struct ttt_game *game)
{
    return ttt_rules_traits(game->rules);
}

int ttt_game_width(const struct ttt_game *game)
{
    return game->width;
}

int ttt_game_height(const struct ttt_game *game)
{
    return game->height;
}

int ttt_game_win_length(const struct ttt_game *game)
{
    return game->win_length;
}

int ttt_game_box_count(const struct ttt_game *game)
{
    return game->width * game->height;
}

const struct BoardBox *ttt_game_boxes(const struct ttt_game *game)
{
    return game->boxes;
}

const struct Player *ttt_game_player(const struct ttt_game *game)
{
    return &game->player;
}

const struct lines *ttt_game_lines(const struct ttt_game *game)
{
    return &game->lines;
}

int ttt_game_move_at(const struct ttt_game *game, int turn)
{
    return turn >= 0 && turn < game->player.numOfTurn ? game->history[turn] : TTT_NO_BOX;
}

static bool has_move(const struct ttt_game *game)
{
    for (int box = 0; box < ttt_game_box_count(game); box++) {
        if (ttt_game_check_move(game, box) == TTT_OK) {
            return true;
        }
    }
    return false;
}

/* The turn record must be up to date, since what the rules refuse may depend on it. */
static void judge(struct ttt_game *game)
{
    memset(game->winning, 0, sizeof game->winning);
    game->result = ttt_rules_find(game->rules)->judge(game, game->winning);
    if (game->result == TTT_PLAYING && !has_move(game)) {
        game->result = TTT_TIE;
    }
}

/* Every change of a box comes through here, so the result always follows from the position. */
static void set_box(struct ttt_game *game, int box, enum ttt_value value)
{
    assert(in_range(game, box) && (value == TTT_FREE) != (game->boxes[box].value == TTT_FREE));
    game->boxes[box].value = value;
    judge(game);
}

/* Steps the turn record one move forward (+1) or back (-1). */
static void step_turn(struct ttt_game *game, int step)
{
    struct Player *player = &game->player;
    const enum ttt_side mover = player->currentPlayer;
    player->currentPlayer = player->nextPlayer;
    player->nextPlayer = mover;
    player->numOfTurn += step;
    player->selectedBox = ttt_game_move_at(game, player->numOfTurn - 1);
}

static enum ttt_status check_free(const struct ttt_game *game, int box)
{
    if (!in_range(game, box)) {
        return TTT_OUT_OF_RANGE;
    }
    return game->boxes[box].value == TTT_FREE ? TTT_OK : TTT_TAKEN;
}

enum ttt_status ttt_game_check_move(const struct ttt_game *game, int box)
{
    if (game->result != TTT_PLAYING) {
        return TTT_GAME_OVER;
    }
    if (check_free(game, box) != TTT_OK) {
        return check_free(game, box);
    }
    const struct rules *rules = ttt_rules_find(game->rules);
    const bool is_allowed = rules->traits.any_free_box || rules->refusal(game, box) == NULL;
    return is_allowed ? TTT_OK : TTT_NOT_ALLOWED;
}

const char *ttt_game_refusal(const struct ttt_game *game, int box)
{
    const enum ttt_status status = ttt_game_check_move(game, box);
    if (status == TTT_NOT_ALLOWED) {
        return ttt_rules_find(game->rules)->refusal(game, box);
    }
    return status == TTT_OK ? NULL : ttt_status_text(status);
}

enum ttt_status ttt_game_play(struct ttt_game *game, int box)
{
    const enum ttt_status status = ttt_game_check_move(game, box);
    if (status == TTT_OK) {
        game->history[game->player.numOfTurn] = box;
        const enum ttt_value mark = mark_of(game->player.currentPlayer);
        step_turn(game, +1);
        set_box(game, box, mark);
    }
    return status;
}

enum ttt_status ttt_game_undo(struct ttt_game *game)
{
    if (game->player.numOfTurn == 0) {
        return TTT_NOTHING_TO_UNDO;
    }
    const int box = game->player.selectedBox;
    step_turn(game, -1);
    set_box(game, box, TTT_FREE);
    return TTT_OK;
}

enum ttt_status ttt_game_preset(struct ttt_game *game, int box, enum ttt_side side)
{
    if (!is_side(side)) {
        return TTT_BAD_ARGUMENT;
    }
    if (game->player.numOfTurn > 0) {
        return TTT_GAME_STARTED;
    }
    const enum ttt_status status =
        ttt_game_traits(game)->exact_lines ? check_free(game, box) : ttt_game_check_move(game, box);
    if (status == TTT_OK) {
        set_box(game, box, mark_of(side));
    }
    return status;
}

enum ttt_side ttt_game_x_side(const struct ttt_game *game)
{
    return game->x_side;
}

enum ttt_status ttt_game_set_x_side(struct ttt_game *game, enum ttt_side side)
{
    if (!is_side(side)) {
        return TTT_BAD_ARGUMENT;
    }
    if (game->player.numOfTurn > 0) {
        return TTT_GAME_STARTED;
    }
    game->x_side = side;
    judge(game);
    return TTT_OK;
}

bool ttt_game_overline_wins(const struct ttt_game *game, enum ttt_side side)
{
    const struct ttt_traits *traits = ttt_game_traits(game);
    return !traits->exact_lines || (traits->has_fouls && side != game->x_side);
}

enum ttt_result ttt_game_winner(const struct ttt_game *game)
{
    return game->result;
}

bool ttt_game_can_be_won(const struct ttt_game *game)
{
    return game->result == TTT_PLAYING ? ttt_rules_find(game->rules)->can_be_won(game)
                                       : game->result != TTT_TIE;
}

bool ttt_game_is_winning_box(const struct ttt_game *game, int box)
{
    return in_range(game, box) && game->winning[box];
}

int ttt_game_block_size(const struct ttt_game *game)
{
    return ttt_game_traits(game)->small_board_size;
}

enum ttt_result ttt_game_block_winner(const struct ttt_game *game, int box)
{
    return ttt_game_block_size(game) > 0 && in_range(game, box)
               ? ttt_rules_find(game->rules)->judge_small_board(game, box)
               : TTT_PLAYING;
}

bool ttt_game_would_win(const struct ttt_game *game, int box, enum ttt_side side)
{
    const enum ttt_status status = ttt_game_check_move(game, box);
    const bool is_open =
        status == TTT_OK || (status == TTT_NOT_ALLOWED && ttt_game_traits(game)->has_fouls);
    return is_side(side) && is_open && ttt_rules_find(game->rules)->completes_line(game, box, side);
}

/* Updates the tallies and the hash key incrementally, as marks come and go. */
#include "tally_board.h"

#include "numbers.h"
#include "vectors.h"

#include <stddef.h>
#include <string.h>

static void set_hot(struct hot_lines *hot, int line, bool is_hot)
{
    if (is_hot) {
        hot->place_of[line] = (int16_t)hot->count;
        hot->at[hot->count++] = (int16_t)line;
    } else {
        const int16_t last = hot->at[--hot->count];
        hot->at[hot->place_of[line]] = last;
        hot->place_of[last] = hot->place_of[line];
    }
}

/* Moves a side's line from one number of gaps to another. */
static inline void retally(struct tally_board *board, int index, int side, int from, int to)
{
    const struct line line = board->lines.at[index];
    const tally change = board->line_tally[to] - board->line_tally[from];
    for (int box = line.first; box <= line.last; box += line.step) {
        board->tallies[box][side] += change;
    }
    board->weight[side] +=
        tally_weight(board->line_tally[to]) - tally_weight(board->line_tally[from]);
    board->lines_with_gaps[side][from]--;
    board->lines_with_gaps[side][to]++;
    if ((from <= 2) != (to <= 2)) {
        set_hot(&board->hot[side], index, to <= 2);
    }
    if (from == DEAD || to == DEAD) {
        keys_toggle(&board->key, &board->line_keys[index][side]);
    }
}

static inline void change_lack(struct tally_board *board, int line, int side, int change)
{
    const int before = board->lacks[line][side];
    const int after = before + change;
    board->lacks[line][side] = (int16_t)after;
    if (min(before, after) < DEAD) {
        retally(board, line, side, min(before, DEAD), min(after, DEAD));
    }
}

/* Kills (+1) or revives (-1) the side's lines that a mark in the box would make too long. */
static inline void change_flanks(struct tally_board *board, int box, int side, int change)
{
    for (int i = 0; board->is_exact[side] && i < board->flanked[box].count; i++) {
        change_lack(board, board->flanked[box].at[i], side, change * BLOCKED);
    }
}

/* Adds (+1) or removes (-1) a side's mark. */
static inline void change_mark(struct tally_board *board, int box, int side, int change)
{
    board->owner[box] = change > 0 ? side : NOBODY;
    board->free_count -= change;
    board->marks_key = key_xor(board->marks_key, key_of_mark(box, side));
    keys_toggle(&board->key, &board->box_keys[box]);
    for (int i = 0; i < board->through[box].count; i++) {
        const int line = board->through[box].at[i];
        change_lack(board, line, side, -change);
        change_lack(board, line, other(side), change * BLOCKED);
    }
    change_flanks(board, box, side, change);
}

/* Where one line is another moved on by a box, each has an end on a flank of the other. */
static void list_flanks(struct tally_board *board)
{
    for (int index = 0; index < board->lines.count; index++) {
        const struct line line = board->lines.at[index];
        for (int i = 0; i < board->through[line.first].count; i++) {
            const int16_t before = board->through[line.first].at[i];
            const int first = board->lines.at[before].first;
            if (board->lines.at[before].step == line.step && first + line.step == line.first) {
                board->flanked[first].at[board->flanked[first].count++] = (int16_t)index;
                board->flanked[line.last].at[board->flanked[line.last].count++] = before;
            }
        }
    }
}

static void take_rules(struct tally_board *board, const struct ttt_game *game)
{
    const int x = ttt_game_x_side(game) == TTT_SIDE_ONE ? 0 : 1;
    board->restricted = ttt_game_traits(game)->has_fouls ? x : NOBODY;
    board->is_exact[0] = !ttt_game_overline_wins(game, TTT_SIDE_ONE);
    board->is_exact[1] = !ttt_game_overline_wins(game, TTT_SIDE_TWO);
    if (marks_can_hurt(board)) {
        list_flanks(board);
    }
}

static void start_empty(struct tally_board *board, const struct ttt_game *game)
{
    memset(board, 0, offsetof(struct tally_board, lines));
    board->size_key = size_key_of(game);
    board->marks_key = key_of_fact(random_mix(board->size_key)); /* unlike any merged key */
    board->win_length = ttt_game_win_length(game);
    board->width = ttt_game_width(game);
    board->box_count = board->free_count = ttt_game_box_count(game);
    board->lines = *ttt_game_lines(game);

    board->lines_with_gaps[0][DEAD] = board->lines_with_gaps[1][DEAD] = board->lines.count;

    const int length = board->win_length;
    for (int gaps = 1; gaps <= length; gaps++) {
        const tally by_gaps = gaps <= MAX_COUNTED_GAPS ? (tally)1 << (COUNTER_BITS * gaps) : 0;
        const tally weight = (tally)1 << (length - gaps);
        board->line_tally[gaps] = 1 + by_gaps + (weight << WEIGHT_SHIFT);
    }
    for (int box = 0; box < board->box_count; box++) {
        board->owner[box] = NOBODY;
        board->through[box].count = board->flanked[box].count = 0;
        board->box_keys[box] = ttt_keys_of_box(box, ttt_game_width(game), ttt_game_height(game));
        keys_toggle(&board->key, &board->box_keys[box]);
    }
    for (int index = 0; index < board->lines.count; index++) {
        const struct line line = board->lines.at[index];
        for (int box = line.first; box <= line.last; box += line.step) {
            board->through[box].at[board->through[box].count++] = (int16_t)index;
        }
        for (int side = 0; side < SIDES; side++) {
            board->line_keys[index][side] =
                ttt_keys_of_line(&board->box_keys[line.first], &board->box_keys[line.last], side);
            board->lacks[index][side] = (int16_t)length;
            retally(board, index, side, DEAD, length);
        }
    }
}

void ttt_tally_board_load(struct tally_board *board, const struct ttt_game *game)
{
    assert(ttt_game_winner(game) == TTT_PLAYING);
    start_empty(board, game);
    take_rules(board, game);
    for (int box = 0; box < board->box_count; box++) {
        if (owner_of(game, box) != NOBODY) {
            change_mark(board, box, owner_of(game, box), +1);
        }
    }
    board->mover = mover_of(game);
}

VECTORISED void ttt_tally_board_play(struct tally_board *board, int box)
{
    assert(0 <= box && box < board->box_count && board->owner[box] == NOBODY);
    change_mark(board, box, board->mover, +1);
    board->mover = other(board->mover);
}

VECTORISED void ttt_tally_board_undo(struct tally_board *board, int box)
{
    board->mover = other(board->mover);
    assert(board->owner[box] == board->mover);
    change_mark(board, box, board->mover, -1);
}

/*
 * The live lines and the free boxes in them are all that decides the rest of a game. If marks can
 * hurt, the other free boxes count too, and a foul can depend on any mark.
 */
struct key ttt_tally_board_key(const struct tally_board *board)
{
    if (has_fouls(board)) {
        return key_fold(board->marks_key, board->size_key + (uint64_t)board->mover);
    }
    struct keys key = board->key;
    const int boxes = marks_can_hurt(board) ? 0 : board->box_count;
    for (int box = 0; box < boxes; box++) {
        if ((board->tallies[box][0] | board->tallies[box][1]) == 0 && board->owner[box] == NOBODY) {
            keys_toggle(&key, &board->box_keys[box]);
        }
    }
    return key_fold(keys_smallest(&key), board->size_key + (uint64_t)board->mover);
}

/* Kills (+1) or revives (-1) the lines that a conceded pair costs each side. */
static void change_pair_lines(struct tally_board *board, struct pair pair, int change)
{
    const int side = board->mover;
    board->marks_key =
        key_xor(board->marks_key, key_fold(key_of_mark(pair.low, 0), (uint64_t)pair.high));
    for (int i = 0; i < board->through[pair.low].count; i++) {
        const int index = board->through[pair.low].at[i];
        if (holds_pair(board->lines.at[index], pair)) {
            change_lack(board, index, side, change * BLOCKED);
        }
    }
    change_flanks(board, pair.low, side, -change);
    change_flanks(board, pair.high, side, -change);
    change_flanks(board, pair.low, other(side), change);
    change_flanks(board, pair.high, other(side), change);
}

void ttt_tally_board_concede(struct tally_board *board, struct pair pair)
{
    change_mark(board, pair.low, board->mover, +1);
    change_mark(board, pair.high, board->mover, +1);
    change_pair_lines(board, pair, +1);
}

void ttt_tally_board_reclaim(struct tally_board *board, struct pair pair)
{
    change_pair_lines(board, pair, -1);
    change_mark(board, pair.high, board->mover, -1);
    change_mark(board, pair.low, board->mover, -1);
}

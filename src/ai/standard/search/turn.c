/* Move ordering: the network judges each box, and the search's own findings adjust them. */
#include "turn.h"

#include "candidates.h"
#include "fours.h"
#include "numbers.h"

enum {
    BOXES_PER_WORK = 128, /* that are listed in one unit of work */
    WINNING_PROMISE = 20 * PROMISE_SCALE,
    MAX_HISTORY = 8192,
    HISTORY_PER_PLY = 256,
    HISTORY_PROMISE = 200 /* at MAX_HISTORY */
};

/* The network never learnt to start a win by fours, since below the root the search finds those. */
static void favour_fours(struct search *search, struct move *moves, int count)
{
    const int box = ttt_fours_find_win(&search->board, search->budget).box;
    for (struct move *move = moves; move < moves + count; move++) {
        move->promise += move->box == box ? WINNING_PROMISE : 0;
    }
}

int ttt_turn_list(struct search *search, struct move *moves)
{
    budget_spend(search->budget, 2 + search->board.box_count / BOXES_PER_WORK);
    int count = ttt_candidates_list(&search->board, moves);
    for (int i = search->ply == 0 ? count - 1 : -1; i >= 0; i--) {
        if (search->is_left_out[moves[i].box]) {
            moves[i] = moves[--count];
        }
    }
    ttt_appraiser_weigh(&search->appraiser, &search->board, &search->line[search->ply], moves,
                        count);
    if (search->ply == 0 && !is_forced(&search->board)) {
        favour_fours(search, moves, count);
    }
    const int16_t *history = search->history[search->board.mover];
    for (struct move *move = moves; move < moves + count; move++) {
        move->promise += history[move->box] * HISTORY_PROMISE / MAX_HISTORY;
    }
    return count;
}

/* Most moves lack too much ever to be picked, so they are set apart before any sorting. */
static void list_rest(struct search *search, struct turn *turn)
{
    struct move *moves = turn->moves;
    const int count = turn->picked + ttt_turn_list(search, moves + turn->picked);
    const int most = most_promise(moves + turn->picked, count - turn->picked);
    int hopeful = turn->picked;
    for (int i = turn->picked; i < count; i++) {
        const struct move move = moves[i];
        if (most - move.promise <= turn->most_lack && move.box != turn->hash_move) {
            moves[i] = moves[hopeful];
            moves[hopeful++] = move;
        }
    }
    for (int i = turn->picked; i < min(hopeful, turn->most_moves); i++) {
        const uint64_t key = key_after_move(&search->board, moves[i].box);
        __builtin_prefetch(glance_at(search, key));
        ttt_table_expect(search->table, (struct key){.hash = key});
    }
    turn->count = count;
    turn->hopeful = hopeful;
    turn->most_promise = most;
    search->free_moves = moves + count;
}

int ttt_turn_pick(struct search *search, struct turn *turn, bool is_desperate)
{
    if (turn->picked == 0 && turn->hash_move != TTT_NO_BOX) {
        *search->free_moves++ = (struct move){turn->hash_move, 0};
        turn->picked++;
        return turn->hash_move;
    }
    if (turn->count == 0) {
        list_rest(search, turn);
    }
    if (turn->picked >= (is_desperate ? turn->count : min(turn->hopeful, turn->most_moves))) {
        return TTT_NO_BOX;
    }
    const int end = turn->picked < turn->hopeful ? turn->hopeful : turn->count;
    const int box = move_pick(turn->moves, end, turn->picked++);
    return box != turn->hash_move ? box : ttt_turn_pick(search, turn, is_desperate);
}

void ttt_turn_learn(struct search *search, const struct turn *turn, int plies)
{
    /* The history heuristic, with "gravity": each result pulls a part of the way to a limit. */
    const int pull = min(plies * HISTORY_PER_PLY, MAX_HISTORY);
    for (int i = 0; i < turn->picked; i++) {
        int16_t *history = &search->history[search->board.mover][turn->moves[i].box];
        const int limit = i == turn->picked - 1 ? MAX_HISTORY : -MAX_HISTORY;
        *history = (int16_t)(*history + (limit - *history) * pull / MAX_HISTORY);
    }
}

/* Searches misere to the end: negamax with alpha-beta pruning and a transposition table. */
#include "negamax.h"

#include "numbers.h"
#include "random.h"

/* What a position shows at a glance. */
struct glance {
    bitboard safe;           /* the mover's */
    struct range_note range; /* of the score */
};

static bitboard only(int box)
{
    return (bitboard)1 << box;
}

static void toggle_mark(struct negamax *search, int box, int side)
{
    search->marks[side] ^= only(box);
    search->free ^= only(box);
    search->free_count += (search->free & only(box)) != 0 ? 1 : -1;
    keys_toggle(&search->key, &search->mark_keys[box][side]);
}

void ttt_negamax_start(struct negamax *search, const struct ttt_game *game, struct table *table,
                       struct budget *budget)
{
    const int box_count = ttt_game_box_count(game);
    const struct lines *lines = ttt_game_lines(game);
    assert(box_count <= MISERE_MAX_BOXES && ttt_game_winner(game) == TTT_PLAYING);
    *search = (struct negamax){
        .budget = budget,
        .table = table,
        .mover = mover_of(game),
        .free_count = box_count,
        .free = only(box_count) - 1,
        .size_key = size_key_of(game),
        .line_count = lines->count,
    };
    for (int i = 0; i < lines->count; i++) {
        for (int box = lines->at[i].first; box <= lines->at[i].last; box += lines->at[i].step) {
            search->lines[i] |= only(box);
        }
    }
    for (int box = 0; box < box_count; box++) {
        /* A mark is keyed as a line from its box to itself. */
        const struct keys keys = ttt_keys_of_box(box, ttt_game_width(game), ttt_game_height(game));
        for (int side = 0; side < SIDES; side++) {
            search->mark_keys[box][side] = ttt_keys_of_line(&keys, &keys, side);
        }
        if (owner_of(game, box) != NOBODY) {
            toggle_mark(search, box, owner_of(game, box));
        }
    }
}

void ttt_negamax_play(struct negamax *search, int box)
{
    assert((search->free & only(box)) != 0);
    toggle_mark(search, box, search->mover);
    search->mover = other(search->mover);
}

void ttt_negamax_undo(struct negamax *search, int box)
{
    search->mover = other(search->mover);
    assert((search->marks[search->mover] & only(box)) != 0);
    toggle_mark(search, box, search->mover);
}

/* A side cannot lose unless it has enough moves left to fill one of its live lines. */
static struct glance glance_at(const struct negamax *search)
{
    const bitboard own = search->marks[search->mover];
    const bitboard rival = search->marks[other(search->mover)];
    const int free_count = search->free_count;
    struct glance glance = {.safe = search->free};
    int least = 0;
    int most = 0;
    for (int i = 0; i < search->line_count; i++) {
        const bitboard line = search->lines[i];
        const int gaps = count_bits(line & search->free);
        /* To fill the gaps takes 2 * gaps - 1 turns for the mover, and one more for its rival. */
        if ((line & rival) == 0) {
            glance.safe &= gaps == 1 ? ~line : search->free;
            least = min(least, 2 * (gaps - 1) - free_count);
        }
        if ((line & own) == 0) {
            most = max(most, free_count - (2 * gaps - 1));
        }
    }
    glance.range = (struct range_note){(int8_t)least, (int8_t)most};
    return glance;
}

/*
 * A good move neither adds to the mover's live lines nor spoils its rival's. The harm doubles with
 * each mark in the line, and the mover's own lines count twice.
 */
static int promise_of(const struct negamax *search, int box)
{
    const bitboard own = search->marks[search->mover];
    const bitboard rival = search->marks[other(search->mover)];
    int harm = 0;
    for (int i = 0; i < search->line_count; i++) {
        const bitboard line = search->lines[i];
        if ((line & only(box)) != 0) {
            harm += (line & rival) == 0 ? 2 << count_bits(line & own) : 0;
            harm += (line & own) == 0 ? 1 << count_bits(line & rival) : 0;
        }
    }
    return -harm;
}

static int list_boxes(const struct negamax *search, bitboard boxes, struct move *moves)
{
    int count = 0;
    for (int box = 0; boxes >> box != 0; box++) {
        if ((boxes & only(box)) != 0) {
            moves[count++] = (struct move){box, promise_of(search, box)};
        }
    }
    return count;
}

int ttt_negamax_list_moves(const struct negamax *search, struct move moves[MISERE_MAX_BOXES])
{
    return list_boxes(search, glance_at(search).safe, moves);
}

static int try_moves(struct negamax *search, bitboard safe, int alpha, int beta)
{
    struct move moves[MISERE_MAX_BOXES];
    const int count = list_boxes(search, safe, moves);
    int best = -BEYOND_SCORES;
    for (int i = 0; i < count && best < beta && !budget_is_spent(search->budget); i++) {
        best = max(best, ttt_negamax_score_move(search, move_pick(moves, count, i),
                                                max(alpha, best), beta));
    }
    return best;
}

static int score_position(struct negamax *search, int alpha, int beta)
{
    assert(alpha < beta);
    budget_spend(search->budget, 1);
    const struct glance glance = glance_at(search);
    if (glance.safe == 0) {
        return -search->free_count; /* which is a tie if the board is full */
    }
    const struct key key =
        key_fold(keys_smallest(&search->key), search->size_key + (uint64_t)search->mover);
    const struct entry *entry = ttt_table_find(search->table, key);
    struct range_note range = entry != NULL ? entry->range : glance.range;
    if (range.least >= beta || range.least == range.most) {
        return range.least;
    }
    if (range.most <= alpha) {
        return range.most;
    }

    const uint64_t work_before = search->budget->work;
    alpha = max(alpha, range.least);
    beta = min(beta, range.most);
    const int score = try_moves(search, glance.safe, alpha, beta);
    if (!budget_is_spent(search->budget)) {
        range.least = (int8_t)(score > alpha ? score : range.least);
        range.most = (int8_t)(score < beta ? score : range.most);
        ttt_table_claim(search->table, key, search->budget->work - work_before)->range = range;
    }
    return score;
}

int ttt_negamax_score_move(struct negamax *search, int box, int alpha, int beta)
{
    ttt_negamax_play(search, box);
    const int score = -score_position(search, -beta, -alpha);
    ttt_negamax_undo(search, box);
    return score;
}

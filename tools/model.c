/*
 * Scores are fitted to how the games went, and promises to the moves that were chosen, by softmax
 * regression. An outlook lasts for many moves, so it is worked out once, and gathers the slopes of
 * all the positions that it is part of.
 */
#include "model.h"

#include "standard/search/candidates.h"

#include <math.h>

static const float score_share = 4; /* of the loss, against 1 for the promises */

static const float max_trait = (float)MAX_TRAIT / TRAIT_ONE;

/* A row starts with the first side's half, unless it is said to be by role. */
struct row {
    _Alignas(64) float value[BOTH_TRAITS];
    float slope[BOTH_TRAITS];
};

static struct row aspects[MAX_FAMILIES][MAX_ASPECTS];
static struct row outlooks[MAX_OUTLOOKS];
static struct row pools[MAX_BOXES + 1];

/* What one position's slopes are taken from, and added to. */
struct pass {
    const struct model *model;
    struct model *slopes;
    struct loss *loss;
    struct family *family;
};

static inline void add_scaled(float *restrict to, const float *restrict from, float scale,
                              int count)
{
    for (int i = 0; i < count; i++) {
        to[i] += scale * from[i];
    }
}

/* Adds a row, with its halves swapped for the second side. */
static inline void add_turned(float *restrict to, const float *restrict from, int side)
{
    add_scaled(to, &from[(size_t)side * TRAITS], 1, TRAITS);
    add_scaled(&to[TRAITS], &from[(size_t)other(side) * TRAITS], 1, TRAITS);
}

static inline float dot(const float *a, const float *b, int count)
{
    float sum = 0;
    for (int i = 0; i < count; i++) {
        sum += a[i] * b[i];
    }
    return sum;
}

static enum kind kind_in(const struct family *family, int side)
{
    return family->stands_in ? LONG_LINES : kind_of(&family->board.aspects, side);
}

static void run_aspects(const struct model *model, const struct family *family, struct row *rows)
{
    const struct aspects *known = &family->board.aspects;
    for (int number = NO_ASPECT + 1; number < known->count; number++) {
        const struct aspect aspect = known->at[number];
        rows[number] = (struct row){0};
        for (int side = 0; side < SIDES; side++) {
            add_turned(rows[number].value,
                       model->shape_traits[kind_in(family, side)][aspect.shapes[side]], side);
            add_turned(
                rows[number].value,
                model->pattern_traits[family->stands_in ? NO_PATTERN : aspect.patterns[side]],
                side);
        }
    }
}

static void add_aspect_slopes(struct model *slopes, const struct family *family,
                              const struct row *rows)
{
    const struct aspects *known = &family->board.aspects;
    for (int number = NO_ASPECT + 1; number < known->count; number++) {
        const struct aspect aspect = known->at[number];
        for (int side = 0; side < SIDES; side++) {
            add_turned(slopes->shape_traits[kind_in(family, side)][aspect.shapes[side]],
                       rows[number].slope, side);
            if (aspect.patterns[side] != NO_PATTERN && !family->stands_in) {
                add_turned(slopes->pattern_traits[aspect.patterns[side]], rows[number].slope, side);
            }
        }
    }
}

/* The outlooks from `first` on, which change the pool. */
static void run_outlooks(const struct shape_board *board, const struct row *rows, int first,
                         float *restrict pool)
{
    for (int index = first; index < board->now->outlook_count; index++) {
        const struct outlook *outlook = &board->outlooks[index];
        float sums[BOTH_TRAITS] = {0};
        for (int direction = 0; direction < DIRECTIONS; direction++) {
            add_scaled(sums, rows[aspect_in(outlook, direction)].value, 1, BOTH_TRAITS);
        }
        for (int i = 0; i < BOTH_TRAITS; i++) {
            sums[i] = fminf(fmaxf(sums[i], 0), max_trait);
            pool[i] += (sums[i] - outlooks[outlook->before].value[i]) / POOL_DIVISOR;
        }
        for (int i = 0; i < BOTH_TRAITS; i++) {
            outlooks[index].value[i] = sums[i];
            outlooks[index].slope[i] = 0;
        }
    }
}

/* From the last back. An outlook counts in the pools from its stage on, until it is replaced. */
static void add_outlook_slopes(const struct shape_board *board, struct row *rows)
{
    float later[BOTH_TRAITS] = {0};
    for (int stage = (int)(board->now - board->stages); stage >= 0; stage--) {
        const int first = stage > 0 ? board->stages[stage - 1].outlook_count : 1;
        add_scaled(later, pools[stage].slope, 1.0F / POOL_DIVISOR, BOTH_TRAITS);
        const float share = stage > 0 ? 1 : 0; /* the pool leaves out the empty board */
        for (int index = first; index < board->stages[stage].outlook_count; index++) {
            const struct outlook *outlook = &board->outlooks[index];
            const struct row *row = &outlooks[index];
            float sums[BOTH_TRAITS];
            for (int i = 0; i < BOTH_TRAITS; i++) {
                const float slope = row->slope[i] + share * later[i];
                sums[i] = row->value[i] > 0 && row->value[i] < max_trait ? slope : 0;
            }
            add_scaled(outlooks[outlook->before].slope, later, -share, BOTH_TRAITS);
            for (int direction = 0; direction < DIRECTIONS; direction++) {
                add_scaled(rows[aspect_in(outlook, direction)].slope, sums, 1, BOTH_TRAITS);
            }
        }
    }
}

/* Stores the slope of the cross-entropy for each promise, and gives the cross-entropy. */
static float softmax_errors(const float *promises, int count, int best, float *errors)
{
    float total = 0;
    for (int i = 0; i < count; i++) {
        total += errors[i] = expf(fminf(fmaxf(promises[i] - promises[best], -40), 40));
    }
    for (int i = 0; i < count; i++) {
        errors[i] = errors[i] / total - (float)(i == best);
    }
    return logf(total);
}

/* The taste is by role. `last` has the MOVER's and the WAITER's last move. */
static void add_promise_slopes(const struct pass *pass, const int last[SIDES], int best_box,
                               struct row *taste)
{
    static _Alignas(64) float traits[MAX_BOXES][BOTH_TRAITS];
    static _Alignas(64) float tastes[MAX_BOXES][BOTH_TRAITS];
    const struct shape_board *board = &pass->family->board;
    const struct appraiser *appraiser = &pass->family->appraiser;
    struct move moves[MAX_BOXES];
    int nearness[MAX_BOXES][SIDES];
    float promises[MAX_BOXES];
    int best = -1;
    const int count = ttt_candidates_list(board, moves);
    for (int i = 0; i < count; i++) {
        memset(traits[i], 0, sizeof traits[i]);
        add_turned(traits[i], outlooks[board->now->outlook_of[moves[i].box]].value, board->mover);
        memcpy(tastes[i], taste->value, sizeof tastes[i]);
        for (int role = MOVER; role <= WAITER; role++) {
            nearness[i][role] =
                nearness_from(appraiser, last[role])[appraiser->on_grid[moves[i].box]];
            add_scaled(tastes[i], pass->model->taste_near[role][nearness[i][role]], 1, BOTH_TRAITS);
        }
        promises[i] = dot(tastes[i], traits[i], BOTH_TRAITS);
        best = moves[i].box == best_box ? i : best;
    }
    if (count < 2 || best < 0) {
        return;
    }
    float errors[MAX_BOXES];
    pass->loss->promises++;
    pass->loss->promise += softmax_errors(promises, count, best, errors);
    for (int i = 0; i < count; i++) {
        const float error = errors[i];
        float slope[BOTH_TRAITS] = {0};
        add_scaled(slope, tastes[i], error, BOTH_TRAITS);
        add_turned(outlooks[board->now->outlook_of[moves[i].box]].slope, slope, board->mover);
        add_scaled(taste->slope, traits[i], error, BOTH_TRAITS);
        for (int role = MOVER; role <= WAITER; role++) {
            add_scaled(pass->slopes->taste_near[role][nearness[i][role]], traits[i], error,
                       BOTH_TRAITS);
        }
    }
}

static void add_position_slopes(const struct pass *pass, const int last[SIDES],
                                struct lesson lesson, struct row *pool)
{
    const struct model *model = pass->model;
    const struct shape_board *board = &pass->family->board;
    const enum kind kind = kind_in(pass->family, board->mover);
    struct row input = {0};
    struct row taste = {0};
    float units[HIDDEN_UNITS];
    add_turned(input.value, pool->value, board->mover);
    memcpy(units, model->bias[kind], sizeof units);
    for (int i = 0; i < BOTH_TRAITS; i++) {
        add_scaled(units, model->hidden[i], input.value[i], HIDDEN_UNITS);
    }
    for (int unit = 0; unit < HIDDEN_UNITS; unit++) {
        units[unit] = fminf(fmaxf(units[unit], 0), (float)INT16_MAX / UNIT_ONE);
        add_scaled(taste.value, model->taste_shift[unit], units[unit], BOTH_TRAITS);
    }
    const float lead = dot(units, model->output, HIDDEN_UNITS);
    const float error = 1 / (1 + expf(-fmaxf(lead, -40))) - lesson.chance;
    pass->loss->scores++;
    pass->loss->score += error * error;
    add_promise_slopes(pass, last, lesson.best_box, &taste);

    float unit_slopes[HIDDEN_UNITS] = {0};
    for (int unit = 0; unit < HIDDEN_UNITS; unit++) {
        if (units[unit] > 0) {
            unit_slopes[unit] = score_share * error * model->output[unit] +
                                dot(taste.slope, model->taste_shift[unit], BOTH_TRAITS);
            add_scaled(pass->slopes->taste_shift[unit], taste.slope, units[unit], BOTH_TRAITS);
        }
    }
    add_scaled(pass->slopes->output, units, score_share * error, HIDDEN_UNITS);
    add_scaled(pass->slopes->bias[kind], unit_slopes, 1, HIDDEN_UNITS);
    for (int i = 0; i < BOTH_TRAITS; i++) {
        add_scaled(pass->slopes->hidden[i], unit_slopes, input.value[i], HIDDEN_UNITS);
        input.slope[i] = dot(unit_slopes, model->hidden[i], HIDDEN_UNITS);
    }
    add_turned(pool->slope, input.slope, board->mover);
}

static void add_game_slopes(const struct pass *pass, const struct sample *game)
{
    struct shape_board *board = &pass->family->board;
    struct row *rows = aspects[game->family];
    ttt_appraiser_load(&pass->family->appraiser, board, game->empty);
    run_outlooks(board, rows, 1, pools[0].value);
    pools[0] = (struct row){0};
    int last[SIDES] = {TTT_NO_BOX, TTT_NO_BOX};
    for (int turn = 0; turn < game->count; turn++) {
        const struct lesson lesson = game->lessons[turn];
        if (lesson.chance >= 0) {
            add_position_slopes(pass, last, lesson, &pools[turn]);
        }
        const int first = board->now->outlook_count;
        ttt_shape_board_play(board, lesson.box);
        pools[turn + 1] = (struct row){0};
        add_scaled(pools[turn + 1].value, pools[turn].value, 1, BOTH_TRAITS);
        run_outlooks(board, rows, first, pools[turn + 1].value);
        last[MOVER] = last[WAITER];
        last[WAITER] = lesson.box;
    }
    add_outlook_slopes(board, rows);
}

void model_add_slopes(const struct model *model, const struct samples *samples,
                      const struct sample *games, int count, struct model *slopes,
                      struct loss *loss)
{
    for (int family = 0; family < samples->family_count; family++) {
        run_aspects(model, &samples->families[family], aspects[family]);
    }
    for (const struct sample *game = games; game < games + count; game++) {
        add_game_slopes(&(struct pass){model, slopes, loss, &samples->families[game->family]},
                        game);
    }
    for (int family = 0; family < samples->family_count; family++) {
        add_aspect_slopes(slopes, &samples->families[family], aspects[family]);
    }
}

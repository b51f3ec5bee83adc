/* The network's arithmetic, in loops that vectorise. */
#include "appraiser.h"

#include "numbers.h"
#include "vectors.h"

enum { NEAR = NEARNESSES / 2 }; /* boxes farther apart than this are all alike */

static inline int16_t clip(int16_t sum)
{
    sum = (int16_t)(sum > 0 ? sum : 0);
    return (int16_t)(sum < MAX_TRAIT ? sum : MAX_TRAIT);
}

/* Replaces a box's patterns in one direction. */
static inline void set_patterns(struct appraiser *appraiser, uint16_t pool[restrict SIDES][TRAITS],
                                int box, int direction, const uint16_t patterns[SIDES])
{
    uint16_t *old = appraiser->patterns_at[box][direction];
    for (int side = 0; side < SIDES; side++) {
        const int16_t *own = ttt_weights.traits[patterns[side]][0];
        const int16_t *theirs = ttt_weights.traits[patterns[other(side)]][1];
        const int16_t *old_own = ttt_weights.traits[old[side]][0];
        const int16_t *old_theirs = ttt_weights.traits[old[other(side)]][1];
        int16_t *restrict sums = appraiser->sums[box][side];
        for (int i = 0; i < TRAITS; i++) {
            const int16_t sum =
                (int16_t)(sums[i] + own[i] + theirs[i] - old_own[i] - old_theirs[i]);
            pool[side][i] = (uint16_t)(pool[side][i] + clip(sum) - clip(sums[i]));
            sums[i] = sum;
        }
    }
    old[0] = patterns[0];
    old[1] = patterns[1];
}

/*
 * The network knows only freestyle five in a row. Where a pattern would mislead it, with another
 * win length or a line that would grow too long, it is shown one that has the true shape.
 */
static inline uint16_t true_pattern(const struct patterns *patterns,
                                    const struct shape_board *board, int side, int box,
                                    int direction)
{
    const int shape = shape_at(board, side, box, direction);
    if (board->win_length != PATTERN_WIN_LENGTH) {
        return patterns->of_shape[shape];
    }
    const struct spot spot = board->spots[box][direction];
    const uint64_t *marks = board->marks[direction][spot.track];
    const int pattern =
        pattern_at(patterns, marks[side], marks[other(side)], spot.place + board->reach - HAND);
    return patterns->shape_of[pattern] == shape ? (uint16_t)pattern : patterns->of_shape[shape];
}

/* Looks again at every place on the track that is in line with one of the `changed` bits. */
static inline void follow_track(struct appraiser *appraiser, uint16_t pool[restrict SIDES][TRAITS],
                                const struct shape_board *board, int direction, int track,
                                uint64_t changed)
{
    const uint64_t marks[SIDES] = {board->marks[direction][track][0],
                                   board->marks[direction][track][1]};
    const int range = board->reach;
    const bool is_freestyle_five = range == HAND && board->win_length == PATTERN_WIN_LENGTH;
    const uint64_t taken = (marks[0] | marks[1]) >> range;
    uint64_t places = 0;
    for (int i = 0; i <= 2 * range; i++) {
        places |= changed >> i;
    }
    places = (places & ~taken & ((1U << MAX_SIDE) - 1)) | (changed >> range & taken);
    for (; places != 0; places &= places - 1) {
        const int place = lowest_bit(places);
        const int box = board->origins[direction][track] + place * board->steps[direction];
        uint16_t patterns[SIDES] = {0};
        const bool is_free = (taken >> place & 1) == 0;
        if (is_free && is_freestyle_five) {
            patterns[0] = (uint16_t)pattern_at(&appraiser->patterns, marks[0], marks[1], place);
            patterns[1] = (uint16_t)pattern_at(&appraiser->patterns, marks[1], marks[0], place);
        } else if (is_free) {
            patterns[0] = true_pattern(&appraiser->patterns, board, 0, box, direction);
            patterns[1] = true_pattern(&appraiser->patterns, board, 1, box, direction);
        }
        set_patterns(appraiser, pool, box, direction, patterns);
    }
}

static inline void follow_board(struct appraiser *appraiser, struct shape_board *board)
{
    uint16_t pool[SIDES][TRAITS];
    memcpy(pool, appraiser->pool, sizeof pool);
    for (int direction = 0; direction < DIRECTIONS; direction++) {
        for (uint64_t tracks = board->touched[direction]; tracks != 0; tracks &= tracks - 1) {
            const int track = lowest_bit(tracks);
            const uint64_t *marks = board->marks[direction][track];
            uint64_t *seen = appraiser->marks[direction][track];
            follow_track(appraiser, pool, board, direction, track,
                         (marks[0] ^ seen[0]) | (marks[1] ^ seen[1]));
            seen[0] = marks[0];
            seen[1] = marks[1];
        }
        board->touched[direction] = 0;
    }
    memcpy(appraiser->pool, pool, sizeof pool);
}

VECTORISED static void catch_up(struct appraiser *appraiser, struct shape_board *board)
{
    follow_board(appraiser, board);
    int16_t input[BOTH_TRAITS];
    memcpy(input, appraiser->pool[board->mover], sizeof input / 2);
    memcpy(input + TRAITS, appraiser->pool[other(board->mover)], sizeof input / 2);
    for (int unit = 0; unit < HIDDEN_UNITS; unit++) {
        int sum = ttt_weights.bias[unit] * TRAIT_ONE * POOL_DIVISOR;
        for (int i = 0; i < BOTH_TRAITS; i++) {
            sum += input[i] * ttt_weights.hidden[unit][i];
        }
        appraiser->units[unit] = (int16_t)min(
            max(sum, 0) / (TRAIT_ONE * POOL_DIVISOR * WEIGHT_ONE / UNIT_ONE), INT16_MAX);
    }
    appraiser->key = board->key;
}

/* Each distance counts as one kind along a line, and as another off it. */
static void lay_grid(struct appraiser *appraiser, const struct shape_board *board)
{
    for (int box = 0; box < board->box_count; box++) {
        appraiser->on_grid[box] = (int16_t)(box / board->width * GRID_WIDTH + box % board->width);
    }
    for (int y = -NEAR; y <= NEAR; y++) {
        for (int x = -NEAR; x <= NEAR; x++) {
            const bool aligned = x == 0 || y == 0 || abs(x) == abs(y);
            appraiser->nearness[GRID_SIZE + y * GRID_WIDTH + x] =
                (uint8_t)(max(abs(x), abs(y)) + (aligned ? 0 : NEAR - 1));
        }
    }
}

void ttt_appraiser_load(struct appraiser *appraiser, struct shape_board *board,
                        const struct ttt_game *game)
{
    memset(appraiser, 0, sizeof *appraiser);
    memset(appraiser->marks, UINT8_MAX, sizeof appraiser->marks); /* as if all were off the board */
    ttt_patterns_make(&appraiser->patterns);
    ttt_shape_board_clear(board, game);
    lay_grid(appraiser, board);
    catch_up(appraiser, board);
    memset(appraiser->pool, 0, sizeof appraiser->pool);
    ttt_shape_board_fill(board, game);
    catch_up(appraiser, board);
}

int ttt_appraiser_score(struct appraiser *appraiser, struct shape_board *board)
{
    if (appraiser->key != board->key) {
        catch_up(appraiser, board);
    }
    int lead = 0;
    for (int unit = 0; unit < HIDDEN_UNITS; unit++) {
        lead += appraiser->units[unit] * ttt_weights.output[unit];
    }
    return clamp((int)((int64_t)lead * SCORE_SCALE / UNIT_ONE / WEIGHT_ONE), MAX_LEAD);
}

VECTORISED static void weigh(const struct appraiser *appraiser, int mover, const int last[SIDES],
                             struct move *moves, int count)
{
    int16_t taste[BOTH_TRAITS] = {0};
    for (int unit = 0; unit < HIDDEN_UNITS; unit++) {
        for (int i = 0; i < BOTH_TRAITS; i++) { /* rounded as vector instructions do it */
            const int16_t shift =
                (int16_t)(((appraiser->units[unit] * ttt_weights.taste_shift[unit][i] >> 14) + 1) >>
                          1);
            taste[i] = (int16_t)(taste[i] + shift);
        }
    }
    for (struct move *move = moves; move < moves + count; move++) {
        const int16_t *own =
            ttt_weights.taste_near[MOVER][nearness_of(appraiser, move->box, last[MOVER])];
        const int16_t *theirs =
            ttt_weights.taste_near[WAITER][nearness_of(appraiser, move->box, last[WAITER])];
        const int16_t *first = appraiser->sums[move->box][mover];
        const int16_t *second = appraiser->sums[move->box][other(mover)];
        int sum = 0;
        for (int i = 0, j = TRAITS; i < TRAITS; i++, j++) {
            sum += clip(first[i]) * (int16_t)(taste[i] + own[i] + theirs[i]) +
                   clip(second[i]) * (int16_t)(taste[j] + own[j] + theirs[j]);
        }
        move->promise = sum / (TRAIT_ONE * TASTE_ONE / PROMISE_SCALE);
    }
}

void ttt_appraiser_weigh(struct appraiser *appraiser, struct shape_board *board,
                         const int last[SIDES], struct move *moves, int count)
{
    if (appraiser->key != board->key) {
        catch_up(appraiser, board);
    }
    weigh(appraiser, board->mover, last, moves, count);
}

/* Replays the games, and labels each position by TD(lambda). */
#include "samples.h"

#include "numbers.h"
#include "standard/search/fours.h"
#include "standard/search/order.h"

#include <math.h>

enum { MAX_SAMPLES = 20000000 };

static const float lambda = 0.8F;

static struct shape_board board;
static struct appraiser appraiser;

static void *allocate(size_t count, size_t size)
{
    void *memory = calloc(count, size);
    if (memory == NULL) {
        fputs("fit_weights: out of memory\n", stderr);
        exit(EXIT_FAILURE);
    }
    return memory;
}

static void list_candidates(struct sample *sample, const int last[SIDES], int chosen)
{
    struct move moves[MAX_BOXES + 1];
    const int count = ttt_order_list(&board, moves);
    for (int i = 0; i < count; i++) {
        moves[i].promise = moves[i].box == chosen;
    }
    if (count < 2 || move_pick(moves, count, 0) != chosen) {
        return;
    }
    sample->candidates = allocate((size_t)count, sizeof *sample->candidates);
    sample->count = count;
    for (int i = 0; i < count; i++) {
        const int box = moves[i].box;
        sample->candidates[i] =
            (struct candidate){(uint8_t)box,
                               {(uint8_t)nearness_of(&appraiser, box, last[MOVER]),
                                (uint8_t)nearness_of(&appraiser, box, last[WAITER])}};
    }
}

static bool read_number(char **cursor, long least, long most, int *number)
{
    const char *start = *cursor;
    const long value = strtol(start, cursor, 10);
    *number = (int)value;
    return *cursor != start && least <= value && value <= most;
}

/* From the last move back, since later searches saw further. A forced move was not searched. */
static void read_game(char *text, struct samples *samples)
{
    int line[SIDES + BOXES] = {TTT_NO_BOX, TTT_NO_BOX};
    int *boxes = line + SIDES;
    int scores[BOXES];
    int count = 0;
    while (count < BOXES && read_number(&text, 0, BOXES - 1, &boxes[count]) &&
           read_number(&text, -INT16_MAX, INT16_MAX, &scores[count])) {
        ttt_shape_board_play(&board, boxes[count++]);
    }
    uint8_t *moves = allocate((size_t)count + 1, sizeof *moves);
    float chance = -1;
    for (int turn = count - 1; turn >= 0; turn--) {
        moves[turn] = (uint8_t)boxes[turn];
        ttt_shape_board_undo(&board, boxes[turn]);
        const bool is_forced = has_force(&board, 0, WINS) || has_force(&board, 1, WINS);
        const float own =
            1 / (1 + expf(-(float)clamp(scores[turn], 20 * SCORE_SCALE) / SCORE_SCALE));
        if (is_forced || scores[turn] == WON) {
            chance = chance < 0 ? chance : 1 - chance;
            continue;
        }
        chance =
            chance < 0 || abs(scores[turn]) > NEARLY_WON ? own : own + lambda * (1 - chance - own);
        struct budget budget = budget_make(NULL, NULL);
        if (samples->count < MAX_SAMPLES && ttt_fours_find_win(&board, &budget) == 0) {
            struct sample *sample = &samples->at[samples->count++];
            *sample = (struct sample){.moves = moves, .turns = turn, .chance = chance};
            list_candidates(sample, &line[turn],
                            scores[turn] > -NEARLY_WON ? boxes[turn] : TTT_NO_BOX);
        }
    }
} /* NOLINT(clang-analyzer-unix.Malloc): the moves last as long as the program */

struct samples samples_read(FILE *games)
{
    struct samples samples = {.at = allocate(MAX_SAMPLES, sizeof *samples.at)};
    struct ttt_game *empty = NULL;
    if (ttt_game_create(SIDE, SIDE, PATTERN_WIN_LENGTH, TTT_SIDE_ONE, &empty) != TTT_OK) {
        return samples;
    }
    ttt_shape_board_prepare(&board);
    ttt_appraiser_load(&appraiser, &board, empty);
    ttt_game_destroy(empty);
    for (char text[16 * BOXES]; fgets(text, sizeof text, games) != NULL;) {
        read_game(text, &samples);
    }
    return samples;
}

void samples_find_patterns(const struct sample *sample, uint16_t patterns[BOXES][DIRECTIONS][SIDES])
{
    for (int direction = 0; direction < DIRECTIONS; direction++) {
        uint64_t marks[MAX_TRACKS][SIDES];
        memcpy(marks, board.marks[direction], sizeof marks);
        for (int turn = 0; turn < sample->turns; turn++) {
            const struct spot spot = board.spots[sample->moves[turn]][direction];
            marks[spot.track][(sample->turns - turn) % SIDES] |= UINT64_C(1) << (spot.place + HAND);
        }
        for (int box = 0; box < BOXES; box++) {
            const struct spot spot = board.spots[box][direction];
            for (int role = MOVER; role <= WAITER; role++) {
                patterns[box][direction][role] =
                    (uint16_t)pattern_at(&appraiser.patterns, marks[spot.track][role],
                                         marks[spot.track][other(role)], spot.place);
            }
        }
    }
    for (int turn = 0; turn < sample->turns; turn++) {
        memset(patterns[sample->moves[turn]], 0, sizeof patterns[0]);
    }
}

/* Replays the games, and labels each position by TD(lambda). */
#include "samples.h"

#include "numbers.h"
#include "standard/search/fours.h"

#include <math.h>

enum { MAX_SAMPLES = 2000000, MAX_BOARDS = 1000 };

/*
 * With long lines nearly every game is a tie, so those games alone would teach only to defend. The
 * attacks are the same as in five in a row, shape for shape, so some of its games stand in.
 */
enum { STAND_INS = 0, STAND_IN_EVERY = 8 };

static const float lambda = 0.8F;

static struct family families[MAX_FAMILIES];

static _Noreturn void fail(const char *why)
{
    fprintf(stderr, "fit_weights: %s\n", why);
    exit(EXIT_FAILURE);
}

static void *allocate(size_t count, size_t size)
{
    void *memory = calloc(count, size);
    if (memory == NULL) {
        fail("out of memory");
    }
    return memory;
}

static int read_number(char **cursor, long least, long most)
{
    const char *start = *cursor;
    const long value = strtol(start, cursor, 10);
    if (*cursor == start || value < least || value > most) {
        fail("a line is not a game from play_games");
    }
    return (int)value;
}

/* Games on the same board share their empty one. */
static void read_board(char **cursor, struct samples *samples, struct sample *sample)
{
    static struct sample boards[MAX_BOARDS];
    const enum ttt_rules rules = (enum ttt_rules)read_number(cursor, TTT_STANDARD, TTT_RENJU);
    const int width = read_number(cursor, MIN_SIDE, MAX_SIDE);
    const int height = read_number(cursor, MIN_SIDE, MAX_SIDE);
    const int win_length = read_number(cursor, MIN_WIN_LENGTH, MAX_SIDE);
    int family = samples->family_count;
    struct sample *board = boards;
    for (; board < boards + MAX_BOARDS - 1 && board->empty != NULL; board++) {
        const struct ttt_game *game = board->empty;
        if (ttt_game_rules(game) == rules && ttt_game_win_length(game) == win_length) {
            family = board->family;
            if (ttt_game_width(game) == width && ttt_game_height(game) == height) {
                *sample = *board;
                return;
            }
        }
    }
    struct ttt_game *empty = NULL;
    if (family == MAX_FAMILIES || ttt_game_create_with_rules(rules, width, height, win_length,
                                                             TTT_SIDE_ONE, &empty) != TTT_OK) {
        fail("a board cannot be played, or there are too many kinds");
    }
    if (family == samples->family_count) {
        ttt_shape_board_prepare(&families[samples->family_count++].board);
    }
    *sample = *board = (struct sample){.empty = empty, .family = family};
}

/* From the last move back, since later searches saw further. A forced move was not searched. */
static void label(struct sample *sample, struct shape_board *board, const int *scores)
{
    float chance = -1;
    for (int turn = sample->count - 1; turn >= 0; turn--) {
        struct lesson *lesson = &sample->lessons[turn];
        ttt_shape_board_undo(board, lesson->box);
        if (is_forced(board) || lesson->best_box == TTT_NO_BOX) {
            chance = chance < 0 ? chance : 1 - chance;
            continue;
        }
        const int score = scores[turn];
        const float own = 1 / (1 + expf(-(float)clamp(score, 20 * SCORE_SCALE) / SCORE_SCALE));
        const bool ends_here =
            chance < 0 || abs(score) > NEARLY_WON || lesson->box != lesson->best_box;
        chance = ends_here ? own : own + lambda * (1 - chance - own);
        struct budget budget = budget_make(NULL, NULL);
        if (ttt_fours_find_win(board, &budget).moves == 0) {
            lesson->chance = chance;
        }
        if (score < -NEARLY_WON) {
            lesson->best_box = TTT_NO_BOX;
        }
    }
}

static void read_game(char *text, struct samples *samples)
{
    struct sample *sample = &samples->at[samples->count++];
    read_board(&text, samples, sample);
    if (samples->count % STAND_IN_EVERY == 0 && ttt_game_rules(sample->empty) == TTT_STANDARD &&
        ttt_game_win_length(sample->empty) == PATTERN_WIN_LENGTH) {
        sample->family = STAND_INS;
    }
    struct shape_board *board = &families[sample->family].board;
    ttt_shape_board_load(board, sample->empty);
    struct lesson lessons[MAX_BOXES];
    int scores[MAX_BOXES];
    for (; *text == ' ' && board->free_count > 0; sample->count++) {
        const int box = read_number(&text, 0, board->box_count - 1);
        const int best_box = read_number(&text, TTT_NO_BOX, board->box_count - 1);
        scores[sample->count] = read_number(&text, -WON, WON);
        lessons[sample->count] = (struct lesson){(int16_t)box, (int16_t)best_box, -1};
        if (outlook_at(board, box)->aspects == 0) {
            fail("a game takes a box twice");
        }
        ttt_shape_board_play(board, box);
    }
    sample->lessons = allocate((size_t)sample->count + 1, sizeof *lessons);
    memcpy(sample->lessons, lessons, (size_t)sample->count * sizeof *lessons);
    label(sample, board, scores);
}

struct samples samples_read(FILE *games)
{
    struct samples samples = {
        .at = allocate(MAX_SAMPLES, sizeof *samples.at), .family_count = 1, .families = families};
    ttt_shape_board_prepare(&families[STAND_INS].board);
    families[STAND_INS].stands_in = true;
    for (char text[16 * MAX_BOXES];
         samples.count < MAX_SAMPLES && fgets(text, sizeof text, games) != NULL;) {
        read_game(text, &samples);
    }
    return samples;
}

/*
 * Fits the search's weights to games from play_games, and prints data/standard_weights.c.
 * Scores are fitted to how the games went, by TD(lambda), and promises to the moves that were
 * chosen, by softmax regression.
 *
 * Usage: fit_weights < GAMES
 */
#include "random.h"
#include "standard/search/fours.h"
#include "standard/search/search.h"

#include <math.h>
#include <stddef.h>
#include <stdio.h>
#include <stdlib.h>

enum { SIDE = 15, MAX_SAMPLES = 2000000, BATCH = 256, EPOCHS = 12, PROMISE_EPOCHS = 2 };
enum { TESTED_ONE_IN = 20 }; /* of the samples, held back to measure the fit */

static const float lambda = 0.75F;
static const float first_rate = 0.006F;

struct candidate {
    uint16_t profiles[SIDES];
    uint8_t nearness[SIDES];
};

/* A position that tactics do not decide, with its sides as MOVER and WAITER. */
struct sample {
    int16_t terms[SIDES][TERMS]; /* how many more of each than on the empty board */
    float chance;                /* of the mover winning */
    enum stance stance;
    int count;
    struct candidate *candidates; /* the chosen one first; none if the choice meant nothing */
};

/* As struct weights, but in natural units. */
struct model {
    float traits[TERMS][TRAITS];
    float hidden[HIDDEN_UNITS][SIDES * TRAITS];
    float bias[HIDDEN_UNITS];
    float output[HIDDEN_UNITS];
    float promise[STANCES][SIDES][TERMS];
    float follow_up[STANCES][SIDES][FORCES][NEARNESSES];
};

enum { WEIGHTS = sizeof(struct model) / sizeof(float), TRAIT_WEIGHTS = TERMS * TRAITS };

static union {
    struct model as;
    float at[WEIGHTS];
} fitted, rounded, slopes;

static float term_scales[TERMS]; /* common terms need finer steps */
static struct sample *samples;
static int sample_count;
static struct shape_board board;
static struct order order;

static float logistic(float x)
{
    return 1 / (1 + expf(-x));
}

static void count_terms(int side, int sign, int16_t terms[TERMS])
{
    for (int box = 0; box < board.box_count; box++) {
        const struct profile *profile = profile_at(&board, side, box);
        for (int i = 0; i < profile->term_count; i++) {
            terms[profile->terms[i]] = (int16_t)(terms[profile->terms[i]] + sign);
        }
    }
}

static void list_candidates(struct sample *sample, const int last[SIDES], int chosen)
{
    struct move moves[MAX_BOXES + 1];
    const int count = ttt_order_list(&order, &board, last, moves);
    for (int i = 0; i < count; i++) {
        moves[i].promise = moves[i].box == chosen;
    }
    if (count < 2 || move_pick(moves, count, 0) != chosen) {
        return;
    }
    sample->candidates = malloc((size_t)count * sizeof *sample->candidates);
    sample->count = sample->candidates != NULL ? count : 0;
    for (int i = 0; i < sample->count; i++) {
        for (int role = MOVER; role <= WAITER; role++) {
            const struct profile *profile = profile_at(&board, board.mover ^ role, moves[i].box);
            sample->candidates[i].profiles[role] = (uint16_t)(profile - board.profiles.at);
            sample->candidates[i].nearness[role] =
                (uint8_t)nearness_of(&order, moves[i].box, last[role]);
        }
    }
}

static bool read_number(char **cursor, long least, long most, int *number)
{
    const char *start = *cursor;
    const long value = strtol(start, cursor, 10);
    *number = (int)value;
    return *cursor != start && least <= value && value <= most;
}

static void learn_game(char *text, const struct ttt_game *empty)
{
    int line[SIDES + MAX_BOXES] = {TTT_NO_BOX, TTT_NO_BOX};
    int *boxes = line + SIDES;
    int scores[MAX_BOXES];
    float chances[MAX_BOXES + 1];
    int count = 0;
    while (count < SIDE * SIDE && read_number(&text, 0, SIDE * SIDE - 1, &boxes[count]) &&
           read_number(&text, -INT16_MAX, INT16_MAX, &scores[count])) {
        count++;
    }
    /* Later searches saw further, so each position inherits most of what the next one knew. */
    for (int i = count - 1; i >= 0; i--) {
        const float own = logistic((float)clamp(scores[i], 20 * SCORE_SCALE) / SCORE_SCALE);
        chances[i] = i == count - 1 ? own : own + lambda * (1 - chances[i + 1] - own);
    }
    ttt_shape_board_load(&board, empty);
    struct sample blank = {0};
    count_terms(0, -1, blank.terms[MOVER]);
    count_terms(1, -1, blank.terms[WAITER]);
    for (int i = 0; i < count && sample_count < MAX_SAMPLES; i++) {
        struct budget budget = budget_make(NULL, NULL);
        if (scores[i] < WON && !has_force(&board, 0, WINS) && !has_force(&board, 1, WINS) &&
            ttt_fours_find_win(&board, &budget) == 0) {
            struct sample *sample = &samples[sample_count++];
            *sample = blank;
            count_terms(board.mover, 1, sample->terms[MOVER]);
            count_terms(other(board.mover), 1, sample->terms[WAITER]);
            sample->chance = chances[i];
            sample->stance = stance_of(&board);
            list_candidates(sample, &line[i], scores[i] > -NEARLY_WON ? boxes[i] : TTT_NO_BOX);
        }
        ttt_shape_board_play(&board, boxes[i]);
    }
}

/* Backpropagation. Gives the squared error. */
static float add_score_slopes(const struct sample *sample)
{
    const struct model *model = &rounded.as;
    float traits[SIDES * TRAITS] = {0};
    for (int role = MOVER; role <= WAITER; role++) {
        for (int term = 0; term < TERMS; term++) {
            for (int i = 0; i < TRAITS; i++) {
                traits[role * TRAITS + i] +=
                    (float)sample->terms[role][term] * model->traits[term][i];
            }
        }
    }
    float units[HIDDEN_UNITS];
    float lead = 0;
    for (int unit = 0; unit < HIDDEN_UNITS; unit++) {
        float sum = model->bias[unit];
        for (int i = 0; i < SIDES * TRAITS; i++) {
            sum += traits[i] * model->hidden[unit][i];
        }
        units[unit] = fmaxf(sum, 0);
        lead += units[unit] * model->output[unit];
    }
    const float error = logistic(lead) - sample->chance;
    float trait_slopes[SIDES * TRAITS] = {0};
    for (int unit = 0; unit < HIDDEN_UNITS; unit++) {
        const float slope = units[unit] > 0 ? error * model->output[unit] : 0;
        slopes.as.output[unit] += error * units[unit];
        slopes.as.bias[unit] += slope;
        for (int i = 0; i < SIDES * TRAITS; i++) {
            slopes.as.hidden[unit][i] += slope * traits[i];
            trait_slopes[i] += slope * model->hidden[unit][i];
        }
    }
    for (int role = MOVER; role <= WAITER; role++) {
        for (int term = 0; term < TERMS; term++) {
            for (int i = 0; i < TRAITS; i++) {
                slopes.as.traits[term][i] +=
                    (float)sample->terms[role][term] * trait_slopes[role * TRAITS + i];
            }
        }
    }
    return error * error;
}

/* Adds `change` to each weight that counts for the candidate, and gives their sum. */
static float visit_promise(struct model *model, enum stance stance, struct candidate candidate,
                           float change)
{
    float sum = 0;
    for (int role = MOVER; role <= WAITER; role++) {
        const struct profile *profile = &board.profiles.at[candidate.profiles[role]];
        sum += model->follow_up[stance][role][profile->force][candidate.nearness[role]] += change;
        for (int i = 0; i < profile->term_count; i++) {
            sum += model->promise[stance][role][profile->terms[i]] += change;
        }
    }
    return sum;
}

/* Gives the cross-entropy. */
static float add_promise_slopes(const struct sample *sample)
{
    float odds[MAX_BOXES];
    float total = 0;
    for (int i = 0; i < sample->count; i++) {
        odds[i] = expf(visit_promise(&rounded.as, sample->stance, sample->candidates[i], 0));
        total += odds[i];
    }
    for (int i = 0; i < sample->count; i++) {
        visit_promise(&slopes.as, sample->stance, sample->candidates[i],
                      odds[i] / total - (float)(i == 0));
    }
    return sample->count > 0 ? logf(total / odds[0]) : 0;
}

static bool is_promise(int index)
{
    return (size_t)index >= offsetof(struct model, promise) / sizeof(float);
}

/* What stands for 1 in the weight as it is stored. */
static float unit_of(int index)
{
    if (index < TRAIT_WEIGHTS) {
        return TRAIT_ONE;
    }
    return is_promise(index) ? PROMISE_SCALE : WEIGHT_ONE;
}

static float scale_of(int index)
{
    return index < TRAIT_WEIGHTS ? term_scales[index / TRAITS] : 1;
}

/* One step of Adam with weight decay. Slopes are taken at the weights as they will be stored. */
static void step(bool promises, float rate)
{
    static float means[WEIGHTS];
    static float squares[WEIGHTS];
    for (int i = 0; i < WEIGHTS; i++) {
        if (is_promise(i) == promises) {
            const float limit = MAX_WEIGHT / unit_of(i);
            means[i] += 0.1F * (slopes.at[i] - means[i]);
            squares[i] += 0.005F * (slopes.at[i] * slopes.at[i] - squares[i]);
            fitted.at[i] -= rate * (scale_of(i) * means[i] / (sqrtf(squares[i]) + 0.01F) +
                                    (promises ? 0.002F : 0.05F) * fitted.at[i]);
            fitted.at[i] = fminf(fmaxf(fitted.at[i], -limit), limit);
            rounded.at[i] = rintf(fitted.at[i] * unit_of(i)) / unit_of(i);
        }
        slopes.at[i] = 0;
    }
}

static void fit(bool promises, int epochs, uint64_t *random)
{
    float (*const add_slopes)(const struct sample *) =
        promises ? add_promise_slopes : add_score_slopes;
    const int tested = sample_count / TESTED_ONE_IN;
    const int batches = epochs * (sample_count / BATCH);
    for (int left = batches; left > 0; left--) {
        for (int i = 0; i < BATCH; i++) {
            add_slopes(&samples[random_under(random, sample_count - tested)]);
        }
        step(promises, (promises ? 3.0F : 1.0F) * first_rate * (float)left / (float)batches);
    }
    double loss = 0;
    for (int i = sample_count - tested; i < sample_count; i++) {
        loss += add_slopes(&samples[i]);
    }
    fprintf(stderr, "%s: loss %.5f on %d of %d positions\n", promises ? "promises" : "scores",
            loss / tested, tested, sample_count);
}

static void start_weights(uint64_t *random)
{
    for (int term = 0; term < TERMS; term++) {
        double sum = 0;
        for (int i = 0; i < sample_count; i++) {
            sum += pow(samples[i].terms[WAITER][term], 2);
        }
        term_scales[term] = sum > 0 ? (float)(1 / (1 + sqrt(sum / sample_count))) : 0;
    }
    for (int i = 0; !is_promise(i); i++) {
        rounded.at[i] = fitted.at[i] = scale_of(i) * (float)(random_under(random, 201) - 100) / 400;
    }
}

/* Prints the next weights as an array of that shape, which ends with 0. */
static void print_array(const int *shape, int *index)
{
    printf("{");
    for (int i = 0; i < shape[0]; i++) {
        if (shape[1] > 0) {
            print_array(shape + 1, index);
        } else {
            printf("%s%ld", i > 0 && i % 16 == 0 ? "\n" : "",
                   lroundf(rounded.at[*index] * unit_of(*index)));
            ++*index;
        }
        const char *comma = shape[1] > 0 ? ",\n" : ",";
        printf("%s", i + 1 < shape[0] ? comma : "}");
    }
}

static void print_weights(void)
{
    static const struct {
        const char *name;
        int shape[5];
    } arrays[] = {
        {"traits", {TERMS, TRAITS}},
        {"hidden", {HIDDEN_UNITS, SIDES * TRAITS}},
        {"bias", {HIDDEN_UNITS}},
        {"output", {HIDDEN_UNITS}},
        {"promise", {STANCES, SIDES, TERMS}},
        {"follow_up", {STANCES, SIDES, FORCES, NEARNESSES}},
    };
    puts("/* The search's weights, as tools/fit_weights.c printed them. */\n"
         "#include \"standard/search/weights.h\"\n\n"
         "/* clang-format off */\nconst struct weights ttt_weights = {");
    int index = 0;
    for (size_t i = 0; i < sizeof arrays / sizeof arrays[0]; i++) {
        printf(".%s = ", arrays[i].name);
        print_array(arrays[i].shape, &index);
        puts(",");
    }
    puts("};");
}

int main(void)
{
    struct ttt_game *empty = NULL;
    samples = calloc(MAX_SAMPLES, sizeof *samples);
    if (samples == NULL || ttt_game_create(SIDE, SIDE, 5, TTT_SIDE_ONE, &empty) != TTT_OK) {
        fputs("fit_weights: out of memory\n", stderr);
        return EXIT_FAILURE;
    }
    ttt_shape_board_weigh(&board, &ttt_weights);
    ttt_shape_board_load(&board, empty);
    ttt_order_start(&order, &board, &ttt_weights);
    char text[16 * MAX_BOXES];
    while (fgets(text, sizeof text, stdin) != NULL) {
        learn_game(text, empty);
    }
    ttt_game_destroy(empty);
    if (sample_count < BATCH) {
        fputs("fit_weights: too few games on the standard input; play_games makes them\n", stderr);
        return EXIT_FAILURE;
    }
    uint64_t random = 1;
    start_weights(&random);
    fit(false, EPOCHS, &random);
    fit(true, PROMISE_EPOCHS, &random);
    print_weights();
    return fflush(stdout) == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}

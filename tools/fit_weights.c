/*
 * Fits the network to games from play_games, and prints data/standard_weights.c. It starts from the
 * weights that it was built with.
 *
 * Usage: fit_weights EPOCHS < GAMES
 */
#include "model.h"
#include "random.h"

#include <math.h>
#include <stddef.h>

enum { BATCH = 24, TESTED = 1000 }; /* games; the last ones are held back, to measure the fit */

static const float first_rate = 0.0012F;

#define INDEX_OF(member) (int)(offsetof(struct model, member) / sizeof(float))

enum { WEIGHTS = sizeof(struct model) / sizeof(float) };

_Static_assert(sizeof(struct weights) == WEIGHTS * sizeof(int16_t), "both have the same layout");

static const struct array {
    const char *name;
    int first;
    float one;
    float limit;
    int shape[5]; /* ends with 0 */
} arrays[] = {
    {"shape_traits", INDEX_OF(shape_traits), TRAIT_ONE, MAX_WEIGHT, {KINDS, SHAPES, SIDES, TRAITS}},
    {"pattern_traits", INDEX_OF(pattern_traits), TRAIT_ONE, MAX_WEIGHT, {PATTERNS, SIDES, TRAITS}},
    {"hidden", INDEX_OF(hidden), HIDDEN_ONE, INT16_MAX, {BOTH_TRAITS, HIDDEN_UNITS}},
    {"taste_shift", INDEX_OF(taste_shift), SHIFT_ONE, INT16_MAX, {HIDDEN_UNITS, BOTH_TRAITS}},
    {"taste_near",
     INDEX_OF(taste_near),
     TASTE_ONE,
     4 * TASTE_ONE,
     {SIDES, NEARNESSES, BOTH_TRAITS}},
    {"bias", INDEX_OF(bias), SUM_ONE, 4 * SUM_ONE, {KINDS, HIDDEN_UNITS}},
    {"output", INDEX_OF(output), WEIGHT_ONE, MAX_WEIGHT, {HIDDEN_UNITS}},
    {NULL, WEIGHTS, 0, 0, {0}},
};

/* Slopes are taken at the weights as they will be stored. */
static union {
    struct model as;
    float at[WEIGHTS];
} fitted, stored, slopes;

static void store_weights(void)
{
    for (const struct array *array = arrays; array->name != NULL; array++) {
        for (int i = array->first; i < array[1].first; i++) {
            stored.at[i] =
                rintf(fminf(fmaxf(fitted.at[i] * array->one, -array->limit), array->limit)) /
                array->one;
        }
    }
}

static void load_weights(void)
{
    static int16_t built[WEIGHTS];
    memcpy(built, &ttt_weights, sizeof built);
    for (const struct array *array = arrays; array->name != NULL; array++) {
        for (int i = array->first; i < array[1].first; i++) {
            fitted.at[i] = (float)built[i] / array->one;
        }
    }
    store_weights();
}

/* One step of Adam with weight decay. */
static void step(float rate)
{
    static float means[WEIGHTS];
    static float squares[WEIGHTS];
    for (int i = 0; i < WEIGHTS; i++) {
        means[i] += 0.1F * (slopes.at[i] - means[i]);
        squares[i] += 0.005F * (slopes.at[i] * slopes.at[i] - squares[i]);
        fitted.at[i] -= rate * (means[i] / (sqrtf(squares[i]) + 0.3F) + 0.02F * fitted.at[i]);
        slopes.at[i] = 0;
    }
    store_weights();
}

static void report(const char *when, const struct samples *samples)
{
    struct loss loss = {0};
    model_add_slopes(&stored.as, samples, &samples->at[samples->count - TESTED], TESTED, &slopes.as,
                     &loss);
    memset(&slopes, 0, sizeof slopes);
    fprintf(stderr,
            "%s, the loss on the games held back is %.5f for scores and %.4f for promises\n", when,
            loss.score / loss.scores, loss.promise / loss.promises);
}

static void fit(const struct samples *samples, long epochs)
{
    uint64_t random = 1;
    const long batches = epochs * (samples->count / BATCH);
    for (long left = batches; left > 0; left--) {
        struct sample batch[BATCH];
        for (int i = 0; i < BATCH; i++) {
            batch[i] = samples->at[random_under(&random, samples->count - TESTED)];
        }
        model_add_slopes(&stored.as, samples, batch, BATCH, &slopes.as, &(struct loss){0});
        step(first_rate * fminf((float)left / (float)batches, (float)(batches - left) / 300));
    }
}

/* Prints the next weights as an array of that shape. */
static void print_array(const int *shape, float one, int *index)
{
    printf("{");
    for (int i = 0; i < shape[0]; i++) {
        if (shape[1] > 0) {
            print_array(shape + 1, one, index);
        } else {
            printf("%s%ld", i > 0 && i % 16 == 0 ? "\n" : "", lroundf(stored.at[(*index)++] * one));
        }
        const char *comma = shape[1] > 0 ? ",\n" : ",";
        printf("%s", i + 1 < shape[0] ? comma : "}");
    }
}

static void print_weights(void)
{
    puts("/* The search's weights, as tools/fit_weights.c printed them. */\n"
         "#include \"standard/search/weights.h\"\n\n"
         "/* clang-format off */\nconst struct weights ttt_weights = {");
    int index = 0;
    for (const struct array *array = arrays; array->name != NULL; array++) {
        printf(".%s = ", array->name);
        print_array(array->shape, array->one, &index);
        puts(",");
    }
    puts("};");
}

int main(int argc, char **argv)
{
    const long epochs = argc == 2 ? strtol(argv[1], NULL, 10) : 0;
    const struct samples samples = epochs > 0 ? samples_read(stdin) : (struct samples){0};
    if (samples.count < 2 * TESTED) {
        fputs("usage: fit_weights EPOCHS < GAMES, with a few thousand games from play_games\n",
              stderr);
        return EXIT_FAILURE;
    }
    load_weights();
    report("Before", &samples);
    fit(&samples, epochs);
    report("After", &samples);
    print_weights();
    return fflush(stdout) == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}

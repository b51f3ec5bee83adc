/*
 * Fits the network to games from play_games, and prints data/standard_weights.c. Scores are fitted
 * to how the games went, and promises to the moves that were chosen, by softmax regression.
 *
 * Usage: fit_weights EPOCHS < GAMES
 */
#include "random.h"
#include "samples.h"

#include <math.h>
#include <stddef.h>

enum { BATCH = 256, TESTED = 20000 }; /* the first samples are held back, to measure the fit */

static const float first_rate = 0.003F;
static const float score_share = 4; /* of the loss, against 1 for the promises */

/* As struct weights, but in natural units. */
struct model {
    _Alignas(64) float traits[PATTERNS][BOTH_TRAITS];
    float hidden[HIDDEN_UNITS][BOTH_TRAITS];
    float taste_shift[HIDDEN_UNITS][BOTH_TRAITS];
    float taste_near[SIDES][NEARNESSES][BOTH_TRAITS];
    float bias[HIDDEN_UNITS];
    float output[HIDDEN_UNITS];
    /* Added to those of the shape's patterns, so that rare ones learn too. */
    float shape_traits[SHAPES][BOTH_TRAITS];
};

#define INDEX_OF(member) (int)(offsetof(struct model, member) / sizeof(float))

enum { WEIGHTS = sizeof(struct model) / sizeof(float) };

static const struct array {
    const char *name;
    int first;
    float one;
    float limit;
    int shape[4]; /* ends with 0 */
} arrays[] = {
    {"traits", INDEX_OF(traits), TRAIT_ONE, MAX_WEIGHT, {PATTERNS, SIDES, TRAITS}},
    {"hidden", INDEX_OF(hidden), WEIGHT_ONE, MAX_WEIGHT, {HIDDEN_UNITS, BOTH_TRAITS}},
    {"taste_shift", INDEX_OF(taste_shift), SHIFT_ONE, INT16_MAX, {HIDDEN_UNITS, BOTH_TRAITS}},
    {"taste_near",
     INDEX_OF(taste_near),
     TASTE_ONE,
     4 * TASTE_ONE,
     {SIDES, NEARNESSES, BOTH_TRAITS}},
    {"bias", INDEX_OF(bias), WEIGHT_ONE, 4 * WEIGHT_ONE, {HIDDEN_UNITS}},
    {"output", INDEX_OF(output), WEIGHT_ONE, MAX_WEIGHT, {HIDDEN_UNITS}},
    {NULL, INDEX_OF(shape_traits), 0, 0, {0}},
};

/* Slopes are taken at the weights as they will be stored. */
static union {
    struct model as;
    float at[WEIGHTS];
} fitted, stored, slopes;

static struct patterns patterns;

/* The first layer, for one position. */
struct layer {
    _Alignas(64) float traits[BOXES][BOTH_TRAITS];
    float trait_slopes[BOXES][BOTH_TRAITS]; /* from the promises */
    float pool[BOTH_TRAITS];
    float pool_slopes[BOTH_TRAITS];
    uint16_t patterns[BOXES][DIRECTIONS][SIDES];
};

static struct layer empty; /* whose pool is taken off every other */

struct loss {
    double score;   /* squared error */
    double promise; /* cross-entropy */
};

static inline void add_scaled(float to[restrict BOTH_TRAITS],
                              const float from[restrict BOTH_TRAITS], float scale)
{
    for (int i = 0; i < BOTH_TRAITS; i++) {
        to[i] += scale * from[i];
    }
}

/* The waiter's patterns count with the halves of their row swapped. */
static inline void add_both(float *restrict to, const float *restrict from, int role)
{
    for (int i = 0; i < TRAITS; i++) {
        to[i] += from[role * TRAITS + i];
        to[TRAITS + i] += from[other(role) * TRAITS + i];
    }
}

static inline float dot(const float a[BOTH_TRAITS], const float b[BOTH_TRAITS])
{
    float sum = 0;
    for (int i = 0; i < BOTH_TRAITS; i++) {
        sum += a[i] * b[i];
    }
    return sum;
}

static void run_layer(struct layer *layer, const struct sample *sample)
{
    samples_find_patterns(sample, layer->patterns);
    float pool[BOTH_TRAITS] = {0};
    for (int box = 0; box < BOXES; box++) {
        float sums[BOTH_TRAITS] = {0};
        for (int direction = 0; direction < DIRECTIONS; direction++) {
            add_both(sums, stored.as.traits[layer->patterns[box][direction][MOVER]], MOVER);
            add_both(sums, stored.as.traits[layer->patterns[box][direction][WAITER]], WAITER);
        }
        for (int i = 0; i < BOTH_TRAITS; i++) {
            layer->traits[box][i] = fminf(fmaxf(sums[i], 0), (float)MAX_TRAIT / TRAIT_ONE);
            pool[i] += layer->traits[box][i] / POOL_DIVISOR;
        }
    }
    memcpy(layer->pool, pool, sizeof pool);
    memset(layer->pool_slopes, 0, sizeof layer->pool_slopes);
}

static void add_layer_slopes(struct layer *layer)
{
    for (int box = 0; box < BOXES; box++) {
        float sums[BOTH_TRAITS];
        for (int i = 0; i < BOTH_TRAITS; i++) {
            const float trait = layer->traits[box][i];
            const float slope = layer->trait_slopes[box][i] + layer->pool_slopes[i] / POOL_DIVISOR;
            sums[i] = trait > 0 && trait < (float)MAX_TRAIT / TRAIT_ONE ? slope : 0;
            layer->trait_slopes[box][i] = 0;
        }
        for (int direction = 0; direction < DIRECTIONS; direction++) {
            add_both(slopes.as.traits[layer->patterns[box][direction][MOVER]], sums, MOVER);
            add_both(slopes.as.traits[layer->patterns[box][direction][WAITER]], sums, WAITER);
        }
    }
}

/* Gives the cross-entropy. */
static float add_promise_slopes(struct layer *layer, const struct sample *sample,
                                const float taste[BOTH_TRAITS], float taste_slopes[BOTH_TRAITS])
{
    static _Alignas(64) float tastes[BOXES][BOTH_TRAITS];
    float odds[BOXES];
    float total = 0;
    for (int i = 0; i < sample->count; i++) {
        const struct candidate move = sample->candidates[i];
        memcpy(tastes[i], taste, sizeof tastes[i]);
        add_scaled(tastes[i], stored.as.taste_near[MOVER][move.nearness[MOVER]], 1);
        add_scaled(tastes[i], stored.as.taste_near[WAITER][move.nearness[WAITER]], 1);
        total += odds[i] = expf(fminf(fmaxf(dot(tastes[i], layer->traits[move.box]), -40), 40));
    }
    for (int i = 0; i < sample->count; i++) {
        const struct candidate move = sample->candidates[i];
        const float error = odds[i] / total - (float)(i == 0);
        add_scaled(layer->trait_slopes[move.box], tastes[i], error);
        add_scaled(taste_slopes, layer->traits[move.box], error);
        add_scaled(slopes.as.taste_near[MOVER][move.nearness[MOVER]], layer->traits[move.box],
                   error);
        add_scaled(slopes.as.taste_near[WAITER][move.nearness[WAITER]], layer->traits[move.box],
                   error);
    }
    return sample->count > 0 ? logf(total / odds[0]) : 0;
}

/* Backpropagation. */
static void add_slopes(const struct sample *sample, struct loss *loss)
{
    static struct layer layer;
    const struct model *model = &stored.as;
    run_layer(&layer, sample);
    add_scaled(layer.pool, empty.pool, -1);
    float units[HIDDEN_UNITS];
    float taste[BOTH_TRAITS] = {0};
    float lead = 0;
    for (int unit = 0; unit < HIDDEN_UNITS; unit++) {
        const float sum = model->bias[unit] + dot(layer.pool, model->hidden[unit]);
        units[unit] = fminf(fmaxf(sum, 0), (float)INT16_MAX / UNIT_ONE);
        lead += units[unit] * model->output[unit];
        add_scaled(taste, model->taste_shift[unit], units[unit]);
    }
    const float error = 1 / (1 + expf(-fmaxf(lead, -40))) - sample->chance;
    float taste_slopes[BOTH_TRAITS] = {0};
    loss->score += error * error;
    loss->promise += add_promise_slopes(&layer, sample, taste, taste_slopes);
    for (int unit = 0; unit < HIDDEN_UNITS; unit++) {
        if (units[unit] > 0) {
            const float slope = score_share * error * model->output[unit] +
                                dot(taste_slopes, model->taste_shift[unit]);
            slopes.as.output[unit] += score_share * error * units[unit];
            slopes.as.bias[unit] += slope;
            add_scaled(slopes.as.taste_shift[unit], taste_slopes, units[unit]);
            add_scaled(slopes.as.hidden[unit], layer.pool, slope);
            add_scaled(layer.pool_slopes, model->hidden[unit], slope);
        }
    }
    add_layer_slopes(&layer);
    add_scaled(empty.pool_slopes, layer.pool_slopes, -1);
}

static void store_weights(void)
{
    stored = fitted;
    for (int pattern = 1; pattern < PATTERNS; pattern++) {
        add_scaled(stored.as.traits[pattern], fitted.as.shape_traits[patterns.shape_of[pattern]],
                   1);
    }
    memset(stored.as.traits[0], 0, sizeof stored.as.traits[0]); /* a taken box has no traits */
    for (const struct array *array = arrays; array->name != NULL; array++) {
        for (int i = array->first; i < array[1].first; i++) {
            stored.at[i] =
                rintf(fminf(fmaxf(stored.at[i] * array->one, -array->limit), array->limit)) /
                array->one;
        }
    }
    run_layer(&empty, &(struct sample){0});
}

/* One step of Adam with weight decay. */
static void step(float rate)
{
    static float means[WEIGHTS];
    static float squares[WEIGHTS];
    add_layer_slopes(&empty);
    for (int pattern = 1; pattern < PATTERNS; pattern++) {
        add_scaled(slopes.as.shape_traits[patterns.shape_of[pattern]], slopes.as.traits[pattern],
                   1);
    }
    for (int i = 0; i < WEIGHTS; i++) {
        means[i] += 0.1F * (slopes.at[i] - means[i]);
        squares[i] += 0.005F * (slopes.at[i] * slopes.at[i] - squares[i]);
        fitted.at[i] -= rate * (means[i] / (sqrtf(squares[i]) + 0.1F) + 0.02F * fitted.at[i]);
        slopes.at[i] = 0;
    }
    store_weights();
}

static void fit(struct samples samples, long epochs)
{
    uint64_t random = 1;
    for (int i = INDEX_OF(hidden); i < WEIGHTS; i++) {
        fitted.at[i] = (float)(random_under(&random, 201) - 100) / 1000;
    }
    store_weights();
    const long batches = epochs * (samples.count / BATCH);
    struct loss loss = {0};
    for (long left = batches; left > 0; left--) {
        for (int i = 0; i < BATCH; i++) {
            add_slopes(&samples.at[TESTED + random_under(&random, samples.count - TESTED)], &loss);
        }
        step(first_rate * fminf((float)left / (float)batches, (float)(batches - left) / 300));
    }
    loss = (struct loss){0};
    for (int i = 0; i < TESTED; i++) {
        add_slopes(&samples.at[i], &loss);
    }
    fprintf(stderr,
            "%d positions; on those held back, the loss is %.5f for scores and %.4f for promises\n",
            samples.count, loss.score / TESTED, loss.promise / TESTED);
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
    ttt_patterns_make(&patterns);
    fit(samples, epochs);
    print_weights();
    return fflush(stdout) == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}

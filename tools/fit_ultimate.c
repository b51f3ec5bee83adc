/*
 * Fits the network of the Ultimate expert, from random weights and by self-play alone, and prints
 * data/ultimate_weights.c. Each round plays games with the latest weights, labels the positions
 * by TD(lambda), and takes steps of Adam on the most recent ones. Usage: fit_ultimate [ROUNDS]
 */
#include "random.h"
#include "ultimate/mcts.h"
#include "ultimate/network.h"

#include <math.h>
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    DEFAULT_ROUNDS = 560,
    PLAYERS = 2,      /* threads */
    GAMES = 300,      /* for each of them in a round */
    FIRST_WORK = 200, /* for a move; it rises evenly over the rounds */
    LAST_WORK = 700,
    TREE_BYTES = 1 << 20,
    RANDOM_OPENING = 3,
    RANDOM_MOVE_ODDS = 12,
    WINDOW = 5000000, /* positions remembered */
    BATCH = 512,
    BATCHES = 1000, /* in a round */
    SYMMETRIES = 8,
    ROWS = FEATURES + STAGES /* of weights: those of the inputs, and then of the outputs */
};

static const float lambda = 0.7F;
static const float first_rate = 0.002F;

struct sample {
    struct ultimate_board board;
    float value; /* for the mover */
};

struct player {
    const struct network *network;
    uint64_t random;
    uint64_t work;
    int count;
    struct sample samples[GAMES * MOVES];
};

struct fit {
    struct network network;
    _Alignas(64) float weights[ROWS][HIDDEN];
    float slopes[ROWS][HIDDEN];
    float mean_slopes[ROWS][HIDDEN];
    float mean_squares[ROWS][HIDDEN];
    uint16_t turned[SYMMETRIES][ALL_CELLS + 1];
    uint64_t random;
    int seen;
    struct sample window[WINDOW];
    struct player players[PLAYERS];
};

static void require(bool holds, const char *complaint)
{
    if (!holds) {
        fprintf(stderr, "fit_ultimate: %s\n", complaint);
        exit(EXIT_FAILURE);
    }
}

static void play_game(struct player *player, struct mcts *mcts)
{
    struct sample *samples = &player->samples[player->count];
    bool learns_from_next[MOVES];
    int length = 0;
    struct ultimate_board board = ultimate_empty_board();
    while (ultimate_result(&board) == TTT_PLAYING && !ultimate_can_win_now(&board)) {
        struct budget budget = budget_make(NULL, NULL);
        budget_allow(&budget, player->work);
        struct mcts_answer answer;
        require(ttt_mcts_search(mcts, &board, &budget, &answer) == TTT_OK, "out of memory");
        int move = answer.move;
        if (length < RANDOM_OPENING || random_one_in(&player->random, RANDOM_MOVE_ODDS)) {
            uint8_t moves[MOVES];
            move = moves[random_under(&player->random, ttt_ultimate_moves(&board, moves))];
        }
        learns_from_next[length] = move == answer.move && !answer.is_proven;
        samples[length++] = (struct sample){board, (float)answer.value / MCTS_SURE};
        ultimate_play(&board, move);
    }
    for (int i = length - 2; i >= 0; i--) {
        if (learns_from_next[i]) {
            samples[i].value = (1 - lambda) * samples[i].value - lambda * samples[i + 1].value;
        }
    }
    player->count += length;
}

static void *play_games(void *context)
{
    struct player *player = context;
    struct mcts mcts = {0};
    ttt_mcts_reset(&mcts, TREE_BYTES);
    mcts.network = player->network;
    player->count = 0;
    for (int game = 0; game < GAMES; game++) {
        play_game(player, &mcts);
    }
    ttt_mcts_reset(&mcts, 0);
    return NULL;
}

/* The three bits of a symmetry mirror the columns, mirror the rows, and swap the two. */
static int turn_cell(int cell, int symmetry)
{
    const int x = (symmetry & 1) != 0 ? 2 - cell % 3 : cell % 3;
    const int y = (symmetry & 2) != 0 ? 2 - cell / 3 : cell / 3;
    return (symmetry & 4) != 0 ? x * 3 + y : y * 3 + x;
}

static struct ultimate_board turn_board(const struct ultimate_board *board, const uint16_t turned[])
{
    struct ultimate_board result = *board;
    for (int side = 0; side < SIDES; side++) {
        for (int small_board = 0; small_board < CELLS; small_board++) {
            result.marks[side][ttt_ultimate_lowest[turned[1 << small_board]]] =
                turned[board->marks[side][small_board]];
        }
        result.won[side] = turned[board->won[side]];
    }
    result.closed = turned[board->closed];
    if (board->sent_to != ANY_SMALL_BOARD) {
        result.sent_to = ttt_ultimate_lowest[turned[1 << board->sent_to]];
    }
    return result;
}

static float confine(float x, float low, float high)
{
    x = x > low ? x : low;
    return x < high ? x : high;
}

static void add_row(float to[restrict HIDDEN], const float from[restrict HIDDEN])
{
    for (int i = 0; i < HIDDEN; i++) {
        to[i] += from[i];
    }
}

/* Backpropagation of the cross-entropy for one position. Returns the squared error. */
static float add_slopes(struct fit *fit, const struct ultimate_board *board, float value)
{
    int features[FEATURES];
    const int count = ttt_network_features(board, features);
    const int stage = FEATURES + network_stage(board);
    float units[HIDDEN] = {0};
    for (int i = 0; i < count; i++) {
        add_row(units, fit->weights[features[i]]);
    }
    float total = 0;
    for (int i = 0; i < HIDDEN; i++) {
        units[i] = confine(units[i], 0, 1);
        total += units[i] * units[i] * fit->weights[stage][i];
    }
    const float error = (float)network_squash((int)(total * SCORE_ONE)) / SCORE_ONE - value;
    float slopes[HIDDEN];
    for (int i = 0; i < HIDDEN; i++) {
        fit->slopes[stage][i] += error * units[i] * units[i];
        slopes[i] = (float)(units[i] < 1) * 2 * error * units[i] * fit->weights[stage][i];
    }
    for (int i = 0; i < count; i++) {
        add_row(fit->slopes[features[i]], slopes);
    }
    return error * error;
}

static float one_in_row(int row)
{
    return row < FEATURES ? HIDDEN_ONE : OUTPUT_ONE;
}

static void take_adam_step(struct fit *fit, float rate)
{
    for (int row = 0; row < ROWS; row++) {
        const float limit = MAX_WEIGHT / one_in_row(row);
        for (int i = 0; i < HIDDEN; i++) {
            const float slope = fit->slopes[row][i] + 1e-3F * fit->weights[row][i];
            float *mean = &fit->mean_slopes[row][i];
            float *square = &fit->mean_squares[row][i];
            *mean += (slope - *mean) / 10;
            *square += (slope * slope + 1e-6F - *square) / 200;
            fit->weights[row][i] =
                confine(fit->weights[row][i] - rate * *mean / sqrtf(*square), -limit, limit);
        }
    }
    memset(fit->slopes, 0, sizeof fit->slopes);
}

/* Returns the mean squared error. */
static float train(struct fit *fit, float rate)
{
    const int known = fit->seen < WINDOW ? fit->seen : WINDOW;
    float errors = 0;
    for (int step = 0; step < BATCHES; step++) {
        struct sample batch[BATCH];
        for (int i = 0; i < BATCH; i++) { /* from the later half, as the first games are poor */
            const int age =
                random_under(&fit->random, known < fit->seen / 2 ? known : fit->seen / 2);
            batch[i] = fit->window[(fit->seen - 1 - age) % WINDOW];
        }
        for (int i = 0; i < BATCH; i++) {
            const struct ultimate_board board =
                turn_board(&batch[i].board, fit->turned[i % SYMMETRIES]);
            errors += add_slopes(fit, &board, batch[i].value);
        }
        take_adam_step(fit, rate);
    }
    return errors / (BATCHES * BATCH);
}

static void round_weights(struct fit *fit)
{
    for (int row = 0; row < ROWS; row++) {
        int16_t *to =
            row < FEATURES ? fit->network.input[row] : fit->network.output[row - FEATURES];
        for (int i = 0; i < HIDDEN; i++) {
            to[i] = (int16_t)lroundf(fit->weights[row][i] * one_in_row(row));
        }
    }
}

static void start(struct fit *fit)
{
    for (int symmetry = 0; symmetry < SYMMETRIES; symmetry++) {
        for (unsigned set = 1; set <= ALL_CELLS; set++) {
            const int cell = turn_cell(ttt_ultimate_lowest[set], symmetry);
            fit->turned[symmetry][set] =
                (uint16_t)(fit->turned[symmetry][set & (set - 1)] | 1 << cell);
        }
    }
    for (int row = 0; row < ROWS; row++) {
        for (int i = 0; i < HIDDEN; i++) {
            fit->weights[row][i] = (float)(random_under(&fit->random, 201) - 95) / 1500;
        }
    }
    round_weights(fit);
}

/* The threads play with the last round's weights, while this one trains on the earlier games. */
static void run_round(struct fit *fit, int round, int rounds)
{
    pthread_t threads[PLAYERS];
    for (int i = 0; i < PLAYERS; i++) {
        struct player *player = &fit->players[i];
        player->network = &fit->network;
        player->random = random_next(&fit->random);
        const int work = FIRST_WORK + (LAST_WORK - FIRST_WORK) * round / rounds;
        player->work = (uint64_t)work;
        require(pthread_create(&threads[i], NULL, play_games, player) == 0, "no thread");
    }
    if (round > 0) {
        const float error = train(fit, first_rate * (float)(rounds - round) / (float)rounds);
        fprintf(stderr, "round %d: %d positions, mean squared error %.4f\n", round, fit->seen,
                (double)error);
    }
    for (int i = 0; i < PLAYERS; i++) {
        pthread_join(threads[i], NULL);
        for (int j = 0; j < fit->players[i].count; j++) {
            fit->window[fit->seen++ % WINDOW] = fit->players[i].samples[j];
        }
    }
    round_weights(fit);
}

static void print_row(const int16_t row[HIDDEN])
{
    int column = 0;
    for (int i = 0; i < HIDDEN; i++) {
        column += printf("%s%d%s", i == 0 ? "{" : "", row[i], i == HIDDEN - 1 ? "}," : ",");
        if (column > 92 || i == HIDDEN - 1) {
            putchar('\n');
            column = 0;
        }
    }
}

static void print_network(const struct network *network)
{
    puts("/* The weights of Ultimate's network, as tools/fit_ultimate.c printed them. */\n"
         "#include \"ultimate/network.h\"\n\n/* clang-format off */\n"
         "const struct network ttt_ultimate_network = {.input = {");
    for (int row = 0; row < FEATURES; row++) {
        print_row(network->input[row]);
    }
    puts("}, .output = {");
    for (int row = 0; row < STAGES; row++) {
        print_row(network->output[row]);
    }
    puts("}};\n/* clang-format on */");
}

int main(int argc, char **argv)
{
    const long rounds = argc > 1 ? strtol(argv[1], NULL, 10) : DEFAULT_ROUNDS;
    require(argc <= 2 && rounds >= 2 && rounds <= 10000,
            "give a number of rounds, from 2 to 10000");
    static struct fit whole;
    struct fit *fit = &whole;
    start(fit);
    for (int round = 0; round < rounds; round++) {
        run_round(fit, round, (int)rounds);
    }
    print_network(&fit->network);
    return EXIT_SUCCESS;
}

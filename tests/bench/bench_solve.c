/* `tictactoe solve` on each image of some positions, and the expert on 3x3. Usage: GAME */
#include "text.h"
#include "timer.h"

#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

enum { RUNS = 5, LONG_RUN_SECONDS = 2 }; /* a long run is not repeated */
enum { MIRROR_X = 1, MIRROR_Y = 2, TRANSPOSE = 4, IMAGES = 8 };

struct position {
    int width;
    int height;
    int win_length;
    const char *opening; /* X's first move, such as "b1", or NULL */
};

struct run {
    double cpu_seconds;
    double megabytes;
    char value[32];
};

static double seconds_of(struct timeval time)
{
    return (double)time.tv_sec + (double)time.tv_usec / 1e6;
}

static struct run solve(const char *game, struct position position, int image)
{
    const char *opening = position.opening != NULL ? position.opening : "a1";
    const int x =
        (image & MIRROR_X) != 0 ? position.width - 1 - (opening[0] - 'a') : opening[0] - 'a';
    const int y =
        (image & MIRROR_Y) != 0 ? position.height - 1 - (opening[1] - '1') : opening[1] - '1';
    const bool turns = (image & TRANSPOSE) != 0;
    const struct text board = text_format("%dx%d", turns ? position.height : position.width,
                                          turns ? position.width : position.height);
    const struct text win = text_format("%d", position.win_length);
    const struct text move = text_format("%c%d", 'a' + (turns ? y : x), 1 + (turns ? x : y));

    FILE *output = tmpfile();
    const pid_t child = fork();
    if (child == 0) {
        dup2(fileno(output), STDOUT_FILENO);
        execl(game, game, "solve", "--board", board.at, "--win", win.at,
              position.opening != NULL ? move.at : NULL, (char *)NULL);
        _exit(EXIT_FAILURE);
    }
    struct rusage usage;
    wait4(child, NULL, 0, &usage);
    struct run run = {seconds_of(usage.ru_utime) + seconds_of(usage.ru_stime),
                      (double)usage.ru_maxrss / 1024, ""};
    rewind(output);
    if (fscanf(output, "value: %31[^\n]", run.value) != 1) {
        exit(EXIT_FAILURE);
    }
    fclose(output);
    return run;
}

static int by_time(const void *a, const void *b)
{
    const double difference =
        ((const struct run *)a)->cpu_seconds - ((const struct run *)b)->cpu_seconds;
    return (difference > 0) - (difference < 0);
}

static struct run median_run(const char *game, struct position position, int image)
{
    struct run runs[RUNS];
    size_t count = 0;
    while (count < RUNS && (count == 0 || runs[0].cpu_seconds < LONG_RUN_SECONDS)) {
        runs[count++] = solve(game, position, image);
    }
    qsort(runs, count, sizeof runs[0], by_time);
    return runs[count / 2];
}

static void print_row(const char *game, struct position position)
{
    struct run runs[IMAGES];
    size_t count = 0;
    for (int image = 0; image < IMAGES; image++) {
        /* An empty board has one other image at most. */
        if (image == 0 || position.opening != NULL ||
            (image == TRANSPOSE && position.width != position.height)) {
            runs[count++] = median_run(game, position, image);
        }
    }
    qsort(runs, count, sizeof runs[0], by_time);
    const struct run *slowest = &runs[count - 1];
    printf("| %dx%d %s | %d | %s | %zu | %.4f | %.4f | %.0f |\n", position.width, position.height,
           position.opening != NULL ? position.opening : "", position.win_length, slowest->value,
           count, runs[0].cpu_seconds, slowest->cpu_seconds, slowest->megabytes);
    fflush(stdout);
}

/* The slowest reply in the positions up to `depth` moves on, each with a new ai. */
static double slowest_reply(struct ttt_game *game, int depth)
{
    struct ttt_ai *ai = NULL;
    int box = TTT_NO_BOX;
    const double start = timer_now();
    if (ttt_ai_create(1, &ai) != TTT_OK ||
        ttt_ai_choose(ai, game, TTT_EXPERT, NULL, NULL, &box) != TTT_OK) {
        exit(EXIT_FAILURE);
    }
    double slowest = timer_now() - start;
    ttt_ai_destroy(ai);
    for (box = 0; box < ttt_game_box_count(game) && depth > 0; box++) {
        if (ttt_game_play(game, box) == TTT_OK) {
            const double seconds = slowest_reply(game, depth - 1);
            slowest = seconds > slowest ? seconds : slowest;
            ttt_game_undo(game);
        }
    }
    return slowest;
}

int main(int argc, char **argv)
{
    static const struct position positions[] = {
        {3, 3, 3, NULL}, {4, 4, 3, NULL},  {4, 4, 4, NULL}, {5, 4, 4, NULL}, {6, 4, 4, NULL},
        {5, 5, 4, NULL}, {6, 5, 4, NULL},  {6, 6, 4, NULL}, {6, 6, 5, NULL}, {7, 4, 4, NULL},
        {7, 7, 5, NULL}, {8, 4, 4, NULL},  {8, 4, 4, "d2"}, {8, 7, 5, NULL}, {8, 7, 5, "d3"},
        {9, 4, 4, NULL}, {10, 4, 4, NULL}, {8, 8, 5, NULL}};
    struct ttt_game *game = NULL;
    if (argc != 2 || ttt_game_create(3, 3, 3, TTT_SIDE_ONE, &game) != TTT_OK) {
        fputs("usage: bench_solve GAME\n", stderr);
        return EXIT_FAILURE;
    }
    puts("| Position | K | Value | Images | Fastest, CPU s | Slowest | Memory, MB |\n"
         "|---|---|---|---|---|---|---|");
    for (size_t i = 0; i < COUNT_OF(positions); i++) {
        print_row(argv[1], positions[i]);
    }
    printf("\nThe expert's slowest reply on 3x3: %.2f ms\n\n", slowest_reply(game, 4) * 1000);
    ttt_game_destroy(game);
    return EXIT_SUCCESS;
}

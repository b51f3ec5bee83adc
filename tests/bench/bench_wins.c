/*
 * How many forced wins on 15x15 the prover finds in two seconds each, and their main lines in a
 * tenth more. Usage: FILE, whose every line ends with the moves to a position that the mover wins.
 */
#include "naive.h"
#include "testing.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

static enum ttt_signal stop_at(void *deadline, uint64_t work)
{
    (void)work;
    return clock() < *(const clock_t *)deadline ? TTT_GO_ON : TTT_MOVE_NOW;
}

struct score {
    int positions;
    int quick; /* proven in a tenth of a second */
    int in_a_second;
    int proven;
    int lines;
};

static void try_position(const char *moves, struct score *score)
{
    struct ttt_game *game = game_after(15, 15, 5, moves);
    struct ttt_ai *ai = ai_seeded(1);
    const enum ttt_side side = ttt_game_player(game)->currentPlayer;
    const clock_t start = clock();
    clock_t deadline = start + 2 * CLOCKS_PER_SEC;
    struct ttt_verdict verdict;
    score->positions++;
    if (ttt_ai_solve(ai, game, stop_at, &deadline, &verdict) == TTT_OK &&
        outcome_for(verdict.result, side) > 0) {
        score->proven++;
        score->quick += clock() - start < CLOCKS_PER_SEC / 10;
        score->in_a_second += clock() - start < CLOCKS_PER_SEC;
        deadline = clock() + CLOCKS_PER_SEC / 10;
        struct ttt_line line;
        score->lines +=
            ttt_ai_find_win(ai, game, side, TTT_MAX_BOXES, stop_at, &deadline, &line) == TTT_OK;
    }
    ttt_ai_destroy(ai);
    ttt_game_destroy(game);
}

int main(int argc, char **argv)
{
    FILE *file = argc == 2 ? fopen(argv[1], "r") : NULL;
    if (file == NULL) {
        fputs("usage: bench_wins FILE, which must be readable\n", stderr);
        return EXIT_FAILURE;
    }
    struct score score = {0};
    for (char line[2048]; fgets(line, sizeof line, file) != NULL;) {
        line[strcspn(line, "\r\n")] = '\0';
        const char *tab = strrchr(line, '\t');
        try_position(tab != NULL ? tab + 1 : line, &score);
    }
    fclose(file);
    printf("Of %d wins, %d are proven in 0.1 s, %d in 1 s and %d in 2 s, %d with a main line.\n",
           score.positions, score.quick, score.in_a_second, score.proven, score.lines);
    return EXIT_SUCCESS;
}

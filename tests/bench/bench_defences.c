/*
 * Gives every box that is accepted as a defence to the solver, for a second of CPU time, as
 * `solve --think 1` does on an idle machine. Usage: DEFENCES GAME [SEED], as in 200 "15 standard"
 */
#include "playing.h"
#include "puzzle.h"
#include "testing.h"

#include <stdio.h>
#include <time.h>

enum { SOLVE_BYTES = 240 << 20, GRADES = 5 /* at which defences are sought */ };

struct tally {
    int puzzles, accepted, lost;
};

static enum ttt_signal stop_at(void *deadline, __attribute__((unused)) uint64_t work)
{
    return clock() < *(const clock_t *)deadline ? TTT_GO_ON : TTT_MOVE_NOW;
}

static bool is_proven_lost(struct ttt_ai *ai, struct ttt_game *game, int box)
{
    const enum ttt_result loss = win_for(ttt_game_player(game)->nextPlayer);
    struct ttt_verdict verdict;
    ttt_ai_limit_memory(ai, SOLVE_BYTES);
    ttt_game_play(game, box);
    clock_t deadline = clock() + CLOCKS_PER_SEC;
    const enum ttt_status status = ttt_ai_solve(ai, game, stop_at, &deadline, &verdict);
    ttt_game_undo(game);
    return status == TTT_OK && verdict.result == loss;
}

static void try_every_box(struct ttt_ai *ai, struct match *match, const struct puzzle *puzzle,
                          struct tally *tally)
{
    for (int box = 0; box < ttt_game_box_count(match->game); box++) {
        struct puzzle_verdict verdict;
        if (puzzle_judge(ai, match, puzzle, box, (struct watcher){0}, &verdict) == TTT_OK &&
            verdict.mark == PUZZLE_RIGHT) {
            tally->accepted++;
            tally->lost += is_proven_lost(ai, match->game, box);
        }
    }
}

int main(int argc, char **argv)
{
    int wanted = 0;
    int seed = 1;
    if (argc < 3 || !text_to_int(argv[1], 1, INT32_MAX, &wanted) ||
        (argc > 3 && !text_to_int(argv[3], 0, INT32_MAX, &seed))) {
        return 2;
    }
    const struct settings settings = settings_for(argv[2], SEATING_FIRST, TTT_HARD);
    struct puzzle_maker maker = {.seed = (uint64_t)seed, .theme = THEME_DEFEND};
    struct ttt_ai *ai = ai_seeded(1);
    struct match match = {0};
    struct puzzle puzzle;
    struct tally tally = {0};
    for (int made = 0;
         tally.accepted < wanted && puzzle_make(&maker, ai, &settings, MIN_GRADE + made % GRADES,
                                                (struct watcher){0}, &match, &puzzle) == TTT_OK;
         made++) {
        if (puzzle.task == TASK_DEFEND) {
            tally.puzzles++;
            try_every_box(ai, &match, &puzzle, &tally);
            printf("%d puzzles, %d boxes accepted, %d of them proven lost\n", tally.puzzles,
                   tally.accepted, tally.lost);
            fflush(stdout);
        }
    }
    match_release(&match);
    ttt_ai_destroy(ai);
    return 0;
}

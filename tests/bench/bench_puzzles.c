/*
 * Makes puzzles at every grade, and times them and the verdicts on their moves, in CPU time.
 * Usage: [PUZZLES] [GAME] [THEME], where GAME is such as "15 standard"
 */
#include "naive.h"
#include "playing.h"
#include "puzzle.h"
#include "testing.h"
#include "theme_check.h"

#include <stdio.h>
#include <stdlib.h>
#include <time.h>

enum { MAX_PUZZLES = 1000, MAX_TIMES = 16 * MAX_PUZZLES };

struct times {
    size_t count;
    double at[MAX_TIMES];
};

struct tally {
    struct times waits, verdicts;
    int defences, on_grade, unproven, checked, wrong, on_theme;
    int set[MAX_GRADE + 1], solved_by_hard[MAX_GRADE + 1];
};

static struct ttt_ai *ai;

static void note_time(struct times *times, clock_t start)
{
    if (times->count < MAX_TIMES) {
        times->at[times->count++] = (double)(clock() - start) / CLOCKS_PER_SEC;
    }
}

static int compare_times(const void *a, const void *b)
{
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

static double percentile(struct times *times, size_t percent)
{
    qsort(times->at, times->count, sizeof times->at[0], compare_times);
    return times->at[(times->count - 1) * percent / 100];
}

static bool is_in_reach(const struct ttt_game *game)
{
    int open = 0;
    for (int box = 0; box < ttt_game_box_count(game); box++) {
        open += ttt_game_boxes(game)[box].value == TTT_FREE &&
                ttt_game_block_winner(game, box) == TTT_PLAYING;
    }
    return open <= 9;
}

/* The mark that the naive minimax gives. A win faster than the task's gets none. */
static int true_mark(struct ttt_game *game, const struct puzzle *puzzle, int box)
{
    const struct truth truth = naive_after(game, box);
    const int outcome = outcome_for(truth.result, ttt_game_player(game)->currentPlayer);
    const int moves = 1 + truth.moves_left / 2;
    if (puzzle->task == TASK_DEFEND || outcome <= 0) {
        return puzzle->task == TASK_DEFEND && outcome >= 0 ? PUZZLE_RIGHT : PUZZLE_WRONG;
    }
    return moves < puzzle->moves ? -1 : moves == puzzle->moves ? PUZZLE_RIGHT : PUZZLE_SLOWER;
}

static struct puzzle_verdict judge(struct match *match, const struct puzzle *puzzle, int box,
                                   struct tally *tally)
{
    struct puzzle_verdict verdict = {.mark = PUZZLE_WRONG};
    const clock_t start = clock();
    tally->unproven +=
        puzzle_judge(ai, match, puzzle, box, (struct watcher){0}, &verdict) != TTT_OK;
    note_time(&tally->verdicts, start);
    if (is_in_reach(match->game)) {
        tally->checked++;
        tally->wrong += (int)verdict.mark != true_mark(match->game, puzzle, box);
    }
    return verdict;
}

/* Whether the level's moves solve it, or without a player, those of the solution. */
static bool solves(struct ttt_ai *player, enum ttt_level level, struct match *match,
                   struct puzzle puzzle, struct tally *tally)
{
    int box = puzzle.solution.boxes[0];
    if (player != NULL) {
        ttt_ai_choose(player, match->game, level, NULL, NULL, &box);
    }
    const struct puzzle_verdict verdict = judge(match, &puzzle, box, tally);
    if (verdict.mark != PUZZLE_RIGHT || verdict.line.length <= 1) {
        return verdict.mark == PUZZLE_RIGHT;
    }
    ttt_game_play(match->game, box);
    ttt_game_play(match->game, verdict.line.boxes[0]);
    puzzle.moves--;
    puzzle.solution.length = verdict.line.length - 1;
    for (int i = 0; i < puzzle.solution.length; i++) {
        puzzle.solution.boxes[i] = verdict.line.boxes[i + 1];
    }
    const bool is_solved = solves(player, level, match, puzzle, tally);
    ttt_game_undo(match->game);
    ttt_game_undo(match->game);
    return is_solved;
}

static void measure(const char *game, enum theme theme, int puzzles, struct tally *tally)
{
    const struct settings settings = settings_for(game, SEATING_FIRST, TTT_HARD);
    struct puzzle_maker maker = {.seed = 1, .theme = theme, .keeps_grade = true};
    struct ttt_ai *player = ai_seeded(1);
    struct match match = {0};
    for (int i = 0; i < puzzles; i++) {
        const int grade = MIN_GRADE + i % MAX_GRADE;
        struct puzzle puzzle;
        const clock_t start = clock();
        const enum ttt_status status =
            puzzle_make(&maker, ai, &settings, grade, (struct watcher){0}, &match, &puzzle);
        note_time(&tally->waits, start);
        if (status != TTT_OK) {
            tally->unproven++;
            maker.seed++;
            continue;
        }
        tally->defences += puzzle.task == TASK_DEFEND;
        tally->on_grade += puzzle.grade == grade;
        tally->on_theme +=
            (theme == THEME_ANY || puzzle.theme == theme) && shows_its_theme(ai, &match, &puzzle);
        tally->set[puzzle.grade]++;
        tally->wrong += !solves(NULL, TTT_HARD, &match, puzzle, tally);
        tally->solved_by_hard[puzzle.grade] += solves(player, TTT_HARD, &match, puzzle, tally);
        solves(player, TTT_EASY, &match, puzzle, tally);
    }
    match_release(&match);
    ttt_ai_destroy(player);
}

static void report(const char *game, struct tally *tally)
{
    printf("| %s | %.3f, %.3f | %.3f, %.3f | %d | %d of %d | %d | %d | %d |", game,
           percentile(&tally->waits, 50), percentile(&tally->waits, 95),
           percentile(&tally->verdicts, 95), percentile(&tally->verdicts, 100), tally->unproven,
           tally->wrong, tally->checked, tally->on_grade, tally->on_theme, tally->defences);
    for (int grade = MIN_GRADE; grade <= MAX_GRADE; grade++) {
        printf(" %d/%d", tally->solved_by_hard[grade], tally->set[grade]);
    }
    puts(" |");
    fflush(stdout);
}

int main(int argc, char **argv)
{
    static const char *const games[] = {"3 standard", "3 misere", "15 standard",
                                        "9 ultimate", "15 exact", "15 renju"};
    static struct tally tallies[COUNT_OF(games)];
    int puzzles = 200;
    if (argc > 1 && !text_to_int(argv[1], 1, MAX_PUZZLES, &puzzles)) {
        return 2;
    }
    ai = ai_seeded(1);
    puts("| Game | Wait: median, 95% | Verdict: 95%, longest | Unproven | Wrong | On grade | "
         "On theme | Defences | Solved by hard, by grade |\n|---|---|---|---|---|---|---|---|---|");
    for (size_t i = 0; i < (argc > 2 ? 1 : COUNT_OF(games)); i++) {
        const char *game = argc > 2 ? argv[2] : games[i];
        const struct settings settings = settings_for(game, SEATING_FIRST, TTT_HARD);
        enum theme theme = THEME_ANY;
        struct text error;
        if (argc > 3 && !theme_read(argv[3], &settings, &theme, &error)) {
            fprintf(stderr, "%s\n", error.at);
            return 2;
        }
        measure(game, theme, puzzles, &tallies[i]);
        report(game, &tallies[i]);
    }
    ttt_ai_destroy(ai);
    return 0;
}

/* The game with a long history, and the database's trials. Needs /proc. Usage: GAME FLOOR */
#include "console.h"
#include "files.h"
#include "playing.h"
#include "rows.h"
#include "timer.h"
#include "trials.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

enum { ROUNDS = 41, GAMES = 10000, ATTEMPTS_PER_GAME = 5, FOLDERS = 3 };
enum measure { FIRST_FRAME, LIST, RECORD, MEMORY, MEASURES };

static struct console console;

static void use_folder(const char *name)
{
    setenv("XDG_STATE_HOME", scratch_path(name).at, 1);
}

/* Random games of three kinds at four levels. One in twenty is unfinished. */
static void fill(int games)
{
    static const char *const kinds[] = {"3", "15", "9 ultimate"};
    struct database database = {0};
    struct text notice = {""};
    uint64_t seed = 1;
    database_begin_writing(&database);
    for (int i = 0; i < games; i++) {
        const struct settings settings =
            settings_for(kinds[i % 3], SEATING_FIRST, (enum ttt_level)(TTT_EASY + i % 4));
        struct match match = {0};
        match_start(&match, &settings);
        while (match_result(&match) == TTT_PLAYING && (i % 20 != 0 || match_turns(&match) < 2)) {
            seed = hash_number(seed, 1);
            match_play(&match, (int)(seed % (uint64_t)ttt_game_box_count(match.game)));
        }
        const time_t at = time(NULL) - games + i;
        rows_add_game(&database, (struct game_row){&match, seed & ~ID_OF_FRIEND, seed, at,
                                                   match_result(&match) != TTT_PLAYING});
        rows_add_searched(&database, match_key(&match));
        for (int attempt = 0; attempt < ATTEMPTS_PER_GAME; attempt++) {
            rows_add_grade(&database, &settings, 20 + attempt, at);
        }
        match_release(&match);
    }
    if (!database_end(&database, &notice)) {
        fprintf(stderr, "%s\n", notice.at);
        exit(EXIT_FAILURE);
    }
    database_tidy(&database);
    database_close(&database);
}

static double ms_until(const char *keys, const char *text)
{
    const double start = timer_now();
    console_send(&console, keys);
    if (!console_wait_for(&console, text, true)) {
        fprintf(stderr, "never saw '%s':\n%s", text, console_screen(&console));
        exit(EXIT_FAILURE);
    }
    return (timer_now() - start) * 1000;
}

/* The shell that starts it is not timed. */
static double launch(const char *command)
{
    console_stop(&console);
    const struct text gated = text_format("echo go; read -r _; exec %s", command);
    console_start(&console, (struct launch){gated.at, 80, 24});
    ms_until("", "go");
    return ms_until("\n", "Esc quit");
}

static double ms_to_open(const char *item, const char *text)
{
    const VTermPos at = console_find(&console, item);
    return ms_until(
        text_format("\033[<0;%d;%dM\033[<0;%d;%dm", at.col + 1, at.row + 1, at.col + 1, at.row + 1)
            .at,
        text);
}

static double ms_for_page(const char *game, const char *keys, const char *text)
{
    launch(game);
    ms_to_open("More...", "Your record");
    return ms_until(keys, text);
}

static double peak_megabytes(void)
{
    const char *status = read_file(text_format("/proc/%d/status", (int)console.pid).at);
    const char *peak = status != NULL ? strstr(status, "VmHWM:") : NULL;
    return peak != NULL ? strtod(peak + strlen("VmHWM:"), NULL) / 1024 : 0;
}

static int ascending(const void *a, const void *b)
{
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

static double median(double samples[ROUNDS])
{
    qsort(samples, ROUNDS, sizeof *samples, ascending);
    return samples[ROUNDS / 2];
}

/* The folders take turns, so that a busy machine slows them alike. */
static void measure(const char *game, const char *floor)
{
    static const int sizes[FOLDERS] = {0, GAMES, 10 * GAMES};
    static double samples[FOLDERS][MEASURES][ROUNDS];
    double floors[ROUNDS];
    for (int folder = 1; folder < FOLDERS; folder++) {
        use_folder(text_format("%d", folder).at);
        fill(sizes[folder]);
    }
    for (int round = 0; round < ROUNDS; round++) {
        floors[round] = launch(floor);
        for (int folder = 0; folder < FOLDERS; folder++) {
            use_folder(text_format(folder > 0 ? "%d" : "%d-%d", folder, round).at);
            samples[folder][FIRST_FRAME][round] = launch(game);
            ms_to_open("Play first", "X to move");
            ms_until("1879", "X wins");
            console_read(&console, 20); /* while it saves */
            samples[folder][MEMORY][round] = peak_megabytes();
            console_send(&console, "q");
            console_wait_for_end(&console);
            samples[folder][LIST][round] = ms_for_page(game, "j\r", "delete");
            samples[folder][RECORD][round] = ms_for_page(game, "jj\r", "Won  Lost");
        }
    }
    console_stop(&console);
    printf("The floor's first frame: %.2f ms\n\n", median(floors));
    puts("| Games | First frame, ms | List, ms | Record, ms | Memory, MB |\n|---|---|---|---|---|");
    for (int folder = 0; folder < FOLDERS; folder++) {
        printf("| %d | %.2f | %.1f | %.1f | %.1f |\n", sizes[folder],
               median(samples[folder][FIRST_FRAME]), median(samples[folder][LIST]),
               median(samples[folder][RECORD]), median(samples[folder][MEMORY]));
    }
}

int main(int argc, char **argv)
{
    char game[PATH_MAX];
    char floor[PATH_MAX];
    if (argc != 3 || realpath(argv[1], game) == NULL || realpath(argv[2], floor) == NULL ||
        scratch_enter(NULL) != 0) {
        fputs("usage: bench_history GAME FLOOR\n", stderr);
        return EXIT_FAILURE;
    }
    measure(game, floor);
    use_folder("trials");
    puts("\n| Trial | Lost, doubled or miscounted |\n|---|---|");
    printf("| 200 kills | %d |\n", trial_kills(200));
    printf("| 50 full disks | %d |\n", trial_full_disks(50));
    printf("| 3 programs, 40 games each | %d |\n", trial_programs(3, 40));
    return scratch_leave(NULL);
}

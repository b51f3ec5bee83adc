#include "trials.h"

#include "files.h"
#include "mistakes.h"
#include "playing.h"
#include "stats.h"
#include "store.h"
#include "testing.h"

#include <signal.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

enum { GAMES_ON_A_FULL_DISK = 3 };

/* A win, saved move by move. The score tells it from every other game. */
static void play_one(struct store *store, int number, int report)
{
    static const int boxes[] = {0, 3, 1, 4, 2};
    const struct settings settings = settings_default();
    struct match match = {0};
    struct text notice;
    match_start(&match, &settings);
    match.earlier_games[TTT_TIE] = number;
    for (size_t i = 0; i < COUNT_OF(boxes); i++) {
        match_play(&match, boxes[i]);
        store_save(store, &match, (struct change){.other_game = i == 0, .moves = true}, &notice);
    }
    mistakes_add(&store->archive, &match, &(struct ttt_line){2, {1, 3}}, &(struct ttt_line){0}, 0);
    match_release(&match);
    if (report >= 0 && write(report, "!", 1) != 1) {
        _exit(EXIT_FAILURE);
    }
}

static void limit_files(rlim_t bytes)
{
    struct rlimit limit;
    getrlimit(RLIMIT_FSIZE, &limit);
    limit.rlim_cur = bytes < limit.rlim_max ? bytes : limit.rlim_max;
    signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &limit);
}

static void start_program(int first, int games, rlim_t room)
{
    if (fork() == 0) {
        struct store store = {0};
        store_open(&store, &(struct text){""});
        limit_files(room);
        for (int game = 0; game < games; game++) {
            play_one(&store, first + game, -1);
            writer_settle(&store.archive.writer);
        }
        limit_files(RLIM_INFINITY);
        _exit(store_close(&store, stderr) ? EXIT_SUCCESS : EXIT_FAILURE);
    }
}

static int count_faults(int at_least, int at_most)
{
    static struct stats stats;
    stats_read(&(struct archive){0}, &stats);
    const int counted = stats.count > 0 ? stats.rows[0].unaided[TTT_ONE_WINS] : 0;
    const int finished = ask_database("SELECT count(*) FROM games WHERE stage = 'finished'");
    const int doubled = ask_database("SELECT count(*) - count(DISTINCT id) FROM games");
    const int apart = ask_database("SELECT (SELECT count(*) FROM mistakes) - 2 * count(*) "
                                   "FROM searched");
    const int damaged =
        ask_database("SELECT count(*) FROM pragma_integrity_check WHERE integrity_check != 'ok'");
    return (finished < at_least ? at_least - finished : 0) +
           (finished > at_most ? finished - at_most : 0) + abs(counted - finished) + doubled +
           abs(apart) + damaged;
}

/* It has no thread, so a game that it has reported is one that it has stored. */
static void play_until_killed(int report)
{
    struct store store = {.keeps_recent = true};
    for (int game = 0; game < 1000; game++) {
        play_one(&store, game, report);
    }
    _exit(EXIT_FAILURE);
}

int trial_kills(int kills)
{
    int faults = 0;
    for (int i = 0; i < kills; i++) {
        int reported = ask_database("SELECT count(*) FROM games WHERE stage = 'finished'");
        int ends[2];
        char byte = 0;
        assert_int_equal(pipe(ends), 0);
        const pid_t program = fork();
        assert_true(program >= 0);
        if (program == 0) {
            play_until_killed(ends[1]);
        }
        close(ends[1]);
        nanosleep(&(struct timespec){.tv_nsec = (long)(hash_number(1, (uint64_t)i) % 40000000)},
                  NULL);
        kill(program, SIGKILL);
        waitpid(program, NULL, 0);
        while (read(ends[0], &byte, 1) == 1) {
            reported++;
        }
        close(ends[0]);
        faults += count_faults(reported, reported + 1);
    }
    return faults;
}

int trial_full_disks(int disks)
{
    const int before = ask_database("SELECT count(*) FROM games WHERE stage = 'finished'");
    for (int i = 0; i < disks; i++) {
        start_program(i * GAMES_ON_A_FULL_DISK, GAMES_ON_A_FULL_DISK,
                      hash_number(2, (uint64_t)i) % 90000);
        wait(NULL);
    }
    const int all = before + disks * GAMES_ON_A_FULL_DISK;
    return count_faults(all, all);
}

int trial_programs(int programs, int games)
{
    const int before = ask_database("SELECT count(*) FROM games WHERE stage = 'finished'");
    for (int i = 0; i < programs; i++) {
        start_program(i * games, games, RLIM_INFINITY);
    }
    for (int i = 0; i < programs; i++) {
        wait(NULL);
    }
    return count_faults(before + programs * games, before + programs * games);
}

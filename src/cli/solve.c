/* Proves the value of a position, and prints it for people and scripts. */
#include "solve.h"

#include "hint.h"
#include "notation.h"
#include "position.h"
#include "timer.h"

#include <signal.h>
#include <unistd.h>

enum { TABLE_BYTES = 240 << 20 };

/* What the lines after the value may take, on top of the proof. */
static const double ESTIMATE_SECONDS = 0.1;
static const double MAIN_LINE_SECONDS = 1;

struct solving {
    const struct match *match;
    struct board board;
    struct ttt_game *game;
    struct ttt_ai *ai;
    struct timer timer;
    double started;
    bool reports_progress;
    int seconds_reported;
};

static volatile sig_atomic_t interrupted;

static void on_interrupt(int signal_number)
{
    (void)signal_number;
    interrupted = 1;
}

static enum ttt_signal watch(void *context, uint64_t work)
{
    struct solving *solving = context;
    const int seconds = (int)(timer_now() - solving->started);
    if (solving->reports_progress && seconds > solving->seconds_reported) {
        solving->seconds_reported = seconds;
        fprintf(stderr, "\rsolving: %d s, %5.0f million steps; Ctrl-C stops\r", seconds,
                (double)work / 1e6);
    }
    return interrupted ? TTT_MOVE_NOW : timer_poll(&solving->timer, work);
}

/* The result as it would be named if side one were X. */
static enum ttt_result by_marks(const struct solving *solving, enum ttt_result result)
{
    if (result != TTT_ONE_WINS && result != TTT_TWO_WINS) {
        return result;
    }
    return match_mark(solving->match, winner_in(result)) == 'X' ? TTT_ONE_WINS : TTT_TWO_WINS;
}

/* Prints "name: value" for the game as it stands. */
static enum ttt_status print_value(struct solving *solving, const char *name,
                                   struct ttt_verdict *verdict)
{
    static const char *const values[] = {"unknown", "X wins", "O wins", "tie"};
    *verdict = (struct ttt_verdict){.result = TTT_PLAYING, .best_box = TTT_NO_BOX};
    const enum ttt_status status =
        ttt_ai_solve(solving->ai, solving->game, watch, solving, verdict);
    if (solving->seconds_reported > 0) {
        fprintf(stderr, "\r%64s\r", "");
    }
    printf("%s: %s\n", name, values[by_marks(solving, verdict->result)]);
    fflush(stdout);
    return status;
}

/* Its words differ from those of a value, so that no script takes it for one. */
static void print_estimate(struct solving *solving)
{
    static const char *const leads[] = {
        [TTT_ONE_WINS] = "X is ahead", [TTT_TWO_WINS] = "O is ahead", [TTT_TIE] = "level"};
    struct timer timer = {.deadline = timer_now() + ESTIMATE_SECONDS};
    struct ttt_verdict guess;
    if (ttt_ai_judge(solving->ai, solving->game, timer_poll, &timer, &guess) == TTT_OK) {
        printf("estimate: %s\nguess: %s\n", leads[by_marks(solving, guess.result)],
               notation_name(solving->board, guess.best_box).at);
    }
}

/* Against the most stubborn defence. If that is not found in time, only its first move is known. */
static void print_main_line(struct solving *solving, struct ttt_verdict verdict)
{
    const double now = timer_now();
    struct timer timer = {.deadline = now + MAIN_LINE_SECONDS + (now - solving->started)};
    struct ttt_line win = {0};
    hint_find_win(solving->ai, solving->game, verdict, &timer, &win);
    printf("line: %s", notation_name(solving->board, verdict.best_box).at);
    for (int i = 1; i < win.length; i++) {
        printf(" %s", notation_name(solving->board, win.boxes[i]).at);
    }
    puts(win.length > 0 ? "" : " ...");
}

static enum ttt_status print_values(struct solving *solving, bool of_every_move)
{
    struct ttt_verdict verdict;
    enum ttt_status worst = print_value(solving, "value", &verdict);
    if (verdict.best_box != TTT_NO_BOX) {
        printf("best: %s\n", notation_name(solving->board, verdict.best_box).at);
    }
    if (!of_every_move && worst == TTT_UNPROVEN) {
        print_estimate(solving);
    } else if (!of_every_move && verdict.best_box != TTT_NO_BOX && verdict.result != TTT_TIE) {
        print_main_line(solving, verdict);
    }
    for (int box = 0; of_every_move && box < ttt_game_box_count(solving->game); box++) {
        if (ttt_game_play(solving->game, box) == TTT_OK) {
            const enum ttt_status status =
                print_value(solving, notation_name(solving->board, box).at, &verdict);
            worst = status != TTT_OK ? status : worst;
            ttt_game_undo(solving->game);
        }
    }
    return worst;
}

enum exit_status solve_run(const struct options *options)
{
    struct opened opened;
    struct text error;
    enum exit_status result = STATUS_OK;
    if (!position_from_options(options, &opened, &error, &result)) {
        return complain(result, error.at);
    }
    struct solving solving = {
        .match = &opened.match,
        .board = opened.match.settings.board,
        .game = opened.match.game,
        .started = timer_now(),
        .reports_progress = isatty(STDERR_FILENO) == 1,
    };
    solving.timer.deadline = solving.started + options->think_seconds;

    enum ttt_status status = ttt_ai_create(options->seed, &solving.ai);
    if (status == TTT_OK) {
        const struct sigaction stop = {.sa_handler = on_interrupt, .sa_flags = SA_RESTART};
        sigaction(SIGINT, &stop, NULL);
        ttt_ai_limit_memory(solving.ai, TABLE_BYTES);
        status = print_values(&solving, options->all);
    }
    ttt_ai_destroy(solving.ai);
    match_release(&opened.match);
    return status_for(status);
}

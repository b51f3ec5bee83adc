/*
 * Reviews seeded games between the fallible levels, and holds each reason to a naive check.
 * Usage: SIZE [GAMES] [show], where `show` prints each explanation with its board.
 */
#include "blame.h"
#include "coach.h"
#include "line_board.h"
#include "reason_check.h"
#include "sequel.h"
#include "testing.h"

#include <stdio.h>

static const double REVIEW_SECONDS = 0.3;

struct tally {
    int marks, proven, proven_with_reason;
    int findings[REASON_FITS_BOTH + 1];
    double slowest;
};

static void check_mark(struct match *match, const struct survey *history, int turn, bool shows,
                       struct tally *tally)
{
    const struct defence *defence = &history->defences[turn];
    struct ttt_line win = {0};
    for (; win.length < defence->moves && win.length < KEPT_WIN_MOVES; win.length++) {
        win.boxes[win.length] = defence->win[win.length];
    }
    const struct choice choice = {match_move_at(match, turn),
                                  coach_better_box(match, history, turn), &win};
    const struct text status = coach_review(match, history, turn);
    const bool is_proven = review_marks_is_proven_fault(match, history, turn);
    const int turns = match_turns(match);
    const double start = timer_now();
    struct reason reason;
    const bool is_found = coach_reason(match, history, turn, &reason);
    const double seconds = timer_now() - start;
    const struct text remark = is_found ? reason_tell(&reason) : sequel_tell(match, history, turn);
    match_seek(match, turn);
    const enum finding finding =
        is_found ? reason_check(match->game, choice, reason.fault.at, reason.remedy.at)
                 : REASON_HOLDS;
    tally->slowest = seconds > tally->slowest ? seconds : tally->slowest;
    tally->marks++;
    tally->proven += is_proven;
    tally->proven_with_reason += is_proven && is_found;
    tally->findings[finding] += is_found;
    if (shows || finding != REASON_HOLDS) {
        line_print_board(match, stdout);
        printf("%s\n%s%s\n\n", status.at, finding != REASON_HOLDS ? "FAILS: " : "", remark.at);
    }
    match_seek(match, turns);
}

static void review(const char *size, int seed, bool shows, struct tally *tally)
{
    static struct survey history;
    struct match match = reason_check_game(size, seed);
    struct ttt_ai *ai = ai_seeded(1);
    history = (struct survey){0};
    if (ttt_game_winner(match.game) != TTT_TIE) {
        blame_turning_point(&history, &match, (struct timer){.deadline = timer_now() + 1});
    }
    review_marks_study(&history, ai, &match,
                       (struct timer){.deadline = timer_now() + REVIEW_SECONDS});
    for (int turn = 0; turn < match_turns(&match); turn++) {
        if (coach_is_marked(&match, &history, turn)) {
            check_mark(&match, &history, turn, shows, tally);
        }
    }
    ttt_ai_destroy(ai);
    match_release(&match);
}

int main(int argc, char **argv)
{
    struct tally tally = {0};
    int games = 100;
    if (argc < 2 || (argc > 2 && !text_to_int(argv[2], 1, 10000, &games))) {
        return 2;
    }
    for (int seed = 0; seed < games; seed++) {
        review(argv[1], seed, argc > 3, &tally);
    }
    printf("| Marked moves | Reasons that hold | False | True of both | Proven faults with a reason "
           "| Slowest |\n|---|---|---|---|---|---|\n| %d | %d | %d | %d | %d of %d | %.1f ms |\n",
           tally.marks, tally.findings[REASON_HOLDS], tally.findings[REASON_IS_FALSE],
           tally.findings[REASON_FITS_BOTH], tally.proven_with_reason, tally.proven,
           tally.slowest * 1000);
    return 0;
}

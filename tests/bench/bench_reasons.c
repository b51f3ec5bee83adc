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
    int marks, mistakes, mistakes_with_reason, missed_wins, missed_wins_with_reason, too_long;
    int findings[REASON_FITS_BOTH + 1];
    double slowest;
};

static int rows_of(const char *text)
{
    int rows = 0;
    for (; *text != '\0'; rows++) {
        text_take_line(&text, 80);
    }
    return rows;
}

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
    const bool is_mistake = review_marks_is_mistake(match, history, turn) || defence->exists;
    const bool is_missed_win = !is_mistake && review_marks_passed_up_win(match, history, turn);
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
    tally->mistakes += is_mistake;
    tally->mistakes_with_reason += is_mistake && is_found;
    tally->missed_wins += is_missed_win;
    tally->missed_wins_with_reason += is_missed_win && is_found;
    tally->too_long += rows_of(status.at) + rows_of(remark.at) > 3;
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
    printf("Marked moves: %d, of which %d take over three rows\n", tally.marks, tally.too_long);
    printf("Reasons: %d hold, %d are false, %d fit both boxes; the slowest took %.0f ms\n",
           tally.findings[REASON_HOLDS], tally.findings[REASON_IS_FALSE],
           tally.findings[REASON_FITS_BOTH], tally.slowest * 1000);
    printf("With a reason: %d of %d proven mistakes, %d of %d missed wins\n",
           tally.mistakes_with_reason, tally.mistakes, tally.missed_wins_with_reason,
           tally.missed_wins);
    return 0;
}

/* Tries a defence with the cheap searches first, and keeps the long ones for a doubtful case. */
#include "puzzle_defence.h"

enum {
    SHORT_WIN = 3,         /* the moves of a win that is ruled out in no time */
    PLAYABLE_CHANCES = 25, /* above the review's lost game, as chances sink with a longer look */
    LIKELY_CHANCES = 45,   /* under a tie's, which may yet be proven */
    FIRM_CHANCES = 55      /* with so many, a hidden loss is too rare for the longest search */
};

/* Amounts of work. */
enum {
    FIRST_VIEW_WORK = 15000,
    SECOND_VIEW_WORK = 50000,
    LAST_VIEW_WORK = 160000,
    QUICK_PROOF_WORK = 60000,
    REFUTE_WORK = 1000000, /* for a proof to show in place of an estimate */
    DOUBT_WORK = 2000000
};

static const struct trial never_lost = {.hold = HOLD_FIRM, .chances = 50};

bool defence_is_likely(struct inquiry *inquiry)
{
    return inquiry_rate(inquiry, FIRST_VIEW_WORK).chances >= LIKELY_CHANCES;
}

/* In what follows the box has been played, so the rival is to move. */

static void estimate(struct inquiry *inquiry, uint64_t work, struct trial *trial)
{
    const struct ttt_rating reply = inquiry_rate(inquiry, work);
    const int chances = 100 - reply.chances;
    const bool is_firm = reply.proven || chances >= FIRM_CHANCES;
    if (!inquiry_goes_on(inquiry)) {
        *trial = (struct trial){.hold = HOLD_UNKNOWN};
    } else if (chances < PLAYABLE_CHANCES) {
        *trial = (struct trial){HOLD_HOPELESS, chances, {1, {reply.box}}};
    } else {
        *trial = (struct trial){.hold = is_firm ? HOLD_FIRM : HOLD_DOUBTFUL, .chances = chances};
    }
}

/* Whether the rival wins in so many moves. If so, that becomes the trial's result. */
static enum answer refute(struct inquiry *inquiry, int moves, uint64_t work, struct trial *trial)
{
    struct ttt_line line;
    const enum answer loses = inquiry_wins(inquiry, inquiry_mover(inquiry), moves, work, &line);
    if (loses == ANSWER_YES) {
        *trial = (struct trial){HOLD_LOST, 0, line};
    }
    return loses;
}

/* The last test of a box that looks good: a proof that it outlasts the threat. */
static void outlast(struct inquiry *inquiry, int threat, struct trial *trial)
{
    const enum answer loses = refute(inquiry, threat, UINT64_MAX, trial);
    if (loses != ANSWER_YES) {
        trial->hold = loses == ANSWER_NO ? HOLD_FIRM : HOLD_UNKNOWN;
    }
}

static struct trial try_played(struct inquiry *inquiry, int threat)
{
    struct trial trial = {.hold = HOLD_UNKNOWN};
    const enum ttt_result result = ttt_game_winner(inquiry->game);
    if (result != TTT_PLAYING) {
        return result == win_for(inquiry_mover(inquiry)) ? (struct trial){.hold = HOLD_LOST}
                                                         : never_lost;
    }
    if (refute(inquiry, SHORT_WIN, QUICK_PROOF_WORK, &trial) == ANSWER_YES) {
        return trial;
    }
    const enum answer loses = refute(inquiry, ANY_MOVES, QUICK_PROOF_WORK, &trial);
    if (loses != ANSWER_UNKNOWN) {
        return loses == ANSWER_YES ? trial : never_lost;
    }
    estimate(inquiry, FIRST_VIEW_WORK, &trial);
    if (trial.hold == HOLD_FIRM) {
        estimate(inquiry, SECOND_VIEW_WORK, &trial);
    }
    if (trial.hold == HOLD_FIRM) {
        outlast(inquiry, threat, &trial);
    }
    return trial;
}

static void settle_played(struct inquiry *inquiry, int threat, struct trial *trial)
{
    if (refute(inquiry, ANY_MOVES, REFUTE_WORK, trial) == ANSWER_YES) {
        return;
    }
    estimate(inquiry, trial->hold == HOLD_HOPELESS ? SECOND_VIEW_WORK : LAST_VIEW_WORK, trial);
    if (trial->hold == HOLD_HOPELESS && trial->chances > 0) {
        return;
    }
    const enum answer loses = refute(inquiry, ANY_MOVES, DOUBT_WORK, trial);
    if (loses == ANSWER_NO) {
        *trial = never_lost;
    } else if (trial->hold == HOLD_DOUBTFUL || trial->hold == HOLD_FIRM) {
        outlast(inquiry, threat, trial);
    }
}

/* Where threats stand, a chain of them can win from what looks like an even game. */
static bool may_hide_loss(const struct ttt_game *game)
{
    return ttt_game_winner(game) == TTT_PLAYING && threats_stand(ttt_game_traits(game));
}

struct trial defence_try(struct inquiry *inquiry, int box, int threat)
{
    inquiry_forget(inquiry);
    ttt_game_play(inquiry->game, box);
    const struct trial trial = try_played(inquiry, threat);
    ttt_game_undo(inquiry->game);
    return trial;
}

struct trial defence_settle(struct inquiry *inquiry, int box, int threat)
{
    struct trial trial = defence_try(inquiry, box, threat);
    ttt_game_play(inquiry->game, box);
    if (trial.hold == HOLD_HOPELESS || trial.hold == HOLD_DOUBTFUL) {
        settle_played(inquiry, threat, &trial);
    } else if (trial.hold == HOLD_FIRM && may_hide_loss(inquiry->game)) {
        refute(inquiry, ANY_MOVES, REFUTE_WORK, &trial);
    }
    ttt_game_undo(inquiry->game);
    return trial;
}

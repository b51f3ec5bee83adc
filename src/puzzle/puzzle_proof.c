/* Asks ttt_ai_find_win in a solver's terms, and keeps count of the work. */
#include "puzzle_proof.h"

enum {
    TABLE_BYTES = 32 << 20,
    CALL_WORK = 32, /* and one for each box: a search that ends before its first poll counts none */
    SHORT_WIN = 3   /* the moves of a win that is ruled out in no time */
};

void inquiry_forget(struct inquiry *inquiry)
{
    ttt_ai_limit_memory(inquiry->ai, TABLE_BYTES);
}

void inquiry_spend(struct inquiry *inquiry, uint64_t work)
{
    const struct watcher watcher = inquiry->watcher;
    inquiry->spent += work;
    if (watcher.check != NULL && watcher.check(watcher.context) == TTT_CANCEL) {
        inquiry->status = TTT_CANCELLED;
    }
}

struct meter {
    struct inquiry *inquiry;
    uint64_t allowed;
    uint64_t counted;
};

static enum ttt_signal meter_poll(void *context, uint64_t work)
{
    struct meter *meter = context;
    inquiry_spend(meter->inquiry, work - meter->counted);
    meter->counted = work;
    return work < meter->allowed && inquiry_goes_on(meter->inquiry) ? TTT_GO_ON : TTT_MOVE_NOW;
}

/* Where a line loses, it is the loser who makes the last move. */
static bool loser_ends(const struct inquiry *inquiry)
{
    return ttt_game_traits(inquiry->game)->line_loses;
}

int inquiry_winner_moves(const struct inquiry *inquiry, const struct ttt_line *line)
{
    return (line->length + !loser_ends(inquiry)) / 2;
}

enum answer inquiry_wins(struct inquiry *inquiry, enum ttt_side side, int moves, uint64_t work,
                         struct ttt_line *line)
{
    const enum ttt_result result = ttt_game_winner(inquiry->game);
    const int plies = 2 * moves - (side == inquiry_mover(inquiry)) + loser_ends(inquiry);
    line->length = 0;
    if (result != TTT_PLAYING || plies <= 0) {
        return result == win_for(side) ? ANSWER_YES : ANSWER_NO;
    }
    inquiry_spend(inquiry, CALL_WORK + (uint64_t)ttt_game_box_count(inquiry->game));
    if (!inquiry_goes_on(inquiry)) {
        return ANSWER_UNKNOWN;
    }
    struct meter meter = {inquiry, work, 0};
    const enum ttt_status status =
        ttt_ai_find_win(inquiry->ai, inquiry->game, side, plies, meter_poll, &meter, line);
    if (status == TTT_OK) {
        return line->length > 0 ? ANSWER_YES : ANSWER_NO;
    }
    inquiry->status = status == TTT_UNPROVEN ? inquiry->status : status;
    return ANSWER_UNKNOWN;
}

enum answer inquiry_wins_after(struct inquiry *inquiry, int box, enum ttt_side side, int moves,
                               uint64_t work, struct ttt_line *line)
{
    ttt_game_play(inquiry->game, box);
    const enum answer answer = inquiry_wins(inquiry, side, moves, work, line);
    ttt_game_undo(inquiry->game);
    return answer;
}

enum answer inquiry_solves(struct inquiry *inquiry, int box, int moves, uint64_t work,
                           struct ttt_line *line)
{
    const enum ttt_side solver = inquiry_mover(inquiry);
    /* It is far cheaper to find the rival's win, if there is one, than to rule out the solver's. */
    for (uint64_t share = GLANCE_WORK;; share *= 4) {
        const enum answer answer = inquiry_wins_after(inquiry, box, solver, moves - 1, share, line);
        if (answer != ANSWER_UNKNOWN) {
            return answer;
        }
        if (inquiry_wins_after(inquiry, box, rival_of(solver), ANY_MOVES, share / 4, line) ==
            ANSWER_YES) {
            return ANSWER_NO;
        }
        if (share >= work || !inquiry_goes_on(inquiry)) {
            return ANSWER_UNKNOWN;
        }
    }
}

enum answer inquiry_defends(struct inquiry *inquiry, int box, int threat, struct ttt_line *line)
{
    const enum ttt_side rival = rival_of(inquiry_mover(inquiry));
    inquiry_forget(inquiry);
    enum answer loses = inquiry_wins_after(inquiry, box, rival, SHORT_WIN, PROBE_WORK, line);
    if (loses != ANSWER_YES) {
        loses = inquiry_wins_after(inquiry, box, rival, ANY_MOVES, PROBE_WORK, line);
    }
    if (loses == ANSWER_UNKNOWN) {
        loses = inquiry_wins_after(inquiry, box, rival, threat, UINT64_MAX, line);
    }
    return loses == ANSWER_UNKNOWN ? loses : loses == ANSWER_YES ? ANSWER_NO : ANSWER_YES;
}

int inquiry_list_moves(const struct inquiry *inquiry, const struct ttt_line *likely,
                       int boxes[TTT_MAX_BOXES])
{
    bool is_listed[TTT_MAX_BOXES] = {false};
    int count = 0;
    for (int i = 0; i < likely->length + ttt_game_box_count(inquiry->game); i++) {
        const int box = i < likely->length ? likely->boxes[i] : i - likely->length;
        if (ttt_game_check_move(inquiry->game, box) == TTT_OK && !is_listed[box]) {
            is_listed[box] = true;
            boxes[count++] = box;
        }
    }
    return count;
}

int inquiry_any_move(const struct inquiry *inquiry)
{
    int box = 0;
    while (ttt_game_check_move(inquiry->game, box) != TTT_OK) {
        box++;
    }
    return box;
}

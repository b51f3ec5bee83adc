/* Puts questions to the library, and keeps count of the work. */
#include "inquiry.h"

enum {
    TABLE_BYTES = 32 << 20,
    CALL_WORK = 32 /* and one for each box: a search that ends before its first poll counts none */
};

void inquiry_forget(struct inquiry *inquiry)
{
    ttt_ai_limit_memory(inquiry->ai, TABLE_BYTES);
}

enum ttt_signal inquiry_spend(struct inquiry *inquiry, uint64_t work)
{
    const struct watcher watcher = inquiry->timer.watcher;
    const enum ttt_signal signal =
        watcher.check != NULL ? watcher.check(watcher.context) : TTT_GO_ON;
    inquiry->spent += work;
    if (signal == TTT_CANCEL) {
        inquiry->status = TTT_CANCELLED;
    }
    return signal;
}

bool inquiry_must_hurry(struct inquiry *inquiry, uint64_t work)
{
    const enum ttt_signal signal = inquiry_spend(inquiry, work);
    return !inquiry_goes_on(inquiry) ||
           (inquiry->may_hurry && (signal == TTT_MOVE_NOW || timer_is_up(&inquiry->timer)));
}

/* The work of one question. */
struct meter {
    struct inquiry *inquiry;
    uint64_t allowed;
    uint64_t counted;
};

static enum ttt_signal meter_poll(void *context, uint64_t work)
{
    struct meter *meter = context;
    const bool must_hurry = inquiry_must_hurry(meter->inquiry, work - meter->counted);
    meter->counted = work;
    if (meter->inquiry->status != TTT_OK) {
        return TTT_CANCEL;
    }
    return must_hurry || work >= meter->allowed ? TTT_MOVE_NOW : TTT_GO_ON;
}

/* Keeps the status of a search if it is a failure, which running out of work is not. */
static bool is_answered(struct inquiry *inquiry, enum ttt_status status)
{
    if (status != TTT_OK && status != TTT_UNPROVEN) {
        inquiry->status = status;
    }
    return status == TTT_OK;
}

bool inquiry_prove(struct inquiry *inquiry, verdict_search search, uint64_t work,
                   struct ttt_verdict *verdict)
{
    struct meter meter = {inquiry, work, 0};
    struct ttt_verdict found = {0};
    if (inquiry_goes_on(inquiry) &&
        is_answered(inquiry, search(inquiry->ai, inquiry->game, meter_poll, &meter, &found)) &&
        found.proven) {
        *verdict = found;
    }
    return found.proven;
}

struct ttt_rating inquiry_rate(struct inquiry *inquiry, uint64_t work)
{
    struct meter meter = {inquiry, work, 0};
    struct ttt_ratings ratings = {0};
    if (inquiry_goes_on(inquiry)) {
        is_answered(inquiry,
                    ttt_ai_rate(inquiry->ai, inquiry->game, 1, meter_poll, &meter, &ratings));
    }
    return ratings.position;
}

enum answer inquiry_wins_within(struct inquiry *inquiry, enum ttt_side side, int plies,
                                uint64_t work, struct ttt_line *line)
{
    const enum ttt_result result = ttt_game_winner(inquiry->game);
    line->length = 0;
    if (result != TTT_PLAYING || plies <= 0) {
        return result == win_for(side) ? ANSWER_YES : ANSWER_NO;
    }
    inquiry_spend(inquiry, CALL_WORK + (uint64_t)ttt_game_box_count(inquiry->game));
    struct meter meter = {inquiry, work, 0};
    if (!inquiry_goes_on(inquiry) ||
        !is_answered(inquiry, ttt_ai_find_win(inquiry->ai, inquiry->game, side, plies, meter_poll,
                                              &meter, line))) {
        return ANSWER_UNKNOWN;
    }
    return line->length > 0 ? ANSWER_YES : ANSWER_NO;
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
    const int plies = 2 * moves - (side == inquiry_mover(inquiry)) + loser_ends(inquiry);
    return inquiry_wins_within(inquiry, side, plies, work, line);
}

enum answer inquiry_wins_after(struct inquiry *inquiry, int box, enum ttt_side side, int moves,
                               uint64_t work, struct ttt_line *line)
{
    ttt_game_play(inquiry->game, box);
    const enum answer answer = inquiry_wins(inquiry, side, moves, work, line);
    ttt_game_undo(inquiry->game);
    return answer;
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

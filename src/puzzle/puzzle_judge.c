/* The verdict on a solver's move, in which every word is proven or marked as an estimate. */
#include "forbidden.h"
#include "notation.h"
#include "puzzle_defence.h"
#include "puzzle_task.h"

enum {
    JUDGE_WORK = 8000000,
    EXPLAIN_WORK = 60000, /* for each way to say more of a move than that it fails */
    SLOWER_WORK = 120000  /* for finding that it wins all the same */
};

/*
 * The library's line may start with a reply that allows a shorter win than the line shows. Since
 * the task was the fastest win, some reply does not, and the line is changed to start with it.
 */
static void make_stubborn(struct inquiry *inquiry, int moves, struct ttt_line *line)
{
    const enum ttt_side solver = rival_of(inquiry_mover(inquiry));
    int replies[TTT_MAX_BOXES];
    const int count = inquiry_list_moves(inquiry, line, replies);
    for (int i = 0; i < count; i++) {
        struct ttt_line rest;
        if (inquiry_wins_after(inquiry, replies[i], solver, moves - 1, JUDGE_WORK, &rest) !=
            ANSWER_YES) {
            if (i > 0 && inquiry_wins_after(inquiry, replies[i], solver, moves, JUDGE_WORK,
                                            &rest) == ANSWER_YES) {
                task_prepend(replies[i], &rest, line);
            }
            return;
        }
    }
}

/* If the only block is forbidden, every reply is as good. One far from the play would puzzle. */
static void stay_close(const struct ttt_game *game, struct ttt_line *line)
{
    const struct board board = board_of(game);
    if (line->length != 2 || ttt_game_check_move(game, line->boxes[1]) == TTT_OK) {
        return;
    }
    const int block = line->boxes[1];
    for (int box = 0; box < ttt_game_box_count(game); box++) {
        if (board_distance(board, box, block) < board_distance(board, line->boxes[0], block) &&
            ttt_game_check_move(game, box) == TTT_OK) {
            line->boxes[0] = box;
        }
    }
}

/* The line is the rival's win after the move, which has been played. */
static void tell_loss(const struct inquiry *inquiry, char rival, struct puzzle_verdict *verdict)
{
    const int moves = inquiry_winner_moves(inquiry, &verdict->line);
    const struct text trap =
        forbidden_tell(", with a four that ", forbidden_trap_in(inquiry->game, &verdict->line),
                       board_of(inquiry->game), "");
    verdict->why = moves == 0 ? text_format("it completes a line")
                              : text_format("%c wins in %d%s", rival, moves, trap.at);
}

/* A reply that leaves the solver no win within so many moves, or TTT_NO_BOX if none is found. */
static int find_parry(struct inquiry *inquiry, const struct ttt_line *likely, int moves)
{
    const enum ttt_side solver = rival_of(inquiry_mover(inquiry));
    const uint64_t until = inquiry->spent + EXPLAIN_WORK;
    int replies[TTT_MAX_BOXES];
    const int count = inquiry_list_moves(inquiry, likely, replies);
    for (int i = 0; i < count && inquiry->spent < until; i++) {
        struct ttt_line line;
        if (inquiry_wins_after(inquiry, replies[i], solver, moves, EXPLAIN_WORK, &line) ==
            ANSWER_NO) {
            return replies[i];
        }
    }
    return TTT_NO_BOX;
}

/* Says what becomes of a move, already played, that is proven not to win in time. */
static void explain_miss(struct inquiry *inquiry, const struct match *match,
                         const struct puzzle *puzzle, struct puzzle_verdict *verdict)
{
    const enum ttt_side rival = inquiry_mover(inquiry);
    const char mark = match_mark(match, rival);
    const enum answer loses = inquiry_wins(inquiry, rival, ANY_MOVES, EXPLAIN_WORK, &verdict->line);
    if (loses == ANSWER_YES) {
        tell_loss(inquiry, mark, verdict);
        return;
    }
    struct ttt_line line;
    const enum answer wins = inquiry_wins(inquiry, rival_of(rival), ANY_MOVES, SLOWER_WORK, &line);
    if (wins == ANSWER_YES) {
        verdict->mark = PUZZLE_SLOWER;
        verdict->why = text_format("there is a faster win");
        return;
    }
    const bool ties = wins == ANSWER_NO && loses == ANSWER_NO;
    const int left = puzzle->moves - 1;
    const int parry = ties || left > 0
                          ? find_parry(inquiry, &puzzle->solution, ties ? ANY_MOVES : left)
                          : TTT_NO_BOX;
    verdict->line = (struct ttt_line){parry != TTT_NO_BOX, {parry}};
    if (ties) {
        verdict->why = text_format("it only ties");
    } else if (parry != TTT_NO_BOX) {
        verdict->why = text_format("after %c %s there is no win in %d more", mark,
                                   notation_name(match->settings.board, parry).at, left);
    } else {
        verdict->why = text_format("it does not win in %d", puzzle->moves);
    }
}

/* Each of the two gives false if it comes to no verdict. */
static bool judge_attack(struct inquiry *inquiry, const struct match *match,
                         const struct puzzle *puzzle, int box, struct puzzle_verdict *verdict)
{
    inquiry_forget(inquiry);
    const enum answer solves = task_solves(inquiry, box, puzzle->moves, JUDGE_WORK, &verdict->line);
    if (solves == ANSWER_UNKNOWN) {
        return false;
    }
    verdict->mark = solves == ANSWER_YES ? PUZZLE_RIGHT : PUZZLE_WRONG;
    ttt_game_play(inquiry->game, box);
    if (solves == ANSWER_YES) {
        if (verdict->line.length > 1) {
            make_stubborn(inquiry, puzzle->moves - 1, &verdict->line);
        }
        if (ttt_game_traits(inquiry->game)->has_fouls) {
            stay_close(inquiry->game, &verdict->line);
        }
    } else if (verdict->line.length > 0) {
        tell_loss(inquiry, match_mark(match, inquiry_mover(inquiry)), verdict);
    } else {
        explain_miss(inquiry, match, puzzle, verdict);
    }
    ttt_game_undo(inquiry->game);
    return true;
}

static bool judge_defence(struct inquiry *inquiry, const struct match *match,
                          const struct puzzle *puzzle, int box, struct puzzle_verdict *verdict)
{
    const enum ttt_side solver = inquiry_mover(inquiry);
    const struct trial trial = defence_settle(inquiry, box, puzzle->threat);
    verdict->mark = trial.hold == HOLD_FIRM ? PUZZLE_RIGHT : PUZZLE_WRONG;
    verdict->line = trial.line;
    if (trial.hold == HOLD_LOST) {
        ttt_game_play(inquiry->game, box);
        tell_loss(inquiry, match_mark(match, rival_of(solver)), verdict);
        ttt_game_undo(inquiry->game);
    } else if (trial.hold == HOLD_HOPELESS && trial.chances == 0) {
        verdict->why = text_format("%c can force a win", match_mark(match, rival_of(solver)));
    } else if (trial.hold == HOLD_HOPELESS) {
        verdict->why = text_format("by estimate it leaves %c a chance of only %d%%",
                                   match_mark(match, solver), trial.chances);
    }
    return trial.hold != HOLD_UNKNOWN;
}

enum ttt_status puzzle_judge(struct ttt_ai *ai, struct match *match, const struct puzzle *puzzle,
                             int box, struct watcher watcher, struct puzzle_verdict *verdict)
{
    struct inquiry inquiry = {ai, match->game, .timer.watcher = watcher, .limit = JUDGE_WORK,
                              .status = ttt_game_check_move(match->game, box)};
    if (inquiry.status != TTT_OK) {
        return inquiry.status;
    }
    struct puzzle_verdict found = {0};
    const bool is_judged = puzzle->task == TASK_WIN
                               ? judge_attack(&inquiry, match, puzzle, box, &found)
                               : judge_defence(&inquiry, match, puzzle, box, &found);
    if (inquiry.status != TTT_OK || !is_judged) {
        return inquiry.status != TTT_OK ? inquiry.status : TTT_UNPROVEN;
    }
    *verdict = found;
    return TTT_OK;
}

enum ttt_status puzzle_rate(struct ttt_ai *ai, struct match *match, int box, struct watcher watcher,
                            int *chances)
{
    struct inquiry inquiry = {ai, match->game, .timer.watcher = watcher, .limit = JUDGE_WORK,
                              .status = ttt_game_check_move(match->game, box)};
    if (inquiry.status == TTT_OK) {
        *chances = defence_settle(&inquiry, box, 0).chances;
    }
    return inquiry.status;
}

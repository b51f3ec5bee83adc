/* Walks back through a game with small proofs. Every function asks about the position at hand. */
#include "blame.h"

#include <stdlib.h>

enum {
    QUESTION_WORK = 60000, /* for one proof: about 15 ms. A walk ends at the first that fails. */
    HURRIED_TRIES = 3,     /* the defences that are tried once the time is up */
    GLANCE_WORK = 4000     /* enough to see a win in a move or two */
};

struct inquiry {
    struct survey *history;
    struct ttt_ai *ai;
    struct match *match; /* its undone moves are the rest of the game */
    struct timer timer;
    uint64_t max_work;
};

static enum ttt_signal limit_work(void *context, uint64_t work)
{
    struct inquiry *inquiry = context;
    const enum ttt_signal signal = timer_poll(&inquiry->timer, work);
    return signal == TTT_GO_ON && work >= inquiry->max_work ? TTT_MOVE_NOW : signal;
}

static enum ttt_status solve(struct inquiry *inquiry, struct ttt_verdict *verdict)
{
    return ttt_ai_solve(inquiry->ai, inquiry->match->game, limit_work, inquiry, verdict);
}

/* Gives a proven verdict the fastest win, or the best of equal moves, if that is quickly done. */
static enum ttt_status refine(struct inquiry *inquiry, struct ttt_verdict *verdict)
{
    struct ttt_verdict judged;
    const enum ttt_status status =
        ttt_ai_judge(inquiry->ai, inquiry->match->game, limit_work, inquiry, &judged);
    if (status == TTT_OK && judged.proven) {
        *verdict = judged;
    }
    return status;
}

/* Whether the side has won, or can force that within so many moves of both sides. */
static enum ttt_status wins_within(struct inquiry *inquiry, enum ttt_side side, int moves,
                                   struct ttt_line *line, bool *wins)
{
    const struct ttt_game *game = inquiry->match->game;
    line->length = 0;
    const enum ttt_status status =
        ttt_game_winner(game) == TTT_PLAYING && moves > 0
            ? ttt_ai_find_win(inquiry->ai, game, side, moves, limit_work, inquiry, line)
            : TTT_OK;
    *wins = line->length > 0 || ttt_game_winner(game) == win_for(side);
    return status;
}

/* By iterative deepening, up to `max_moves`. TTT_UNPROVEN if there is none to be found. */
static enum ttt_status find_fastest_win(struct inquiry *inquiry, enum ttt_side side, int max_moves,
                                        struct ttt_line *line)
{
    for (int moves = 0; moves <= max_moves; moves++) {
        bool wins = false;
        const enum ttt_status status = wins_within(inquiry, side, moves, line, &wins);
        if (status != TTT_OK || wins) {
            return status;
        }
    }
    return TTT_UNPROVEN;
}

static bool is_in(const struct ttt_line *line, int box)
{
    for (int i = 0; i < line->length; i++) {
        if (line->boxes[i] == box) {
            return true;
        }
    }
    return false;
}

static void add_candidate(struct ttt_line *candidates, const struct ttt_game *game, int box)
{
    if (ttt_game_check_move(game, box) == TTT_OK && !is_in(candidates, box)) {
        candidates->boxes[candidates->length++] = box;
    }
}

/* The box that the winner took next comes first, then those of the win, and then all the rest. */
static struct ttt_line list_candidates(const struct match *match, const struct ttt_line *win)
{
    struct ttt_line candidates = {0};
    if (match->undone_count >= 2) {
        add_candidate(&candidates, match->game, match->undone[match->undone_count - 2]);
    }
    for (int i = 0; i < win->length; i++) {
        add_candidate(&candidates, match->game, win->boxes[i]);
    }
    for (int box = 0; box < ttt_game_box_count(match->game); box++) {
        add_candidate(&candidates, match->game, box);
    }
    return candidates;
}

/* Where a move also picks the board for the reply, a box of the win may defend by that alone. */
static bool is_block(const struct ttt_game *game, const struct ttt_line *win, int box)
{
    return is_in(win, box) && (ttt_game_block_size(game) == 0 ||
                               ttt_game_would_win(game, box, ttt_game_player(game)->nextPlayer));
}

enum worth { LOSES_AS_FAST, LOSES_LATER, MAY_HOLD };

static enum ttt_status try_box(struct inquiry *inquiry, int box, int moves, enum worth *worth)
{
    struct ttt_game *game = inquiry->match->game;
    const enum ttt_side rival = ttt_game_player(game)->nextPlayer;
    struct ttt_line line;
    bool loses = false;
    ttt_game_play(game, box);
    enum ttt_status status = wins_within(inquiry, rival, moves, &line, &loses);
    *worth = LOSES_AS_FAST;
    if (status == TTT_OK && !loses) {
        struct ttt_verdict verdict = {0};
        status = solve(inquiry, &verdict);
        status = status == TTT_UNPROVEN ? TTT_OK : status;
        *worth = verdict.proven && verdict.result == win_for(rival) ? LOSES_LATER : MAY_HOLD;
    }
    ttt_game_undo(game);
    return status;
}

/*
 * Looks for a box that stops any win as fast as the one that the next move allowed. One that only
 * puts off the loss counts if the loss was `sudden`. If all boxes lose, that is a proof too.
 */
static enum ttt_status choose_defence(struct inquiry *inquiry, const struct ttt_line *win,
                                      bool sudden)
{
    const int turn = match_turns(inquiry->match);
    const struct ttt_line candidates = list_candidates(inquiry->match, win);
    int chosen = TTT_NO_BOX;
    enum worth best = LOSES_AS_FAST;
    struct ttt_verdict *before = &inquiry->history->at[turn];
    const enum worth most = before->proven ? LOSES_LATER : MAY_HOLD; /* if proven, it is lost */
    for (int i = 0; i < candidates.length && best < most; i++) {
        const enum ttt_signal signal = timer_poll(&inquiry->timer, 0);
        if (i >= HURRIED_TRIES && signal != TTT_GO_ON) {
            return signal == TTT_CANCEL ? TTT_CANCELLED : TTT_UNPROVEN;
        }
        enum worth worth = LOSES_AS_FAST;
        const enum ttt_status status = try_box(inquiry, candidates.boxes[i], win->length, &worth);
        if (status != TTT_OK) {
            return status;
        }
        if (worth > best || i == 0) {
            best = worth;
            chosen = candidates.boxes[i];
        }
    }
    if (best != MAY_HOLD && !before->proven) {
        *before = (struct ttt_verdict){inquiry->history->at[turn + 1].result, true, chosen, -1};
    }
    if (best == MAY_HOLD || (best == LOSES_LATER && sudden)) {
        inquiry->history->defences[turn] = (struct defence){
            true, chosen, win->length, is_block(inquiry->match->game, win, chosen)};
    }
    return TTT_OK;
}

/* For the next move of the game, after which the history holds a proven win for the other side. */
static enum ttt_status find_defence(struct inquiry *inquiry)
{
    struct match *match = inquiry->match;
    const int turn = match_turns(match);
    const enum ttt_side rival = ttt_game_player(match->game)->nextPlayer;
    struct ttt_verdict *after = &inquiry->history->at[turn + 1];

    /*
     * In a game already lost, only a sudden end is worth a word. Where all is solved, the mistake
     * before it says more than a block that could save nothing.
     */
    const int sudden = board_is_always_solved(match->settings.board) ? 0 : 1;
    const int max_moves =
        inquiry->history->at[turn].proven ? sudden : ttt_game_box_count(match->game);
    struct ttt_line win;
    match_seek(match, turn + 1);
    enum ttt_status status = find_fastest_win(inquiry, rival, max_moves, &win);
    match_seek(match, turn);

    /* The fastest win is the one to show, unless the closing line may have named another box. */
    if (status == TTT_OK && win.length > 0 &&
        (!after[1].proven || after[1].result == after->result)) {
        *after = (struct ttt_verdict){after->result, true, win.boxes[0], win.length};
    }
    if (status == TTT_OK) {
        status = choose_defence(inquiry, &win, win.length <= sudden);
    }
    return status == TTT_UNPROVEN ? TTT_OK : status;
}

/* Proves the position if it can, given that the next one is a proven win. */
static enum ttt_status prove_before_win(struct inquiry *inquiry)
{
    const struct match *match = inquiry->match;
    struct ttt_verdict *verdict = &inquiry->history->at[match_turns(match)];
    const enum ttt_result result = verdict[1].result;
    enum ttt_status status = TTT_OK;
    if (result == win_for(ttt_game_player(match->game)->currentPlayer)) {
        *verdict = (struct ttt_verdict){result, true, match->undone[match->undone_count - 1], -1};
    } else {
        status = solve(inquiry, verdict);
    }
    if (status == TTT_UNPROVEN) {
        return find_defence(inquiry);
    }
    const bool is_worth_refining =
        verdict->result != result || board_is_always_solved(match->settings.board);
    return status == TTT_OK && is_worth_refining ? refine(inquiry, verdict) : status;
}

static enum ttt_status walk_back(struct inquiry *inquiry)
{
    struct match *match = inquiry->match;
    const int turns = match_turns(match);
    const enum ttt_result result = ttt_game_winner(match->game);
    enum ttt_status status = solve(inquiry, &inquiry->history->at[turns]);
    for (int turn = turns;
         status == TTT_OK && turn > 0 && survey_proves(inquiry->history, turn, result); turn--) {
        match_seek(match, turn - 1);
        status = prove_before_win(inquiry);
    }
    match_seek(match, turns);
    return status;
}

enum ttt_status blame_turning_point(struct survey *history, struct match *match, struct timer timer)
{
    struct inquiry inquiry = {calloc(1, sizeof *history), NULL, match, timer, QUESTION_WORK};
    enum ttt_status status =
        inquiry.history != NULL ? ttt_ai_create(0, &inquiry.ai) : TTT_NO_MEMORY;
    if (status == TTT_OK) {
        status = walk_back(&inquiry);
    }
    if (status == TTT_OK) {
        *history = *inquiry.history;
    }
    ttt_ai_destroy(inquiry.ai);
    free(inquiry.history);
    return status;
}

/* However soon the clock cut the survey short, no plain win or block may go unnoticed. */
static enum ttt_status glance_at_unproven(struct inquiry inquiry)
{
    inquiry.max_work = GLANCE_WORK;
    enum ttt_status status = TTT_OK;
    for (int turn = match_turns(inquiry.match); turn >= 0 && status == TTT_OK; turn--) {
        struct ttt_verdict *verdict = &inquiry.history->at[turn];
        match_seek(inquiry.match, turn);
        status = verdict->proven ? TTT_OK : solve(&inquiry, verdict);
        status = status == TTT_UNPROVEN ? TTT_OK : status;
    }
    return status;
}

enum ttt_status blame_every_move(struct survey *history, struct ttt_ai *ai, struct match *match,
                                 struct timer timer)
{
    struct inquiry inquiry = {history, ai, match, timer, QUESTION_WORK};
    const int turns = match_turns(match);
    enum ttt_status status = glance_at_unproven(inquiry);
    for (int turn = turns - 1; turn >= 0 && status == TTT_OK; turn--) {
        const enum ttt_side side = match_side_on_turn(match, turn);
        const enum ttt_result loss = win_for(rival_of(side));
        const struct ttt_verdict *before = &history->at[turn];
        const bool is_mistake = before->proven && before->result != loss;
        match_seek(match, turn);
        if (survey_proves(history, turn + 1, win_for(side)) && !before->proven) {
            status = prove_before_win(&inquiry);
        } else if (survey_proves(history, turn + 1, loss) && !is_mistake &&
                   !history->defences[turn].exists) {
            status = find_defence(&inquiry);
        }
    }
    match_seek(match, turns);
    return status;
}

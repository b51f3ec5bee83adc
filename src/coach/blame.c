/* Walks back through a game with small proofs. Every function asks about the position at hand. */
#include "blame.h"

#include "forbidden.h"
#include "inquiry.h"

#include <stdlib.h>

enum {
    QUESTION_WORK = 60000, /* for one proof: about 15 ms. A walk ends at the first that fails. */
    HURRIED_TRIES = 3,     /* the defences that are tried once the time is up */
    GLANCE_WORK = 4000     /* enough to see a win in a move or two */
};

struct walk {
    struct survey *history;
    struct match *match; /* its undone moves are the rest of the game */
    struct inquiry inquiry;
};

static struct inquiry inquiry_into(struct match *match, struct ttt_ai *ai, struct timer timer)
{
    return (struct inquiry){ai, match->game, timer, .may_hurry = true, .limit = UINT64_MAX};
}

/* By iterative deepening, up to `max_plies`. */
static bool find_fastest_win(struct inquiry *inquiry, enum ttt_side side, int max_plies,
                             struct ttt_line *line)
{
    enum answer wins = ANSWER_NO;
    for (int plies = 0; plies <= max_plies && wins == ANSWER_NO; plies++) {
        wins = inquiry_wins_within(inquiry, side, plies, QUESTION_WORK, line);
    }
    return wins == ANSWER_YES;
}

/* The box that the winner took next comes first, then those of the win, and then all the rest. */
static int list_candidates(const struct walk *walk, const struct ttt_line *win,
                           int boxes[TTT_MAX_BOXES])
{
    const struct match *match = walk->match;
    struct ttt_line likely = {0};
    if (match->undone_count >= 2) {
        likely.boxes[likely.length++] = match_move_at(match, match_turns(match) + 1);
    }
    for (int i = 0; i < win->length; i++) {
        likely.boxes[likely.length++] = win->boxes[i];
    }
    return inquiry_list_moves(&walk->inquiry, &likely, boxes);
}

/* Where a move also picks the board for the reply, a box of the win may defend by that alone. */
static bool is_block(const struct ttt_game *game, const struct ttt_line *win, int box)
{
    for (int i = 0; i < win->length; i++) {
        if (win->boxes[i] == box) {
            return ttt_game_traits(game)->small_board_size == 0 ||
                   ttt_game_would_win(game, box, ttt_game_player(game)->nextPlayer);
        }
    }
    return false;
}

enum worth { NOT_KNOWN, LOSES_AS_FAST, LOSES_LATER, MAY_HOLD };

static enum worth try_box(struct inquiry *inquiry, int box, int plies)
{
    const enum ttt_side rival = rival_of(inquiry_mover(inquiry));
    struct ttt_line line;
    struct ttt_verdict verdict;
    ttt_game_play(inquiry->game, box);
    const enum answer loses_as_fast =
        inquiry_wins_within(inquiry, rival, plies, QUESTION_WORK, &line);
    const bool loses_later = loses_as_fast == ANSWER_NO &&
                             inquiry_prove(inquiry, ttt_ai_solve, QUESTION_WORK, &verdict) &&
                             verdict.result == win_for(rival);
    ttt_game_undo(inquiry->game);
    if (loses_as_fast == ANSWER_UNKNOWN || !inquiry_goes_on(inquiry)) {
        return NOT_KNOWN;
    }
    if (loses_as_fast == ANSWER_YES) {
        return LOSES_AS_FAST;
    }
    return loses_later ? LOSES_LATER : MAY_HOLD;
}

/*
 * Looks for a box that stops any win as fast as the one that the next move allowed. One that only
 * puts off the loss counts if the loss was `sudden`. If all boxes lose, that is a proof too.
 */
static void choose_defence(struct walk *walk, const struct ttt_line *win, bool sudden)
{
    const int turn = match_turns(walk->match);
    int candidates[TTT_MAX_BOXES];
    const int count = list_candidates(walk, win, candidates);
    int chosen = TTT_NO_BOX;
    enum worth best = NOT_KNOWN;
    struct ttt_verdict *before = &walk->history->at[turn];
    const enum worth most = before->proven ? LOSES_LATER : MAY_HOLD; /* if proven, it is lost */
    for (int i = 0; i < count && best < most; i++) {
        if (inquiry_must_hurry(&walk->inquiry, 0) && i >= HURRIED_TRIES) {
            return;
        }
        const enum worth worth = try_box(&walk->inquiry, candidates[i], win->length);
        if (worth == NOT_KNOWN) {
            return;
        }
        if (worth > best) {
            best = worth;
            chosen = candidates[i];
        }
    }
    if (best != MAY_HOLD && !before->proven) {
        *before = (struct ttt_verdict){walk->history->at[turn + 1].result, true, chosen, -1};
    }
    if (best == MAY_HOLD || (best == LOSES_LATER && sudden)) {
        struct defence *defence = &walk->history->defences[turn];
        *defence = (struct defence){true, chosen, win->length,
                                    .blocks = is_block(walk->match->game, win, chosen)};
        for (int i = 0; i < win->length && i < KEPT_WIN_MOVES; i++) {
            defence->win[i] = (int16_t)win->boxes[i];
        }
    }
}

/* For the next move of the game, after which the history holds a proven win for the other side. */
static void find_defence(struct walk *walk)
{
    struct match *match = walk->match;
    const int turn = match_turns(match);
    const enum ttt_side rival = ttt_game_player(match->game)->nextPlayer;
    struct ttt_verdict *after = &walk->history->at[turn + 1];

    /*
     * In a game already lost, only a sudden end is worth a word. Where all is solved, the mistake
     * before it says more than a block that could save nothing.
     */
    const int sudden = board_is_always_solved(match->settings.board) ? 0 : 1;
    const int max_plies = walk->history->at[turn].proven ? sudden : ttt_game_box_count(match->game);
    struct ttt_line win;
    match_seek(match, turn + 1);
    const bool is_found = find_fastest_win(&walk->inquiry, rival, max_plies, &win);
    const struct trap trap = forbidden_trap_in(match->game, &win);
    match_seek(match, turn);
    if (!is_found) {
        return;
    }

    /* The fastest win is the one to show, unless the closing line may have named another box. */
    if (win.length > 0 && (!after[1].proven || after[1].result == after->result)) {
        *after = (struct ttt_verdict){after->result, true, win.boxes[0], win.length};
    }
    /* Where X may not block, its last move is idle, and no box that the win needs. */
    if (trap.foul != TTT_NO_FOUL) {
        win.boxes[win.length - 2] = trap.box;
    }
    choose_defence(walk, &win, win.length <= sudden);
}

/* Proves the position if it can, given that the next one is a proven win. */
static void prove_before_win(struct walk *walk)
{
    const struct match *match = walk->match;
    const int turn = match_turns(match);
    struct ttt_verdict *verdict = &walk->history->at[turn];
    const enum ttt_result result = verdict[1].result;
    if (result == win_for(inquiry_mover(&walk->inquiry))) {
        *verdict = (struct ttt_verdict){result, true, match_move_at(match, turn), -1};
    } else if (!inquiry_prove(&walk->inquiry, ttt_ai_solve, QUESTION_WORK, verdict)) {
        find_defence(walk);
        return;
    }

    /* A box that will be named should be the fastest win, or the best of equal moves. */
    if (verdict->result != result || board_is_always_solved(match->settings.board)) {
        inquiry_prove(&walk->inquiry, ttt_ai_judge, QUESTION_WORK, verdict);
    }
}

static void walk_back(struct walk *walk)
{
    const int turns = match_turns(walk->match);
    const enum ttt_result result = ttt_game_winner(walk->match->game);
    inquiry_prove(&walk->inquiry, ttt_ai_solve, QUESTION_WORK, &walk->history->at[turns]);
    for (int turn = turns;
         inquiry_goes_on(&walk->inquiry) && turn > 0 && survey_proves(walk->history, turn, result);
         turn--) {
        match_seek(walk->match, turn - 1);
        prove_before_win(walk);
    }
    match_seek(walk->match, turns);
}

enum ttt_status blame_turning_point(struct survey *history, struct match *match, struct timer timer)
{
    struct walk walk = {calloc(1, sizeof *history), match, inquiry_into(match, NULL, timer)};
    struct inquiry *inquiry = &walk.inquiry;
    inquiry->status = walk.history != NULL ? ttt_ai_create(0, &inquiry->ai) : TTT_NO_MEMORY;
    if (inquiry->status == TTT_OK) {
        walk_back(&walk);
    }
    if (inquiry->status == TTT_OK) {
        *history = *walk.history;
    }
    ttt_ai_destroy(inquiry->ai);
    free(walk.history);
    return inquiry->status;
}

/* However soon the clock cut the survey short, no plain win or block may go unnoticed. */
static void glance_at_unproven(struct walk *walk)
{
    for (int turn = match_turns(walk->match); turn >= 0; turn--) {
        match_seek(walk->match, turn);
        if (!walk->history->at[turn].proven) {
            inquiry_prove(&walk->inquiry, ttt_ai_solve, GLANCE_WORK, &walk->history->at[turn]);
        }
    }
}

enum ttt_status blame_every_move(struct survey *history, struct ttt_ai *ai, struct match *match,
                                 struct timer timer)
{
    struct walk walk = {history, match, inquiry_into(match, ai, timer)};
    const int turns = match_turns(match);
    glance_at_unproven(&walk);
    for (int turn = turns - 1; turn >= 0 && inquiry_goes_on(&walk.inquiry); turn--) {
        const enum ttt_side side = match_side_on_turn(match, turn);
        const enum ttt_result loss = win_for(rival_of(side));
        const struct ttt_verdict *before = &history->at[turn];
        const bool is_mistake = before->proven && before->result != loss;
        match_seek(match, turn);
        if (survey_proves(history, turn + 1, win_for(side)) && !before->proven) {
            prove_before_win(&walk);
        } else if (survey_proves(history, turn + 1, loss) && !is_mistake &&
                   !history->defences[turn].exists) {
            find_defence(&walk);
        }
    }
    match_seek(match, turns);
    return walk.inquiry.status;
}

int blame_turn(const struct match *match, const struct survey *history)
{
    const enum ttt_result result = ttt_game_winner(match->game);
    int turn = result == TTT_PLAYING || result == TTT_TIE ? -1 : match_turns(match) - 1;
    while (turn >= 0 && survey_proves(history, turn, result)) {
        turn--;
    }
    return turn;
}

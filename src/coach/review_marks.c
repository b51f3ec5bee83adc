/*
 * A quick look at every position shows where the chances turn. Most of the time then goes there:
 * to a second look at each suspect move, and to proofs at the edge of what is proven.
 */
#include "review_marks.h"

#include "blame.h"
#include "coach.h"
#include "sequel.h"

enum {
    MARKS_PER_SIDE = 4,
    SLIP_COST = 18,
    SUSPECT_COST = 8, /* worth a second look, and a mark if the loser has no other */
    LEANING = 65,     /* with fewer chances, a proof of a win is not worth seeking */
    NO_TURN = -1
};

static const double FAULT_FINDING_SECONDS = 0.3;
static const double BLAME_SECONDS = 2; /* seldom used up, so the blame is the closing line's */

struct study {
    struct survey *history;
    struct ttt_ai *ai;
    struct match *match;
    int turns;
    enum ttt_status status; /* once it is not TTT_OK, every step does nothing */
};

int review_marks_cost(const struct match *match, const struct survey *history, int turn)
{
    const enum ttt_side side = match_side_on_turn(match, turn);
    const int before = survey_chances(history, turn, side);
    const int after = survey_chances(history, turn + 1, side);
    return before == NO_CHANCES || after == NO_CHANCES ? 0 : before - after;
}

bool review_marks_is_mistake(const struct match *match, const struct survey *history, int turn)
{
    return history->at[turn].proven && history->at[turn + 1].proven &&
           review_marks_cost(match, history, turn) > 0;
}

bool review_marks_passed_up_win(const struct match *match, const struct survey *history, int turn)
{
    const enum ttt_side side = match_side_on_turn(match, turn);
    return survey_proves(history, turn, win_for(side)) &&
           survey_chances(history, turn + 1, side) < WON_CHANCES &&
           history->at[turn].best_box != match_move_at(match, turn);
}

bool review_marks_was_lost(const struct match *match, const struct survey *history, int turn)
{
    const int chances = survey_chances(history, turn, match_side_on_turn(match, turn));
    return chances != NO_CHANCES && chances < LOST_CHANCES;
}

bool review_marks_is_proven_fault(const struct match *match, const struct survey *history, int turn)
{
    return review_marks_is_mistake(match, history, turn) ||
           review_marks_passed_up_win(match, history, turn) || history->defences[turn].exists;
}

/* How much there is to learn from the move: its cost, and more if a proof shows it; or 0. */
static int weight_of(const struct study *study, int turn)
{
    const struct match *match = study->match;
    const struct survey *history = study->history;
    const int cost = review_marks_cost(match, history, turn);
    if (review_marks_was_lost(match, history, turn)) {
        return 0;
    }
    if (review_marks_is_proven_fault(match, history, turn)) {
        return 100 + cost;
    }
    const bool has_better = history->at[turn].best_box != match_move_at(match, turn);
    return has_better &&
                   survey_chances(history, turn + 1, match_side_on_turn(match, turn)) < WON_CHANCES
               ? cost
               : 0;
}

/* Flags the weightiest moves of the side that starts on `first_turn`, and gives their number. */
static int pick(const struct study *study, int first_turn, int least_weight, int most,
                bool picked[])
{
    for (int count = 0; count < most; count++) {
        int best = NO_TURN;
        int heaviest = least_weight - 1;
        for (int turn = first_turn; turn < study->turns; turn += 2) {
            const int weight = picked[turn] ? 0 : weight_of(study, turn);
            best = weight > heaviest ? turn : best;
            heaviest = weight > heaviest ? weight : heaviest;
        }
        if (best == NO_TURN) {
            return count;
        }
        picked[best] = true;
    }
    return most;
}

static void mark(const struct study *study)
{
    bool *is_marked = study->history->is_marked;
    for (int turn = 0; turn < study->turns; turn++) {
        is_marked[turn] = false;
    }
    /* The move for which the closing line names a better box is always one of them. */
    match_seek(study->match, study->turns);
    const int blamed = blame_turn(study->match, study->history);
    if (blamed >= 0) {
        is_marked[blamed] = review_marks_is_proven_fault(study->match, study->history, blamed);
    }
    for (int first_turn = 0; first_turn < 2; first_turn++) {
        const enum ttt_result loss = win_for(match_side_on_turn(study->match, first_turn + 1));
        const int taken = blamed >= 0 && blamed % 2 == first_turn && is_marked[blamed];
        const bool teaches = taken > 0 && weight_of(study, blamed) > 0;
        if (pick(study, first_turn, SLIP_COST, MARKS_PER_SIDE - taken, is_marked) == 0 &&
            !teaches && survey_proves(study->history, study->turns, loss)) {
            pick(study, first_turn, SUSPECT_COST, 1, is_marked);
        }
    }
}

/* Goes to the position, unless there is nothing to find there or no time to find it. */
static bool visit(struct study *study, int turns, struct timer *timer)
{
    if (study->status != TTT_OK || study->history->at[turns].proven) {
        return false;
    }
    const enum ttt_signal signal = timer_poll(timer, 0);
    study->status = signal == TTT_CANCEL ? TTT_CANCELLED : TTT_OK;
    match_seek(study->match, turns);
    return signal == TTT_GO_ON;
}

static void rate(struct study *study, int turns, struct timer timer)
{
    if (!visit(study, turns, &timer)) {
        return;
    }
    const struct ttt_game *game = study->match->game;
    if (ttt_game_winner(game) != TTT_PLAYING || board_is_always_solved(board_of(game))) {
        study->status =
            ttt_ai_judge(study->ai, game, timer_poll, &timer, &study->history->at[turns]);
        return;
    }
    struct ttt_ratings ratings;
    study->status = ttt_ai_rate(study->ai, game, 1, timer_poll, &timer, &ratings);
    if (study->status == TTT_OK) {
        survey_note(study->history, turns, ratings.position, ttt_game_player(game)->currentPlayer);
    }
}

/* Backwards, because late positions are the easiest and their proofs help with earlier ones. */
static void rate_all(struct study *study, const bool wanted[], struct timer timer)
{
    int left = 0;
    for (int turns = 0; turns <= study->turns; turns++) {
        left += wanted[turns] && !study->history->at[turns].proven;
    }
    for (int turns = study->turns; turns >= 0; turns--) {
        if (wanted[turns] && !study->history->at[turns].proven) {
            rate(study, turns, timer_part(&timer, 1.0 / left--));
        }
    }
}

static void glance(struct study *study, struct timer timer)
{
    bool wanted[BOARD_MAX_BOXES + 1] = {0};
    for (int turns = 0; turns <= study->turns; turns++) {
        wanted[turns] = study->history->estimates[turns] == 0;
    }
    rate_all(study, wanted, timer);
}

/* A second look may shift the blame to a neighbour, which then needs one too. */
static void look_again(struct study *study, struct timer timer)
{
    static const double parts[] = {0.6, 0.6, 1};
    bool is_done[BOARD_MAX_BOXES + 1] = {0};
    for (size_t round = 0; round < COUNT_OF(parts); round++) {
        bool is_suspect[BOARD_MAX_BOXES + 1] = {0};
        bool wanted[BOARD_MAX_BOXES + 1] = {0};
        pick(study, 0, SUSPECT_COST, MARKS_PER_SIDE, is_suspect);
        pick(study, 1, SUSPECT_COST, MARKS_PER_SIDE, is_suspect);
        for (int turns = 0; turns <= study->turns; turns++) {
            wanted[turns] =
                !is_done[turns] && (is_suspect[turns] || (turns > 0 && is_suspect[turns - 1]));
            is_done[turns] |= wanted[turns];
        }
        rate_all(study, wanted, timer_part(&timer, parts[round]));
    }
}

/* Whether a proven win lies a move or two from the position, which leans the same way. */
static bool is_at_edge(const struct study *study, int turns)
{
    for (int near = turns > 0 ? turns - 1 : 0; near <= turns + 2 && near <= study->turns; near++) {
        const struct ttt_verdict *verdict = &study->history->at[near];
        if (verdict_is_win(verdict) &&
            survey_chances(study->history, turns, winner_in(verdict->result)) >= LEANING) {
            return !study->history->at[turns].proven;
        }
    }
    return false;
}

/* A win lasts through any move of the loser, and through the move that its proof names. */
static void spread_wins(const struct study *study)
{
    struct survey *history = study->history;
    for (int turn = 0; turn < study->turns; turn++) {
        const struct ttt_verdict *before = &history->at[turn];
        const enum ttt_side mover = match_side_on_turn(study->match, turn);
        if (survey_proves(history, turn, win_for(rival_of(mover)))) {
            /* It stays an estimate, as a proof must have a winning box to show. */
            const struct ttt_rating all_but_won = {history->at[turn + 1].best_box, 99, false};
            survey_note(history, turn + 1, all_but_won, rival_of(mover));
        } else if (verdict_is_win(before) && turn + 1 < study->turns &&
                   before->best_box == match_move_at(study->match, turn)) {
            const struct ttt_rating all_lose = {match_move_at(study->match, turn + 1), 0, true};
            survey_note(history, turn + 1, all_lose, rival_of(mover));
        }
    }
}

/* One good move proves a win, but a loss needs every move refuted, so it gets less time. */
static void try_proof(struct study *study, int turns, const struct timer *timer, double seconds)
{
    struct survey *history = study->history;
    const enum ttt_side mover = match_side_on_turn(study->match, turns);
    struct timer share =
        timer_within(timer, survey_chances(history, turns, mover) > 50 ? seconds : seconds / 4);
    if (!visit(study, turns, &share)) {
        return;
    }
    const enum ttt_status status =
        ttt_ai_solve(study->ai, study->match->game, timer_poll, &share, &history->at[turns]);
    study->status = status == TTT_UNPROVEN ? TTT_OK : status;
    spread_wins(study);
}

static void prove_edges(struct study *study, struct timer timer)
{
    const double seconds = timer_left(&timer) / 4;
    for (int round = 1; study->status == TTT_OK && !timer_is_up(&timer); round *= 2) {
        bool has_edge = false;
        for (int turns = study->turns; turns >= 0; turns--) {
            if (is_at_edge(study, turns)) {
                has_edge = true;
                try_proof(study, turns, &timer, round * seconds);
            }
        }
        if (!has_edge) {
            return;
        }
    }
}

static void blame(struct study *study, struct timer timer)
{
    match_seek(study->match, study->turns);
    if (study->status == TTT_OK) {
        study->status = blame_every_move(study->history, study->ai, study->match, timer);
    }
}

/* Plays the box that would be named as better. If that looks lost too, it is no advice. */
static void try_advice(struct study *study, int turn, struct timer timer)
{
    struct survey *history = study->history;
    struct ttt_game *game = study->match->game;
    const int box =
        history->defences[turn].exists ? history->defences[turn].box : history->at[turn].best_box;
    struct ttt_rating rating = {0};
    if (!visit(study, turn, &timer)) {
        return;
    }
    study->status = survey_rate_move(study->ai, game, box, timer, &rating);
    const int chances = study->status == TTT_OK ? rating.chances : 100;
    if (chances < LOST_CHANCES && box != history->at[turn].best_box) {
        history->defences[turn].exists = false;
    } else if (chances < LOST_CHANCES) {
        const struct ttt_rating lower = {box, chances > 0 ? chances : 1, false};
        survey_note(history, turn, lower, match_side_on_turn(study->match, turn));
    }
}

/* Only after a move that looks lost can the game have been lost before it. */
static bool needs_check(const struct study *study, int turn)
{
    const struct survey *history = study->history;
    return history->is_marked[turn] && !history->at[turn].proven &&
           survey_chances(history, turn + 1, match_side_on_turn(study->match, turn)) < LOST_CHANCES;
}

static void check_advice(struct study *study, struct timer timer)
{
    int left = 0;
    mark(study);
    for (int turn = 0; turn < study->turns; turn++) {
        left += needs_check(study, turn);
    }
    for (int turn = study->turns - 1; turn >= 0; turn--) {
        if (needs_check(study, turn)) {
            try_advice(study, turn, timer_part(&timer, 1.0 / left--));
        }
    }
}

enum ttt_status review_marks_study(struct survey *history, struct ttt_ai *ai, struct match *match,
                                   struct timer timer)
{
    struct study study = {history, ai, match, match_turns(match), TTT_OK};
    glance(&study, timer_part(&timer, 0.15));
    blame(&study, timer_part(&timer, 0.1));
    look_again(&study, timer_part(&timer, 0.4));
    prove_edges(&study, timer_part(&timer, 0.7));
    blame(&study, timer_part(&timer, 0.25));
    spread_wins(&study);
    check_advice(&study, timer_part(&timer, 0.6));
    mark(&study);
    return study.status == TTT_OK ? sequel_find_all(history, ai, match, timer) : study.status;
}

static void add_fault(struct faults *faults, int turn, int better)
{
    faults->turns.boxes[faults->turns.length++] = turn;
    faults->better.boxes[faults->better.length++] = better;
}

/* A slip counts if it is proven to lose, though the chances before it are an estimate. */
static bool is_worth_practice(const struct match *match, const struct survey *history, int turn)
{
    const enum ttt_result loss = win_for(match_side_on_turn(match, turn + 1));
    return history->is_marked[turn] && (review_marks_is_proven_fault(match, history, turn) ||
                                        survey_proves(history, turn + 1, loss));
}

/* For a blamed move with no proven remedy. TTT_NO_BOX if the game looked lost before it. */
static int better_by_estimate(const struct match *match, const struct survey *history, int turn)
{
    const int box =
        history->defences[turn].exists ? history->defences[turn].box : history->at[turn].best_box;
    const bool has_hope = survey_chances(history, turn, TTT_SIDE_ONE) >= LOST_CHANCES;
    return has_hope && match_side_on_turn(match, turn) == TTT_SIDE_ONE &&
                   box != match_move_at(match, turn)
               ? box
               : TTT_NO_BOX;
}

/* It has an ai of its own, so that the computer plays the same whether or not this has run. */
enum ttt_status review_marks_find_faults(const struct match *match, struct watcher watcher,
                                         struct faults *faults)
{
    struct survey history = {0};
    struct match copy = {0};
    struct ttt_ai *ai = NULL;
    struct blamed blamed = {-1, TTT_NO_BOX};
    *faults = (struct faults){0};
    enum ttt_status status = match_copy(match, &copy);
    if (status == TTT_OK) {
        status = ttt_ai_create(0, &ai);
    }
    if (status == TTT_OK && ttt_game_winner(match->game) == TTT_TWO_WINS) {
        const struct timer timer = {timer_now() + BLAME_SECONDS, watcher};
        status = blame_turning_point(&history, &copy, timer);
        blamed = status == TTT_OK ? coach_blamed(match, &history) : blamed;
    }
    if (status == TTT_OK) {
        const struct timer timer = {timer_now() + FAULT_FINDING_SECONDS, watcher};
        status = review_marks_study(&history, ai, &copy, timer);
    }
    if (status == TTT_OK && blamed.turn >= 0 && blamed.better == TTT_NO_BOX) {
        blamed.better = better_by_estimate(match, &history, blamed.turn);
    }
    faults->has_blamed = blamed.better != TTT_NO_BOX;
    if (faults->has_blamed) {
        add_fault(faults, blamed.turn, blamed.better);
    }
    for (int turn = 0; turn < match_turns(match) && status == TTT_OK; turn++) {
        const bool is_listed = turn == blamed.turn && faults->has_blamed;
        if (!is_listed && match_side_on_turn(match, turn) == TTT_SIDE_ONE &&
            is_worth_practice(match, &history, turn)) {
            add_fault(faults, turn, coach_better_box(match, &history, turn));
        }
    }
    ttt_ai_destroy(ai);
    match_release(&copy);
    return status;
}

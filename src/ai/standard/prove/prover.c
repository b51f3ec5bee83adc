/* An AND/OR search: one attack that wins is enough, but every defence must fail. */
#include "prover.h"

#include "numbers.h"
#include "tactics.h"

#include <string.h>

enum {
    BOXES_PER_WORK = 48,    /* that the tactics scan in one unit of work */
    MOVES_PER_WORK = 4,     /* that are weighed in one */
    QUICK_WIN_DEPTH = 4,    /* of the forcing lines that are tried before the quiet moves */
    QUICK_WIN_BOXES = 36,   /* with no more free, that costs as much as it saves */
    QUICK_DEFENCES = 6,     /* looked up before any is searched, */
    QUICK_DEFENCE_LINES = 2 /* if the attacker's lines weigh as much as so many complete ones */
};

void ttt_prover_start(struct prover *prover, const struct ttt_game *game, struct table *table,
                      struct budget *budget)
{
    prover->budget = budget;
    prover->table = table;
    prover->guide = NULL;
    prover->free_moves = prover->stack;
    prover->free_branches = prover->branches;
    for (int i = 0; i < SIEVES; i++) {
        prover->sieves[i].key = (struct key){0};
    }
    memset(prover->killers, 0, sizeof prover->killers);
    ttt_tally_board_load(&prover->board, game);
}

/* Gives the answer in `answer` if the table settles the question. */
static bool recall(struct prover *prover, struct key key, int depth, enum scope scope, int *answer)
{
    const struct entry *entry = ttt_table_find(prover->table, key);
    if (entry == NULL) {
        return false;
    }
    const struct proof_note note = entry->proof;
    if (note.wins_within > 0 && (note.wins_within <= depth || scope == FORCING_MOVES)) {
        *answer = note.wins_within;
    } else if (note.no_win_within >= depth) {
        *answer = note.no_win_within == ANY_DEPTH ? NO_WIN : NOT_FOUND;
    } else if (scope == FORCING_MOVES && note.no_forcing_win_within >= depth) {
        *answer = note.no_forcing_win_within == ANY_DEPTH ? NO_FORCING_WIN : NOT_FOUND;
    } else {
        return false;
    }
    return true;
}

static void note_answer(struct proof_note *note, int depth, enum scope scope, int answer)
{
    if (answer > 0) {
        note->wins_within = (uint8_t)answer;
    } else if (answer == NO_WIN) {
        note->no_win_within = ANY_DEPTH;
    } else if (scope == ALL_MOVES) {
        note->no_win_within = (uint8_t)depth;
    } else {
        note->no_forcing_win_within = answer == NO_FORCING_WIN ? ANY_DEPTH : (uint8_t)depth;
    }
}

/* Potentials and pairings tell the defender where to play, so no box may be forbidden to it. */
static bool is_free_to_defend(const struct tally_board *board, int defender)
{
    return defender != board->restricted || !ttt_forbidden_may_hinder(board);
}

/* The attacker cannot win with lines that weigh less, if the defender is to move. */
static int least_winning_weight(const struct tally_board *board, int defender)
{
    return is_free_to_defend(board, defender) ? 1 << board->win_length : 1;
}

/*
 * The bound of Erdos and Selfridge (see ttt_prover_defend), on just the lines that the attacker can
 * fill in time. Drops the moves after which those weigh too little, and gives the number left.
 * A move on no line that either side can fill in time is as a pass, and is dropped too, unless
 * marks can hurt.
 */
static int drop_slow_attacks(struct prover *prover, struct move *moves, int count, int depth)
{
    const struct tally_board *board = &prover->board;
    int lacking = least_winning_weight(board, other(board->mover));
    for (int gaps = 1; gaps < depth; gaps++) {
        lacking -= board->lines_with_gaps[board->mover][gaps] << (board->win_length - gaps);
    }
    int kept = 0;
    for (int i = 0; i < count; i++) {
        const int box = moves[i].box;
        int gain = 0;
        bool blocks = false;
        for (int j = 0; j < board->through[box].count; j++) {
            const int gaps = gaps_in(board, board->through[box].at[j], board->mover);
            /* A line doubles in weight, and one with `depth` gaps did not count before. */
            gain += gaps <= depth ? (1 + (gaps == depth)) << (board->win_length - gaps) : 0;
            blocks |= gaps_in(board, board->through[box].at[j], other(board->mover)) < depth;
        }
        if (gain >= lacking && (gain > 0 || blocks || marks_can_hurt(board))) {
            moves[kept++] = moves[i];
        }
    }
    budget_spend(prover->budget, count / MOVES_PER_WORK);
    return kept;
}

static int try_attacks(struct prover *prover, const struct tactics *tactics, int depth,
                       enum scope scope)
{
    struct tally_board *board = &prover->board;
    struct move *moves = prover->free_moves;
    int count = ttt_tactics_list_moves(board, tactics, board->mover, scope == FORCING_MOVES, moves);
    /* A forced block is no choice, so it does not count against a search for forcing moves. */
    const bool is_free =
        depth == ANY_DEPTH || (scope == FORCING_MOVES && tactics->urgency == MUST_BLOCK);
    int answer = scope == FORCING_MOVES ? NO_FORCING_WIN : NO_WIN;
    if (scope == ALL_MOVES && depth <= board->win_length) {
        count = drop_slow_attacks(prover, moves, count, depth);
        answer = NOT_FOUND;
    }
    prover->free_moves += count;
    struct sieve *sieve = &prover->sieves[board->free_count / 2 % SIEVES];
    const bool sifts = depth == ANY_DEPTH && is_free_to_defend(board, other(board->mover)) &&
                       ttt_sieve_suits(board);
    for (int i = 0; i < count && answer <= 0; i++) {
        const int box = move_pick(moves, count, i);
        if (sifts && ttt_sieve_refutes(sieve, board, box, prover->budget)) {
            continue;
        }
        ttt_tally_board_play(board, box);
        const int reply = ttt_prover_defend(prover, is_free ? depth : depth - 1, scope);
        ttt_tally_board_undo(board, box);
        answer = reply > 0 ? reply + 1 : max(answer, reply);
        if (answer <= 0 && budget_is_spent(prover->budget)) {
            answer = NOT_FOUND;
            break;
        }
    }
    prover->free_moves = moves;
    return answer;
}

int ttt_prover_attack(struct prover *prover, int depth, enum scope scope)
{
    assert(0 <= depth && depth <= ANY_DEPTH);
    const struct tally_board *board = &prover->board;
    budget_spend(prover->budget, 1 + board->box_count / BOXES_PER_WORK);
    const struct tactics tactics = ttt_tactics_find(board);
    if (tactics.urgency == CANNOT_STOP || tactics.urgency == STUCK) {
        return NO_WIN;
    }
    if (tactics.urgency == CAN_WIN || tactics.urgency == CAN_FORK) {
        const int moves = tactics.urgency == CAN_WIN ? 1 : 2;
        return moves <= depth ? moves : NOT_FOUND;
    }
    /* With no fork at hand a win takes three moves, or two if a forced block makes the fork. */
    if (depth < (tactics.urgency == MUST_BLOCK ? 2 : 3) || budget_is_spent(prover->budget)) {
        return NOT_FOUND;
    }

    const struct key key = ttt_tally_board_key(board);
    int answer = NOT_FOUND;
    if (recall(prover, key, depth, scope, &answer)) {
        return answer;
    }
    const uint64_t work_before = prover->budget->work;
    /* A quick win spares refuting every quiet move that happens to be tried before it. */
    if (depth == ANY_DEPTH && tactics.urgency != MUST_BLOCK &&
        board->free_count > QUICK_WIN_BOXES && !is_tight(board, board->mover)) {
        answer = try_attacks(prover, &tactics, QUICK_WIN_DEPTH, FORCING_MOVES);
    }
    if (answer <= 0) {
        answer = try_attacks(prover, &tactics, depth, scope);
    }
    if (answer != NOT_FOUND || !budget_is_spent(prover->budget)) {
        const uint64_t work = prover->budget->work - work_before;
        note_answer(&ttt_table_claim(prover->table, key, work)->proof, depth, scope, answer);
    }
    return answer;
}

/* Whether a likely defence is known to hold (an enhanced transposition cutoff). */
static bool is_known_to_hold(struct prover *prover, struct move *moves, int count)
{
    struct tally_board *board = &prover->board;
    if (count < 2 || board->weight[other(board->mover)] < QUICK_DEFENCE_LINES
                                                              << board->win_length) {
        return false;
    }
    int answer = NOT_FOUND;
    for (int i = 0; i < min(count, QUICK_DEFENCES) && answer != NO_WIN; i++) {
        const int box = move_pick(moves, count, i);
        ttt_tally_board_play(board, box);
        budget_spend(prover->budget, 1);
        recall(prover, ttt_tally_board_key(board), ANY_DEPTH, ALL_MOVES, &answer);
        ttt_tally_board_undo(board, box);
    }
    return answer == NO_WIN;
}

static int try_defences(struct prover *prover, const struct tactics *tactics, int depth,
                        enum scope scope)
{
    struct tally_board *board = &prover->board;
    struct move *moves = prover->free_moves;
    const int count = ttt_tactics_list_moves(board, tactics, other(board->mover), false, moves);
    if (depth == ANY_DEPTH && is_known_to_hold(prover, moves, count)) {
        return NO_WIN;
    }
    int answer = tactics->urgency == FACES_FORK ? 2 : 1; /* for the moves that are not listed */
    prover->free_moves += count;
    for (int i = 0; i < count && answer > 0; i++) {
        const int box = move_pick(moves, count, i);
        ttt_tally_board_play(board, box);
        const int reply = ttt_prover_attack(prover, depth, scope);
        ttt_tally_board_undo(board, box);
        answer = reply > 0 ? max(answer, reply) : reply;
    }
    prover->free_moves = moves;
    return answer;
}

int ttt_prover_defend(struct prover *prover, int depth, enum scope scope)
{
    assert(0 <= depth && depth <= ANY_DEPTH);
    const struct tally_board *board = &prover->board;
    budget_spend(prover->budget, 1 + board->box_count / BOXES_PER_WORK);
    /*
     * Erdos and Selfridge: a defender who always takes the heaviest box keeps the attacker's total
     * weight from growing, so lines that together weigh less than a complete one never give one.
     */
    if (board->weight[other(board->mover)] < least_winning_weight(board, board->mover)) {
        return NO_WIN;
    }
    const struct tactics tactics = ttt_tactics_find(board);
    if (tactics.urgency == CAN_WIN || tactics.urgency == CAN_FORK || tactics.urgency == STUCK) {
        return NO_WIN;
    }
    if (tactics.urgency == CANNOT_STOP) {
        return depth >= 1 ? 1 : NOT_FOUND;
    }
    if (tactics.urgency == CALM && scope == FORCING_MOVES) {
        return NO_FORCING_WIN;
    }
    /* With no fork to fear, the defender lasts two moves whatever it does, but for fouls. */
    const int least = tactics.urgency == CALM && !has_fouls(board) ? 3 : 2;
    return depth < least ? NOT_FOUND : try_defences(prover, &tactics, depth, scope);
}

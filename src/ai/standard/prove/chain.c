/*
 * A limited discrepancy search for chains. It needs only the gaps in each line, so it borrows
 * those from the board and leaves the tallies alone, which is several times faster.
 */
#include "chain.h"

#include "forbidden.h"
#include "numbers.h"

#include <string.h>

struct hunt {
    struct prover *prover;
    struct tally_board *board;
    struct chain *chain;
    int attacker;
    struct key key;
    /* Each side's lines that have had two gaps at some time in this chain, the oldest first. */
    int ripe_count[SIDES];
    int16_t ripe[SIDES][MAX_LINES];
};

/* Up to two different boxes. */
struct threats {
    int count;
    int at[2];
};

static void note_line(struct hunt *hunt, int index, int side, struct threats *threats)
{
    const int gaps = gaps_in(hunt->board, index, side);
    if (gaps == 2) {
        hunt->ripe[side][hunt->ripe_count[side]++] = (int16_t)index;
    } else if (gaps == 1 && threats->count < 2) {
        threats->at[threats->count] = end_gaps(hunt->board, index).low;
        threats->count += threats->count == 0 || threats->at[0] != threats->at[1];
    }
}

/* Kills (+1) or revives (-1) the side's lines that its mark in the box makes too long. */
static void change_flanks(struct tally_board *board, int box, int side, int change)
{
    for (int i = 0; board->is_exact[side] && i < board->flanked[box].count; i++) {
        int16_t *lack = &board->lacks[board->flanked[box].at[i]][side];
        *lack = (int16_t)(*lack + change * BLOCKED);
    }
}

/* Gives the threats that the mark makes. */
static struct threats put_mark(struct hunt *hunt, int box, int side)
{
    struct tally_board *board = hunt->board;
    struct threats threats = {0};
    board->owner[box] = side;
    hunt->key = key_xor(hunt->key, key_of_mark(box, side));
    for (int i = board->through[box].count - 1; i >= 0; i--) {
        const int line = board->through[box].at[i];
        board->lacks[line][other(side)] += BLOCKED;
        if (--board->lacks[line][side] <= 2) {
            note_line(hunt, line, side, &threats);
        }
    }
    change_flanks(board, box, side, +1);
    return threats;
}

static void lift_mark(struct hunt *hunt, int box, int side, int ripe_count)
{
    struct tally_board *board = hunt->board;
    board->owner[box] = NOBODY;
    hunt->key = key_xor(hunt->key, key_of_mark(box, side));
    hunt->ripe_count[side] = ripe_count;
    for (int i = board->through[box].count - 1; i >= 0; i--) {
        const int line = board->through[box].at[i];
        board->lacks[line][other(side)] -= BLOCKED;
        board->lacks[line][side]++;
    }
    change_flanks(board, box, side, -1);
}

/* The zone holds the chain's own boxes, and all where a mark would give the defender a threat. */
static void start_zone(struct hunt *hunt, struct threats last)
{
    bool *in_zone = hunt->chain->in_zone;
    const int defender = other(hunt->attacker);
    memset(in_zone, 0, sizeof hunt->chain->in_zone);
    in_zone[last.at[0]] = in_zone[last.at[last.count - 1]] = true;
    for (int i = 0; i < hunt->ripe_count[defender]; i++) {
        const struct line line = hunt->board->lines.at[hunt->ripe[defender][i]];
        for (int box = line.first; box <= line.last; box += line.step) {
            in_zone[box] = true;
        }
    }
}

static void fill_zone(struct hunt *hunt)
{
    memset(hunt->chain->in_zone, true, sizeof hunt->chain->in_zone);
}

/* A mark of X's may also allow the block that was forbidden, or leave X no move and so a tie. */
static void widen_zone(struct hunt *hunt, struct threats last)
{
    const struct tally_board *board = hunt->board;
    bool *in_zone = hunt->chain->in_zone;
    if (!ttt_forbidden_leaves_room(board)) {
        fill_zone(hunt);
    }
    for (int box = 0; last.count == 1 && box < board->box_count; box++) {
        if (!in_zone[box] && board->owner[box] == NOBODY) {
            in_zone[box] = !ttt_forbidden_after(board, last.at[0], box, board->restricted);
            budget_spend(hunt->prover->budget, 2);
        }
    }
}

/* The defender cannot block the last threats. It loses, unless it has no move at all. */
static int end_chain(struct hunt *hunt, struct threats last)
{
    const bool is_against_x = other(hunt->attacker) == hunt->board->restricted;
    if (is_against_x && ttt_forbidden_find_allowed(hunt->board) == TTT_NO_BOX) {
        return NO_FORCING_WIN;
    }
    start_zone(hunt, last);
    if (is_against_x && hunt->chain->wants_zone) {
        widen_zone(hunt, last);
    }
    return 2;
}

static int extend(struct hunt *hunt, int first_new, struct threats against, int depth, int jumps);

static int try_threat(struct hunt *hunt, int box, int depth, int jumps)
{
    const int attacker = hunt->attacker;
    const int defender = other(attacker);
    if (is_forbidden(hunt->board, box, attacker)) {
        return NO_FORCING_WIN;
    }
    const int ripe_before[SIDES] = {hunt->ripe_count[0], hunt->ripe_count[1]};
    const struct threats threats = put_mark(hunt, box, attacker);
    const int block = threats.at[0];
    int answer = NOT_FOUND;
    budget_spend(hunt->prover->budget, 1);
    if (threats.count == 2 || is_forbidden(hunt->board, block, defender)) {
        answer = end_chain(hunt, threats);
    } else if (jumps > 0 || hunt->ripe_count[attacker] > ripe_before[attacker]) {
        const struct threats against = put_mark(hunt, block, defender);
        answer = extend(hunt, ripe_before[attacker], against, depth - 1, jumps);
        answer += answer > 0;
        lift_mark(hunt, block, defender, ripe_before[defender]);
    }
    lift_mark(hunt, box, attacker, ripe_before[attacker]);
    if (answer > 0) {
        hunt->chain->first_box = box;
        hunt->chain->in_zone[box] = hunt->chain->in_zone[block] = true;
        if (attacker == hunt->board->restricted && ttt_forbidden_is_close(hunt->board, box)) {
            fill_zone(hunt);
        }
    }
    return answer;
}

/* Whether a threat in the box helps a line that has at most three gaps and outlasts the block. */
static bool builds(const struct hunt *hunt, int box, struct pair pair)
{
    const struct tally_board *board = hunt->board;
    for (int i = 0; i < board->through[box].count; i++) {
        const int line = board->through[box].at[i];
        if (board->lacks[line][hunt->attacker] <= 3 && !holds_pair(board->lines.at[line], pair)) {
            return true;
        }
    }
    return false;
}

/* Tries both gaps of each ripe line, or only the box that must be blocked. */
static int try_lines(struct hunt *hunt, int first_new, struct threats against, int depth, int jumps)
{
    const struct tally_board *board = hunt->board;
    int answer = NO_FORCING_WIN;
    for (int i = hunt->ripe_count[hunt->attacker] - 1; i >= 0 && answer <= 0; i--) {
        const int index = hunt->ripe[hunt->attacker][i];
        if (gaps_in(board, index, hunt->attacker) != 2) {
            continue;
        }
        const int jumps_left = jumps - (i < first_new && against.count == 0);
        if (jumps_left < 0 || budget_is_spent(hunt->prover->budget)) {
            return NOT_FOUND;
        }
        const struct pair pair = end_gaps(board, index);
        const int gaps[] = {pair.low, pair.high};
        for (int j = 0; j < 2 && answer <= 0; j++) {
            if (against.count == 0 || against.at[0] == gaps[j]) {
                const bool is_idle =
                    jumps_left == 0 && !has_fouls(board) && !builds(hunt, gaps[j], pair);
                answer =
                    max(answer, is_idle ? NOT_FOUND : try_threat(hunt, gaps[j], depth, jumps_left));
            }
        }
    }
    return answer;
}

/* The last threat made the ripe lines from `first_new` on, and its block the threats `against`. */
static int extend(struct hunt *hunt, int first_new, struct threats against, int depth, int jumps)
{
    if (against.count == 2 || depth < 2) {
        return NO_FORCING_WIN;
    }
    if (jumps == 0) {
        return try_lines(hunt, first_new, against, depth, jumps);
    }
    /* Jumps reach the same position in many orders, so the table remembers the failures. */
    const struct entry *entry = ttt_table_find(hunt->prover->table, hunt->key);
    if (entry != NULL && entry->chain.failed_jumps >= jumps) {
        return entry->chain.failed_jumps == ANY_DEPTH ? NO_FORCING_WIN : NOT_FOUND;
    }
    const int answer = try_lines(hunt, first_new, against, depth, jumps);
    if (answer <= 0 && !budget_is_spent(hunt->prover->budget)) {
        ttt_table_claim(hunt->prover->table, hunt->key, 1)->chain.failed_jumps =
            (uint8_t)(answer == NO_FORCING_WIN ? ANY_DEPTH : jumps);
    }
    return answer;
}

int ttt_chain_find(struct prover *prover, int attacker, int depth, int jumps, struct chain *chain)
{
    struct tally_board *board = &prover->board;
    assert(board->lines_with_gaps[attacker][1] == 0 && jumps <= ANY_DEPTH);
    if (board->lines_with_gaps[attacker][2] == 0) {
        return NO_FORCING_WIN;
    }
    struct hunt hunt; /* too large to clear on every call */
    hunt.prover = prover;
    hunt.board = board;
    hunt.chain = chain;
    hunt.attacker = attacker;
    hunt.key = key_fold(board->marks_key, (uint64_t)depth * SIDES + (uint64_t)attacker);
    hunt.ripe_count[0] = hunt.ripe_count[1] = 0;
    struct threats against = {0};
    for (int side = 0; side < SIDES; side++) {
        for (int i = 0; i < board->hot[side].count; i++) {
            note_line(&hunt, board->hot[side].at[i], side, &against);
        }
    }
    return extend(&hunt, 0, against, depth, jumps);
}

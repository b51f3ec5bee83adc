/* Chooses the moves of threat space. */
#include "threat_node.h"

#include "chain.h"
#include "guide.h"
#include "numbers.h"
#include "tactics.h"

enum { BOXES_PER_WORK = 48 };

static void add_branch(struct threat_node *node, int box)
{
    node->branches[node->count++].box = (int16_t)box;
}

static void add_answer(struct threat_node *node, const struct tally_board *board, int box)
{
    for (int i = 0; i < node->count; i++) {
        if (node->branches[i].box == box) {
            return;
        }
    }
    if (may_play(board, box)) {
        add_branch(node, box);
    }
}

/* A side that faces a fork must spoil it, or else make a threat. */
static void list_answers(struct threat_node *node, const struct tally_board *board,
                         const struct tactics *tactics)
{
    for (int i = 0; i < tactics->answers.count; i++) {
        add_answer(node, board, tactics->answers.at[i]);
    }
    const struct hot_lines *hot = &board->hot[board->mover];
    for (int i = 0; i < hot->count; i++) {
        const struct pair gaps = end_gaps(board, hot->at[i]);
        add_answer(node, board, gaps.low);
        add_answer(node, board, gaps.high);
    }
}

static void list_free_attacks(struct threat_node *node, struct prover *prover)
{
    const struct tally_board *board = &prover->board;
    struct move moves[MAX_BOXES];
    const int count = ttt_guide_list_attacks(prover->guide, moves, prover->budget);
    for (const struct move *move = moves; move < moves + count; move++) {
        const tally own = board->tallies[move->box][board->mover];
        const bool may_threaten = tally_with_gaps(own, 2) > 0 || tally_with_gaps(own, 3) > 0;
        const bool builds = node->goal.breadth == THREATS_ONLY ? may_threaten : own != 0;
        if (builds && may_play(board, move->box)) {
            add_branch(node, move->box);
        }
    }
}

/* Of moves that are images of one another, keeps the first. */
static void drop_images(struct threat_node *node, struct tally_board *board)
{
    struct key keys[MAX_BOXES];
    int kept = 0;
    for (int i = 0; i < node->count; i++) {
        ttt_tally_board_play(board, node->branches[i].box);
        keys[kept] = ttt_tally_board_key(board);
        ttt_tally_board_undo(board, node->branches[i].box);
        int first = 0;
        while (!key_equals(keys[first], keys[kept])) {
            first++;
        }
        node->branches[kept] = node->branches[i];
        kept += first == kept;
    }
    node->count = kept;
}

static int list_attacks(struct threat_node *node, struct prover *prover,
                        const struct tactics *tactics)
{
    const struct tally_board *board = &prover->board;
    const struct goal goal = node->goal;
    struct chain chain;
    chain.wants_zone = false;
    int answer =
        node->is_new ? ttt_chain_find(prover, goal.attacker, goal.depth, 0, &chain) : NOT_FOUND;
    for (int jumps = 1;
         goal.breadth == CHAINS_ONLY && answer == NOT_FOUND && !budget_is_spent(prover->budget);
         jumps++) {
        answer = ttt_chain_find(prover, goal.attacker, goal.depth, jumps, &chain);
    }
    if (answer > 0) {
        node->box = chain.first_box;
        return answer;
    }
    /* Quiet moves seldom win with lines that weigh little more than one complete line. */
    const bool is_faint = 2 * board->weight[goal.attacker] < 3 << board->win_length;
    if (goal.breadth == CHAINS_ONLY || goal.depth < 3 ||
        (goal.breadth >= QUIET_MOVES_TOO && is_faint)) {
        return NO_FORCING_WIN;
    }
    if (tactics->urgency == FACES_FORK) {
        list_answers(node, board, tactics);
    } else {
        list_free_attacks(node, prover);
    }
    if (node->is_root && is_tight(board, goal.attacker)) {
        drop_images(node, &prover->board);
    }
    return NOT_FOUND;
}

/* How much the attacker gives up with one box of a pair: its lines, and new ones to fear. */
static int cost_of_conceding(const struct tally_board *board, struct pair pair, int box)
{
    static const int cost_by_gaps[] = {[2] = INT16_MAX, [3] = 14, [4] = 2};
    const tally lost = board->tallies[box][other(board->mover)];
    int cost = tally_weight(lost) - tally_lines(lost) / 2 + 2 * tally_with_gaps(lost, 3) +
               37 * tally_with_gaps(lost, 2);
    for (int i = 0; i < board->through[box].count; i++) {
        const int line = board->through[box].at[i];
        const int gaps = gaps_in(board, line, board->mover);
        if (gaps <= 4 && !holds_pair(board->lines.at[line], pair)) {
            cost += cost_by_gaps[gaps];
        }
    }
    return cost;
}

/*
 * The defender can put in a threat of its own at any turn, and each such threat triples the size
 * of a proof. One that is far from the fight is better conceded once and for all.
 */
static bool find_idle_pair(struct threat_node *node, const struct tally_board *board)
{
    static const int max_cost[] = {
        [THREATS_ONLY] = 40, [QUIET_MOVES_TOO] = 20, [FEW_CONCESSIONS] = 10};
    const struct hot_lines *hot = &board->hot[board->mover];
    int least = max_cost[node->goal.breadth];
    for (int i = 0; i < hot->count && least > 0; i++) {
        const struct pair pair = end_gaps(board, hot->at[i]);
        const int cost =
            cost_of_conceding(board, pair, pair.low) + cost_of_conceding(board, pair, pair.high);
        if (cost < least) {
            least = cost;
            node->concedes = true;
            node->pair = pair;
        }
    }
    return node->concedes;
}

/* The shortest chain that the attacker would have if the defender passed (a null move). */
static int find_threatened_chain(struct prover *prover, struct goal goal, struct chain *chain)
{
    int length = 0;
    for (int found = goal.depth + 1;
         (found = ttt_chain_find(prover, goal.attacker, found - 1, 0, chain)) > 0;) {
        length = found;
    }
    return length;
}

static int list_defences(struct threat_node *node, struct prover *prover,
                         const struct tactics *tactics)
{
    const struct tally_board *board = &prover->board;
    struct chain chain;
    chain.wants_zone = true;
    const int length =
        tactics->urgency == CALM ? find_threatened_chain(prover, node->goal, &chain) : 2;
    if (length == 0 && node->goal.breadth < QUIET_MOVES_TOO && !node->is_root) {
        return NO_FORCING_WIN;
    }
    /* A tight position that needs quiet moves has no box to spare. Fouls hang on who gets which. */
    const bool may_concede = !has_fouls(board) && (node->goal.breadth < QUIET_MOVES_TOO ||
                                                   !is_tight(board, node->goal.attacker));
    if (may_concede && find_idle_pair(node, board)) {
        return NOT_FOUND;
    }
    if (tactics->urgency == FACES_FORK) {
        list_answers(node, board, tactics);
    }
    if (node->count > 0) {
        return NOT_FOUND; /* no other defence lasts as long as an answer */
    }
    const bool has_zone = tactics->urgency == CALM && length > 0;
    int most = -1;
    for (int box = 0; box < board->box_count; box++) {
        if (board->owner[box] != NOBODY) {
            continue;
        }
        const int danger = tally_weight(board->tallies[box][node->goal.attacker]);
        const bool may_hold = has_zone ? chain.in_zone[box] : tactics_allow(board, tactics, box);
        if (may_hold && may_play(board, box)) {
            add_branch(node, box);
        } else if (danger > most && may_play(board, box)) {
            most = danger;
            node->box = box;
            node->unlisted_length = length;
        }
    }
    return NOT_FOUND;
}

int ttt_threat_node_expand(struct threat_node *node, struct prover *prover)
{
    const struct tally_board *board = &prover->board;
    const bool attacks = board->mover == node->goal.attacker;
    const int depth = node->goal.depth;
    if (board->weight[node->goal.attacker] == 0) {
        return NO_FORCING_WIN;
    }
    const struct tactics tactics = ttt_tactics_find(board);
    node->box = tactics.answers.at[0];
    if (tactics.urgency == CAN_WIN || tactics.urgency == CAN_FORK) {
        const int length = tactics.urgency == CAN_WIN ? 1 : 2;
        return attacks && length <= depth ? length : NO_FORCING_WIN;
    }
    if (tactics.urgency == CANNOT_STOP) {
        return !attacks && depth >= 1 ? 1 : NO_FORCING_WIN;
    }
    if (depth < 2 || tactics.urgency == STUCK) {
        return NO_FORCING_WIN;
    }
    if (tactics.urgency == MUST_BLOCK) {
        node->must_block = true;
        return NOT_FOUND;
    }
    budget_spend(prover->budget, board->box_count / BOXES_PER_WORK);
    return attacks ? list_attacks(node, prover, &tactics) : list_defences(node, prover, &tactics);
}

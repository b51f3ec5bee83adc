/* Turns promises and scores into proof numbers. */
#include "guide.h"

#include "numbers.h"

enum {
    SURE_LEAD = 7 * SCORE_SCALE,
    MAX_LACK = 10 * PROMISE_SCALE,
    MAX_LOG = 23 * LOG_ONE,
    TRUST_WITH_FOULS = 65, /* percent, since the network overlooks traps that end in a foul */
    GUESS_WORK = 6,
    MOVES_PER_WORK = 8
};

/*
 * The logarithm of a number is a base, and percentages of two things: how surprising the network
 * finds the move, and how far the attacker's score falls short of SURE_LEAD.
 */
struct slope {
    int base;
    int per_surprise;
    int per_doubt;
};

/* Of the attacker's win, after a move of either side. Tuned on the time to prove wins on 15x15. */
static const struct slope attack_proof = {1000, 270, 170};
static const struct slope attack_disproof = {4100, -160, -160};
static const struct slope defence_proof = {1150, -40, 140};
static const struct slope defence_disproof = {3700, 250, -70};

/* What the kind of a move adds to the logarithm of its proof. */
enum { USEFUL_FOUR_COST = -450, QUIET_COST = 220, UNPRESSED_COST = -230, IDLE_COST = -320 };

struct guide *ttt_guide_create(void)
{
    struct guide *guide = aligned_alloc(_Alignof(struct guide), sizeof *guide);
    if (guide != NULL) {
        ttt_shape_board_prepare(&guide->board);
    }
    return guide;
}

void ttt_guide_start(struct guide *guide, const struct ttt_game *game)
{
    guide->game = game;
    guide->ply = guide->played = 0;
    guide->line[MOVER] = guide->line[WAITER] = TTT_NO_BOX;
}

void ttt_guide_play(struct guide *guide, int box)
{
    guide->line[SIDES + guide->ply++] = box;
}

void ttt_guide_undo(struct guide *guide)
{
    if (guide->played > --guide->ply) {
        ttt_shape_board_undo(&guide->board, guide->line[SIDES + --guide->played]);
    }
}

static void catch_up(struct guide *guide, struct budget *budget)
{
    if (guide->game != NULL) {
        ttt_appraiser_load(&guide->appraiser, &guide->board, guide->game);
        guide->game = NULL;
    }
    while (guide->played < guide->ply) {
        ttt_shape_board_play(&guide->board, guide->line[SIDES + guide->played++]);
        budget_spend(budget, move_work(&guide->board));
    }
}

/* The branches as moves. An attack must build something, or else stop an open three. */
static int list_moves(const struct shape_board *board, const struct threat_node *node,
                      struct move *moves)
{
    const int attacker = node->goal.attacker;
    int count = 0;
    for (int i = 0; i < node->count; i++) {
        const int box = node->branches[i].box;
        moves[count].box = box;
        count += board->mover != attacker || force_at(board, attacker, box) >= BUILDS ||
                 force_at(board, other(attacker), box) >= PRESSES;
    }
    return count;
}

/* The promise that a move would need to be as likely the best as all of these together. */
static int total_promise(const struct move *moves, int count, int most)
{
    enum { LOG_OF_MOST = 12 * LOG_ONE };
    int odds = 1;
    for (int i = 0; i < count; i++) {
        const int log = LOG_OF_MOST - (most - moves[i].promise) * LOG_ONE / PROMISE_TO_DOUBLE;
        odds += rough_power(max(0, log));
    }
    return most + (rough_log(odds) - LOG_OF_MOST) * PROMISE_TO_DOUBLE / LOG_ONE;
}

static int cost_of_attack(enum force force)
{
    if (force >= USEFUL_FOUR) {
        return USEFUL_FOUR_COST;
    }
    return force < PRESSES ? QUIET_COST : 0;
}

/* A defence that no fork forces is one of many, and an idle one changes little. */
static int cost_of_defence(const struct shape_board *board, int box)
{
    const bool is_idle = force_at(board, 0, box) == IDLE && force_at(board, 1, box) == IDLE;
    return (faces_fork(board) ? 0 : UNPRESSED_COST) + (is_idle ? IDLE_COST : 0);
}

static int number_by(struct slope slope, int cost, int surprise, int doubt)
{
    const int log = slope.base + (slope.per_surprise * surprise + slope.per_doubt * doubt) / 100;
    return rough_power(max(0, min(log + cost, MAX_LOG)));
}

void ttt_guide_guess(struct guide *guide, struct threat_node *node, struct budget *budget)
{
    catch_up(guide, budget);
    struct shape_board *board = &guide->board;
    struct move moves[MAX_BOXES];
    const int count = list_moves(board, node, moves);
    budget_spend(budget, GUESS_WORK + count / MOVES_PER_WORK);
    ttt_appraiser_weigh(&guide->appraiser, board, &guide->line[guide->ply], moves, count);
    const bool attacks = board->mover == node->goal.attacker;
    const int score = ttt_appraiser_score(&guide->appraiser, board);
    const int trust = can_foul(board, 0) || can_foul(board, 1) ? TRUST_WITH_FOULS : 100;
    const int doubt = (SURE_LEAD - clamp(attacks ? score : -score, SURE_LEAD)) * trust / 100;
    int most = -WON;
    for (int i = 0; i < count; i++) {
        most = max(most, moves[i].promise);
    }
    const int total = total_promise(moves, count, most);
    node->count = 0;
    for (const struct move *move = moves; move < moves + count; move++) {
        const int surprise = (total - move->promise) * trust / 100;
        struct proof_numbers numbers = {0};
        if (!attacks) {
            const int cost = cost_of_defence(board, move->box);
            numbers.to_succeed = number_by(defence_proof, cost, surprise, doubt);
            numbers.to_fail = number_by(defence_disproof, 0, surprise, doubt);
        } else if (most - move->promise <= MAX_LACK) {
            const int cost = cost_of_attack(force_at(board, board->mover, move->box));
            numbers.to_succeed = number_by(attack_disproof, 0, surprise, doubt);
            numbers.to_fail = number_by(attack_proof, cost, surprise, doubt);
        } else {
            continue;
        }
        node->branches[node->count++] = (struct branch){(int16_t)move->box, numbers};
    }
}

/* Turns promises and scores into proof numbers. */
#include "guide.h"

#include "numbers.h"
#include "standard/search/candidates.h"

enum {
    SURE_LEAD = 7 * SCORE_SCALE,
    MAX_LACK = 6 * PROMISE_SCALE,
    MAX_LOG = 23 * LOG_ONE,
    TRUST_WITH_FOULS = 65, /* percent, since the network overlooks traps that end in a foul */
    GUESS_WORK = 6,
    MOVES_PER_WORK = 8
};

/*
 * Progressive widening: the longer a position resists a proof, the likelier it is that the network
 * has overlooked the winning move. So each doubling of the work forgives the attacks some surprise.
 */
enum { FIRST_WIDER_EFFORT = 10, FORGIVEN_PER_DOUBLING = 7 * PROMISE_SCALE / 10 };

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
static const struct slope attack_proof = {1000, 290, 135};
static const struct slope attack_disproof = {4100, -160, -160};
static const struct slope defence_proof = {750, -40, 165};
static const struct slope defence_disproof = {3700, 250, -70};

/* What the kind of a move adds to the logarithm of its proof. */
enum { USEFUL_FOUR_COST = -450, QUIET_COST = 300, UNPRESSED_COST = -230, IDLE_COST = -320 };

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

/* An attack must build something, or else stop an open three. */
int ttt_guide_list_attacks(struct guide *guide, struct move *moves, struct budget *budget)
{
    catch_up(guide, budget);
    return ttt_candidates_by_force(&guide->board, UINT8_MAX, UINT8_MAX - BUILDS, moves);
}

/* The promise that a move would need to be as likely the best as all of these together. */
static int total_promise(const struct move *moves, int count, int most)
{
    int odds = 1;
    for (int i = 0; i < count; i++) {
        odds += odds_of_lack(most - moves[i].promise);
    }
    return most + (rough_log(odds) - LOG_OF_BEST_ODDS) * PROMISE_TO_DOUBLE / LOG_ONE;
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

/* Gives the number of moves that are left. */
static int drop_below(struct move *moves, int count, int least)
{
    int kept = 0;
    for (int i = 0; i < count; i++) {
        moves[kept] = moves[i];
        kept += moves[i].promise >= least;
    }
    return kept;
}

static struct proof_numbers guess_attack(const struct shape_board *board, int box, int surprise,
                                         int doubt)
{
    const int cost = cost_of_attack(force_at(board, board->mover, box));
    return (struct proof_numbers){number_by(attack_disproof, 0, surprise, doubt),
                                  number_by(attack_proof, cost, surprise, doubt), 0};
}

static struct proof_numbers guess_defence(const struct shape_board *board, int box, int surprise,
                                          int doubt)
{
    const int cost = cost_of_defence(board, box);
    return (struct proof_numbers){number_by(defence_proof, cost, surprise, doubt),
                                  number_by(defence_disproof, 0, surprise, doubt), 0};
}

void ttt_guide_guess(struct guide *guide, struct threat_node *node, struct budget *budget)
{
    catch_up(guide, budget);
    struct shape_board *board = &guide->board;
    struct move moves[MAX_BOXES];
    for (int i = 0; i < node->count; i++) {
        moves[i].box = node->branches[i].box;
    }
    budget_spend(budget, GUESS_WORK + node->count / MOVES_PER_WORK);
    ttt_appraiser_weigh(&guide->appraiser, board, &guide->line[guide->ply], moves, node->count);
    const bool attacks = board->mover == node->goal.attacker;
    const int score = ttt_appraiser_score(&guide->appraiser, board);
    const int trust = can_foul(board, 0) || can_foul(board, 1) ? TRUST_WITH_FOULS : 100;
    const int doubt = (SURE_LEAD - clamp(attacks ? score : -score, SURE_LEAD)) * trust / 100;
    const int forgiven =
        attacks ? max(0, node->effort - FIRST_WIDER_EFFORT) * FORGIVEN_PER_DOUBLING : 0;
    const int most = most_promise(moves, node->count);
    if (attacks) {
        node->count = drop_below(moves, node->count, most - MAX_LACK - forgiven);
    }
    const int total = total_promise(moves, node->count, most);
    for (int i = 0; i < node->count; i++) {
        const int box = moves[i].box;
        const int surprise = max(0, (total - moves[i].promise) * trust / 100 - forgiven);
        node->branches[i] =
            (struct branch){(int16_t)box, attacks ? guess_attack(board, box, surprise, doubt)
                                                  : guess_defence(board, box, surprise, doubt)};
    }
}

/* Turns promises and scores into proof numbers. */
#include "guide.h"

#include "numbers.h"

enum {
    SMALLEST_SIDE = 10, /* on a smaller board, the edges matter more than the network has seen */
    SURE_LEAD = 4 * SCORE_SCALE,
    MAX_LACK = 9 * PROMISE_SCALE,
    MAX_LOG = 13 * LOG_ONE
};

/*
 * The logarithm of a number is a base, and percentages of two things: how much less promise the
 * move has than the best, and how far the attacker's score falls short of SURE_LEAD.
 */
struct slope {
    int base;
    int per_lack;
    int per_doubt;
};

/* Of the attacker's win, after a move of either side. Tuned on the time to prove book problems. */
static const struct slope attack_proof = {640, 250, 100};
static const struct slope attack_disproof = {1100, 0, -60};
static const struct slope defence_proof = {600, -100, 100};
static const struct slope defence_disproof = {1100, 60, -60};

bool ttt_guide_knows(const struct ttt_game *game)
{
    return ttt_game_win_length(game) == PATTERN_WIN_LENGTH &&
           min(ttt_game_width(game), ttt_game_height(game)) >= SMALLEST_SIDE;
}

struct guide *ttt_guide_create(void)
{
    struct guide *guide = aligned_alloc(_Alignof(struct guide), sizeof *guide);
    if (guide != NULL) {
        ttt_shape_board_prepare(&guide->board);
    }
    return guide;
}

void ttt_guide_wake(struct guide *guide)
{
    if (guide->game != NULL) {
        ttt_appraiser_load(&guide->appraiser, &guide->board, guide->game);
        guide->game = NULL;
        guide->ply = 0;
        guide->line[MOVER] = guide->line[WAITER] = TTT_NO_BOX;
    }
}

void ttt_guide_play(struct guide *guide, int box)
{
    ttt_shape_board_play(&guide->board, box);
    guide->line[SIDES + guide->ply++] = box;
}

void ttt_guide_undo(struct guide *guide, int box)
{
    guide->ply--;
    ttt_shape_board_undo(&guide->board, box);
}

static uint16_t number_by(struct slope slope, int lack, int doubt)
{
    const int log = slope.base + (slope.per_lack * lack + slope.per_doubt * doubt) / 100;
    return (uint16_t)rough_power(max(0, min(log, MAX_LOG)));
}

void ttt_guide_guess(struct guide *guide, struct threat_node *node)
{
    const bool attacks = guide->board.mover == node->goal.attacker;
    struct move moves[MAX_BOXES];
    for (int i = 0; i < node->count; i++) {
        moves[i].box = node->branches[i].box;
    }
    ttt_appraiser_weigh(&guide->appraiser, &guide->board, &guide->line[guide->ply], moves,
                        node->count);
    const int score = ttt_appraiser_score(&guide->appraiser, &guide->board);
    const int doubt = SURE_LEAD - clamp(attacks ? score : -score, SURE_LEAD);
    int most = -WON;
    for (int i = 0; i < node->count; i++) {
        most = max(most, moves[i].promise);
    }
    int kept = 0;
    for (int i = 0; i < node->count; i++) {
        const int lack = most - moves[i].promise;
        if (!attacks || lack <= MAX_LACK) {
            const uint16_t proof = number_by(attacks ? attack_proof : defence_proof, lack, doubt);
            const uint16_t disproof =
                number_by(attacks ? attack_disproof : defence_disproof, lack, doubt);
            node->branches[kept++] = (struct branch){
                (int16_t)moves[i].box, {attacks ? disproof : proof, attacks ? proof : disproof, 0}};
        }
    }
    node->count = kept;
}

/* The search proposes moves, the network guesses the replies, and the prover judges both. */
#include "press.h"

#include "numbers.h"
#include "random.h"

enum {
    CANDIDATES = 8,
    PLIES = 2,
    REPLIES = 8,
    LACK_DIVISOR = 2, /* since a person strays from the best reply more often than the search */
    TRAP_SCORE = 5 * SCORE_SCALE,     /* for a move to which every natural reply loses */
    ROOM_SCORE = 3 * SCORE_SCALE / 2, /* for lines that weigh as much as a complete one */
    VARIETY = SCORE_SCALE / 10
};

static int answer_after(struct prover *prover, int box)
{
    ttt_tally_board_play(&prover->board, box);
    const int answer = ttt_prover_attack(prover, ANY_DEPTH, ALL_MOVES);
    ttt_tally_board_undo(&prover->board, box);
    return answer;
}

/* The likeliest first. */
static int list_replies(struct search *search, int box, struct move *replies)
{
    struct shape_board *board = &search->board;
    ttt_shape_board_play(board, box);
    replies[0].box = find_force(board, other(board->mover), WINS, 0);
    const int count = replies[0].box != TTT_NO_BOX ? 1 : ttt_candidates_list(board, replies);
    ttt_appraiser_weigh(&search->appraiser, board, (int[SIDES]){TTT_NO_BOX, box}, replies, count);
    ttt_shape_board_undo(board, box);
    for (int i = 0; i < min(count, REPLIES); i++) {
        move_pick(replies, count, i);
    }
    return min(count, REPLIES);
}

/* For the chance that the reply to a move loses, and for the lines left for later traps. */
static int pressing_score(struct prover *prover, struct search *search, int box)
{
    struct tally_board *board = &prover->board;
    const int side = board->mover;
    struct move replies[MAX_BOXES];
    const int count = list_replies(search, box, replies);
    int all = 1;
    int losing = 0;
    ttt_tally_board_play(board, box);
    for (int i = 0; i < count; i++) {
        const int lack = replies[0].promise - replies[i].promise;
        const int odds = odds_of_lack(lack / LACK_DIVISOR);
        all += odds;
        losing += answer_after(prover, replies[i].box) > 0 ? odds : 0;
    }
    const int64_t room =
        board->weight[side] - (count > 0 ? tally_weight(board->tallies[replies[0].box][side]) : 0);
    ttt_tally_board_undo(board, box);
    return TRAP_SCORE * losing / all + (int)(ROOM_SCORE * room >> board->win_length);
}

int ttt_press_tie(struct prover *prover, struct search *search, uint64_t *random)
{
    struct scored_move best = {TTT_NO_BOX, -WON};
    for (int held = 0; held < CANDIDATES && !is_forced(&search->board);) {
        struct scored_move move = ttt_search_take_best(search, PLIES);
        if (move.box == TTT_NO_BOX || budget_is_spent(search->budget)) {
            break;
        }
        if (answer_after(prover, move.box) == NO_WIN) {
            held++;
            move.score += pressing_score(prover, search, move.box);
            move.score += random != NULL ? random_under(random, VARIETY) : 0;
            best = move.score > best.score ? move : best;
        }
    }
    return best.box;
}

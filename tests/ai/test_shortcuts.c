/* Each of the prover's shortcuts on its own, held to the naive minimax. */
#include "naive.h"
#include "standard/prove/chain.h"
#include "standard/prove/guide.h"
#include "standard/prove/threat_space.h"
#include "testing.h"

#include <stdlib.h>

struct trial {
    struct ttt_game *game;
    struct prover *prover;
    int claims; /* that were checked */
};

static bool makes_threat(struct ttt_game *game, int box)
{
    const enum ttt_side side = ttt_game_player(game)->currentPlayer;
    bool threatens = false;
    ttt_game_play(game, box);
    for (int next = 0; next < ttt_game_box_count(game); next++) {
        threatens = threatens || ttt_game_would_win(game, next, side);
    }
    ttt_game_undo(game);
    return threatens;
}

/* Nobody has a threat. NULL if chance did not get that far. */
static struct ttt_game *calm_position(uint64_t *seed, int free_boxes)
{
    static const int shapes[][3] = {{5, 4, 4}, {5, 5, 4}, {6, 4, 4}, {6, 5, 4}, {6, 6, 5}};
    const int *shape = shapes[random_below(seed, sizeof shapes / sizeof shapes[0])];
    struct ttt_game *game = game_after(shape[0], shape[1], shape[2], "");
    for (int tries = 0; tries < 200; tries++) {
        const int box = random_move(game, seed);
        if (!makes_threat(game, box)) {
            ttt_game_play(game, box);
        }
        if (ttt_game_box_count(game) - ttt_game_player(game)->numOfTurn == free_boxes) {
            return game;
        }
    }
    ttt_game_destroy(game);
    return NULL;
}

/* Gives the number of claims. One table serves all the positions. */
static int try_positions(int count, int free_boxes, void (*check)(struct trial *))
{
    uint64_t seed = (uint64_t)count;
    struct table table = {.max_bytes = 1 << 20};
    struct budget budget = budget_make(NULL, NULL);
    struct trial trial = {.prover = malloc(sizeof *trial.prover)};
    struct guide *guide = ttt_guide_create();
    assert_non_null(trial.prover);
    assert_non_null(guide);
    while (count > 0) {
        trial.game = calm_position(&seed, free_boxes);
        if (trial.game != NULL) {
            ttt_prover_start(trial.prover, trial.game, &table, &budget);
            ttt_guide_start(guide, trial.game);
            trial.prover->guide = guide;
            check(&trial);
            ttt_game_destroy(trial.game);
            count--;
        }
    }
    ttt_table_clear(&table);
    free(guide);
    free(trial.prover);
    return trial.claims;
}

static enum ttt_result win_of(int side)
{
    return side == 0 ? TTT_ONE_WINS : TTT_TWO_WINS;
}

static void check_line(struct trial *trial, struct goal goal, struct truth truth)
{
    struct win_steps steps = {0};
    if (ttt_threat_space_trace(trial->prover, goal, &steps)) {
        struct ttt_game *game = NULL;
        assert_int_equal(ttt_game_copy(trial->game, &game), TTT_OK);
        for (int i = 0; i < steps.count; i++) {
            assert_int_equal(ttt_game_play(game, steps.at[i].box), TTT_OK);
        }
        assert_int_equal(ttt_game_winner(game), truth.result);
        assert_true(steps.count >= truth.moves_left);
        ttt_game_destroy(game);
        trial->claims++;
    }
}

static void check_wins(struct trial *trial)
{
    const struct truth truth = naive_solve(trial->game);
    for (int i = 0; i < SIDES * BREADTHS; i++) {
        struct goal goal = {i % SIDES, ANY_DEPTH, (enum breadth)(i / SIDES)};
        int box = TTT_NO_BOX;
        const int length = ttt_threat_space_search(trial->prover, goal, &box);
        if (length > 0) {
            assert_int_equal(truth.result, win_of(goal.attacker));
            assert_true(truth.moves_left <= 2 * length);
            assert_int_equal(naive_after(trial->game, box).result, truth.result);
            check_line(trial, goal, truth);
            goal.depth = (truth.moves_left + 1) / 2 - 1;
            assert_int_equal(ttt_threat_space_search(trial->prover, goal, &box), NO_FORCING_WIN);
        }
    }
}

TEST(a_win_in_threat_space_is_real_and_no_faster_than_the_truth)
{
    assert_true(try_positions(500, 9, check_wins) > 100);
}

/* The side to move wins if it has a threat, or makes one and wins so after every block. */
static bool has_chain(struct ttt_game *game)
{
    const struct Player player = *ttt_game_player(game);
    const int boxes = ttt_game_box_count(game);
    bool wins = false;
    for (int box = 0; box < boxes; box++) {
        wins = wins || ttt_game_would_win(game, box, player.currentPlayer);
    }
    for (int box = 0; box < boxes && !wins; box++) {
        if (ttt_game_check_move(game, box) != TTT_OK || !makes_threat(game, box)) {
            continue;
        }
        ttt_game_play(game, box);
        wins = true;
        for (int reply = 0; reply < boxes && wins; reply++) {
            wins = !ttt_game_would_win(game, reply, player.nextPlayer);
            if (wins && ttt_game_would_win(game, reply, player.currentPlayer)) {
                ttt_game_play(game, reply);
                wins = has_chain(game);
                ttt_game_undo(game);
            }
        }
        ttt_game_undo(game);
    }
    return wins;
}

static void check_chain(struct trial *trial)
{
    const struct goal goal = {trial->prover->board.mover, ANY_DEPTH, CHAINS_ONLY};
    int box = TTT_NO_BOX;
    const int length = ttt_threat_space_search(trial->prover, goal, &box);
    assert_int_equal(length > 0, has_chain(trial->game));
    trial->claims += length > 2;
}

TEST(no_chain_is_missed)
{
    assert_true(try_positions(1000, 17, check_chain) > 30);
}

static void check_sieve(struct trial *trial)
{
    const struct tally_board *board = &trial->prover->board;
    struct sieve *sieve = &trial->prover->sieves[0];
    for (int box = 0; box < board->box_count; box++) {
        if (board->owner[box] == NOBODY &&
            ttt_sieve_refutes(sieve, board, box, trial->prover->budget)) {
            assert_int_not_equal(naive_after(trial->game, box).result, win_of(board->mover));
            trial->claims++;
        }
    }
}

TEST(the_sieve_dismisses_no_winning_move)
{
    assert_true(try_positions(300, 8, check_sieve) > 1000);
}

/* On 10x10 with K=6, X has an open four, and O has marks that stay off that line. */
static struct ttt_game *open_four(int first, int step, uint64_t *seed)
{
    struct ttt_game *game = game_after(10, 10, 6, "");
    for (int i = 0; i < 4; i++) {
        ttt_game_preset(game, first + i * step, TTT_SIDE_ONE);
    }
    for (int i = 0; i < 9; i++) {
        const int box = random_move(game, seed);
        if (box != first - step && box != first + 4 * step && box != first + 5 * step) {
            ttt_game_preset(game, box, TTT_SIDE_TWO);
        }
    }
    return game;
}

TEST(the_sieve_dismisses_no_fork_where_its_sets_take_several_words)
{
    static const int ways[][2] = {{23, 1}, {23, 10}, {22, 11}, {27, 9}, {83, 1}, {38, 10}};
    static struct prover prover;
    struct budget budget = budget_make(NULL, NULL);
    uint64_t seed = 1;
    int dismissed = 0;
    for (int i = 0; i < 120; i++) {
        const int *way = ways[i % 6];
        struct ttt_game *game = open_four(way[0], way[1], &seed);
        ttt_prover_start(&prover, game, NULL, &budget);
        for (int box = 0; box < prover.board.box_count; box++) {
            if (prover.board.owner[box] == NOBODY && ttt_sieve_suits(&prover.board) &&
                ttt_sieve_refutes(prover.sieves, &prover.board, box, &budget)) {
                assert_int_not_equal(box, way[0] + 4 * way[1]);
                dismissed += prover.sieves[0].words > 1;
            }
        }
        ttt_game_destroy(game);
    }
    assert_true(dismissed > 1000);
}

/* The defender gets each pair in turn, and whatever the attacker then wins must be a real win. */
static void check_concessions(struct trial *trial)
{
    struct tally_board *board = &trial->prover->board;
    const struct key key = board->marks_key;
    for (int line = 0; line < board->lines.count; line++) {
        if (gaps_in(board, line, board->mover) != 2) {
            continue;
        }
        const struct pair pair = end_gaps(board, line);
        ttt_tally_board_concede(board, pair);
        if (board->lines_with_gaps[board->mover][1] == 0 &&
            ttt_prover_defend(trial->prover, ANY_DEPTH, ALL_MOVES) > 0) {
            assert_int_equal(naive_solve(trial->game).result, win_of(other(board->mover)));
            trial->claims++;
        }
        ttt_tally_board_reclaim(board, pair);
        assert_true(key_equals(board->marks_key, key));
    }
}

TEST(conceding_a_pair_never_helps_the_attacker)
{
    assert_true(try_positions(1500, 11, check_concessions) > 3);
}

TEST(a_four_that_also_makes_a_three_is_found_without_jumps)
{
    static struct prover prover;
    struct ttt_game *game = game_after(15, 15, 5, "e8 d8 f8 a1 g8 o1 h9 a15 h10 o15");
    struct table table = {0};
    struct budget budget = budget_make(NULL, NULL);
    struct chain chain = {0};
    ttt_prover_start(&prover, game, &table, &budget);
    assert_int_equal(ttt_chain_find(&prover, prover.board.mover, ANY_DEPTH, 0, &chain), 3);
    assert_int_equal(chain.first_box, 7 * 15 + 7);
    ttt_game_destroy(game);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_win_in_threat_space_is_real_and_no_faster_than_the_truth),
        cmocka_unit_test(no_chain_is_missed),
        cmocka_unit_test(a_four_that_also_makes_a_three_is_found_without_jumps),
        cmocka_unit_test(the_sieve_dismisses_no_winning_move),
        cmocka_unit_test(the_sieve_dismisses_no_fork_where_its_sets_take_several_words),
        cmocka_unit_test(conceding_a_pair_never_helps_the_attacker),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

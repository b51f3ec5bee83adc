/* The prover under exact and renju, where a mark can hurt its owner, held to the naive minimax. */
#include "naive.h"
#include "standard/prove/chain.h"
#include "standard/prove/guide.h"
#include "standard/prove/tactics.h"
#include "standard/prove/threat_space.h"
#include "testing.h"

#include <stdlib.h>

enum cell { UNSET, OPEN, X, O };

struct setting {
    enum ttt_rules rules;
    int win_length;
    int least_side;
    int most_side;
    int most_free; /* or 0 for an open board */
};

/* Lays a part of a line of one side's, which often runs on over its flanks. */
static void plant(enum cell *cells, int width, int height, int length, uint64_t *seed)
{
    static const int ways[][2] = {{1, 0}, {0, 1}, {1, 1}, {-1, 1}};
    const int *way = ways[random_below(seed, 4)];
    const enum cell side = random_below(seed, 5) < 3 ? X : O;
    int x = width / 2 - 2 + random_below(seed, 5) - way[0] * (length / 2 + 1);
    int y = height / 2 - 2 + random_below(seed, 5) - way[1] * (length / 2 + 1);
    for (int i = 0; i < length + 2; i++, x += way[0], y += way[1]) {
        if (x >= 0 && x < width && y >= 0 && y < height && cells[y * width + x] == UNSET) {
            cells[y * width + x] = random_below(seed, 2) == 0 ? side : OPEN;
        }
    }
}

/* The boxes that are not planted stay free, or get a pattern that has no three in a row. */
static struct ttt_game *draw(struct setting kind, uint64_t *seed)
{
    const int sides = kind.most_side - kind.least_side + 1;
    const int width = kind.least_side + random_below(seed, sides);
    const int height =
        kind.rules == TTT_RENJU ? width : kind.least_side + random_below(seed, sides);
    enum cell cells[TTT_MAX_BOXES] = {UNSET};
    for (int lines = 3 + random_below(seed, 6); lines > 0; lines--) {
        plant(cells, width, height, kind.win_length, seed);
    }
    for (int box = 0, open = 0; box < width * height && kind.most_free > 0; box++) {
        open += cells[box] == OPEN;
        cells[box] = cells[box] == OPEN && open > kind.most_free ? UNSET : cells[box];
    }
    const enum ttt_side both[] = {TTT_SIDE_ONE, TTT_SIDE_TWO};
    const int x = random_below(seed, 2);
    const int shift = random_below(seed, 4);
    struct ttt_game *game = NULL;
    assert_int_equal(ttt_game_create_with_rules(kind.rules, width, height, kind.win_length,
                                                both[random_below(seed, 2)], &game),
                     TTT_OK);
    assert_int_equal(ttt_game_set_x_side(game, both[x]), TTT_OK);
    for (int box = 0; box < width * height; box++) {
        if (cells[box] == UNSET && kind.most_free > 0) {
            cells[box] = ((box % width + shift) / 2 + box / width) % 2 == 0 ? X : O;
        }
        if (cells[box] == X || cells[box] == O) {
            ttt_game_preset(game, box, both[cells[box] == X ? x : 1 - x]);
        }
    }
    return game;
}

struct census {
    int threats;
    int fouls;
};

static struct census census_of(const struct ttt_game *game)
{
    struct census census = {0};
    for (int box = 0; box < ttt_game_box_count(game); box++) {
        if (ttt_game_boxes(game)[box].value == TTT_FREE) {
            census.threats += ttt_game_would_win(game, box, TTT_SIDE_ONE) ||
                              ttt_game_would_win(game, box, TTT_SIDE_TWO);
            census.fouls += ttt_game_foul(game, box, NULL) != TTT_NO_FOUL;
        }
    }
    return census;
}

/* Mostly one with no threat, which would be too easy, and in renju with a forbidden box. */
static struct ttt_game *position(struct setting kind, uint64_t *seed)
{
    for (;;) {
        struct ttt_game *game = draw(kind, seed);
        const struct census census = census_of(game);
        const bool is_rich = census.threats == 0 && (kind.rules != TTT_RENJU || census.fouls > 0);
        const bool fits = kind.most_free > 0 || census.threats == 0;
        if (ttt_game_winner(game) == TTT_PLAYING && fits &&
            (is_rich || random_below(seed, 300) == 0)) {
            return game;
        }
        ttt_game_destroy(game);
    }
}

/* Most endings are ties, so most of those that the ai calls one are passed over. */
static struct ttt_game *ending(struct ttt_ai *ai, struct setting kind, uint64_t *seed)
{
    for (;;) {
        struct ttt_game *game = position(kind, seed);
        struct ttt_verdict verdict;
        assert_int_equal(ttt_ai_solve(ai, game, NULL, NULL, &verdict), TTT_OK);
        if (verdict.result != TTT_TIE || random_below(seed, 5) == 0) {
            return game;
        }
        ttt_game_destroy(game);
    }
}

static void check_line(struct ttt_game *game, const struct ttt_line *line, enum ttt_result result)
{
    for (int i = 0; i < line->length; i++) {
        assert_int_equal(ttt_game_play(game, line->boxes[i]), TTT_OK);
    }
    assert_int_equal(ttt_game_winner(game), result);
    for (int i = 0; i < line->length; i++) {
        ttt_game_undo(game);
    }
}

static void check_wins(struct ttt_ai *ai, struct ttt_game *game, struct truth truth)
{
    for (enum ttt_side side = TTT_SIDE_ONE; side <= TTT_SIDE_TWO; side++) {
        const bool wins = outcome_for(truth.result, side) > 0;
        const int limits[] = {truth.moves_left - 1, truth.moves_left, TTT_MAX_BOXES};
        for (int i = 0; i < 3; i++) {
            struct ttt_line line;
            assert_int_equal(ttt_ai_find_win(ai, game, side, limits[i], NULL, NULL, &line), TTT_OK);
            assert_int_equal(line.length, wins && i > 0 ? truth.moves_left : 0);
            check_line(game, &line, line.length > 0 ? truth.result : TTT_PLAYING);
        }
    }
}

static void check_verdicts(struct ttt_ai *ai, struct ttt_game *game, struct truth truth,
                           uint64_t *seed)
{
    struct ttt_verdict verdict;
    assert_int_equal(ttt_ai_solve(ai, game, NULL, NULL, &verdict), TTT_OK);
    assert_int_equal(verdict.result, truth.result);
    assert_int_equal(ttt_ai_judge(ai, game, NULL, NULL, &verdict), TTT_OK);
    assert_int_equal(verdict.result, truth.result);
    assert_true(verdict.moves_left == truth.moves_left ||
                (verdict.moves_left == -1 && truth.result == TTT_TIE));
    const struct truth after = naive_after(game, choice_of(ai, game, TTT_EXPERT));
    assert_int_equal(after.result, truth.result);
    assert_true(truth.result == TTT_TIE || after.moves_left == truth.moves_left - 1);

    struct ttt_ratings ratings;
    const enum ttt_side side = ttt_game_player(game)->currentPlayer;
    assert_int_equal(ttt_ai_rate(ai, game, TTT_MAX_BOXES, NULL, NULL, &ratings), TTT_OK);
    const struct ttt_rating move = ratings.moves[random_below(seed, ratings.count)];
    assert_true(move.proven);
    assert_int_equal(move.chances, 50 + 50 * outcome_for(naive_after(game, move.box).result, side));
}

/* The public calls often settle a late position by another search first. */
static void check_threat_space(struct prover *prover, struct ttt_game *game, struct truth truth)
{
    for (int i = 0; i < SIDES * BREADTHS; i++) {
        const struct goal goal = {i % SIDES, ANY_DEPTH, (enum breadth)(i / SIDES)};
        int box = TTT_NO_BOX;
        const int length = ttt_threat_space_search(prover, goal, &box);
        if (length > 0) {
            assert_int_equal(truth.result, goal.attacker == 0 ? TTT_ONE_WINS : TTT_TWO_WINS);
            assert_true(truth.moves_left <= 2 * length);
            assert_int_equal(ttt_game_check_move(game, box), TTT_OK);
        }
    }
}

/* One ai and one table serve every rule set and either X side in turn. */
static void check_endings(const struct setting *kinds, int kind_count)
{
    const char *more = getenv("TICTACTOE_DEEP_POSITIONS"); /* for a long run */
    const int each = more != NULL ? (int)strtol(more, NULL, 10) : 80;
    uint64_t seed = (uint64_t)each;
    struct ttt_ai *ai = ai_seeded(1);
    struct table table = {.max_bytes = 1 << 20};
    struct budget budget = budget_make(NULL, NULL);
    struct prover *prover = malloc(sizeof *prover);
    struct guide *guide = ttt_guide_create();
    int by_result[TTT_TIE + 1] = {0};
    for (int i = 0; i < each * kind_count; i++) {
        struct ttt_game *game = ending(ai, kinds[i % kind_count], &seed);
        const struct truth truth = naive_solve(game);
        check_verdicts(ai, game, truth, &seed);
        check_wins(ai, game, truth);
        ttt_prover_start(prover, game, &table, &budget);
        ttt_guide_start(guide, game);
        prover->guide = guide;
        check_threat_space(prover, game, truth);
        by_result[truth.result]++;
        ttt_game_destroy(game);
    }
    for (enum ttt_result result = TTT_ONE_WINS; result <= TTT_TIE; result++) {
        assert_true(by_result[result] > each * kind_count / 10);
    }
    free(guide);
    free(prover);
    ttt_table_clear(&table);
    ttt_ai_destroy(ai);
}

TEST(exact_matches_minimax_with_short_lines)
{
    static const struct setting kinds[] = {{TTT_EXACT, 3, 3, 5, 9}, {TTT_EXACT, 4, 4, 6, 9}};
    check_endings(kinds, 2);
}

TEST(both_rules_match_minimax_in_endings_of_five_in_a_row)
{
    static const struct setting kinds[] = {{TTT_EXACT, 5, 6, 9, 9}, {TTT_RENJU, 5, 6, 9, 9}};
    check_endings(kinds, 2);
}

/* A position of renju, row by row, with O to move. */
static void check_set_up(int side, const char *marks, struct truth truth)
{
    struct ttt_game *game = NULL;
    assert_int_equal(ttt_game_create_with_rules(TTT_RENJU, side, side, 5, TTT_SIDE_TWO, &game),
                     TTT_OK);
    assert_int_equal(ttt_game_set_x_side(game, TTT_SIDE_ONE), TTT_OK);
    for (int box = 0; marks[box] != '\0'; box++) {
        if (marks[box] != '.') {
            ttt_game_preset(game, box, marks[box] == 'X' ? TTT_SIDE_ONE : TTT_SIDE_TWO);
        }
    }
    struct ttt_ai *ai = ai_seeded(1);
    uint64_t seed = 1;
    check_wins(ai, game, truth);
    check_verdicts(ai, game, truth, &seed);
    ttt_ai_destroy(ai);
    ttt_game_destroy(game);
}

TEST(an_overline_that_was_set_up_forbids_the_box_at_its_end)
{
    check_set_up(9,
                 "OOXXOOXX."
                 "X.OOXXOOX"
                 "OOXXOO.XO"
                 "X..X....X"
                 "OOXXXOXXO"
                 "XXOOXXOOX"
                 "OOOXOOXXO"
                 "XXOOXXOXX"
                 "OOXXOOXXO",
                 (struct truth){TTT_TWO_WINS, 3});
}

TEST(threats_that_leave_x_no_allowed_box_only_tie)
{
    check_set_up(6,
                 "XXOOXX"
                 "OOXXXO"
                 "XXOOXX"
                 "OOX.XO"
                 "XXXO.X"
                 "OXXXXO",
                 (struct truth){TTT_TIE, 2});
    check_set_up(7,
                 "XOOXOXO"
                 "XOXXXXO"
                 "XXXOOXO"
                 ".OO.O.X"
                 "XOXOXXX"
                 "XOXXOXO"
                 "OXXOOOO",
                 (struct truth){TTT_TIE, 3});
}

/* Gives the number of claims that `check` found true on open boards. */
static int try_open_boards(int count, int (*check)(struct prover *, struct ttt_game *))
{
    uint64_t seed = 1;
    struct table table = {0};
    struct budget budget = budget_make(NULL, NULL);
    struct prover *prover = malloc(sizeof *prover);
    int claims = 0;
    for (int i = 0; i < count; i++) {
        const struct setting kind = {i % 4 == 0 ? TTT_EXACT : TTT_RENJU, 5, 9, 11, 0};
        struct ttt_game *game = position(kind, &seed);
        ttt_prover_start(prover, game, &table, &budget);
        claims += check(prover, game);
        ttt_game_destroy(game);
    }
    free(prover);
    return claims;
}

static int check_forbidden(struct prover *prover, struct ttt_game *game)
{
    for (int box = 0; box < prover->board.box_count; box++) {
        assert_int_equal(may_play(&prover->board, box), ttt_game_check_move(game, box) == TTT_OK);
    }
    return census_of(game).fouls;
}

TEST(the_prover_allows_the_moves_that_the_game_does)
{
    assert_true(try_open_boards(1000, check_forbidden) > 1000);
}

/* Every move that a fork or the zone of a chain leaves out must lose as fast as is claimed. */
static int check_left_out(struct prover *prover, struct ttt_game *game)
{
    struct tally_board *board = &prover->board;
    const int attacker = other(board->mover);
    const struct tactics tactics = ttt_tactics_find(board);
    struct chain chain = {.wants_zone = true};
    const int length = ttt_chain_find(prover, attacker, 6, 0, &chain);
    int claims = 0;
    for (int box = 0; box < board->box_count; box++) {
        const bool loses_to_fork = !tactics_allow(board, &tactics, box);
        if ((loses_to_fork || (length > 0 && !chain.in_zone[box])) &&
            ttt_game_check_move(game, box) == TTT_OK) {
            struct chain after = {.wants_zone = false};
            ttt_tally_board_play(board, box);
            assert_true(ttt_chain_find(prover, attacker, loses_to_fork ? 2 : length, ANY_DEPTH,
                                       &after) > 0);
            ttt_tally_board_undo(board, box);
            claims++;
        }
    }
    return claims;
}

TEST(a_defence_that_is_left_out_loses)
{
    assert_true(try_open_boards(3000, check_left_out) > 10000);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(exact_matches_minimax_with_short_lines),
        cmocka_unit_test(both_rules_match_minimax_in_endings_of_five_in_a_row),
        cmocka_unit_test(an_overline_that_was_set_up_forbids_the_box_at_its_end),
        cmocka_unit_test(threats_that_leave_x_no_allowed_box_only_tie),
        cmocka_unit_test(the_prover_allows_the_moves_that_the_game_does),
        cmocka_unit_test(a_defence_that_is_left_out_loses),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

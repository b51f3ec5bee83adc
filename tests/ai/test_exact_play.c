/* How the levels and the search play where a longer line wins nothing, or a move is a foul. */
#include "standard/search/fours.h"
#include "standard/search/search.h"
#include "testing.h"

#include <stdlib.h>

/* On 15x15, with those marks in the top left corner. X is side one. */
static struct ttt_game *set_up(enum ttt_rules rules, enum ttt_side mover, const char *picture)
{
    struct ttt_game *game = NULL;
    assert_int_equal(ttt_game_create_with_rules(rules, 15, 15, 5, mover, &game), TTT_OK);
    assert_int_equal(ttt_game_set_x_side(game, TTT_SIDE_ONE), TTT_OK);
    for (int box = 0; *picture != '\0'; picture++) {
        if (*picture == 'X' || *picture == 'O') {
            ttt_game_preset(game, box, *picture == 'X' ? TTT_SIDE_ONE : TTT_SIDE_TWO);
        }
        box = *picture == '/' ? (box / 15 + 1) * 15 : box + 1;
    }
    return game;
}

static int hasty_choice(struct ttt_ai *ai, const struct ttt_game *game, int level, uint64_t work)
{
    int box = TTT_NO_BOX;
    assert_int_equal(ttt_ai_choose(ai, game, (enum ttt_level)level, move_after_work, &work, &box),
                     TTT_OK);
    assert_int_equal(ttt_game_check_move(game, box), TTT_OK);
    return box;
}

/* X's double four is at f4, on the diagonal where O has three and can make a four with e5. */
static const char trap[] = "........X/.......O/......O/.OXXX//...O.X/.....X/.....X/.....O";

TEST(every_level_takes_the_five_and_not_the_six)
{
    struct ttt_ai *ai = ai_seeded(0);
    for (enum ttt_rules rules = TTT_EXACT; rules <= TTT_RENJU; rules++) {
        struct ttt_game *game = set_up(rules, TTT_SIDE_ONE, "XXXX.X//XXXX");
        for (int level = TTT_EASY; level <= TTT_EXPERT; level++) {
            assert_int_equal(hasty_choice(ai, game, level, 0), 2 * 15 + 4);
        }
        ttt_game_destroy(game);
    }
    ttt_ai_destroy(ai);
}

TEST(no_level_plays_a_forbidden_block)
{
    struct ttt_ai *ai = ai_seeded(0);
    struct ttt_game *game = set_up(TTT_RENJU, TTT_SIDE_ONE, "XXXX.X/....O/....O/....O/....O/....X");
    assert_true(ttt_game_would_win(game, 4, TTT_SIDE_TWO));
    for (int level = TTT_EASY; level <= TTT_EXPERT; level++) {
        assert_int_not_equal(hasty_choice(ai, game, level, 0), 4);
    }
    ttt_game_destroy(game);
    ttt_ai_destroy(ai);
}

static void check_ratings(struct ttt_ai *ai, const struct ttt_game *game)
{
    uint64_t work = 3000;
    struct ttt_ratings ratings;
    assert_int_equal(ttt_ai_rate(ai, game, 3, move_after_work, &work, &ratings), TTT_OK);
    for (int i = 0; i < ratings.count; i++) {
        assert_int_equal(ttt_game_check_move(game, ratings.moves[i].box), TTT_OK);
    }
}

/* Crowded boards, where fouls are common. */
TEST(every_level_moves_legally_however_short_the_time)
{
    struct ttt_ai *ai = ai_seeded(0);
    uint64_t seed = 3;
    int with_fouls = 0;
    for (int round = 0; round < 40; round++) {
        struct ttt_game *game = NULL;
        ttt_game_create_with_rules(TTT_RENJU, 6 + round % 5, 6 + round % 5, 5,
                                   round % 2 == 0 ? TTT_SIDE_ONE : TTT_SIDE_TWO, &game);
        while (ttt_game_winner(game) == TTT_PLAYING) {
            bool has_foul = false;
            for (int box = 0; box < ttt_game_box_count(game); box++) {
                has_foul |= ttt_game_check_move(game, box) == TTT_NOT_ALLOWED;
            }
            for (int level = TTT_EASY; has_foul && level <= TTT_EXPERT; level++) {
                hasty_choice(ai, game, level, (uint64_t)random_below(&seed, 2) * 3000);
            }
            if (has_foul) {
                check_ratings(ai, game);
                with_fouls++;
            }
            ttt_game_play(game, random_move(game, &seed));
        }
        ttt_game_destroy(game);
    }
    assert_true(with_fouls > 100);
    ttt_ai_destroy(ai);
}

/* The moves that the search alone needs for a win by fours, or 0. It then plays `*box`. */
static int win_by_fours(enum ttt_rules rules, enum ttt_side mover, const char *picture, int *box)
{
    struct ttt_game *game = set_up(rules, mover, picture);
    struct search *search = ttt_search_create();
    struct table blank = {0};
    uint64_t work = 100000;
    struct budget budget = budget_make(move_after_work, &work);
    ttt_search_start(search, game, &blank, &budget);
    const int moves = ttt_fours_find_win(&search->board, &budget).moves;
    ttt_search_deepen(search);
    ttt_search_deepen(search);
    assert_int_equal(search->score > NEARLY_WON, moves > 0);
    *box = search->best_box;
    free(search);
    ttt_game_destroy(game);
    return moves;
}

TEST(o_wins_by_a_four_whose_block_is_forbidden)
{
    int box = TTT_NO_BOX;
    assert_int_equal(win_by_fours(TTT_RENJU, TTT_SIDE_TWO, trap, &box), 3);
    assert_int_equal(box, 4 * 15 + 4);
    assert_int_equal(win_by_fours(TTT_EXACT, TTT_SIDE_TWO, trap, &box), 0);
}

TEST(a_fork_that_is_a_foul_or_makes_six_is_none)
{
    int box = TTT_NO_BOX;
    assert_int_equal(win_by_fours(TTT_EXACT, TTT_SIDE_ONE, "X.X.X.X", &box), 3);
    assert_int_equal(win_by_fours(TTT_RENJU, TTT_SIDE_ONE, "X.X.X.X", &box), 0);
    assert_int_equal(win_by_fours(TTT_STANDARD, TTT_SIDE_ONE, "O.XXX..X", &box), 3);
    assert_int_equal(win_by_fours(TTT_EXACT, TTT_SIDE_ONE, "O.XXX..X", &box), 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_level_takes_the_five_and_not_the_six),
        cmocka_unit_test(no_level_plays_a_forbidden_block),
        cmocka_unit_test(every_level_moves_legally_however_short_the_time),
        cmocka_unit_test(o_wins_by_a_four_whose_block_is_forbidden),
        cmocka_unit_test(a_fork_that_is_a_foul_or_makes_six_is_none),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

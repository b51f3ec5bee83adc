/* The search's board: its shapes and aspects, against the rules and plain counting. */
#include "numbers.h"
#include "standard/search/appraiser.h"
#include "testing.h"

#include <string.h>

/* '*' is the box, 'X' an own mark, 'O' a block and '.' free. */
static enum shape shape_in(const char *picture)
{
    uint64_t own = 0;
    uint64_t blocked = 0;
    for (const char *box = picture; *box != '\0'; box++) {
        if (*box != '*') {
            own = own << 1 | (*box == 'X');
            blocked = blocked << 1 | (*box == 'O');
        }
    }
    return ttt_shape_of(own, blocked, (int)strlen(picture) / 2 + 1);
}

TEST(shapes_are_named_by_what_they_lack)
{
    assert_int_equal(shape_in("..XX*XX.."), FIVE);
    assert_int_equal(shape_in("...X*XX.."), OPEN_FOUR);
    assert_int_equal(shape_in("X.XX*.X.."), OPEN_FOUR);
    assert_int_equal(shape_in("..OX*XX.."), FOUR);
    assert_int_equal(shape_in("XX.X*X.XO"), OPEN_FOUR);
    assert_int_equal(shape_in("...X*X..."), WIDE_THREE);
    assert_int_equal(shape_in("..X.*X..."), OPEN_THREE);
    assert_int_equal(shape_in(".O.X*X.O."), THREE);
    assert_int_equal(shape_in("XX..*..XX"), THREE);
    assert_int_equal(shape_in("..OX*XXO."), NO_SHAPE);
    assert_int_equal(shape_in("..X*X.."), OPEN_FOUR);
}

static struct ttt_game *game_under(enum ttt_rules rules, int side, int win_length,
                                   enum ttt_side first)
{
    struct ttt_game *game = NULL;
    assert_int_equal(ttt_game_create_with_rules(rules, side, side, win_length, first, &game),
                     TTT_OK);
    return game;
}

/* A move skips the boxes from which it is hidden, and the board remembers by halves of a view. */
static void check_aspects(struct shape_board *board, int box)
{
    const struct outlook *outlook = outlook_at(board, box);
    for (int direction = 0; direction < DIRECTIONS && outlook->aspects != 0; direction++) {
        const struct spot spot = board->spots[box][direction];
        assert_int_equal(aspect_in(outlook, direction),
                         ttt_aspects_work_out(&board->aspects, board->tracks[direction][spot.track],
                                              spot.place));
    }
}

/* Counts the fouls. */
static int check_board_against_rules(struct shape_board *board, const struct ttt_game *game)
{
    int fouls = 0;
    for (int box = 0; box < board->box_count; box++) {
        check_aspects(board, box);
        assert_int_equal(force_at(board, 0, box) == WINS,
                         ttt_game_would_win(game, box, TTT_SIDE_ONE));
        assert_int_equal(force_at(board, 1, box) == WINS,
                         ttt_game_would_win(game, box, TTT_SIDE_TWO));
        assert_int_equal(is_foul(board, box), ttt_game_check_move(game, box) == TTT_NOT_ALLOWED);
        fouls += is_foul(board, box);
        const enum force force = force_at(board, board->mover, box);
        if (force >= LONE_FOUR && force < WINS && !has_force(board, board->mover, WINS)) {
            ttt_shape_board_play(board, box);
            const int threat = find_force(board, other(board->mover), WINS, 0);
            assert_int_not_equal(threat, TTT_NO_BOX);
            assert_int_equal(find_force(board, other(board->mover), WINS, threat + 1) != TTT_NO_BOX,
                             force == FORK);
            ttt_shape_board_undo(board, box);
        }
    }
    return fouls;
}

/* Random games in which nobody takes a win, so that long runs are common. */
TEST(fours_wins_and_fouls_are_those_of_the_rules)
{
    static struct shape_board board;
    ttt_shape_board_prepare(&board);
    uint64_t seed = 2;
    int fouls = 0;
    for (int round = 0; round < 120; round++) {
        const bool is_renju = round % 40 < 25;
        const int win_length = is_renju ? 5 : 3 + round % 5;
        struct ttt_game *game = game_under(is_renju ? TTT_RENJU : TTT_EXACT, win_length + 4,
                                           win_length, round < 60 ? TTT_SIDE_ONE : TTT_SIDE_TWO);
        ttt_shape_board_load(&board, game);
        for (int step = 0; step < 150 && ttt_game_winner(game) == TTT_PLAYING; step++) {
            const int box = random_below(&seed, board.box_count);
            if (force_at(&board, board.mover, box) != WINS &&
                ttt_game_check_move(game, box) == TTT_OK) {
                fouls += check_board_against_rules(&board, game);
                ttt_game_play(game, box);
                ttt_shape_board_play(&board, box);
            }
        }
        ttt_game_destroy(game);
    }
    assert_true(fouls > 500);
}

TEST(the_board_after_play_and_undo_is_the_board_loaded_afresh)
{
    static struct shape_board played;
    static struct shape_board loaded;
    static struct appraiser follower;
    static struct appraiser afresh;
    ttt_shape_board_prepare(&played);
    ttt_shape_board_prepare(&loaded);
    uint64_t seed = 1;
    for (int win_length = 3; win_length <= 20; win_length += 1 + win_length / 4) {
        struct ttt_game *game = game_after(20, 3 + random_below(&seed, 18), win_length, "");
        ttt_appraiser_load(&follower, &played, game);
        for (int step = 0; step < 100; step++) {
            const int box = random_below(&seed, ttt_game_box_count(game));
            const int last = ttt_game_player(game)->selectedBox;
            if (random_below(&seed, 3) > 0 && ttt_game_play(game, box) == TTT_OK) {
                ttt_shape_board_play(&played, box);
            } else if (ttt_game_undo(game) == TTT_OK) {
                ttt_shape_board_undo(&played, last);
            }
            if (random_below(&seed, 4) == 0) {
                ttt_appraiser_score(&follower, &played);
            }
        }
        ttt_appraiser_load(&afresh, &loaded, game);
        assert_int_equal(ttt_appraiser_score(&follower, &played),
                         ttt_appraiser_score(&afresh, &loaded));
        assert_true(played.key == loaded.key);
        assert_memory_equal(played.now->all_forces, loaded.now->all_forces, SIDES);
        for (int box = 0; box < ttt_game_box_count(game); box++) {
            assert_memory_equal(follower.of_outlooks[played.now->outlook_of[box]],
                                afresh.of_outlooks[loaded.now->outlook_of[box]],
                                sizeof afresh.of_outlooks[0]);
            assert_int_equal(outlook_at(&played, box)->crosses, outlook_at(&loaded, box)->crosses);
            check_aspects(&played, box);
            assert_int_equal(force_at(&played, 0, box) == WINS &&
                                 ttt_game_winner(game) == TTT_PLAYING,
                             ttt_game_would_win(game, box, TTT_SIDE_ONE));
        }
        ttt_game_destroy(game);
    }
}

TEST(a_pattern_has_the_shape_of_every_view_that_it_stands_for)
{
    int shapes[PATTERNS] = {0};
    for (unsigned own = 0; own < 1U << 2 * HAND; own++) {
        for (unsigned blocked = 0; blocked < 1U << 2 * HAND; blocked++) {
            const int pattern = ttt_pattern_of(own & ~blocked, blocked);
            const int shape = 1 + (int)ttt_shape_of(own & ~blocked, blocked, PATTERN_WIN_LENGTH);
            assert_in_range(pattern, NO_PATTERN + 1, PATTERNS - 1);
            assert_true(shapes[pattern] == 0 || shapes[pattern] == shape);
            shapes[pattern] = shape;
        }
    }
}

/* Every view of five in a row, in which each neighbour is free, one side's, or off the board. */
TEST(there_is_room_for_every_aspect)
{
    static const enum ttt_rules rules[] = {TTT_STANDARD, TTT_EXACT, TTT_RENJU};
    static struct aspects aspects;
    for (size_t i = 0; i < sizeof rules / sizeof rules[0]; i++) {
        struct ttt_game *game = game_under(rules[i], 15, 5, TTT_SIDE_ONE);
        ttt_aspects_adopt(&aspects, game);
        const int half = SIDES * aspects.reach;
        for (track view = 0; view < (track)1 << 2 * half; view++) {
            const track back = view & (((track)1 << half) - 1);
            const track marks = (back | view >> half << (half + SIDES)) << bit_of(0, 0);
            aspect_at(&aspects, marks, bit_of(aspects.reach, 0), aspects.reach);
        }
        print_message("%d aspects\n", aspects.count);
        assert_in_range(aspects.count, 1000, MAX_ASPECTS - 1);
        ttt_game_destroy(game);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(shapes_are_named_by_what_they_lack),
        cmocka_unit_test(fours_wins_and_fouls_are_those_of_the_rules),
        cmocka_unit_test(the_board_after_play_and_undo_is_the_board_loaded_afresh),
        cmocka_unit_test(a_pattern_has_the_shape_of_every_view_that_it_stands_for),
        cmocka_unit_test(there_is_room_for_every_aspect),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

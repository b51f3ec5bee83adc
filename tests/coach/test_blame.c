/* The move that lost a game: in the closing line and in the review. */
#include "naive.h"
#include "notation.h"
#include "playing.h"
#include "testing.h"

#include <string.h>

static struct app *app;

static const struct survey *history(void)
{
    return &app_game_findings(app)->history;
}

static struct text review_line(int turn)
{
    return coach_review(app_whole(app), history(), turn);
}

static void review(void)
{
    assert_int_equal(app_do(app, DO_REVIEW, 0), APP_DONE);
    settle(app);
}

/* Hands the app the match, as if loaded from a file, with the computer in the winner's seat. */
static void lose(struct match *match, double think_seconds)
{
    if (ttt_game_winner(match->game) == TTT_ONE_WINS) {
        struct settings settings = match->settings;
        settings.first = TTT_SIDE_TWO;
        struct match swapped = {0};
        assert_int_equal(match_start(&swapped, &settings), TTT_OK);
        for (int turn = 0; turn < match_turns(match); turn++) {
            match_play(&swapped, ttt_game_move_at(match->game, turn));
        }
        match_release(match);
        *match = swapped;
    }
    app = app_create(1, think_seconds, NULL);
    app_adopt(app, match);
    assert_string_equal(app_closing_line(app).at, "");
    settle(app);
}

static struct match start(const char *game, int win_length)
{
    struct settings settings = settings_for(game, SEATING_FIRST, TTT_RANKED);
    settings.board.win_length = win_length;
    struct match match = {0};
    assert_int_equal(match_start(&match, &settings), TTT_OK);
    return match;
}

static void lose_by(const char *game, int win_length, const char *moves)
{
    struct match match = start(game, win_length);
    struct text words = text_format("%s", moves);
    for (const char *word = strtok(words.at, " "); word != NULL; word = strtok(NULL, " ")) {
        assert_int_equal(match_play(&match, notation_read(match.settings.board, word)), TTT_OK);
    }
    lose(&match, 0.1);
}

static void expect_blame(const char *moves, const char *closing_line, int turn, const char *line)
{
    lose_by("15", 5, moves);
    assert_string_equal(app_closing_line(app).at, closing_line);
    review();
    assert_string_equal(review_line(turn).at, line);
    assert_false(review_marks_is_mistake(app_match(app), history(), turn));
    assert_int_equal(app_do(app, DO_JUMP, -1), APP_DONE);
    assert_int_equal(match_turns(app_shown(app)), turn + 1);
    app_destroy(app);
}

TEST(a_missed_block_is_named_on_a_large_board)
{
    expect_blame("h8 h7 g7 i7 i8 j7 h9 k7 j8 l7",
                 "Move 9 (box j8) let O win at once; box l7 was the block.", 8,
                 "9. X plays j8: missed the block at l7, and let O win at once.");
    expect_blame("h8 i9 i8 g8 j8 j7 k8 l8 h9 h7 h10 k7 h11 h12 j10 i7 k11 l7",
                 "Move 15 (box j10) let O force a win in 2; box i7 was the block. Move 15 "
                 "allowed an open four.",
                 14, "15. X plays j10: missed the block at i7, and let O force a win in 2.");
}

TEST(the_block_is_the_box_that_the_winner_went_on_to_take)
{
    static const char *const ends[] = {"f8", "j8"};
    for (size_t i = 0; i < COUNT_OF(ends); i++) {
        lose_by("15", 5, text_format("h7 g8 h9 h8 g10 i8 a1 %s o1 %s", ends[i], ends[1 - i]).at);
        review();
        assert_contains(review_line(6).at, text_format("missed the block at %s", ends[i]).at);
        app_destroy(app);
    }
}

TEST(a_block_is_missed_even_in_a_lost_game)
{
    lose_by("8", 4, "a1 d4 a8 d5 d3 d6 h1 d7");
    review();
    assert_string_equal(review_line(6).at,
                        "7. X plays h1: missed the block at d7, though the game was already lost.");
    app_destroy(app);
}

TEST(the_turning_point_is_the_move_that_lost_for_good)
{
    lose_by("3", 3, "5 2 1 9 7 4 3");
    assert_string_equal(app_closing_line(app).at,
                        "Move 2 (box 2) lost the game; box 1 held the tie. Move 2 allowed a fork.");
    app_destroy(app);
    lose_by("3", 3, "5 2 8 1 4 9 6");
    assert_string_equal(app_closing_line(app).at,
                        "Move 6 (box 9) lost the game; box 3 kept the win.");
    app_destroy(app);
    lose_by("4x3", 3, "b2 a1 c2 a2 d2");
    assert_string_equal(app_closing_line(app).at,
                        "On this board, X can force a win from the start.");
    app_destroy(app);
}

/* Reviews the lost game, and holds the closing line to what the review then knows. */
static void check_agreement(void)
{
    const struct match *match = app_match(app);
    const enum ttt_result result = ttt_game_winner(match->game);
    const struct text line = app_closing_line(app);
    review();
    assert_string_equal(app_closing_line(app).at, coach_turning_point(match, history()).at);
    assert_lacks(line.at, "missed");
    assert_lacks(line.at, " wins");
    const char *number = strpbrk(line.at, "123456789");
    uint64_t move = 0;
    assert_true(number != NULL ? text_scan_number(&number, BOARD_MAX_BOXES, &move)
                               : strstr(line.at, "from the start") != NULL);
    for (int turns = (int)move; turns <= match_turns(match); turns++) {
        assert_true(survey_proves(history(), turns, result));
    }
    const int turn = (int)move - 1;
    const char *advice = strstr(line.at, "; box ");
    if (strstr(line.at, "lost the game") != NULL) {
        assert_true(review_marks_is_mistake(match, history(), turn));
    }
    if (advice != NULL) {
        const int box = coach_better_box(match, history(), turn);
        assert_int_not_equal(box, TTT_NO_BOX);
        /* A longer look may find more to be had than a defence, or that the defence loses later. */
        const bool is_outdone =
            review_marks_is_mistake(match, history(), turn) || !history()->defences[turn].exists;
        if (strstr(line.at, " let ") == NULL || !is_outdone) {
            assert_contains(advice,
                            text_format(" %s ", notation_name(match->settings.board, box).at).at);
        }
    }
    for (int each = 0; each < match_turns(match); each++) {
        const bool is_mistake = review_marks_is_mistake(match, history(), each);
        const bool is_faulty = coach_better_box(match, history(), each) != TTT_NO_BOX;
        assert_int_equal(strstr(review_line(each).at, "mistake") != NULL, is_mistake);
        assert_int_equal(strstr(review_line(each).at, "missed") != NULL,
                         is_faulty && !is_mistake && strstr(review_line(each).at, "slip") == NULL);
    }
}

TEST(the_closing_line_denies_nothing_that_the_review_proves)
{
    lose_by("8", 4, "a1 d4 a8 e4 h1 c4 h8 b4");
    assert_lacks(app_closing_line(app).at, "nothing");
    check_agreement();
    app_destroy(app);
}

static bool wins_within(struct truth truth, enum ttt_side side, int moves)
{
    return truth.result == win_for(side) && truth.moves_left <= moves;
}

/* The game stands before the move. */
static void check_claims(struct ttt_game *game, int turn)
{
    const struct match *match = app_match(app);
    const struct ttt_verdict *verdict = &history()->at[turn];
    const struct defence *defence = &history()->defences[turn];
    const enum ttt_side rival = ttt_game_player(game)->nextPlayer;
    if (verdict->proven) {
        assert_int_equal(verdict->result, naive_solve(game).result);
        assert_int_equal(verdict->result, naive_after(game, verdict->best_box).result);
    }
    if (defence->exists) {
        const int played = ttt_game_move_at(match->game, turn);
        assert_true(wins_within(naive_after(game, played), rival, defence->moves));
        assert_false(wins_within(naive_after(game, defence->box), rival, defence->moves));
    }
}

static void check_against_minimax(void)
{
    struct ttt_game *game = NULL;
    assert_int_equal(ttt_game_copy(app_match(app)->game, &game), TTT_OK);
    const struct Player *player = ttt_game_player(game);
    while (ttt_game_box_count(game) - player->numOfTurn < 12 && ttt_game_undo(game) == TTT_OK) {
        check_claims(game, player->numOfTurn);
    }
    ttt_game_destroy(game);
}

/* A game between two careless players. False if it was a tie. */
static bool lose_at_random(const char *game, int win_length, uint64_t seed, double think_seconds)
{
    struct match match = start(game, win_length);
    struct ttt_ai *ai = ai_seeded(seed);
    while (ttt_game_winner(match.game) == TTT_PLAYING) {
        const enum ttt_level level = random_below(&seed, 3) == 0 ? TTT_EASY : TTT_MEDIUM;
        match_play(&match, choice_of(ai, match.game, level));
    }
    ttt_ai_destroy(ai);
    if (ttt_game_winner(match.game) == TTT_TIE) {
        match_release(&match);
        return false;
    }
    lose(&match, think_seconds);
    return true;
}

TEST(in_seeded_games_the_line_and_the_review_agree_and_are_true)
{
    static const struct {
        const char *game;
        int win_length;
    } games[] = {{"3", 3},   {"3 misere", 3}, {"4x3", 3}, {"4", 4}, {"4 misere", 3},
                 {"5x4", 4}, {"5", 4},        {"8", 4},   {"15", 5}};
    int defences = 0;
    for (size_t i = 0; i < COUNT_OF(games); i++) {
        for (uint64_t seed = 1; seed <= 6; seed++) {
            if (lose_at_random(games[i].game, games[i].win_length, seed, 0.05)) {
                defences += strstr(app_closing_line(app).at, " let ") != NULL;
                check_agreement();
                check_against_minimax();
                app_destroy(app);
            }
        }
    }
    assert_true(defences > 0);
}

/* The words of a closing line up to the end of its move, such as "Move 12 (box e11". */
static struct text blamed_move(void)
{
    struct text line = app_closing_line(app);
    assert_non_null(strchr(line.at, ')'));
    *strchr(line.at, ')') = '\0';
    return line;
}

TEST(even_with_no_time_to_think_the_closing_line_blames_the_right_move)
{
    for (uint64_t seed = 1; seed <= 3; seed++) {
        assert_true(lose_at_random("15", 5, seed, 1e-9));
        const struct text hurried = blamed_move();
        app_destroy(app);
        assert_true(lose_at_random("15", 5, seed, 1000));
        assert_string_equal(blamed_move().at, hurried.at);
        app_destroy(app);
    }
}

TEST(only_a_loss_to_the_computer_is_blamed)
{
    app = begin("3", SEATING_TWO_PLAYERS, TTT_RANKED);
    play(app, "1 4 2 5");
    assert_string_equal(app_closing_line(app).at, "");
    play(app, "3");
    review();
    assert_string_equal(app_closing_line(app).at,
                        "Well played, Player 1! The review shows how the game was won.");
    app_destroy(app);
    app = begin("3", SEATING_FIRST, TTT_RANKED);
    play(app, "1 8 7 9");
    review();
    assert_string_equal(app_closing_line(app).at, "");
    app_destroy(app);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_missed_block_is_named_on_a_large_board),
        cmocka_unit_test(the_block_is_the_box_that_the_winner_went_on_to_take),
        cmocka_unit_test(a_block_is_missed_even_in_a_lost_game),
        cmocka_unit_test(the_turning_point_is_the_move_that_lost_for_good),
        cmocka_unit_test(the_closing_line_denies_nothing_that_the_review_proves),
        cmocka_unit_test(in_seeded_games_the_line_and_the_review_agree_and_are_true),
        cmocka_unit_test(even_with_no_time_to_think_the_closing_line_blames_the_right_move),
        cmocka_unit_test(only_a_loss_to_the_computer_is_blamed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

#include "naive.h"
#include "playing.h"
#include "testing.h"

#include <string.h>

static struct app *app;

static void set_up(struct ttt_game *game)
{
    app_do(app, DO_CLOSE, 0);
    app_do(app, DO_RESTART, 0);
    for (int turn = 0; turn < ttt_game_player(game)->numOfTurn; turn++) {
        app_do(app, DO_PLAY, ttt_game_move_at(game, turn));
    }
}

static void in_every_position(const char *rules, void (*check)(struct ttt_game *, void *),
                              void *context)
{
    struct ttt_game *game = NULL;
    /* On 3x3 the answers are exact however little time there is. */
    app = begin_with(settings_for(text_format("3 %s", rules).at, SEATING_TWO_PLAYERS, TTT_RANKED),
                     1e-9, NULL);
    settings_create_game(&app_match(app)->settings, &game);
    assert_int_equal(each_position(game, check, context), 5478);
    app_destroy(app);
    ttt_game_destroy(game);
}

static struct text hint(void)
{
    assert_int_equal(app_do(app, DO_HINT, 0), APP_DONE);
    settle(app);
    return coach_hint(app_match(app), &app_findings(app)->hint);
}

static int count_wins(const struct ttt_game *game, enum ttt_side side)
{
    int wins = 0;
    for (int box = 0; box < 9; box++) {
        wins += ttt_game_would_win(game, box, side);
    }
    return wins;
}

/* The same marks, with the other side to move. */
static struct ttt_game *after_pass(const struct ttt_game *game)
{
    struct ttt_game *passed = NULL;
    ttt_game_create(3, 3, 3, ttt_game_player(game)->nextPlayer, &passed);
    for (int box = 0; box < 9; box++) {
        if (ttt_game_boxes(game)[box].value != TTT_FREE) {
            ttt_game_preset(passed, box, side_of(ttt_game_boxes(game)[box].value));
        }
    }
    return passed;
}

static bool rival_would_fork(const struct ttt_game *game, int box)
{
    struct ttt_game *passed = after_pass(game);
    ttt_game_play(passed, box);
    const bool forks = count_wins(passed, ttt_game_player(game)->nextPlayer) >= 2;
    ttt_game_destroy(passed);
    return forks;
}

/* In how many moves of both the other side would win if the mover passed; or 0. */
static int pace_after_pass(const struct ttt_game *game)
{
    struct ttt_game *passed = after_pass(game);
    const struct truth truth = naive_solve(passed);
    ttt_game_destroy(passed);
    return truth.result == win_for(ttt_game_player(game)->nextPlayer) ? truth.moves_left : 0;
}

static const char *const reasons[] = {
    "It wins.",          "blocks a line", "makes a fork", "threatens to make a fork",
    "takes the box",     "holds the",     "forces a win", "forcing a block",
    "then comes a fork", "stops it",      "does not help"};

static void check_hint(struct ttt_game *game, void *seen)
{
    if (ttt_game_winner(game) != TTT_PLAYING) {
        return;
    }
    set_up(game);
    const struct text message = hint();
    const int box = message.at[strlen("Hint: ")] - '1';
    const struct Player player = *ttt_game_player(game);
    const struct truth truth = naive_solve(game);
    assert_int_equal(naive_after(game, box).result, truth.result);

    const int outcome = outcome_for(truth.result, player.currentPlayer);
    const bool blocks = ttt_game_would_win(game, box, player.nextPlayer);
    const int pace = pace_after_pass(game);
    const bool stops_fork = outcome == 0 && pace == 3;
    const bool takes_fork = rival_would_fork(game, box);
    ttt_game_play(game, box);
    const bool holds[] = {ttt_game_is_winning_box(game, box),
                          blocks,
                          count_wins(game, player.currentPlayer) >= 2 && outcome > 0,
                          pace == 3,
                          takes_fork,
                          outcome == 0 && !stops_fork && !blocks,
                          outcome > 0,
                          pace == 5,
                          outcome > 0 && truth.moves_left == 5,
                          outcome >= 0,
                          outcome >= 0 && count_wins(game, player.currentPlayer) == 1};
    ttt_game_undo(game);
    assert_true(holds[0] || blocks || count_wins(game, player.nextPlayer) == 0);
    assert_int_equal(strstr(message.at, "can still force a win") != NULL,
                     (blocks || takes_fork) && outcome < 0);
    int given = 0;
    for (size_t i = 0; i < COUNT_OF(reasons); i++) {
        if (strstr(message.at, reasons[i]) != NULL) {
            assert_true(holds[i]);
            ((int *)seen)[i]++;
            given++;
        }
    }
    assert_true(given > 0);
}

TEST(every_3x3_hint_is_a_best_box_with_a_true_reason)
{
    int seen[COUNT_OF(reasons)] = {0};
    in_every_position("standard", check_hint, seen);
    for (size_t i = 0; i < COUNT_OF(reasons); i++) {
        assert_true(seen[i] > 0);
    }
}

static void check_outcomes(struct ttt_game *game, void *context)
{
    (void)context;
    set_up(game);
    if (!(app_outcomes(app) != NULL)) {
        app_do(app, DO_OUTCOMES, 0);
    }
    settle(app);
    for (int box = 0; box < 9; box++) {
        if (ttt_game_check_move(game, box) == TTT_OK) {
            const struct truth after = naive_after(game, box);
            const int outcome = outcome_for(after.result, ttt_game_player(game)->currentPlayer);
            const struct text expected =
                text_format("%s in %d", outcome > 0 ? "win" : "loss", 1 + after.moves_left / 2);
            assert_string_equal(
                coach_outcome(app_match(app), &app_findings(app)->outcomes.at[box], 12).at,
                outcome == 0 ? "tie" : expected.at);
        }
    }
}

TEST(every_3x3_outcome_is_exact)
{
    in_every_position("standard", check_outcomes, NULL);
    in_every_position("misere", check_outcomes, NULL);
}

static void check_review(struct ttt_game *game, void *context)
{
    (void)context;
    const enum ttt_side mover = ttt_game_player(game)->currentPlayer;
    const int turn = ttt_game_player(game)->numOfTurn;
    const enum ttt_result before = naive_solve(game).result;
    for (int box = 0; box < 9; box++) {
        if (ttt_game_check_move(game, box) != TTT_OK) {
            continue;
        }
        set_up(game);
        app_do(app, DO_PLAY, box);
        app_do(app, DO_REVIEW, 0);
        settle(app);
        const struct text line =
            coach_review(app_match(app), &app_game_findings(app)->history, turn);
        const bool lowered =
            outcome_for(naive_after(game, box).result, mover) < outcome_for(before, mover);
        assert_int_equal(strstr(line.at, "mistake") != NULL, lowered);
        const bool had_safe_box = naive_solve(game).moves_left > 1;
        assert_true(had_safe_box || strstr(line.at, "needlessly") == NULL);
        if (lowered) {
            assert_int_equal(naive_after(game, strchr(line.at, ';')[2] - '1').result, before);
        }
    }
}

TEST(a_3x3_move_is_a_mistake_exactly_when_it_lowers_the_outcome)
{
    in_every_position("standard", check_review, NULL);
    in_every_position("misere", check_review, NULL);
}

static void check_misere_hint(struct ttt_game *game, void *context)
{
    (void)context;
    if (ttt_game_winner(game) != TTT_PLAYING) {
        return;
    }
    set_up(game);
    const struct text message = hint();
    const struct truth truth = naive_solve(game);
    const int outcome = outcome_for(truth.result, ttt_game_player(game)->currentPlayer);
    assert_int_equal(naive_after(game, message.at[strlen("Hint: ")] - '1').result, truth.result);
    static const char *const by_outcome[] = {"safe for now", "holds the tie", "It forces"};
    static const char *const near_the_end[] = {"Every free box", "holds the tie", "only boxes"};
    const bool is_near = truth.moves_left == (outcome > 0 ? 2 : 1);
    assert_contains(message.at, (is_near ? near_the_end : by_outcome)[outcome + 1]);
}

TEST(every_3x3_misere_hint_is_a_best_box_with_a_true_reason)
{
    in_every_position("misere", check_misere_hint, NULL);
}

TEST(a_needless_line_is_flagged_even_in_a_lost_misere_game)
{
    app = begin("3 misere", SEATING_TWO_PLAYERS, TTT_RANKED);
    play(app, "1 6 2 8 3");
    app_do(app, DO_REVIEW, 0);
    settle(app);
    const struct survey *history = &app_game_findings(app)->history;
    assert_contains(coach_review(app_match(app), history, 4).at, "needlessly");
    assert_int_not_equal(coach_better_box(app_match(app), history, 4), TTT_NO_BOX);
    app_destroy(app);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_3x3_hint_is_a_best_box_with_a_true_reason),
        cmocka_unit_test(every_3x3_outcome_is_exact),
        cmocka_unit_test(a_3x3_move_is_a_mistake_exactly_when_it_lowers_the_outcome),
        cmocka_unit_test(every_3x3_misere_hint_is_a_best_box_with_a_true_reason),
        cmocka_unit_test(a_needless_line_is_flagged_even_in_a_lost_misere_game),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

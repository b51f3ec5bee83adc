/* Requests that are slow, that cross, or that are lost with the link. */
#include "ends.h"

static const char *remark(void)
{
    const char *said = app_friendship(guest.app)->remark;
    return said != NULL ? said : "";
}

/* Does it in the app, and leaves it under way. */
static void send_off(struct protocol *end, enum app_command command, int argument)
{
    assert_int_equal(app_do(end->app, command, argument), APP_DONE);
    hear(end, "");
}

TEST(a_guests_move_shows_at_once_and_stays_while_it_is_sent_again)
{
    open_both("3");
    play_both("1");
    send_off(&guest, DO_PLAY, 4);
    assert_string_equal(moves_of(app_match(guest.app)).at, "1 5");
    assert_false(app_awaits_host(guest.app));
    send_off(&host, DO_UNDO, 0);
    assert_int_equal(deliver_line(&host), 0);
    assert_string_equal(moves_of(app_match(guest.app)).at, "1 5");
    assert_string_equal(guest.outbox, "move 2 5\nmove 3 5\n");
    exchange();
    assert_string_equal(moves_of(app_match(host.app)).at, "1 5");
    close_both();
}

TEST(a_winning_move_made_as_the_link_drops_wins_once_it_stands)
{
    for (int host_heard = 0; host_heard < 2; host_heard++) {
        open_both("3");
        play_both("14259");
        send_off(&guest, DO_PLAY, 5);
        assert_true(app_awaits_host(guest.app));
        assert_int_not_equal(app_check(guest.app, DO_PLAY, 2), APP_DONE);
        assert_int_not_equal(app_check(guest.app, DO_RESIGN, 0), APP_DONE);
        if (host_heard) {
            deliver_line(&guest);
        }
        drop_link();
        assert_int_equal(match_result(app_match(guest.app)), TTT_PLAYING);
        exchange();
        assert_int_equal(match_score(app_match(guest.app), TTT_ONE_WINS), 1);
        assert_string_equal(remark(), "");
        close_both();
    }
}

TEST(every_other_request_that_is_lost_is_sent_again)
{
    static const struct {
        enum app_command request;
        const char *line;
    } cases[] = {{DO_UNDO, "undo 1\n"},
                 {DO_ALLOW, "allow 1\n"},
                 {DO_REFUSE, "refuse 1\n"},
                 {DO_RESIGN, "resign 1\n"},
                 {DO_RESTART, "again 1\n"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        open_both("3");
        play_both("142");
        act(&host, cases[i].request == DO_RESTART ? DO_RESIGN : DO_UNDO, 0);
        const uint64_t key = match_key(app_match(guest.app));
        send_off(&guest, cases[i].request, 0);
        drop_link();
        deliver_line(&host);
        assert_int_equal(match_key(app_match(guest.app)), key);
        assert_string_equal(guest.outbox, cases[i].line);
        exchange();
        close_both();
    }
}

TEST(a_request_that_no_longer_applies_is_dropped_with_a_word)
{
    static const struct {
        const char *moves;
        enum app_command request;
        enum app_command meanwhile;
        const char *remark;
    } cases[] = {{"142", DO_PLAY, DO_RESIGN, "move came too late"},
                 {"14259", DO_PLAY, DO_RESIGN, "move came too late"},
                 {"14", DO_UNDO, DO_PLAY, "before your undo"},
                 {"14", DO_ALLOW, DO_PLAY, "no longer asks"},
                 {"1425", DO_RESIGN, DO_PLAY, "over before you resigned"},
                 {"14", DO_RESIGN, DO_RESIGN, "over before you resigned"}};
    for (size_t i = 0; i < 2 * COUNT_OF(cases); i++) {
        open_both("3");
        play_both(cases[i / 2].moves);
        act(&host, DO_UNDO, 0);
        send_off(&guest, cases[i / 2].request, 5);
        send_off(&host, cases[i / 2].meanwhile, 2);
        assert_int_equal(match_result(app_match(guest.app)), TTT_PLAYING);
        const uint64_t key = match_key(app_match(host.app));
        if (i % 2 == 0) {
            drop_link();
        }
        assert_true((deliver_line(&host) & NEWS_WISH) != 0);
        exchange();
        assert_contains(remark(), cases[i / 2].remark);
        assert_int_equal(match_key(app_match(host.app)), key);
        close_both();
    }
}

TEST(a_resignation_that_crosses_a_move_holds_but_not_in_another_game)
{
    const struct settings other = settings_for("4", SEATING_FIRST, TTT_EASY);
    for (int changes = 0; changes < 2; changes++) {
        open_both("3");
        send_off(&guest, DO_RESIGN, 0);
        assert_int_equal(changes ? app_change_game(host.app, &other) : app_do(host.app, DO_PLAY, 0),
                         APP_DONE);
        exchange();
        assert_int_equal(match_result(app_match(host.app)), changes ? TTT_PLAYING : TTT_ONE_WINS);
        close_both();
    }
}

TEST(an_undo_asked_again_behind_a_move_is_not_taken_as_refused)
{
    open_both("3");
    play_both("142");
    act(&guest, DO_UNDO, 0);
    send_off(&guest, DO_PLAY, 4);
    send_off(&guest, DO_UNDO, 0);
    exchange();
    assert_int_equal(app_friendship(host.app)->theirs, WISH_TAKE_BACK);
    close_both();
}

static void do_something(struct protocol *end, uint64_t *seed)
{
    static const enum app_command commands[] = {DO_PLAY,   DO_PLAY,    DO_PLAY,   DO_PLAY,
                                                DO_PLAY,   DO_UNDO,    DO_ALLOW,  DO_ALLOW,
                                                DO_REFUSE, DO_RESTART, DO_RESTART};
    const int whim = random_below(seed, 100);
    if (whim < 50) {
        const bool resigns = random_below(seed, 200) == 0;
        app_do(end->app, resigns ? DO_RESIGN : commands[whim % (int)COUNT_OF(commands)],
               random_below(seed, 9));
    } else if (whim < 94) {
        deliver_line(end);
    } else if (whim < 96) {
        const struct settings next = settings_for(whim % 2 == 0 ? "3 misere" : "3",
                                                  (enum seating)random_below(seed, 2), TTT_EASY);
        app_change_game(end->app, &next);
    } else if (whim < 98) {
        drop_link();
    } else {
        exchange();
    }
    hear(end, "");
}

TEST(whatever_happens_no_result_is_withdrawn_and_both_agree_at_rest)
{
    static const enum ttt_result mirrored[] = {
        [TTT_ONE_WINS] = TTT_TWO_WINS, [TTT_TWO_WINS] = TTT_ONE_WINS, [TTT_TIE] = TTT_TIE};
    int hosts[TTT_TIE + 1] = {0};
    int guests[TTT_TIE + 1] = {0};
    uint64_t seed = 1;
    open_both("3");
    for (int step = 0; step < 100000; step++) {
        do_something(random_below(&seed, 2) == 0 ? &host : &guest, &seed);
        for (enum ttt_result result = TTT_ONE_WINS; result <= TTT_TIE; result++) {
            const int here = match_score(app_match(host.app), result);
            const int there = match_score(app_match(guest.app), mirrored[result]);
            assert_true(here >= hosts[result] && there >= guests[result] && there <= here);
            hosts[result] = here;
            guests[result] = there;
        }
    }
    exchange();
    assert_true(guests[TTT_ONE_WINS] > 50 && guests[TTT_TWO_WINS] > 50 && guests[TTT_TIE] > 0);
    close_both();
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_guests_move_shows_at_once_and_stays_while_it_is_sent_again),
        cmocka_unit_test(a_winning_move_made_as_the_link_drops_wins_once_it_stands),
        cmocka_unit_test(every_other_request_that_is_lost_is_sent_again),
        cmocka_unit_test(a_request_that_no_longer_applies_is_dropped_with_a_word),
        cmocka_unit_test(a_resignation_that_crosses_a_move_holds_but_not_in_another_game),
        cmocka_unit_test(an_undo_asked_again_behind_a_move_is_not_taken_as_refused),
        cmocka_unit_test(whatever_happens_no_result_is_withdrawn_and_both_agree_at_rest),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
